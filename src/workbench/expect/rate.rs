//! `expect rate 45%..55%`.

use crate::diagnostic::{Diagnostic, Passage, problems};
use crate::odds::{Basis, Chance};
use crate::sim::parse_rate;

problems! { pub enum RateProblem {
    Syntax { NotABand => "expected a range of rates, such as `45%..55%`, `45%..` or `..55%`"; }
    Invalid {
        Backwards => "this range runs backwards", "write each end as a percentage, the lower first";
        NoRate => "there is no win rate to test", "a `sim` or an `odds` must come first, with no `tournament` since";
    }
}}

/// The chance to win that the last `sim` or `odds` gave.
#[derive(Clone, Copy, Default)]
pub struct LatestRate(pub Option<Chance>);

/// Both ends are included.
pub struct RateRange {
    low: f64,
    high: f64,
}

impl RateRange {
    /// Nothing for a formula, in which `rate` is a trait like any other.
    pub fn parse(test: &Passage) -> Option<Result<Self, Diagnostic>> {
        let (word, range) = test.split_word();
        let is_no_formula = range.text().contains("..") || range.text().ends_with('%');
        (word.text().eq_ignore_ascii_case("rate") && is_no_formula).then(|| Self::of(&range))
    }

    fn of(range: &Passage) -> Result<Self, Diagnostic> {
        let dots = range.text().find("..").filter(|_| range.text() != ".." && !range.text().contains("..."));
        let dots = dots.ok_or_else(|| range.blame(RateProblem::NotABand))?;
        let end = |text: Passage, open: f64| match text.text() {
            "" => Ok(open),
            rate => parse_rate(rate).map_err(|problem| text.blame(problem)),
        };
        let (low, high) = (end(range.part(0..dots).trim(), 0.0)?, end(range.rest(dots + 2).trim(), 1.0)?);
        if low <= high { Ok(Self { low, high }) } else { Err(range.blame(RateProblem::Backwards)) }
    }

    /// The rate, if it lies outside.
    pub fn miss(&self, LatestRate(latest): LatestRate) -> Result<Option<Chance>, RateProblem> {
        let chance = latest.ok_or(RateProblem::NoRate)?;
        let [least, most] = chance.interval;
        let holds = match chance.basis {
            // An exact half must not miss `50%..` by its rounding.
            Basis::Exact => self.low <= most && least <= self.high,
            _ if chance.is_unknown() => self.low <= least && most <= self.high,
            _ => (self.low..=self.high).contains(&chance.value),
        };
        Ok(Some(chance).filter(|_| !holds))
    }
}
