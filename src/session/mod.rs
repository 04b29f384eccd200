//! One sitting at the prompt: lines in, replies out. The shell, the prompt, a pipe, a script and
//! `check` all come through here. It names no game, and finds its commands in a registry.

pub mod autosave;
mod command;
mod completion;
mod context;
mod conversation;
mod dealer;
mod execute;
mod figures;
pub mod fragment;
mod game;
mod language;
mod lines;
pub mod link;
mod notes;
mod occasion;
mod output;
mod play;
mod playthrough;
mod problem;
mod question;
mod rank;
mod reminder;
mod replay;
mod reply;
pub mod save;
mod scope;
pub mod scores;
mod scoring;
pub mod script;
mod seeds;
pub mod start;
mod state;
mod store;
mod story;
mod table;
pub mod test;
mod ticket;
mod transcript;
#[cfg(test)]
pub mod typist;
mod view;

pub use command::{Entry, Group, Operand, Role, Runnable, Syntax};
pub use completion::Completions;
pub use context::Context;
pub use dealer::{Deal, Dealer};
pub use execute::{Documents, execute_line};
pub use figures::{Figure, Figures};
pub use game::{Game, Progress, PromptSettings, Recipe, Report, Topic, ensure_open};
pub use language::{Options, grammar, usage_page};
pub use lines::{quote, spell};
pub use notes::{Notes, NumberedLines};
pub use occasion::Occasion;
pub use output::with_mistake;
pub use playthrough::Playthrough;
pub use problem::SessionProblem;
pub use question::Selection;
pub use reply::{Choice, Color, Input, Part, Prompt, Reply, Shortcuts, Status};
pub use scope::Caller;
pub use seeds::{SeedOrigin, Seeds};
pub use state::{Done, FrontEnd, Halt, Outlet, Session};
pub use store::{AUTOMATIC, Home, write_atomically, write_new};
pub use story::{Story, Weight};
#[cfg(test)]
pub use view::PositionFrame;
pub use view::{MoveOption, MoveTarget, View, merged};
