//! `sim`, and balancing with it.

use serde_json::json;

use crate::sandbox::{STATS, Sandbox};

#[test]
fn the_report_reads_well() {
    let run = Sandbox::new().run("sim WereRabbit NightShift --set life=150 --battles 5000 --seed 1");
    insta::assert_snapshot!(run.ok().out);
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let [one, many] = [1, 5].map(|threads| {
        Sandbox::new()
            .run(&format!("sim Rabbit Rabbit --strategy random --seed 4 --threads {threads} --json"))
            .last()
    });
    assert_eq!(one, many);
    let [low, high] = [0, 1].map(|end| one["interval"][end].as_f64().unwrap());
    assert!((0.0019..=0.002).contains(&(high - low)), "{one}");
}

#[test]
fn the_winning_seed_replays() {
    let sandbox = Sandbox::new();
    let seed = &sandbox
        .run("sim Rabbit ScubaArgentine:3 --strategy random --battles 9000 --seed 1 --json")
        .last()["winning_seed"];
    sandbox.pipe(&format!("battle ScubaArgentine:3 --seed {seed}"), "auto random\nexpect won").ok();
}

#[test]
fn no_wins_is_an_upper_bound() {
    Sandbox::new().run("sim Rabbit Dragon --battles 1000").ok().says("Win rate under 0.39%");
}

#[test]
fn two_healers_end_unfinished() {
    let sandbox = Sandbox::new();
    sandbox.creature("Nurse", &format!("{STATS}answer = '+'\n[commands.'+']\ngain = {{ life = 1 }}"));
    let result = sandbox.run("sim Nurse Nurse --battles 2 --json").ok().last();
    assert_eq!(
        json!([result["unfinished"], result["turns"], result["winning_seed"]]),
        json!([2, 2_000_000, null])
    );
}

#[test]
fn at_the_prompt_it_takes_the_battle_as_it_stands() {
    let lines = "***\nsim --strategy bomb --battles 10\nexpect sim.battles == 10 and sim.turns == 0";
    Sandbox::new().pipe("--seed 1 --set life=999", lines).ok().says("no rule applied");
}

#[test]
fn a_fault_names_its_formula_and_a_seed_that_shows_it() {
    let sandbox = Sandbox::new();
    sandbox.creature("Imp", &format!("{STATS}[commands.'!']\nfight = '9 / rand(500)'"));
    let [one, many] = [1, 4].map(|threads| {
        sandbox
            .run(&format!("sim Imp Rabbit --seed 1 --threads {threads}"))
            .fails(2, "`9 / rand(500)`")
            .err
            .clone()
    });
    assert_eq!(one, many);
    let seed = one.split("battle of seed ").nth(1).unwrap().trim();
    sandbox.pipe(&format!("battle Imp Rabbit --seed {seed}"), "auto").complains("division by zero");
}

#[test]
fn a_target_finds_its_value_or_says_that_none_gives_it() {
    let vary = "sim Rabbit ScubaArgentine --vary enemy.life=20..100:20 --battles 20000 --seed 1";
    insta::assert_snapshot!(Sandbox::new().run(&format!("{vary} --target 50%")).ok().out);
    Sandbox::new()
        .run(&format!("{vary} --target 99%"))
        .ok()
        .says("No value of enemy.life in this range gives 99.00%");
}

#[test]
fn each_command_has_its_share_whoever_chose_it() {
    let sandbox = Sandbox::new();
    let body = "strength = 0\ncharisma = 0\nweapon = 0\ntraits.darts = 1";
    sandbox.creature("Post", &format!("life = 5\n{body}\nanswer = 'lean'\ncommands.lean.damage = 3"));
    sandbox.creature("Ant", &format!("life = 3\n{body}\ncommands.nip.damage = 1"));
    sandbox.creature(
        "Bee",
        &format!(
            "life = 9\n{body}\ncommands.dart = {{ cost.darts = 1, damage = 2 }}\ncommands.nip.damage = 1"
        ),
    );
    let sim = |options: &str| sandbox.run(&format!("sim {options} --battles 50 --seed 1 --json")).ok().last();
    let shares = |sim: &serde_json::Value| -> serde_json::Value {
        sim["commands"].as_array().unwrap().iter().map(|it| json!([it["name"], it["share"]])).collect()
    };
    let pair = sim("Ant,Bee Post --strategy 'dart; nip'");
    assert_eq!((shares(&pair), &pair["life_left"]), (json!([["nip", 0.75], ["dart", 0.25]]), &json!(3.0)));
    assert_eq!(
        shares(&sim("Bee Post --set enemy.life=4 --strategy best")),
        json!([["dart", 1.0 / 3.0], ["nip", 2.0 / 3.0]])
    );
    assert_eq!(sim("Ant Post")["life_left"], json!(null));
}
