//! A share of trials, and how far to trust it.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub hits: u64,
    pub trials: u64,
}

impl Rate {
    pub fn value(self) -> f64 {
        self.hits as f64 / self.trials.max(1) as f64
    }

    /// Wilson's 95% interval, which stays honest near 0 and 1.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        if self.trials == 0 {
            return [0.0, 1.0];
        }
        let (rate, trials) = (self.value(), self.trials as f64);
        let centre = rate + Z * Z / (2.0 * trials);
        let spread = Z * (rate * (1.0 - rate) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        let scale = 1.0 + Z * Z / trials;
        let low = if self.hits == 0 { 0.0 } else { (centre - spread) / scale };
        let high = if self.hits == self.trials { 1.0 } else { (centre + spread) / scale };
        [low, high]
    }

    /// Half the width of the interval.
    pub fn margin(self) -> f64 {
        let [low, high] = self.interval();
        (high - low) / 2.0
    }
}

/// Something never seen is not thereby impossible, so it shows as a bound.
impl Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval();
        match self.hits {
            0 => write!(formatter, "under {}", percent(high)),
            hits if hits == self.trials => write!(formatter, "over {}", percent(low)),
            _ => formatter.write_str(&percent(self.value())),
        }
    }
}

/// With as many decimals as it takes to tell a small chance from none, and a large one from all.
pub fn percent(chance: f64) -> String {
    let from_certain = 100.0 * chance.min(1.0 - chance);
    if from_certain <= 0.0 {
        return format!("{:.0}%", 100.0 * chance.clamp(0.0, 1.0).abs());
    }
    let decimals = (1.0 - from_certain.log10().floor()).clamp(2.0, 10.0) as usize;
    format!("{:.decimals$}%", 100.0 * chance)
}

#[cfg(test)]
mod tests {
    use super::{Rate, percent};

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = Rate { hits: 81, trials: 263 }.interval();
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }

    #[test]
    fn rare_things_do_not_round_away() {
        assert_eq!(
            [0.0, 0.5, 0.000_236_89, 0.999_999, 1.0].map(percent),
            ["0%", "50.00%", "0.024%", "99.99990%", "100%"]
        );
        assert_eq!(Rate { hits: 0, trials: 1000 }.to_string(), "under 0.38%");
    }
}
