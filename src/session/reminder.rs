//! The one line that tells somebody who comes back what is waiting.

use super::lines::quote;
use super::notes::NumberedLines;
use super::scope::Caller;
use super::state::Session;
use super::store::AUTOMATIC;
use super::{autosave, save, scores};
use crate::text::excerpt;

/// Each has to be replayed, before the first prompt.
const SAVES_TRIED: usize = 3;

/// An unfinished run, which `1` then takes up, or else a streak.
pub fn reminder(session: &mut Session) -> Option<String> {
    for path in
        autosave::latest_saves(session, |name| name.starts_with(AUTOMATIC)).into_iter().take(SAVES_TRIED)
    {
        let Ok(open) = save::restore(session, &path, Caller::Prompt) else { continue };
        if let Some(run) = open.game.progress().filter(|it| it.is_a_run && open.game.outcome().is_none()) {
            let line = format!("load {}", quote(&path.file_stem()?.to_string_lossy()));
            *session.notes.get() = NumberedLines(vec![line]);
            return Some(format!("`1` goes on with {}: {}.", excerpt(&run.title), excerpt(&run.summary)));
        }
    }
    scores::reminder(&session.home, &session.scope.player)
}
