//! Why a text is not a board, or not a size.

use super::{BLANK, Goal, Size, Tile};
use crate::diagnostic::problems;
use crate::text::{count, excerpt, list_at_most, printable};

problems! { pub enum BoardError {
    Syntax {
        NotASize(text: String) => ("`{}` is not a size; try `4`, or `3x5` for 3 rows of 5", quoted(text));
        Empty => "the board has no tiles; list them row by row, like `8 6 7 2 5 4 3 0 1`";
        NotATile(word: String) => ("`{}` is not a tile; use numbers, with 0 or `_` for the blank", quoted(word));
    }
    Limit {
        OutOfRange(rows: usize, columns: usize) =>
            ("a board is from {0}x{0} to {1}x{1}, not {rows}x{columns}", Size::SHORTEST_SIDE, Size::LONGEST_SIDE);
    }
    Invalid {
        Ragged(row: usize, found: usize, expected: usize) =>
            ("row {row} has {}, but row 1 has {expected}", count(found, "cell"));
        NotSquare(cells: usize) => ("a square board cannot have {}; check for a missing tile, or put `/` between the rows",
            count(cells, "cell"));
        WrongCount(size: Size, found: usize) => ("a {size} board has {} cells, not {found}", size.cells());
        WrongShape(expected: Size, found: Size) => "the board is {found}, not {expected}";
        TooHigh(size: Size, tile: usize, missing: Vec<Tile>) =>
            ("a {size} board has no tile {tile}, and this one lacks {}", names(missing));
        Repeated(tile: Tile, missing: Vec<Tile>) =>
            ("the board repeats {} and lacks {}", names(&[*tile]), names(missing));
        Unsolvable => "{UNSOLVABLE}";
        OtherGoal(goal: Goal) => "{UNSOLVABLE}",
            ("it can be if the blank belongs {0}: use `--goal blank-{0}`", goal.place());
    }
}}

/// So that clap can parse a size.
impl std::error::Error for BoardError {}

const UNSOLVABLE: &str =
    "this board cannot be solved: sliding never swaps just two tiles, and it is one such swap off";

fn quoted(text: &str) -> String {
    printable(&excerpt(text))
}

fn names(tiles: &[Tile]) -> String {
    let name =
        |&tile: &Tile| if tile == BLANK { "the blank (0 or `_`)".to_owned() } else { tile.to_string() };
    list_at_most(5, tiles.iter().map(name))
}
