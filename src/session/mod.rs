//! One sitting at the prompt: lines in, replies out. The shell, the prompt, a pipe and a script
//! all come through here.

mod commands;
mod completion;
mod console;
mod conversation;
mod game;
mod language;
mod reply;
mod state;
mod store;

pub use completion::Completions;
pub use console::{Choice, Console, Input, Prompt};
pub use conversation::Status;
pub use language::{Color, Invocation, line_too_long};
pub use state::Session;
pub use store::Home;
