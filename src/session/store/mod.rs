//! What lasts from one sitting to the next.

mod atomic;
mod home;

pub use atomic::{write_atomically, write_new};
pub use home::Home;
