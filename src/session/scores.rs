//! The scores file. It holds totals, so it grows with the players and not with the games. Each game
//! that keeps scores registers a [`Scoreboard`], and has a record of its own design for each player.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::Serialize;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Map, Value, json};

use super::problem::SessionProblem;
use super::store::{Home, write_atomically};
use super::view::merged;
use crate::diagnostic::Error;
use crate::limits;
use crate::sorting::Arrange;
use crate::text::ReadError;

const FORMAT: u64 = 1;
const FILE: &str = "scores.json";
/// The scores file is replaced by a rename, so the lock has to be on another.
const LOCK: &str = "scores.lock";

/// One player's totals in one game, or under one of its titles.
pub trait Record: Default + Serialize + DeserializeOwned {
    /// Its key in the file.
    const KEY: &str;

    /// Nothing, if there is nothing to show yet.
    fn summary(&self, today: Date) -> Option<Summary>;

    /// A reason to come back, with how pressing it is.
    fn reminder(&self, _title: &str, _today: Date) -> Option<(u64, String)> {
        None
    }
}

pub struct Summary {
    /// The highest stands first.
    pub merit: [i128; 3],
    pub words: String,
    pub json: Value,
}

/// A row of a board.
pub struct Standing {
    /// What stands before the player's name, if not a place.
    pub label: Option<String>,
    pub player: String,
    pub words: String,
    pub json: Value,
}

pub struct Scoreboard {
    /// Boards are shown in this order.
    place: u8,
    pub game: &'static str,
    pub heading: &'static str,
    key: &'static str,
    titles: Option<Titles>,
    summary: fn(&Value, Date) -> serde_json::Result<Option<Summary>>,
    reminder: fn(&Value, &str, Date) -> Option<(u64, String)>,
}

/// For a game in which a player has several records, such as one for each size. They are ranked apart.
#[derive(Clone, Copy)]
pub struct Titles {
    /// What a title is called in JSON.
    pub field: &'static str,
    /// Whether a row begins with its title, and not with its place.
    pub are_shown: bool,
    /// Whether the shorter comes first, as it should if they hold numbers.
    pub are_numeric: bool,
}

inventory::collect!(Scoreboard);

impl Scoreboard {
    pub const fn new<R: Record>(place: u8, game: &'static str, heading: &'static str) -> Self {
        let summary = |record: &Value, today| Ok(R::deserialize(record)?.summary(today));
        let reminder =
            |record: &Value, title: &str, today| R::deserialize(record).ok()?.reminder(title, today);
        Self { place, game, heading, key: R::KEY, titles: None, summary, reminder }
    }

    pub const fn by(self, titles: Titles) -> Self {
        Self { titles: Some(titles), ..self }
    }

    /// The best first. It fails if any record is damaged.
    fn standings(&self, players: &Value, today: Date) -> serde_json::Result<Vec<Standing>> {
        let mut rows = Vec::new();
        for (player, held) in entries(players)? {
            let records = if self.titles.is_some() { entries(held)? } else { vec![("", held)] };
            for (title, record) in records {
                let Some(Summary { merit, words, json }) = (self.summary)(record, today)? else { continue };
                let (mut head, mut length, mut label) = (json!({ "player": player }), 0, None);
                if let Some(Titles { field, are_shown, are_numeric }) = self.titles {
                    head[field] = title.into();
                    (length, label) =
                        (usize::from(are_numeric) * title.len(), are_shown.then(|| title.to_owned()));
                }
                let standing = Standing { label, player: player.to_owned(), words, json: merged(head, json) };
                rows.push(((length, title, Reverse(merit), player), standing));
            }
        }
        rows.arrange_by_key(|(order, _)| *order);
        Ok(rows.into_iter().map(|(_, standing)| standing).collect())
    }
}

fn entries(object: &Value) -> serde_json::Result<Vec<(&str, &Value)>> {
    let object = object.as_object().ok_or_else(|| serde_json::Error::custom("expected a map"))?;
    Ok(object.iter().map(|(key, value)| (key.as_str(), value)).collect())
}

