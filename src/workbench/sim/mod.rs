mod chart;
mod report;

use clap::value_parser;

use super::expect::LatestRate;
use super::scenario::Scenario;
use crate::games::battle::Plan;
use crate::odds::Chance;
use crate::session::{Command, Done, Entry, Group, Operand, Role, Session, test};
use crate::sim::{SampleSize, Simulation, Sweep, parse_rate};

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    results: &["battles", "wins", "losses", "unfinished", "turns"],
    example: Some(("sim Rabbit Goblin", "is that fight fair?")),
    ..Entry::new::<Sim>("sim", Group::Questions).scriptable()
}}

/// Play a battle many times and report the win rate [default: the battle in progress]
#[derive(clap::Args)]
struct Sim {
    #[command(flatten)]
    scenario: Scenario,
    /// How many to play [default: until the win rate is within ±0.1 points, or 200 million turns]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 53))]
    battles: Option<u64>,
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Chart the win rate against a trait, such as enemy.life=20..100:10
    #[arg(long, value_name = "TRAIT=FROM..TO[:STEP]")]
    vary: Option<Sweep>,
    /// With --vary, find the value that gives this win rate, such as 50%
    #[arg(long, value_name = "RATE", requires = "vary", value_parser = parse_rate)]
    target: Option<f64>,
}

impl Command for Sim {
    fn run(&self, session: &mut Session) -> Done {
        let (plan, (position, is_opening)) = (self.scenario.plan()?, self.scenario.position(session)?);
        if matches!(plan, Plan::Best(_)) {
            self.scenario.take_advice(session);
        }
        let simulation = Simulation {
            opening: &position,
            seed: session.table.seeds.next,
            budget: self.battles.map_or(SampleSize::USUAL, SampleSize::Battles),
            max_turns: session.scope.max_turns,
            threads: self.threads.map(usize::from),
        };
        let (width, watch) = (session.context.width, &*session.context.watch);
        let (report, tally) = match &self.vary {
            None => report::simulate(
                &simulation,
                &plan,
                is_opening && self.scenario.can_be_replayed(),
                width,
                watch,
            )?,
            Some(sweep) => chart::chart(&simulation, &plan, sweep, self.target, width, watch)?,
        };
        let results = [tally.battles(), tally.wins, tally.losses, tally.unfinished(), tally.turns];
        test::publish(session, "sim", &results.map(|count| count as i64));
        *session.notes.get() = LatestRate(Some(Chance::simulated(tally.win_rate(), 0)));
        session.report(report)
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        test::publish(session, "sim", &[0; 5]);
        let (Some(mut position), Some(sweep)) = (self.scenario.validate(session)?, &self.vary) else {
            return Ok(());
        };
        Ok(sweep.values.iter().try_for_each(|&value| sweep.setting(value).apply(&mut position))?)
    }
}
