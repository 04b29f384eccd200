//! Fights that end without a death, and the hooks that came with them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, repository};

const DUMMY: &str = "life = 10\nstrength = 0\ncharisma = 0\nweapon = 0\ncommands.hit.damage = 4";

fn duel(hero: &str, foe: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .creature("A", &format!("{DUMMY}\n{hero}"))
        .creature("B", &format!("{DUMMY}\nanswer = 'hit'\n{foe}"));
    sandbox
}

fn end(game: &Value) -> Value {
    json!([game["outcome"], game["ending"], game["hero"]["life"], game["enemy"]["life"]])
}

#[test]
fn each_way_of_going_has_its_ending_and_survives_a_save() {
    for (hero, foe, moves, expected) in [
        ("commands.go = { leave = true, damage = 9 }", "", "go", json!(["drawn", "hero.left", 10, 10])),
        ("commands.go.leave = 'life < 10'", "", "go go", json!(["drawn", "hero.left", 6, 10])),
        ("commands.go = { yield = true, spare = true }", "", "go", json!(["lost", "hero.yielded", 10, 10])),
        (
            "commands.go.spare = true",
            "on.death.drain.life = 99",
            "go",
            json!(["won", "enemy.spared", 10, 10]),
        ),
        ("", "on.hit.yield = 'hit.damage >= life'", "hit hit hit", json!(["won", "enemy.yielded", 2, 2])),
        ("", "each_turn.leave = true", "hit", json!(["drawn", "enemy.left", 6, 6])),
        ("", "life = 3\non.death.leave = true", "hit", json!(["drawn", "enemy.left", 10, 1])),
        (
            "",
            "life = 99\non.dealt.spare = 'enemy.life < 1'",
            "hit hit hit",
            json!(["lost", "hero.spared", 1, 87]),
        ),
        ("commands.go = { drain.life = 10, leave = true }", "", "go", json!(["won", "enemy.died", 10, 0])),
    ] {
        let sandbox = duel(hero, "");
        sandbox.creature("C", &format!("extends = 'B'\n{foe}"));
        let game = sandbox.pipe("battle A C --json", format!("{moves}\nsave it")).ok().position();
        assert_eq!(end(&game), expected, "{hero}{foe}");
        assert_eq!(sandbox.run("load it --json").ok().position(), game);
    }
}

#[test]
fn a_draw_is_told_tested_and_reviewed_as_one() {
    let lines = "go\nexpect drawn and not lost and not won and ending.hero.left\nreview";
    let run = duel("commands.go.leave = true\nlast_words = 'Alas'", "").pipe("battle A B", lines);
    run.ok().says("A leaves").says("A draw. After 1 turn").says("A draw, where a win could still be had");
    assert!(!["You lose", "Alas", "dead", "dies"].iter().any(|words| run.out.contains(words)), "{}", run.out);
}

#[test]
fn the_next_of_an_array_comes_forward() {
    let sandbox = duel("commands.go = { spare = true, damage = 9, then = 'hit' }", "");
    sandbox
        .pipe("battle A B:2", "go\nexpect enemy.rank == 2 and enemy.life == 10 and life == 6\ngo\nexpect won")
        .ok();
}

#[test]
fn flight_has_its_known_chance_and_is_no_win() {
    let sandbox = duel("commands.go.leave = 'd4 == 4'", "");
    let script = "odds A B --strategy go --set life=12\nexpect odds.endings.hero.left 57.8125%..57.8125%\nexpect odds.win == 0\n\
                  sim A B --strategy go --set life=12 --battles 20000 --seed 1\nexpect sim.draws == sim.endings.hero.left\n\
                  expect sim.wins + sim.draws + sim.losses == 20000 and sim.lives.hero.1.battles == sim.losses\n\
                  expect sim.draws 11300..11800";
    sandbox
        .write("flee.dw", script)
        .run("run flee.dw")
        .ok()
        .says("57.81%  drawn: hero left")
        .says("The hero's life at the end");
    let best = sandbox.run("odds A B --json").ok().last();
    assert_eq!((&best["moves"][0]["best"], &best["endings"]["enemy.died"]), (&json!(true), &json!(1.0)));
    sandbox.pipe("battle A B --set enemy.life=99", "hint").ok().says("try to leave");
}

#[test]
fn a_tournament_counts_a_draw_as_half() {
    let results = duel("each_turn.leave = true", "").run("tournament --json --battles 50").ok().last();
    assert_eq!(json!([results["rates"], results["failures"]]), json!([[[0.5, 0.5], [0.5, 1.0]], []]));
}

