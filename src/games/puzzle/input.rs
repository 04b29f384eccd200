//! What the player types: tile numbers and directions, split by spaces or commas.

use super::problem::PuzzleProblem;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::puzzle::rules::{BLANK, Board, Direction, MoveError, Slide, Tile};
use crate::text::list;

/// The slides that one word asks for.
pub fn read(word: &str, board: &Board) -> Result<Vec<Slide>, Error> {
    let slides = match Direction::named(word) {
        Some(direction) => board.towards(direction).map(|slide| vec![slide]),
        None if word == "_" => board.push(BLANK),
        None if word.bytes().all(|byte| byte.is_ascii_digit()) => {
            word.parse().map_or(Err(MoveError::NoSuchTile), |tile| board.push(tile))
        }
        None => {
            let unknown = Diagnostic::from(PuzzleProblem::NotASlide(word.into()));
            return Err(unknown.suggest(word, Direction::ALL.map(Direction::name)).into());
        }
    };
    slides.map_err(|error| explain(error, word, board))
}

/// The words that make a move on this board.
pub fn vocabulary(board: &Board) -> Vec<String> {
    let directions = Direction::ALL.into_iter().filter(|&direction| board.towards(direction).is_ok());
    let tiles = movable(board).map(|tile| tile.to_string());
    directions.map(|direction| direction.name().to_owned()).chain(tiles).collect()
}

pub fn movable(board: &Board) -> impl Iterator<Item = Tile> {
    (1..=board.size().last_tile()).filter(|&tile| board.push(tile).is_ok())
}

fn explain(error: MoveError, word: &str, board: &Board) -> Error {
    let problem = match error {
        MoveError::NoSuchTile => PuzzleProblem::NoSuchTile(word.into(), board.size().last_tile()),
        MoveError::OutOfLine(tile) => PuzzleProblem::OutOfLine(tile),
        MoveError::Edge(direction) => PuzzleProblem::Edge(direction),
    };
    Diagnostic::from(problem).help(format_args!("you can slide {}", list(movable(board), "or"))).into()
}
