//! The battle that `sim` or `odds` is asked about.

use super::caption::Caption;
use crate::combat::Position;
use crate::diagnostic::{Error, Passage, problems};
use crate::formula::Strategy;
use crate::games::battle::{BattleGame, Plan, Sides};
use crate::odds::{Memory, OddsBudget};
use crate::page::{Page, Tone};
use crate::session::{Report, Session};
use crate::sim::Sweep;

problems! { enum ScenarioProblem {
    Refused {
        BattleOver => "this battle is over", "`restart` or `undo` first, or name a hero and a foe";
        NoBattle => "no battle is in progress", "ask again in a fight, or name a hero and a foe; `review` goes over the last";
    }
}}

#[derive(clap::Args)]
pub struct Scenario {
    #[command(flatten)]
    pub sides: Sides,
    /// How the hero plays, such as "% if life < 60; *; ^", or `random`, `best`, or `own` for its file's; in a gauntlet, `careful`, `hint` or `random`
    #[arg(long, value_name = "RULES")]
    pub strategy: Option<String>,
    /// How every foe answers, in place of its own `answer` or `intent`
    #[arg(long, value_name = "RULES")]
    enemy_strategy: Option<String>,
    /// How much work and memory solving may take, from 0.1% to 2000% of the usual
    #[arg(long, value_name = "PERCENT", value_parser = share)]
    budget: Option<f64>,
}

/// The battle that a [`Scenario`] turns out to name.
pub struct Subject {
    pub position: Position,
    pub is_opening: bool,
    /// Its lineups are queues, which were perhaps meant to be parties.
    looks_like_parties: bool,
}

impl Subject {
    pub fn annotated(&self, mut report: Report, sweeps: &[Sweep]) -> Report {
        const NOTE: &str =
            "Outside a party, they fight one at a time. With `--party` they all fight at once.";
        let [hero_is_a_party, foe_is_a_party] = self.position.cast().is_a_party;
        let varies_a_count = sweeps.iter().any(|sweep| sweep.path.ends_with(".count"));
        if self.looks_like_parties || (varies_a_count && hero_is_a_party != foe_is_a_party) {
            let mut page = Page::from(Tone::Notice.of(NOTE));
            page.append(report.page);
            (report.page, report.json["note"]) = (page, NOTE.into());
        }
        report
    }
}

pub fn share(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').trim().parse().ok().filter(|it| (0.1..=2000.0).contains(it));
    percent.map(|percent: f64| percent / 100.0).ok_or("expected from 0.1% to 2000%")
}

impl Scenario {
    pub fn plan(&self) -> Result<Plan, Error> {
        Plan::parse(self.strategy.as_deref().map(Passage::typed), self.budget())
    }

    /// One that was given, and that only a battle has a use for.
    pub fn battle_option(&self) -> Option<&'static str> {
        let given = [
            ("--enemy-strategy", self.enemy_strategy.is_some()),
            ("--budget", self.budget.is_some()),
            ("--party", self.sides.party),
        ];
        given.into_iter().find_map(|(option, is_given)| is_given.then_some(option))
    }

    pub fn budget(&self) -> OddsBudget {
        self.budget.map_or(OddsBudget::FULL, |share| OddsBudget::FULL.times(share))
    }

    pub fn caption(&self, position: &Position, plan: &Plan) -> Result<Caption, Error> {
        Caption::new(position, plan, self.answer()?.as_ref())
    }

    /// Whether `auto` can play as this does.
    pub fn can_be_replayed(&self) -> bool {
        self.enemy_strategy.is_none() && (self.budget.is_none() || !matches!(self.plan(), Ok(Plan::Best(_))))
    }

    pub fn subject(&self, session: &Session) -> Result<Subject, Error> {
        let mut subject = self.subject_as_written(session)?;
        if let Some(answer) = self.answer()? {
            subject.position = subject.position.answered_by(&answer)?;
        }
        Ok(subject)
    }

    pub fn answer(&self) -> Result<Option<Strategy>, Error> {
        self.enemy_strategy.as_deref().map(|rules| Strategy::parse(Passage::typed(rules))).transpose()
    }

    fn subject_as_written(&self, session: &Session) -> Result<Subject, Error> {
        let scope = &session.scope;
        let Some(BattleGame { battle, .. }) = self.in_play(session) else {
            let is_between_fights =
                session.table.current().is_some_and(|open| open.game.progress().is_some());
            if is_between_fights && !self.sides.are_given() {
                return Err(ScenarioProblem::NoBattle.into());
            }
            let matchup = self.sides.resolve(&session.registry, session.folder(), &scope.settings)?;
            let looks_like_parties = matchup.may_be_meant_for_parties();
            return Ok(Subject { position: matchup.opening()?, is_opening: true, looks_like_parties });
        };
        if battle.outcome().is_some() {
            return Err(ScenarioProblem::BattleOver.into());
        }
        let mut position = battle.position().clone();
        scope.own_settings().iter().try_for_each(|setting| setting.apply(&mut position))?;
        let is_opening = battle.is_untouched() && !battle.position().cast().has_opening;
        Ok(Subject { position, is_opening, looks_like_parties: false })
    }

    /// Gives the position, where a rehearsal can tell it.
    pub fn validate(&self, session: &Session) -> Result<Option<Position>, Error> {
        let (plan, is_known) = (self.plan()?, self.sides.are_given() || !session.has_lost_track());
        let position = is_known.then(|| self.subject(session)).transpose()?.map(|it| it.position);
        position.iter().try_for_each(|position| plan.autopilot(position).map(drop)).map(|()| position)
    }

    /// Working out the battle in progress is as good as a hint.
    pub fn unrank_if_in_play(&self, session: &mut Session) {
        if self.in_play(session).is_some() {
            session.unrank();
        }
    }

    /// Where to keep the solution, which is with the battle in progress if it is of that very battle.
    pub fn memory(&self, session: &Session) -> Memory {
        let game = self.in_play(session).filter(|_| self.is_unaltered(session));
        game.map(|game| game.solution.clone()).unwrap_or_default()
    }

    pub fn is_unaltered(&self, session: &Session) -> bool {
        session.scope.own_settings().is_empty() && self.enemy_strategy.is_none()
    }

    pub fn in_play<'a>(&self, session: &'a Session) -> Option<&'a BattleGame> {
        session.table.playing().filter(|_| !self.sides.are_given())
    }
}
