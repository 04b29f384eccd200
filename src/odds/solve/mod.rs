//! Proves bounds on the chance to win, covering only as much of the battle as they need.

mod book;
mod bounds;
mod components;
mod end_component;
mod grid;
mod immortal;
mod plane;
mod row;
mod schedule;
mod scout;
mod sheet;
mod solver;
mod sweep;

pub use book::GridBook;
pub use bounds::Bounds;
pub use components::components;
pub use solver::GridSolver;
