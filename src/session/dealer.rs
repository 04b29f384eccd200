//! Where a command's games come from.

use super::game::Game;
use super::notes::Notes;
use super::playthrough::Playthrough;
use super::problem::SessionProblem;
use super::seeds::Seeds;
use crate::combat::Setting;
use crate::diagnostic::Error;
use crate::host::Host;
use crate::registry::Registry;

/// A game's options, which last through its restarts.
pub trait Dealer {
    fn deal(&mut self, seeds: Seeds, notes: &mut Notes) -> Result<Deal, Error>;

    /// What to ask before a restart by hand, if the last game had a secret that should not be used twice.
    fn secret_question(&self) -> Option<&'static str> {
        None
    }

    /// Takes the answer to that.
    fn take_secret(&mut self, _secret: &str) -> Result<(), Error> {
        Ok(())
    }

    /// Takes `--set` options, of which there is at least one, for the deals to come.
    fn amend(&mut self, _settings: &[Setting]) -> Result<(), Error> {
        Err(SessionProblem::NothingToSet.into())
    }

    /// The dealer of whatever follows a win.
    fn after_a_win(&self) -> Result<Box<dyn Dealer>, Error> {
        Err(SessionProblem::NothingFollows.into())
    }

    /// Looks its creatures up again. Gives whether they have changed.
    fn reload(&mut self, _registry: &Registry, _host: &dyn Host) -> Result<bool, Error> {
        Ok(false)
    }
}

pub struct Deal {
    pub game: Playthrough,
    pub seed: u64,
    /// Whether its options allow it to be ranked.
    pub is_fair: bool,
}

impl Deal {
    pub fn new(game: impl Game, seed: u64, is_fair: bool) -> Self {
        Self { game: Playthrough::new(Box::new(game)), seed, is_fair }
    }
}
