//! The one language of the shell, the prompt, pipes and scripts.

mod grammar;
mod options;
mod statement;

pub use grammar::{grammar, usage_page};
pub use options::Options;
pub use statement::Statement;
