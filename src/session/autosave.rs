//! A long game saves itself. Each run through it has a file of its own, so none replaces another.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::playthrough::Playthrough;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::scope::Caller;
use super::state::{Done, Halt, Session};
use super::store::{AUTOMATIC, write_atomically, write_new};
use super::table::OpenGame;
use super::{save, ticket};
use crate::host::{Host, Stored};
use crate::sorting::Arrange;
use crate::text::fold;
use crate::watch::Unwatched;

const MOST_FILES: usize = 99;
const MOST_SHORT_GAMES: usize = 20;
/// With the choice to start over, each has a digit.
const MOST_OFFERED: usize = 8;
const LOCK: &str = "saves.lock";

/// Where runs of this game are kept, if it saves itself.
fn files(session: &Session, game: &Playthrough) -> Vec<PathBuf> {
    let (title, most) = match game.progress() {
        Some(progress) => (progress.title, MOST_FILES),
        None if session.host.keeps_every_game() => (game.name().to_owned(), MOST_SHORT_GAMES),
        None => return Vec::new(),
    };
    let stem = format!("{AUTOMATIC}{}", fold(&title).replace(|it: char| !it.is_alphanumeric(), ""));
    let names = [stem.clone()].into_iter().chain((2..=most).map(|number| format!("{stem}-{number}")));
    names.filter_map(|name| session.home.save_path(&name, session.folder()).ok()).collect()
}

/// Saves the game in play, if the player has moved in it since it was last saved. That must come before the
/// player sees what came of the move. Only play by hand is saved, and a ranked run however it is played.
pub(super) fn keep(session: &mut Session) {
    let is_by_hand = session.is_by_hand();
    let Some(open) = session.table.games.last_mut() else { return };
    if std::mem::take(&mut open.is_unsaved) && (is_by_hand || open.has_ticket) {
        // Ctrl-C stops the moves, and not their saving.
        let watch = std::mem::replace(&mut session.front.watch, Arc::new(Unwatched));
        if let Err(Halt::Error(error)) = write(session) {
            session.warn_of_home(error.message());
        }
        session.front.watch = watch;
    }
    revoke_tickets(session);
}

fn write(session: &mut Session) -> Done {
    let Some(open) = session.table.current() else { return Ok(()) };
    let (files, host) = (files(session, &open.game), &*session.host.clone());
    if files.is_empty() {
        return Ok(());
    }
    let fresh = open.transcript.is_none().then(|| save::begin_transcript(session, open)).transpose()?;
    // Without a lock the writes fail too, and say why.
    let _held = host.lock(&session.home.file(LOCK)?, true);
    let open = session.open_game()?;
    let Some(mut transcript) = open.transcript.take().or(fresh) else { return Ok(()) };
    let text = transcript.catch_up(&open.game, Arc::new(Unwatched))?;
    open.transcript = Some(transcript);

    // Another copy of the program may have gone on from the same file, or somebody may have edited it.
    let last = open.file.clone().filter(|(path, held)| host.holds(path, held));
    if open.has_ticket && !last.as_ref().is_some_and(|(path, held)| ticket::fits(host, path, held)) {
        // The ticket, if there still is one, is the other copy's.
        (open.has_ticket, open.rank) = (false, Rank::Unranked);
        session.warn(SessionProblem::WentOnElsewhere);
    }
    let last = last.filter(|(path, _)| files.contains(path) && is_safe_to_replace(session, path));
    let path = match &last {
        Some((path, _)) => path.clone(),
        None => free_file(session, files)?,
    };
    let open = session.open_game()?;
    let (is_ranked, is_over) =
        (open.rank == Rank::Ranked && open.game.is_short_or_a_run(), open.game.outcome().is_some());
    if is_ranked {
        // Whichever of the two texts a kill leaves behind, the ticket fits it.
        let old = last.as_ref().map_or(&text, |(_, held)| held);
        ticket::issue(host, &path, &[&text, old], is_over)?;
    } else if open.has_ticket {
        open.file.iter().for_each(|(path, _)| ticket::revoke(host, path));
    }
    if last.is_some() {
        write_atomically(host, &path, &text)?
    } else {
        write_new(host, &path, &text)?
    }
    if is_ranked && last.is_some() {
        ticket::issue(host, &path, &[&text], is_over)?;
    }
    (open.has_ticket, open.is_autosaved, open.file) = (is_ranked, true, Some((path, text)));
    if !is_ranked {
        discard_if_over(&*session.host, session.table.games.last_mut());
    }
    Ok(())
}

