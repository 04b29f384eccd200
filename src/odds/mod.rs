//! Exact odds and best play, by interval iteration on a Markov decision process.
//!
//! `outcomes` runs one phase of the rules on every roll, and gives the result as a stencil over the two
//! lives. `solve` applies those to a grid, which it grows until its bounds on the chance to win meet. If
//! the battle is between parties, `graph` lists its states instead. If the budget runs out first, `estimate`
//! picks a way to play by successive halving, and the figures are simulated.
//!
//! The solver has no rules of its own, so a new formula or step needs no new code here. It learns which slots can
//! change from each phase's `Footprint`, and how the lives matter by running the rules on a `Probe`. Tests hold the
//! footprints to the real phases. Others hold the solver to `sim`, and to a plain enumerator that takes no
//! shortcuts, on random creatures that use every feature.

mod advice;
mod best;
mod budget;
mod chance;
mod endings;
mod estimate;
mod forecast;
mod foretaste;
mod graph;
mod guess;
mod hindsight;
mod needs;
mod outcomes;
mod review;
mod solve;
mod solver;

pub use advice::{Advice, Grounds, Memory};
pub use best::Best;
pub use budget::{Culprit, OddsBudget};
pub use chance::{Basis, Chance, Method};
pub use forecast::{CommandOdds, Forecast, Question, opened_if_certain};
pub use hindsight::{Hindsight, Toll};
pub use needs::{Suspect, suspects};
pub use review::{Appraisal, Move, Review};

#[cfg(test)]
mod tests;
