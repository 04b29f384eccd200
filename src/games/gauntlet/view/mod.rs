//! The gauntlet in words, and as data.

mod choices;
mod hint;
pub mod narration;
mod pages;
mod position;
mod summary;
mod values;

pub use choices::choices;
pub use hint::hint;
pub use pages::page;
pub use position::GauntletView;
pub use summary::{build, digest};
pub use values::values;
