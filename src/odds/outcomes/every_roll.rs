//! Dice that visit every outcome, by having the same code run once for each sequence of rolls.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::dice::{Dice, one_by_one};
use crate::odds::budget::{Cutoff, Meter};

/// The most sequences of rolls in one phase. `1000d6` is known to be past it after one run.
pub const WIDEST: i64 = 1 << 21;

/// Counts through the sequences like an odometer, the last roll turning fastest.
#[derive(Default)]
pub struct EveryRoll {
    forks: Vec<Fork>,
    sequence: Sequence,
    /// Each result and its chance, by the sides of the die and the address of the function.
    groups: FxHashMap<(i64, usize), Vec<(i64, f64)>>,
    /// The chance of each sum, from the least, by the count and the sides of the dice.
    sums: FxHashMap<(u16, i64), Vec<f64>>,
}

struct Fork {
    taken: i64,
    options: i64,
}

/// What the sequence in hand has come to so far.
struct Sequence {
    depth: usize,
    chance: f64,
    /// How many sequences there are, if all fork as this one does.
    width: i64,
    /// Rolls that were tried in order to group them.
    grouped: u64,
}

impl Default for Sequence {
    fn default() -> Self {
        Self { depth: 0, chance: 1.0, width: 1, grouped: 0 }
    }
}

impl EveryRoll {
    pub fn rewind(&mut self) {
        self.forks.clear();
        self.sequence = Sequence::default();
    }

    /// Pays for the sequence that has just been rolled, and gives its chance.
    #[inline]
    pub fn settle(&self, meter: &mut Meter) -> Result<f64, Cutoff> {
        if self.sequence.width > WIDEST {
            return Err(Cutoff::Spent);
        }
        meter.spend(self.sequence.grouped)?;
        Ok(self.sequence.chance)
    }

    /// Moves on to the next sequence, if there is one.
    #[inline]
    pub fn advance(&mut self) -> bool {
        self.sequence = Sequence::default();
        while let Some(fork) = self.forks.last_mut() {
            fork.taken += 1;
            if fork.taken < fork.options {
                return true;
            }
            self.forks.pop();
        }
        false
    }
}

impl Sequence {
    #[inline]
    fn fork(&mut self, forks: &mut Vec<Fork>, options: i64) -> i64 {
        self.width = self.width.saturating_mul(options);
        if self.width > WIDEST {
            return 0;
        }
        if self.depth == forks.len() {
            forks.push(Fork { taken: 0, options });
        }
        self.depth += 1;
        forks[self.depth - 1].taken
    }
}

impl Dice for EveryRoll {
    #[inline]
    fn roll(&mut self, sides: i64) -> i64 {
        if sides <= 1 {
            return 0;
        }
        self.sequence.chance /= sides as f64;
        self.sequence.fork(&mut self.forks, sides)
    }

    #[inline]
    fn roll_for(&mut self, sides: i64, result: fn(i64) -> i64) -> i64 {
        if !(2..=WIDEST).contains(&sides) {
            return result(self.roll(sides));
        }
        let groups = self.groups.entry((sides, result as usize)).or_insert_with(|| {
            self.sequence.grouped += sides as u64;
            group(sides, result)
        });
        let (result, chance) = groups[self.sequence.fork(&mut self.forks, groups.len() as i64) as usize];
        self.sequence.chance *= chance;
        result
    }

    fn roll_sum(&mut self, count: u16, sides: i64) -> Option<i64> {
        let work = sides.saturating_mul(count.into()).saturating_pow(2);
        if count < 2 || work > WIDEST {
            return one_by_one(self, count, sides);
        }
        let chances = self.sums.entry((count, sides)).or_insert_with(|| {
            self.sequence.grouped += work as u64;
            sums(count, sides as usize)
        });
        let above_least = self.sequence.fork(&mut self.forks, chances.len() as i64);
        self.sequence.chance *= chances[above_least as usize];
        Some(i64::from(count) + above_least)
    }
}

fn sums(count: u16, sides: usize) -> Vec<f64> {
    (0..count).fold(vec![1.0], |fewer, _| {
        let reaching = |sum: usize| &fewer[(sum + 1).saturating_sub(sides)..fewer.len().min(sum + 1)];
        (0..fewer.len() + sides - 1).map(|sum| reaching(sum).iter().sum::<f64>() / sides as f64).collect()
    })
}

fn group(sides: i64, result: fn(i64) -> i64) -> Vec<(i64, f64)> {
    let mut counts = BTreeMap::new();
    for roll in 0..sides {
        *counts.entry(result(roll)).or_insert(0.0) += 1.0;
    }
    counts.into_iter().map(|(result, count)| (result, count / sides as f64)).collect()
}
