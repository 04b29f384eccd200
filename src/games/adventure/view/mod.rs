//! The adventure in words, and as data.

pub mod data;
mod hint;
mod map;
pub mod narration;
mod pages;
mod position;
pub mod refusals;
mod scene;
pub mod things;

pub use hint::hint;
pub use map::map;
pub use pages::page;
pub use scene::{inventory, look};
