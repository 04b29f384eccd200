//! The adventures that each player has finished.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::journey::Journey;
use crate::games::common::{by_title, tally};
use crate::session::scores::{Feat, Record, Scoreboard, Standing};
use crate::text::count;

inventory::submit! { Scoreboard::new::<AdventureRecord>(4, "adventure", "Adventure") }

/// By the adventure's name.
#[derive(Default, Serialize, Deserialize)]
struct AdventureRecord(BTreeMap<String, Finishes>);

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Finishes {
    games: u64,
    /// The most, in percent.
    found: u64,
    /// The keys of the places.
    endings: BTreeSet<String>,
}

pub fn feat(journey: &Journey) -> Feat {
    let (name, end, found) =
        (journey.world.name.clone(), journey.place().id.text().to_owned(), journey.found().percent());
    Feat::new(move |AdventureRecord(all), _| {
        let finishes = all.entry(name).or_default();
        tally(&mut finishes.games, true);
        finishes.found = finishes.found.max(found as u64);
        finishes.endings.insert(end);
    })
}

impl Record for AdventureRecord {
    const KEY: &str = "adventure";

    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let mut all = by_title(&records, |Self(all)| all);
        all.sort_by_key(|&(_, name, finishes)| (name, Reverse((finishes.found, finishes.endings.len()))));
        let standing =
            |(player, name, Finishes { games, found, endings }): (&String, &String, &Finishes)| Standing {
                label: Some(name.clone()),
                player: player.clone(),
                words: format!(
                    "{found}% found, {} in {}",
                    count(endings.len(), "ending"),
                    count(games, "game")
                ),
                json: json!({ "adventure": name, "found": found, "endings": endings, "games": games }),
            };
        all.into_iter().map(standing).collect()
    }
}
