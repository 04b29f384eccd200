//! From a sentence to the moves that it asks for, or to an answer. The world's own actions come first, and then
//! what every adventure does with the verb.
//!
//! Its moves are spelt so as to read as themselves, so `it`, `again` and a pending question never reach a save.

mod completion;
mod discourse;
mod handling;
mod matching;
mod reading;
mod stock;
mod things;
mod understanding;

pub use completion::vocabulary;
pub use discourse::Discourse;
pub use reading::{addressed, is_for_the_adventure, is_in_a_name, is_verb, read, takes_over};
pub use understanding::Interpreter;
