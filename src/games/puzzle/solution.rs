//! The `solve` command.

use serde_json::json;

use crate::diagnostic::Error;
use crate::games::puzzle::rules::solver::{self, SearchBudget, Solution, TABLED_CELLS};
use crate::games::puzzle::rules::{Board, Tile};
use crate::modes::Report;
use crate::page::{Page, Tone};
use crate::text::count;
use crate::watch::Watch;

/// The tiles to slide, in order. `optimal` lifts the budget on the search for the shortest way.
pub fn solve(board: &Board, optimal: bool, watch: &dyn Watch) -> Result<Report, Error> {
    let solution =
        solver::solve(board, if optimal { SearchBudget::UNLIMITED } else { SearchBudget::STANDARD }, watch)?;
    let json = json!({ "moves": solution.moves, "optimal": solution.optimal });
    Ok(Report { page: page(board, &solution), json })
}

fn page(board: &Board, solution: &Solution) -> Page {
    if solution.moves.is_empty() {
        return Tone::Good.of("Already solved.").into();
    }
    let verdict = if solution.optimal {
        ", the fewest possible:".to_owned()
    } else if board.size().cells() <= TABLED_CELLS {
        ", which may not be the shortest (the search ran out of budget; `--optimal` lifts it):".to_owned()
    } else {
        format!(", which may not be the shortest (a full search takes at most {TABLED_CELLS} cells):")
    };
    let tiles: Vec<String> = solution.moves.iter().map(Tile::to_string).collect();
    let mut page = Page::from(Tone::Strong.of(count(tiles.len(), "move")).plain(verdict));
    page.draw(Tone::Key.of(tiles.join(" ")));
    page
}
