//! The results for people, for programs and for spreadsheets.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::entrants::Entrant;
use super::findings::Observations;
use super::pairs::{Failure, PairResults, Pairs, Tuning};
use super::problem::TournamentProblem;
use super::tune::Untuned;
use crate::diagnostic::Diagnostic;
use crate::games::battle::{Plan, bar};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Report, merged};
use crate::sim::{PairResult, Standings};
use crate::text::{count, excerpt, thousands};
use crate::workbench::balancing::caption::manner;
use crate::workbench::balancing::csv::with_draws_if;
use crate::workbench::balancing::heat_map::HeatMap;

pub fn page(pairs: &Pairs, results: &PairResults, findings: &Observations, width: usize) -> Page {
    use Align::{Left, Right};
    let (standings, ranking) = (&results.standings, results.standings.ranking());
    let name = |entrant: usize| excerpt(&pairs.entrants[entrant].name);
    let mut page = Page::from(Tone::Dim.of(caption(pairs, results)));

    let digits = ranking.len().to_string().len();
    let row = |(place, &hero): (usize, &usize)| {
        (
            format!("{place:>digits$} {}", name(hero)),
            ranking.iter().map(|&foe| standings.rate(hero, foe)).collect(),
        )
    };
    let columns = (1..=ranking.len()).map(|place| place.to_string()).collect();
    let map = HeatMap { columns, rows: (1..).zip(&ranking).map(row).collect(), least_label: digits };
    let has_draws = standings.0.iter().flatten().flatten().any(|record| record.draws > 0);
    let draws = if has_draws { ", a draw being half" } else { "" };
    page.say(Tone::Strong.of(format_args!("Win rate in %{draws}: heroes down, foes across")))
        .append(map.page(width));

    let whole = |rate: Option<f64>| {
        Line::from(rate.map_or_else(|| "?".to_owned(), |rate| format!("{:.0}%", 100.0 * rate)))
    };
    let heading = ["", "", "both", "hero", "foe", ""].map(|word| Tone::Dim.of(word));
    let rows = (1..).zip(&ranking).map(|(place, &entrant)| {
        let (score, [hero, foe]) = (standings.score(entrant), standings.seats(entrant));
        let bar = bar(score.unwrap_or(0.0), width.saturating_sub(44).min(20), Tone::Notice);
        [Tone::Plain.of(place), bar, whole(score), whole(hero), whole(foe), Tone::Strong.of(name(entrant))]
    });
    page.say(Tone::Strong.of("Ranking, by mean win rate in each seat"));
    page.table([Right, Left, Right, Right, Right, Left], [heading].into_iter().chain(rows));

    if !findings.all.is_empty() {
        page.say(Tone::Strong.of("Findings"));
    }
    for finding in &findings.all {
        page.hang(4, format!("  {}", finding.text));
    }
    if !results.failures.is_empty() {
        let failed = count(results.failures.len(), "pair");
        page.say(
            Tone::Notice
                .of(format_args!("? marks {failed} that could not be played, and the ranking leaves out.")),
        );
    }
    if results.is_interrupted {
        page.say(Tone::Notice.of("Interrupted: this is what was played so far."));
    }
    page
}

/// The values that `--tune` found.
pub fn tuned(pairs: &Pairs, untuned: &Untuned, standings: &Standings) -> Report {
    let Some(Tuning { name, values }) = &pairs.tuning else {
        return Report { page: Page::default(), json: Value::Null };
    };
    let all = pairs.entrants.iter().zip(&untuned.values).zip(values);
    let all: Vec<_> = all.filter_map(|((entrant, &from), &to)| Some((&entrant.name, from?, to?))).collect();
    let [before, after] = [untuned.spread, standings.spread()].map(|spread| (100.0 * spread).round());
    let mut page = Page::from(Tone::Strong.of(format_args!(
        "That is with `{name}` tuned, which takes the spread from {before} points to {after}"
    )));
    let row = |&(name, from, to): &(&String, i64, i64)| {
        [
            Line::from(thousands(from)),
            Tone::Dim.of("to"),
            Tone::Key.of(thousands(to)),
            Tone::Strong.of(excerpt(name)),
        ]
    };
    page.table([Align::Right, Align::Left, Align::Right, Align::Left], all.iter().map(row));
    let values: Value =
        all.iter().map(|(name, from, to)| json!({ "name": name, "from": from, "value": to })).collect();
    Report {
        page,
        json: json!({ "trait": name, "values": values, "spread_before": untuned.spread, "spread": standings.spread() }),
    }
}

