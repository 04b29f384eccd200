//! A solution, for a person and for a program.

use serde_json::json;

use crate::games::puzzle::rules::solver::{Solution, TABLED_CELLS};
use crate::games::puzzle::rules::{Board, Tile};
use crate::page::{Page, Tone};
use crate::session::Report;
use crate::text::count;

pub fn report(board: &Board, solution: &Solution) -> Report {
    Report {
        page: page(board, solution),
        json: json!({ "moves": solution.moves, "optimal": solution.optimal }),
    }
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
