//! How the win rate moves with one trait, and which value gives a wanted rate.

use std::str::FromStr;

use super::problem::SimProblem;
use crate::combat::Setting;
use crate::diagnostic::Error;

/// A trait and the values to try for it, as in `enemy.life=20..100:10`.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub path: String,
    /// In rising order, both ends included.
    pub values: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub value: i64,
    pub rate: f64,
    /// How far off the rate may be.
    pub margin: f64,
}

impl Sweep {
    const MOST_VALUES: u64 = 200;
    const USUAL_STEPS: u64 = 10;

    pub fn setting(&self, value: i64) -> Setting {
        Setting::new(&self.path, value)
    }
}

impl FromStr for Sweep {
    type Err = SimProblem;

    fn from_str(text: &str) -> Result<Self, SimProblem> {
        let (path, range) = text.rsplit_once('=').ok_or(SimProblem::NotASweep)?;
        let (range, step) = range.split_once(':').map_or((range, None), |(range, step)| (range, Some(step)));
        let (from, to) = range.split_once("..").ok_or(SimProblem::NotASweep)?;
        let number =
            |text: &str| text.trim().replace('_', "").parse::<i64>().map_err(|_| SimProblem::NotASweep);
        let (from, to) = (number(from)?, number(to)?);
        if from > to {
            return Err(SimProblem::BackwardsSweep(from, to));
        }
        let step = match step.map(number).transpose()? {
            None => to.abs_diff(from).div_ceil(Self::USUAL_STEPS).max(1),
            Some(step @ 1..) => step.unsigned_abs(),
            Some(_) => return Err(SimProblem::StepBelowOne),
        };
        if to.abs_diff(from).div_ceil(step) >= Self::MOST_VALUES {
            return Err(SimProblem::TooManyValues(Self::MOST_VALUES));
        }
        let steps = std::iter::successors(Some(from), |value| value.checked_add_unsigned(step));
        Ok(Self {
            path: Setting::new(path, 0).path(),
            values: steps.take_while(|&value| value < to).chain([to]).collect(),
        })
    }
}

/// The value whose rate is nearest to `target`, found by bisecting the first gap in the chart across
/// which the rate passes it. Gives nothing if the rate never reaches it.
pub fn seek(
    chart: &[Point],
    target: f64,
    mut measure: impl FnMut(i64) -> Result<Point, Error>,
) -> Result<Option<Point>, Error> {
    let miss = |point: &Point| point.rate - target;
    let nearer = |one: &Point, other: &Point| miss(one).abs().total_cmp(&miss(other).abs());
    let Some(&[mut low, mut high]) = chart.array_windows().find(|[low, high]| miss(low) * miss(high) <= 0.0)
    else {
        return Ok(chart.iter().copied().min_by(nearer).filter(|point| miss(point).abs() <= point.margin));
    };
    while high.value.abs_diff(low.value) > 1 {
        let middle = measure(low.value.midpoint(high.value))?;
        *(if miss(&low) * miss(&middle) <= 0.0 { &mut high } else { &mut low }) = middle;
    }
    Ok(Some(std::cmp::min_by(low, high, nearer)))
}

#[cfg(test)]
mod tests {
    use super::{Point, Sweep, seek};

    #[test]
    fn a_sweep_always_includes_both_ends() {
        let values = |text: &str| text.parse::<Sweep>().map(|sweep| sweep.values);
        assert_eq!(values("life=1..10:4").unwrap(), [1, 5, 9, 10]);
        assert_eq!(values("life=3..3").unwrap(), [3]);
        assert_eq!(values("life=-9223372036854775808..9223372036854775807").unwrap().len(), 11);
        assert!(values("life=1..1000:1").unwrap_err().to_string().contains("limit of 200"));
    }

    #[test]
    fn the_search_finds_a_value_between_the_charted_ones() {
        let point = |value| Point { value, rate: 0.9 - 0.007 * value as f64, margin: 0.002 };
        let chart = [0, 50, 100].map(point);
        let found = |target| seek(&chart, target, |value| Ok(point(value))).unwrap().map(|point| point.value);
        assert_eq!([found(0.5), found(0.9), found(0.95)], [Some(57), Some(0), None]);
    }
}
