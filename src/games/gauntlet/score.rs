//! Each player's best run through each gauntlet.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::run::Run;
use crate::games::common::{by_title, tally};
use crate::outcome::Outcome;
use crate::session::merged;
use crate::session::scores::{Feat, Record, Scoreboard, Standing};
use crate::text::{count, thousands};

inventory::submit! { Scoreboard::new::<GauntletRecord>(5, "gauntlet", "Gauntlet") }

/// By the gauntlet's name, so that editions are kept apart.
#[derive(Default, Serialize, Deserialize)]
struct GauntletRecord(BTreeMap<String, BestRun>);

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestRun {
    score: u64,
    hero: String,
    floor: u64,
    seed: u64,
    games: u64,
    wins: u64,
    /// When it reached this score, for ties. A tie goes to whoever was there first.
    since: u64,
}

pub fn feat(run: &Run) -> Feat {
    let (name, hero) = (run.course.name.clone(), run.contender().definition.name.clone());
    let (score, floor, seed, won) =
        (run.score, run.floor as u64 + 1, run.seed, run.outcome == Some(Outcome::Won));
    Feat::with_news(move |GauntletRecord(bests), since| {
        let best = bests.entry(name).or_default();
        let news = match best.games {
            0 => "Your first score is on the board.".to_owned(),
            _ if score > best.score => format!("A new best, beating {}.", thousands(best.score)),
            _ => format!("Your best is still {}.", thousands(best.score)),
        };
        if score > best.score || best.games == 0 {
            *best = BestRun { score, hero, floor, seed, since, ..*best };
        }
        tally(&mut best.games, true);
        tally(&mut best.wins, won);
        Some(news)
    })
}

impl Record for GauntletRecord {
    const KEY: &str = "gauntlet";

    fn standings(records: BTreeMap<String, Self>) -> Vec<Standing> {
        let mut bests = by_title(&records, |Self(bests)| bests);
        bests.sort_by_key(|&(_, name, best)| (name, Reverse(best.score), best.since));
        let standing = |(player, name, best): (&String, &String, &BestRun)| {
            let BestRun { score, hero, floor, seed, games, wins, .. } = best;
            let record = format!("{} in {}", count(wins, "win"), count(games, "run"));
            let run = json!({ "gauntlet": name, "score": score, "hero": hero, "floor": floor, "seed": seed });
            Standing {
                label: None,
                player: player.clone(),
                words: format!(
                    "{} as {hero}, on floor {floor} (seed {seed}), {record}",
                    count(score, "point")
                ),
                json: merged(run, json!({ "wins": wins, "games": games })),
            }
        };
        bests.into_iter().map(standing).collect()
    }
}
