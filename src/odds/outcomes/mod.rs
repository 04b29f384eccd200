//! Every way in which one phase can go, and the states that it leads to.

mod every_roll;
mod layout;
mod prospect;
mod states;
mod stepper;

pub use layout::Layout;
pub use prospect::Prospect;
pub use states::{StateId, States};
pub use stepper::{Stepper, Transition};
