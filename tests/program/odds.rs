//! `odds`, `hint` and `best` at the prompt.

use crate::sandbox::Sandbox;

const SMALL: &str = "battle Rabbit Rabbit --set bombs=0 --set charisma=8 --seed 6 --json";

#[test]
fn odds_are_exact_in_the_grotto() {
    let odds = Sandbox::new().run("odds Rabbit ScubaArgentine --strategy ^ --json").ok().last();
    let is_near =
        |value: &serde_json::Value, wanted: f64, within| (value.as_f64().unwrap() - wanted).abs() < within;
    assert!(odds["method"] == "exact" && is_near(&odds["win"], 0.000_236_89, 1e-4), "{odds}");
    assert!(
        odds["moves"][3]["key"] == "*" && is_near(&odds["moves"][3]["kill"], 337.0 / 728.0, 1e-9),
        "{odds}"
    );
}

#[test]
fn asking_changes_no_later_roll_or_seed() {
    let asked = Sandbox::new().pipe(SMALL, "odds\nhint\n/\nrestart\n^").ok().objects();
    assert_eq!(asked[3..], Sandbox::new().pipe(SMALL, "/\nrestart\n^").objects()[1..]);
}

#[test]
fn best_play_replays_the_win_that_sim_found() {
    let seed = &Sandbox::new().pipe(SMALL, "sim --strategy best --battles 50").ok().last()["winning_seed"];
    Sandbox::new().pipe(SMALL, format!("restart --seed {seed}\nauto best\nexpect won")).ok();
}
