//! The rules against figures measured on why the lucky stiff's original game.

use dwemthy::{Battle, Creature, Outcome, Registry};
use serde_json::{Value, json};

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
