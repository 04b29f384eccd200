//! The options in force, and the scripts and loops that wait for the statement in hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::problem::SessionProblem;
use crate::combat::Setting;
use crate::diagnostic::{Error, Findings};
use crate::limits;
use crate::registry::{Draft, Registry};
use crate::text::is_hidden;

pub struct Scope {
    pub player: String,
    /// What `--max-turns` has asked for, if anything.
    pub turn_limit: Option<u64>,
    pub json: bool,
    /// The `--set` options of the line in hand, and of those that called it.
    pub settings: Vec<Setting>,
    /// The scripts that are running, the innermost last.
    pub(super) scripts: Vec<Script>,
    /// How many statements are waiting for the one in hand.
    pub(super) depth: usize,
    pub caller: Caller,
    pub(super) rehearsal: Option<Rehearsal>,
}

/// Where a statement comes from, which decides what the lines of a script that it runs are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    /// Each has a budget and an answer of its own.
    Shell,
    /// Each has a budget of its own.
    Prompt,
    /// A loop or a script, whose budget they share.
    Nested,
}

#[derive(Default)]
pub(super) struct Script {
    /// Where its paths start from.
    pub folder: PathBuf,
    /// How many of the settings were given to it, and so hold for all its games.
    pub settings: usize,
    /// For a save that has not reached its `end`, the creatures as they were before it.
    pub before_save: Option<Registry>,
}

/// A script that is being checked. Games are dealt and moves are read, but none is made.
#[derive(Default)]
pub(super) struct Rehearsal {
    pub findings: Findings,
    pub defined: Vec<Arc<Draft>>,
    /// The last game to be asked for could not be started.
    pub is_game_missing: bool,
}

impl Scope {
    pub fn new(player: Option<String>) -> Self {
        Self {
            player: player.unwrap_or_else(|| "player".to_owned()),
            turn_limit: None,
            json: false,
            settings: Vec::new(),
            scripts: Vec::new(),
            depth: 0,
            caller: Caller::Shell,
            rehearsal: None,
        }
    }

    pub fn max_turns(&self) -> u64 {
        self.turn_limit.unwrap_or(limits::TURNS)
    }

    /// Where the paths of the line in hand start from.
    pub fn folder(&self) -> &Path {
        self.scripts.last().map_or(Path::new(""), |script| &script.folder)
    }

    /// The `--set` options of the line in hand alone.
    pub fn own_settings(&self) -> &[Setting] {
        &self.settings[self.scripts.last().map_or(0, |script| script.settings)..]
    }

    pub fn is_scripted(&self) -> bool {
        !self.scripts.is_empty()
    }

    pub fn is_in_a_save(&self) -> bool {
        self.scripts.last().is_some_and(|script| script.before_save.is_some())
    }

    pub fn set_player(&mut self, name: &str) -> Result<(), Error> {
        const LONGEST: usize = 40;
        let name = name.trim();
        if name.is_empty() || name.contains(is_hidden) || name.chars().count() > LONGEST {
            return Err(SessionProblem::BadPlayer(LONGEST).into());
        }
        self.player = name.nfc().collect();
        Ok(())
    }
}
