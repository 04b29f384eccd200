//! The adventure, through the real program.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WALKTHROUGH: &str = include_str!("../scripts/adventure-walkthrough.dw");
const MANUAL: &str = include_str!("../docs/adventures.md");

/// Every object that it prints. It must end well, and meet no mistake on the way.
fn run(home: &TempDir, arguments: &[&str], input: &str) -> Vec<Value> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_dwemthy"))
        .args(arguments)
        .arg("--json")
        .env("DWEMTHY_HOME", home.path())
        .current_dir(home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let objects: Vec<Value> =
        String::from_utf8(output.stdout).unwrap().lines().map(|it| it.parse().unwrap()).collect();
    objects.iter().for_each(|object| assert_eq!(object["error"], Value::Null));
    objects
}

fn in_repository(path: &str) -> String {
    Path::new(ROOT).join(path).display().to_string()
}

/// The manual's first block in this language.
fn block(language: &str) -> &'static str {
    MANUAL.split_once(&format!("```{language}")).unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_walkthrough_wins() {
    let objects = run(&tempdir().unwrap(), &["run", &in_repository("scripts/adventure-walkthrough.dw")], "");
    assert_eq!(objects.last().unwrap()["outcome"], "won");
}

#[test]
fn the_built_in_adventure_ignores_overrides() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("mine.toml"), "name = 'Rabbit'\nextends = 'Rabbit'\nlife = 999").unwrap();
    assert_eq!(run(&home, &["adventure", "--creatures", "mine.toml"], "")[0]["hero"]["life"], 10);
}

#[test]
fn the_manuals_example_is_sound_and_can_be_won() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("tea.toml"), block("toml")).unwrap();
    assert_eq!(run(&home, &["check", "tea.toml"], "")[0]["warnings"], 0);
    let objects = run(&home, &["adventure", "tea.toml", "--seed", "1"], block("text"));
    assert_eq!(objects.last().unwrap()["outcome"], "won");
}

#[test]
fn a_save_in_the_middle_of_each_kind_of_challenge_resumes_exactly() {
    let mut lines = WALKTHROUGH.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let start: Vec<&str> = lines.next().unwrap().split(' ').collect();
    let lines: Vec<&str> = lines.collect();
    let whole = run(&tempdir().unwrap(), &start, &lines.join("\n"));
    for (kind, moves) in [("battle", "^\n*\nundo\n/"), ("riddle", "n\ne"), ("lock", "")] {
        // The last of its kind, with the most history behind it.
        let entered = whole.iter().rposition(|object| object["challenge"] == kind).unwrap();
        let (moves, rest) = match kind {
            "lock" => lines[entered].split_once(' ').unwrap(),
            _ => (moves, lines[entered]),
        };
        let home = tempdir().unwrap();
        let sequel = format!("status\n{rest}\nstatus\n");
        let unbroken =
            run(&home, &start, &format!("{}\n{moves}\nsave middle\n{sequel}", lines[..entered].join("\n")));
        let resumed = run(&home, &["load", "middle"], &sequel);
        assert_eq!((&resumed[1]["challenge"], &resumed[3]["challenge"]), (&kind.into(), &Value::Null));
        assert_eq!(resumed[1..], unbroken[unbroken.len() - 3..], "{kind}");
    }
}

#[test]
fn a_save_of_format_1_still_loads() {
    let objects = run(&tempdir().unwrap(), &["load", &in_repository("tests/fixtures/adventure-1.dw")], "");
    let game = &objects[0];
    assert_eq!(
        [&game["place"], &game["challenge"], &game["enemy"]["name"]],
        ["grotto", "battle", "ScubaArgentine"]
    );
    assert_eq!([&game["turns"], &game["hero"]["life"], &game["enemy"]["life"]], [2, 35, 21]);
}
