//! The tests of `expect` and `while`: formulas over the game in play and the figures of commands.

use super::figures::{Figure, Figures};
use super::problem::SessionProblem;
use super::state::Session;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::{Formula, Name};
use crate::outcome::Conclusion;

pub fn holds(session: &mut Session, test: &Formula) -> Result<bool, Error> {
    open_if_needed(session, test)?;
    let figures = Figures::of(session);
    Ok(test.compute(|name| value_of(name, session, &figures))? != 0)
}

/// The value of each name in a test, once. A rehearsal gets only those that it can tell.
pub fn readings<'a>(session: &mut Session, test: &'a Formula) -> Result<Vec<(&'a str, i64)>, Error> {
    open_if_needed(session, test)?;
    let (figures, mut readings) = (Figures::of(session), indexmap::IndexMap::new());
    for name in test.names().into_iter().filter(|name| !session.has_lost_track() || !is_of_a_game(name)) {
        readings.insert(name.path.as_str(), value_of(name, session, &figures)?);
    }
    Ok(readings.into_iter().collect())
}

fn is_of_a_game(name: &Name) -> bool {
    Figures::publisher(&name.path).is_none()
}

/// A test that is about a game needs one to be open.
fn open_if_needed(session: &mut Session, test: &Formula) -> Result<(), Error> {
    let Some(name) = test.names().into_iter().find(|name| is_of_a_game(name)) else { return Ok(()) };
    if session.table.games.is_empty() && !Figures::of(session).is_empty() {
        session.warn_of_line(name.passage.blame(SessionProblem::NoGameToTest(name.path.clone())));
    }
    session.open_game().map(drop)
}

fn value_of(name: &Name, session: &Session, figures: &Figures) -> Result<i64, Diagnostic> {
    if let Some(figure) = figures.read(name) {
        return figure.map(Figure::rounded);
    }
    let game = session.table.current().map(|open| &open.game);
    let value = game.and_then(|game| {
        let is = |conclusion| Some((game.conclusion() == Some(conclusion)).into());
        match name.path.as_str() {
            "won" => is(Conclusion::Won),
            "lost" => is(Conclusion::Lost),
            // A trait of that name came first.
            "drawn" => game.value("drawn").or(is(Conclusion::Drawn)),
            path => game.value(path),
        }
    });
    value.ok_or_else(|| {
        let values = game.map(|game| game.values()).unwrap_or_default();
        let known = ["won", "lost"].into_iter().chain(values.iter().map(|(known, _)| known.as_str()));
        let error = name.passage.blame(SessionProblem::NoSuchValue(name.path.clone()));
        if name.path == "rate" {
            return error.help("a win rate is tested by a range, as in `expect rate 65%..`");
        }
        error
            .suggest(&name.path, known.clone().chain(["drawn"]))
            .help(format_args!("a test can use {}, …", known.take(6).collect::<Vec<_>>().join(", ")))
    })
}
