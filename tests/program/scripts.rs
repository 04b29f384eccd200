//! `run`, and the commands that scripts are made of.

use serde_json::json;

use crate::sandbox::{Sandbox, repository};

#[test]
fn every_shipped_script_passes_its_own_expectations() {
    let scripts: Vec<_> =
        repository("scripts").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(scripts.len() >= 7);
    for script in scripts {
        assert!(std::fs::read_to_string(&script).unwrap().contains("\nexpect "), "{script:?}");
        Sandbox::new().run(&format!("run '{}'", script.display())).ok();
    }
}

#[test]
fn a_script_and_a_pipe_speak_one_language() {
    let lines = "define\nname = 'Hare'\nextends = 'Rabbit'\nlife = 300\ndescription = '''\nend\n'''\nend\n\
                 battle Hare ScubaArgentine:3 --seed 9\nrepeat 2 %\n^ while enemy.rank == 1\n\
                 auto \"\"\"\n  bomb  # first\n  ^\n\"\"\" while enemy.rank < 3\nexpect enemy.rank == 3 and not won\n";
    let scripted = Sandbox::new().write("s.dw", lines).run("run s.dw --json").ok().objects();
    let piped = Sandbox::new().pipe("--json", lines).ok().objects();
    assert_eq!((scripted.len(), &scripted[1..]), (6, &piped[2..]));
}

#[test]
fn a_failed_expectation_shows_its_line_and_the_actual_values() {
    let run = Sandbox::new()
        .write("s.dw", "battle --seed 3\n^\nexpect life > 0 and turns == 1\nrules")
        .run("run s.dw");
    assert!(!run.out.contains("The rules"));
    insta::assert_snapshot!(run.fails(1, "").err);
    Sandbox::new().pipe("--seed 3", "\n\nexpect won\nrules").fails(1, "3 | expect won").says("The rules");
}

#[test]
fn a_mistake_stops_a_script_but_not_a_pipe() {
    let lines = "battle --seed 3\n\nbmob\nrules";
    Sandbox::new().write("s.dw", lines).run("run s.dw").fails(2, "s.dw:3:1");
    Sandbox::new().pipe("", lines).fails(0, "did you mean `bomb`?").says("The rules");
    Sandbox::new()
        .write("s.dw", "battle\nexpect enemy.poison == 0")
        .run("run s.dw")
        .fails(2, "nothing here has `enemy.poison`");
}

#[test]
fn paths_are_relative_to_the_script() {
    let sandbox = Sandbox::new();
    sandbox.write("tests/a.dw", "run more/b.dw\nexpect life == 7");
    sandbox
        .write("tests/more/b.dw", "battle imp.toml Rabbit")
        .write("tests/more/imp.toml", "name = 'Imp'\nextends = 'Rabbit'\nlife = 7");
    sandbox.run("run tests/a.dw").ok();
}

#[test]
fn scripts_run_together_do_not_see_each_other() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.dw",
        "define\nname = 'Rabbit'\nextends = 'Rabbit'\nlife = 1\nend\nbattle\nexpect life == 1",
    );
    sandbox.write("b.dw", "expect 1\nbattle\nexpect life == 10").run("run a.dw b.dw").ok();
}

#[test]
fn scripts_run_together_do_not_share_adventures() {
    let tea = crate::docs::blocks("docs/adventures.md", "toml").remove(0);
    let sandbox = Sandbox::new();
    sandbox.write("a.dw", format!("define\n{tea}end\nadventure Tea")).write("b.dw", "adventure Tea");
    sandbox.run("run a.dw b.dw").fails(2, "b.dw:1");
}

#[test]
fn a_definition_can_build_on_the_one_that_it_replaces() {
    let double = "define\nname = 'Imp'\nextends = 'Imp'\nlife = 'life * 2'\nend";
    let script = "define\nname = 'Imp'\nextends = 'Rabbit'\nend\nrepeat 3 run double.dw\nbattle Imp Imp\nexpect life == 80";
    Sandbox::new().write("double.dw", double).write("s.dw", script).run("run s.dw s.dw").ok();
}

#[test]
fn a_script_that_starts_no_game_is_in_the_classic_battle() {
    Sandbox::new()
        .write("s.dw", "expect life == 10\nauto\nrepeat 3 ^\nexpect lost")
        .run("run s.dw --seed 1")
        .ok()
        .says("3 repeats dropped");
}

#[test]
fn a_script_cannot_write_fetch_or_score() {
    for (line, cause) in [
        ("save x", "write files"),
        ("repeat 1 new Imp", "write files"),
        ("words fetch not-a-url x", "network"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("s.dw", format!("battle\n{line}")).run("run s.dw").fails(2, cause);
        sandbox.pipe("", "load s.dw").complains(cause);
        assert_eq!(sandbox.path("").read_dir().unwrap().count(), 1);
    }
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "ox").write("win.dw", "player cheat\nox\nhangman --words w.txt\nox\nquit");
    let run = sandbox.pipe("hangman --words w.txt --json", "run win.dw\nplayer\nscores");
    assert_eq!(json!([run.objects()[2]["player"], run.last()["hangman"]]), json!(["tester", []]));
}

#[test]
fn a_battle_stops_unfinished_when_no_rule_applies() {
    Sandbox::new()
        .pipe("--seed 1 --set life=999", "auto bomb\nexpect turns == 3 and not lost")
        .ok()
        .says("No rule applies");
}
