//! Eight sets of cells side by side, packed four to a word so that one operation serves them all.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// The most cells in a set.
pub const CELLS: usize = 1 << CELL_BITS;
/// The bits that it takes to name a cell.
pub const CELL_BITS: u32 = 4;

/// A set of cells, a bit for each.
pub type Cells = u16;

const LOWEST_BITS: u64 = 0x0001_0001_0001_0001;
const HIGHEST_BITS: u64 = LOWEST_BITS << (CELLS - 1);

/// Shifts carry from one lane into the next, so their results need masking.
#[derive(Clone, Copy)]
pub struct Lanes(pub [u64; 2]);

impl Lanes {
    #[inline]
    pub fn all(cells: Cells) -> Self {
        Self([u64::from(cells) * LOWEST_BITS; 2])
    }

    pub fn from_fn(cells: impl Fn(usize) -> Cells) -> Self {
        Self([0, 4].map(|first| (0..4).map(|lane| u64::from(cells(first + lane)) << (lane * CELLS)).sum()))
    }

    /// Without the branch or the trip through memory that `==` may take.
    #[inline]
    pub fn same(self, other: Self) -> bool {
        (self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1]) == 0
    }

    /// The cells that are in any lane.
    #[inline]
    pub fn union(self) -> Cells {
        let four = self.0[0] | self.0[1];
        let two = four | four >> (2 * CELLS);
        (two | two >> CELLS) as Cells
    }

    /// Cell 0 alone in each lane that is not empty.
    #[inline]
    fn flags(self) -> Self {
        self.map(|word| ((word | ((word & !HIGHEST_BITS) + !HIGHEST_BITS)) & HIGHEST_BITS) >> (CELLS - 1))
    }

    /// Every cell in each lane that is not empty.
    #[inline]
    pub fn occupied(self) -> Self {
        self.flags().map(|word| word * u64::from(Cells::MAX))
    }

    /// How many lanes are not empty.
    #[inline]
    pub fn count(self) -> u64 {
        let [low, high] = self.flags().0;
        (low + high).wrapping_mul(LOWEST_BITS) >> (3 * CELLS)
    }

    #[inline]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self([change(self.0[0]), change(self.0[1])])
    }
}

/// Implements operators by applying them to each word.
macro_rules! by_word {
    ($($operator:ident::$method:ident($other:ident: $type:ty) => $low:expr, $high:expr;)+) => {$(
        impl $operator<$type> for Lanes {
            type Output = Self;

            #[inline]
            fn $method(self, $other: $type) -> Self {
                Self([self.0[0].$method($low), self.0[1].$method($high)])
            }
        }
    )+};
}

by_word! {
    BitAnd::bitand(other: Lanes) => other.0[0], other.0[1];
    BitOr::bitor(other: Lanes) => other.0[0], other.0[1];
    Shl::shl(bits: usize) => bits, bits;
    Shr::shr(bits: usize) => bits, bits;
}

impl Not for Lanes {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.map(|word| !word)
    }
}
