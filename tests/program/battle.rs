//! A battle on a pipe.

use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::Sandbox;

const STURDY: &str = "--seed 5 --set life=500 --json";

#[test]
fn the_opening_and_a_death_fit_one_screen() {
    let run = Sandbox::new().pipe("--seed 3", "^\n");
    assert!(run.ok().out.lines().count() <= 24);
    insta::assert_snapshot!(run.out);
}

#[test]
fn mistakes_cost_no_turn_and_no_roll() {
    let long = "^".repeat(70_000);
    let noise = [
        &b"^\n\n# a comment\nboomrang\n\x1b\n\xff\xfe\n^x\n^@\n"[..],
        long.as_bytes(),
        b"\nhelp\nrules\n/\n",
    ]
    .concat();
    let noisy = Sandbox::new().pipe(STURDY, noise);
    assert_eq!(noisy.ok().last(), Sandbox::new().pipe(STURDY, "^\n/").last());
    let objects = noisy.objects();
    assert_eq!(objects.len(), 11);
    let errors: Vec<&str> = objects.iter().filter_map(|object| object["error"].as_str()).collect();
    let causes = ["did you mean `boomerang`", "not a command", "UTF-8", "`^x`", "`@`", "64 KiB"];
    assert_eq!(errors.len(), causes.len());
    for (error, cause) in errors.into_iter().zip(causes) {
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn keys_names_and_runs_of_keys_are_the_same_moves() {
    let positions = ["*\n*\n^", "**^", "BOMB bomb\r\nboomerang", "\u{feff}* *^ # go"]
        .map(|input| Sandbox::new().pipe(STURDY, input).position());
    assert_eq!(positions[0]["turns"], 3);
    assert!(positions.iter().all(|position| *position == positions[0]));
}

#[test]
fn a_refused_command_is_no_turn() {
    let run = Sandbox::new().pipe(&format!("{STURDY} --set bombs=1"), "**\n^");
    assert!(run.objects()[1]["error"].as_str().unwrap().contains("No bombs"));
    assert_eq!(run.position(), Sandbox::new().pipe(&format!("{STURDY} --set bombs=1"), "*^").position());
}

#[test]
fn undo_rewinds_the_dice_and_advice_never_touches_them() {
    let detour = Sandbox::new().pipe(STURDY, "*\n%\nundo\nsim --battles 10\nstatus\n^");
    assert_eq!(detour.ok().last(), Sandbox::new().pipe(STURDY, "*\n^").last());
}

#[test]
fn keys_left_over_are_dropped_with_a_notice() {
    Sandbox::new()
        .pipe("battle Rabbit Rabbit --seed 73349", "*^^")
        .ok()
        .says("2 keys dropped")
        .says("You win!");
}

#[test]
fn options_go_on_either_side_and_last_through_restarts() {
    let run = Sandbox::new()
        .pipe("--set life=77 --json battle scuba_argentine --set enemy.life=5 --seed 1", "restart");
    let [first, second] = &run.ok().objects()[..] else { panic!("{run:?}") };
    assert_ne!(first["seed"], second["seed"]);
    assert_eq!(
        json!([second["hero"]["life"], second["enemy"]["life"], second["enemy"]["name"]]),
        json!([77, 5, "ScubaArgentine"])
    );
}

#[test]
fn an_array_keeps_its_wounds_from_one_hero_to_the_next() {
    let end = Sandbox::new().pipe("battle Rabbit:1000 DwemthysArray --seed 1 --json", "auto").ok().last();
    assert_eq!(
        json!([end["outcome"], end["enemy"]["name"], end["enemy"]["rank"], end["enemy"]["life"]]),
        json!(["won", "Dragon", 6, 0])
    );
    assert!(end["hero"]["rank"].as_u64() > Some(50));
}

#[test]
fn bad_usage_names_its_cause() {
    for (arguments, cause) in [
        ("battle Dargon", "did you mean `Dragon`?"),
        ("--set lfie=3", "did you mean `life`?"),
        ("--set life=0", "at least 1"),
        ("--seed minus", "--seed"),
        ("battle Rabbit:0 Dragon", "a count from 1"),
        ("hangman --set life=3", "goes with `battle`"),
        ("--creatures nowhere", "nowhere"),
    ] {
        Sandbox::new().run(arguments).fails(2, cause);
    }
}

#[test]
fn bad_usage_is_json_too() {
    assert!(Sandbox::new().run("puzzle 13 --json").fails(2, "12").last()["error"].is_string());
}

#[test]
fn colour_adds_nothing_but_colour() {
    let [coloured, plain] =
        ["always", "never"].map(|when| Sandbox::new().pipe(&format!("--seed 3 --color {when}"), "^").out);
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox
        .command("")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    // It may be gone before this is written.
    let _ = child.stdin.take().unwrap().write_all(b"repeat 1000000 status\nexpect 0\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(2), Vec::new()));
}

#[test]
fn completions_name_the_commands_for_each_shell() {
    for shell in ["bash", "zsh", "fish"] {
        Sandbox::new().run(&format!("completions {shell}")).ok().says("hangman").says("max-turns");
    }
}
