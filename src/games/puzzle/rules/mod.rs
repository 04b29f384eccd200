//! The sliding puzzle's rules: tiles slide into the blank until they ascend, with the blank last.

mod board;
mod direction;
mod parse;
mod problem;
pub mod shuffle;
mod size;
pub mod solver;

pub use board::{Board, MoveError, Slide};
pub use direction::Direction;
pub use parse::words;
pub use problem::BoardError;
pub use size::{BLANK, Size, Tile};
