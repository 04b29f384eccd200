//! `--vary`: the chance to win against one trait, or against two.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::chart::{Chart, Measurement, margin};
use crate::combat::Position;
use crate::diagnostic::{Error, problems};
use crate::sim::{Point, Sweep, parse_rate, seek};
use crate::text::thousands;
use crate::watch::{Subtask, Watch};

const MOST_POINTS: usize = 2_500;

problems! { enum VaryProblem {
    Invalid {
        Undone(first: String, later: String) => "`{first}` is varied twice, since `{later}` covers it",
            "the later `--vary` wins, so put the wider one first";
        TargetInAGrid => "`--target` goes with one `--vary`", "`--set` can hold the other trait still";
    }
    Limit {
        ThirdTrait => "`--vary` is past its limit of two traits", "`--set` can hold the others still";
        LargeGrid(points: usize) =>
            ("a grid of {} points is past the limit of {}", thousands(points), thousands(MOST_POINTS)), "take larger steps";
    }
}}

#[derive(clap::Args)]
pub struct Vary {
    /// Chart the win rate against a trait, such as enemy.life=20..100:10; twice for a grid
    #[arg(long = "vary", value_name = "TRAIT=FROM..TO[:STEP]")]
    pub sweeps: Vec<Sweep>,
    /// With one --vary, find the value that gives this win rate, such as 50%
    #[arg(long, value_name = "RATE", requires = "sweeps", value_parser = parse_rate)]
    target: Option<f64>,
}

impl Vary {
    /// Without a position, it checks what it can.
    pub fn validate(&self, position: Option<&Position>) -> Result<(), Error> {
        match &self.sweeps[..] {
            [_, _, _, ..] => Err(VaryProblem::ThirdTrait),
            [_, _] if self.target.is_some() => Err(VaryProblem::TargetInAGrid),
            [one, other] if one.values.len() * other.values.len() > MOST_POINTS => {
                Err(VaryProblem::LargeGrid(one.values.len() * other.values.len()))
            }
            _ => Ok(()),
        }?;
        // The lowest value is the only one that can be wrong alone.
        let lowest: Vec<i64> = self.sweeps.iter().map(|sweep| sweep.values[0]).collect();
        let Some(position) = position else { return Ok(()) };
        self.at(position, &lowest)?;
        match &self.sweeps[..] {
            [first, later] if first.setting(0).is_undone_by(&later.setting(0), position) => {
                Err(VaryProblem::Undone(first.path.clone(), later.path.clone()).into())
            }
            _ => Ok(()),
        }
    }

    /// When interrupted, it gives the points that were finished.
    pub fn chart(
        &self,
        position: &Position,
        watch: &dyn Watch,
        mut read: impl FnMut(&Position, &dyn Watch) -> Result<Measurement, Error>,
    ) -> Result<Chart<'_>, Error> {
        let grid = self.sweeps.iter().fold(vec![Vec::new()], |points, sweep| {
            points
                .iter()
                .flat_map(|point| sweep.values.iter().map(|&value| [&point[..], &[value]].concat()))
                .collect()
        });
        let (done, mut readings, mut points) = (AtomicUsize::new(0), Vec::new(), Vec::new());
        let part = Subtask { whole: watch, task: "charting", done: &done, total: grid.len() };
        let mut measure = |values: Vec<i64>| -> Result<Point, Error> {
            let reading = read(&self.at(position, &values)?, &part)?;
            watch.check()?;
            done.store((readings.len() + 1).min(part.total), Relaxed);
            let point =
                Point { value: values[0], rate: reading.chance.value, margin: margin(reading.chance) };
            readings.push((values, reading));
            Ok(point)
        };
        let measured =
            grid.into_iter().try_for_each(|values| measure(values).map(|point| points.push(point)));
        let search = |target| seek(&points, target, |value| measure(vec![value]));
        let (found, is_interrupted) = match measured.and_then(|()| self.target.map(search).transpose()) {
            Err(_) if watch.interrupted() => (None, true),
            found => (found?, false),
        };
        Ok(Chart {
            sweeps: &self.sweeps,
            target: self.target,
            readings,
            charted: points.len(),
            found,
            is_interrupted,
        })
    }

    fn at(&self, position: &Position, values: &[i64]) -> Result<Position, Error> {
        let mut position = position.clone();
        self.sweeps
            .iter()
            .zip(values)
            .try_for_each(|(sweep, &value)| sweep.setting(value).apply(&mut position))?;
        Ok(position)
    }
}
