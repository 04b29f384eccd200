//! What each game keeps in the scores file, and how a result changes it. Anybody can edit that file, so
//! no number in it may overflow.
//!
//! A record's `since` is the number of the result with which it got where it is. A tie goes to whoever was there first.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::session::Home;
use crate::session::scores::{Record, ScoreUpdate, Scoreboard, Summary, Titles, record_of};
use crate::text::{count, list, thousands};

const fn titles(field: &'static str) -> Titles {
    Titles { field, are_shown: true, are_numeric: false }
}

inventory::submit! { Scoreboard::new::<Words>(1, "hangman", "Hangman") }
inventory::submit! { Scoreboard::new::<Array>(2, "battle", "Dwemthy's Array") }
inventory::submit! { Scoreboard::new::<FewestMoves>(3, "puzzle", "Puzzle").by(Titles { are_numeric: true, ..titles("size") }) }
inventory::submit! { Scoreboard::new::<Finishes>(4, "adventure", "Adventure").by(titles("adventure")) }
inventory::submit! { Scoreboard::new::<BestRun>(5, "gauntlet", "Gauntlet").by(Titles { are_shown: false, ..titles("gauntlet") }) }
inventory::submit! { Scoreboard::new::<Streak>(6, "daily", "Daily").by(titles("game")) }

/// Counts a game, and perhaps a win.
fn tally(games: &mut u64, wins: &mut u64, won: bool) {
    (*games, *wins) = (games.saturating_add(1), wins.saturating_add(won.into()));
}

fn wins_in(wins: u64, games: u64, noun: &str) -> String {
    format!("{} in {}", count(wins, "win"), count(games, noun))
}

/// By the first, then by the second, then by who was there first.
fn merit(first: u64, second: u64, since: u64) -> [i128; 3] {
    [first.into(), second.into(), -i128::from(since)]
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Words {
    games: u64,
    wins: u64,
    streak: u64,
    best_streak: u64,
    since: u64,
}

pub fn hangman(won: bool) -> ScoreUpdate {
    ScoreUpdate::new(None, move |record: &mut Words, now| {
        if won || record.games == 0 {
            record.since = now;
        }
        tally(&mut record.games, &mut record.wins, won);
        record.streak = if won { record.streak.saturating_add(1) } else { 0 };
        record.best_streak = record.best_streak.max(record.streak);
        None
    })
}

impl Record for Words {
    const KEY: &str = "hangman";

    fn summary(&self, _: Date) -> Option<Summary> {
        let &Self { games, wins, streak, best_streak: best, since } = self;
        let words = format!("{}, streak {streak} (best {best})", wins_in(wins, games, "game"));
        let json = json!({ "wins": wins, "games": games, "streak": streak, "best_streak": best });
        Some(Summary { merit: merit(wins, 0, since), words, json })
    }
}

/// How far a player has come in the classic battle.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Array {
    games: u64,
    wins: u64,
    furthest_rank: u64,
    since: u64,
}

pub fn array(won: bool, rank: u64) -> ScoreUpdate {
    ScoreUpdate::new(None, move |record: &mut Array, now| {
        if won || rank > record.furthest_rank {
            (record.furthest_rank, record.since) = (rank, now);
        }
        tally(&mut record.games, &mut record.wins, won);
        None
    })
}

impl Record for Array {
    const KEY: &str = "array";

