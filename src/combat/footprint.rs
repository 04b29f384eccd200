//! What each phase of `turn.rs` may read and write, so that a solver need assume nothing about it.
//!
//! Footprints leave out what is always true. Any phase may depend on the ranks, and on whether a
//! life is above 0. A phase that writes a life, as going does, may bring on the next creature, whose slots are all new.

use indexmap::IndexSet;

use super::action::{Action, Blow};
use super::phase::{Phase, Stage};
use super::place::Side::{self, Enemy, Hero};
use super::position::Position;
use super::slots::{Read, Slot};
use crate::creature::{Step, Trigger};
use crate::formula::Formula;

/// It holds for every creature in the lineups, and for every command and weapon.
#[derive(Debug, Default)]
pub struct Footprint {
    /// These include the writes, since most writes change the old value.
    pub reads: IndexSet<(Side, Slot)>,
    pub writes: IndexSet<(Side, Slot)>,
    /// The kinds of phase that may come next in the turn.
    pub next: IndexSet<(Stage, Side)>,
}

impl Footprint {
    pub fn of(position: &Position, phase: Phase) -> Self {
        let mut survey = Survey { position, footprint: Self::default() };
        survey.phase(phase.stage, phase.side);
        survey.footprint
    }

    /// The footprint of a phase together with all that may follow it in the turn.
    pub fn onward(position: &Position, phase: Phase) -> Self {
        let (mut survey, mut done) = (Survey { position, footprint: Self::of(position, phase) }, 0);
        while let Some(&(stage, side)) = survey.footprint.next.get_index(done) {
            survey.phase(stage, side);
            done += 1;
        }
        survey.footprint
    }
}

/// Its methods mirror those of the rules.
struct Survey<'a> {
    position: &'a Position,
    footprint: Footprint,
}

impl Survey<'_> {
    fn phase(&mut self, stage: Stage, side: Side) {
        match stage {
            Stage::Opening => {
                Side::BOTH.into_iter().for_each(|side| self.hooks(side, Trigger::Emerge));
                self.form_intent();
            }
            Stage::Chosen => {
                self.command(Hero);
                for side in Side::BOTH {
                    self.evaluate(side, self.position.species(side).flat_map(|species| &species.initiative));
                }
                if self.has_initiative() {
                    self.footprint.reads.insert((Enemy, self.position.cast().slots.intent()));
                    self.footprint.next.extend([(Stage::Command, Hero), (Stage::Answer, Enemy)]);
                }
            }
            Stage::Command => self.command(side),
            Stage::Blow => {
                self.footprint.reads.insert((side, Slot::STRENGTH));
                self.land(side);
            }
            Stage::Magick => {
                self.footprint.reads.insert((side.other(), Slot::CHARISMA));
                // A death that the blow's hooks have caused is noticed here.
                self.land(side);
                self.conclude(side);
            }
            Stage::Answer => {
                self.footprint
                    .reads
                    .extend([(Enemy, Slot::WEAPON), (Enemy, self.position.cast().slots.intent())]);
                self.evaluate(Enemy, self.position.species(Enemy).flat_map(|foe| foe.answer_conditions()));
                self.command(Enemy);
            }
            Stage::EachTurn => {
                self.hooks(side, Trigger::EachTurn);
                if side == Hero {
                    self.footprint.next.insert((stage, Enemy));
                } else {
                    self.form_intent();
                }
            }
        }
        if self.footprint.writes.iter().any(|&(_, slot)| slot == Slot::LIFE) {
            self.deaths();
        }
        self.footprint.reads.extend(&self.footprint.writes);
    }

    fn command(&mut self, side: Side) {
        let stuns = self.position.cast().effects.iter().filter(|effect| effect.stuns);
        self.footprint.reads.extend(stuns.clone().map(|effect| (side, effect.slot)));
        self.footprint.writes.extend(stuns.filter(|effect| effect.skips).map(|effect| (side, effect.slot)));
        for command in self.position.species(side).flat_map(|species| species.playable(side)) {
            self.take(side, &command.action);
            if let Some(Blow::Exact(_)) = command.action.blow {
                self.land(side);
            }
        }
        self.footprint.next.insert((Stage::Blow, side));
        self.conclude(side);
    }

    fn land(&mut self, side: Side) {
        self.hooks(side, Trigger::Strike);
        self.hooks(side.other(), Trigger::Hit);
        self.hooks(side, Trigger::Dealt);
        if self.position.cast().has_exits {
            // Once somebody is going, the rest of the attack is part of this phase.
            self.footprint.reads.insert((side.other(), Slot::CHARISMA));
            self.conclude(side);
        }
        self.footprint.writes.insert((side.other(), Slot::LIFE));
        self.footprint.next.insert((Stage::Magick, side));
    }

    fn conclude(&mut self, side: Side) {
        self.hooks(side.other(), Trigger::EnemyCommand);
        let has_chains =
            self.position.species(side).flat_map(|it| it.playable(side)).any(|it| it.chain.len() > 1);
        let other = if side == Hero {
            Some((Stage::Answer, Enemy))
        } else {
            self.has_initiative().then_some((Stage::Command, Hero))
        };
        self.footprint.next.extend(
            [has_chains.then_some((Stage::Command, side)), other, Some((Stage::EachTurn, Hero))]
                .into_iter()
                .flatten(),
        );
    }

    fn deaths(&mut self) {
        for side in Side::BOTH {
            self.hooks(side, Trigger::Death);
            self.hooks(side, Trigger::Emerge);
            self.evaluate(side, self.position.species(side).flat_map(|species| species.last_words.risks()));
        }
        self.form_intent();
    }

    fn form_intent(&mut self) {
        for foe in self.position.species(Enemy).filter(|foe| foe.shows_intent) {
            self.footprint.writes.insert((Enemy, self.position.cast().slots.intent()));
            self.evaluate(Enemy, foe.answer_conditions());
            for action in foe.commands.iter().map(|command| &command.action) {
                self.evaluate(Enemy, action.conditions());
                self.footprint.reads.extend(action.costs().iter().map(|cost| (Enemy, cost.slot)));
            }
        }
    }

    fn has_initiative(&self) -> bool {
        self.position.cast().species.iter().any(|species| species.initiative.is_some())
    }

    fn hooks(&mut self, side: Side, trigger: Trigger) {
        self.position
            .species(side)
            .flat_map(|species| &species.hooks[trigger as usize])
            .for_each(|hook| self.take(side, hook));
    }

    fn take(&mut self, actor: Side, action: &Action) {
        self.evaluate(actor, action.formulas());
        self.footprint.reads.extend(action.bearer.map(|slot| (actor, slot)));
        self.footprint.writes.extend(action.exits.iter().map(|(exit, _)| (exit.goer(actor), Slot::LIFE)));
        for change in &action.changes {
            let first_value =
                (action.sets_first_values && change.step == Step::Set).then(|| change.slot.start());
            self.footprint
                .writes
                .extend([change.slot].into_iter().chain(first_value).map(|slot| (change.owner(actor), slot)));
        }
    }

    fn evaluate<'f>(&mut self, actor: Side, formulas: impl Iterator<Item = &'f Formula<Read>>) {
        self.footprint.reads.extend(formulas.flat_map(Formula::names).filter_map(|read| read.target(actor)));
    }
}
