//! The adventure, through the real program.

use serde_json::{Value, json};

use crate::docs::blocks;
use crate::sandbox::Sandbox;

const WALKTHROUGH: &str = include_str!("../../scripts/adventure-walkthrough.dw");

/// Every object that it prints. It must end well, and meet no mistake on the way.
fn run(sandbox: &Sandbox, arguments: &str, input: &str) -> Vec<Value> {
    let objects = sandbox.pipe(&format!("{arguments} --json"), input).ok().objects();
    objects.iter().for_each(|object| assert_eq!(object["error"], Value::Null));
    objects
}

#[test]
fn the_walkthrough_wins() {
    assert_eq!(
        run(Sandbox::new().write("all.dw", WALKTHROUGH), "run all.dw", "").last().unwrap()["outcome"],
        "won"
    );
}

#[test]
fn the_built_in_adventure_ignores_overrides() {
    let objects = run(Sandbox::new().creature("Rabbit", "extends = 'Rabbit'\nlife = 999"), "adventure", "");
    assert_eq!(objects[0]["hero"]["life"], 10);
}

#[test]
fn the_manuals_example_is_sound_and_can_be_won() {
    let [adventure, moves] =
        ["toml", "text"].map(|language| blocks("docs/adventures.md", language).remove(0));
    let sandbox = Sandbox::new();
    sandbox.write("tea.toml", adventure).run("check tea.toml").ok();
    assert_eq!(run(&sandbox, "adventure tea.toml --seed 1", &moves).last().unwrap()["outcome"], "won");
}

#[test]
fn a_save_in_the_middle_of_each_kind_of_challenge_resumes_exactly() {
    let mut lines = WALKTHROUGH.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let start = lines.next().unwrap();
    let lines: Vec<&str> = lines.collect();
    let whole = run(&Sandbox::new(), start, &lines.join("\n"));
    for (kind, moves) in [("battle", "^\n*\nundo\n/"), ("riddle", "n\ne"), ("lock", "")] {
        // The last of its kind, with the most history behind it.
        let entered = whole.iter().rposition(|object| object["challenge"] == kind).unwrap();
        let (moves, rest) = match kind {
            "lock" => lines[entered].split_once(' ').unwrap(),
            _ => (moves, lines[entered]),
        };
        let sandbox = Sandbox::new();
        let sequel = format!("status\n{rest}\nstatus\n");
        let unbroken =
            run(&sandbox, start, &format!("{}\n{moves}\nsave middle\n{sequel}", lines[..entered].join("\n")));
        let resumed = run(&sandbox, "load middle", &sequel);
        assert_eq!((&resumed[1]["challenge"], &resumed[3]["challenge"]), (&kind.into(), &Value::Null));
        assert_eq!(resumed[1..], unbroken[unbroken.len() - 3..], "{kind}");
    }
}

#[test]
fn the_second_walkthrough_finds_everything_and_a_save_of_it_loads() {
    let (sandbox, script) = (Sandbox::new(), include_str!("../../scripts/adventure-everything.dw"));
    let played = run(sandbox.write("all.dw", script), "run all.dw", "").pop().unwrap();
    assert_eq!(json!([played["place"], played["found"]["percent"]]), json!(["minus", 100]));
    let piped = script.replace("adventure --seed 1", "") + "save end\nload end\nscores";
    let scores = run(&sandbox, "adventure --seed 1 --player di", &piped).pop().unwrap();
    // The script, the save and the load have added nothing.
    let record = json!({ "player": "di", "adventure": "The Long Way Round", "found": 100, "endings": ["minus"], "games": 1 });
    assert_eq!(scores["adventure"], json!([record]));
}

#[test]
fn show_is_for_people_and_for_creatures() {
    let lines = "take cardigan\nshow cardigan to aunt\nshow MunicipalGoose\nshow Rabbit\nlisten\nhelp";
    let run = Sandbox::new().pipe("adventure", lines);
    run.ok()
        .says("Is it tea?")
        .says("Elected unopposed")
        .says("Rabbit  built in")
        .says("Your ears")
        .says("talk to");
    assert!(!run.out.contains("tournament"));
}

#[test]
fn any_fight_takes_sentences() {
    let lines = "attack monkey\nx monkey\nthrow a bomb at the monkey\nexpect bombs == 2";
    Sandbox::new()
        .pipe("--seed 1 --set life=900", lines)
        .complains("with what?")
        .says("a blow of up to 36")
        .says("Yes");
}
