//! The adventure in words, and as data.

mod map;
pub mod narration;
mod options;
mod pages;
mod position;
pub mod refusals;
mod scene;
mod values;

pub use map::map;
pub use options::options;
pub use pages::{found, page};
pub use position::AdventureView;
pub use scene::{action, inventory, item, look, sheet};
pub use values::values;
