//! A state of one battle as a short row of numbers: its stage, the ranks, and what can change.

use crate::combat::{Action, Body, Creature, Phase, Position, Side, Slot, Species};

/// Where in a turn a state is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The hero is to choose a command.
    Choice,
    Before(Phase),
}

const SIDES: [Side; 2] = [Side::Hero, Side::Enemy];
/// The first number holds the kind of stage and both ranks, the second the command or the weapon.
const HEADER: usize = 2;
const RANK_BITS: u32 = 28;

#[derive(Debug)]
pub struct Layout {
    /// Its creatures may have been changed by `--set` or by play, unlike those still to emerge.
    opening: Position,
    /// The hero's, then the enemy's. Life comes first.
    changing: [Vec<Slot>; 2],
}

impl Layout {
    pub fn new(opening: &Position) -> Self {
        let mut changing = [vec![Slot::LIFE], vec![Slot::LIFE]];
        for actor in SIDES {
            for change in species_of(opening, actor)
                .flat_map(|species| actions(species, actor))
                .flat_map(|action| &action.changes)
            {
                let owner = if change.step.is_on_enemy() { actor.other() } else { actor };
                if !changing[owner as usize].contains(&change.slot) {
                    changing[owner as usize].push(change.slot);
                }
            }
        }
        Self { opening: opening.clone(), changing }
    }

    pub fn width(&self) -> usize {
        HEADER + self.changing[0].len() + self.changing[1].len()
    }

    #[inline]
    pub fn pack(&self, stage: Stage, position: &Position, row: &mut Vec<i64>) {
        let (kind, detail) = match stage {
            Stage::Choice => (0, 0),
            Stage::Before(Phase::Command(command)) => (1, command as i64),
            Stage::Before(Phase::Answer) => (2, 0),
            Stage::Before(Phase::Blow { attacker, weapon }) => (4 + attacker as i64, weapon),
            Stage::Before(Phase::Magick { victim }) => (6 + victim as i64, 0),
            Stage::Before(Phase::EachTurn(side)) => (8 + side as i64, 0),
        };
        let ranks = (position.hero.rank() as i64) << RANK_BITS | position.enemy.rank() as i64;
        row.clear();
        row.extend([kind << (2 * RANK_BITS) | ranks, detail]);
        row.extend(self.changing[0].iter().map(|&slot| position.hero.get(slot)));
        row.extend(self.changing[1].iter().map(|&slot| position.enemy.get(slot)));
    }

    pub fn stage(row: &[i64]) -> Stage {
        let kind = row[0] >> (2 * RANK_BITS);
        let side = SIDES[kind as usize % 2];
        Stage::Before(match kind {
            0 => return Stage::Choice,
            1 => Phase::Command(row[1] as usize),
            2 => Phase::Answer,
            4 | 5 => Phase::Blow { attacker: side, weapon: row[1] },
            6 | 7 => Phase::Magick { victim: side },
            _ => Phase::EachTurn(side),
        })
    }

    /// Sorts states so that most come after those that they lead to: the nearest to the end of the
    /// battle first, and among those, the phases of a turn from last to first.
    pub fn lateness(&self, row: &[i64]) -> impl Ord + use<> {
        let step = match Self::stage(row) {
            Stage::Before(Phase::Blow { attacker: Side::Hero, .. }) => 0,
            Stage::Before(Phase::Command(_)) => 1,
            Stage::Choice => 2,
            Stage::Before(Phase::EachTurn(Side::Enemy)) => 3,
            Stage::Before(Phase::EachTurn(Side::Hero)) => 4,
            Stage::Before(Phase::Magick { victim: Side::Hero }) => 5,
            Stage::Before(Phase::Blow { attacker: Side::Enemy, .. }) => 6,
            Stage::Before(Phase::Answer) => 7,
            Stage::Before(Phase::Magick { victim: Side::Enemy }) => 8_u8,
        };
        let ranks = row[0] % (1 << (2 * RANK_BITS));
        let foes_life = row[HEADER + self.changing[0].len()];
        (-ranks, foes_life, step)
    }

    pub fn unpack(&self, row: &[i64], position: &mut Position) -> Stage {
        position.restore(&self.opening);
        let ranks = [row[0] >> RANK_BITS, row[0]].map(|bits| bits as usize % (1 << RANK_BITS));
        let mut values = row[HEADER..].iter();
        for side in SIDES {
            let creature = position.side_mut(side);
            if creature.rank() != ranks[side as usize] {
                creature.advance_to(ranks[side as usize]);
            }
            for (&slot, &value) in self.changing[side as usize].iter().zip(&mut values) {
                creature.set(slot, value);
            }
        }
        Self::stage(row)
    }
}

/// Each species on one side, once.
pub fn species_of(position: &Position, side: Side) -> impl Iterator<Item = &Species> {
    position.side(side).members().into_iter().map(|id| &position.cast().species[id])
}

/// What a species can do on this side. A foe with no `answer` never uses its commands.
pub fn actions(species: &Species, side: Side) -> impl Iterator<Item = &Action> {
    let uses_commands = side == Side::Hero || !species.answer.is_empty();
    let commands = species.commands.iter().filter(move |_| uses_commands);
    commands.map(|command| &command.action).chain(&species.each_turn)
}
