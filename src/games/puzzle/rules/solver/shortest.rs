//! Choosing the guide for a search: none that needs tables until a glance without them has failed.

use super::distances::Distances;
use super::lanes;
use super::patterns::Patterns;
use super::search::{SearchBudget, SearchResult, search};
use crate::games::puzzle::rules::{Board, Goal};
use crate::watch::Watch;

/// The most cells for which there are pattern tables.
pub const TABLED_CELLS: usize = lanes::CELLS;

/// A shortest solution, if one can be found. The budget is for the search with tables.
pub fn shortest(board: &Board, budget: SearchBudget, watch: &dyn Watch) -> SearchResult {
    let size = board.size();
    if board.goal() == Goal::BlankFirst {
        return Ok(shortest(&board.turned(), budget, watch)?.map(|moves| size.turn_tiles(&moves)));
    }
    if size.cells() > TABLED_CELLS || board.goal() != Goal::BlankLast {
        let budget = if size.cells() > TABLED_CELLS { SearchBudget::UNTABLED } else { budget };
        return search(board, &Distances::new(size, board.goal()), budget, watch);
    }
    if size.rows() > size.columns() {
        // A tall board shares the tables of the wide one.
        let moves = shortest(&board.transposed(), budget, watch)?;
        let turn_back = |tile| size.transposed().transpose_tile(tile);
        return Ok(moves.map(|moves| moves.into_iter().map(turn_back).collect()));
    }
    match search(board, &Distances::new(size, Goal::BlankLast), SearchBudget::GLANCE, watch)? {
        Some(moves) => Ok(Some(moves)),
        None => search(board, &*Patterns::shared(size, watch)?, budget, watch),
    }
}
