//! `review`: how much of a battle was choice, and how much luck.

mod chart;
mod report;
mod transcript;

use crate::diagnostic::problems;
use crate::games::battle::BattleGame;
use crate::odds::{OddsBudget, Review};
use crate::session::{Done, Entry, Group, Role, Runnable, Session};
use transcript::Transcript;

inventory::submit! { Entry { role: Role::Inspects, ..Entry::new::<ReviewBattle>("review", Group::ThisGame).scriptable() } }

problems! { enum ReviewProblem { Refused { NoBattle => "`review` goes over a battle, and this game has had none"; } }}

/// Go over the latest battle: what each move cost, and what the dice did
#[derive(clap::Args)]
struct ReviewBattle;

impl Runnable for ReviewBattle {
    fn run(&self, session: &mut Session) -> Done {
        let unheard = session.context.muted();
        let transcript = Transcript::of_latest_battle(&session.open_game()?.game, unheard)?
            .ok_or(ReviewProblem::NoBattle)?;
        let review =
            Review::new(&transcript.moves, &transcript.end, OddsBudget::REVIEW, &*session.context.watch)?;
        // Of a battle that is still on, it gives away as much as a hint does.
        if transcript.end.outcome().is_none() {
            session.unrank();
        }
        session.report(report::report(&transcript, &review, session.context.width))
    }

    fn is_help(&self, session: &Session) -> bool {
        session.table.playing::<BattleGame>().is_some()
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(session.open_game().map(drop)?)
    }
}
