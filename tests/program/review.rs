//! `review`.

use serde_json::{Value, json};

use crate::sandbox::{STATS, Sandbox};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn moves(review: &Value) -> &[Value] {
    review["moves"].as_array().unwrap()
}

#[track_caller]
fn assert_adds_up(review: &Value, end: f64) {
    let change: f64 = moves(review).iter().map(|it| number(&it["luck"]) - number(&it["cost"])).sum();
    assert!((number(&review["start"]) + change - end).abs() < 1e-9, "{review}");
}

#[test]
fn each_cost_is_what_odds_said_at_the_time() {
    let keys = ["%", "^", "/", "%"];
    let lines = keys.map(|key| format!("odds\n{key}\n")).concat() + "odds\nreview";
    let objects =
        Sandbox::new().pipe("battle ScubaArgentine --set life=40 --seed 1 --json", lines).ok().objects();
    let review = objects.last().unwrap();
    assert_eq!((moves(review).len(), &review["estimate"]), (4, &json!(false)), "{review}");
    for (played, odds) in moves(review).iter().zip(objects[1..].iter().step_by(2)) {
        let win = |key: &Value| number(&moves(odds).iter().find(|it| it["key"] == *key).unwrap()["win"]);
        let (best, chosen) = (number(&odds["win"]), win(&played["played"]));
        assert!((number(&played["cost"]) - (best - chosen)).abs() < 0.002, "{played} and {odds}");
        assert!((win(&played["best"]) - best).abs() < 0.002, "{played} and {odds}");
    }
    assert!(
        number(&review["cost"]) > 0.02 && (number(&review["end"]) - number(&objects[9]["win"])).abs() < 0.002
    );
    assert_adds_up(review, number(&review["end"]));
}

#[test]
fn best_play_costs_nothing_and_the_rest_is_luck() {
    let outcomes = [1, 2, 3, 4].map(|seed| {
        let review = Sandbox::new()
            .pipe(&format!("battle ScubaArgentine --seed {seed} --json"), "auto best\nreview")
            .ok()
            .last();
        assert!(
            (number(&review["start"]) - 0.579_25).abs() < 0.001 && number(&review["cost"]) < 0.001,
            "{review}"
        );
        assert_adds_up(&review, f64::from(review["outcome"] == "won"));
        review["outcome"].clone()
    });
    assert!(outcomes.contains(&json!("won")) && outcomes.contains(&json!("lost")));
}

#[test]
fn a_fight_without_dice_has_no_luck() {
    let sandbox = Sandbox::new();
    let body = "strength = 0\ncharisma = 0\nweapon = 0";
    sandbox.creature("Post", &format!("life = 4\n{body}\nanswer = 'lean'\ncommands.lean.damage = 1"));
    sandbox
        .creature("Ant", &format!("life = 3\n{body}\ncommands.bite.damage = 2\ncommands.nap.say = 'Zzz.'"));
    let run = sandbox.pipe("battle Ant Post --seed 1", "review\nnap\nbite\nundo\nnap\nreview\nbite\nreview");
    let reviews = run
        .ok()
        .out
        .lines()
        .filter(|line| ["│", "%"].iter().any(|mark| line.contains(mark)) || line.starts_with("      "));
    insta::assert_snapshot!(reviews.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_fight_too_large_to_solve_is_marked_and_still_adds_up() {
    let sandbox = Sandbox::new();
    sandbox.creature(
        "Imp",
        &format!("{STATS}commands.jab.damage = 1\ncommands.maul.damage = 'rand(10 ** 18) / 10 ** 17'"),
    );
    let review = sandbox.pipe("battle Imp Imp --seed 1 --json", "auto jab\nreview").ok().last();
    assert_adds_up(&review, f64::from(review["outcome"] == "won"));
    assert!(
        review["estimate"] == true && moves(&review).iter().any(|it| it["best"] != it["played"]),
        "{review}"
    );
}

#[test]
fn a_long_battle_is_reviewed_from_its_last_moves() {
    let sandbox = Sandbox::new();
    sandbox.creature("Slug", "life = 250\nstrength = 0\ncharisma = 0\nweapon = 0\ncommands.lick.damage = 1");
    let review = sandbox.pipe("battle Slug Slug --json", "auto\nreview").ok().last();
    assert_eq!(
        json!([review["skipped"], review["moves"][0]["turn"], moves(&review).len()]),
        json!([50, 51, 200])
    );
}

#[test]
fn an_adventure_has_its_last_battle_reviewed_after_it_ends() {
    let sandbox = Sandbox::new();
    sandbox.pipe("hangman", "dwemthy review").complains("has had none");
    let lines = "auto ^\nlook\nreview";
    let objects = sandbox
        .import("tests/fixtures/adventure-1.dw")
        .pipe("load adventure-1.dw --json", lines)
        .ok()
        .objects();
    let review = &objects[3];
    assert!(objects[2]["challenge"].is_null() && review["outcome"].is_string(), "{review}");
    assert_eq!(
        (&review["moves"][0]["turn"], &moves(review).last().unwrap()["played"]),
        (&json!(1), &json!("^"))
    );
    assert_adds_up(review, f64::from(review["outcome"] == "won"));
}
