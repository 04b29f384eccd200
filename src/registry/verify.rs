//! The errors that show only once a creature is complete.

use super::problem::RegistryProblem;
use crate::creature::{
    Aim, ChainLink, Command, CreatureProblem, Definition, HEAD_COUNTS, KEYS, Part, Reference, Routine,
    Speech, Step, Table, Trigger,
};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::formula::{Formula, Name, Strategy, Whose, die_named, starts_with_a_die};
use crate::limits;
use crate::text::excerpt;

pub fn verify(definition: &Definition, findings: &mut Findings) {
    let file = &definition.file;
    if let Some(life) = file.life.as_ref().filter(|life| life.constant() < Some(1)) {
        findings.add(
            life.passage().blame(RegistryProblem::StartsDead(definition.name.clone(), life.text().into())),
        );
    }
    let excesses = [
        Table::entries(&file.traits)
            .nth(limits::TRAITS)
            .map(|(it, _)| it.blame(CreatureProblem::TooManyTraits)),
        Table::entries(&file.effects)
            .nth(limits::EFFECTS)
            .map(|(it, _)| it.blame(RegistryProblem::TooManyEffects)),
        Table::entries(&file.commands)
            .nth(KEYS.chars().count())
            .map(|(it, _)| it.blame(RegistryProblem::TooManyCommands)),
        file.answer
            .as_ref()
            .and(file.intent.as_ref())
            .map(|it| it.passage.blame(RegistryProblem::OneOrTheOther("answer", "intent"))),
    ];
    excesses.into_iter().flatten().for_each(|error| findings.add(error));

    let mut verifier = Verifier { definition, commands: definition.commands(), findings };
    verifier.commands();
    file.routines().for_each(|routine| verifier.steps(&routine));
    file.strategy.iter().for_each(|strategy| verifier.strategy(strategy, false));
    definition.answer().into_iter().for_each(|answer| verifier.strategy(answer, true));
    verifier.formulas(&file.initiative, &Sight { may_roll: true, sees_a_command: true, ..Sight::default() });
    verifier
        .formulas(file.aim.iter().filter_map(Aim::formula), &Sight { may_roll: true, ..Sight::default() });
    verifier.formulas(file.last_words.iter().flat_map(Speech::formulas), &Sight::default());
}

struct Verifier<'a> {
    definition: &'a Definition,
    commands: Vec<(char, &'a Command)>,
    findings: &'a mut Findings,
}

/// What a formula can see from where it stands.
#[derive(Default)]
struct Sight<'a> {
    may_roll: bool,
    trigger: Option<Trigger>,
    sees_a_command: bool,
    /// An effect's bearer may be anybody, with any traits.
    is_in_an_effect: bool,
    /// What the steps before it have moved or rolled, each under its key.
    earlier: Vec<(&'static str, &'a str)>,
}

