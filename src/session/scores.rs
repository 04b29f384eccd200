//! The scores file. It holds totals, so it grows with the players and not with the games. Each game
//! that keeps scores registers a [`Scoreboard`], and has a record of its own design for each player.

use std::collections::BTreeMap;
use std::fs::File;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::problem::SessionProblem;
use super::store::{Home, write_atomically};
use crate::diagnostic::Error;
use crate::limits;
use crate::text::{self, ReadError};

const FORMAT: u64 = 1;
const FILE: &str = "scores.json";
/// The scores file is replaced by a rename, so the lock has to be on another.
const LOCK: &str = "scores.lock";

/// One player's totals in one game.
pub trait Record: Default + Serialize + DeserializeOwned {
    /// Its key in the file.
    const KEY: &str;

    /// The best first.
    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing>;
}

pub struct Standing {
    /// What stands before the player's name, if not a place.
    pub label: Option<String>,
    pub player: String,
    pub words: String,
    /// Less the player.
    pub json: Value,
}

pub struct Scoreboard {
    /// Boards are shown in this order.
    place: u8,
    pub game: &'static str,
    pub title: &'static str,
    key: &'static str,
    validate: fn(&Value) -> serde_json::Result<()>,
    standings: fn(&Value) -> Vec<Standing>,
}

inventory::collect!(Scoreboard);

impl Scoreboard {
    pub const fn new<R: Record>(place: u8, game: &'static str, title: &'static str) -> Self {
        Self {
            place,
            game,
            title,
            key: R::KEY,
            validate: |all| BTreeMap::<&str, R>::deserialize(all).map(drop),
            standings: |all| R::standings(Deserialize::deserialize(all).unwrap_or_default()),
        }
    }
}

/// What one result does to its player's record.
pub struct Feat {
    key: &'static str,
    change: RecordChange,
}

type RecordChange = Box<dyn FnOnce(&Value, u64) -> serde_json::Result<(Value, Option<String>)>>;

impl Feat {
    /// `change` is also given the number of this result among all that were ever recorded, which
    /// tells who got somewhere first as no clock could.
    pub fn new<R: Record>(change: impl FnOnce(&mut R, u64) + 'static) -> Self {
        Self::with_news(|record, number| {
            change(record, number);
            None
        })
    }

    /// What `change` gives is said under the game's ending.
    pub fn with_news<R: Record>(change: impl FnOnce(&mut R, u64) -> Option<String> + 'static) -> Self {
        let change = |old: &Value, number| {
            let mut record = Option::<R>::deserialize(old)?.unwrap_or_default();
            let news = change(&mut record, number);
            Ok((serde_json::to_value(record)?, news))
        };
        Self { key: R::KEY, change: Box::new(change) }
    }
}

/// A file that cannot be read holds nothing, and is complained of when it is next written.
pub fn record_of<R: Record>(home: &Home, player: &str) -> R {
    glance(home).ok().and_then(|file| R::deserialize(&file[R::KEY][player]).ok()).unwrap_or_default()
}

pub fn leaderboard(home: &Home) -> Result<Vec<(&'static Scoreboard, Vec<Standing>)>, Error> {
    let file = glance(home)?;
    Ok(boards().into_iter().map(|board| (board, (board.standings)(&file[board.key]))).collect())
}

fn glance(home: &Home) -> Result<Value, Error> {
    // On Windows, a file that is open for reading cannot be replaced by another copy's write.
    let _held = File::open(home.file(LOCK)?).ok().filter(|lock| lock.lock_shared().is_ok());
    read(home)
}

fn boards() -> Vec<&'static Scoreboard> {
    let mut boards: Vec<&Scoreboard> = inventory::iter::<Scoreboard>().collect();
    boards.sort_by_key(|board| (board.place, board.key));
    boards
}

/// An object with a sound entry for every board.
fn read(home: &Home) -> Result<Value, Error> {
    let path = home.file(FILE)?;
    let damaged = |why: &dyn ToString| SessionProblem::DamagedScores(path.clone(), why.to_string());
    let text = match text::read(&path, limits::SCRIPT_BYTES) {
        Ok(text) => text,
        Err(ReadError::Missing) => format!(r#"{{ "format": {FORMAT}, "results": 0 }}"#),
        Err(error @ ReadError::Io(_)) => {
            Err(SessionProblem::CannotRead(path.display().to_string(), error.to_string()))?
        }
        Err(error) => Err(damaged(&format!("it {error}")))?,
    };
    let mut file: Value = text.parse().map_err(|error| damaged(&error))?;
    match file["format"].as_u64() {
        Some(format) if format > FORMAT => return Err(SessionProblem::NewerScores(path, format).into()),
        Some(_) if file["results"].is_u64() => {}
        _ => return Err(damaged(&"it has no `format` or no `results`").into()),
    }
    for board in boards() {
        let records = &mut file[board.key];
        if records.is_null() {
            *records = Map::new().into();
        }
        (board.validate)(records).map_err(|error| damaged(&error))?;
    }
    Ok(file)
}

/// Gives the feat's news.
pub fn record(home: &Home, player: &str, feat: Feat) -> Result<Option<String>, Error> {
    let (path, lock) = (home.file(FILE)?, home.writable_file(LOCK)?);
    let failed = |why: &dyn ToString| SessionProblem::CannotWrite(path.clone(), why.to_string());
    let _held =
        File::create(lock).and_then(|lock| lock.lock().map(|()| lock)).map_err(|error| failed(&error))?;
    let mut file = read(home)?;
    // Anybody can edit the file, and no number in it may overflow.
    let results = file["results"].as_u64().unwrap_or(0).saturating_add(1);
    file["results"] = results.into();
    let record = &mut file[feat.key][player];
    let news;
    (*record, news) = (feat.change)(record, results).map_err(|error| failed(&error))?;
    write_atomically(&path, &(serde_json::to_string_pretty(&file).map_err(|error| failed(&error))? + "\n"))?;
    Ok(news)
}
