//! A chance to win, and how it is known.

use std::fmt::{self, Display};

use super::solve::Bounds;
use crate::sim::{Rate, percent};

#[derive(Clone, Copy, Debug)]
pub enum Chance {
    /// Bounds that have met.
    Exact(Bounds),
    /// Bounds that have not, but are narrower than the interval of a simulation would be.
    Narrow(Bounds),
    Simulated(Rate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Exact,
    Estimate,
}

impl Chance {
    /// Nothing if the bounds are too far apart to serve.
    pub(super) fn from_bounds(bounds: Bounds) -> Option<Self> {
        if bounds.have_met() {
            Some(Self::Exact(bounds))
        } else {
            bounds.are_narrow().then_some(Self::Narrow(bounds))
        }
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Exact(bounds) | Self::Narrow(bounds) => bounds.low.midpoint(bounds.high),
            Self::Simulated(rate) => rate.value(),
        }
    }

    /// The bounds themselves, or the 95% interval of a simulation.
    pub fn interval(self) -> [f64; 2] {
        match self {
            Self::Exact(bounds) | Self::Narrow(bounds) => [bounds.low, bounds.high],
            Self::Simulated(rate) => rate.interval(),
        }
    }

    pub fn method(self) -> Method {
        match self {
            Self::Exact(_) => Method::Exact,
            Self::Narrow(_) | Self::Simulated(_) => Method::Estimate,
        }
    }
}

/// A chance that cannot be told from 0 or 1 shows as a bound.
impl Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const ROUNDING: f64 = 1e-10;
        let bounds @ Bounds { low, high } = match *self {
            Self::Exact(bounds) | Self::Narrow(bounds) => bounds,
            Self::Simulated(rate) => return rate.fmt(formatter),
        };
        let doubt = bounds.gap().max(ROUNDING);
        if high == 0.0 || low > 1.0 - ROUNDING {
            formatter.write_str(&percent(low.round()))
        } else if low < doubt {
            write!(formatter, "under {}", percent(high.max(ROUNDING)))
        } else if 1.0 - high < doubt {
            write!(formatter, "over {}", percent(low))
        } else {
            formatter.write_str(&percent(self.value()))
        }
    }
}
