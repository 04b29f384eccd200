//! Dice as people write them: `2d6`, `4d6kh3`, `2d20kl1`.

use super::operator::Undefined;
use crate::dice::Dice;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handful {
    pub count: u16,
    pub sides: i64,
    pub keep: Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    All,
    Highest(u8),
    Lowest(u8),
}

impl Handful {
    /// `dice(count, sides)`, where no dice or no sides come to 0.
    #[inline]
    pub fn of(count: i64, sides: i64) -> Result<Self, Undefined> {
        let count = match (count, sides) {
            (..=0, _) | (_, ..=0) => 0,
            (..=limits::DICE_IN_A_ROLL, _) => count as u16,
            _ => return Err(Undefined::TooManyDice),
        };
        Ok(Self { count, sides, keep: Keep::All })
    }

    /// The sum of those that are kept, unless it overflows.
    #[inline]
    pub fn roll(self, dice: &mut impl Dice) -> Option<i64> {
        let count = usize::from(self.count);
        let kept = match self.keep {
            Keep::All => {
                return (0..count).try_fold(0_i64, |sum, _| sum.checked_add(dice.roll(self.sides) + 1));
            }
            Keep::Highest(kept) => count - usize::from(kept)..count,
            Keep::Lowest(kept) => 0..usize::from(kept),
        };
        let faces = &mut [0; limits::DICE_TO_SORT][..count];
        faces.fill_with(|| dice.roll(self.sides) + 1);
        faces.sort_unstable();
        faces[kept].iter().try_fold(0_i64, |sum, &face| sum.checked_add(face))
    }
}
