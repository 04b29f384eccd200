//! The figures of the latest `sim` and its like, which a test names by their place in its JSON.

use std::sync::Arc;

use serde_json::Value;

use super::command::Entry;
use super::problem::SessionProblem;
use super::state::Session;
use crate::diagnostic::Diagnostic;
use crate::formula::Name;
use crate::text::{fold, list_at_most};

/// Any other figure with a fraction is a share, from 0 to 1.
const MEANS: [&str; 3] = ["life_left", "damage", "life_cost"];
const MOST_LISTED: usize = 24;

/// By command. Null stands for an answer that a rehearsal has not worked out.
#[derive(Clone, Default)]
pub struct Figures(Vec<(&'static str, Arc<Value>)>);

#[derive(Clone, Copy)]
pub enum Figure {
    Whole(i64),
    Mean(f64),
    Share(f64),
}

impl Figure {
    /// As a formula reads it, a share being in percent.
    pub fn rounded(self) -> i64 {
        match self {
            Self::Whole(number) => number,
            Self::Mean(mean) => mean.round() as i64,
            Self::Share(share) => (100.0 * share).round() as i64,
        }
    }
}

impl Figures {
    pub fn of(session: &mut Session) -> Self {
        session.notes.get::<Self>().clone()
    }

    pub fn publish(session: &mut Session, command: &'static str, json: Value) {
        let Self(all) = session.notes.get();
        all.retain(|(old, _)| *old != command);
        all.push((command, json.into()));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The command whose figure this would be.
    pub fn publisher(path: &str) -> Option<&'static Entry> {
        Entry::find(path.split_once('.')?.0).filter(|entry| !entry.results.is_empty())
    }

    /// Nothing, if it is no command's.
    pub fn read(&self, name: &Name) -> Option<Result<Figure, Diagnostic>> {
        let entry = Self::publisher(&name.path)?;
        let steps: Vec<&str> = name.path.split('.').skip(1).collect();
        let unknown = |reached: usize, known: Vec<String>| {
            let front = name.path.split('.').take(1 + reached).collect::<Vec<_>>().join(".");
            let known: Vec<String> = known.iter().map(|known| format!("{front}.{known}")).collect();
            let error = name.passage.blame(SessionProblem::NoSuchValue(name.path.clone()));
            let error = if known.contains(&name.path) { error } else { error.suggest(&name.path, &known) };
            error.help(format_args!(
                "after a `{}` there are {}",
                entry.name(),
                list_at_most(MOST_LISTED, &known)
            ))
        };
        let json = match self.0.iter().find(|(command, _)| *command == entry.name()) {
            Some((_, json)) if !json.is_null() => json,
            Some(_) if entry.results.contains(&steps[0]) => return Some(Ok(Figure::Whole(0))),
            _ => return Some(Err(unknown(0, entry.results.iter().map(|&it| it.into()).collect()))),
        };
        let (mut value, mut reached) = (&**json, 0);
        while reached < steps.len() || value.is_array() || value.is_object() {
            let parts = parts(value, &json["names"]);
            // A key may have a dot in it.
            let found = (reached + 1..=steps.len().min(reached + 2)).find_map(|end| {
                let wanted = steps[reached..end].join(".");
                let numbered =
                    wanted.parse::<usize>().ok().and_then(|place| value.get(place.checked_sub(1)?));
                let named = parts.iter().find(|(key, _)| fold(key) == fold(&wanted)).map(|&(_, part)| part);
                Some((named.or(numbered)?, end))
            });
            match found {
                Some(found) => (value, reached) = found,
                None if parts.is_empty() && reached < steps.len() => break,
                None => {
                    let figures = parts.into_iter().filter(|(_, part)| !part.is_string());
                    return Some(Err(unknown(reached, figures.map(|(key, _)| key).collect())));
                }
            }
        }
        Some(match (value.as_i64().or(value.as_bool().map(i64::from)), value.as_f64()) {
            _ if reached < steps.len() => {
                Err(name.passage.blame(SessionProblem::NoFigure(name.path.clone())))
            }
            (Some(number), _) => Ok(Figure::Whole(number)),
            (_, Some(mean)) if steps.last().is_some_and(|last| MEANS.contains(last)) => {
                Ok(Figure::Mean(mean))
            }
            (_, Some(share)) if value.is_f64() => Ok(Figure::Share(share)),
            _ => Err(name.passage.blame(SessionProblem::NoFigure(name.path.clone()))),
        })
    }
}

/// Each under the word for it. An item of a list goes by its `name`, or by the one in its place among `names`.
fn parts<'a>(value: &'a Value, names: &Value) -> Vec<(String, &'a Value)> {
    let Value::Array(items) = value else {
        return value.as_object().into_iter().flatten().map(|(key, part)| (key.clone(), part)).collect();
    };
    let part = |(place, item): (usize, &'a Value)| {
        let name = match item {
            Value::Object(_) => item["name"].as_str(),
            _ if names.is_array() => names[place].as_str(),
            _ => ["low", "high"].get(place).copied().filter(|_| items.len() == 2),
        };
        (
            name.map_or_else(|| (place + 1).to_string(), |name| name.to_lowercase().replace([' ', '-'], "_")),
            item,
        )
    };
    items.iter().enumerate().map(part).collect()
}
