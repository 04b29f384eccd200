//! Warnings for what is legal but probably wrong.

use std::collections::BTreeSet;

use super::Registry;
use super::dead_ends::DeadEnds;
use super::order::misleading_order;
use super::problem::RegistryProblem;
use super::resolve::Resolver;
use crate::creature::{
    Aim, Command, Definition, HEAD_COUNTS, Reference, Routine, STATS, Speech, Step, Table,
};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::formula::{Formula, Interval, Name, Play, Strategy, Whose, die_named};
use crate::text::closest;

/// What some creature provides.
#[derive(Default)]
pub struct Linter {
    traits: BTreeSet<String>,
    /// Those under some creature's `[traits]`.
    declared: BTreeSet<String>,
    /// Those that have a meaning whoever has them: the stats and the effects.
    meanings: BTreeSet<String>,
    kinds: BTreeSet<String>,
    intents: BTreeSet<String>,
    dead_ends: DeadEnds,
}

impl Linter {
    pub fn new(registry: &Registry) -> Self {
        let stats = BTreeSet::from(STATS.map(String::from));
        let mut linter = Self {
            traits: stats.clone(),
            meanings: stats,
            dead_ends: DeadEnds::new(registry),
            ..Self::default()
        };
        for file in registry.drafts().filter_map(|draft| draft.file.as_ref()) {
            linter.traits.extend(Table::keys(&file.traits).map(String::from));
            linter.declared.extend(Table::keys(&file.traits).map(String::from));
            linter.meanings.extend(Table::keys(&file.effects).map(String::from));
            for Routine { command, effect, .. } in file.routines() {
                // An effect that only counts itself down gives itself to nobody.
                let given = command.changes().filter(|(step, name, _)| match step {
                    Step::Inflict => true,
                    Step::Gain | Step::Set => effect != Some(name.text()),
                    Step::Cost | Step::Drain => false,
                });
                linter.traits.extend(given.map(|(_, name, _)| name.text().to_owned()));
                linter.kinds.extend(command.kinds().map(String::from));
            }
        }
        // A key or `random` may stand for any command, an inherited one too.
        if registry.drafts().any(|draft| draft.file.as_ref().is_some_and(|file| file.intent.is_some())) {
            let mut resolver = Resolver::new(registry);
            let definitions = registry.drafts().filter_map(|draft| resolver.resolve(draft).ok());
            for planner in definitions.filter(|definition| definition.file.intent.is_some()) {
                linter
                    .intents
                    .extend(planner.commands().into_iter().map(|(key, command)| command.name_or(key)));
            }
        }
        linter
    }

    pub fn lint(&self, definition: &Definition) -> Vec<Diagnostic> {
        let (file, mut warnings) = (&definition.file, Vec::new());
        for Routine { command, effect, .. } in file.routines() {
            warnings.extend(
                command.parts().iter().flat_map(|(_, it)| self.formula(definition, it, effect.is_some())),
            );
            let known = |name: &Name| interval(name, definition, Some(&command));
            warnings.extend(command.parts().iter().flat_map(|(_, it)| it.foregone_comparisons(&known)));
            warnings.extend(self.steps(definition, &command, effect.is_some()));
        }
        let conditions = definition.strategies().flat_map(Strategy::conditions);
        let aim = file.aim.iter().filter_map(Aim::formula);
        let loose = conditions
            .chain(&file.initiative)
            .chain(aim)
            .chain(file.last_words.iter().flat_map(Speech::formulas));
        for formula in loose {
            warnings.extend(self.formula(definition, formula, false));
            warnings.extend(formula.foregone_comparisons(&|name| interval(name, definition, None)));
        }
        warnings.extend(self.dead_ends.of(definition));
        warnings.extend(definition.strategies().filter_map(rule_after_random));
        let idle = Table::entries(&file.effects).filter(|(name, _)| !self.traits.contains(name.text()));
        warnings.extend(idle.map(|(name, _)| name.blame(RegistryProblem::IdleEffect(name.text().into()))));
        let mut findings = Findings::default();
        warnings.into_iter().take(Findings::MOST_OF_A_KIND + 1).for_each(|warning| findings.add(warning));
        findings.into_sorted()
    }

