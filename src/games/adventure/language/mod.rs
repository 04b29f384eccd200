//! What players of text adventures type. It knows words, and nothing of any world.

pub mod nouns;
mod sentence;

pub use sentence::{Sentence, clauses};
