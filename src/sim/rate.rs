//! A share of trials, and how far to trust it.

use std::fmt::{self, Display};

use super::problem::SimProblem;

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
            0 => formatter.write_str(&at_most(high)),
            hits if hits == self.trials => formatter.write_str(&at_least(low)),
            _ => formatter.write_str(&percent(self.value())),
        }
    }
}

/// `50%`, `50` and `0.5` are all a half.
pub fn parse_rate(text: &str) -> Result<f64, SimProblem> {
    let text = text.trim();
    let number: f64 = text.trim_end_matches('%').trim().parse().unwrap_or(f64::NAN);
    let rate = if text.ends_with('%') || number >= 1.0 { number / 100.0 } else { number };
    if (0.0..=1.0).contains(&rate) { Ok(rate) } else { Err(SimProblem::NotARate) }
}

/// Nobody can picture a smaller chance, nor tell a larger one from a certainty.
const SMALLEST: f64 = 0.000_01;
const LARGEST: f64 = 0.999_9;

/// With as many decimals as it takes to tell a small chance from none.
pub fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".to_owned(),
        1.0.. => "100%".to_owned(),
        ..SMALLEST => at_most(chance),
        _ if chance > LARGEST => at_least(chance),
        _ => format!("{:.1$}%", 100.0 * chance, decimals(chance)),
    }
}

/// An upper bound, rounded up so that it stays one.
pub fn at_most(chance: f64) -> String {
    if chance <= SMALLEST {
        "under 0.001%".to_owned()
    } else {
        format!("under {}", rounded(chance, f64::ceil))
    }
}

/// A lower bound, rounded down.
pub fn at_least(chance: f64) -> String {
    if chance >= LARGEST { "over 99.99%".to_owned() } else { format!("over {}", rounded(chance, f64::floor)) }
}

fn rounded(chance: f64, round: fn(f64) -> f64) -> String {
    let (decimals, scale) = (decimals(chance), 10_f64.powi(decimals(chance) as i32));
    format!("{:.decimals$}%", round(100.0 * chance * scale) / scale)
}

/// Two digits, for any chance that is shown in full.
fn decimals(chance: f64) -> usize {
    (1.0 - (100.0 * chance).log10().floor()).clamp(2.0, 4.0) as usize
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
            [0.0, 1e-9, 0.000_236_89, 0.5, 0.999_8, 0.999_999, 1.0].map(percent),
            ["0%", "under 0.001%", "0.024%", "50.00%", "99.98%", "over 99.99%", "100%"]
        );
        assert_eq!(Rate { hits: 0, trials: 1000 }.to_string(), "under 0.39%");
    }
}
