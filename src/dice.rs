//! Dice, and how one seed follows from another.
//!
//! A seed means the same game in every release, so all of this is built on `next_u64` alone:
//! `rand`'s own range sampling is free to change between its versions.
//!
//! The dice of a seed are `Xoshiro256PlusPlus::seed_from_u64(seed)`. `rand(n)` is Lemire's multiply-and-shift, which
//! draws again while the low half is below 2⁶⁴ mod n.
//!
//! A turn rolls the command's formulas from left to right, then the damage, then the victim's magick, and the answer
//! does the same. Hooks, intents and initiative roll when they run, the hero's first. A battle that has none rolls
//! nothing for them.
//!
//! Other seeds follow from a seed `s` as `split_mix(split_mix(s, stream), index) >> 11`. [`Stream`] lists the streams.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Where the rules get their rolls.
pub trait Dice {
    /// Dice that visit every outcome take a formula whole, by [`Self::draw`].
    const DRAWS: bool = false;

    /// A whole number from 0 to `sides - 1`. With no sides it is 0 and draws nothing.
    fn roll(&mut self, sides: i64) -> i64;

    /// A roll of which only `result(roll)` matters, so that dice which visit every outcome can
    /// take the rolls with one result together.
    #[inline]
    fn roll_for(&mut self, sides: i64, result: fn(i64) -> i64) -> i64 {
        result(self.roll(sides))
    }

    /// One of the values in a formula's spread, which it lacks if they are too many.
    fn draw<E>(
        &mut self,
        _formula: &str,
        _spread: impl FnOnce() -> Result<Option<Spread>, E>,
    ) -> Result<i64, E> {
        unreachable!("these dice roll a formula die by die")
    }

    /// Hands the dice to code that is not inlined. Small dice hand over a copy and take it back, so
    /// that their address is never taken and they can stay in registers the rest of the time.
    #[inline(always)]
    fn lend<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        work(self)
    }
}

/// Sorts outcomes, and adds up the chances of those that are equal.
pub fn merge_equal<T: Copy + Ord>(outcomes: &mut Vec<(T, f64)>) {
    outcomes.sort_by_key(|&(outcome, _)| outcome);
    outcomes.dedup_by(|later, kept| {
        kept.1 += if later.0 == kept.0 { later.1 } else { 0.0 };
        later.0 == kept.0
    });
}

/// Every value that something can have.
#[derive(Clone, Debug, Default)]
pub struct Spread {
    /// In order, each with its chance.
    pub values: Vec<(i64, f64)>,
    /// How many steps it took to list them.
    pub work: u64,
}

/// The dice of play and of simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice(Xoshiro256PlusPlus);

impl SeededDice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// An index into something of this length.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.roll(length as i64) as usize
    }

    /// Fisher and Yates's.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}

impl Dice for SeededDice {
    #[inline(always)]
    fn lend<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut copy = self.clone();
        let result = work(&mut copy);
        *self = copy;
        result
    }

    /// Lemire's multiply-and-shift.
    #[inline]
    fn roll(&mut self, sides: i64) -> i64 {
        if sides <= 0 {
            std::hint::cold_path();
            return 0;
        }
        let sides = sides as u64;
        let mut product = u128::from(self.0.next_u64()) * u128::from(sides);
        // The first test spares nearly every roll the division.
        while (product as u64) < sides && (product as u64) < sides.wrapping_neg() % sides {
            std::hint::cold_path();
            product = u128::from(self.0.next_u64()) * u128::from(sides);
        }
        (product >> 64) as i64
    }
}

/// The families of seeds that follow from one seed. The numbers are part of what a seed means.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Index 0 is the seed of the next game.
    NextGame = 1,
    /// One seed for each battle or run of a simulation, by its number from 0.
    Simulation = 2,
    /// One seed for each `random` of the hero's, by the number of moves played, free ones included.
    HeroRandom = 3,
    /// One seed for each choice of wording. These alone may change between releases.
    Flavour = 4,
    /// One seed for each challenge met in an adventure, and for each floor's in a gauntlet.
    Challenge = 5,
    /// Index 0 lays out a gauntlet's floors, and index 1 orders its guests.
    Floors = 6,
    /// One seed for the rewards on each floor of a gauntlet.
    Reward = 7,
    /// From the date as the number YYYYMMDD. Indexes 0 to 3 are its gauntlet, word, board and twist.
    Daily = 8,
    /// Index 0 picks the hero, the level and the odd rule of a daily twist.
    Twist = 9,
}

/// Seeds that the program picks have 53 bits, so that JSON tools keep them whole.
const SPARE_BITS: u32 = 11;

impl Stream {
    /// The seed at `index` in this stream of `seed`.
    #[inline]
    pub fn seed(self, seed: u64, index: u64) -> u64 {
        split_mix(split_mix(seed, self as u64), index) >> SPARE_BITS
    }

    /// Fresh dice from the seed at `index`.
    #[inline]
    pub fn dice(self, seed: u64, index: u64) -> SeededDice {
        SeededDice::new(self.seed(seed, index))
    }
}

/// Output number `index`, from 0, of the SplitMix64 generator that starts at `state`.
#[inline]
pub fn split_mix(state: u64, index: u64) -> u64 {
    let mut z = state.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// A seed that nobody chose, made of random bits.
pub fn seed_from(bits: u64) -> u64 {
    bits >> SPARE_BITS
}

#[cfg(test)]
mod tests {
    use super::{Dice, SeededDice, Stream, split_mix};

    #[test]
    fn a_roll_is_the_high_half_of_the_product() {
        let first_draw: u128 = 15_021_278_609_987_233_951;
        let expected = ((first_draw * 1_000_000) >> 64) as i64;
        assert_eq!(SeededDice::new(42).roll(1_000_000), expected);
    }

    #[test]
    fn only_a_die_without_sides_draws_nothing() {
        let mut dice = SeededDice::new(1);
        assert_eq!([dice.roll(0), dice.roll(-5)], [0, 0]);
        assert_eq!(dice, SeededDice::new(1));
        assert_eq!(dice.roll(1), 0);
        assert_ne!(dice, SeededDice::new(1));
    }

    #[test]
    fn rejection_keeps_a_huge_die_fair() {
        // Without rejection, the rolls that leave 2 would come up a quarter of the time.
        let mut dice = SeededDice::new(7);
        let twos = (0..30_000).filter(|_| dice.roll(3 << 61) % 3 == 2).count();
        assert!((9_700..10_300).contains(&twos), "{twos}");
    }

    #[test]
    fn split_mix_gives_its_published_outputs() {
        assert_eq!(split_mix(1_234_567, 0), 6_457_827_717_110_365_317);
        assert_eq!(split_mix(1_234_567, 1), 3_203_168_211_198_807_973);
    }

    #[test]
    fn streams_never_change() {
        let seeds = [Stream::NextGame, Stream::Simulation, Stream::HeroRandom, Stream::Challenge];
        assert_eq!(
            seeds.map(|stream| stream.seed(42, 0)),
            [8887504845620052, 3387874282663, 1795065604625686, 596316287679904]
        );
    }
}
