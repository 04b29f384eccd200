//! How far each player has come in the classic Array.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::games::common::tally;
use crate::session::scores::{Feat, Record, Scoreboard, Standing};
use crate::text::count;

inventory::submit! { Scoreboard::new::<ArrayRecord>(2, "battle", "Dwemthy's Array") }

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ArrayRecord {
    games: u64,
    wins: u64,
    furthest_rank: u64,
    /// The result with which it reached its wins and its rank. A tie goes to whoever was there first.
    since: u64,
}

pub fn feat(won: bool, rank: u64) -> Feat {
    Feat::new(move |record: &mut ArrayRecord, now| {
        if won || rank > record.furthest_rank {
            (record.furthest_rank, record.since) = (rank, now);
        }
        tally(&mut record.games, true);
        tally(&mut record.wins, won);
    })
}

impl Record for ArrayRecord {
    const KEY: &str = "array";

    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|(_, it)| (Reverse((it.wins, it.furthest_rank)), it.since));
        let standing = |(player, Self { games, wins, furthest_rank: rank, .. })| {
            let words = format!("reached foe {rank}, {} in {}", count(wins, "win"), count(games, "game"));
            Standing {
                label: None,
                player,
                words,
                json: json!({ "rank": rank, "wins": wins, "games": games }),
            }
        };
        records.into_iter().map(standing).collect()
    }
}
