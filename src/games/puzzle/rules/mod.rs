//! The sliding puzzle's rules: tiles slide into the blank until they ascend, with the blank last.

mod board;
mod direction;
mod parse;
pub mod shuffle;
mod size;
pub mod solver;

pub use board::{BLANK, Board, MoveError, Slide, Tile};
pub use direction::Direction;
pub use parse::{BoardError, words};
pub use size::Size;
