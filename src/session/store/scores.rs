//! The scores file. It holds totals, so it grows with the players and not with the games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::atomic::write_atomically;
use super::home::Home;
use crate::limits;
use crate::text::{self, ReadError};

const FORMAT: u64 = 1;
const FILE: &str = "scores.json";

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scores {
    format: u64,
    /// How many results have been recorded. It tells who got somewhere first, as no clock could.
    results: u64,
    hangman: BTreeMap<String, HangmanRecord>,
    array: BTreeMap<String, ArrayRecord>,
    /// For each player, the fewest moves at each size.
    puzzle: BTreeMap<String, BTreeMap<String, u64>>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HangmanRecord {
    pub games: u64,
    pub wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// The result with which it reached its number of wins.
    since: u64,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArrayRecord {
    pub games: u64,
    pub wins: u64,
    pub furthest_rank: u64,
    /// The result with which it reached its wins and its rank.
    since: u64,
}

pub enum Feat {
    Hangman { won: bool },
    Array { won: bool, rank: u64 },
    Puzzle { size: String, moves: u64 },
}

#[derive(Debug, thiserror::Error)]
pub enum ScoresError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{} is damaged ({why}); it is kept as it is, so mend it or move it away", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} is in format {format}, newer than this program; it is kept as it is", path.display())]
    Newer { path: PathBuf, format: u64 },
}

impl Scores {
    pub fn read(home: &Home) -> Result<Self, ScoresError> {
        let path = home.file(FILE)?;
        let damaged = |why: &dyn ToString| ScoresError::Damaged { path: path.clone(), why: why.to_string() };
        let text = match text::read(&path, limits::SCRIPT_BYTES) {
            Ok(text) => text,
            Err(ReadError::Missing) => {
                return Ok(Self {
                    format: FORMAT,
                    results: 0,
                    hangman: BTreeMap::new(),
                    array: BTreeMap::new(),
                    puzzle: BTreeMap::new(),
                });
            }
            Err(ReadError::Io(error)) => {
                return Err(io::Error::other(format!("cannot read {}: {error}", path.display())).into());
            }
            Err(error) => return Err(damaged(&format!("it {error}"))),
        };
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        match serde_json::from_str::<Version>(&text).map_err(|error| damaged(&error))?.format {
            format if format > FORMAT => Err(ScoresError::Newer { path, format }),
            _ => serde_json::from_str(&text).map_err(|error| damaged(&error)),
        }
    }

    pub fn record(home: &Home, player: &str, feat: Feat) -> Result<(), ScoresError> {
        // The scores file is replaced by a rename, so the lock has to be on another.
        let lock = File::create(home.writable_file("scores.lock")?)?;
        lock.lock()?;
        let mut scores = Self::read(home)?;
        scores.add(player.to_owned(), feat);
        let text = serde_json::to_string_pretty(&scores).map_err(io::Error::from)?;
        Ok(write_atomically(&home.file(FILE)?, &(text + "\n"))?)
    }

    fn add(&mut self, player: String, feat: Feat) {
        // Anybody can edit the file, and no number in it may overflow.
        let raise = |count: &mut u64, by: bool| *count = count.saturating_add(by.into());
        raise(&mut self.results, true);
        match feat {
            Feat::Hangman { won } => {
                let record = self.hangman.entry(player).or_default();
                if won || record.games == 0 {
                    record.since = self.results;
                }
                raise(&mut record.games, true);
                raise(&mut record.wins, won);
                record.streak = if won { record.streak.saturating_add(1) } else { 0 };
                record.best_streak = record.best_streak.max(record.streak);
            }
            Feat::Array { won, rank } => {
                let record = self.array.entry(player).or_default();
                if won || rank > record.furthest_rank {
                    (record.furthest_rank, record.since) = (rank, self.results);
                }
                raise(&mut record.games, true);
                raise(&mut record.wins, won);
            }
            Feat::Puzzle { size, moves } => {
                let best = self.puzzle.entry(player).or_default().entry(size).or_insert(moves);
                *best = moves.min(*best);
            }
        }
    }

    /// By wins. A tie goes to whoever reached that count first.
    pub fn hangman(&self) -> Vec<(&str, &HangmanRecord)> {
        ranked(&self.hangman, |record| (Reverse(record.wins), record.since))
    }

    pub fn array(&self) -> Vec<(&str, &ArrayRecord)> {
        ranked(&self.array, |record| (Reverse((record.wins, record.furthest_rank)), record.since))
    }

    /// Size, player and moves; the small sizes first, and within each the fewest moves.
    pub fn puzzle(&self) -> Vec<(&str, &str, u64)> {
        let bests = self
            .puzzle
            .iter()
            .flat_map(|(player, bests)| bests.iter().map(move |(size, moves)| (&**size, &**player, *moves)));
        let mut bests: Vec<_> = bests.collect();
        bests.sort_by_key(|&(size, _, moves)| (size.len(), size, moves));
        bests
    }
}

fn ranked<R, K: Ord>(records: &BTreeMap<String, R>, key: impl Fn(&R) -> K) -> Vec<(&str, &R)> {
    let mut ranked: Vec<(&str, &R)> =
        records.iter().map(|(player, record)| (player.as_str(), record)).collect();
    ranked.sort_by_key(|(_, record)| key(record));
    ranked
}
