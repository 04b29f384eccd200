//! Each game's input and view, behind one trait. Saving, scripting, scores and `--json` are
//! written once, in terms of it.

mod context;
mod mode;

pub use context::{Context, Story, Weight};
pub use mode::{Difficulty, Mode, ModeName, Record, Report, Topic};
