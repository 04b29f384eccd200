//! Saving and restoring any game. A save is a script:
//!
//! ```text
//! format 1
//! define … end              each text that the game needs
//! COMMAND --seed N          the command that starts it
//! replay CHECKS MOVE…       the moves really made, with one check character for each
//! end
//! ```
//!
//! It spells out every creature with nothing left to inherit, so it opens the same after their files are edited. If a
//! replay departs from the record, a check character names the turn. One time in 62 that agrees by chance, and a later
//! turn is named.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use super::command::Role;
use super::game::Recipe;
use super::language::Statement;
use super::lines::{quote, script_chunks, spell, split};
use super::problem::SessionProblem;
use super::rank::Rank;
use super::replay::FORMAT;
use super::scope::Caller;
use super::script::{run_file, run_script};
use super::state::{Done, Session};
use super::store::write_atomically;
use super::table::OpenGame;
use super::ticket;
use super::transcript::Transcript;
use crate::diagnostic::Source;
use crate::limits;
use crate::registry::Registry;

const HEADING: &str = "# A saved game of dwemthy: `load` or `run` replays it.";

/// The text of a save of the game in play.
pub fn text(session: &Session) -> Done<String> {
    let open = session.table.current().ok_or(SessionProblem::NothingToSave)?;
    Ok(begin_transcript(session, open)?.catch_up(&open.game, session.context.watch.clone())?)
}

/// A transcript with none of the moves yet.
pub(super) fn begin_transcript(session: &Session, open: &OpenGame) -> Done<Transcript> {
    begin_from_recipe(session, &open.game.recipe(), open.seed, Registry::default())
}

/// The same for a recipe that may name these creatures without defining them.
pub(super) fn begin_from_recipe(
    session: &Session,
    recipe: &Recipe,
    seed: u64,
    known: Registry,
) -> Done<Transcript> {
    let head = opening(recipe, seed);
    let copy = session.backstage(known, |twin| -> Done<_> {
        run_script(twin, &Source::named("the save", format!("{head}end")), Path::new(""), Caller::Prompt)?;
        Ok(twin.table.games.pop().ok_or(SessionProblem::NothingToSave)?.game)
    })?;
    Ok(Transcript::new(head, copy))
}

/// All of a save that comes before its moves.
pub(super) fn opening(recipe: &Recipe, seed: u64) -> String {
    let mut text = format!("{HEADING}\nformat {FORMAT}\n\n");
    for (alias, toml) in &recipe.definitions {
        let alias = alias.as_deref().map(|alias| format!(" {}", quote(alias))).unwrap_or_default();
        // As it will be read back, even if a built-in file was compiled in with CRLF.
        let _ = write!(text, "define{alias}\n{}\nend\n\n", toml.trim_end().replace("\r\n", "\n"));
    }
    text + &format!("{} --seed {seed}\n", spell(&recipe.command))
}

/// Writes a save, unless that would replace anything but a sound save.
pub fn replace(session: &mut Session, path: &Path, text: &str) -> Done {
    if session.host.has(path) && !holds_a_sound_save(session, path) {
        session.context.watch.check()?;
        return Err(SessionProblem::NotOverwritten(path.to_owned()).into());
    }
    Ok(write_atomically(&*session.host, path, text)?)
}

/// Whether it replays, and holds nothing but what `save` would have written.
pub(super) fn holds_a_sound_save(session: &mut Session, path: &Path) -> bool {
    let Ok(source) = Source::read(&*session.host, path, limits::SCRIPT_BYTES) else { return false };
    // A letter for each statement, and the statements that hold a `#`, less any comment.
    let (mut shape, mut statements) = (String::new(), HashSet::new());
    for chunk in script_chunks(&source) {
        let Ok(chunk) = chunk else { return false };
        shape.push(match Statement::parse(&chunk, &mut |_| false) {
            Ok(Statement::Format(_)) => 'f',
            Ok(Statement::Define { .. }) => 'd',
            Ok(Statement::Replay { .. }) => 'r',
            Ok(Statement::End) => 'e',
            Ok(statement) if statement.role() == Role::Starts => 's',
            _ => return false,
        });
        let line = chunk.span.text();
        if line.contains('#') {
            statements.extend(split(line).last().map(|last| line[..last.range.end].to_owned()));
        }
    }
    if shape.replace(['d', 'r'], "") != "fse" || !shape.starts_with('f') || !shape.ends_with('e') {
        return false;
    }
    let Ok(open) = restore(session, path, Caller::Prompt) else { return false };
    // A `#` is somebody's comment unless the game itself has a use for it.
    let definitions = open.game.recipe().definitions;
    let texts = definitions.iter().flat_map(|(_, text)| text.lines()).chain([HEADING]);
    let own: HashSet<&str> = texts.chain(statements.iter().map(String::as_str)).map(str::trim).collect();
    source.text.lines().all(|line| !line.contains('#') || own.contains(line.trim()))
}

/// The game that a save ends in. It is replayed out of sight, so a failure changes nothing.
pub fn restore(session: &mut Session, path: &Path, caller: Caller) -> Done<OpenGame> {
    let mut context = session.context.muted();
    let open = session.backstage(session.registry.clone(), |twin| {
        std::mem::swap(&mut twin.context, &mut context);
        let source = run_file(twin, path, caller);
        std::mem::swap(&mut twin.context, &mut context);
        let text = source?.text;
        let open = twin.table.games.pop().ok_or_else(|| SessionProblem::StartsNoGame(path.to_owned()))?;
        let has_ticket = open.game.is_short_or_a_run() && ticket::fits(&*twin.host, path, &text);
        let rank = if has_ticket { Rank::Ranked } else { Rank::Unranked };
        let saves_itself = open.game.progress().is_some() || twin.host.keeps_every_game();
        let file = saves_itself.then(|| (path.to_owned(), text));
        Ok(OpenGame { rank, has_ticket, file, ..open })
    });
    if caller == Caller::Nested {
        context.story = std::mem::take(&mut session.context.story);
        session.context = context;
    }
    open
}