fn caption(pairs: &Pairs, results: &PairResults) -> String {
    let how = if let Plan::Best(_) = pairs.plan {
        manner(&pairs.plan)
    } else {
        format!("each {}", manner(&pairs.plan))
    };
    format!(
        "{} in both seats, {how}, to ±{:.1} points",
        count(pairs.entrants.len(), "creature"),
        100.0 * margin(results)
    )
}

/// That of the least precise pair.
fn margin(results: &PairResults) -> f64 {
    results.standings.0.iter().flatten().flatten().map(|record| record.margin).fold(0.0, f64::max)
}

pub fn json(pairs: &Pairs, results: &PairResults, findings: &Observations) -> Value {
    let (standings, name) = (&results.standings, |entrant: usize| &pairs.entrants[entrant].name);
    let rates = |row: &Vec<Option<PairResult>>| {
        row.iter().map(|record| record.map(PairResult::heros_share)).collect::<Value>()
    };
    let placing = |entrant| {
        let [hero, foe] = standings.seats(entrant);
        json!({ "name": name(entrant), "score": standings.score(entrant), "as_hero": hero, "as_foe": foe })
    };
    let failure = |Failure { hero, foe, error }: &Failure| json!({ "hero": name(*hero), "foe": name(*foe), "code": error.kind(), "error": error.message() });
    json!({
        "names": pairs.entrants.iter().map(|entrant| &*entrant.name).collect::<Value>(),
        "rates": standings.0.iter().map(rates).collect::<Value>(),
        "margin": margin(results),
        "ranking": standings.ranking().into_iter().map(placing).collect::<Value>(),
        "findings": findings.all,
        "failures": results.failures.iter().map(failure).collect::<Value>(),
        "seed": pairs.seed,
        "interrupted": results.is_interrupted,
    })
}

/// One for each pair, with empty cells if it was not played.
pub fn rows<'a>(pairs: &'a Pairs, results: &'a PairResults) -> impl Iterator<Item = Value> {
    let size = pairs.entrants.len();
    let has_exits = (0..size).any(|it| pairs.opening(it, it).is_ok_and(|mirror| mirror.cast().has_exits));
    (0..size * size).map(move |pair| {
        let (hero, foe) = (pair / size, pair % size);
        let record = results.standings.0[hero][foe];
        let rate = record.map(|record| record.wins);
        let row = json!({
            "hero": pairs.entrants[hero].name,
            "foe": pairs.entrants[foe].name,
            "battles": rate.map(|rate| rate.trials),
            "wins": rate.map(|rate| rate.hits),
            "losses": record.map(|record| record.losses),
            "unfinished": record.map(PairResult::unfinished),
            "win_rate": rate.map(|rate| rate.value()),
            "interval": ([0, 1].map(|end| rate.map(|rate| rate.interval()[end]))),
            "draws": record.map(|record| record.draws),
        });
        let tuned = pairs
            .tuning
            .as_ref()
            .map(|it| json!({ "hero_value": it.values[hero], "foe_value": it.values[foe] }));
        merged(with_draws_if(has_exits, row), tuned.unwrap_or_default())
    })
}

/// One for each cause, since a creature's fault spoils all its pairs alike.
pub fn warnings(entrants: &[Entrant], failures: &[Failure]) -> Vec<Diagnostic> {
    const MOST_CAUSES: usize = 10;
    let mut causes: IndexMap<String, (&Failure, usize)> = IndexMap::new();
    for failure in failures {
        causes.entry(failure.error.message()).and_modify(|(_, more)| *more += 1).or_insert((failure, 0));
    }
    let warning = |(why, (first, more)): (String, (&Failure, usize))| {
        let [hero, foe] = [first.hero, first.foe].map(|entrant| entrants[entrant].name.clone());
        let mut warning = Diagnostic::from(TournamentProblem::Unplayed(hero, foe, more, why));
        if let Some(cause) = first.error.diagnostics().first() {
            (warning.span, warning.help) = (cause.span.clone(), cause.advice());
        }
        warning
    };
    causes.into_iter().take(MOST_CAUSES).map(warning).collect()
}
