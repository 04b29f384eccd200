//! Finding the way home, by three methods in turn:
//!
//! 1. a short search that needs no tables, and settles any board that is near the goal;
//! 2. up to 16 cells, a search guided by pattern tables, for as long as the budget lasts;
//! 3. a quick method that always works, but whose solution may not be the shortest.
//!
//! The order is the same whether or not the tables are built, so a board always gets the same answer.

mod distances;
mod flood;
mod herd;
mod lanes;
mod patterns;
mod quick;
mod search;
mod table;
#[cfg(test)]
mod tests;

use self::distances::Distances;
use self::patterns::Patterns;
pub use self::search::SearchBudget;
use self::search::{Found, search};
use super::{Board, Tile};
use crate::watch::{Interrupted, Watch};

/// The most cells for which there are pattern tables.
pub const TABLED_CELLS: usize = lanes::CELLS;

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

/// A shortest solution, if one can be found. The budget is for the search with tables.
pub fn shortest(board: &Board, budget: SearchBudget, watch: &dyn Watch) -> Found {
    let size = board.size();
    if size.cells() > TABLED_CELLS {
        return search(board, &Distances::new(size), SearchBudget::UNTABLED, watch);
    }
    if size.rows() > size.columns() {
        // A tall board shares the tables of the wide one.
        let moves = shortest(&board.transposed(), budget, watch)?;
        let turn_back = |tile| size.transposed().transpose_tile(tile);
        return Ok(moves.map(|moves| moves.into_iter().map(turn_back).collect()));
    }
    match search(board, &Distances::new(size), SearchBudget::GLANCE, watch)? {
        Some(moves) => Ok(Some(moves)),
        None => search(board, &*Patterns::shared(size, watch)?, budget, watch),
    }
}
