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
    let values = values(session, test)?;
    Ok(test.compute(|name| value_of(name, &values))? != 0)
}

/// The value of each name in a test, once. A rehearsal gets only those that it can tell.
pub fn readings<'a>(session: &mut Session, test: &'a Formula) -> Result<Vec<(&'a str, i64)>, Error> {
    let (values, mut readings) = (values(session, test)?, indexmap::IndexMap::new());
    for name in test.names().into_iter().filter(|name| !session.has_lost_track() || publisher(name).is_some())
    {
        readings.insert(name.path.as_str(), value_of(name, &values)?);
    }
    Ok(readings.into_iter().collect())
}

/// Every name that a test may use now. One that is about a game needs one to be open.
fn values(session: &mut Session, test: &Formula) -> Result<Vec<(String, i64)>, Error> {
    let mut values = Vec::new();
    if test.names().into_iter().any(|name| publisher(name).is_none()) {
        let game = &session.open_game()?.game;
        let is = |outcome| i64::from(game.outcome() == Some(outcome));
        values.extend([("won".to_owned(), is(Outcome::Won)), ("lost".to_owned(), is(Outcome::Lost))]);
        values.extend(game.values());
    }
    values.extend_from_slice(&session.notes.get::<Results>().0);
    Ok(values)
}

fn value_of(name: &Name, values: &[(String, i64)]) -> Result<i64, Diagnostic> {
    values.iter().find(|(known, _)| *known == name.path).map(|(_, value)| *value).ok_or_else(|| {
        let known = values.iter().map(|(known, _)| known.as_str());
        let error = name.passage.blame(SessionProblem::NoSuchValue(name.path.clone()));
        error.suggest(&name.path, known.clone()).help(match publisher(name) {
            Some(entry) => {
                format!("after a `{}` there are {}", entry.name(), list(result_names(entry), "and"))
            }
            None => format!("a test can use {}, …", known.take(6).collect::<Vec<_>>().join(", ")),
        })
    })
}
