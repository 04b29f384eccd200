//! The arguments of `puzzle`, and the games that they deal.

use super::PuzzleMode;
use super::game::Origin;
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::SeededDice;
use crate::games::puzzle::rules::{Board, Size, shuffle};
use crate::modes::Difficulty;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct PuzzleOptions {
    /// `4` for 4x4, or rows by columns such as `3x5`; from 2 to 12 each way [default: 3]
    size: Option<Size>,

    /// Start from this position: row by row, with 0 or _ for the blank and / between rows
    #[arg(long, value_name = "TILES", conflicts_with_all = ["difficulty", "dealt"])]
    board: Option<String>,

    /// How far from the goal the shuffle starts [default: normal]
    #[arg(long, value_enum)]
    difficulty: Option<Difficulty>,

    /// The board that was dealt, as a save carries it
    #[arg(long, value_name = "TILES", hide = true)]
    dealt: Option<String>,

    /// Whether the last deal was a `--dealt` board that its seed does not give.
    #[arg(skip)]
    planted: bool,
}

impl PuzzleOptions {
    /// Starts a game. `--board` lasts through restarts, but `--dealt` serves only once.
    pub fn deal(&mut self, seed: u64) -> Result<PuzzleMode, Error> {
        if let Some(text) = &self.board {
            return Ok(PuzzleMode::new(self.read(text)?));
        }
        let dealt = self.dealt.take().map(|text| self.read(&text)).transpose()?;
        let size = dealt.as_ref().map(Board::size).or(self.size).unwrap_or_default();
        let shuffle = match self.difficulty.unwrap_or_default() {
            Difficulty::Easy => shuffle::easy,
            Difficulty::Normal => shuffle::uniform,
            Difficulty::Hard => shuffle::hard,
        };
        let shuffled = shuffle(size, &mut SeededDice::new(seed));
        self.size = Some(size);
        self.planted = dealt.as_ref().is_some_and(|board| *board != shuffled);
        Ok(PuzzleMode::starting(dealt.unwrap_or(shuffled), Origin::Shuffled(self.difficulty)))
    }

    /// Whether the game last dealt counts for the scores: a normal or hard shuffle that nobody chose.
    pub fn is_ranked(&self) -> bool {
        let chosen = self.board.is_some() || self.dealt.is_some() || self.planted;
        !chosen && self.difficulty != Some(Difficulty::Easy)
    }

    fn read(&self, text: &str) -> Result<Board, Error> {
        let board = Board::parse(text, self.size)?;
        if board.is_solved() {
            let refusal = Diagnostic::error("this board is already solved");
            return Err(refusal.help("`puzzle` alone shuffles one").into());
        }
        Ok(board)
    }
}
