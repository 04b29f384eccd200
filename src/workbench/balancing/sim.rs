//! `sim`: a battle played many times.

use clap::value_parser;
use serde_json::Value;

use super::chart::Measurement;
use super::csv::Csv;
use super::scenario::Scenario;
use super::sim_report::{report, totals_json};
use super::vary::Vary;
use crate::combat::Position;
use crate::games::battle::Plan;
use crate::odds::Chance;
use crate::page::Tone;
use crate::session::{Done, Entry, Group, Operand, Report, Role, Runnable, Session, merged, test};
use crate::sim::{Rate, SampleSize, Simulation, Totals};
use crate::text::count;
use crate::workbench::expect::LatestRate;

const RESULTS: [&str; 5] = ["battles", "wins", "losses", "unfinished", "turns"];
/// A grid has many points, and shows each as a whole percentage.
const IN_A_GRID: SampleSize = SampleSize::Until { margin: 0.005, turns: SampleSize::USUAL_TURNS / 10 };

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    results: &RESULTS,
    example: Some(("sim Rabbit Goblin", "is that fight fair?")),
    ..Entry::new::<Sim>("sim", Group::Questions).scriptable()
}}

/// Play a battle many times and report the win rate [default: the battle in progress]
#[derive(clap::Args)]
struct Sim {
    #[command(flatten)]
    scenario: Scenario,
    /// How many to play [default: until the win rate is within ±0.1 points, or 200 million turns; fewer in a grid]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 53))]
    battles: Option<u64>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[command(flatten)]
    vary: Vary,
    #[command(flatten)]
    csv: Csv,
}

impl Runnable for Sim {
    fn run(&self, session: &mut Session) -> Done {
        *session.notes.get() = LatestRate(None);
        let (plan, (position, is_opening)) = (self.scenario.plan()?, self.scenario.position(session)?);
        self.csv.validate(session)?;
        self.vary.validate(Some(&position))?;
        if matches!(plan, Plan::Best(_)) {
            self.scenario.unrank_if_in_play(session);
        }
        let usual = if self.vary.sweeps.len() > 1 { IN_A_GRID } else { SampleSize::USUAL };
        let simulation = Simulation {
            opening: &position,
            seed: session.table.seeds.next,
            budget: self.battles.map_or(usual, SampleSize::Battles),
            max_turns: session.scope.max_turns(),
            threads: self.threads.map(usize::from),
        };
        if self.vary.sweeps.is_empty() {
            self.once(session, simulation, &plan, is_opening && self.scenario.can_be_replayed())
        } else {
            self.chart(session, simulation, &plan)
        }
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        publish(session, None);
        self.csv.validate(session)?;
        Ok(self.vary.validate(self.scenario.validate(session)?.as_ref())?)
    }
}

impl Sim {
    fn once(
        &self,
        session: &mut Session,
        simulation: Simulation,
        plan: &Plan,
        can_be_replayed: bool,
    ) -> Done {
        let (mut caption, watch) =
            (self.scenario.caption(simulation.opening, plan)?, &*session.context.watch);
        let pilot = plan.pilot(simulation.opening, watch)?;
        let (totals, stop) = simulation.run(&pilot, watch)?;
        let Report { page, json } =
            report(&simulation, &pilot, (&totals, stop), can_be_replayed, session.context.width);
        caption.page.append(page);
        publish(session, Some(&reading(&totals)));
        let row = merged(caption.json, totals_json(&totals));
        self.csv.give(session, Report { page: caption.page, json }, [row].into_iter())
    }

    /// Every value meets the same dice, so that the chart shows the trait and not the luck.
    fn chart(&self, session: &mut Session, simulation: Simulation, plan: &Plan) -> Done {
        let mut caption = self.scenario.caption(simulation.opening, plan)?;
        let chart =
            self.vary.chart(simulation.opening, &*session.context.watch, |opening: &Position, watch| {
                Ok(reading(&Simulation { opening, ..simulation }.run(&plan.pilot(opening, watch)?, watch)?.0))
            })?;
        let Report { page, mut json } = chart.report("Win rate", session.context.width);
        json["seed"] = simulation.seed.into();
        let page = caption.page.append(page);
        let unfinished: u64 =
            chart.points().iter().filter_map(|(_, it)| it.json["unfinished"].as_u64()).sum();
        if unfinished > 0 {
            page.say(
                Tone::Notice.of(format_args!("Unfinished, and so not won: {}.", count(unfinished, "battle"))),
            );
        }
        if chart.has_a_verdict() && matches!(plan, Plan::Innate) {
            page.say(Tone::Dim.of("A cleverer hero may do better: `odds` gives the chance with best play."));
        }
        publish(session, chart.chosen());
        self.csv.give(session, Report { page: caption.page, json }, chart.rows(caption.json))
    }
}

fn reading(totals: &Totals) -> Measurement {
    Measurement { chance: Chance::simulated(totals.win_rate(), 0), json: totals_json(totals) }
}

/// For the tests of later lines. With no reading, no battle was played.
fn publish(session: &mut Session, reading: Option<&Measurement>) {
    let (chance, json) =
        reading.map_or((Chance::simulated(Rate::default(), 0), &Value::Null), |it| (it.chance, &it.json));
    test::publish(session, "sim", &RESULTS.map(|result| json[result].as_i64().unwrap_or(0)));
    *session.notes.get() = LatestRate(Some(chance));
}
