//! `save` and `load`.

use crate::sandbox::{STATS, Sandbox};

#[test]
fn a_save_of_any_mode_resumes_exactly() {
    for (start, before, after) in [
        ("battle WereRabbit:2 NightShift --set life=400", "%&\nauto random while turns < 9\nundo", "auto"),
        ("hangman --word \"it's # 1 while\"", "e\nz\nguess at's # 1 whale", "w"),
        ("hangman --difficulty hard", "e\nq", "a"),
        ("puzzle 3x4", "up\nleft\ndown\nright", "hint"),
    ] {
        let sandbox = Sandbox::new();
        let straight =
            sandbox.pipe("--json", format!("{start} --seed 8\n{before}\nsave game\n{after}")).ok().position();
        assert_eq!(sandbox.pipe("load game --json", after).ok().position(), straight, "{start}");
        assert_eq!(
            sandbox.pipe("--json", format!("run home/saves/game.dw\n{after}")).ok().position(),
            straight,
            "{start}"
        );
    }
}

#[test]
fn a_save_outlives_its_files_and_leaves_no_creature_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "name = 'Rabbit'\nextends = 'Imp'\nlife = 90").creature("Imp", STATS);
    let saved = sandbox
        .pipe("battle mine.toml Rabbit:3,Imp --seed 2 --json", "auto while turns < 5\nsave out/game.dw")
        .ok()
        .position();
    assert!(!sandbox.read("out/game.dw").contains("auto"));
    sandbox.write("mine.toml", "").creature("Imp", "broken").creature("Rabbit", STATS);
    assert_eq!(sandbox.run("load out/game.dw --json").ok().position(), saved);
    for verb in ["load", "run"] {
        assert_eq!(
            sandbox.pipe("puzzle --json", format!("{verb} out/game.dw\nshow Rabbit")).ok().last()["life"],
            20
        );
    }
}

#[test]
fn a_replay_that_departs_names_the_turn_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.pipe("--seed 1 --set life=900", "%%%%%%\nsave a.dw").ok();
    sandbox.write("b.dw", sandbox.read("a.dw").replace("% % % % % %", "% % % * % %"));
    sandbox.run("run b.dw").fails(2, "departs from the record at turn 4");
    let run = sandbox.pipe("--seed 7 --json", "load b.dw\nstatus");
    assert_eq!(run.objects()[0], run.last());
}

#[test]
fn an_expectation_added_to_a_save_is_tested_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.pipe("--seed 1 --set life=900", "%\nsave a.dw").ok();
    let sound = sandbox.read("a.dw");
    sandbox.write("a.dw", format!("{sound}expect turns == 1\n")).run("run a.dw --set strength=99").ok();
    sandbox.pipe("", "save a.dw").complains("a.dw is kept");
    sandbox.write("a.dw", format!("{sound}expect turns == 2\n")).run("load a.dw").fails(1, "turns is 1");
    sandbox.write("a.dw", sound.trim_end().trim_end_matches("end")).run("check a.dw").fails(1, "cut short");
}

#[test]
fn only_a_sound_save_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.pipe("--seed 1 --set life=900", "%\nsave a.dw\n%\nsave a.dw").ok();
    let sound = sandbox.read("a.dw");
    for (text, cause) in [
        (sound.replace("format 1", "format 2"), "newer than this program"),
        (sound.trim_end().trim_end_matches("end").to_owned(), "cut short"),
        ("rules".to_owned(), "starts no game"),
    ] {
        sandbox.write("a.dw", &text).run("load a.dw").fails(2, cause);
        sandbox.pipe("", "save a.dw").complains("a.dw is kept");
        assert_eq!(sandbox.read("a.dw"), text);
    }
}
