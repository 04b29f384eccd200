//! What a session holds from one line to the next.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::game::{Game, Seeds};
use super::reply::Reply;
use super::store::Home;
use crate::combat::Setting;
use crate::diagnostic::Source;
use crate::games::hangman::DealtWords;
use crate::limits;
use crate::modes::Context;
use crate::registry::Registry;
use crate::sim::Totals;

pub struct Session<'c> {
    pub(super) console: &'c mut dyn Console,
    pub(super) home: Home,
    pub(super) registry: Registry,
    /// Those that were defined in place, by folded name.
    pub(super) adventures: HashMap<String, Source>,
    /// At most one of each mode. The last is the one in play.
    pub(super) games: Vec<Game>,
    pub(super) seeds: Seeds,
    pub(super) dealt: DealtWords,
    pub(super) player: String,
    pub(super) max_turns: u64,
    pub(super) json: bool,
    /// The `--set` options of the line in hand, and of those that called it.
    pub(super) settings: Vec<Setting>,
    /// The scripts that are running, the innermost last.
    pub(super) scripts: Vec<Script>,
    /// How many statements are waiting for the one in hand.
    pub(super) depth: usize,
    pub(super) last_simulation: Option<Totals>,
    /// The menu was printed as a list, so a number on the next line picks from it.
    pub(super) menu_is_open: bool,
    pub(super) has_warned_of_home: bool,
    /// Of the line in hand.
    pub(super) context: Context,
    pub(super) reply: Reply,
}

#[derive(Default)]
pub(super) struct Script {
    /// Where its paths start from.
    pub folder: PathBuf,
    /// How many of the settings were given to it, and so hold for all its battles.
    pub settings: usize,
    /// For a save that has not reached its `end`, the creatures as they were before it.
    pub before_save: Option<Registry>,
}

impl<'c> Session<'c> {
    pub fn new(console: &'c mut dyn Console, home: Home) -> Self {
        Self::with_registry(console, home, Registry::built_in())
    }

    pub(super) fn with_registry(console: &'c mut dyn Console, home: Home, registry: Registry) -> Self {
        let login = ["USER", "USERNAME", "LOGNAME"].into_iter().filter_map(|name| std::env::var(name).ok());
        Self {
            context: Context::new(console.watch(), limits::TURNS),
            console,
            home,
            registry,
            adventures: HashMap::new(),
            games: Vec::new(),
            seeds: Seeds::default(),
            dealt: DealtWords::default(),
            player: login.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| "player".to_owned()),
            max_turns: limits::TURNS,
            json: false,
            settings: Vec::new(),
            scripts: Vec::new(),
            depth: 0,
            last_simulation: None,
            menu_is_open: false,
            has_warned_of_home: false,
            reply: Reply::default(),
        }
    }

    /// Where the paths of the line in hand start from.
    pub(super) fn folder(&self) -> &Path {
        self.scripts.last().map_or(Path::new(""), |script| &script.folder)
    }

    /// The `--set` options of the line in hand alone.
    pub(super) fn own_settings(&self) -> &[Setting] {
        &self.settings[self.scripts.last().map_or(0, |script| script.settings)..]
    }

    pub(super) fn is_scripted(&self) -> bool {
        !self.scripts.is_empty()
    }
}
