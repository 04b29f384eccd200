//! The rules and the words, in a small world.

use super::{begin, context, replayed, start, value};
use crate::outcome::Outcome;
use crate::registry::Registry;
use crate::watch::Unwatched;

pub const YARD: &str = r#"
name = "Yard"

[[creatures]]
name = "Rabbit"
extends = "Rabbit"
charisma = 0
commands."!" = { name = "flee", gain = { life = 100 } }

[[creatures]]
name = "Thorn"
life = 5000
strength = 0
charisma = 0
weapon = 0
answer = "prick"
commands."!" = { name = "prick", drain = { life = 3 } }

[places.home]
description = "A mat lies here."
items = ["axe"]
choice = ["red hat", "blue hat"]
exits = { north = "porch", east = "study", west = "safe" }

[places.porch]
exits = { south = "home", north = "hedge" }

[places.hedge]
battle = "Thorn"
exits = { south = "porch", up = { to = "sky", needs = "wings" } }

[places.study]
riddle = { word = "map", clue = "Folded world." }
reward = "wings"
exits.west = "home"

[places.safe]
lock.board = "1 2 / 0 3"
safe = true
exits.east = "home"

[places.sky]
end = true

[items]
axe.commands."@" = { name = "chop", drain = { life = 5000 } }
wings = {}
"red hat".gain = { life = 9223372036854775807, strength = 9223372036854775807 }
"blue hat".gain = { life = -99, bombs = -99 }
"#;

#[test]
fn wounds_and_bombs_carry_until_a_rest() {
    let mut game = begin(YARD);
    let state = |game: &_| ["life", "start.life", "bombs", "challenges"].map(|name| value(game, name));
    game.hear(["n", "n", "*", "retreat"]);
    assert_eq!((state(&game), value(&game, "at.porch")), ([7, 10, 2, 1], 1));
    game.hear(["n"]);
    assert_eq!((state(&game), value(&game, "enemy.life")), ([7, 10, 2, 1], 5000));
    game.hear(["flee", "go back"]);
    assert_eq!(state(&game), [10, 10, 2, 2], "the hero's own `flee` heals, but not past the full life");
    game.hear(["go home"]);
    assert_eq!(state(&game), [10, 10, 3, 2]);
}

#[test]
fn defeat_leads_to_the_last_safe_place_and_starts_nothing() {
    let mut game = begin(YARD);
    game.hear(["n", "n", "^^^^^^"]);
    assert_eq!(["at.home", "life", "defeats"].map(|name| value(&game, name)), [1, 10, 1]);
    assert!(game.inner().is_none() && game.outcome().is_none());
    assert!(!game.hear(["e", "n", "s", "e", "w", "i", "x"]).contains("map"), "the word is kept");
    assert_eq!(value(&game, "defeats"), 2);
}

#[test]
fn the_inner_game_has_first_claim_on_a_word() {
    let mut game = begin(YARD);
    game.hear(["e", "n", "look", "inventory", "north"]);
    assert_eq!(value(&game, "lives"), 5);
    game.hear(["map", "w", "w", "down"]);
    assert_eq!((value(&game, "has.wings"), value(&game, "moves")), (1, 1));
    assert_eq!(game.log(), "go east\nn\nguess map\ngo west\ngo west\n1\n");
}

#[test]
fn undo_stays_within_a_challenge() {
    let mut game = begin(YARD);
    game.hear(["take axe", "n", "n", "^"]);
    let before = (game.json(), game.recipe(), game.log());
    game.hear(["*"]);
    game.undo(context()).unwrap();
    assert_eq!((game.json(), game.recipe(), game.log()), before);
    game.hear(["chop"]);
    assert!(game.undo(context()).is_err());
}

#[test]
fn no_item_kills_or_overflows() {
    // With the red hat a blow or a meal would overflow, so each turn is refused.
    for (hat, life, bombs, defeats) in [("take blue", 1, 0, 1), ("get the red hat", i64::MAX, 3, 0)] {
        let mut game = begin(YARD);
        game.hear([hat]);
        assert_eq!([value(&game, "life"), value(&game, "bombs")], [life, bombs]);
        game.hear(["n", "n", "^", "%"]);
        assert_eq!([value(&game, "life"), value(&game, "defeats")], [life, defeats]);
    }
}

#[test]
fn replies_are_forgiving() {
    let mut game = begin(YARD);
    let lines = [
        "take hat",
        "take all",
        "take all",
        "take axe",
        "x mat",
        "x hta",
        "look at my axe",
        "Pick up BLUE hat",
        "take red hat",
        "south",
        "go nrth",
        "^",
        "use axe",
        "frobnicate",
        "go N",
        "n",
        "take axe",
        "chop",
        "up",
        "map",
    ];
    insta::assert_snapshot!(lines.map(|line| format!("> {line}\n{}", game.hear([line]))).join("\n"));
}

#[test]
fn hints_lead_to_the_end() {
    let mut game = begin(YARD);
    for _ in 0..40 {
        let line = match game.json()["challenge"].as_str() {
            _ if game.outcome().is_some() => break,
            Some("battle") => "chop".to_owned(),
            Some("riddle") => "map".to_owned(),
            Some(_) => "3".to_owned(),
            None => game.hint(&Unwatched).unwrap().json["move"].as_str().unwrap().to_owned(),
        };
        game.hear([&*line]);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_record_keeps_namesakes_apart() {
    let mut registry = Registry::built_in();
    registry.define("name = 'Dragon'\nextends = 'Dragon'\nlife = 100").unwrap();
    registry.define("name = 'Dragon'\narray = ['Dragon:2']").unwrap();
    registry.define("name = 'Rabbit'\nextends = 'Rabbit'\nlife = 50").unwrap();
    let toml = "name = 'Twins'
        creatures = [{ name = 'Rabbit', extends = 'Rabbit', life = 'life * 2' }]
        places = { a.exits.n = 'b', b = { battle = 'Dragon, Rabbit', end = true } }";
    let mut game = start(toml, &registry, 1);
    game.hear(["n"]);
    let json = game.json();
    assert_eq!([&json["hero"]["life"], &json["enemy"]["life"], &json["enemy"]["size"]], [100, 100, 3]);
    let twin = replayed(&game, 1);
    assert_eq!((twin.json(), twin.recipe(), twin.log()), (json, game.recipe(), game.log()));
}

#[test]
fn two_ends_that_were_both_seen_count_as_one() {
    let mut game = begin(
        "name = 'T'\nplaces.a.exits = { n = 'b', s = 'c' }\nplaces.c.end = true\n\
         places.b = { end = true, riddle = { word = 'ox', clue = 'Strong.' } }",
    );
    game.hear(["n", "flee", "s"]);
    assert_eq!((game.outcome().is_some(), value(&game, "found")), (true, 100));
}

#[test]
fn hints_lead_to_a_place_whose_key_is_a_direction() {
    let mut game = begin(
        "name = 'T'\nitems.key = {}\nplaces.outside = { items = 'key', exits.n = 'hall' }\n\
         places.hall.exits = { s = 'outside', n = { to = 'z', needs = 'key' } }\nplaces.z.end = true",
    );
    game.hear(["n"]);
    for _ in 0..4 {
        let hint = game.hint(&Unwatched).unwrap().json;
        game.play(hint["move"].as_str().unwrap(), &mut context()).unwrap();
    }
    assert!(game.outcome().is_some());
}
