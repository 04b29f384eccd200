//! The gauntlet in words, and as data.

mod choices;
pub mod data;
mod hint;
pub mod narration;
mod pages;
mod position;
mod summary;

pub use choices::choices;
pub use hint::hint;
pub use pages::page;
pub use summary::{build, digest};
