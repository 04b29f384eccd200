//! `tournament`.

use serde_json::{Value, json};

use crate::sandbox::{STATS, Sandbox};

/// Each of three kills the next at a touch, and the one before only slowly.
fn hands() -> Sandbox {
    let sandbox = Sandbox::new();
    for (number, name) in ["Rock", "Scissors", "Paper"].into_iter().enumerate() {
        let command = "answer = 'flash'\ncommands.flash.damage = 'if(enemy.hand == (hand + 1) % 3, 99, 1d6)'";
        sandbox.creature(name, &format!("{STATS}traits.hand = {number}\n{command}"));
    }
    sandbox
}

fn findings(result: &Value, kind: &str) -> Value {
    let of_kind = result["findings"].as_array().unwrap().iter().filter(|it| it["kind"] == kind);
    of_kind.map(|it| it.get("commands").unwrap_or(&it["names"]).clone()).collect()
}

#[test]
fn a_cell_is_that_pairs_sim_on_any_number_of_threads() {
    let sandbox = hands();
    let play = |threads| {
        sandbox
            .run(&format!("tournament Rock Rabbit Paper:2 --battles 700 --seed 5 --threads {threads} --json"))
            .ok()
            .last()
    };
    let result = play(1);
    assert_eq!(result, play(3));
    assert_eq!(result["names"], json!(["Rock", "Rabbit", "Paper:2"]));
    let rate = |sides: &str| {
        sandbox.run(&format!("sim {sides} --battles 700 --seed 5 --json")).last()["win_rate"].clone()
    };
    assert_eq!(
        json!([result["rates"][1][0], result["rates"][0][0]]),
        json!([rate("Rabbit Rock"), rate("Rock Rock")])
    );
}

#[test]
fn it_finds_a_circle_a_bully_and_a_victim() {
    let sandbox = hands();
    let result = sandbox.run("tournament --seed 1 --json").ok().last();
    assert_eq!(findings(&result, "circle"), json!([["Paper", "Rock", "Scissors"]]));
    assert_eq!(findings(&result, "beats_everybody"), json!([]));
    assert!(result["margin"].as_f64().unwrap() <= 0.01 && result["ranking"][2]["score"] == 0.5, "{result}");
    sandbox.write("mouse.toml", "name = 'Mouse'\nextends = 'Rock'\nlife = 1\ncommands.flash.damage = 1");
    let result = sandbox.run("tournament mouse.toml creatures Rock Dragon --seed 1 --json").ok().last();
    assert_eq!(result["names"], json!(["Mouse", "Paper", "Rock", "Scissors", "Dragon"]));
    let ends = ["beats_everybody", "loses_to_everybody"].map(|kind| findings(&result, kind));
    assert_eq!(ends, [json!([["Dragon"]]), json!([["Mouse"]])]);
}

#[test]
fn a_command_is_unneeded_even_if_it_is_played_and_needed_even_if_it_is_not() {
    let sandbox = Sandbox::new();
    let commands = "strategy = 'tap'\ntraits.darts = 1\ncommands.tap.damage = 1\ncommands.hit.damage = '1d4'\n\
                    commands.dart = { cost.darts = 1, damage = 6 }";
    sandbox.creature("Imp", &format!("{STATS}{commands}")).creature("Elf", STATS);
    let result = sandbox.run("tournament --json").ok().last();
    assert_eq!(findings(&result, "unneeded"), json!([["tap"]]));
    assert_eq!(findings(&result, "no_answer"), json!([["Imp"]]));
    let hopeless = sandbox.run("tournament Imp Dragon --set enemy.life=99999 --json").ok().last();
    assert_eq!(["unneeded", "undecided"].map(|kind| findings(&hopeless, kind)), [json!([]), json!([])]);
    sandbox.run("tournament --set enemy.life=1").ok().says("but none of its fights is close");
    sandbox.creature("Gnome", &format!("{STATS}commands.hit.fight = 1\ncommands.tap.fight = 0"));
    assert_eq!(findings(&sandbox.run("tournament --json").last(), "no_strategy"), json!([["Gnome"]]));
    let unsolved = sandbox.run("tournament WereRabbit TeaLady --budget 0.1% --json").ok().last();
    assert_eq!(findings(&unsolved, "undecided"), json!([["WereRabbit", "TeaLady"]]));
}

