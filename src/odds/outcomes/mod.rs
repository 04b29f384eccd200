//! Every way in which one phase can go, and the states that it leads to.

pub mod flow;
mod layout;
mod probe;
mod prospect;
mod states;
mod stencil;
mod stepper;
mod tracer;

pub use layout::{Cell, FARTHEST, Layout, Lives};
pub use probe::least_common_multiple;
pub use prospect::Prospect;
pub use states::{SheetId, States};
pub use stencil::{Branch, LOST, Shift, Stencil, Stretch, Tap, WON};
pub use tracer::Tracer;
