//! Each player's streaks: the days in a row on which the first try was finished unaided, won or lost.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::edition::{Edition, today};
use crate::games::common::{by_title, tally};
use crate::session::Home;
use crate::session::scores::{Feat, Record, Scoreboard, Standing, record_of};
use crate::text::count;

inventory::submit! { Scoreboard::new::<DailyRecord>(6, "daily", "Daily") }

/// By game.
#[derive(Default, Serialize, Deserialize)]
struct DailyRecord(BTreeMap<String, Streak>);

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
}

impl Streak {
    /// It is alive until a whole day has been missed.
    fn on(&self, date: Date) -> u64 {
        if self.finished >= date.yesterday().ok() { self.streak } else { 0 }
    }
}

pub fn has_tried(Edition { feature, date }: Edition, home: &Home, player: &str) -> bool {
    record_of::<DailyRecord>(home, player).0.get(feature.name()).is_some_and(|it| it.tried == Some(date))
}

pub fn attempt(Edition { feature, date }: Edition) -> Feat {
    Feat::new(move |DailyRecord(streaks), _| {
        streaks.entry(feature.name().into()).or_default().tried = Some(date)
    })
}

pub fn finish(Edition { feature, date }: Edition, won: bool) -> Feat {
    Feat::with_news(move |DailyRecord(streaks), _| {
        let record = streaks.entry(feature.name().into()).or_default();
        // Two terminals may both have been dealt a first try.
        if record.finished < Some(date) {
            (record.streak, record.finished) = (record.on(date).saturating_add(1), Some(date));
            record.best_streak = record.best_streak.max(record.streak);
            tally(&mut record.games, true);
            tally(&mut record.wins, won);
        }
        Some(format!("Your streak is {} (best {}).", count(record.streak, "day"), record.best_streak))
    })
}

impl Record for DailyRecord {
    const KEY: &str = "daily";

    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let today = today();
        let mut all = by_title(&records, |Self(streaks)| streaks);
        all.retain(|(.., record)| record.games > 0);
        all.sort_by_key(|&(_, game, record)| (game, Reverse((record.on(today), record.best_streak))));
        let standing = |(player, game, record): (&String, &String, &Streak)| {
            let (streak, Streak { best_streak: best, games, wins, .. }) = (record.on(today), record);
            Standing {
                label: Some(game.clone()),
                player: player.clone(),
                words: format!(
                    "streak {streak} (best {best}), {} in {}",
                    count(wins, "win"),
                    count(games, "day")
                ),
                json: json!({ "game": game, "streak": streak, "best_streak": best, "wins": wins, "games": games }),
            }
        };
        all.into_iter().map(standing).collect()
    }
}