#[test]
fn a_bad_pair_does_not_lose_the_rest() {
    let sandbox = Sandbox::new();
    sandbox
        .creature("Imp", STATS)
        .creature("Nurse", &format!("{STATS}answer = 'nap'\ncommands.nap.say = 'Zzz.'"));
    sandbox.creature("=Big", "extends = 'Imp'\nweapon = 3\ncommands.split.fight = '60 / (enemy.weapon - 2)'");
    let run = sandbox.run("tournament --seed 1 --battles 100");
    insta::assert_snapshot!(format!(
        "{}{}{}{}",
        run.status,
        run.err,
        run.out,
        sandbox.run("tournament --seed 1 --battles 100 --csv").out
    ));
    let result = sandbox.run("tournament --max-turns 50 --json").last();
    let failures: Value =
        result["failures"].as_array().unwrap().iter().map(|it| it["code"].clone()).collect();
    assert_eq!(
        (failures, &result["rates"][2][2]),
        (json!(["arithmetic", "arithmetic", "limit"]), &Value::Null)
    );
    assert_eq!(result["failures"][2]["error"], "no battle ended within 50 turns");
}

#[test]
fn two_versions_of_a_pack_each_build_on_their_own() {
    let sandbox = Sandbox::new();
    for (version, life) in [("old", 1), ("new", 500)] {
        sandbox.write(
            &format!("{version}/base.toml"),
            format!("name = 'Base'\n{}", STATS.replace("20", &life.to_string())),
        );
        sandbox.write(&format!("{version}/heir.toml"), "name = 'Heir'\nextends = 'Base'");
    }
    let result = sandbox.run("tournament old new --battles 50 --json").ok().last();
    assert_eq!(json!([result["names"][1], result["rates"][1][3]]), json!(["Heir (old/heir.toml)", 0.0]));
}

#[test]
fn a_setting_holds_wherever_it_reaches() {
    let sandbox = hands();
    let result =
        sandbox.run("tournament Rock Paper Rabbit --set Rock.life=9999 --set bombs=0 --json").ok().last();
    assert_eq!((&result["ranking"][0]["name"], &result["failures"]), (&json!("Rock"), &json!([])));
    sandbox.run("tournament --set Stone.life=5").fails(2, "reaches nobody");
    sandbox.run("tournament --set Scisors.life=5").fails(2, "did you mean `Scissors`?");
    sandbox.run("tournament --set Rock.lfie=5").fails(2, "did you mean `life`?");
}

#[test]
fn a_field_that_will_not_do_says_why() {
    let sandbox = Sandbox::new();
    sandbox
        .write("empty/notes.txt", "")
        .write("broken/a.toml", "name = 'A'\nextends = 'Rabit'")
        .write("broken/b.toml", "name = 'B");
    let member = |number| format!("[[creatures]]\nname = 'Imp{number}'\n{STATS}");
    sandbox.write("crowd.toml", (0..501).map(member).collect::<String>());
    for (arguments, cause) in [
        ("empty", "there are no creatures in empty"),
        ("broken", "did you mean `Rabbit`?"),
        ("broken", "broken/b.toml:1"),
        ("nowhere/", "nowhere"),
        ("Rabbit Dargon", "did you mean `Dragon`?"),
        ("Rabbit rabbit", "has only Rabbit"),
        ("crowd.toml", "501 creatures are past the limit of 500"),
        ("Rabbit Dragon --strategy fly", "has no command `fly`"),
    ] {
        sandbox.run(&format!("tournament {arguments}")).fails(2, cause);
    }
}
