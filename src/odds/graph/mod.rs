//! Solves a battle between parties, by value iteration over every state that can be reached.
//!
//! The grid of `solve` draws its speed from there being two lives. With more, the states are simply listed. Each is
//! a point between two tasks of a round, and its edges come from running the rules on every roll. If they do not all
//! fit the budget, nothing is proved.

mod explorer;
mod states;
mod values;

pub use explorer::Explorer;
pub use values::Graph;
