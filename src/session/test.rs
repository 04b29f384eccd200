//! The tests of `expect` and `while`: formulas over the game in play and the results of commands.

use super::command::Entry;
use super::problem::SessionProblem;
use super::state::Session;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::{Formula, Name};
use crate::outcome::Outcome;
use crate::text::list;

#[derive(Default)]
struct Results(Vec<(String, i64)>);

/// Leaves a value for each of the [`Entry::results`] of this command.
pub fn publish(session: &mut Session, command: &str, values: &[i64]) {
    let names = Entry::find(command).into_iter().flat_map(result_names);
    let Results(results) = session.notes.get();
    for (name, &value) in names.zip(values) {
        results.retain(|(old, _)| *old != name);
        results.push((name, value));
    }
}

fn result_names(entry: &Entry) -> impl Iterator<Item = String> {
    entry.results.iter().map(|result| format!("{}.{result}", entry.name()))
}

/// The command whose result this would be.
fn publisher(name: &Name) -> Option<&'static Entry> {
    Entry::find(name.path.split_once('.')?.0).filter(|entry| !entry.results.is_empty())
}

pub fn holds(session: &mut Session, test: &Formula) -> Result<bool, Error> {
    open_if_needed(session, test)?;
    let results = session.notes.get::<Results>().0.clone();
    Ok(test.compute(|name| value_of(name, session, &results))? != 0)
}

/// The value of each name in a test, once. A rehearsal gets only those that it can tell.
pub fn readings<'a>(session: &mut Session, test: &'a Formula) -> Result<Vec<(&'a str, i64)>, Error> {
    open_if_needed(session, test)?;
    let (results, mut readings) = (session.notes.get::<Results>().0.clone(), indexmap::IndexMap::new());
    for name in test.names().into_iter().filter(|name| !session.has_lost_track() || publisher(name).is_some())
    {
        readings.insert(name.path.as_str(), value_of(name, session, &results)?);
    }
    Ok(readings.into_iter().collect())
}

/// A test that is about a game needs one to be open.
fn open_if_needed(session: &mut Session, test: &Formula) -> Result<(), Error> {
    let Some(name) = test.names().into_iter().find(|name| publisher(name).is_none()) else { return Ok(()) };
    if session.table.games.is_empty() && !session.notes.get::<Results>().0.is_empty() {
        session.warn_of_line(name.passage.blame(SessionProblem::NoGameToTest(name.path.clone())));
    }
    session.open_game().map(drop)
}

fn value_of(name: &Name, session: &Session, results: &[(String, i64)]) -> Result<i64, Diagnostic> {
    let game = session.table.current().map(|open| &open.game).filter(|_| publisher(name).is_none());
    let value = match (name.path.as_str(), game) {
        ("won", Some(game)) => Some((game.outcome() == Some(Outcome::Won)).into()),
        ("lost", Some(game)) => Some((game.outcome() == Some(Outcome::Lost)).into()),
        (path, Some(game)) => game.value(path),
        (path, None) => results.iter().find(|(known, _)| known == path).map(|(_, value)| *value),
    };
    value.ok_or_else(|| {
        let values = [&game.map(|game| game.values()).unwrap_or_default(), results].concat();
        let known = ["won", "lost"].into_iter().chain(values.iter().map(|(known, _)| known.as_str()));
        let error = name.passage.blame(SessionProblem::NoSuchValue(name.path.clone()));
        error.suggest(&name.path, known.clone()).help(match publisher(name) {
            Some(entry) => {
                format!("after a `{}` there are {}", entry.name(), list(result_names(entry), "and"))
            }
            None => format!("a test can use {}, …", known.take(6).collect::<Vec<_>>().join(", ")),
        })
    })
}
