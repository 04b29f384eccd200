//! The sliding puzzle's rules: tiles slide into the blank until they ascend.

mod board;
mod direction;
mod goal;
mod parse;
mod problem;
pub mod shuffle;
mod size;
pub mod solver;

pub use board::{Board, MoveError, Slide};
pub use direction::Direction;
pub use goal::Goal;
pub use parse::{Arrangement, row, words};
pub use problem::BoardError;
pub use size::{BLANK, Size, Tile};
