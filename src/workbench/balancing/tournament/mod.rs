//! `tournament`: every pair of some creatures, in both seats.

mod entrants;
mod findings;
mod pairs;
mod problem;
mod report;
mod tune;

use clap::value_parser;
use serde_json::{Value, json};

use super::csv::Csv;
use super::scenario::share;
use crate::diagnostic::{Error, Passage};
use crate::games::battle::Plan;
use crate::odds::OddsBudget;
use crate::page::{Page, Tone};
use crate::session::{Done, Entry, Figures, Group, Operand, Report, Role, Runnable, Session, merged};
use crate::sim::SampleSize;
use crate::workbench::expect::LatestRate;
use entrants::{Entrant, entrants};
use findings::{Kind, Observations};
use pairs::{Failure, PairResults, Pairs, Tuning};

#[rustfmt::skip]
const RESULTS: [&str; 12] = [
    "unbeaten", "winless", "circles", "unneeded", "failed", "spread", "ranking", "rates", "margin", "tuned", "seed", "interrupted",
];
const SAMPLE: SampleSize = SampleSize::Until { margin: 0.01, turns: 10_000_000 };
/// Far below the usual limit, so that a pack of healers does not take all day.
const MAX_TURNS: u64 = 10_000;
/// What the solver may spend on weighing commands.
const WORK_IN_ALL: u64 = 120_000_000_000;
const LEAST_WORK_FOR_ONE: u64 = 1_000_000_000;
const MOST_WORK_FOR_ONE: u64 = 24_000_000_000;

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    results: &RESULTS,
    example: Some(("tournament creatures", "is that whole pack fair?")),
    ..Entry::new::<Tournament>("tournament", Group::Questions).scriptable()
}}

/// Play every pair of some creatures in both seats, and rank them [default: your own creatures]
#[derive(clap::Args)]
struct Tournament {
    /// Creatures, files or folders
    #[arg(value_name = "NAME|PATH")]
    entrants: Vec<String>,
    /// Make a party of each entrant that is a list, such as Fighter,Cleric or Goblin:4
    #[arg(long)]
    party: bool,
    /// How every hero plays, such as `random` or `best` [default: each by its own strategy]
    #[arg(long, value_name = "RULES")]
    strategy: Option<String>,
    /// How many to play for each pair [default: until its win rate is within ±1 point]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 40))]
    battles: Option<u64>,
    /// How much work solving may take, from 0.1% to 2000% of the usual
    #[arg(long, value_name = "PERCENT", value_parser = share)]
    budget: Option<f64>,
    /// Find for each entrant the value of this trait that brings the pack nearest to even
    #[arg(long, value_name = "TRAIT")]
    tune: Option<String>,
    #[command(flatten)]
    csv: Csv,
}

impl Runnable for Tournament {
    fn run(&self, session: &mut Session) -> Done {
        let entrants = self.entrants(session)?;
        let mut pairs = self.pairs(&entrants, session)?;
        let (watch, current) = (&*session.context.watch, self.current_values(&pairs)?);
        let untuned = current.map(|current| tune::tune(&mut pairs, current, watch)).transpose()?;
        let mut results = pairs.play_all(watch);
        if results.failures.len() == entrants.len().pow(2) {
            let Failure { hero, foe, error } = results.failures.swap_remove(0);
            let pair = format!(
                "no pair can be played, such as {} against {}",
                entrants[hero].name, entrants[foe].name
            );
            return Err(error.map(|diagnostic| diagnostic.prefixed(&pair)).into());
        }
        report::warnings(&entrants, &results.failures).into_iter().for_each(|warning| session.warn(warning));
        let findings = Observations::new(&pairs, &results);
        let mut page = Page::default();
        if self.entrants.is_empty() && entrants.iter().all(Entrant::is_built_in) {
            page.say(
                Tone::Notice.of("You have no creatures of your own here, so these are the built-in ones."),
            );
        }
        page.append(report::page(&pairs, &results, &findings, session.context.width));
        let mut json = report::json(&pairs, &results, &findings);
        if let Some(untuned) = untuned {
            let tuned = report::tuned(&pairs, &untuned, &results.standings);
            page.append(tuned.page);
            json["tuned"] = tuned.json;
        }
        publish(session, merged(figures(&results, &findings), json.clone()));
        self.csv.give(session, Report { page, json }, report::rows(&pairs, &results))
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        publish(session, Value::Null);
        Ok(self.current_values(&self.pairs(&self.entrants(session)?, session)?).map(drop)?)
    }
}

impl Tournament {
    fn current_values(&self, pairs: &Pairs) -> Result<Option<Tuning>, Error> {
        self.tune.as_ref().map(|name| tune::current_values(pairs, name)).transpose()
    }

    fn entrants(&self, session: &Session) -> Done<Vec<Entrant>> {
        self.csv.validate(session)?;
        let mut entrants = entrants(&self.entrants, &session.registry, session.folder())?;
        for Entrant { lineup, .. } in &mut entrants {
            *lineup = lineup.clone().into_party_if(self.party)?;
        }
        Ok(entrants)
    }

    fn pairs<'a>(&self, entrants: &'a [Entrant], session: &Session) -> Result<Pairs<'a>, Error> {
        let (scope, share) = (&session.scope, self.budget.unwrap_or(1.0));
        let work = (WORK_IN_ALL / entrants.len() as u64).clamp(LEAST_WORK_FOR_ONE, MOST_WORK_FOR_ONE);
        let pairs = Pairs {
            entrants,
            settings: scope.settings.clone(),
            plan: Plan::parse(self.strategy.as_deref().map(Passage::typed), OddsBudget::HINT.times(share))?,
            seed: session.table.seeds.next,
            size: self.battles.map_or(SAMPLE, SampleSize::Battles),
            max_turns: scope.turn_limit.unwrap_or(MAX_TURNS),
            work: (work as f64 * share) as u64,
            tuning: None,
        };
        pairs.validate().map(|()| pairs)
    }
}

/// It has no one win rate, and an earlier command's must not pass for its own.
fn publish(session: &mut Session, json: Value) {
    Figures::publish(session, "tournament", json);
    *session.notes.get() = LatestRate(None);
}

/// Those that tests can read beside the answer's own.
fn figures(results: &PairResults, findings: &Observations) -> Value {
    json!({
        "unbeaten": findings.of_kind(Kind::BeatsEverybody).count(),
        "winless": findings.of_kind(Kind::LosesToEverybody).count(),
        "circles": findings.circles,
        "unneeded": findings.of_kind(Kind::Unneeded).map(|finding| finding.commands.len()).sum::<usize>(),
        "failed": results.failures.len(),
        "spread": (100.0 * results.standings.spread()).round() as i64,
    })
}
