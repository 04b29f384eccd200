//! What `check` finds in a gauntlet.

use super::SMALL;
use crate::diagnostic::Source;
use crate::games::gauntlet::file::check;
use crate::registry::Registry;

fn findings(toml: &str) -> String {
    let found = check(Source::named("test.toml", toml), &Registry::built_in());
    found.iter().map(|it| it.message()).collect::<Vec<_>>().join(" | ")
}

#[test]
fn each_mistake_is_named_once() {
    let two_heroes = SMALL.replace("heroes = \"Boxer\"", "heroes = \"Boxer, Rat\"");
    assert_eq!(findings(&two_heroes), "");
    let edits = [
        ("\"riddle, rest\"", "\"ridle, rest\""),
        ("\"riddle, rest\"", "\"\""),
        ("floors = [\"boss\"]", ""),
        ("floors = [\"boss\"]", "floors = [\"easy\"]"),
        ("easy = \"Rat\"", "easy = \"Ratt\""),
        ("riddles = [{ clue = \"It moos.\", words = \"ox\" }]", ""),
        ("words = \"ox\"", "words = \"ox, 12\""),
        ("clue = \"It moos.\", ", ""),
        ("moves = 2", "moves = 1"),
        ("stake = 20", "stake = 200"),
        ("rest.heal", "rest.heel"),
        ("rare = true", "rare = true, heroes = \"Boxr\""),
        ("jab.damage = 2", "jab.damage = \"bombs\""),
        ("jab.damage = 2", "jab.damage = \"luck\""),
        ("\"Boxer, Rat\"", "[]"),
        ("name = \"Small\"", "format = 2"),
    ];
    let found = edits.map(|(old, new)| findings(&two_heroes.replace(old, new)));
    insta::assert_snapshot!(found.join("\n"));
}

#[test]
fn a_battle_that_could_not_begin_is_found_before_the_run() {
    let rivals = SMALL
        .replace("on.hit.drain.life = 1", "effects.itch.each_turn.gain.life = -1")
        .replace("commands.wind", "effects.itch.each_turn.gain.life = -2\ncommands.wind");
    assert!(findings(&rivals).contains("`itch`"), "{}", findings(&rivals));
}

#[test]
fn other_files_are_told_apart() {
    let found = ["name = 'A'\nplaces.a = {}", "name = 'A'\nlife = 1", "name = 'A'"].map(findings);
    let expected = [
        "this is an adventure, not a gauntlet",
        "this is a creature, not a gauntlet",
        "this gauntlet has no acts",
    ];
    assert_eq!(found, expected);
}

#[test]
fn floors_have_a_limit() {
    let with = |floors| findings(&format!("name = 'A'\n[[acts]]\nfloors = [{}]", "'rest',".repeat(floors)));
    assert_eq!([with(100), with(101)], ["", "this is past the limit of 100 floors"]);
}
