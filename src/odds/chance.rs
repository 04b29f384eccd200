//! A chance to win, and how it is known.

use std::fmt::{self, Display};

use super::solve::Bounds;
use crate::sim::{Rate, at_least, at_most, percent};

#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub value: f64,
    /// Proved bounds, or the 95% interval of a simulation.
    pub interval: [f64; 2],
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Bounds that have met.
    Exact,
    /// Bounds that have not.
    Bounds,
    /// Of the battles, some may have been cut off by a limit on turns.
    Simulation { wins: Rate, cut_off: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Exact,
    Estimate,
}

impl Chance {
    /// Where a share this large is unknown, no one figure can stand for the chance.
    const VAGUE: f64 = 0.02;

    pub(super) fn proved(bounds @ Bounds { low, high }: Bounds) -> Self {
        let basis = if bounds.have_met() { Basis::Exact } else { Basis::Bounds };
        // No loss was found anywhere, and the rest is rounding.
        let low = if high == 1.0 && bounds.gap() < Bounds::ROUNDING { high } else { low };
        Self { value: low.midpoint(high), interval: [low, high], basis }
    }

    /// A battle that was cut off may yet be won or lost, so it widens the interval.
    pub fn simulated(wins: Rate, cut_off: u64) -> Self {
        let hopes = Rate { hits: wins.hits + cut_off, ..wins };
        Self {
            value: wins.value().midpoint(hopes.value()),
            interval: [wins.interval()[0], hopes.interval()[1]],
            basis: Basis::Simulation { wins, cut_off },
        }
    }

    /// Luck in a sample cannot carry it past what is proved.
    pub(super) fn within(self, Bounds { low, high }: Bounds) -> Self {
        Self {
            value: self.value.clamp(low, high),
            interval: self.interval.map(|end| end.clamp(low, high)),
            ..self
        }
    }

    pub fn method(self) -> Method {
        if self.basis == Basis::Exact { Method::Exact } else { Method::Estimate }
    }

    pub fn is_unknown(self) -> bool {
        let [low, high] = self.interval;
        high - low > Self::VAGUE
            && match self.basis {
                Basis::Simulation { wins, cut_off } => cut_off as f64 > Self::VAGUE * wins.trials as f64,
                Basis::Exact | Basis::Bounds => true,
            }
    }
}

/// A chance that cannot be told from 0 or 1 shows as a bound.
impl Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval;
        let (is_like_none, is_like_all) = match self.basis {
            Basis::Simulation { wins, .. } => (wins.hits == 0, wins.hits == wins.trials),
            Basis::Exact | Basis::Bounds => (low < high - low, 1.0 - high < high - low),
        };
        formatter.write_str(&match (is_like_none, is_like_all) {
            _ if self.is_unknown() => "unknown".to_owned(),
            (true, _) if high > 0.0 => at_most(high),
            (_, true) if low < 1.0 => at_least(low),
            _ => percent(self.value),
        })
    }
}
