//! Where a state of one battle stands: on a sheet, at the two lives.
//!
//! A state is a position and the phase that comes next. With no phase, the hero is to choose. Its sheet
//! is a short row of numbers for all but the lives: the phase, the ranks, and what else can change.

use crate::combat::{Body, Creature, Footprint, Phase, Position, Side, Slot, Stage};

/// The first number holds the phase and both ranks, and the second the weapon of a blow.
const HEADER: usize = 2;
const RANK_BITS: u32 = (63 - Phase::BITS) / 2;
const _: () = assert!(crate::limits::LINEUP < 1 << RANK_BITS);
/// In place of a phase.
const CHOICE: i64 = Phase::KINDS.len() as i64;
/// No life on a sheet, nor change of life, is further from 0, so their sums cannot overflow.
pub const FARTHEST: i32 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub sheet: u32,
    pub foe: i32,
    pub hero: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lives {
    /// A sheet has a row for each life of the foe, and a column for every `grain` lives of the hero.
    /// It is exact only with a grain of 1.
    Dense { grain: i64 },
    /// The lives count with the rest, and each sheet has one cell. This suits huge lives that take few values.
    Sparse,
}

impl Lives {
    pub const EXACT: Self = Self::Dense { grain: 1 };
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// Its creatures may have been changed by `--set` or by play, unlike those still to emerge.
    pub opening: Position,
    pub lives: Lives,
    /// The slots that a turn may write.
    changing: Vec<(Side, Slot)>,
}

impl Layout {
    pub fn new(opening: &Position, lives: Lives) -> Self {
        let mut writes = Footprint::onward(opening, Phase::chosen(0)).writes;
        writes.extend(Footprint::of(opening, Phase::OPENING).writes);
        writes.extend(Side::BOTH.map(|side| (side, Slot::LIFE)));
        writes.retain(|&(_, slot)| slot != Slot::LIFE || lives == Lives::Sparse);
        Self { opening: opening.clone(), lives, changing: writes.into_iter().collect() }
    }

    pub fn width(&self) -> usize {
        HEADER + self.changing.len()
    }

    /// Adds the row of the state's sheet to the end of `rows`.
    #[inline]
    pub fn pack(&self, next: Option<Phase>, position: &Position<impl Creature>, rows: &mut Vec<i64>) {
        let (kind, detail) = next.map_or((CHOICE, 0), Phase::pack);
        let ranks = (position.hero.rank() as i64) << RANK_BITS | position.enemy.rank() as i64;
        rows.extend([kind << (2 * RANK_BITS) | ranks, detail]);
        rows.extend(self.changing.iter().map(|&(side, slot)| position.side(side).get(slot)));
    }

    /// Sets all that the sheet holds.
    pub fn unpack(&self, row: &[i64], position: &mut Position) -> Option<Phase> {
        position.restore_seats(&self.opening);
        position.is_open = true;
        for side in Side::BOTH {
            if position.side(side).rank() != Self::rank(row, side) {
                position.side_mut(side).advance_to(Self::rank(row, side));
            }
        }
        self.traits(row).for_each(|(side, slot, value)| position.side_mut(side).set(slot, value));
        Self::phase(row)
    }

    pub fn traits(&self, row: &[i64]) -> impl Iterator<Item = (Side, Slot, i64)> {
        self.changing.iter().zip(&row[HEADER..]).map(|(&(side, slot), &value)| (side, slot, value))
    }

    pub fn phase(row: &[i64]) -> Option<Phase> {
        let bits = row[0] >> (2 * RANK_BITS);
        (bits != CHOICE).then(|| Phase::unpack(bits, row[1]))
    }

    pub fn rank(row: &[i64], side: Side) -> usize {
        (if side == Side::Hero { row[0] >> RANK_BITS } else { row[0] }) as usize % (1 << RANK_BITS)
    }

    /// The cell of this sheet that is nearest to the position's lives, unless they are too large.
    pub fn cell(&self, sheet: u32, position: &Position) -> Option<Cell> {
        let Lives::Dense { grain } = self.lives else { return Some(Cell { sheet, foe: 1, hero: 1 }) };
        let column = position.hero.life().saturating_add(grain / 2 - 1).div_euclid(grain) + 1;
        Some(Cell { sheet, foe: narrow(position.enemy.life())?, hero: narrow(column)? })
    }

    /// Sets the lives that a cell stands for.
    pub fn place(&self, cell: Cell, position: &mut Position) {
        if let Lives::Dense { grain } = self.lives {
            position.enemy.set(Slot::LIFE, cell.foe.into());
            position.hero.set(Slot::LIFE, 1 + (i64::from(cell.hero) - 1) * grain);
        }
    }

    /// Sorts the phases so that, at one life of the foe, most come after those that they lead to. They
    /// run backwards from the hero's blow, because that is the phase that leads on to a lower life.
    pub fn lateness(row: &[i64]) -> u8 {
        let blow = Phase::new(Stage::Blow, Side::Hero).kind() as i64;
        (blow - (row[0] >> (2 * RANK_BITS)) % 16).rem_euclid(CHOICE + 1) as u8
    }
}

pub fn narrow(life: i64) -> Option<i32> {
    i32::try_from(life).ok().filter(|life| (-FARTHEST..=FARTHEST).contains(life))
}
