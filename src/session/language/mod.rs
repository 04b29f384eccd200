//! The one language of the shell, the prompt, pipes and scripts.

mod grammar;
mod reader;
mod statement;
mod words;

pub use grammar::{Color, Command, Invocation, Options, Question, WordsCommand};
pub use reader::{Chunk, Reader, line_too_long, script_chunks};
pub use statement::Statement;
pub use words::{quote, split};
