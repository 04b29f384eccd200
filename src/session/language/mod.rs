//! The one language of the shell, the prompt, pipes and scripts.

mod grammar;
mod options;
mod reader;
mod statement;
mod words;

pub use grammar::{grammar, usage_page};
pub use options::Options;
pub use reader::{Chunk, Reader, script_chunks};
pub use statement::Statement;
pub use words::{quote, split};
