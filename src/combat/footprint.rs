//! What each phase of `turn.rs` may read and write, so that a solver need assume nothing about it.
//!
//! Footprints leave out what is always true. Any phase may depend on the ranks, and on whether a
//! life is above 0. A phase that writes a life may bring on the next creature, whose slots are all new.

use indexmap::IndexSet;

use super::action::Action;
use super::event::Side::{self, Enemy, Hero};
use super::phase::Phase;
use super::position::Position;
use super::slots::{Read, Slot};
use crate::formula::Formula;

/// It holds for every creature in the lineups, and for every command and weapon.
#[derive(Debug, Default)]
pub struct Footprint {
    /// These include the writes, since most writes change the old value.
    pub reads: IndexSet<(Side, Slot)>,
    pub writes: IndexSet<(Side, Slot)>,
    /// The kinds of phase that may come next in the turn, as [`Phase::pack`] numbers them.
    pub next: IndexSet<usize>,
}

impl Footprint {
    pub fn of(position: &Position, phase: Phase) -> Self {
        let mut footprint = Self::default();
        footprint.add(position, phase);
        footprint
    }

    /// The footprint of a phase together with all that may follow it in the turn.
    pub fn onward(position: &Position, phase: Phase) -> Self {
        let mut footprint = Self::of(position, phase);
        // Phases only go forward, so one pass finds them all.
        for kind in 0..Phase::KINDS {
            if footprint.next.contains(&kind) {
                footprint.add(position, Phase::unpack(kind, 0));
            }
        }
        footprint
    }

    fn add(&mut self, position: &Position, phase: Phase) {
        let (blow, closing) = (|attacker| Phase::Blow { attacker, weapon: 0 }, Phase::EachTurn(Hero));
        let next: &[Phase] = match phase {
            Phase::Command(_) => {
                self.take(Hero, position.species(Hero).flat_map(|hero| hero.command_actions(Hero)));
                &[blow(Hero), Phase::Answer, closing]
            }
            Phase::Blow { attacker, .. } => {
                self.reads.insert((attacker, Slot::STRENGTH));
                self.writes.insert((attacker.other(), Slot::LIFE));
                &[Phase::Magick { victim: attacker.other() }]
            }
            Phase::Magick { victim } => {
                self.reads.insert((victim, Slot::CHARISMA));
                self.writes.insert((victim, Slot::LIFE));
                &[Phase::after_attack(victim.other())]
            }
            Phase::Answer => {
                self.reads.insert((Enemy, Slot::WEAPON));
                self.evaluate(Enemy, position.species(Enemy).flat_map(|foe| foe.answer_conditions()));
                self.take(Enemy, position.species(Enemy).flat_map(|foe| foe.command_actions(Enemy)));
                &[blow(Enemy), closing]
            }
            Phase::EachTurn(side) => {
                self.take(side, position.species(side).flat_map(|species| &species.each_turn));
                if side == Hero { &[Phase::EachTurn(Enemy)] } else { &[] }
            }
        };
        self.next.extend(next.iter().map(|phase| phase.pack().0));
        self.reads.extend(&self.writes);
    }

    fn take<'a>(&mut self, actor: Side, actions: impl Iterator<Item = &'a Action>) {
        for action in actions {
            self.evaluate(actor, action.formulas());
            self.writes.extend(action.changes.iter().map(|change| (change.owner(actor), change.slot)));
        }
    }

    fn evaluate<'a>(&mut self, actor: Side, formulas: impl Iterator<Item = &'a Formula<Read>>) {
        self.reads.extend(formulas.flat_map(Formula::names).filter_map(|read| read.target(actor)));
    }
}
