//! Writing creatures: where they load from, what they inherit, `new`, `reload` and `schema`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::{STATS, Sandbox, repository};

#[test]
fn the_shipped_content_checks_clean() {
    let folders = ["creatures", "adventures", "scripts", "examples"]
        .map(|folder| format!("'{}'", repository(folder).display()));
    Sandbox::new().run(&format!("check {}", folders.join(" "))).ok().says("0 errors, 0 warnings");
}

#[test]
fn every_built_in_creature_can_finish_a_fight_on_either_side() {
    let names = dwemthy::Registry::built_in().names().join(" ");
    let lines = names
        .split(' ')
        .flat_map(|name| [format!("sim {name} ScubaArgentine"), format!("sim Rabbit {name}")]);
    let script: String =
        lines.map(|line| format!("{line} --battles 200\nexpect sim.unfinished == 0\n")).collect();
    Sandbox::new().write("all.dw", script).run("run all.dw --seed 1").ok();
}

#[test]
fn later_places_win_and_say_so() {
    let sandbox = Sandbox::new();
    for (place, life) in [("home/creatures", 1), ("creatures", 2), ("extra", 3)] {
        let path = format!("{place}/bunny.TOML");
        sandbox.write(&path, format!("name = 'Rabbit'\nextends = 'rabbit'\nlife = 'life * 10 + {life}'"));
        let shown = sandbox
            .run(if place == "extra" { "show rabbit --json --creatures extra" } else { "show rabbit --json" })
            .ok()
            .last();
        assert_eq!(shown["life"].to_string(), "10123"[..2 + life]);
        assert_eq!(shown["source"].as_str().unwrap().replace('\\', "/"), path);
    }
    assert_eq!(
        sandbox.run("show creatures/bunny.TOML --creatures creatures --json").ok().last()["life"],
        1012
    );
}

#[test]
fn an_heir_takes_traits_and_commands_one_by_one() {
    let sandbox = Sandbox::new();
    sandbox.creature("Kit", "extends = 'Doe'\n[commands.'^']\nfight = 20\n[commands.'/']\nname = 'twig'");
    sandbox.creature("Doe", "extends = 'Rabbit'\nlife = 'life + bombs'\n[traits]\nears = 2");
    insta::assert_snapshot!(sandbox.run("show kit").ok().out.replace("creatures\\", "creatures/"));
}

#[test]
fn an_heirs_own_trait_is_not_put_down_to_a_parents_effect_of_that_name() {
    let sandbox = Sandbox::new();
    sandbox.creature("Doe", "extends = 'Rabbit'\neffects.itch.each_turn.cost.itch = 1");
    sandbox.creature("Kit", "extends = 'Doe'\ntraits.itch = 3");
    let inherited = &sandbox.run("show kit --json").ok().last()["inherited"];
    assert_eq!(json!([inherited["itch"], inherited["bombs"]]), json!([null, "Rabbit"]));
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/fixtures/gauntlet-1.toml");
    sandbox.run("adventure gauntlet-1.toml").fails(2, "this is a gauntlet, not an adventure");
    sandbox.write("creatures/walk.toml", "name = 'Walk'\n[places]\na.exits.n = 'b'\nb.end = true");
    sandbox.run("gauntlet creatures/walk.toml").fails(2, "this is an adventure, not a gauntlet");
    assert!(!sandbox.pipe("", "reload\nlist").ok().out.contains("Walk"));
}

#[test]
fn twins_in_a_pack_are_refused() {
    let twin = format!("[[creatures]]\nname = 'Twin'\n{STATS}");
    Sandbox::new()
        .write("p.toml", twin.repeat(2))
        .run("check p.toml")
        .complains("already has a creature named `Twin`");
}

#[test]
fn a_table_that_is_loose_in_a_pack_is_told_how_to_belong() {
    let pack = format!("[[creatures]]\nname = 'Imp'\n{STATS}[commands.snap]\ndamage = 1");
    Sandbox::new().write("p.toml", pack).run("check p.toml").fails(1, "[creatures.commands…]");
}

#[test]
fn check_says_so_when_there_is_nothing_of_ones_own() {
    Sandbox::new().run("check").ok().says("checks the built-in ones");
}

#[test]
fn large_stats_stay_apart_in_the_list() {
    Sandbox::new()
        .creature("Titan", "extends = 'Rabbit'\nlife = 12345\nstrength = 67890")
        .run("list")
        .says("12345 67890");
}

#[test]
fn a_broken_file_blocks_only_what_needs_it() {
    let sandbox = Sandbox::new();
    sandbox
        .write("creatures/dragon.toml", b"\xff\xff")
        .write("creatures/x.toml", "name = 'TeethDeer'\nlife = = 3");
    sandbox.run("battle ScubaArgentine").ok();
    sandbox.run("battle Dragon").fails(2, "encoding");
    sandbox.run("battle").fails(2, "x.toml:2");
    sandbox.run("list").ok().says("broken");
}

#[test]
fn new_writes_a_working_file_and_never_overwrites() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("--seed 1", "new 'Cave \"Troll\"'\nnew Kit --extends rabbit\nbattle kit 'cave_\"troll\"'\nauto\nexpect won or lost");
    run.ok();
    sandbox.run("check").ok().says("2 files: 0 errors, 0 warnings");
    sandbox.write("creatures/kit.toml", "mine");
    sandbox.run("new Kit").fails(2, "never overwrites");
    assert_eq!(sandbox.read("creatures/kit.toml"), "mine");
    sandbox.run("new Imp --extends Rabit").fails(2, "did you mean `Rabbit`?");
}

