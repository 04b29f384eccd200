//! The gauntlet as a whole.

mod built_in;
mod checks;
mod coaching;
mod keeping;
mod levels;
mod play;

use std::sync::Arc;

use super::course::Course;
use super::file;
use super::game::GauntletGame;
use super::levels::Setup;
use crate::diagnostic::Source;
use crate::registry::Registry;
use crate::session::Playthrough;

/// Nothing in it is left to chance, and every floor offers all that it has.
const SMALL: &str = r#"
name = "Small"
heroes = "Boxer"
riddles = [{ clue = "It moos.", words = "ox" }]
items.jab = { commands.jab.damage = 2 }
items.pie = { gain.life = 10 }
items.pin = { on.hit.drain.life = 1 }
items.axe = { rare = true, commands.axe.damage = 50 }

[[acts]]
floors = ["easy, hard, lock", "riddle, rest"]
easy = "Rat"
hard = "Ogre"
recovery = 10
rest.heal = 25
riddle.stake = 50
lock = { size = "2x3", shuffle = 2, moves = 2, stake = 20 }

[[acts]]
floors = ["boss"]
boss = "Ogre"

[[creatures]]
name = "Boxer"
life = 20
strength = 0
charisma = 0
weapon = 0
traits.bombs = 1
commands.punch.damage = 5
commands.bomb = { cost.bombs = 1, damage = 9 }
commands.duck = { set._ducks = 1 }
traits._ducks = 0
on.hit = { when = "_ducks", damage = 0 }
each_turn.set._ducks = 0

[[creatures]]
name = "Rat"
life = 10
strength = 0
charisma = 0
weapon = 0
intent = "bite"
commands.bite.damage = 6

[[creatures]]
name = "Ogre"
extends = "Rat"
life = 20
traits._wound = 0
intent = "slam if _wound; wind"
commands.wind.set._wound = 1
commands.slam = { set._wound = 0, damage = 12 }
"#;

fn course(toml: &str, level: usize) -> Arc<Course> {
    let gauntlet = file::parse(Source::named("test.toml", toml), &Registry::built_in());
    let course = gauntlet.and_then(|it| it.course(&Setup { level: Some(level), twist: None }));
    course.unwrap_or_else(|error| panic!("{error}")).into()
}

fn begin(toml: &str, seed: u64) -> Playthrough {
    begin_on(course(toml, 0), seed)
}

fn begin_on(course: Arc<Course>, seed: u64) -> Playthrough {
    Playthrough::new(Box::new(GauntletGame::new(course, Arc::default(), seed)))
}

fn names(list: &serde_json::Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}
