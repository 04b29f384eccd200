//! The statements that only saves hold: `format`, `replay` and `end`.

use super::problem::SessionProblem;
use super::state::{Done, Session};
use super::transcript::check_character;

pub const FORMAT: u64 = 1;

pub fn open(session: &mut Session, format: u64) -> Done {
    if let Some(script) = session.scope.scripts.last_mut() {
        script.before_save.get_or_insert_with(|| session.registry.clone());
    }
    if format == FORMAT { Ok(()) } else { Err(SessionProblem::UnknownSaveFormat(format, FORMAT).into()) }
}

pub fn close(session: &mut Session) -> Done {
    match session.scope.scripts.last_mut().and_then(|script| script.before_save.take()) {
        Some(registry) => session.registry = registry,
        None if session.table.current().is_some_and(|open| open.replayed > 0) => {}
        None => return Err(SessionProblem::StrayEnd.into()),
    }
    session.reply.is_stale = true;
    Ok(())
}

pub fn replay(session: &mut Session, checks: &str, moves: &[String]) -> Done {
    let open = session.open_game()?;
    open.rank.forfeit();
    if open.replayed > 0 {
        session.context.story.abridge();
    }
    for (line, expected) in moves.iter().zip(checks.chars()) {
        let played = session.play(line);
        let open = session.open_game()?;
        open.replayed += 1;
        let departure = SessionProblem::Departure(open.replayed);
        match played {
            Ok(()) if check_character(&*open.game) == expected => {}
            Ok(()) => return Err(departure.into()),
            Err(error) => return Err(error.map(|cause| cause.prefixed(&departure)).into()),
        }
    }
    // The position is drawn once, at the save's `end`.
    session.reply.is_stale = false;
    Ok(())
}
