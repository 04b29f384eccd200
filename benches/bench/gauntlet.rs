//! The balance of a gauntlet: how often bots of four kinds win it, and which rewards `hint` takes.

use std::collections::BTreeMap;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::Baseline;
use crate::program::{Cost, Program, Sitting};

const SEEDS: u64 = 300;
/// A bot that only ever hides may never die.
const MOST_MOVES: usize = 1_000;

/// All but the first follow `hint` outside battle, so that what they lack is only in how they fight.
#[derive(Clone, Copy, Debug)]
enum Bot {
    Random,
    /// The key, or while that is refused the first that is not.
    SameMove(&'static str),
    HardestBlow,
    Hint,
}

#[derive(Default)]
struct Tally {
    wins: u64,
    floors: u64,
    moves_in_wins: u64,
    /// By stage.
    slowest_hints: BTreeMap<String, f64>,
    /// How often each was offered, and taken.
    rewards: BTreeMap<String, [u64; 2]>,
}

pub fn all(baseline: &Baseline, file: Option<&str>) {
    let file = file.map(|file| format!("{:?}", std::fs::canonicalize(file).unwrap()));
    let (program, start) = (Program::new(), format!("gauntlet {}", file.unwrap_or_default()));
    let mut sitting = program.sit();
    let heroes = sitting.ask(&start)["choices"].as_array().unwrap().clone();
    let same_moves = ["^", "/", "%", "*"].map(Bot::SameMove);
    let mut tally = Tally::default();
    for bot in [Bot::Random].into_iter().chain(same_moves).chain([Bot::HardestBlow, Bot::Hint]) {
        tally = Tally::default();
        for hero in &heroes {
            (tally.wins, tally.floors, tally.moves_in_wins) = (0, 0, 0);
            for seed in 0..SEEDS {
                sitting.ask(&format!("{start} --seed {seed}"));
                play(bot, sitting.ask(text(&hero["move"])), seed, &mut sitting, &mut tally);
            }
            let [wins, floors] = [100 * tally.wins, tally.floors].map(|sum| sum as f64 / SEEDS as f64);
            let (bot, moves) = (format!("{bot:?}"), tally.moves_in_wins / tally.wins.max(1));
            println!(
                "{bot:<16}{:<20}wins {wins:5.1}%, reaches floor {floors:4.1}, {moves} moves in a win",
                text(&hero["name"])
            );
        }
    }
    for (stage, &seconds) in &tally.slowest_hints {
        baseline.print(
            &format!("the slowest hint in a {stage}"),
            Cost { seconds, megabytes: sitting.peak_megabytes() },
        );
    }
    let mut shares =
        Vec::from_iter(tally.rewards.iter().map(|(name, [offered, taken])| (100 * taken / offered, name)));
    shares.sort();
    let shares: Vec<_> = shares.iter().map(|(share, name)| format!("{name} {share}%")).collect();
    println!("taken by hint when offered: {}", shares.join(", "));
}

fn play(bot: Bot, mut game: Value, seed: u64, sitting: &mut Sitting, tally: &mut Tally) {
    let (mut dice, mut moves) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0);
    while game["outcome"].is_null() && moves < MOST_MOVES {
        let (legal, stage) = (game["legal"].as_array().unwrap(), text(&game["stage"]));
        let damage = |command: &&Value| {
            command["damage"].as_array().unwrap().iter().filter_map(Value::as_i64).sum::<i64>()
        };
        let chosen = match (bot, stage) {
            (Bot::Random, _) => legal[dice.next_u64() as usize % legal.len()].clone(),
            (Bot::SameMove(key), "battle") => legal.iter().find(|it| *it == key).unwrap_or(&legal[0]).clone(),
            (Bot::HardestBlow, "battle") => game["commands"]
                .as_array()
                .unwrap()
                .iter()
                .max_by_key(damage)
                .map_or(&legal[0], |it| &it["move"])
                .clone(),
            _ => {
                let start = Instant::now();
                let hint = sitting.ask("hint")["hint"]["move"].take();
                let slowest = tally.slowest_hints.entry(stage.to_owned()).or_default();
                *slowest = slowest.max(start.elapsed().as_secs_f64());
                hint
            }
        };
        for reward in game["choices"].as_array().unwrap().iter().filter(|_| game["choosing"] == "reward") {
            let [offered, taken] = tally.rewards.entry(text(&reward["name"]).to_owned()).or_default();
            (*offered, *taken) = (*offered + 1, *taken + u64::from(reward["move"] == chosen));
        }
        (game, moves) = (sitting.ask(text(&chosen)), moves + 1);
    }
    tally.floors += game["floor"].as_u64().unwrap();
    if game["outcome"] == "won" {
        tally.wins += 1;
        tally.moves_in_wins += moves as u64;
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
