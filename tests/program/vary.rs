//! `--vary`, `--set` and `--enemy-strategy`: battles that differ from their files.

use serde_json::{Value, json};

use crate::sandbox::{STATS, Sandbox};

fn pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .creature("Imp", STATS)
        .creature("Weak", "extends = 'Imp'\nlife = 3")
        .creature("Elf", "extends = 'Imp'\nlife = 9");
    sandbox
}

#[test]
fn a_setting_plays_as_the_edited_creatures_would() {
    let sandbox = pack();
    let results = |sides: &str| {
        let sim = sandbox.run(&format!("sim {sides} --battles 2000 --seed 1 --json")).ok().last();
        let odds = sandbox.run(&format!("odds {sides} --json")).ok().last()["win"].as_f64().unwrap();
        (json!([sim["wins"], sim["turns"], sim["life_left"]]), format!("{odds:.4}"))
    };
    for (set, edited) in [
        ("Imp Imp,Elf,Elf --set enemy.life=3", "Imp Weak,Elf,Elf"),
        ("Imp Imp,Elf,Elf --set enemy.all.life=3", "Imp Weak:3"),
        ("Imp Elf:3 --set enemy.2.life=3", "Imp Elf,Weak,Elf"),
        ("Imp,Elf Elf,Imp,Elf --set elf.life=3", "Imp,Weak Weak,Imp,Weak"),
        ("Elf:2 Elf:2 --set Enemy.Elf.life=3", "Elf:2 Weak:2"),
        ("Elf:3 Imp --set all.life=3 --set 2.life=20", "Weak,Imp,Weak Imp"),
    ] {
        assert_eq!(results(set), results(edited), "{set}");
    }
    sandbox.run("sim Imp Elf --set enemy.2.life=3").fails(2, "reaches nobody");
    sandbox.run("sim Imp Elf,Weak --set enemy.2.life=0").fails(2, "Weak");
    sandbox.run("sim Imp Elf --set Elff.life=3").fails(2, "did you mean `Elf`?");
}

#[test]
fn a_save_keeps_a_setting_for_later_members() {
    let sandbox = pack();
    sandbox.pipe("battle Dragon Imp,Elf --set Elf.life=7777 --seed 1", "save later").ok();
    let end = sandbox.pipe("load later --json", "auto while enemy.rank == 1").ok().last();
    assert_eq!(json!([end["enemy"]["name"], end["enemy"]["start_life"]]), json!(["Elf", 7777]));
}

#[test]
fn each_point_of_a_grid_is_the_battle_with_those_settings() {
    let sandbox = pack();
    for (command, field) in [("sim --battles 500 --seed 1", "wins"), ("odds", "win")] {
        let ask = |options: &str| sandbox.run(&format!("{command} Imp Elf:2 {options} --json")).ok().last();
        let grid = ask("--vary life=10..20:10 --vary enemy.all.weapon=1..3");
        assert_eq!(grid["points"].as_array().unwrap().len(), 6);
        assert_eq!(grid["points"][4]["values"], json!({ "life": 20, "enemy.all.weapon": 2 }));
        assert_eq!(grid["points"][4][field], ask("--set life=20 --set enemy.all.weapon=2")[field]);
        let line = ask("--vary life=10..20:10");
        let point = &line["points"][1];
        assert_eq!(
            json!([line["vary"], point["value"], point["values"]]),
            json!(["life", 20, { "life": 20 }])
        );
    }
}

#[test]
fn a_grid_that_cannot_be_drawn_says_why() {
    for (options, cause) in [
        ("--vary life=1..99:1 --vary weapon=1..99:1", "9,801 points is past the limit of 2,500"),
        ("--vary life=1..2 --vary weapon=1..2 --vary strength=1..2", "limit of two traits"),
        ("--vary life=1..2 --vary LIFE=3..4", "varied twice"),
        ("--vary enemy.1.life=1..2 --vary Rabbit.life=3..4", "since `Rabbit.life` covers it"),
        ("--vary life=1..2 --vary weapon=1..2 --target 50%", "goes with one `--vary`"),
        ("--vary weapon=1..2 --vary life=0..2", "would start dead"),
        ("--csv --json", "cannot both"),
    ] {
        for command in ["sim", "odds"] {
            Sandbox::new().run(&format!("{command} Rabbit Rabbit {options}")).fails(2, cause);
        }
    }
}

#[test]
fn an_enemy_strategy_plays_as_that_answer_or_intent_would() {
    let sandbox = pack();
    let commands = "commands.jab.fight = 1\ncommands.maul = { fight = 9, hidden = true }";
    for field in ["answer", "intent"] {
        sandbox.creature("Mild", &format!("{STATS}{field} = 'jab'\n{commands}"));
        sandbox.creature("Wild", &format!("{STATS}{field} = 'maul if d4 == 1; jab'\n{commands}"));
        let sim =
            |foe: &str| sandbox.run(&format!("sim Imp {foe} --battles 2000 --seed 1 --json")).ok().last();
        let overridden = sim("Mild --enemy-strategy 'maul if d4 == 1; jab'");
        assert_eq!((&overridden["wins"], &overridden["winning_seed"]), (&sim("Wild")["wins"], &Value::Null));
        assert_ne!(overridden["wins"], sim("Mild")["wins"]);
    }
    sandbox.run("odds Imp Mild --enemy-strategy jabb").fails(2, "did you mean `jab`?");
    sandbox
        .run("sim Imp Mild --enemy-strategy 'jab if mana > 1'")
        .fails(2, "nobody in this battle has `mana`");
}

#[test]
fn a_spreadsheet_has_a_row_for_each_point_or_command() {
    let sandbox = pack();
    sandbox.creature(
        "=Big",
        "extends = 'Imp'\ncommands.'+' = { name = 'poke', fight = 1 }\ncommands.prod.fight = 2",
    );
    let sheets = ["sim =Big Imp --vary =Big.strength=-1..0 --battles 10 --seed 1", "odds =Big Weak"];
    insta::assert_snapshot!(
        sheets.map(|line| sandbox.run(&format!("{line} --csv")).ok().out.clone()).join("\n")
    );
}

#[test]
fn varying_the_wrong_sides_trait_says_so() {
    let sim = |path| Sandbox::new().run(&format!("sim Dragon Rabbit --vary {path}=0..2 --battles 20")).out;
    assert!(sim("bombs").contains("The foe's is `enemy.bombs`"));
    assert!(!sim("enemy.bombs").contains("no difference"));
}
