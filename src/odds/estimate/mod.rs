//! Play and figures for battles that are past the budget of the solver.

mod candidates;
mod contest;
mod estimator;
mod tactic;
mod trial;

pub use candidates::{candidates, escapes};
pub use contest::contest;
pub use estimator::Estimator;
pub use tactic::Tactic;