#[test]
fn reload_keeps_the_last_good_version() {
    let sandbox = Sandbox::new();
    sandbox.creature("Imp", STATS);
    let mut child = sandbox
        .command("battle Imp --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    output.next().unwrap().unwrap();
    let mut ask = |line: &str| -> Value {
        writeln!(input, "{line}").unwrap();
        output.next().unwrap().unwrap().parse().unwrap()
    };
    sandbox.creature("Imp", &STATS.replace("20", "21"));
    assert_eq!(ask("reload")["diagnostics"], json!([]));
    sandbox.creature("Imp", &format!("{}[commands.'!']\nfight = 'rage'", STATS.replace("20", "22")));
    assert!(ask("reload").to_string().contains("the last good version of Imp is kept"));
    assert_eq!(ask("restart")["enemy"]["life"], 21);
    assert_eq!(ask("check")["errors"], 1);
    ask("quit");
    child.wait().unwrap();
}

#[test]
fn the_schema_and_the_reader_know_the_same_keys() {
    let schema = Sandbox::new().run("schema").ok().out.parse::<Value>().unwrap();
    let top = &schema["properties"];
    for (table, described) in [
        ("", &schema),
        ("[commands.'!']", &top["commands"]["additionalProperties"]),
        ("[each_turn]", &top["each_turn"]),
    ] {
        let report = Sandbox::new()
            .creature("Imp", &format!("{STATS}{table}\nxxxxxx = 'x'"))
            .run("check --json")
            .last();
        let listed = report["diagnostics"][0]["help"]
            .as_str()
            .unwrap()
            .trim_start_matches("the keys here are ")
            .replace(" and", ",");
        let mut read: Vec<&str> = listed.split(", ").collect();
        let mut keys: Vec<&str> =
            described["properties"].as_object().unwrap().keys().map(String::as_str).collect();
        // A pack is a file of its own kind.
        keys.retain(|key| *key != "creatures");
        read.sort_unstable();
        keys.sort_unstable();
        assert_eq!((keys, &described["additionalProperties"]), (read, &json!(false)));
    }
}

#[test]
fn a_beginners_slips_are_told_how_to_mend() {
    for (slip, advice) in [
        ("initiative = 1d8+1", "write \"1d8+1\""),
        ("initiative = ", "no value after this `=`"),
        ("[[creatures]]\nname = 'Twin'", "put [[creatures]] above the first one too"),
    ] {
        Sandbox::new().creature("Imp", &format!("{STATS}{slip}\n")).run("check").fails(1, advice);
    }
}

/// The keys that a schema does not describe, leaving aside the parts of it that take anything.
fn undescribed(value: &toml::Value, schema: &Value, root: &Value) -> Vec<String> {
    if let Some(pointer) = schema["$ref"].as_str() {
        return undescribed(value, root.pointer(&pointer[1..]).unwrap(), root);
    }
    if let Some(shapes) = schema["anyOf"].as_array().filter(|_| schema.get("type").is_none()) {
        return shapes.iter().map(|shape| undescribed(value, shape, root)).min_by_key(Vec::len).unwrap();
    }
    let entry = |(key, value): (&String, _)| {
        let described = schema["properties"].get(key).or(schema.get("additionalProperties"));
        match described.filter(|it| **it != false) {
            Some(schema) => undescribed(value, schema, root),
            None => vec![key.clone()],
        }
    };
    match value {
        _ if schema.get("type").is_none() => Vec::new(),
        toml::Value::Table(table) => table.iter().flat_map(entry).collect(),
        toml::Value::Array(items) => items
            .iter()
            .flat_map(|item| undescribed(item, schema.get("items").unwrap_or(schema), root))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_schemas_of_the_long_games_describe_the_built_in_ones() {
    for (kind, file, stray) in [
        ("gauntlet", "gauntlets/the-short-way-up.toml", "[items.x.commands.y]"),
        ("adventure", "adventures/the-long-way-round.toml", "[[places.x.actions]]"),
    ] {
        let schema = Sandbox::new().run(&format!("schema {kind}")).ok().out.parse::<Value>().unwrap();
        let text = std::fs::read_to_string(repository(file)).unwrap() + &format!("\n{stray}\nsock = 1");
        assert_eq!(undescribed(&toml::from_str(&text).unwrap(), &schema, &schema), ["sock"], "{kind}");
    }
    Sandbox::new().run("schema sock").fails(2, "no kind of file");
}

#[test]
fn check_tells_an_editor_what_each_file_is_and_what_to_underline() {
    let sandbox = Sandbox::new();
    sandbox
        .write("imp.toml", "name = 'Imp'\nextends = 'Räbbit'")
        .write("torn.toml", "[[")
        .write("try.dw", "battle");
    sandbox.write("cellar.toml", include_str!("../fixtures/gauntlet-1.toml"));
    let report = sandbox.run("check imp.toml torn.toml try.dw cellar.toml --json").last();
    assert_eq!(
        report["kinds"],
        json!({ "imp.toml": "creature", "try.dw": "script", "cellar.toml": "gauntlet" })
    );
    let first = &report["diagnostics"][0];
    assert_eq!([&first["line"], &first["column"], &first["length"]], [2, 12, 6]);
}

dwemthy::creature!("moth.toml", "name = 'VampireMoth'\nextends = 'VampireMoth'\nlife = 'life + 1'");

#[test]
fn another_crate_can_submit_a_creature_over_a_built_in_one() {
    use dwemthy::Creature;
    let battle = dwemthy::Battle::new(&dwemthy::Registry::built_in(), "Rabbit", "VampireMoth", 1).unwrap();
    assert_eq!(battle.enemy().life(), 35);
}
