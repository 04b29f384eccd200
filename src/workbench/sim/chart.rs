//! `sim --vary`: the win rate against a trait.

use serde_json::{Value, json};

use super::report::{self, totals_json};
use crate::combat::Side;
use crate::diagnostic::Error;
use crate::games::battle::Plan;
use crate::games::battle::bar;
use crate::page::{Align, Line, Tone};
use crate::session::Report;
use crate::sim::{Point, Simulation, StopReason, Sweep, Totals, percent, seek};
use crate::text::{count, thousands};
use crate::watch::Watch;

/// A value this near its target is said to give it.
const NEAR: f64 = 0.05;

/// Gives the tally of the value found, or else of the last one charted.
pub fn chart(
    simulation: &Simulation,
    plan: &Plan,
    sweep: &Sweep,
    target: Option<f64>,
    width: usize,
    watch: &dyn Watch,
) -> Result<(Report, Totals), Error> {
    let mut tallies: Vec<(i64, Totals)> = Vec::new();
    let mut heading = None;
    // Every value meets the same dice, so that the chart shows the trait and not the luck.
    let mut measure = |value| -> Result<Point, Error> {
        let mut opening = simulation.opening.clone();
        sweep.setting(value).apply(&mut opening)?;
        let pilot = plan.pilot(&opening, watch)?;
        heading.get_or_insert_with(|| report::heading(&opening, plan, &pilot));
        let (tally, stop) = Simulation { opening: &opening, ..*simulation }.run(&pilot, watch)?;
        if stop == StopReason::Interrupted {
            watch.check()?;
        }
        let rate = tally.win_rate();
        tallies.push((value, tally));
        Ok(Point { value, rate })
    };
    let mut points = Vec::new();
    let measured = sweep.values.iter().try_for_each(|&value| measure(value).map(|point| points.push(point)));
    let found = measured.and_then(|()| target.map(|target| seek(&points, target, measure)).transpose());
    let found = match found {
        Err(_) if watch.interrupted() => None,
        found => found?,
    };

    let mut page = heading.unwrap_or_default();
    let whose = if sweep.setting(0).side == Side::Hero { "the hero's " } else { "" };
    page.say(Tone::Strong.of(format_args!("Win rate against {whose}{}", sweep.path)));
    let rows = points.iter().map(|point| {
        let margin = Tone::Dim.of(format_args!("±{:.2}", 100.0 * point.rate.margin()));
        let bar = bar(point.rate.value(), width.saturating_sub(32).clamp(4, 40), Tone::Notice);
        [thousands(point.value).into(), bar, point.rate.to_string().into(), margin]
    });
    page.table([Align::Right, Align::Left, Align::Right, Align::Left], rows);
    let unfinished: u64 = tallies[..points.len()].iter().map(|(_, tally)| tally.unfinished()).sum();
    if unfinished > 0 {
        page.say(
            Tone::Notice.of(format_args!("Unfinished, and so not won: {}.", count(unfinished, "battle"))),
        );
    }
    if watch.interrupted() {
        page.say(Tone::Notice.of("Interrupted: these are the values tried so far."));
    }
    let row_json = |(value, tally): &(i64, Totals)| {
        let mut json = totals_json(tally);
        json["value"] = (*value).into();
        json
    };
    let rows: Value = tallies[..points.len()].iter().map(row_json).collect();
    let chosen = found.flatten().or(points.last().copied()).map(|point| point.value);
    let tally = tallies.into_iter().find(|(value, _)| Some(*value) == chosen).unwrap_or_default().1;
    let mut json = json!({ "vary": sweep.path, "seed": simulation.seed, "points": rows });
    if let (Some(target), Some(found)) = (target, found) {
        page.say(verdict(sweep, target, found));
        if matches!(plan, Plan::Innate) {
            page.say(Tone::Dim.of("A cleverer hero may do better: `odds` gives the chance with best play."));
        }
        json["target"] = json!({
            "rate": target,
            "value": found.map(|point| point.value),
            "win_rate": found.map(|point| point.rate.value()),
        });
    }
    Ok((Report { page, json }, tally))
}

fn verdict(sweep: &Sweep, target: f64, found: Option<Point>) -> Line {
    let wanted = percent(target);
    let Some(Point { value, rate }) = found else {
        return Tone::Bad.of(format_args!("No value of {} in this range gives {wanted}.", sweep.path));
    };
    let preamble = if (rate.value() - target).abs() <= NEAR { "Nearest to" } else { "The rate jumps past" };
    Line::from(format!("{preamble} {wanted}: "))
        .and(Tone::Key, sweep.setting(value))
        .plain(format_args!(" gives {rate}."))
}
