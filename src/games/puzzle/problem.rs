//! What can go wrong in a puzzle.

use super::rules::{Direction, Tile};
use crate::diagnostic::problems;
use crate::text::excerpt;

problems! { pub enum PuzzleProblem {
    Syntax {
        NoSlide => "type a tile's number or a direction";
        NotASlide(word: String) => ("`{}` is not a tile or a direction", excerpt(word)),
            "type a tile's number, or `up`, `down`, `left` or `right`";
    }
    Unknown {
        NoSuchTile(word: String, last: Tile) => ("there is no tile {}; they run from 1 to {last}", excerpt(word));
    }
    Refused {
        OtherWay(tile: String, direction: Direction) => ("tile {tile} can only slide {}", direction.name());
        OutOfLine(tile: Tile) => "tile {tile} is not in the blank's row or column";
        Edge(direction: Direction) => ("nothing can slide {}: there is no tile {} the blank", direction.name(),
            match direction {
                Direction::Up => "below",
                Direction::Down => "above",
                Direction::Left => "to the right of",
                Direction::Right => "to the left of",
            });
    }
    Invalid { SolvedBoard => "this board is already solved", "`puzzle` alone shuffles one"; }
}}
