//! `odds`: the chance to win, and what each command may bring in this turn.

use serde_json::{Value, json};

use super::chart::Measurement;
use super::csv::Csv;
use super::odds_report::{self, table, verdict, win_json};
use super::scenario::{Scenario, Subject};
use super::vary::Vary;
use crate::combat::Order;
use crate::games::battle::Plan;
use crate::odds::{Chance, Memory, Question, Toll, opened_if_certain};
use crate::page::Tone;
use crate::session::{Done, Entry, Figures, Group, Operand, Report, Role, Runnable, Session, merged};
use crate::sim::Rate;
use crate::workbench::expect::LatestRate;

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    results: &["win", "interval", "bounds", "endings", "moves", "cut_off", "points", "target", "values", "interrupted"],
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
        let subject = self.scenario.subject(session)?;
        let position = &subject.position;
        self.csv.validate(session)?;
        self.vary.validate(Some(position))?;
        let (autopilot, watch) = (plan.autopilot(position)?, session.context.watch.clone());
        self.scenario.unrank_if_in_play(session);
        let question = Question {
            position,
            strategy: autopilot.as_ref(),
            wants_endings: self.vary.sweeps.is_empty(),
            seed: session.table.seeds.next,
            max_turns: session.scope.max_turns(),
            budget: self.scenario.budget(),
            watch: &*watch,
        };
        if self.vary.sweeps.is_empty() {
            self.once(session, question, &plan, &subject)
        } else {
            self.chart(session, question, &plan, &subject)
        }
    }

    fn is_help(&self, session: &Session) -> bool {
        self.scenario.in_play(session).is_some()
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        *session.notes.get() = LatestRate(Some(Chance::simulated(Rate::default(), 0)));
        Figures::publish(session, "odds", Value::Null);
        self.csv.validate(session)?;
        Ok(self.vary.validate(self.scenario.validate(session)?.as_ref())?)
    }
}

impl OddsCommand {
    /// In a long game wounds carry, so two sure wins can differ. None, for any other battle than the one as it stands.
    fn tolls(&self, session: &Session, question: &Question) -> Done<Vec<(Order, Toll)>> {
        let is_nested = session.table.current().is_some_and(|open| open.game.inner().is_some());
        let game =
            self.scenario.in_play(session).filter(|_| is_nested && self.scenario.is_unaltered(session));
        let game = game.filter(|_| question.strategy.is_none() && !question.watch.interrupted());
        Ok(game.map(|game| game.tolls(question.watch)).transpose()?.unwrap_or_default())
    }

    fn once(&self, session: &mut Session, question: Question, plan: &Plan, subject: &Subject) -> Done {
        let (position, moves) = (&opened_if_certain(question.position)?, question.this_turn()?);
        question.watch.preview(&table(&moves, &[], position, session.context.width).to_string());
        let forecast = question.answer(moves, &self.scenario.memory(session))?;
        let tolls = self.tolls(session, &question)?;
        let mut page =
            verdict(&forecast, if let Plan::Rules(strategy) = plan { Some(strategy) } else { None });
        if !position.is_a_duel() && question.strategy.is_none() {
            page.say(Tone::Dim.of("`--strategy own` gives it for the members' own strategies."));
        }
        page.append(odds_report::endings(&forecast, position, session.context.width));
        page.gap().append(table(&forecast.moves, &tolls, position, session.context.width));
        *session.notes.get() = LatestRate(Some(forecast.win));

        let json = odds_report::json(&forecast, &tolls, position);
        Figures::publish(session, "odds", json.clone());
        let battle = merged(self.scenario.caption(question.position, plan)?.json, win_json(&forecast));
        let row = |each: &Value| {
            let (key, name, win) = (&each["key"], &each["name"], &each["win"]);
            let turn = json!({ "key": key, "command": name, "kill": each["kill"], "die": each["die"], "damage": each["damage"], "command_win": win });
            let target = if position.is_a_duel() { Value::Null } else { json!({ "target": each["target"] }) };
            merged(merged(battle.clone(), turn), target)
        };
        let mut rows: Vec<Value> = json["moves"].as_array().into_iter().flatten().map(row).collect();
        rows.extend(rows.is_empty().then(|| row(&Value::Null)));
        self.csv.give(session, subject.annotated(Report { page, json }, &self.vary.sweeps), rows.into_iter())
    }

    fn chart(&self, session: &mut Session, question: Question, plan: &Plan, subject: &Subject) -> Done {
        let mut caption = self.scenario.caption(question.position, plan)?;
        let chart = self.vary.chart(question.position, question.watch, |position, watch| {
            let autopilot = plan.autopilot(position)?;
            let question = Question { position, watch, strategy: autopilot.as_ref(), ..question };
            let forecast = question.answer(Vec::new(), &Memory::default())?;
            Ok(Measurement { chance: forecast.win, json: win_json(&forecast) })
        })?;
        let Report { page, json } = chart.report("Chance to win", session.context.width);
        caption.page.append(page);
        let chosen = chart.chosen().map(|reading| reading.json.clone()).unwrap_or_default();
        Figures::publish(session, "odds", merged(json.clone(), chosen));
        *session.notes.get() = LatestRate(chart.chosen().map(|reading| reading.chance));
        self.csv.give(
            session,
            subject.annotated(Report { page: caption.page, json }, &self.vary.sweeps),
            chart.rows(caption.json),
        )
    }
}
