//! The adventure as a whole, less the prompt.

mod autosave;
mod balance;
mod checks;
mod logic;
mod parser;
mod play;
mod properties;

use std::sync::Arc;

use super::file::Scrutiny;
use super::game::AdventureGame;
use super::start::Adventure;
use crate::creature::Origin;
use crate::diagnostic::Source;
use crate::registry::{Draft, Registry};
use crate::session::{Context, Playthrough};
use crate::watch::Unwatched;

fn start(toml: &str, registry: &Registry, seed: u64) -> Playthrough {
    let adventure = Adventure::parse(Source::named("test.toml", toml), registry, Scrutiny::Full);
    Playthrough::new(Box::new(AdventureGame::new(
        adventure.unwrap_or_else(|error| panic!("{error}")).world,
        seed,
    )))
}

fn context() -> Context {
    Context::new(Arc::new(Unwatched), 10_000)
}

fn begin(toml: &str) -> Playthrough {
    start(toml, &Registry::built_in(), 1)
}

fn value(game: &Playthrough, name: &str) -> i64 {
    game.value(name).unwrap_or_else(|| panic!("no {name}"))
}

/// The game that its record gives, with no other creature at hand.
fn replayed(game: &Playthrough, seed: u64) -> Playthrough {
    let mut record = game.recipe();
    let (_, toml) = record.definitions.pop().unwrap();
    let mut registry = Registry::default();
    for (alias, text) in record.definitions {
        registry.add(Draft::parse(Source::typed(text), Origin::Defined).known_as(alias.as_deref())).unwrap();
    }
    let mut twin = start(&toml, &registry, seed);
    game.history.moves().for_each(|line| twin.play(line, &mut context()).unwrap());
    twin
}
