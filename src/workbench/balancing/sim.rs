//! `sim`: a battle played many times.

use std::sync::Arc;

use clap::value_parser;
use serde_json::{Value, json};

use super::against_each::{Pack, PackProblem};
use super::chart::Measurement;
use super::csv::{Csv, with_draws_if};
use super::runs::{self, RunsProblem};
use super::scenario::{Scenario, Subject};
use super::sim_report::{note_unfinished, report, totals_json};
use super::vary::Vary;
use crate::combat::Position;
use crate::crew::Crew;
use crate::games::battle::Plan;
use crate::games::gauntlet::survey::{Bot, Survey};
use crate::games::gauntlet::{self, Course, Setup};
use crate::odds::Chance;
use crate::page::Tone;
use crate::session::{Done, Entry, Figures, Group, Operand, Report, Role, Runnable, Session, merged};
use crate::sim::{Rate, SampleSize, Simulation, Totals};
use crate::watch::Watch;
use crate::workbench::expect::LatestRate;

#[rustfmt::skip]
const RESULTS: [&str; 30] = [
    "battles", "wins", "draws", "losses", "unfinished", "turns", "win_rate", "interval", "life_left", "endings", "lives",
    "lengths", "commands", "rules", "ended_by", "winning_seed", "seed", "foes", "points", "target", "values", "interrupted",
    "rounds", "nobody_falls", "members", "level", "heroes", "deaths", "rewards", "unfinished_by",
];

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    results: &RESULTS,
    example: Some(("sim Rabbit Goblin", "is that fight fair?")),
    ..Entry::new::<Sim>("sim", Group::Questions).scriptable()
}}

/// Play a battle many times and report the win rate, rank the foes of a pack, or have bots play `gauntlet` or a FILE of one [default: the battle in progress]
#[derive(clap::Args)]
struct Sim {
    #[command(flatten)]
    scenario: Scenario,
    /// How many to play [default: until the win rate is within ±0.1 points, or 200 million turns; fewer in a grid or for parties]; in a gauntlet, the runs for each hero
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 53))]
    battles: Option<u64>,
    #[command(flatten)]
    setup: Setup,
    #[command(flatten)]
    vary: Vary,
    #[command(flatten)]
    csv: Csv,
}

impl Runnable for Sim {
    fn run(&self, session: &mut Session) -> Done {
        *session.notes.get() = LatestRate(None);
        if let Some((course, bot)) = self.gauntlet(session)? {
            return self.whole_runs(session, &course, bot);
        }
        if let Some(pack) = self.pack(session)? {
            return self.against_each(session, &pack);
        }
        let (plan, subject) = (self.scenario.plan()?, self.scenario.subject(session)?);
        self.csv.validate(session)?;
        self.vary.validate(Some(&subject.position))?;
        if matches!(plan, Plan::Best(_)) {
            self.scenario.unrank_if_in_play(session);
        }
        // A party of one counts too, since `--vary NAME.count` can add to it.
        let is_for_parties = subject.position.cast().is_a_party.contains(&true);
        let usual =
            if self.vary.sweeps.len() > 1 || is_for_parties { SampleSize::ROUGH } else { SampleSize::USUAL };
        let simulation = Simulation {
            opening: &subject.position,
            seed: session.table.seeds.next,
            budget: self.battles.map_or(usual, SampleSize::Battles),
            max_turns: session.scope.max_turns(),
        };
        if self.vary.sweeps.is_empty() {
            self.once(session, simulation, &plan, &subject)
        } else {
            self.chart(session, simulation, &plan, &subject)
        }
    }

    fn is_help(&self, session: &Session) -> bool {
        self.scenario.in_play(session).is_some() && matches!(self.scenario.plan(), Ok(Plan::Best(_)))
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        publish(session, Some(Chance::simulated(Rate::default(), 0)), Value::Null);
        self.csv.validate(session)?;
        if self.gauntlet(session)?.is_some() || self.pack(session)?.is_some() {
            return Ok(());
        }
        Ok(self.vary.validate(self.scenario.validate(session)?.as_ref())?)
    }
}

impl Sim {
    fn gauntlet(&self, session: &mut Session) -> Done<Option<(Arc<Course>, Bot)>> {
        let Some(gauntlet) = self.scenario.sides.only().and_then(|name| gauntlet::named(name, session))
        else {
            let is_misplaced = self.setup.level.is_some() || self.setup.twist.is_some();
            return if is_misplaced { Err(RunsProblem::ForGauntlets.into()) } else { Ok(None) };
        };
        let varied = (!self.vary.sweeps.is_empty()).then_some("--vary");
        let set = (!session.scope.own_settings().is_empty()).then_some("--set");
        if let Some(option) = self.scenario.battle_option().or(varied).or(set) {
            return Err(RunsProblem::ForBattles(option).into());
        }
        Ok(Some((gauntlet?.course(&self.setup)?.into(), runs::bot(self.scenario.strategy.as_deref())?)))
    }

