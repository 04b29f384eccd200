//! Some dice of one kind, of which perhaps only the best or the worst count.

use std::ops::Range;

use super::operator::Undefined;
use crate::dice::Dice;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handful {
    pub count: u16,
    pub sides: i64,
    pub die: Die,
    pub keep: Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    Plain,
    /// On its top face it is rolled again, and the rolls are added.
    Exploding,
    /// Its three faces are -1, 0 and 1.
    Fudge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    All,
    Highest(u8),
    Lowest(u8),
    AllButLowest(u8),
    AllButHighest(u8),
}

impl Handful {
    pub const fn one(sides: i64) -> Self {
        Self { count: 1, sides, die: Die::Plain, keep: Keep::All }
    }

    /// The same kind of dice, in a number and a size that were worked out. No dice, or no sides, come to 0.
    #[inline(always)]
    pub fn of(self, count: i64, sides: i64) -> Result<Self, Undefined> {
        let count = match (count, sides) {
            (..=0, _) | (_, ..=0) => 0,
            _ if count > limits::DICE_TO_SORT as i64 && !matches!(self.keep, Keep::All) => {
                return Err(Undefined::TooManyToSort);
            }
            (..=limits::DICE_IN_A_ROLL, _) => count as u16,
            _ => return Err(Undefined::TooManyDice),
        };
        Ok(Self { count, sides, ..self })
    }

    /// The places of those that count, once they are sorted from the lowest.
    pub fn kept(self) -> Range<usize> {
        let count = usize::from(self.count);
        let some = |number: u8| count.min(number.into());
        match self.keep {
            Keep::All => 0..count,
            Keep::Highest(kept) => count - some(kept)..count,
            Keep::Lowest(kept) => 0..some(kept),
            Keep::AllButLowest(dropped) => some(dropped)..count,
            Keep::AllButHighest(dropped) => 0..count - some(dropped),
        }
    }

    /// The sum of those that are kept, unless it overflows.
    #[inline(always)]
    pub fn roll(self, dice: &mut impl Dice) -> Option<i64> {
        let Self { count, sides, die: Die::Plain, keep: Keep::All } = self else {
            return self.roll_with_care(dice);
        };
        let mut sum = 0_i64;
        for _ in 0..count {
            sum = sum.checked_add(dice.roll(sides) + 1)?;
        }
        Some(sum)
    }

    #[inline(never)]
    fn roll_with_care(self, dice: &mut impl Dice) -> Option<i64> {
        if self.keep == Keep::All {
            return (0..self.count).try_fold(0_i64, |sum, _| sum.checked_add(self.roll_one(dice)?));
        }
        let faces = &mut [0; limits::DICE_TO_SORT][..self.count.into()];
        for face in faces.iter_mut() {
            *face = self.roll_one(dice)?;
        }
        faces.sort_unstable();
        faces[self.kept()].iter().try_fold(0_i64, |sum, &face| sum.checked_add(face))
    }

    #[inline]
    fn roll_one(self, dice: &mut impl Dice) -> Option<i64> {
        let mut face = dice.roll(self.sides) + 1;
        let mut sum = face;
        match self.die {
            Die::Plain => {}
            Die::Fudge => sum -= 2,
            Die::Exploding => {
                for _ in 0..limits::EXPLOSIONS {
                    if face < self.sides {
                        break;
                    }
                    face = dice.roll(self.sides) + 1;
                    sum = sum.checked_add(face)?;
                }
            }
        }
        Some(sum)
    }
}
