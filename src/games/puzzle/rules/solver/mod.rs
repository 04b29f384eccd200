//! Finding the way home, by three methods in turn:
//!
//! 1. a short search that needs no tables, and settles any board that is near the goal;
//! 2. up to 16 cells, a search guided by pattern tables, for as long as the budget lasts;
//! 3. a quick method that always works, but whose solution may not be the shortest.
//!
//! The order is the same whether or not the tables are built, so a board always gets the same answer.

mod breadth_first;
mod distances;
mod herd;
mod lanes;
mod patterns;
mod quick;
mod race;
mod search;
mod shortest;
mod table;
#[cfg(test)]
mod tests;

pub use self::search::SearchBudget;
pub use self::shortest::{TABLED_CELLS, shortest};
use super::{Board, Tile};
use crate::watch::{Interrupted, Watch};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The tiles to slide, in order.
    pub moves: Vec<Tile>,
    /// Whether it is certain that none is shorter.
    pub optimal: bool,
}

/// A shortest solution if the budget allows, or else a quick one.
pub fn solve(board: &Board, budget: SearchBudget, watch: &dyn Watch) -> Result<Solution, Interrupted> {
    Ok(match shortest(board, budget, watch)? {
        Some(moves) => Solution { moves, optimal: true },
        None => Solution { moves: quick::solve(board, watch)?, optimal: false },
    })
}
