//! What a level can add, on a small gauntlet.

use serde_json::{Value, json};

use super::{SMALL, begin_on, course, names};
use crate::diagnostic::Source;
use crate::games::gauntlet::file::check;
use crate::registry::Registry;
use crate::session::{Playthrough, Topic};

/// The small gauntlet with a first level of these fields.
fn with_level(fields: &str) -> String {
    format!("{SMALL}\n[[levels]]\nrule = 'Something.'\n{fields}")
}

fn after(toml: &str, level: usize, seed: u64, lines: &str) -> Playthrough {
    let mut game = begin_on(course(toml, level), seed);
    let said = game.hear(lines.split(';'));
    assert!(!said.contains("error"), "{said}");
    game
}

#[test]
fn each_level_adds_to_those_below_and_level_0_has_none_of_it() {
    let toml = with_level(
        "gain.life = -2\nfoes.life = 'life / 2'\n[[levels]]\nrule = 'More.'\neasy.life = 'life / 10'\nhard.life = 99\non.hit.damage = 'hit.damage + 1'",
    );
    let lives = [0, 1, 2].map(|level| {
        let game = after(&toml, level, 1, "1;easy;punch").json();
        json!([game["level"], game["hero"]["life"], game["enemy"]["start_life"], names(&game["rules"])])
    });
    assert_eq!(
        lives,
        [json!([0, 14, 10, []]), json!([1, 12, 15, ["Level 1"]]), json!([2, 11, 16, ["Level 1", "Level 2"]])]
    );
}

#[test]
fn heroes_foes_and_rewards_come_and_go_by_level() {
    let toml = with_level("[[creatures]]\nname = 'Vole'\nextends = 'Rat'\nlevel = 1\n[[creatures]]\nname = 'Judoka'\nextends = 'Boxer'\nlevel = 1")
        .replace("heroes = \"Boxer\"", "heroes = \"Boxer, Judoka\"")
        .replace("easy = \"Rat\"", "easy = \"Rat, Vole\"")
        .replace("name = \"Rat\"", "name = \"Rat\"\nuntil = 0")
        .replace("gain.life = 10 }", "gain.life = 10, until = 0 }\nitems.tart = { gain.life = 1, level = 1 }");
    let offers = |level| {
        ["", "1", "1;easy;punch punch"].map(|lines| {
            let mut game = begin_on(course(&toml, level), 1);
            game.hear(lines.split_terminator(';'));
            names(&game.json()["choices"]).join(" ")
        })
    };
    assert_eq!(offers(0), ["Boxer", "Rat Ogre Tiles", "jab pie pin"]);
    assert_eq!(offers(1), ["Boxer Judoka", "Vole Ogre Tiles", "jab tart pin"]);
}

#[test]
fn with_full_slots_a_command_takes_the_place_of_another_and_each_keeps_its_key() {
    let toml = with_level("slots = 1\nacts = [{ floors = ['easy, hard', 'hard', 'easy'] }]")
        .replace("jab.damage = 2", "jab.damage = 2, gain.life = 3");
    let keys = |game: &Playthrough| {
        let commands = game.json()["commands"].as_array().unwrap()[3..].to_vec();
        Value::from_iter(commands.iter().map(|it| json!([it["move"], it["name"]])))
    };
    let fight = "bomb duck punch duck punch duck punch";
    let mut game = after(&toml, 1, 1, "1;easy;bomb punch;jab;hard");
    assert_eq!(keys(&game), json!([["%", "jab"]]));
    game.hear([fight, "axe", "easy"]);
    assert_eq!(json!([keys(&game), game.json()["hero"]["start_life"]]), json!([[["^", "axe"]], 20]));
    assert_eq!(keys(&after(&toml, 1, 1, &format!("1;hard;{fight};axe;hard"))), json!([["^", "axe"]]));
    game.hear(["axe"]);
    assert!(!names(&game.json()["choices"]).contains(&"jab"));
}

#[test]
fn of_several_commands_the_player_picks_the_one_to_give_up() {
    let toml = with_level("slots = 2\nacts = [{ floors = ['easy', 'easy', 'easy', 'easy'] }]")
        .replace("items.pie = { gain.life = 10 }", "items.poke.commands.poke.damage = 1")
        .replace("items.pin = { on.hit.drain.life = 1 }", "items.prod.commands.prod.damage = 1");
    let mut game = after(&toml, 1, 1, "1;1;bomb punch;jab;1;bomb punch;poke;1;bomb punch;prod");
    assert_eq!(
        json!([game.json()["choosing"], names(&game.json()["choices"])]),
        json!(["slot", ["jab", "poke"]])
    );
    game.hear(["drop poke"]);
    assert_eq!(game.json()["inventory"], json!(["jab", "prod"]));
}

