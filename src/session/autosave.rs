//! A long game saves itself. Each run through it has a file of its own, so none replaces another.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::game::Game;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::scope::Caller;
use super::state::{Done, Halt, Session};
use super::store::write_new;
use super::table::OpenGame;
use super::{save, ticket};
use crate::text::fold;

const MOST_FILES: usize = 99;
/// With the choice to start over, each has a digit.
const MOST_OFFERED: usize = 8;

/// Where runs of this game are kept, if somebody is playing it by hand.
fn files(session: &Session, game: &dyn Game) -> Vec<PathBuf> {
    let Some(progress) = game.progress().filter(|_| session.is_by_hand()) else { return Vec::new() };
    let stem = format!("auto-{}", fold(&progress.title).replace(|it: char| !it.is_alphanumeric(), ""));
    let names = [stem.clone()].into_iter().chain((2..=MOST_FILES).map(|number| format!("{stem}-{number}")));
    names.filter_map(|name| session.home.save_path(&name, session.scope.folder()).ok()).collect()
}

/// Saves the game in play, if the player has moved in it since it was last saved.
pub fn keep(session: &mut Session) {
    if session.table.games.last_mut().is_some_and(|open| std::mem::take(&mut open.is_unsaved)) {
        session.begin_line();
        if let Err(Halt::Error(error)) = write(session) {
            session.warn_of_home(error.message());
        }
    }
}

fn write(session: &mut Session) -> Done {
    let Some(open) = session.table.current() else { return Ok(()) };
    let (files, last) = (files(session, &*open.game), open.file.clone());
    if files.is_empty() {
        return Ok(());
    }
    // Another copy of the program may have gone on from the same file, or somebody may have edited it.
    let is_own = |(path, held): &(PathBuf, String)| {
        files.contains(path) && std::fs::read(path).is_ok_and(|now| now == held.as_bytes())
    };
    let (own, is_ranked) = (last.filter(is_own).map(|(path, _)| path), open.rank == Rank::Ranked);
    if open.game.is_a_run() && open.game.outcome().is_some() {
        session.open_game()?.file = None;
        return Ok(own.map_or(Ok(()), |path| {
            std::fs::remove_file(&path).map_err(|why| SessionProblem::CannotWrite(path, why.to_string()))
        })?);
    }
    let text = save::transcript(session)?;
    let path = match own {
        Some(path) if save::replace(session, &path, &text).is_ok() => path,
        _ => {
            let free = files.into_iter().find(|path| !path.exists());
            let free = free.ok_or(SessionProblem::ManyAutosaves(MOST_FILES))?;
            write_new(&free, &text).map(|()| free)?
        }
    };
    let open = session.open_game()?;
    open.has_ticket = is_ranked;
    let (path, text) = open.file.insert((path, text));
    Ok(if is_ranked { ticket::issue(path, text) } else { Ok(()) }?)
}

/// Sees that no run which has stopped counting can be taken up again as one that counts.
pub fn revoke_tickets(session: &mut Session) {
    for open in session.table.games.iter_mut().filter(|open| open.has_ticket && open.rank != Rank::Ranked) {
        open.has_ticket = false;
        open.file.iter().for_each(|(path, _)| ticket::revoke(path));
    }
}

/// The saved runs of this game that could go on, the furthest first. The latest is always among them.
pub fn unfinished(session: &mut Session, fresh: &dyn Game) -> Vec<OpenGame> {
    let title = |game: &dyn Game| game.progress().map(|progress| progress.title);
    let mut files: Vec<PathBuf> = files(session, fresh).into_iter().filter(|path| path.exists()).collect();
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    let mut saves = Vec::new();
    for path in files {
        match save::restore(session, &path, Caller::Prompt) {
            Ok(open) if open.game.outcome().is_none() && title(&*open.game) == title(fresh) => {
                saves.push(open)
            }
            Err(Halt::Error(error)) => session.warn(SessionProblem::PassedOver(error.message())),
            _ => {}
        }
    }
    let by_progress =
        |open: &OpenGame| Reverse((open.game.progress().map(|it| it.milestones), open.game.history.len()));
    saves.get_mut(1..).unwrap_or_default().sort_by_cached_key(by_progress);
    saves.truncate(MOST_OFFERED);
    saves.sort_by_cached_key(by_progress);
    saves
}
