//! What the long games share: a hero that lasts from fight to fight, the items that it gathers, the
//! creatures of one file, and a challenge as one of the other three games.

mod bestiary;
mod encounter;
mod hero;
mod index;
pub mod item;
mod problem;
pub mod reading;
pub mod view;

pub use bestiary::{Bestiary, named};
pub use encounter::{Encounter, EncounterView};
pub use hero::{Hero, Level};
pub use index::Index;
pub use item::{Item, ItemId};
