//! Cuts input into statements' worth of text, and those into words.

mod reader;
mod words;

pub use reader::{Chunk, Reader, script_chunks};
pub use words::{ShellWord, quote, spell, split, unquoted};
