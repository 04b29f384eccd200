//! Each game's input and view, behind one trait. Saving, scripting, scores and `--json` are
//! written once, in terms of it.

mod context;
mod mode;
mod story;

pub use context::Context;
pub use mode::{Difficulty, Mode, ModeName, Record, Report, Stage, Topic, ensure_open};
pub use story::{Story, Weight};
