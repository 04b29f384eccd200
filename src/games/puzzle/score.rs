//! Each player's fewest moves at each size.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::games::common::by_title;
use crate::session::scores::{Feat, Record, Scoreboard, Standing};
use crate::text::count;

inventory::submit! { Scoreboard::new::<FewestMoves>(3, "puzzle", "Puzzle") }

#[derive(Default, Serialize, Deserialize)]
struct FewestMoves(BTreeMap<String, u64>);

pub fn feat(size: String, moves: u64) -> Feat {
    Feat::new(move |FewestMoves(bests), _| {
        bests.entry(size).and_modify(|best| *best = moves.min(*best)).or_insert(moves);
    })
}

impl Record for FewestMoves {
    const KEY: &str = "puzzle";

    /// By the size's spelling, and within each the fewest moves.
    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let mut bests = by_title(&records, |Self(bests)| bests);
        bests.sort_by_key(|&(_, size, moves)| (size.len(), size, moves));
        let standing = |(player, size, moves): (&String, &String, &u64)| {
            let json = json!({ "size": size, "moves": moves });
            Standing { label: Some(size.clone()), player: player.clone(), words: count(moves, "move"), json }
        };
        bests.into_iter().map(standing).collect()
    }
}
