//! The one line that tells somebody who comes back what is waiting.

use super::scope::Caller;
use super::state::Session;
use super::store::AUTOMATIC;
use super::{autosave, save, scores};
use crate::text::excerpt;

/// Each has to be replayed, before the first prompt.
const SAVES_TRIED: usize = 3;

/// An unfinished run, or else a streak.
pub fn reminder(session: &mut Session) -> Option<String> {
    let names = session.home.saves().into_iter().filter(|name| name.starts_with(AUTOMATIC));
    let paths = names.filter_map(|name| session.home.save_path(&name, session.folder()).ok());
    let latest = autosave::latest_first(&*session.host, paths).into_iter().take(SAVES_TRIED);
    let mut runs = latest.filter_map(|path| {
        let game = save::restore(session, &path, Caller::Prompt).ok()?.game;
        let run = game.progress().filter(|it| it.is_a_run && game.outcome().is_none())?;
        Some(format!("`load {}` goes on: {}.", path.file_stem()?.to_string_lossy(), excerpt(&run.summary)))
    });
    runs.next().or_else(|| scores::reminder(&session.home, &session.scope.player))
}
