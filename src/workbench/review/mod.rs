//! `review`: how much of a battle was choice, and how much luck. A gauntlet also has its whole run gone over.

mod chart;
mod report;
mod transcript;

use serde_json::json;

use crate::diagnostic::problems;
use crate::games::battle::BattleGame;
use crate::games::gauntlet::debrief;
use crate::odds::{OddsBudget, Review};
use crate::session::{Done, Entry, Group, Report, Role, Runnable, Session};
use transcript::Transcript;

inventory::submit! { Entry { role: Role::Inspects, ..Entry::new::<ReviewBattle>("review", Group::ThisGame).scriptable() } }

problems! { enum ReviewProblem { Refused { NoBattle => "`review` goes over a battle, and this game has had none"; } }}

/// Go over the latest battle, or a whole gauntlet: what each move cost, and what the dice did
#[derive(clap::Args)]
struct ReviewBattle;

impl Runnable for ReviewBattle {
    fn run(&self, session: &mut Session) -> Done {
        let unheard = session.context.muted();
        let game = &session.open_game()?.game;
        let is_in_a_fight = game.playing::<BattleGame>().is_some();
        let run = if is_in_a_fight { None } else { debrief(game, unheard.muted())? };
        let Some(transcript) = Transcript::of_latest_battle(game, unheard)? else {
            let Report { page, json } = run.ok_or(ReviewProblem::NoBattle)?;
            return session.report(Report { page, json: json!({ "run": json }) });
        };
        let review =
            Review::new(&transcript.moves, &transcript.end, OddsBudget::REVIEW, &*session.context.watch)?;
        // Of a battle that is still on, it gives away as much as a hint does.
        if transcript.end.outcome().is_none() {
            session.unrank();
        }
        let mut report = report::report(&transcript, &review, session.context.width);
        if let Some(run) = run {
            // Where wounds carry, the chance to win one fight is mostly all or nothing, and life says more.
            (report.page, report.json["run"]) = (run.page, run.json);
        }
        session.report(report)
    }

    fn is_help(&self, session: &Session) -> bool {
        session.table.playing::<BattleGame>().is_some()
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(session.open_game().map(drop)?)
    }
}
