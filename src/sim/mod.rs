//! Monte Carlo simulation: plays one battle many times over, on all cores.

mod arena;
mod balance;
mod histogram;
mod problem;
mod rate;
mod run;
mod stalemate;
mod standings;
mod totals;

pub use arena::Arena;
pub use balance::{Point, Sweep, seek};
pub use rate::{Rate, at_least, at_most, parse_rate, percent};
pub use run::{SampleSize, Simulation, StopReason};
pub use stalemate::Lookout;
pub use standings::{PairResult, Standings};
pub use totals::Totals;
