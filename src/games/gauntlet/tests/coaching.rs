//! The fight screen, the outlook on a boss, and the review of a run.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{SMALL, begin, names};
use crate::games::gauntlet::debrief;
use crate::session::{Context, Playthrough};
use crate::watch::Unwatched;

fn after(toml: &str, lines: &str) -> Playthrough {
    let mut game = begin(toml, 1);
    let said = game.hear(lines.split(';'));
    assert!(!said.contains("error"), "{said}");
    game
}

#[test]
fn each_move_has_a_row_with_the_lives_that_it_would_leave() {
    let game = after(
        &SMALL.replace("damage = 12", "damage = 20"),
        "1;easy;punch punch;pin;rest;boss;punch duck punch duck punch",
    );
    insta::assert_snapshot!(game.view().page(80));
}

#[test]
fn dice_give_a_range_and_a_doubt() {
    let toml = SMALL.replace("punch.damage = 5", "punch.damage = '7 + d4'");
    let leaves = after(&toml, "1;easy").json()["fight"]["moves"][0]["leaves"].take();
    assert_eq!(
        leaves,
        json!({ "life": [14, 20], "enemy_life": [0, 2], "enemy_lives": [], "verdict": "may win" })
    );
}

#[test]
fn later_intents_are_shown_only_while_neither_dice_nor_the_hero_can_change_them() {
    let later = |intent: &str| {
        let game = after(&SMALL.replace("slam if _wound; wind", intent), "1;hard").json();
        names(&game["fight"]["later"]).join(" ")
    };
    let intents = [
        "slam if _wound; wind",
        "slam if _wound and rand(4) > 0; wind",
        "slam if enemy.bombs == 0; wind",
        "slam if life < 10; wind",
    ];
    assert_eq!(intents.map(later), ["slam wind", "", "", "wind"]);
}

#[test]
fn a_party_shows_each_life_and_its_later_intents_together() {
    let toml = SMALL.replace("easy = \"Rat\"", "easy = \"Gang\"")
        + "[[creatures]]\nname = 'Gang'\nparty = ['Rat', 'Ogre']";
    let fight = after(&toml, "1;easy").json()["fight"].take();
    assert_eq!(fight["moves"][1]["leaves"]["enemy_lives"], json!([[10, 10], [15, 15]]));
    assert_eq!(fight["later"][0], json!({ "name": "bite and slam", "harm": [18, 18] }));
}

#[test]
fn a_boss_that_the_life_on_offer_cannot_beat_is_seen_from_the_first_floor() {
    let outlook = |bite: u8, floors: &str| {
        let toml = SMALL
            .replace(
                "\"easy, hard, lock\", \"riddle, rest\"]",
                &format!("\"easy, hard\", {floors} \"boss\"]\nboss = \"Rat\""),
            )
            .replace("bite.damage = 6", &format!("bite.drain.life = {bite}"))
            .replace("\nlife = 10", "\nlife = 11");
        let boss = after(&toml, "1;easy;bomb punch;jab").json()["boss"].take();
        (boss["deadly"] == true, boss["outlook"].as_str().unwrap().to_owned())
    };
    let seen = [outlook(6, ""), outlook(11, "'rest',"), outlook(11, "'lock',"), outlook(19, "'rest',")];
    assert_eq!(seen.each_ref().map(|it| it.0), [false, true, true, true]);
    insta::assert_snapshot!(seen.map(|it| it.1).join("\n"));
}

#[test]
fn a_hint_says_what_its_move_does() {
    let reason = |lines: &str| {
        after(SMALL, lines).hint(&Unwatched).unwrap().json["reason"].as_str().unwrap().to_owned()
    };
    assert!(reason("1;hard;bomb").starts_with("it leaves you unhurt by the slam. Follow it with punch"));
    assert_eq!(reason("1;easy;punch"), "it wins the fight");
}

#[test]
fn a_foe_is_let_go_where_its_prize_would_cost_too_much() {
    let toml = SMALL.replace(
        "intent = \"bite\"",
        "intent = 'bite'\ntraits.hours = 2\neach_turn = { cost.hours = 1, leave = 'hours == 0' }",
    );
    let first_move = |bite: &str| {
        after(&toml.replace("bite.damage = 6", bite), "1;easy").hint(&Unwatched).unwrap().json["name"].take()
    };
    assert_ne!(first_move("bite.damage = 1"), "duck");
    assert_eq!(first_move("bite.damage = 9"), "duck");
}

#[test]
fn a_review_has_each_floor_against_good_play_and_the_moves_that_mattered() {
    let game = after(SMALL, "1;hard;punch punch punch duck punch;pin;riddle;ox;jab;boss;punch punch");
    let report = debrief(&game, Context::new(Arc::new(Unwatched), 1_000).muted()).unwrap().unwrap();
    let column = |list: &str, field: &str| {
        Value::from_iter(report.json[list].as_array().unwrap().iter().map(|it| it[field].clone()))
    };
    assert_eq!(
        json!([column("floors", "lost"), column("floors", "good_play")]),
        json!([[12, 0, 10], [0, null, 0]])
    );
    let in_fights = report.json["decisions"].as_array().unwrap().iter().filter(|it| !it["turn"].is_null());
    let in_fights =
        Value::from_iter(in_fights.map(|it| json!([it["floor"], it["turn"], it["better"], it["fatal"]])));
    assert_eq!(in_fights, json!([[1, 2, "duck", false], [3, 2, "duck", true]]));
}
