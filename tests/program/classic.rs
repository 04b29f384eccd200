//! The rules against figures measured on why the lucky stiff's original game.

use dwemthy::{Battle, Creature, Outcome, Registry};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn every_trace_matches_number_for_number() {
    let traces: Vec<Value> =
        include_str!("../fixtures/traces.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(traces.len(), 48);
    for trace in traces {
        let mut registry = Registry::built_in();
        registry.define(&format!("name = 'Hero'\nextends = 'Rabbit'\nlife = {}", trace["life"])).unwrap();
        let (foes, seed) = (trace["foes"].as_str().unwrap(), trace["seed"].as_u64().unwrap());
        let mut battle = Battle::new(&registry, "Hero", foes, seed).unwrap();
        let after = trace["keys"].as_str().unwrap().chars().map(|key| {
            battle.play(&key.to_string()).unwrap();
            json!([battle.hero().life(), battle.enemy().life()])
        });
        assert_eq!(after.collect::<Value>(), trace["after"], "seed {seed}");
        let outcome = match battle.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "open",
        };
        assert_eq!(outcome, trace["outcome"], "seed {seed}");
    }
}

#[test]
fn simulations_agree_with_the_original_within_sampling_error() {
    for row in include_str!("../fixtures/battles.tsv").lines().skip(1) {
        let [life, foes, strategy, theirs, rate, mean, deviation] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let [theirs, rate, mean, deviation] =
            [theirs, rate, mean, deviation].map(|number| number.parse::<f64>().unwrap());
        let ours = theirs / 10.0;
        let arguments = format!(
            "sim Rabbit {foes} --set life={life} --strategy '{strategy}' --battles {ours} --seed 1 --json"
        );
        let result = Sandbox::new().run(&arguments).ok().last();
        let four_errors = 4.0 * (1.0 / ours + 1.0 / theirs).sqrt();
        let [wins, turns] = ["wins", "turns"].map(|field| result[field].as_f64().unwrap());
        assert!((wins / ours - rate).abs() <= four_errors * (rate * (1.0 - rate)).sqrt(), "{row}: {result}");
        assert!((turns / ours - mean).abs() <= four_errors * deviation, "{row}: {result}");
    }
}

#[test]
fn the_two_known_wins_replay_to_the_turn() {
    let auto =
        "auto % if enemy.rank == 1 and life < 400000; * if enemy.rank == 6; / if enemy.life % 10 >= 5; ^";
    for (seed, turns, life) in [(158, 160_875, 5_783), (368, 157_909, 26_056)] {
        let end = Sandbox::new().pipe(&format!("--seed {seed} --json"), auto).ok().last();
        assert_eq!(json!([end["outcome"], end["turns"], end["hero"]["life"]]), json!(["won", turns, life]));
        assert!(end["events"].as_array().unwrap().len() < 200);
    }
}