/// A file that was only loaded may hold somebody's additions. A ticket proves that it holds none.
fn is_safe_to_replace(session: &mut Session, path: &Path) -> bool {
    session.table.current().is_some_and(|open| open.is_autosaved || open.has_ticket)
        || save::holds_a_sound_save(session, path)
}

/// When all are taken, the oldest game that is short or over gives up its place.
fn free_file(session: &mut Session, files: Vec<PathBuf>) -> Done<PathBuf> {
    if let Some(free) = files.iter().find(|path| !session.host.has(path)) {
        return Ok(free.clone());
    }
    let most = files.len();
    let by_age = latest_first(&*session.host, files);
    let is_spare = |path: &PathBuf| {
        save::restore(session, path, Caller::Prompt).is_ok_and(|open| {
            open.game.progress().is_none() || open.game.outcome().is_some() && !open.has_ticket
        }) && save::holds_a_sound_save(session, path)
    };
    let oldest = by_age.into_iter().rev().find(is_spare).ok_or(SessionProblem::ManyAutosaves(most))?;
    ticket::revoke(&*session.host, &oldest);
    let _ = session.host.remove(&oldest);
    Ok(oldest)
}

/// Removes the automatic save of a game that has ended, and has nothing more to add to the scores.
pub(super) fn discard_if_over(host: &dyn Host, open: Option<&mut OpenGame>) {
    let Some(open) = open.filter(|open| open.game.is_short_or_a_run() && open.game.outcome().is_some())
    else {
        return;
    };
    if let Some((path, _)) = open.file.take().filter(|_| open.is_autosaved || open.has_ticket) {
        ticket::revoke(host, &path);
        // One that is left behind is over, and so is never offered.
        let _ = host.remove(&path);
    }
    open.has_ticket = false;
}

/// Sees that no run which has stopped counting can be taken up again as one that counts.
fn revoke_tickets(session: &mut Session) {
    for open in session.table.games.iter_mut().filter(|open| open.has_ticket && open.rank != Rank::Ranked) {
        open.has_ticket = false;
        open.file.iter().for_each(|(path, _)| ticket::revoke(&*session.host, path));
    }
}

/// The saves in the data folder whose names are wanted, the latest first.
pub fn latest_saves(session: &Session, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let names = session.home.saves().into_iter().filter(|name| is_wanted(name));
    latest_first(
        &*session.host,
        names.filter_map(|name| session.home.save_path(&name, session.folder()).ok()),
    )
}

/// The file of whichever was saved last.
pub(super) fn latest(host: &dyn Host, saves: &[OpenGame]) -> Option<PathBuf> {
    latest_first(host, saves.iter().filter_map(|open| Some(open.file.as_ref()?.0.clone()))).into_iter().next()
}

/// Those that exist, the latest first.
fn latest_first(host: &dyn Host, files: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let dated = |path: PathBuf| match host.find(&path)? {
        Stored::File(written) => Some((Reverse(written), path)),
        Stored::Folder => None,
    };
    let mut files: Vec<_> = files.into_iter().filter_map(dated).collect();
    files.arrange_by_key(|&(written, _)| written);
    files.into_iter().map(|(_, path)| path).collect()
}

/// The saved runs of this game that could go on, the furthest first. The latest is always among them.
pub(super) fn unfinished(session: &mut Session, fresh: &Playthrough) -> Vec<OpenGame> {
    let title = |game: &Playthrough| game.progress().map(|progress| progress.title);
    let files = if session.is_by_hand() { files(session, fresh) } else { Vec::new() };
    let mut saves = Vec::new();
    for path in latest_first(&*session.host, files) {
        match save::restore(session, &path, Caller::Prompt) {
            Ok(open) if open.game.outcome().is_none() && title(&open.game) == title(fresh) => {
                saves.push(open)
            }
            Err(Halt::Error(error)) => session.warn(SessionProblem::PassedOver(error.message())),
            _ => {}
        }
    }
    let by_progress =
        |open: &OpenGame| Reverse((open.game.progress().map(|it| it.milestones), open.game.history.len()));
    saves.get_mut(1..).unwrap_or_default().arrange_by_key(by_progress);
    saves.truncate(MOST_OFFERED);
    saves.arrange_by_key(by_progress);
    saves
}
