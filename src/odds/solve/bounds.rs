//! What is proved of a chance to win.

/// Bounds on the chance to win from one state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };
    /// Bounds that are this close have met.
    pub const TOLERANCE: f64 = 1e-4;
    /// The grid's values are good to about this.
    pub const ROUNDING: f64 = 2e-6;
    /// Bounds that are this close say more than a simulation would.
    pub const NARROW: f64 = 2e-3;
    /// Bounds that are this close will do, if closer ones come slowly.
    pub const CLOSE: f64 = 0.01;

    /// From how often the battle is sure to be won, and to be lost. If rounding has made those add up to
    /// more than 1, the truth still lies between them.
    pub fn between(won: f64, lost: f64) -> Self {
        let (one, other) = (won.min(1.0), (1.0 - lost).max(0.0));
        Self { low: one.min(other), high: one.max(other) }
    }

    /// By what rounding may have done, which is nothing to a certainty.
    pub fn widened(self) -> Self {
        let error = |chance: f64| match chance * (1.0 - chance) {
            0.0 => 0.0,
            variance => Self::ROUNDING * (4.0 * variance).max(0.25),
        };
        Self { low: (self.low - error(self.low)).max(0.0), high: (self.high + error(self.high)).min(1.0) }
    }

    pub fn gap(self) -> f64 {
        self.high - self.low
    }

    pub fn have_met(self) -> bool {
        self.gap() <= Self::TOLERANCE
    }

    pub fn are_narrow(self) -> bool {
        self.gap() <= Self::NARROW
    }
}
