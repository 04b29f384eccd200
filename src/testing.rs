//! What the unit tests share.

use std::collections::VecDeque;

use proptest::test_runner::{Config, RngSeed};

use crate::dice::Dice;

/// How many random cases to try: all of them with `DWEMTHY_TESTS=full`, as in `.ci/run`, and otherwise a fifth.
pub fn effort(cases: u32) -> u32 {
    if std::env::var("DWEMTHY_TESTS").is_ok_and(|tier| tier == "full") { cases } else { cases.div_ceil(5) }
}

/// A property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases: effort(cases),
        rng_seed: RngSeed::Fixed(2005),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Dice that give fixed rolls, and fail on a wrong die or on rolls left over.
pub struct Rolls(VecDeque<(i64, i64)>);

impl Rolls {
    /// Each roll as the sides expected and the result to give.
    pub fn new(rolls: &[(i64, i64)]) -> Self {
        Self(rolls.iter().copied().collect())
    }
}

impl Dice for Rolls {
    fn roll(&mut self, sides: i64) -> i64 {
        if sides <= 0 {
            return 0;
        }
        let (expected, result) = self.0.pop_front().unwrap_or_else(|| panic!("an extra roll of {sides}"));
        assert_eq!(sides, expected, "the wrong die");
        result
    }
}

impl Drop for Rolls {
    fn drop(&mut self) {
        assert!(self.0.is_empty() || std::thread::panicking(), "rolls left over: {:?}", self.0);
    }
}
