//! What lasts from one sitting to the next.

mod atomic;
mod fetch;
mod home;
mod scores;
mod words;

pub use atomic::{write_atomically, write_new};
pub use fetch::fetch;
pub use home::Home;
pub use scores::{Feat, Scores, ScoresError};
pub use words::{read_stored_words, store_words};
