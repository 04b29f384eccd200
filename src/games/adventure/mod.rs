//! The text adventure, which joins the other three games.
//!
//! `file` reads an [`Adventure`], and `routes` proves that it can always be finished. A `Journey`
//! is the rules: state and a move in, events out. The mode puts `input` before it and `view` after
//! it, and hands each challenge to the mode that plays that game anywhere else.

mod challenge;
mod direction;
mod encounter;
mod file;
mod hero;
mod input;
mod journey;
mod mode;
mod nouns;
mod routes;
#[cfg(test)]
mod tests;
mod view;
mod world;

use std::sync::Arc;

pub use mode::AdventureMode;

use crate::diagnostic::{Diagnostic, Error, Findings, Source};
use crate::registry::Registry;
use world::World;

const BUILT_IN: &str = include_str!("../../../adventures/the-long-way-round.toml");

/// An adventure that has passed its checks.
pub struct Adventure {
    world: Arc<World>,
}

impl Adventure {
    /// It knows only the built-in creatures, so nobody's overrides upset its balance.
    pub fn built_in() -> Result<Self, Error> {
        Self::parse(Source::named("the-long-way-round.toml", BUILT_IN), &Registry::built_in())
    }

    pub fn parse(source: Source, registry: &Registry) -> Result<Self, Error> {
        let mut findings = Findings::default();
        match file::read(source, registry, &mut findings) {
            Some(world) => Ok(Self { world: Arc::new(world) }),
            None => Err(Error::all(findings.into_sorted())),
        }
    }

    /// The errors that [`Self::parse`] would give, and the warnings.
    pub fn check(source: Source, registry: &Registry) -> Vec<Diagnostic> {
        let mut findings = Findings::default();
        file::read(source, registry, &mut findings);
        findings.into_sorted()
    }

    pub fn name(&self) -> &str {
        &self.world.name
    }

    /// Whether neither its file nor any creature that it uses differs.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.world.definitions.iter().map(|(_, text)| text.trim()));
        own.eq(others)
    }

    pub fn begin(self: &Arc<Self>, seed: u64) -> Result<AdventureMode, Error> {
        Ok(AdventureMode::new(self.world.clone(), seed))
    }
}
