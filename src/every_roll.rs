//! Dice that visit every outcome, by having the same code run once for each sequence of rolls.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::dice::{Dice, Spread};

/// The most sequences of rolls in one phase.
pub const WIDEST: i64 = 1 << 21;

/// Counts through the sequences like an odometer, the last roll turning fastest.
#[derive(Default)]
pub struct EveryRoll {
    forks: Vec<Fork>,
    sequence: Sequence,
    /// Each result and its chance, by the sides of the die and the address of the function.
    groups: FxHashMap<(i64, usize), Vec<(i64, f64)>>,
}

struct Fork {
    taken: i64,
    options: i64,
    /// Those of a formula. The same rolls lead to the same fork, so they are listed once.
    values: Vec<(i64, f64)>,
    formula: Option<Box<str>>,
}

/// What the sequence in hand has come to so far.
struct Sequence {
    depth: usize,
    chance: f64,
    /// How many sequences there are, if all fork as this one does.
    width: i64,
    /// The steps that it took to list values.
    work: u64,
}

impl Default for Sequence {
    fn default() -> Self {
        Self { depth: 0, chance: 1.0, width: 1, work: 0 }
    }
}

impl EveryRoll {
    /// Listing a value takes about a quarter as long as running the rules.
    const STEPS_IN_AN_OUTCOME: u64 = 4;

    pub fn rewind(&mut self) {
        self.forks.clear();
        self.sequence = Sequence::default();
    }

    /// Of the sequence that has just been rolled.
    #[inline]
    pub fn chance(&self) -> f64 {
        self.sequence.chance
    }

    /// How many sequences there are, if all fork as this one has.
    #[inline]
    pub fn width(&self) -> i64 {
        self.sequence.width
    }

    /// What it took to list the values of this sequence's rolls, counted in runs of the rules.
    #[inline]
    pub fn work(&self) -> u64 {
        self.sequence.work / Self::STEPS_IN_AN_OUTCOME
    }

    /// How many values the widest roll has, and its formula if it is not a plain die.
    pub fn widest(&self) -> Option<(i64, Option<&str>)> {
        let widest = self.forks.iter().max_by_key(|fork| fork.options)?;
        Some((widest.options, widest.formula.as_deref()))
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
    /// Gives which of the options this sequence takes.
    #[inline]
    fn fork(&mut self, forks: &mut Vec<Fork>, options: i64) -> i64 {
        if self.depth == forks.len() {
            forks.push(Fork { taken: 0, options, values: Vec::new(), formula: None });
        }
        self.width = self.width.saturating_mul(options);
        self.depth += 1;
        forks[self.depth - 1].taken
    }
}

impl Dice for EveryRoll {
    const DRAWS: bool = true;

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
            self.sequence.work += sides as u64;
            group(sides, result)
        });
        let (result, chance) = groups[self.sequence.fork(&mut self.forks, groups.len() as i64) as usize];
        self.sequence.chance *= chance;
        result
    }

    fn draw<E>(
        &mut self,
        formula: &str,
        spread: impl FnOnce() -> Result<Option<Spread>, E>,
    ) -> Result<i64, E> {
        let depth = self.sequence.depth;
        if depth == self.forks.len() {
            let (options, values) = match spread()? {
                // The sequence will be refused, and needs only some value with which to end.
                None => (i64::MAX, vec![(1, 1.0)]),
                Some(Spread { values, work }) => {
                    self.sequence.work += work;
                    (values.len() as i64, values)
                }
            };
            self.forks.push(Fork { taken: 0, options, values, formula: Some(formula.into()) });
        }
        let options = self.forks[depth].options;
        let taken = self.sequence.fork(&mut self.forks, options);
        let (value, chance) = self.forks[depth].values[taken as usize];
        self.sequence.chance *= chance;
        Ok(value)
    }
}

fn group(sides: i64, result: fn(i64) -> i64) -> Vec<(i64, f64)> {
    let mut counts = BTreeMap::new();
    for roll in 0..sides {
        *counts.entry(result(roll)).or_insert(0.0) += 1.0;
    }
    counts.into_iter().map(|(result, count)| (result, count / sides as f64)).collect()
}
