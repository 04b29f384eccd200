//! A state of one battle as a short row of numbers: its phase, the ranks, and what can change.
//!
//! A state is a position and the phase that comes next. With no phase, the hero is to choose.

use crate::combat::{Body, Creature, Footprint, Phase, Position, Side, Slot, Stage};

/// The first number holds the phase and both ranks, and the second the weapon of a blow.
const HEADER: usize = 2;
const RANK_BITS: u32 = (63 - Phase::BITS) / 2;
const _: () = assert!(crate::limits::LINEUP < 1 << RANK_BITS);
/// In place of a phase.
const CHOICE: i64 = Phase::KINDS.len() as i64;

#[derive(Clone, Debug)]
pub struct Layout {
    /// Its creatures may have been changed by `--set` or by play, unlike those still to emerge.
    opening: Position,
    /// The slots that a turn may write, the hero's and then the enemy's. Life comes first in each.
    changing: [Vec<Slot>; 2],
}

impl Layout {
    pub fn new(opening: &Position) -> Self {
        let mut changing = [vec![Slot::LIFE], vec![Slot::LIFE]];
        let mut writes = Footprint::onward(opening, Phase::chosen(0)).writes;
        writes.extend(Footprint::of(opening, Phase::new(Stage::Opening, Side::Hero)).writes);
        for (side, slot) in writes.into_iter().filter(|&(_, slot)| slot != Slot::LIFE) {
            changing[side as usize].push(slot);
        }
        Self { opening: opening.clone(), changing }
    }

    pub fn width(&self) -> usize {
        HEADER + self.changing[0].len() + self.changing[1].len()
    }

    /// Adds the state's row to the end of `rows`.
    #[inline]
    pub fn pack(&self, next: Option<Phase>, position: &Position, rows: &mut Vec<i64>) {
        let (kind, detail) = next.map_or((CHOICE, 0), Phase::pack);
        let ranks = (position.hero.rank() as i64) << RANK_BITS | position.enemy.rank() as i64;
        rows.extend([kind << (2 * RANK_BITS) | ranks, detail]);
        rows.extend(self.changing[0].iter().map(|&slot| position.hero.get(slot)));
        rows.extend(self.changing[1].iter().map(|&slot| position.enemy.get(slot)));
    }

    pub fn unpack(&self, row: &[i64], position: &mut Position) -> Option<Phase> {
        position.restore(&self.opening);
        position.is_open = true;
        let ranks = [row[0] >> RANK_BITS, row[0]].map(|bits| bits as usize % (1 << RANK_BITS));
        let mut values = row[HEADER..].iter();
        for side in Side::BOTH {
            let creature = position.side_mut(side);
            if creature.rank() != ranks[side as usize] {
                creature.advance_to(ranks[side as usize]);
            }
            for (&slot, &value) in self.changing[side as usize].iter().zip(&mut values) {
                creature.set(slot, value);
            }
        }
        Self::phase(row)
    }

    pub fn phase(row: &[i64]) -> Option<Phase> {
        let bits = row[0] >> (2 * RANK_BITS);
        (bits != CHOICE).then(|| Phase::unpack(bits, row[1]))
    }

    /// A key that sorts most states after those that they lead to. The nearest to the end of the
    /// battle come first. Among those the phases run backwards from the hero's blow, because that
    /// is the phase that leads on to a lower life.
    pub fn lateness(&self, row: &[i64]) -> impl Ord + use<> {
        let (kind, ranks) = ((row[0] >> (2 * RANK_BITS)) % 16, row[0] % (1 << (2 * RANK_BITS)));
        let blow = Phase::new(Stage::Blow, Side::Hero).kind() as i64;
        let foes_life = row[HEADER + self.changing[0].len()];
        (-ranks, foes_life, (blow - kind).rem_euclid(CHOICE + 1) as u8)
    }
}
