//! The adventure as a whole, less the prompt.

mod balance;
mod checks;
mod play;
mod properties;

use std::sync::Arc;

use super::{Adventure, AdventureMode};
use crate::creature::Origin;
use crate::diagnostic::Source;
use crate::modes::{Context, Mode};
use crate::registry::{Draft, Registry};
use crate::watch::Unwatched;

fn parse(toml: &str, registry: &Registry) -> Arc<Adventure> {
    Arc::new(
        Adventure::parse(Source::named("test.toml", toml), registry)
            .unwrap_or_else(|error| panic!("{error}")),
    )
}

fn begin(toml: &str) -> AdventureMode {
    parse(toml, &Registry::built_in()).begin(1).unwrap()
}

/// What it says to these lines.
fn play<'a>(mode: &mut AdventureMode, lines: impl IntoIterator<Item = &'a str>) -> String {
    let mut context = Context::new(Arc::new(Unwatched), 10_000);
    let replies = lines.into_iter().map(|line| match mode.play(line, &mut context) {
        Ok(()) => context.story.take_page().to_string(),
        Err(error) => error.to_string(),
    });
    replies.collect::<Vec<_>>().join("\n")
}

fn value(mode: &AdventureMode, name: &str) -> i64 {
    mode.values().into_iter().find(|(known, _)| known == name).unwrap_or_else(|| panic!("no {name}")).1
}

/// The game that its record gives, with no other creature at hand.
fn replayed(mode: &AdventureMode, seed: u64) -> AdventureMode {
    let mut record = mode.record();
    let (_, toml) = record.definitions.pop().unwrap();
    let mut registry = Registry::default();
    for (alias, text) in record.definitions {
        registry.add(Draft::parse(Source::typed(text), Origin::Defined).known_as(alias.as_deref())).unwrap();
    }
    let mut twin = parse(&toml, &registry).begin(seed).unwrap();
    let mut context = Context::new(Arc::new(Unwatched), u64::MAX);
    record.moves.lines().for_each(|line| twin.play(line, &mut context).unwrap());
    twin
}
