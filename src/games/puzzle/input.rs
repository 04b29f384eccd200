//! What the player types: tile numbers and directions, split by spaces or commas.

use super::problem::PuzzleProblem;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::puzzle::rules::{BLANK, Board, Direction, MoveError, Slide, Tile, words};
use crate::text::list;

const VERBS: [&str; 3] = ["slide", "move", "push"];

/// A word each, but `move 5 right` is one phrase.
pub fn phrases(line: &str) -> Vec<&str> {
    if has_a_verb(line) && spelt_out(line).is_some() {
        return vec![line];
    }
    words(line).skip(has_a_verb(line).into()).collect()
}

fn has_a_verb(line: &str) -> bool {
    words(line).next().is_some_and(|first| VERBS.iter().any(|verb| first.eq_ignore_ascii_case(verb)))
}

/// The tile or the direction of `slide the 5`, `move up` or `move tile 5 to the right`, and the direction if it has both.
fn spelt_out(line: &str) -> Option<(&str, Option<Direction>)> {
    let is_filler = |word: &&str| ["the", "tile", "to"].iter().any(|it| word.eq_ignore_ascii_case(it));
    match Vec::from_iter(words(line).skip(1).filter(|word| !is_filler(word)))[..] {
        [word] => Some((word, None)),
        [tile, way] if tile.parse::<Tile>().is_ok() => Some((tile, Some(Direction::named(way)?))),
        _ => None,
    }
}

/// Whether it could only be meant for a puzzle.
pub fn is_a_slide(line: &str) -> bool {
    let word = if has_a_verb(line) {
        spelt_out(line).map(|(word, _)| word).or(words(line).nth(1))
    } else {
        words(line).next()
    };
    word.is_some_and(|word| Direction::named(word).is_some() || word.parse::<Tile>().is_ok())
}

/// The slides that one phrase asks for.
pub fn read(phrase: &str, board: &Board) -> Result<Vec<Slide>, Error> {
    let (word, way) = spelt_out(phrase).unwrap_or((phrase, None));
    let slides = slides(word, board)?;
    match way.filter(|&way| slides.iter().any(|slide| slide.direction != way)) {
        Some(_) => Err(PuzzleProblem::OtherWay(word.into(), slides[0].direction).into()),
        None => Ok(slides),
    }
}

fn slides(word: &str, board: &Board) -> Result<Vec<Slide>, Error> {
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
