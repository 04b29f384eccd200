//! What a program that plays over the pipe can rely on.

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` is for the shell")]
mod example;

use serde_json::{Value, json};

use crate::docs::blocks;
use crate::sandbox::{STATS, Sandbox};

#[test]
fn the_example_bot_finishes_every_game() {
    for game in ["battle ScubaArgentine", "hangman", "hangman --word кот", "puzzle 3", "adventure house.toml"]
    {
        let sandbox = Sandbox::new();
        sandbox.write("house.toml", &blocks("docs/adventures.md", "toml")[0]);
        let end = example::play(&mut sandbox.command(&format!("{game} --seed 3"))).unwrap();
        assert!(end["outcome"].is_string() && end["legal"] == json!([]), "{end}");
    }
}

#[test]
fn every_legal_line_and_every_hint_is_a_move() {
    let sandbox = Sandbox::new();
    let walkthrough = include_str!("../../scripts/adventure-walkthrough.dw");
    let to_a_challenge =
        walkthrough.lines().take_while(|line| !line.starts_with("auto")).collect::<Vec<_>>().join("\n");
    for (game, before) in [
        ("battle ScubaArgentine:3 --set life=300", "***"),
        ("hangman --word jazz", "z\ne"),
        ("puzzle 3", ""),
        ("adventure", ""),
        ("adventure", &to_a_challenge),
    ] {
        let after =
            |line: &str| sandbox.pipe(&format!("{game} --seed 1 --json"), format!("{before}\n{line}")).last();
        let hinted = after("hint");
        let legal = hinted["legal"].as_array().unwrap();
        assert!(!legal.is_empty(), "{hinted}");
        for line in legal.iter().chain([&hinted["hint"]["move"]]) {
            let next = after(line.as_str().unwrap());
            assert!(next.get("error").is_none() && next["events"] != json!([]), "{game}: {line}: {next}");
        }
    }
}

#[test]
fn legal_leaves_out_what_would_be_refused() {
    let sandbox = Sandbox::new();
    let legal = |game: &str, lines: &str| {
        sandbox.pipe(&format!("{game} --seed 1 --json"), lines).last()["legal"].clone()
    };
    assert_eq!(legal("battle Dragon --set life=90000", "***"), json!(["^", "/", "%"]));
    let letters = legal("hangman --word jazz", "z\ne");
    let letters: String = letters.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(letters, "abcdfghijklmnopqrstuvwxy");
    sandbox.creature("Pauper", &format!("{STATS}traits.gold = 0\ncommands.bribe.cost.gold = 1"));
    assert_eq!(legal("battle Pauper Rabbit", ""), json!(["wait"]));
}

#[test]
fn a_mistake_has_a_code_and_a_side_its_first_life() {
    let lines = "***\n*\ncarrot\nsim --battles x\nexpect won\nexpect 1 / (life - life)\nrun nowhere.dw";
    let objects = Sandbox::new().pipe("battle Dragon --set life=90000 --seed 1 --json", lines).objects();
    assert_eq!(
        json!([objects[1]["hero"]["start_life"], objects[1]["enemy"]["start_life"]]),
        json!([90_000, 1_340])
    );
    let codes: Value = objects[2..].iter().map(|mistake| mistake["code"].clone()).collect();
    assert_eq!(codes, json!(["refused", "unknown", "syntax", "failed", "arithmetic", "io"]));
}

#[test]
fn an_exit_is_shut_until_the_legal_actions_open_it() {
    let sandbox = Sandbox::new();
    sandbox.write("house.toml", &blocks("docs/adventures.md", "toml")[0]);
    let objects =
        sandbox.pipe("adventure house.toml --json", "search teapot\ngive glasses to cook").objects();
    let [before, after] = [0, 2].map(|line| json!([objects[line]["shut"], objects[line]["legal"]]));
    assert_eq!([before, after], [json!([["north"], ["search teapot"]]), json!([[], ["go north"]])]);
}
