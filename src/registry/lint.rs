//! Warnings for what is legal but probably wrong.

use std::collections::HashSet;

use super::Registry;
use super::problem::RegistryProblem;
use crate::creature::{Command, Definition, Reference, STATS, Step, Table};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::formula::{Formula, Play, Strategy, Whose};
use crate::text::closest;

pub struct Linter {
    /// Every trait that some creature has or inflicts.
    traits: HashSet<String>,
}

impl Linter {
    pub fn new(registry: &Registry) -> Self {
        let mut traits: HashSet<String> = STATS.map(String::from).into();
        for file in registry.drafts().filter_map(|draft| draft.file.as_ref()) {
            let commands = Table::entries(&file.commands).map(|(_, command)| &command.inflict);
            let inflicted = commands.chain(file.each_turn.iter().map(|it| &it.inflict)).flat_map(Table::keys);
            traits.extend(inflicted.chain(Table::keys(&file.traits)).map(String::from));
        }
        Self { traits }
    }

    pub fn lint(&self, definition: &Definition) -> Vec<Diagnostic> {
        let commands = definition.actions();
        let conditions = definition.strategies().flat_map(Strategy::conditions);
        let formulas = commands.iter().flat_map(|command| command.formulas()).chain(conditions);
        let warnings = formulas
            .flat_map(|formula| self.formula(definition, formula))
            .chain(commands.iter().flat_map(|command| self.steps(definition, command)))
            .chain(definition.strategies().filter_map(rule_after_random));
        let mut findings = Findings::default();
        warnings.take(Findings::MOST_OF_A_KIND + 1).for_each(|warning| findings.add(warning));
        findings.into_sorted()
    }

    fn formula(&self, definition: &Definition, formula: &Formula) -> Vec<Diagnostic> {
        let names = formula.names();
        if names.is_empty() && formula.forbid_dice("").is_ok() {
            let faults = formula.compute(|_| Ok(0)).err().into_iter().flat_map(|it| it.into_diagnostics());
            return faults.map(|it| formula.passage().blame(RegistryProblem::AlwaysFails(it))).collect();
        }
        let strangers = names.into_iter().filter_map(|name| match Reference::parse(name) {
            Ok(Reference::Trait(Whose::Enemy, wanted) | Reference::Start(Whose::Enemy, wanted)) => {
                self.stranger(definition, wanted, &name.passage)
            }
            _ => None,
        });
        strangers.collect()
    }

    fn steps(&self, definition: &Definition, command: &Command) -> Vec<Diagnostic> {
        let changes = command.changes().filter_map(|(step, name, _)| match step {
            Step::Drain => self.stranger(definition, name.text(), name),
            Step::Inflict => {
                let stat = closest(name.text(), STATS).filter(|stat| *stat != name.text())?;
                Some(name.blame(RegistryProblem::InflictsNewTrait(name.text().into(), stat)))
            }
            _ => None,
        });
        let idle = command.refuse.as_ref().filter(|_| command.when.is_none() && command.cost.is_none());
        changes.chain(idle.map(|refuse| refuse.passage.blame(RegistryProblem::IdleRefusal))).collect()
    }

    fn stranger(&self, definition: &Definition, name: &str, passage: &Passage) -> Option<Diagnostic> {
        (!self.traits.contains(name)).then(|| {
            let warning = passage.blame(RegistryProblem::AlwaysZero(name.into()));
            warning.suggest(name, definition.values().map(|(known, _)| known))
        })
    }
}

fn rule_after_random(strategy: &Strategy) -> Option<Diagnostic> {
    let random =
        strategy.rules.iter().position(|it| matches!(it.play, Play::Random) && it.condition.is_none())?;
    Some(strategy.rules.get(random + 1)?.passage.blame(RegistryProblem::RuleAfterRandom))
}
