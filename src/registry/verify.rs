//! The errors that show only once a creature is complete.

use super::problem::RegistryProblem;
use crate::creature::{Command, CreatureProblem, Definition, Reference, Step, Table};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::formula::{Formula, Name, Strategy, Template, Whose};
use crate::limits;
use crate::text::excerpt;

pub fn verify(definition: &Definition, findings: &mut Findings) {
    let file = &definition.file;
    if let Some(life) = file.life.as_ref().filter(|life| life.constant() < Some(1)) {
        let dead = RegistryProblem::StartsDead(definition.name.clone(), life.text().into());
        findings.add(life.passage().blame(dead));
    }
    if let Some((name, _)) = Table::entries(&file.traits).nth(limits::TRAITS) {
        findings.add(name.blame(CreatureProblem::TooManyTraits));
    }
    let mut verifier = Verifier { definition, findings };
    let commands = definition.commands();
    verifier.distinct_names(&commands);
    definition.actions().iter().for_each(|action| verifier.steps(action));
    definition.strategies().for_each(|strategy| verifier.strategy(strategy, &commands));
}

struct Verifier<'a> {
    definition: &'a Definition,
    findings: &'a mut Findings,
}

impl Verifier<'_> {
    fn distinct_names(&mut self, commands: &[(char, &Command)]) {
        for (index, (key, command)) in commands.iter().enumerate() {
            let Some(name) = &command.name else { continue };
            let twin = commands[..index].iter().find(|(key, other)| other.answers_to(*key, name.text()));
            if let Some((first, _)) = twin {
                self.findings.add(name.blame(CreatureProblem::DuplicateCommandName(
                    *first,
                    *key,
                    name.text().into(),
                )));
            }
        }
    }

    fn steps(&mut self, command: &Command) {
        self.formulas(command.when.as_deref(), &[]);
        self.formulas(command.refuse.iter().flat_map(Template::formulas), &[]);
        let mut moved = Vec::new();
        for (step, name, amount) in command.changes() {
            if !step.is_on_enemy() {
                self.findings.keep(self.own_trait(name.text(), name));
            }
            if step == Step::Cost && amount.constant().is_some_and(|cost| cost < 0) {
                self.findings.add(amount.passage().blame(RegistryProblem::NegativeCost));
            }
            self.formulas([amount], &moved);
            moved.push((step, name.text()));
        }
        self.formulas(command.say.iter().flat_map(Template::formulas).chain(&command.fight), &moved);
    }

    fn strategy(&mut self, strategy: &Strategy, commands: &[(char, &Command)]) {
        for typed in strategy.commands() {
            if !commands.iter().any(|(key, command)| command.answers_to(*key, typed.text())) {
                let unknown =
                    RegistryProblem::UnknownCommand(self.definition.name.clone(), excerpt(typed.text()));
                let names = commands.iter().filter_map(|(_, command)| Some(command.name.as_ref()?.text()));
                self.findings.add(typed.blame(unknown).suggest(typed.text(), names));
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
            Reference::Moved(step, what) if !moved.contains(&(step, what)) => {
                let earlier = moved.iter().map(|(step, what)| format!("{}.{what}", step.word()));
                Err(name
                    .passage
                    .blame(RegistryProblem::NotYetMoved(step, excerpt(what)))
                    .suggest(&name.path, earlier))
            }
            _ => Ok(()),
        }
    }

    fn own_trait(&self, name: &str, passage: &Passage) -> Result<(), Diagnostic> {
        let known = || self.definition.values().map(|(known, _)| known);
        if known().any(|known| known == name) {
            return Ok(());
        }
        let error = passage.blame(RegistryProblem::UnknownTrait(self.definition.name.clone(), excerpt(name)));
        Err(error.suggest(name, known().chain(["rank", "name"]).filter(|known| *known != name)))
    }
}
