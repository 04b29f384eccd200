//! The adventure in words, and as data.

pub mod data;
mod map;
pub mod narration;
mod pages;
mod position;
pub mod refusals;
mod scene;

pub use map::map;
pub use pages::{found, page};
pub use scene::{action, inventory, item, look, sheet};
