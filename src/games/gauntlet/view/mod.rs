//! The gauntlet in words, and as data.

mod choices;
mod debrief;
mod fight;
mod hint;
pub mod narration;
mod pages;
mod position;
mod route;
mod summary;
mod values;

pub use choices::choices;
pub use debrief::{FloorAccount, Regret, debrief};
pub use hint::{grounds, hint, what_it_does};
pub use pages::page;
pub use position::GauntletView;
pub use summary::{build, digest};
pub use values::values;
