//! `adventure`

use std::sync::Arc;

use super::file::{self, Scrutiny};
use super::game::AdventureGame;
use super::world::World;
use crate::diagnostic::{Error, Findings, Source};
use crate::games::campaign::reading;
use crate::registry::Registry;
use crate::session::{Deal, Dealer, Done, Entry, Group, Notes, Role, Runnable, Seeds, Session, start};

pub const BUILT_IN: &str = include_str!("../../../adventures/the-long-way-round.toml");

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((4, "Adventure", "the long way round")),
    ..Entry::new::<StartAdventure>("adventure", Group::Games).scriptable()
}}

/// Take the long way round to the Array
#[derive(clap::Args)]
struct StartAdventure {
    /// An adventure in TOML [default: the built-in one]
    file: Option<String>,
}

impl Runnable for StartAdventure {
    fn run(&self, session: &mut Session) -> Done {
        let Some(name) = &self.file else { return start::start(session, Adventure::built_in()?) };
        let scrutiny = if session.scope.is_in_a_save() { Scrutiny::Trusting } else { Scrutiny::Full };
        let (source, registry) = reading::source(name, session)?;
        start::start(session, Adventure::parse(source, &registry, scrutiny)?)
    }
}

/// An adventure that has passed its checks.
pub struct Adventure {
    pub world: Arc<World>,
}

impl Adventure {
    /// It knows only the built-in creatures, so nobody's overrides upset its balance. A test checks its routes.
    pub fn built_in() -> Result<Self, Error> {
        Self::parse(
            Source::named("the-long-way-round.toml", BUILT_IN),
            &Registry::built_in(),
            Scrutiny::Trusting,
        )
    }

    pub fn parse(source: Source, registry: &Registry, scrutiny: Scrutiny) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let world = file::read(source, registry, scrutiny, &mut findings);
        Ok(Self { world: world.ok_or_else(|| Error::all(findings.into_sorted()))?.into() })
    }
}

impl Dealer for Adventure {
    fn deal(&mut self, Seeds { next: seed, .. }: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        Ok(Deal::new(AdventureGame::new(self.world.clone(), seed), seed, false))
    }
}