    fn summary(&self, _: Date) -> Option<Summary> {
        let &Self { games, wins, furthest_rank: rank, since } = self;
        let words = format!("reached foe {rank}, {}", wins_in(wins, games, "game"));
        Some(Summary {
            merit: merit(wins, rank, since),
            words,
            json: json!({ "rank": rank, "wins": wins, "games": games }),
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
struct FewestMoves(Option<u64>);

pub fn puzzle(size: String, moves: u64) -> ScoreUpdate {
    ScoreUpdate::new(Some(size), move |FewestMoves(fewest), _| {
        *fewest = Some(fewest.map_or(moves, |fewest| fewest.min(moves)));
        None
    })
}

impl Record for FewestMoves {
    const KEY: &str = "puzzle";

    fn summary(&self, _: Date) -> Option<Summary> {
        let moves = self.0?;
        Some(Summary {
            merit: [-i128::from(moves), 0, 0],
            words: count(moves, "move"),
            json: json!({ "moves": moves }),
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Finishes {
    games: u64,
    /// The most, in percent.
    found: u64,
    /// The keys of the places.
    endings: BTreeSet<String>,
}

pub fn adventure(name: String, end: String, found: u64) -> ScoreUpdate {
    ScoreUpdate::new(Some(name), move |record: &mut Finishes, _| {
        (record.games, record.found) = (record.games.saturating_add(1), record.found.max(found));
        record.endings.insert(end);
        None
    })
}

impl Record for Finishes {
    const KEY: &str = "adventure";

    fn summary(&self, _: Date) -> Option<Summary> {
        let Self { games, found, endings } = self;
        let words = format!("{found}% found, {} in {}", count(endings.len(), "ending"), count(games, "game"));
        let json = json!({ "found": found, "endings": endings, "games": games });
        Some(Summary { merit: merit(*found, endings.len() as u64, 0), words, json })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestRun {
    score: u64,
    hero: String,
    floor: u64,
    seed: u64,
    games: u64,
    wins: u64,
    since: u64,
    /// Of the run with that score.
    #[serde(default)]
    level: u64,
    /// The highest level that each hero has won.
    #[serde(default)]
    highest: BTreeMap<String, u64>,
}

pub struct RunResult {
    pub score: u64,
    pub hero: String,
    pub floor: u64,
    pub seed: u64,
    pub level: u64,
}

pub fn gauntlet(
    name: String,
    RunResult { score, hero, floor, seed, level }: RunResult,
    won: bool,
) -> ScoreUpdate {
    ScoreUpdate::new(Some(name), move |best: &mut BestRun, since| {
        let mut news = match best.games {
            0 => "Your first score is on the board.".to_owned(),
            _ if score > best.score => format!("A new best, beating {}.", thousands(best.score)),
            _ => format!("Your best is still {}.", thousands(best.score)),
        };
        if won && best.highest.get(&hero).is_none_or(|&highest| highest < level) {
            news += &format!(" Level {level} is the highest that you have won as {hero}.");
            best.highest.insert(hero.clone(), level);
        }
        if score > best.score || best.games == 0 {
            *best = BestRun { score, hero, floor, seed, since, level, ..std::mem::take(best) };
        }
        tally(&mut best.games, &mut best.wins, won);
        Some(news)
    })
}

impl Record for BestRun {
    const KEY: &str = "gauntlet";

    fn summary(&self, _: Date) -> Option<Summary> {
        let &Self { score, ref hero, floor, seed, games, wins, since, level, ref highest } = self;
        let (points, record) = (count(score, "point"), wins_in(wins, games, "run"));
        let json = json!({ "score": score, "hero": hero, "floor": floor, "seed": seed, "wins": wins, "games": games, "level": level, "highest": highest });
        let at = if level > 0 { format!("level {level}, ") } else { String::new() };
        let heights = list(highest.iter().map(|(hero, level)| format!("{level} as {hero}")), "and");
        let heights = if highest.is_empty() { heights } else { format!("; has won level {heights}") };
        Some(Summary {
            merit: merit(score, 0, since),
            words: format!("{points} as {hero}, on floor {floor} ({at}seed {seed}), {record}{heights}"),
            json,
        })
    }
}

/// The days in a row on which the first try of a daily game was finished unaided, won or lost.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Streak {
    /// The last date on which a first try was begun, and the last on which one was finished.
    tried: Option<Date>,
    finished: Option<Date>,
    /// Up to `finished`.
    streak: u64,
    best_streak: u64,
    games: u64,
    wins: u64,
    /// How it went on the day `finished`, in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<String>,
}

impl Streak {
    /// It is alive until a whole day has been missed.
    fn on(&self, date: Date) -> u64 {
        if self.finished >= date.yesterday().ok() { self.streak } else { 0 }
    }
}

/// What has become of a player's first try at one day's game.
pub enum FirstTry {
    ToCome,
    /// Begun, and perhaps spoilt by help.
    Spent,
    /// With its result.
    Finished(String),
}

pub fn first_try(game: &str, date: Date, home: &Home, player: &str) -> FirstTry {
    match record_of::<Streak>(home, player, game) {
        Streak { finished, result: Some(result), .. } if finished == Some(date) => FirstTry::Finished(result),
        Streak { tried, .. } if tried == Some(date) => FirstTry::Spent,
        _ => FirstTry::ToCome,
    }
}

pub fn daily_attempt(game: &str, date: Date) -> ScoreUpdate {
    ScoreUpdate::new(Some(game.into()), move |record: &mut Streak, _| {
        record.tried = Some(date);
        None
    })
}

pub fn daily_finish(game: &str, date: Date, (won, result): (bool, String), today: Date) -> ScoreUpdate {
    ScoreUpdate::new(Some(game.into()), move |record: &mut Streak, _| {
        // A finish in the future was made by a wrong clock. It has had its say in the streak, which goes on from here.
        let was_misdated = record.finished > Some(today);
        // Two terminals may both have been dealt a first try.
        if record.finished < Some(date) || was_misdated {
            (record.streak, record.finished) =
                (record.on(date).saturating_add((!was_misdated).into()), Some(date));
            record.best_streak = record.best_streak.max(record.streak);
            record.result = Some(result);
            tally(&mut record.games, &mut record.wins, won);
        }
        Some(format!("Your streak is {} (best {}).", count(record.streak, "day"), record.best_streak))
    })
}

impl Record for Streak {
    const KEY: &str = "daily";

    fn summary(&self, today: Date) -> Option<Summary> {
        let (streak, &Self { best_streak: best, games, wins, .. }) = (self.on(today), self);
        let words = format!("streak {streak} (best {best}), {}", wins_in(wins, games, "day"));
        let json = json!({ "streak": streak, "best_streak": best, "wins": wins, "games": games, "played_today": self.finished == Some(today) });
        (games > 0).then_some(Summary { merit: merit(streak, best, 0), words, json })
    }

    /// One that today has yet to add to comes first.
    fn reminder(&self, game: &str, today: Date) -> Option<(u64, String)> {
        let (streak, days) = (self.on(today), count(self.on(today), "day"));
        match self.tried == Some(today) {
            _ if streak == 0 => None,
            true => Some((0, format!("Your streak in the daily {game} is {days}."))),
            false => Some((streak, format!("`daily {game}` keeps up your streak of {days}."))),
        }
    }
}