impl Verifier<'_> {
    fn commands(&mut self) {
        let mut faulty_chain = None;
        for (index, (key, command)) in self.commands.iter().enumerate() {
            if let Some(name) = &command.name
                && let Some((first, _)) =
                    self.commands[..index].iter().find(|(key, it)| it.answers_to(*key, name.text()))
            {
                self.findings.add(name.blame(CreatureProblem::DuplicateCommandName(
                    (*first).into(),
                    (*key).into(),
                    name.text().into(),
                )));
            }
            for typed in command.then.iter().flat_map(|then| &then.0) {
                self.findings.keep(self.command(typed).map(drop));
            }
            // Every command on a cycle would report it again.
            faulty_chain = faulty_chain.or_else(|| ChainLink::chain(&self.commands, index).err());
        }
        faulty_chain.into_iter().for_each(|error| self.findings.add(error));
    }

    fn steps(&mut self, Routine { command, trigger, effect }: &Routine) {
        if let Some(damage) = &command.damage {
            if command.fight.is_some() {
                self.findings.add(damage.passage().blame(RegistryProblem::OneOrTheOther("fight", "damage")));
            } else if let Some(trigger) = trigger.filter(|trigger| !trigger.resizes_a_blow()) {
                self.findings.add(damage.passage().blame(RegistryProblem::BlowInHook(trigger.key())));
            }
        }
        let sees_a_command = *trigger == Some(Trigger::EnemyCommand);
        let mut sight = Sight {
            trigger: *trigger,
            sees_a_command,
            is_in_an_effect: effect.is_some(),
            ..Sight::default()
        };
        for (part, formula) in command.parts() {
            if let Part::Change(step, name) = part {
                if !step.is_on_enemy() && !sight.is_in_an_effect {
                    self.findings.keep(self.own_trait(name.text(), name));
                }
                if step == Step::Cost && formula.constant().is_some_and(|cost| cost < 0) {
                    self.findings.add(formula.passage().blame(RegistryProblem::NegativeCost));
                }
            }
            sight.may_roll = part.may_roll();
            self.formulas([formula], &sight);
            if let Part::Change(_, name) | Part::Roll(name) = part {
                sight.earlier.push((part.key(), name.text()));
            }
        }
    }

    fn strategy(&mut self, strategy: &Strategy, is_a_foes: bool) {
        for typed in strategy.commands() {
            let is_waiting = !is_a_foes && typed.text().eq_ignore_ascii_case("wait");
            match self.command(typed) {
                Ok(command) if command.is_hidden() && !is_a_foes => {
                    self.findings.add(typed.blame(RegistryProblem::HiddenCommand(excerpt(typed.text()))));
                }
                Err(error) if !is_waiting => self.findings.add(error),
                _ => {}
            }
        }
        self.formulas(strategy.conditions(), &Sight { may_roll: is_a_foes, ..Sight::default() });
    }

    fn formulas<'f>(&mut self, formulas: impl IntoIterator<Item = &'f Formula>, sight: &Sight) {
        for name in formulas.into_iter().flat_map(Formula::names) {
            if self.findings.is_full() {
                return;
            }
            self.findings.keep(self.name(name, sight));
        }
    }

    fn name(&self, name: &Name, sight: &Sight) -> Result<(), Diagnostic> {
        let earlier = |key: &'static str, what: &str| {
            let error = || name.passage.blame(RegistryProblem::NotYetMoved(key, excerpt(what)));
            let known = sight.earlier.iter().map(|(key, what)| format!("{key}.{what}"));
            if sight.earlier.contains(&(key, what)) {
                Ok(())
            } else {
                Err(error().suggest(&name.path, known))
            }
        };
        let only_in = |is_there: bool, hooks| {
            if is_there {
                Ok(())
            } else {
                Err(name.passage.blame(RegistryProblem::OutOfItsHook(excerpt(&name.path), hooks)))
            }
        };
        match Reference::parse(name)? {
            Reference::Trait(Whose::Own, die)
                if die_named(die).is_some() && !self.definition.has_trait(die) =>
            {
                if sight.may_roll {
                    Ok(())
                } else {
                    Err(name.passage.blame(RegistryProblem::DieOutOfPlace(die.into())))
                }
            }
            Reference::Trait(Whose::Own, count) if HEAD_COUNTS.contains(&count) => Ok(()),
            Reference::Trait(Whose::Own, own) | Reference::Start(Whose::Own, own)
                if !sight.is_in_an_effect =>
            {
                let is_the_blows = own == "damage" && sight.trigger.is_some_and(Trigger::is_about_a_blow);
                let prefix = if is_the_blows {
                    Some("hit")
                } else {
                    sight.earlier.contains(&("roll", own)).then_some("roll")
                };
                let meant = prefix.map(|prefix| format!("{prefix}.{own}"));
                self.own_trait(own, &name.passage).map_err(|error| error.suggest_instead(own, meant))
            }
            Reference::Moved(step, what) => earlier(step.word(), what),
            Reference::Roll(what) => earlier("roll", what),
            Reference::HitDamage | Reference::HitKind(_) => only_in(
                sight.trigger.is_some_and(Trigger::is_about_a_blow),
                "`on.strike`, `on.hit` and `on.dealt`",
            ),
            Reference::CommandKind(_) => only_in(sight.sees_a_command, "`on.enemy_command` and `initiative`"),
            _ => Ok(()),
        }
    }

    fn command(&self, typed: &Passage) -> Result<&Command, Diagnostic> {
        let found = self.commands.iter().find(|(key, command)| command.answers_to(*key, typed.text()));
        found.map(|(_, command)| *command).ok_or_else(|| {
            let unknown =
                RegistryProblem::UnknownCommand(self.definition.name.clone(), excerpt(typed.text()));
            let names = self.commands.iter().filter_map(|(_, command)| Some(command.name.as_ref()?.text()));
            let error = typed.blame(unknown).suggest(typed.text(), names);
            match typed.text() {
                "strike" | "!" => error.help(
                    r#"commands of its own take the place of `strike`; to keep it, add `commands.strike.fight = "weapon"`"#,
                ),
                _ => error,
            }
        })
    }

    fn own_trait(&self, name: &str, passage: &Passage) -> Result<(), Diagnostic> {
        if self.definition.has_trait(name) {
            return Ok(());
        }
        let known =
            self.definition.values().map(|(known, _)| known).chain(["rank", "name"]).chain(HEAD_COUNTS);
        let error = passage.blame(RegistryProblem::UnknownTrait(self.definition.name.clone(), excerpt(name)));
        if ["enemy", "target"].contains(&name) {
            return Err(error.help(format_args!("say what of it, as in `{name}.name` or `{name}.life`")));
        }
        if starts_with_a_die(name) {
            return Err(
                error.help(format_args!("for dice, put their count in front, as in `1{}`", excerpt(name)))
            );
        }
        Err(error.suggest(name, known.filter(|known| *known != name)))
    }
}
