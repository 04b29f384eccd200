//! All about a battle that never changes: each kind of creature in it, and every effect.

use std::sync::Arc;

use indexmap::IndexMap;

use super::link::Linker;
use super::problem::CombatProblem;
use super::slots::{Slot, Slots};
use super::species::{HookTable, Species};
use crate::creature::{Definition, Effect, Table, Trigger};
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;

#[derive(Debug)]
pub struct Cast {
    pub slots: Slots,
    pub species: Vec<Species>,
    /// In the order declared.
    pub effects: Vec<LinkedEffect>,
    /// The room that any one action needs for its numbers.
    pub workspace: usize,
    /// A duel of plain species with no effects, which the rules without `RICH` can play.
    pub is_plain: bool,
    pub has_each_turn_hooks: bool,
    pub has_stuns: bool,
    /// Whether anybody can go from the battle alive.
    pub has_exits: bool,
    /// Whether anything happens before the first turn.
    pub has_opening: bool,
    pub has_enemy_command_hooks: bool,
    /// By side, whether it was given as a party, even of one. `NAME.count` then adds places, and not a queue.
    pub is_a_party: [bool; 2],
}

#[derive(Debug)]
pub struct LinkedEffect {
    pub name: String,
    pub slot: Slot,
    /// Its bearer cannot act, whether by `stuns` or by `skips`.
    pub stuns: bool,
    pub skips: bool,
    pub written: Effect,
}

impl Cast {
    pub fn link(
        definitions: &[Arc<Definition>],
        parties: [bool; 2],
        is_a_duel: bool,
    ) -> Result<Self, Diagnostic> {
        let slots = Slots::new(definitions, is_a_duel)?;
        let (mut hooks, mut effects) = (HookTable::default(), Vec::new());
        for (name, effect, declarer) in declared_effects(definitions)? {
            for hook in effect.hooks(name.text()) {
                let action = Linker::new(&slots, Some(declarer)).action(&hook)?;
                hooks[hook.trigger.unwrap_or(Trigger::EachTurn) as usize].push(action.into());
            }
            let (slot, skips) = (slots.get(name.text()).unwrap_or(Slot::ZERO), effect.skips == Some(true));
            let stuns = skips || effect.stuns == Some(true);
            effects.push(LinkedEffect {
                name: name.text().into(),
                slot,
                stuns,
                skips,
                written: effect.clone(),
            });
        }
        let species: Vec<Species> = definitions
            .iter()
            .map(|it| Species::link(it, &slots, hooks.clone()))
            .collect::<Result<_, _>>()?;
        let commands = species.iter().flat_map(|it| &it.commands).map(|command| &command.action);
        let hooks = species.iter().flat_map(|it| it.hooks.iter().flatten()).map(|hook| &**hook);
        let actions = commands.chain(hooks);
        let has_hook = |trigger: Trigger| species.iter().any(|it| !it.hooks[trigger as usize].is_empty());
        Ok(Self {
            has_exits: actions.clone().any(|action| !action.exits.is_empty()),
            workspace: actions.map(|action| action.occasion_index() + 2).max().unwrap_or(0),
            is_plain: is_a_duel && effects.is_empty() && species.iter().all(Species::is_plain),
            has_each_turn_hooks: has_hook(Trigger::EachTurn),
            has_stuns: effects.iter().any(|effect| effect.stuns),
            has_enemy_command_hooks: has_hook(Trigger::EnemyCommand),
            is_a_party: parties,
            has_opening: !is_a_duel || has_hook(Trigger::Emerge) || species.iter().any(|it| it.shows_intent),
            slots,
            species,
            effects,
        })
    }
}

/// Each effect once, with the first creature to declare it.
fn declared_effects(
    definitions: &[Arc<Definition>],
) -> Result<Vec<(&Passage, &Effect, &Definition)>, Diagnostic> {
    let mut effects: IndexMap<&str, (&Passage, &Effect, &Definition)> = IndexMap::new();
    for definition in definitions {
        for (name, effect) in Table::entries(&definition.file.effects) {
            let &mut (first_name, first, declarer) =
                effects.entry(name.text()).or_insert((name, effect, definition));
            if !std::ptr::eq(first, effect) && serde_json::json!(first) != serde_json::json!(effect) {
                let whose = |name: &Passage, creature: &Definition| {
                    let file =
                        name.span().source().name.clone().unwrap_or_else(|| creature.origin.to_string());
                    format!("{} ({file})", creature.name)
                };
                let (one, other) = (whose(first_name, declarer), whose(name, definition));
                return Err(name.blame(CombatProblem::RivalEffects(name.text().into(), one, other)));
            }
            if effects.len() > limits::EFFECTS {
                return Err(name.blame(CombatProblem::TooManyEffects));
            }
        }
    }
    Ok(effects.into_values().collect())
}
