//! The errors that show only once a creature is complete.

use super::definition::Definition;
use super::file::{Command, Step, Table};
use super::reference::Reference;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::formula::{Formula, Name, Strategy, Template, Whose};
use crate::limits;
use crate::text::excerpt;

pub fn verify(definition: &Definition, findings: &mut Findings) {
    let mut verifier = Verifier { definition, findings };
    let file = &definition.file;
    if let Some(life) = file.life.as_ref().filter(|life| life.constant() < Some(1)) {
        let error = life.passage().error(format_args!(
            "life is {}, so {} would start dead",
            life.text(),
            definition.name
        ));
        verifier.findings.add(error.help("life must be at least 1"));
    }
    if let Some((name, _)) = Table::entries(&file.traits).nth(limits::TRAITS) {
        verifier
            .findings
            .add(name.error(format_args!("this is past the limit of {} traits", limits::TRAITS)));
    }
    let commands = definition.commands();
    verifier.distinct_names(&commands);
    definition.actions().iter().for_each(|action| verifier.steps(action));
    file.strategy.iter().chain(&file.answer).for_each(|strategy| verifier.strategy(strategy, &commands));
}

struct Verifier<'a> {
    definition: &'a Definition,
    findings: &'a mut Findings,
}

impl Verifier<'_> {
    fn distinct_names(&mut self, commands: &[(char, &Command)]) {
        for (index, (key, command)) in commands.iter().enumerate() {
            let Some(name) = &command.name else { continue };
            if let Some((first, _)) =
                commands[..index].iter().find(|(key, other)| other.answers_to(*key, name.text()))
            {
                self.findings
                    .add(name.error(format_args!("`{first}` and `{key}` are both named `{}`", name.text())));
            }
        }
    }

    fn steps(&mut self, command: &Command) {
        self.formulas(command.when.iter().chain(command.refuse.iter().flat_map(Template::formulas)), &[]);
        let mut moved = Vec::new();
        for (step, name, amount) in command.changes() {
            if !step.is_on_enemy() {
                self.findings.keep(self.own_trait(name.text(), name));
            }
            if step == Step::Cost && amount.constant().is_some_and(|cost| cost < 0) {
                self.findings.add(amount.passage().error("a cost cannot be negative").help("use `gain`"));
            }
            self.formulas([amount], &moved);
            moved.push((step, name.text()));
        }
        self.formulas(command.effects.say.iter().flat_map(Template::formulas).chain(&command.fight), &moved);
    }

    fn strategy(&mut self, strategy: &Strategy, commands: &[(char, &Command)]) {
        for typed in strategy.commands() {
            if !commands.iter().any(|(key, command)| command.answers_to(*key, typed.text())) {
                let error = typed.error(format_args!(
                    "{} has no command `{}`",
                    self.definition.name,
                    excerpt(typed.text())
                ));
                let names = commands.iter().filter_map(|(_, command)| Some(command.name.as_ref()?.text()));
                self.findings.add(error.suggest(typed.text(), names));
            }
        }
        self.formulas(strategy.conditions(), &[]);
    }

    /// `moved` is what the steps before these formulas have moved.
    fn formulas<'f>(&mut self, formulas: impl IntoIterator<Item = &'f Formula>, moved: &[(Step, &str)]) {
        for name in formulas.into_iter().flat_map(Formula::names) {
            if self.findings.is_full() {
                return;
            }
            self.findings.keep(self.name(name, moved));
        }
    }

    fn name(&self, name: &Name, moved: &[(Step, &str)]) -> Result<(), Diagnostic> {
        match Reference::parse(name)? {
            Reference::Trait(Whose::Own, own) | Reference::Start(Whose::Own, own) => {
                self.own_trait(own, &name.passage)
            }
            Reference::Moved(step, what) if !moved.contains(&(step, what)) => Err(name
                .passage
                .error(format_args!("no `{}` of `{}` comes before this", step.word(), excerpt(what)))
                .suggest(&name.path, moved.iter().map(|(step, what)| format!("{}.{what}", step.word())))
                .help("the steps run in this order: when, cost, drain, inflict, gain, set, say, fight")),
            _ => Ok(()),
        }
    }

    fn own_trait(&self, name: &str, passage: &Passage) -> Result<(), Diagnostic> {
        let known = || self.definition.values().map(|(known, _)| known);
        if known().any(|known| known == name) {
            return Ok(());
        }
        Err(passage
            .error(format_args!("{} has no trait `{}`", self.definition.name, excerpt(name)))
            .suggest(name, known().chain(["rank", "name"]).filter(|known| *known != name))
            .help("declare it under [traits]; the other side's go behind `enemy.`"))
    }
}
