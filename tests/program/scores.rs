//! Players, and what is ranked.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const HANGMAN: &str = "hangman --words w.txt";
const LOSS: &str = "a\nb\nc\nd\ne\nf";

/// Its word list has one word.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "ox");
    sandbox
}

fn scores(sandbox: &Sandbox) -> Value {
    sandbox.run("scores --json").ok().last()
}

#[test]
fn a_tie_goes_to_whoever_reached_that_count_first() {
    let sandbox = sandbox();
    let games = [("ann", "ox"), ("zed", "ox"), ("zed", "ox"), ("ann", "ox"), ("zed", LOSS), ("bo", LOSS)];
    sandbox
        .pipe(
            HANGMAN,
            games.map(|(player, guesses)| format!("player {player}\n{guesses}\nrestart\n")).concat(),
        )
        .ok();
    insta::assert_snapshot!(sandbox.run("scores").out);
}

#[test]
fn only_unaided_games_are_ranked() {
    let sandbox = sandbox();
    for lines in [
        "hangman --word ox\nox",
        "hangman --dealt ox\nox",
        "hangman --words w.txt --seed 1\nox\nrestart\nox",
        "hangman --words w.txt\nhint\nox",
        "hangman --words w.txt\nsave s\nload s\nox",
        "battle --set life=11\nauto",
        "battle Rabbit Dragon\nauto",
        "define\nname = 'Dragon'\nextends = 'Dragon'\nlife = 1\nend\nbattle\nauto",
        "puzzle --board '1 2 0 3'\n3",
    ] {
        assert_ne!(sandbox.pipe("--json", lines).ok().last()["outcome"], Value::Null, "{lines}");
        assert!(!sandbox.path("home/scores.json").exists(), "{lines}");
    }
    // Going round a 2x2 board passes through all of its positions.
    sandbox
        .pipe("--player ann", format!("auto\nundo\nauto\npuzzle 2\n{}", "up\nleft\ndown\nright\n".repeat(4)));
    let scores = scores(&sandbox);
    assert_eq!(
        json!([scores["battle"][0]["games"], scores["battle"][0]["player"], scores["puzzle"][0]["size"]]),
        json!([1, "ann", "2x2"])
    );
}

#[test]
fn a_question_that_is_refused_gives_no_help() {
    let sandbox = sandbox();
    sandbox.pipe("battle", "odds --strategy typo\nauto").complains("typo");
    assert_eq!(scores(&sandbox)["battle"][0]["games"], 1);
}

#[test]
fn an_unchanged_copy_of_a_classic_creature_is_still_ranked() {
    let sandbox = sandbox();
    sandbox.write("creatures/rabbit.toml", include_str!("../../creatures/rabbit.toml")).pipe("", "auto").ok();
    assert_eq!(scores(&sandbox)["battle"][0]["games"], 1);
}

#[test]
fn twenty_processes_at_once_lose_no_result() {
    let sandbox = sandbox();
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| sandbox.pipe(HANGMAN, "ox\nrestart\n".repeat(3)).ok().status);
        }
    });
    assert_eq!(scores(&sandbox)["hangman"][0]["wins"], 60);
}

#[test]
fn a_kill_during_a_write_loses_nothing_stored() {
    let sandbox = sandbox();
    let wins = || scores(&sandbox)["hangman"][0]["wins"].as_u64().unwrap_or(0);
    for _ in 0..8 {
        let mut child = sandbox.command(HANGMAN).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let before = wins();
        child.stdin.as_mut().unwrap().write_all("ox\nrestart\n".repeat(300).as_bytes()).unwrap();
        let stored = std::iter::repeat_with(wins).take(10_000).find(|&wins| wins > before).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(wins() >= stored);
    }
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported() {
    for (text, cause) in
        [("{\"format\": 1, \"resul", "damaged"), ("", "damaged"), ("{\"format\": 2}", "newer")]
    {
        let sandbox = sandbox();
        sandbox.write("home/scores.json", text).pipe(HANGMAN, "ox").fails(0, cause).says("You win");
        sandbox.run("scores").fails(2, cause);
        assert_eq!(sandbox.read("home/scores.json"), text);
    }
}
