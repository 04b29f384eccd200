//! Why a text is not a board, or not a size.

use super::{BLANK, Size, Tile};
use crate::diagnostic::{ErrorKind, Problem};
use crate::text::{count, excerpt, list, printable};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("`{}` is not a size; try `4`, or `3x5` for 3 rows of 5", quoted(.0))]
    NotASize(String),
    #[error(
        "a board is from {0}x{0} to {1}x{1}, not {rows}x{columns}",
        Size::SHORTEST_SIDE,
        Size::LONGEST_SIDE
    )]
    OutOfRange { rows: usize, columns: usize },
    #[error("the board has no tiles; list them row by row, like `8 6 7 2 5 4 3 0 1`")]
    Empty,
    #[error("`{}` is not a tile; use numbers, with 0 or `_` for the blank", quoted(.0))]
    NotATile(String),
    #[error("row {row} has {}, but row 1 has {expected}", count(.found, "cell"))]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("a square board cannot have {}; check for a missing tile, or put `/` between the rows", count(.0, "cell"))]
    NotSquare(usize),
    #[error("a {size} board has {} cells, not {found}", .size.cells())]
    WrongCount { size: Size, found: usize },
    #[error("the board is {found}, not {expected}")]
    WrongShape { expected: Size, found: Size },
    #[error("a {size} board has no tile {tile}, and this one lacks {}", names(.missing))]
    TooHigh { size: Size, tile: usize, missing: Vec<Tile> },
    #[error("the board repeats {} and lacks {}", names(&[*.tile]), names(.missing))]
    Repeated { tile: Tile, missing: Vec<Tile> },
    #[error("this board cannot be solved: sliding never swaps just two tiles, and it is one such swap off")]
    Unsolvable,
}

impl Problem for BoardError {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::NotASize(_) | Self::Empty | Self::NotATile(_) => ErrorKind::Syntax,
            Self::OutOfRange { .. } => ErrorKind::Limit,
            _ => ErrorKind::Invalid,
        }
    }

    fn help(&self) -> Option<String> {
        None
    }
}

fn quoted(text: &str) -> String {
    printable(&excerpt(text))
}

fn names(tiles: &[Tile]) -> String {
    const MOST: usize = 5;
    let name =
        |&tile: &Tile| if tile == BLANK { "the blank (0 or `_`)".to_owned() } else { tile.to_string() };
    let rest = (tiles.len() > MOST).then(|| format!("{} more", tiles.len() - MOST));
    list(tiles.iter().take(MOST).map(name).chain(rest), "and")
}
