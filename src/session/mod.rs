//! One sitting at the prompt: lines in, replies out. The shell, the prompt, a pipe, a script and
//! `check` all come through here. It names no game, and finds its commands in a registry.

mod autosave;
mod command;
mod completion;
mod console;
mod context;
mod conversation;
mod execute;
mod game;
mod language;
mod notes;
mod play;
mod playthrough;
mod problem;
mod rank;
mod replay;
mod reply;
pub mod save;
mod scope;
pub mod scores;
pub mod script;
mod seeds;
pub mod start;
mod state;
mod store;
mod story;
mod table;
pub mod test;
mod ticket;
#[cfg(test)]
pub mod typist;

pub use command::{Entry, Group, Operand, Role, Runnable, Syntax};
pub use console::{Color, Complete, Console, Input, Prompt, Selection, Shortcuts};
pub use context::Context;
pub use conversation::{Status, run};
pub use execute::{Documents, execute_line};
pub use game::{Deal, Dealer, Game, Manners, Progress, Recipe, Report, Topic, ensure_open};
pub use language::{grammar, quote, usage_page};
pub use notes::{Notes, NumberedLines};
pub use playthrough::Playthrough;
pub use problem::SessionProblem;
pub use rank::Rank;
pub use reply::{diagnostics_json, merged, with_mistake};
pub use scope::Caller;
pub use seeds::{SeedOrigin, Seeds};
pub use state::{Done, Halt, Session};
pub use store::{Home, write_atomically, write_new};
pub use story::{Story, Weight};
