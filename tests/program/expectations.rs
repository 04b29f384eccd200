//! Win rates in CI.

use serde_json::json;

use crate::sandbox::Sandbox;

const HALF: &str = "define\nname = 'Coin'\nlife = 1\nstrength = 0\ncharisma = 0\nweapon = 0\ntraits.rate = 7\n\
                    commands.toss.damage = 'rand(2)'\nend\n\
                    define\nname = 'Axe'\nextends = 'Coin'\nanswer = 'toss'\ncommands.toss.damage = 1\nend\n";

fn run(lines: &str, options: &str) -> crate::sandbox::Run {
    Sandbox::new().write("test.dw", format!("{HALF}{lines}")).run(&format!("run test.dw {options}"))
}

#[test]
fn a_rate_is_that_of_the_last_sim_or_odds() {
    run("odds Coin Axe\nexpect rate 50%..50%\nexpect RATE ..0.5\nsim Axe Coin --battles 9\nexpect rate 100%..", "").ok();
    run("odds Coin Axe\nexpect rate 50.1%..", "").fails(1, "but the rate is 50.00%");
    run("odds Coin Axe --vary enemy.life=1..2\nexpect rate 1%..", "").fails(1, "but the rate is 0%");
    run("battle Coin Axe\nexpect rate == 7 and rate % 2 == 1", "").ok();
}

#[test]
fn a_rate_that_cannot_be_tested_is_a_mistake() {
    for (test, cause) in [
        ("rate 1%..2%", "no win rate to test"),
        ("rate 50%", "such as `45%..55%`"),
        ("rate ..", "such as `45%..55%`"),
        ("rate 60%..40%", "backwards"),
        ("rate 5%..101%", "from 0% to 100%"),
    ] {
        run(&format!("expect {test}"), "").fails(2, cause);
        Sandbox::new().write("test.dw", format!("expect {test}")).run("check test.dw").fails(1, cause);
    }
    run("odds Coin Axe\ntournament Coin Axe\nexpect rate 0%..", "").fails(2, "no win rate to test");
    Sandbox::new().pipe("", "sim --battles 1\nsim Nobody\nexpect rate 0%..").complains("no win rate to test");
}

#[test]
fn a_share_that_is_rounded_away_gets_a_warning() {
    for (test, warnings) in [
        ("sim.wins / sim.battles * 100 < 60", 1),
        ("100 * (sim.wins / (sim.wins + sim.losses)) < 60", 1),
        ("sim.wins / sim.battles < 1", 1),
        ("sim.wins * 100 / sim.battles < 60", 0),
        ("sim.turns / sim.battles < 9", 0),
        ("sim.wins / 10 * 10 < 900", 0),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("test.dw", format!("{HALF}sim Coin Axe --battles 1000 --seed 1\nexpect {test}"));
        let run = sandbox.run("run test.dw");
        assert_eq!((run.status, run.err.matches("rounds down").count()), (0, warnings), "{test}");
        assert_eq!(sandbox.run("check test.dw --json").last()["warnings"], warnings);
    }
}

#[test]
fn keeping_going_counts_every_failure_in_every_file() {
    let sandbox = Sandbox::new();
    sandbox
        .write("inner.dw", "expect 1 == 2\nexpect 1")
        .write("outer.dw", "run inner.dw\nrepeat 2 expect 0\nexpect 1");
    sandbox
        .run("run outer.dw inner.dw --keep-going")
        .fails(1, "4 of 7 expectations failed")
        .complains("outer.dw:2");
    let objects = sandbox.run("run inner.dw --keep-going --json").objects();
    let seen = json!([objects[0]["code"], objects[1]["code"], objects[2]["failed"], objects[2]["passed"]]);
    assert_eq!(seen, json!(["failed", null, 1, 1]));
    assert_eq!(sandbox.run("run outer.dw").err.matches("error:").count(), 1);
    let later = sandbox.pipe("--json", "run inner.dw --keep-going\nexpect 0\nrun inner.dw");
    assert!(later.status == 1 && later.last().get("passed").is_none() && later.last()["code"] == "failed");
    run("expect 0\nexpect nonsense", "--keep-going").fails(2, "nothing here has `nonsense`");
}

#[test]
fn a_test_of_a_game_after_a_sim_alone_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("t.dw", "sim Rabbit Dragon --battles 20\nexpect not lost");
    for command in ["run t.dw", "check t.dw"] {
        sandbox.run(command).complains("no game has been started");
    }
}

#[test]
fn a_run_that_fails_unseeded_gives_the_seed_that_repeats_it() {
    let sandbox = Sandbox::new();
    sandbox.write("t.dw", "sim Rabbit ScubaArgentine --battles 200\nexpect rate 99%..");
    let first = sandbox.run("run t.dw");
    let (report, note) = first.out.trim_end().rsplit_once('\n').unwrap();
    let again = sandbox.run(&format!("run t.dw {}", note.split('`').nth(1).unwrap()));
    assert_eq!((again.out.trim_end(), again.err), (report, first.err));
}
