//! The tactics worth trying, derived from what the hero's commands do.
//!
//! - The hardest blow, judged on middling rolls. The others fall back on this one.
//! - The hero's own strategy, and each single command.
//! - A command that raises a trait until it reaches a threshold, with thresholds that double. This finds that a
//!   Rabbit can hoard life against a weak foe.
//!
//! The first and last kinds are also tried with costly commands kept for the last foe. Parties try only the hardest
//! blow, their own strategies, and those again going for the weakest.

use std::collections::BTreeSet;

use super::tactic::{Build, Habit, Tactic};
use crate::combat::{Autopilot, Body, Creature, KeyedCommand, Policy, Position, Side, Slot, SpeciesId};
use crate::creature::{Exit, Step};
use crate::diagnostic::Error;
use crate::odds::guess::typical;
use crate::sorting::Arrange;
use crate::text::thousands;

/// How many pairs of a command and a trait that it raises are tried, healing first.
const MOST_BOOSTS: usize = 6;

/// The simplest come first, and so win ties.
pub fn candidates(position: &Position) -> Result<Vec<Tactic>, Error> {
    let can_save = position.enemy.rank() < position.enemy.size()
        && commands(position).any(|command| command.action.cost_count > 0);
    let thrifts: &[bool] = if can_save { &[false, true] } else { &[false] };

    let mut tactics = Vec::new();
    let mut add = |habit, is_thrifty, names| tactics.push(Tactic { habit, is_thrifty, names });
    thrifts.iter().for_each(|&is_thrifty| add(Habit::None, is_thrifty, Vec::new()));
    let innate = Autopilot::innate(position)?;
    if !position.is_a_duel() {
        let names = |name: &str| vec![name.to_owned(); innate.rules().len()];
        let [own, focused] =
            ["follow each one's own strategy", "follow each one's own strategy, going for the weakest"]
                .map(names);
        add(Habit::Innate(innate), false, own);
        add(Habit::Focused(Autopilot::innate(position)?), false, focused);
        // One key means something else to each member, so the rest would be nonsense.
        return Ok(tactics);
    }
    let names = innate.rules().iter().map(|rule| format!("follow the hero's own rule `{rule}`")).collect();
    add(Habit::Innate(innate), false, names);
    for key in commands(position).map(|command| command.key).collect::<BTreeSet<char>>() {
        add(Habit::Always(key), false, vec![format!("play {key} whenever it can be played")]);
    }
    let foes = foes_to_build_against(position);
    for boost in boosts(position) {
        for below in boost.thresholds(position) {
            for &against in &foes {
                let build = Build { key: boost.key, whose: boost.whose, slot: boost.slot, below, against };
                let name = boost.describe(&build, position);
                thrifts
                    .iter()
                    .for_each(|&is_thrifty| add(Habit::Build(build), is_thrifty, vec![name.clone()]));
            }
        }
    }
    Ok(tactics)
}

/// For a battle that cannot be won, where a draw is the best that is left.
pub fn escapes(position: &Position) -> Vec<Tactic> {
    let leaves = |command: &&KeyedCommand| command.action.exits.iter().any(|&(exit, _)| exit == Exit::Leave);
    let escape = |command: &KeyedCommand| Tactic {
        habit: Habit::Named(command.name.clone()),
        is_thrifty: false,
        names: vec![format!("try to leave, by {}", command.name)],
    };
    commands(position).filter(leaves).map(escape).collect()
}

/// A command that raises a trait.
struct Boost<'a> {
    key: char,
    whose: Side,
    slot: Slot,
    name: &'a str,
    /// Roughly how much one use adds.
    amount: i64,
}

/// Those that any of the heroes can choose.
fn commands(position: &Position) -> impl Iterator<Item = &KeyedCommand> {
    position.species(Side::Hero).flat_map(|species| species.offered()).map(|(_, command)| command)
}

fn boosts(position: &Position) -> Vec<Boost<'_>> {
    let mut boosts: Vec<Boost> = Vec::new();
    for command in commands(position) {
        for change in &command.action.changes {
            let whose = match change.step {
                Step::Gain | Step::Set => Side::Hero,
                Step::Inflict if change.slot != Slot::LIFE => Side::Enemy,
                Step::Inflict | Step::Cost | Step::Drain => continue,
            };
            let (key, slot) = (command.key, change.slot);
            let amount = typical(&change.amount, position);
            if amount >= 0
                && !boosts.iter().any(|known| (known.key, known.whose, known.slot) == (key, whose, slot))
            {
                boosts.push(Boost { key, whose, slot, name: &change.name, amount });
            }
        }
    }
    boosts.arrange_by_key(|boost| boost.slot != Slot::LIFE);
    boosts.truncate(MOST_BOOSTS);
    boosts
}

impl Boost<'_> {
    /// The thresholds ignore the trait's present value, so that one turn's hint agrees with the next.
    fn thresholds(&self, position: &Position) -> Vec<i64> {
        // Life goes far higher, because hoarding it for some hundred thousand turns can pay.
        let doublings = if self.slot == Slot::LIFE { 19 } else { 10 };
        let unit = 1_i64 << (self.amount / 16).max(1).ilog2();
        let start = position.side(self.whose).get(self.slot.start());
        let ladder = (0..=doublings).map(|doubling| unit.saturating_mul(1 << doubling));
        let near_start = [start / 4, start / 2, start / 4 * 3, start, start.saturating_mul(2)];
        let least = if self.slot == Slot::LIFE { 2 } else { 1 };
        let mut thresholds: Vec<i64> = ladder.chain(near_start).filter(|&below| below >= least).collect();
        thresholds.sort_unstable();
        thresholds.dedup();
        thresholds
    }

    fn describe(&self, build: &Build, position: &Position) -> String {
        let whose = if self.whose == Side::Enemy { "the foe's " } else { "" };
        let against = build.against.map(|foe| format!(" against {}", position.cast().species[foe].name));
        let (key, name, below) = (self.key, self.name, thousands(build.below));
        format!("raise {whose}{name} to {below} with {key}{}", against.unwrap_or_default())
    }
}

/// Any foe; and in a mixed lineup, the present one and the one whose plain blow is lightest.
fn foes_to_build_against(position: &Position) -> Vec<Option<SpeciesId>> {
    let members = position.members(Side::Enemy);
    let might = |&foe: &SpeciesId| {
        let values = &position.cast().species[foe].first_values;
        values[Slot::STRENGTH.index()].saturating_add(values[Slot::WEAPON.index()])
    };
    let mut foes = vec![None];
    if members.len() > 1 {
        foes.extend([Some(position.enemy.species_id()), members.into_iter().min_by_key(might)]);
        foes.dedup();
    }
    foes
}
