//! Exact odds and best play, by interval iteration on a Markov decision process.
//!
//! `outcomes` runs one phase of the rules on every roll. `solve` joins those outcomes into a graph,
//! which it grows until its bounds on the chance to win meet. If the budget runs out first,
//! `estimate` picks a simple tactic by successive halving, and the figures are simulated.

mod advice;
mod best;
mod budget;
mod chance;
mod estimate;
mod forecast;
mod guess;
mod outcomes;
mod solve;

pub use advice::{Advice, Grounds};
pub use best::Best;
pub use budget::OddsBudget;
pub use chance::{Chance, Method};
pub use forecast::{CommandOdds, Forecast};

#[cfg(test)]
mod tests;
