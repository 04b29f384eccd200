//! Putting a game in the scores once, or keeping it out.

use serde_json::json;

use super::problem::SessionProblem;
use super::rank::Rank;
use super::scope::Caller;
use super::scores::{self, ScoreUpdate};
use super::state::Session;
use super::table::OpenGame;
use super::{autosave, save, ticket};
use crate::diagnostic::{Error, ErrorKind};
use crate::page::Tone;

impl Session {
    /// For a game that the player has had help with.
    pub(crate) fn unrank(&mut self) {
        let Some(open) = self.table.games.last_mut().filter(|open| open.game.outcome().is_none()) else {
            return;
        };
        if std::mem::replace(&mut open.rank, Rank::Helped) != Rank::Helped && open.game.is_a_run() {
            self.context.story.conclude("unranked", "With help, this run is unranked.", json!({}));
        }
    }

    /// Records the game in play, if it is ranked and has just begun or ended.
    pub(super) fn keep_score(&mut self, was_untouched: bool) {
        let Some(OpenGame { game, rank: Rank::Ranked, .. }) = self.table.current() else { return };
        let attempt =
            game.occasion.as_ref().filter(|_| was_untouched && game.history.len() > 0).map(|it| it.attempt());
        if attempt.is_none() && game.outcome().is_none() {
            return;
        }
        // Its save stands for the result until that is in the scores.
        autosave::keep(self);
        let _ = self.record(attempt);
        if let Some(mut open) = self.table.games.pop() {
            self.record_result(&mut open);
            self.table.games.push(open);
        }
    }

    /// Records the runs that ended while the scores could not be written.
    pub(crate) fn record_owed_scores(&mut self) {
        let names =
            if self.scope.is_scripted() { Vec::new() } else { self.home.names("saves", ticket::EXTENSION) };
        for name in names {
            if let Ok(path) = self.home.save_path(&name, self.folder())
                && ticket::is_owed(&*self.host, &path)
                && let Ok(mut open) = save::restore(self, &path, Caller::Prompt)
                && self.record_result(&mut open)
            {
                self.show(Tone::Notice.of("A game that you finished earlier is now in the scores."));
            }
        }
    }

    /// Gives whether it was recorded.
    fn record_result(&mut self, open: &mut OpenGame) -> bool {
        if open.rank != Rank::Ranked || open.game.outcome().is_none() {
            return false;
        }
        let Ok(news) = self.record(open.game.score(self.host.today())) else { return false };
        open.rank = Rank::Recorded(news);
        autosave::discard_if_over(&*self.host, Some(open));
        true
    }

    /// Gives the news. A failure has been warned of.
    fn record(&mut self, update: Option<ScoreUpdate>) -> Result<Option<String>, Error> {
        let recorded =
            update.map_or(Ok(None), |update| scores::record(&self.home, &self.scope.player, update));
        recorded.inspect_err(|error| match error.kind() {
            ErrorKind::Io => self.warn_of_home(error.message()),
            _ => self.warn(SessionProblem::NotRecorded(error.message())),
        })
    }
}
