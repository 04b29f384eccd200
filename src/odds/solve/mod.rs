//! Proves bounds on the chance to win, exploring only as much of the battle as they need.

mod bounds;
mod components;
mod end_component;
mod flow;
mod graph;
mod solver;

pub use bounds::Bounds;
pub use solver::{Objective, Solver};
