//! Each player's wins and streaks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::games::common::tally;
use crate::session::scores::{Feat, Record, Scoreboard, Standing};
use crate::text::count;

inventory::submit! { Scoreboard::new::<HangmanRecord>(1, "hangman", "Hangman") }

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HangmanRecord {
    games: u64,
    wins: u64,
    streak: u64,
    best_streak: u64,
    /// The result with which it reached its number of wins. A tie goes to whoever was there first.
    since: u64,
}

pub fn feat(won: bool) -> Feat {
    Feat::new(move |record: &mut HangmanRecord, now| {
        if won || record.games == 0 {
            record.since = now;
        }
        tally(&mut record.games, true);
        tally(&mut record.wins, won);
        record.streak = if won { record.streak.saturating_add(1) } else { 0 };
        record.best_streak = record.best_streak.max(record.streak);
    })
}

impl Record for HangmanRecord {
    const KEY: &str = "hangman";

    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|(_, it)| (Reverse(it.wins), it.since));
        let standing = |(player, Self { games, wins, streak, best_streak: best, .. })| {
            let words =
                format!("{} in {}, streak {streak} (best {best})", count(wins, "win"), count(games, "game"));
            let json = json!({ "wins": wins, "games": games, "streak": streak, "best_streak": best });
            Standing { label: None, player, words, json }
        };
        records.into_iter().map(standing).collect()
    }
}