#[test]
fn a_draw_is_an_escape_in_an_adventure_and_gets_past_all_but_a_boss_in_a_gauntlet() {
    let sandbox =
        duel("commands.go.leave = true\ncommands.kneel.yield = true\ncommands.pardon.spare = true", "");
    let places = "[places.home]\nexits.north = 'cave'\n[places.cave]\nbattle = 'B'\nend = true";
    sandbox.write("a.toml", format!("name = 'Cave'\nhero = 'A'\n{places}"));
    let walk = "n\n@\nexpect at.home and escapes == 1\nn\nkneel\nexpect at.home and defeats == 1\nn\npardon\nexpect won";
    sandbox.pipe("adventure a.toml", walk).ok().says("A draw.");
    let act = "[[acts]]\nfloors = ['easy', 'boss', 'easy']\neasy = 'B'\nboss = 'B'";
    sandbox.write("g.toml", format!("name = 'Stairs'\nheroes = 'A'\n{act}"));
    let climb = "1\n1\n@\nexpect floor == 2 and score == 0\n1\n@\nexpect lost and floor == 2";
    sandbox.pipe("gauntlet g.toml", climb).ok().says("no points and no prize").says("had to be won");
    sandbox.pipe("gauntlet g.toml", "1\n1\nkneel\nexpect lost and life == 10").ok().says("B keeps floor 1");
}

#[test]
fn a_skip_costs_either_side_the_same_moves_whoever_is_quicker() {
    let trip =
        "effects.trip.skips = true\ntraits.rope = 1\ncommands.snare = { cost.rope = 1, inflict.trip = 2 }";
    for initiative in ["", "initiative = 1", "initiative = -1"] {
        let sandbox = duel(&format!("{trip}\n{initiative}"), trip);
        let lost = |battle: &str| {
            let objects = sandbox
                .pipe(&format!("{battle} --set life=99 --set enemy.life=99 --json"), "auto snare; hit")
                .objects();
            let events = objects[1]["events"].as_array().unwrap().iter();
            events.filter(|it| it["type"] == "forfeit" || it["command"] == "wait").count()
        };
        sandbox.creature("C", "extends = 'B'\nanswer = 'snare; hit'");
        assert_eq!([lost("battle A B"), lost("battle A C --set rope=0")], [2, 2], "{initiative}");
    }
}

#[test]
fn on_dealt_sees_the_blow_that_armour_left_even_one_that_kills() {
    let sandbox =
        duel("traits.tally = 0\non.dealt.gain.tally = 'hit.damage'", "on.hit.damage = 'hit.damage - 1'");
    sandbox.pipe("battle A B --set enemy.life=5", "hit hit\nexpect won and tally == 6").ok();
}

#[test]
fn a_quick_command_goes_first() {
    let hero = "initiative = '2 * command.quick'\ncommands.jab = { kind = 'quick', damage = 10 }";
    let sandbox = duel(hero, "initiative = 1");
    sandbox.pipe("battle A B", "jab\nexpect won and life == 10\nrestart\nhit hit\nhit\nexpect lost").ok();
    sandbox
        .creature("C", "extends = 'A'\nintent = 'jab'")
        .pipe("battle B C", "hit\nexpect lost and enemy.life == 10")
        .ok();
}

#[test]
fn the_example_packs_are_sound_and_solved() {
    for (pack, battle, ending) in [
        ("skirmish", "Pikeman Poacher", "hero.left"),
        ("pools", "Courier Doorman --set life=6 --set enemy.life=6", "enemy.died"),
        ("mercy", "Apprentice BridgeTroll", "enemy.spared"),
    ] {
        let (sandbox, pack) = (Sandbox::new(), repository(&format!("examples/{pack}.toml")));
        sandbox.run(&format!("check '{}'", pack.display())).ok().says("0 warnings");
        let ask = |question| {
            sandbox
                .run(&format!("{question} {battle} --creatures '{}' --seed 1 --json", pack.display()))
                .ok()
                .last()
        };
        let (odds, sim) = (ask("odds"), ask("sim --strategy best --battles 20000"));
        let (chance, seen) =
            (odds["endings"][ending].as_f64().unwrap(), sim["endings"][ending].as_f64().unwrap());
        assert!(
            odds["endings_method"] == "exact" && chance > 0.01 && (chance - seen / 20_000.0).abs() < 0.015,
            "{odds}"
        );
    }
}
