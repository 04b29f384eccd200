//! `odds`: the chance to win, and what each command may bring in this turn.

use serde_json::{Value, json};

use super::chart::Measurement;
use super::csv::Csv;
use super::odds_report::{self, table, verdict, win_json};
use super::scenario::Scenario;
use super::vary::Vary;
use crate::games::battle::Plan;
use crate::odds::{Chance, Memory, Question};
use crate::session::{Done, Entry, Group, Operand, Report, Role, Runnable, Session, merged};
use crate::sim::Rate;
use crate::workbench::expect::LatestRate;

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    ..Entry::new::<OddsCommand>("odds", Group::Questions).scriptable()
}}

/// Work out the odds of each command and of winning [default: the battle in progress]
#[derive(clap::Args)]
struct OddsCommand {
    #[command(flatten)]
    scenario: Scenario,
    #[command(flatten)]
    vary: Vary,
    #[command(flatten)]
    csv: Csv,
}

impl Runnable for OddsCommand {
    fn run(&self, session: &mut Session) -> Done {
        *session.notes.get() = LatestRate(None);
        let plan = match self.scenario.plan()? {
            Plan::Innate => Plan::Best(self.scenario.budget()),
            plan => plan,
        };
        let (position, _) = self.scenario.position(session)?;
        self.csv.validate(session)?;
        self.vary.validate(Some(&position))?;
        let (autopilot, watch) = (plan.autopilot(&position)?, session.context.watch.clone());
        self.scenario.unrank_if_in_play(session);
        let question = Question {
            position: &position,
            strategy: autopilot.as_ref(),
            seed: session.table.seeds.next,
            max_turns: session.scope.max_turns(),
            budget: self.scenario.budget(),
            watch: &*watch,
        };
        if self.vary.sweeps.is_empty() {
            self.once(session, question, &plan)
        } else {
            self.chart(session, question, &plan)
        }
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        *session.notes.get() = LatestRate(Some(Chance::simulated(Rate::default(), 0)));
        self.csv.validate(session)?;
        Ok(self.vary.validate(self.scenario.validate(session)?.as_ref())?)
    }
}

impl OddsCommand {
    fn once(&self, session: &mut Session, question: Question, plan: &Plan) -> Done {
        let (position, moves) = (question.position, question.this_turn()?);
        question.watch.preview(&table(&moves, position, session.context.width).to_string());
        let forecast = question.answer(moves, &self.scenario.memory(session))?;
        let mut page =
            verdict(&forecast, if let Plan::Rules(strategy) = plan { Some(strategy) } else { None });
        page.gap().append(table(&forecast.moves, position, session.context.width));
        *session.notes.get() = LatestRate(Some(forecast.win));

        let json = odds_report::json(&forecast, position);
        let battle = merged(self.scenario.caption(position, plan)?.json, win_json(&forecast));
        let row = |each: &Value| {
            let (key, name, win) = (&each["key"], &each["name"], &each["win"]);
            let turn = json!({ "key": key, "command": name, "kill": each["kill"], "die": each["die"], "damage": each["damage"], "command_win": win });
            merged(battle.clone(), turn)
        };
        let mut rows: Vec<Value> = json["moves"].as_array().into_iter().flatten().map(row).collect();
        rows.extend(rows.is_empty().then(|| row(&Value::Null)));
        self.csv.give(session, Report { page, json }, rows.into_iter())
    }

    fn chart(&self, session: &mut Session, question: Question, plan: &Plan) -> Done {
        let mut caption = self.scenario.caption(question.position, plan)?;
        let chart = self.vary.chart(question.position, question.watch, |position, watch| {
            let forecast = Question { position, watch, ..question }.answer(Vec::new(), &Memory::default())?;
            Ok(Measurement { chance: forecast.win, json: win_json(&forecast) })
        })?;
        let Report { page, json } = chart.report("Chance to win", session.context.width);
        caption.page.append(page);
        *session.notes.get() = LatestRate(chart.chosen().map(|reading| reading.chance));
        self.csv.give(session, Report { page: caption.page, json }, chart.rows(caption.json))
    }
}