/// What one result does to its player's record.
pub struct ScoreUpdate {
    key: &'static str,
    title: Option<String>,
    change: RecordChange,
}

type RecordChange = Box<dyn FnOnce(&Value, u64) -> serde_json::Result<(Value, Option<String>)>>;

impl ScoreUpdate {
    /// `change` is also given the number of this result among all that were ever recorded, which tells who
    /// got somewhere first as no clock could. What it gives is said under the game's ending.
    pub fn new<R: Record>(
        title: Option<String>,
        change: impl FnOnce(&mut R, u64) -> Option<String> + 'static,
    ) -> Self {
        let change = |old: &Value, number| {
            let mut record = if old.is_null() { R::default() } else { R::deserialize(old)? };
            let news = change(&mut record, number);
            Ok((serde_json::to_value(record)?, news))
        };
        Self { key: R::KEY, title, change: Box::new(change) }
    }
}

/// A file that cannot be read holds nothing, and is complained of when it is next written.
pub fn record_of<R: Record>(home: &Home, player: &str, title: &str) -> R {
    glance(home).ok().and_then(|file| R::deserialize(&file[R::KEY][player][title]).ok()).unwrap_or_default()
}

pub fn leaderboard(home: &Home) -> Result<Vec<(&'static Scoreboard, Vec<Standing>)>, Error> {
    let (file, today) = (glance(home)?, home.host.today());
    Ok(boards().into_iter().map(|it| (it, it.standings(&file[it.key], today).unwrap_or_default())).collect())
}

/// The most pressing of this player's.
pub fn reminder(home: &Home, player: &str) -> Option<String> {
    let file = home.file(FILE).is_ok_and(|path| home.host.has_file(&path)).then(|| glance(home))?.ok()?;
    let of_board = |board: &'static Scoreboard| {
        let records = entries(&file[board.key][player]).unwrap_or_default().into_iter();
        records.filter_map(|(title, record)| (board.reminder)(record, title, home.host.today()))
    };
    boards()
        .into_iter()
        .filter(|board| board.titles.is_some())
        .flat_map(of_board)
        .max()
        .map(|(_, words)| words)
}

fn glance(home: &Home) -> Result<Value, Error> {
    // On Windows, a file that is open for reading cannot be replaced by another copy's write.
    let _held = home.host.lock(&home.file(LOCK)?, false);
    read(home)
}

fn boards() -> Vec<&'static Scoreboard> {
    let mut boards: Vec<&Scoreboard> = inventory::iter::<Scoreboard>().collect();
    boards.arrange_by_key(|board| (board.place, board.key));
    boards
}

/// An object with a sound entry for every board.
fn read(home: &Home) -> Result<Value, Error> {
    let path = home.file(FILE)?;
    let damaged = |why: &dyn ToString| SessionProblem::DamagedScores(path.clone(), why.to_string());
    let text = match home.host.read(&path, limits::SCRIPT_BYTES) {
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
        board.standings(records, Date::default()).map_err(|error| damaged(&error))?;
    }
    Ok(file)
}

/// Gives the update's news.
pub fn record(home: &Home, player: &str, update: ScoreUpdate) -> Result<Option<String>, Error> {
    let (path, lock) = (home.file(FILE)?, home.file(LOCK)?);
    let failed = |why: &dyn ToString| SessionProblem::CannotWrite(path.clone(), why.to_string());
    let _held = home.host.lock(&lock, true).map_err(|error| failed(&error))?;
    let mut file = read(home)?;
    // Anybody can edit the file, and no number in it may overflow.
    let results = file["results"].as_u64().unwrap_or(0).saturating_add(1);
    file["results"] = results.into();
    let held = &mut file[update.key][player];
    let record = match &update.title {
        Some(title) => &mut held[title],
        None => held,
    };
    let news;
    (*record, news) = (update.change)(record, results).map_err(|error| failed(&error))?;
    write_atomically(
        &*home.host,
        &path,
        &(serde_json::to_string_pretty(&file).map_err(|error| failed(&error))? + "\n"),
    )?;
    Ok(news)
}
