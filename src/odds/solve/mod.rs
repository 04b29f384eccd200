//! Proves bounds on the chance to win, covering only as much of the battle as they need.
//!
//! A **sheet** is a table over the two lives, for one phase and one value of everything else. Each cell has two
//! numbers: how often the battle is sure to be won from there, and how often it is sure to be lost. Outside the sheets
//! both are 0. That caps every trait at once, without assuming that more of anything is better.
//!
//! Two steps take turns:
//!
//! 1. **Walks** play the battle, drawn to the outcomes that are most in doubt. A sheet grows where they leave it.
//! 2. **Sweeps** apply the stencils to whole rows. The two bounds are swept on different cores, and so are sheets
//!    that do not depend on each other.
//!
//! Where lives leap about, as with damage in thousands, each pair of lives gets a sheet of one cell. Values have single
//! precision, so in a fight of thousands of turns the bounds may not quite meet.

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