#[test]
fn with_a_lean_what_was_passed_over_waits_its_turn() {
    let toml = with_level("lean = 1\nacts = [{ floors = ['easy', 'easy'] }]")
        .replace("items.pin", "items.bun.gain.life = 1\nitems.pin");
    for seed in 0..12 {
        let upgrade = |lines| after(&toml, 1, seed, lines).json()["choices"][1]["name"].take();
        assert_ne!(upgrade("1;1;bomb punch"), upgrade("1;1;bomb punch;pin;1;bomb punch"));
    }
}

#[test]
fn offers_lean_towards_what_suits_the_hero() {
    let toml = with_level("lean = 9")
        .replace("items.pin", "items.bun = { gain.life = 1, suits = 'Boxer' }\nitems.pin");
    let buns = [0, 1].map(|level| {
        let course = course(&toml, level);
        let offers = |seed| {
            let mut game = begin_on(course.clone(), seed);
            game.hear(["1", "easy", "punch punch"]);
            names(&game.json()["choices"]).contains(&"bun")
        };
        (0..200).filter(|&seed| offers(seed)).count()
    });
    assert!((80..120).contains(&buns[0]) && (168..192).contains(&buns[1]), "{buns:?}");
}

#[test]
fn a_lane_leads_only_to_those_beside_it_and_the_map_says_which() {
    let floor = "'rest, rest, rest, rest, rest'";
    let toml = with_level(&format!("lanes = 4\nacts = [{{ floors = [{floor}, {floor}, {floor}] }}]"));
    let open = |lines: &str| {
        let game = after(&toml, 1, 1, lines).json();
        let floor = |it: &Value| {
            String::from_iter(
                it["paths"].as_array().unwrap().iter().map(|it| if it["open"] == true { 'o' } else { '.' }),
            )
        };
        (
            game["choices"].as_array().unwrap().len(),
            Vec::from_iter(game["route"].as_array().unwrap().iter().map(floor)).join(" "),
        )
    };
    let seen = ["1", "1;1", "1;4", "1;4;1", "1;4;1;1"].map(open);
    let expected = [(4, "oooo oooo oooo"), (2, "oo.. ooo."), (2, "..oo .ooo"), (3, ".ooo"), (1, "o")];
    assert_eq!(seen, expected.map(|(choices, map)| (choices, map.to_owned())));
    assert_eq!(after(&toml, 0, 1, "1").json()["route"], json!([]));
}

#[test]
fn a_side_path_takes_its_fee_but_never_the_last_life_and_a_riddle_may_allow_fewer_guesses() {
    let toml = with_level("every_act = { lock.fee = 25, riddle = { fee = 100, guesses = 2 } }");
    assert_eq!(after(&toml, 1, 1, "1;lock").json()["hero"]["life"], 15);
    let mut game = after(&toml, 1, 1, "1;lock;give up;riddle;a");
    assert_eq!(
        json!([game.json()["hero"]["life"], game.json()["lives"], game.outcome().is_some()]),
        json!([1, 1, false])
    );
    game.hear(["b"]);
    assert!(game.outcome().is_some());
}

#[test]
fn a_win_scores_its_level_and_offers_the_next() {
    let toml = with_level("[[levels]]\nrule = 'Worse.'");
    let win = "1;hard;bomb duck punch duck punch duck punch;axe;rest;boss;axe";
    let [zero, one, two] = [0, 1, 2].map(|level| after(&toml, level, 1, win));
    assert_eq!([&zero, &one, &two].map(|game| game.json()["score"].as_u64().unwrap()), [275, 325, 375]);
    assert!(one.page(Topic::Ending, 80).to_string().contains("`next` plays level 2. Worse."));
    assert_eq!(
        [one, two].map(|game| game.json()["next_level"]["rule"].clone()),
        [json!("Worse."), Value::Null]
    );
}

#[test]
fn each_mistake_in_a_level_is_named() {
    let files = [
        with_level("slots = 0"),
        with_level("lanse = 3"),
        with_level("foes.life = 'lfie / 2'"),
        with_level("boss.life = 'd6'"),
        with_level("boss.life = '1 / strength'"),
        with_level("on.hit.damage = 'luck'"),
        with_level("acts = [{}, {}, {}]"),
        with_level("acts = [{ floors = ['boss'] }]"),
        with_level("acts = [{ easy = 'Ratt' }]"),
        with_level("every_act.lock.moves = 1"),
        with_level("").replace("rule = 'Something.'", ""),
        with_level("").replace("name = \"Rat\"", "name = \"Rat\"\nuntil = 0"),
        with_level("").replace("name = \"Boxer\"", "name = \"Boxer\"\nlevel = 1"),
        with_level("").replace("name = \"Boxer\"", "name = \"Boxer\"\nlevel = 'one'"),
        with_level("").replace("rare = true", "level = 2"),
        with_level("[[twists]]\nrule = 'Odd.'\nevery_act.recovery = 1"),
    ];
    let findings = |toml: String| {
        let found = check(Source::named("test.toml", &toml), &Registry::built_in());
        found.iter().map(|it| it.message()).collect::<Vec<_>>().join(" | ")
    };
    insta::assert_snapshot!(files.map(findings).join("\n"));
}
