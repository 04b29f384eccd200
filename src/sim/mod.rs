//! Plays one battle many times over, on all cores.

mod balance;
mod lengths;
mod rate;
mod run;
mod tally;

pub use balance::{Point, Sweep, seek};
pub use rate::{Rate, percent};
pub use run::{Budget, Simulation, Stop};
pub use tally::Tally;
