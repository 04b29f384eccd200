//! What `--vary` found, as bars or as a grid.

use serde_json::{Value, json};

use super::heat_map::HeatMap;
use crate::games::battle::bar;
use crate::odds::{Basis, Chance};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Report, merged};
use crate::sim::{Point, Sweep, percent};
use crate::sorting::Arrange;
use crate::text::thousands;

/// A value this near its target is said to give it.
const NEAR: f64 = 0.05;

/// What a command found of one battle.
pub struct Measurement {
    pub chance: Chance,
    pub json: Value,
}

pub struct Chart<'a> {
    pub sweeps: &'a [Sweep],
    pub target: Option<f64>,
    /// Each with a value for each trait. Those of the search for the target come last.
    pub readings: Vec<(Vec<i64>, Measurement)>,
    /// How many are in the chart.
    pub charted: usize,
    /// What that search found, if it ran to its end.
    pub found: Option<Option<Point>>,
    pub is_interrupted: bool,
}

impl Chart<'_> {
    /// That of the value found, or else the last one charted.
    pub fn chosen(&self) -> Option<&Measurement> {
        let found = self
            .found
            .flatten()
            .and_then(|point| self.readings.iter().find(|(values, _)| values[0] == point.value));
        found.or(self.points().last()).map(|(_, reading)| reading)
    }

    pub fn points(&self) -> &[(Vec<i64>, Measurement)] {
        &self.readings[..self.charted]
    }

    /// Every value that was tried, in order, behind these first columns.
    pub fn rows(&self, first: Value) -> impl Iterator<Item = Value> {
        let mut readings = Vec::from_iter(&self.readings);
        readings.arrange_by_key(|(values, _)| values);
        readings.into_iter().map(move |point| merged(first.clone(), self.point_json(point)))
    }

    /// `what` is the chart's word for a chance.
    pub fn report(&self, what: &str, width: usize) -> Report {
        let mut page = Page::default();
        let mut points: Vec<Value> = self.points().iter().map(|point| self.point_json(point)).collect();
        let mut json = json!({});
        match self.sweeps {
            [down, across] => {
                page.say(Tone::Strong.of(format_args!(
                    "{what} in %: {} down, {} across",
                    title(down),
                    title(across)
                )));
                page.append(self.grid(across).page(width));
                let widest = self
                    .points()
                    .iter()
                    .map(|(_, reading)| reading.chance)
                    .max_by(|one, other| margin(*one).total_cmp(&margin(*other)));
                if let Some(widest) = widest {
                    let or_better = if widest.basis == Basis::Exact { "" } else { " points or better" };
                    page.say(Tone::Dim.of(format_args!("Each is {}{or_better}.", precision(widest))));
                }
            }
            sweeps => {
                page.say(Tone::Strong.of(format_args!("{what} against {}", title(&sweeps[0]))));
                page.table([Align::Right, Align::Left, Align::Right, Align::Left], self.bars(width));
                if self.is_flat() && !sweeps[0].path.contains('.') {
                    let words = format!("It made no difference. The foe's is `enemy.{}`.", sweeps[0].path);
                    page.say(Tone::Notice.of(words));
                }
                json["vary"] = sweeps[0].path.as_str().into();
                points
                    .iter_mut()
                    .zip(self.points())
                    .for_each(|(json, (values, _))| json["value"] = values[0].into());
            }
        }
        (json["points"], json["interrupted"]) = (points.into(), self.is_interrupted.into());
        if self.is_interrupted {
            page.say(Tone::Notice.of("Interrupted: these are the values tried so far."));
        }
        if let Some((target, found)) = self.target.zip(self.found) {
            page.say(self.verdict(target, found));
            let (value, rate) = found.map(|point| (point.value, point.rate)).unzip();
            json["target"] = json!({ "rate": target, "value": value, "win_rate": rate });
        }
        Report { page, json }
    }

    /// Every value meets the same dice, so one that matters changes some figure.
    fn is_flat(&self) -> bool {
        self.charted > 1 && self.points().windows(2).all(|pair| pair[0].1.json == pair[1].1.json)
    }

    pub fn has_a_verdict(&self) -> bool {
        self.found.is_some()
    }

    fn point_json(&self, (values, reading): &(Vec<i64>, Measurement)) -> Value {
        let values: Value =
            self.sweeps.iter().zip(values).map(|(sweep, &value)| (&*sweep.path, value)).collect();
        merged(json!({ "values": values }), reading.json.clone())
    }

    fn bars(&self, width: usize) -> impl Iterator<Item = [Line; 4]> {
        self.points().iter().map(move |(values, Measurement { chance, .. })| {
            let bar = bar(chance.value, width.saturating_sub(32).clamp(4, 40), Tone::Notice);
            [thousands(values[0]).into(), bar, chance.to_string().into(), Tone::Dim.of(precision(*chance))]
        })
    }

    fn grid(&self, across: &Sweep) -> HeatMap {
        let row = |points: &[(Vec<i64>, Measurement)]| {
            let chances = points.iter().map(|(_, reading)| reading.chance);
            (
                thousands(points[0].0[0]),
                chances.map(|chance| (!chance.is_unknown()).then_some(chance.value)).collect(),
            )
        };
        let mut rows: Vec<(String, Vec<Option<f64>>)> =
            self.points().chunks(across.values.len()).map(row).collect();
        let least_label = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        rows.iter_mut().for_each(|(label, _)| *label = format!("{label:>least_label$}"));
        HeatMap { columns: across.values.iter().map(thousands).collect(), rows, least_label }
    }

    fn verdict(&self, target: f64, found: Option<Point>) -> Line {
        let (sweep, wanted) = (&self.sweeps[0], percent(target));
        let Some((Point { value, rate, .. }, Measurement { chance, .. })) = found.zip(self.chosen()) else {
            return Tone::Bad.of(format_args!("No value of {} in this range gives {wanted}.", sweep.path));
        };
        let preamble = if (rate - target).abs() <= NEAR { "Nearest to" } else { "The rate jumps past" };
        Line::from(format!("{preamble} {wanted}: "))
            .and(Tone::Key, sweep.setting(value))
            .plain(format_args!(" gives {chance}."))
    }
}

fn title(sweep: &Sweep) -> String {
    let whose = if sweep.path.contains('.') { "" } else { "the hero's " };
    format!("{whose}{}", sweep.path)
}

pub fn margin(Chance { interval: [low, high], .. }: Chance) -> f64 {
    (high - low) / 2.0
}

fn precision(chance: Chance) -> String {
    if chance.basis == Basis::Exact { "exact".to_owned() } else { format!("±{:.2}", 100.0 * margin(chance)) }
}
