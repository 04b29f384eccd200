//! Exact odds and best play, found by running the rules with dice that visit every outcome.
//!
//! A `Stepper` lists the outcomes of one phase. Following them to the end of the turn gives a
//! [`Prospect`]. Following them on gives a `Graph` of the battle, which the `Solver` grows until
//! its bounds on the chance to win meet. Where they do not, a `contest` of simple tactics takes
//! over, and the figures are simulated.

mod advice;
mod best;
mod bounds;
mod budget;
mod candidates;
mod chance;
mod components;
mod contest;
mod every_roll;
mod flow;
mod forecast;
mod graph;
mod guess;
mod layout;
mod prospect;
mod solver;
mod stall;
mod states;
mod stepper;
mod tactic;
mod trial;

pub use advice::{Advice, Grounds};
pub use best::Best;
pub use budget::OddsBudget;
pub use chance::{Chance, Method};
pub use forecast::{CommandOdds, Forecast};

#[cfg(test)]
mod tests;