    fn formula(&self, definition: &Definition, formula: &Formula, is_in_an_effect: bool) -> Vec<Diagnostic> {
        let names = formula.names();
        if names.is_empty() && formula.forbid_dice("").is_ok() {
            let faults = formula.compute(|_| Ok(0)).err().into_iter().flat_map(|it| it.into_diagnostics());
            return faults.map(|it| formula.passage().blame(RegistryProblem::AlwaysFails(it))).collect();
        }
        let missing =
            |name: &Name, wanted: &str, known: &BTreeSet<String>, problem: fn(String) -> RegistryProblem| {
                (!known.contains(wanted)).then(|| {
                    name.passage.blame(problem(wanted.into())).suggest(wanted, known.iter().take(200))
                })
            };
        let strangers = names.into_iter().filter_map(|name| match Reference::parse(name).ok()? {
            Reference::Trait(Whose::Own, die) if die_named(die).is_some() => None,
            Reference::Trait(Whose::Own, count) if HEAD_COUNTS.contains(&count) => None,
            Reference::Trait(whose, wanted) | Reference::Start(whose, wanted)
                if whose == Whose::Enemy || is_in_an_effect =>
            {
                self.stranger(definition, wanted, &name.passage)
            }
            Reference::HitKind(kind) | Reference::CommandKind(kind) => {
                missing(name, kind, &self.kinds, RegistryProblem::UnknownKind)
            }
            Reference::Intent(_, intent) => {
                missing(name, intent, &self.intents, RegistryProblem::UnknownIntent)
            }
            _ => None,
        });
        strangers.take(Findings::MOST_OF_A_KIND + 1).collect()
    }

    fn steps(&self, definition: &Definition, command: &Command, is_in_an_effect: bool) -> Vec<Diagnostic> {
        let changes = command.changes().filter_map(|(step, name, _)| match step {
            Step::Drain => self.stranger(definition, name.text(), name),
            _ if (step == Step::Inflict || is_in_an_effect)
                && !self.meanings.contains(name.text())
                && !definition.has_trait(name.text()) =>
            {
                let is_idle = || !self.declared.contains(name.text()) && !reads(definition, name.text());
                match closest(name.text(), self.meanings.iter().take(200)) {
                    Some(meant) => Some(RegistryProblem::MakesNewTrait(name.text().into(), meant.clone())),
                    None => {
                        (is_in_an_effect && is_idle()).then(|| RegistryProblem::NeverRead(name.text().into()))
                    }
                }
                .map(|problem| name.blame(problem))
            }
            _ => None,
        });
        let idle = command.refuse.as_ref().filter(|_| command.when.is_none() && command.cost.is_none());
        let is_gratis = command.when.is_none()
            && Table::entries(&command.cost).all(|(_, cost)| cost.constant() == Some(0));
        let is_endless = command.is_free() && !command.is_hidden() && is_gratis;
        let place =
            command.name.as_deref().or_else(|| command.parts().first().map(|(_, formula)| formula.passage()));
        let endless = is_endless.then(|| match place {
            Some(place) => place.blame(RegistryProblem::FreeForNothing),
            None => Diagnostic::from(RegistryProblem::FreeForNothing).prefixed(&definition.name),
        });
        let idle = idle.map(|refuse| refuse.passage.blame(RegistryProblem::IdleRefusal));
        changes.chain(idle).chain(endless).chain(misleading_order(command)).collect()
    }

    fn stranger(&self, definition: &Definition, name: &str, passage: &Passage) -> Option<Diagnostic> {
        (!self.traits.contains(name)).then(|| {
            let warning = passage.blame(RegistryProblem::AlwaysZero(name.into()));
            warning.suggest(name, definition.values().map(|(known, _)| known))
        })
    }
}

/// Whether any of its steps reads the trait, of either side.
fn reads(definition: &Definition, wanted: &str) -> bool {
    let is_it =
        |name: &Name| matches!(Reference::parse(name), Ok(Reference::Trait(_, read)) if read == wanted);
    definition.file.routines().into_iter().any(|Routine { command, .. }| {
        command.parts().iter().any(|(_, formula)| formula.names().into_iter().any(is_it))
    })
}

/// Only dice are known, and the rolls of this command that are made of them.
fn interval(name: &Name, definition: &Definition, command: Option<&Command>) -> Interval {
    let known = match (Reference::parse(name), command) {
        (Ok(Reference::Trait(Whose::Own, die)), _) if !definition.has_trait(die) => {
            die_named(die).map(Interval::from)
        }
        (Ok(Reference::Roll(wanted)), Some(command)) => Table::entries(&command.roll)
            .find(|(name, _)| name.text() == wanted)
            .map(|(_, roll)| roll.interval(&|name| interval(name, definition, None))),
        _ => None,
    };
    known.unwrap_or(Interval::ANY)
}

fn rule_after_random(strategy: &Strategy) -> Option<Diagnostic> {
    let random =
        strategy.rules.iter().position(|it| matches!(it.play, Play::Random) && it.condition.is_none())?;
    Some(strategy.rules.get(random + 1)?.passage.blame(RegistryProblem::RuleAfterRandom))
}