    fn whole_runs(&self, session: &mut Session, course: &Arc<Course>, bot: Bot) -> Done {
        self.csv.validate(session)?;
        let (watch, seed) = (session.context.watch.clone(), session.table.seeds.next);
        let each = self.battles.unwrap_or_else(|| runs::usual_runs(bot, course));
        let survey = Survey::take(course, bot, each, seed, &watch)?;
        let mut report = runs::report(&survey, course, bot, session.context.width);
        if watch.interrupted() {
            report.page.say(Tone::Notice.of("Interrupted: these are the runs that were finished."));
        }
        report.json = merged(report.json, json!({ "seed": seed, "interrupted": watch.interrupted() }));
        publish(session, Some(Chance::simulated(survey.win_rate(), 0)), report.json.clone());
        self.csv.give(session, report, runs::rows(&survey, course).into_iter())
    }

    fn pack(&self, session: &Session) -> Done<Option<Pack>> {
        let pack = Pack::named(&self.scenario, session)?;
        if pack.is_some() && !self.vary.sweeps.is_empty() {
            Err(PackProblem::Varied.into())
        } else {
            Ok(pack)
        }
    }

    fn against_each(&self, session: &mut Session, pack: &Pack) -> Done {
        self.csv.validate(session)?;
        let (watch, seed, max_turns) =
            (session.context.watch.clone(), session.table.seeds.next, session.scope.max_turns());
        let (plan, budget) =
            (self.scenario.plan()?, self.battles.map_or(SampleSize::ROUGH, SampleSize::Battles));
        let play = |opening: &Position, watch: &dyn Watch| {
            let simulation = Simulation { opening, seed, budget, max_turns };
            let pilot = plan.pilot(opening, watch)?;
            Ok(Crew::Alone.assist(|| pilot.simulate(&simulation, watch))?.0)
        };
        let ranking = pack.rank(&*watch, &play)?;
        let mut report = ranking.report(&plan, session.context.width);
        report.json["seed"] = seed.into();
        publish(session, None, report.json.clone());
        self.csv.give(session, report, ranking.rows())
    }

    fn once(&self, session: &mut Session, simulation: Simulation, plan: &Plan, subject: &Subject) -> Done {
        let can_be_replayed = subject.is_opening && self.scenario.can_be_replayed();
        let (mut caption, watch) =
            (self.scenario.caption(simulation.opening, plan)?, &*session.context.watch);
        let pilot = plan.pilot(simulation.opening, watch)?;
        let (totals, stop) = pilot.simulate(&simulation, watch)?;
        let Report { page, json } =
            report(&simulation, &pilot, (&totals, stop), can_be_replayed, session.context.width);
        caption.page.append(page);
        publish(session, Some(reading(&totals).chance), json.clone());
        let row =
            with_draws_if(simulation.opening.cast().has_exits, merged(caption.json, totals_json(&totals)));
        self.csv.give(
            session,
            subject.annotated(Report { page: caption.page, json }, &self.vary.sweeps),
            [row].into_iter(),
        )
    }

    /// Every value meets the same dice, so that the chart shows the trait and not the luck.
    fn chart(&self, session: &mut Session, simulation: Simulation, plan: &Plan, subject: &Subject) -> Done {
        let mut caption = self.scenario.caption(simulation.opening, plan)?;
        let chart =
            self.vary.chart(simulation.opening, &*session.context.watch, |opening: &Position, watch| {
                Ok(reading(
                    &plan.pilot(opening, watch)?.simulate(&Simulation { opening, ..simulation }, watch)?.0,
                ))
            })?;
        let Report { page, mut json } = chart.report("Win rate", session.context.width);
        json["seed"] = simulation.seed.into();
        let page = caption.page.append(page);
        let unfinished: u64 =
            chart.points().iter().filter_map(|(_, it)| it.json["unfinished"].as_u64()).sum();
        note_unfinished(page, unfinished);
        if chart.has_a_verdict() && matches!(plan, Plan::Innate) {
            page.say(Tone::Dim.of("A cleverer hero may do better: `odds` gives the chance with best play."));
        }
        let none = reading(&Totals::default());
        let chosen = chart.chosen().unwrap_or(&none);
        publish(session, Some(chosen.chance), merged(json.clone(), chosen.json.clone()));
        let rows =
            chart.rows(caption.json).map(|row| with_draws_if(simulation.opening.cast().has_exits, row));
        self.csv.give(
            session,
            subject.annotated(Report { page: caption.page, json }, &self.vary.sweeps),
            rows,
        )
    }
}

fn reading(totals: &Totals) -> Measurement {
    Measurement { chance: Chance::simulated(totals.win_rate(), 0), json: totals_json(totals) }
}

/// For the tests of later lines.
fn publish(session: &mut Session, chance: Option<Chance>, json: Value) {
    Figures::publish(session, "sim", json);
    *session.notes.get() = LatestRate(chance);
}
