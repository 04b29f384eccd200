//! Warnings for what is legal but probably wrong.

use std::collections::HashSet;

use super::definition::{Definition, STATS};
use super::file::{Command, Step, Table};
use super::reference::Reference;
use super::registry::Registry;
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
            let commands = Table::entries(&file.commands).map(|(_, command)| &command.effects);
            let effects = commands.chain(file.each_turn.iter().map(|each_turn| &each_turn.effects));
            let tables = effects.map(|effects| &effects.inflict).chain([&file.traits]);
            traits.extend(tables.flat_map(Table::entries).map(|(name, _)| name.text().to_owned()));
        }
        Self { traits }
    }

    pub fn lint(&self, definition: &Definition) -> Vec<Diagnostic> {
        let commands = definition.actions();
        let strategies = || definition.strategy().into_iter().chain(definition.answer());
        let formulas = commands
            .iter()
            .flat_map(|command| command.formulas())
            .chain(strategies().flat_map(Strategy::conditions));
        let warnings = formulas
            .flat_map(|formula| self.formula(definition, formula))
            .chain(commands.iter().flat_map(|command| self.steps(definition, command)))
            .chain(strategies().filter_map(rule_after_random));
        let mut findings = Findings::default();
        for warning in warnings.take(Findings::MOST_OF_A_KIND + 1) {
            findings.add({
                let mut it = Diagnostic::warning(warning.message());
                (it.span, it.help) = (warning.span, warning.help);
                it
            });
        }
        findings.into_sorted()
    }

    fn formula(&self, definition: &Definition, formula: &Formula) -> Vec<Diagnostic> {
        let names = formula.names();
        if names.is_empty() && formula.forbid_dice("").is_ok() {
            return formula
                .compute(|_| Ok(0))
                .err()
                .map(|error| error.into_diagnostics())
                .unwrap_or_default();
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
            Step::Inflict => closest(name.text(), STATS).filter(|stat| *stat != name.text()).map(|stat| {
                name.error(format_args!("this inflicts a new trait, `{}`", name.text())).suggest(stat, [stat])
            }),
            _ => None,
        });
        let idle_refusal =
            command.refuse.as_ref().filter(|_| command.when.is_none() && command.cost.is_none());
        let idle_refusal = idle_refusal.map(|refuse| {
            refuse.passage.error("this is never said").help("only `when` and `cost` refuse a command")
        });
        changes.chain(idle_refusal).collect()
    }

    fn stranger(&self, definition: &Definition, name: &str, passage: &Passage) -> Option<Diagnostic> {
        (!self.traits.contains(name)).then(|| {
            let warning =
                passage.error(format_args!("no creature has or inflicts `{name}`, so it is always 0"));
            warning.suggest(name, definition.values().map(|(known, _)| known))
        })
    }
}

fn rule_after_random(strategy: &Strategy) -> Option<Diagnostic> {
    let random = strategy
        .rules
        .iter()
        .position(|rule| matches!(rule.play, Play::Random) && rule.condition.is_none())?;
    let unreachable = strategy.rules.get(random + 1)?;
    Some(unreachable.passage.error("this rule never plays").help("the `random` before it always does"))
}
