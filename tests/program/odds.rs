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

#[test]
fn a_fight_that_is_too_large_says_why_and_a_cut_off_battle_is_unknown() {
    let line = "odds Rabbit Rabbit --strategy ^ --set life=900000 --set enemy.life=900000 --budget 0.1% --max-turns 9";
    Sandbox::new()
        .run(line)
        .ok()
        .says("with `^`: unknown")
        .says("`--max-turns`")
        .says("too many values of `enemy.life` and `life`.");
}

#[test]
fn a_budget_out_of_range_is_refused() {
    Sandbox::new().run("odds --budget 0").fails(2, "from 0.1% to 2000%");
}
