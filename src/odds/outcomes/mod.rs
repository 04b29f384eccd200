//! Every way in which one phase can go, and the states that it leads to.
//!
//! The rules run once for each sequence of rolls. A whole formula counts as one roll, since its values are merged
//! after each operator: five `(d20 > 10)` added up have six outcomes.
//!
//! The creatures in that run note every question that is asked about their life. Is it above 0? Is it below 20? What
//! is its last digit? All lives that would give the same answers have the same outcomes, shifted. So one run serves
//! thousands of states, and its result is called a **stencil**.
//!
//! One formula may take 4,194,304 steps to list, and one phase may have 2,097,152 sequences of rolls. `200d6` and
//! `rand(10 ** 18) < 5` fit, while `1000d8` and `rand(10 ** 18)` leave the battle to an estimate.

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
