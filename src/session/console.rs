//! What a session needs of the world outside.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::page::{Page, USUAL_WIDTH};
use crate::watch::Watch;

/// The defaults are those of a console at which nobody sits.
pub trait Console {
    fn watch(&self) -> Arc<dyn Watch>;

    fn show(&mut self, _page: &Page) {}

    /// A game's position, which may be drawn over the last one.
    fn show_position(&mut self, page: &Page) {
        self.show(page);
    }

    fn print_json(&mut self, _object: &Value) {}

    fn report(&mut self, _diagnostic: &Diagnostic) {}

    fn set_color(&mut self, _color: Color) {}

    fn width(&self) -> usize {
        USUAL_WIDTH
    }

    /// Whether somebody is typing and watching.
    fn is_interactive(&self) -> bool {
        false
    }

    fn read(&mut self, _prompt: Prompt) -> Input {
        Input::End
    }

    /// Whether a pipe has a line, or its end, to read within `patience`.
    fn has_input(&mut self, _patience: Duration) -> bool {
        false
    }

    /// Adds a line to the lasting history.
    fn remember(&mut self, _line: &str) -> io::Result<()> {
        Ok(())
    }

    /// A line typed without echo.
    fn ask_secret(&mut self, _question: &str) -> Option<String> {
        None
    }

    /// Offers a list to pick from with the keys.
    fn choose(&mut self, _items: &[(&str, &str)]) -> Selection {
        Selection::Unavailable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

/// Given what has been typed, where its last word starts and what that might become.
pub type Complete = Box<dyn Fn(&str) -> (usize, Vec<String>)>;

#[derive(Default)]
pub struct Prompt {
    pub label: &'static str,
    pub complete: Option<Complete>,
    pub shortcuts: Shortcuts,
}

/// The keys that need no Enter, on an empty line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shortcuts {
    pub arrows: bool,
    /// The digits from 1 to this.
    pub digits: usize,
}

pub enum Input {
    Line(String),
    /// A line that could not be taken, and why.
    Unreadable(Diagnostic),
    /// By Ctrl-C.
    Cancelled,
    End,
}

pub enum Selection {
    Picked(usize),
    Closed,
    /// This console cannot read single keys.
    Unavailable,
}

/// For a session that works out of sight, and can still be interrupted.
pub(super) struct Backstage(pub Arc<dyn Watch>);

impl Console for Backstage {
    fn watch(&self) -> Arc<dyn Watch> {
        self.0.clone()
    }
}
