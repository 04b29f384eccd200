//! `puzzle`, and the games that its arguments deal.

use super::PuzzleGame;
use super::game::BoardOrigin;
use super::problem::PuzzleProblem;
use super::reading::{Expected, read_one, read_operand};
use crate::diagnostic::Error;
use crate::games::common::Difficulty;
use crate::games::puzzle::rules::{Arrangement, Board, Goal, Size, shuffle};
use crate::session::{Deal, Dealer, Done, Entry, Group, Notes, Role, Runnable, Seeds, Session, start};

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((3, "Puzzle", "sliding tiles")),
    variants: &[("3x3", "eight tiles", "puzzle"), ("3x3, easy", "a few moves from home", "puzzle --difficulty easy"), ("4x4", "the fifteen puzzle", "puzzle 4"), ("4x4, hard", "far from home", "puzzle 4 --difficulty hard"), ("5x5", "an afternoon", "puzzle 5")],
    ..Entry::new::<PuzzleDealer>("puzzle", Group::Games).scriptable()
}}

/// Slide numbered tiles into order
#[derive(clap::Args, Clone, Debug, Default)]
pub struct PuzzleDealer {
    /// `4` for 4x4, or rows by columns such as `3x5`; from 2 to 12 each way [default: 3]
    size: Option<Size>,

    /// The size, spelt as `solve` takes it
    #[arg(long = "size", value_name = "SIZE", conflicts_with = "size", hide = true)]
    named_size: Option<Size>,

    /// Start from this position: row by row, with 0 or _ for the blank and / between rows; or a file
    #[arg(long, value_name = "TILES", conflicts_with_all = ["difficulty", "dealt"])]
    board: Option<String>,

    /// Where the blank of that board belongs [default: blank-last]
    #[arg(long, value_enum, requires = "board", conflicts_with_all = ["difficulty", "dealt"])]
    goal: Option<Goal>,

    /// How far from the goal the shuffle starts [default: normal]
    #[arg(long, value_enum)]
    difficulty: Option<Difficulty>,

    /// The board that was dealt, as a save carries it
    #[arg(long, value_name = "TILES", hide = true)]
    dealt: Option<String>,
}

impl Runnable for PuzzleDealer {
    fn run(&self, session: &mut Session) -> Done {
        let mut dealer = Self { size: self.size.or(self.named_size), ..self.clone() };
        if let Some(board) = &mut dealer.board {
            // Read once, so that a restart does not depend on a file.
            let expected =
                Expected { size: dealer.size, goal: self.goal.unwrap_or_default(), ..Expected::default() };
            let boards = read_operand(session, board, expected)?;
            *board = read_one(session, boards)?.board()?.to_string();
        }
        start::start(session, dealer)
    }
}

impl Dealer for PuzzleDealer {
    /// `--board` lasts through restarts, but `--dealt` serves only once. A game counts for the
    /// scores if it is a normal or hard shuffle that nobody chose.
    fn deal(&mut self, Seeds { next: seed, .. }: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        if let Some(text) = &self.board {
            return Ok(Deal::new(PuzzleGame::new(self.read(text)?), seed, false));
        }
        let dealt = self.dealt.take().map(|text| self.read(&text)).transpose()?;
        let size = dealt.as_ref().map(Board::size).or(self.size).unwrap_or_default();
        let shuffled = shuffle::dealt(size, self.difficulty.unwrap_or_default(), seed);
        self.size = Some(size);
        let is_fair =
            dealt.as_ref().is_none_or(|it| *it == shuffled) && self.difficulty != Some(Difficulty::Easy);
        let game = PuzzleGame::starting(dealt.unwrap_or(shuffled), BoardOrigin::Shuffled(self.difficulty));
        Ok(Deal::new(game, seed, is_fair))
    }
}

impl PuzzleDealer {
    fn read(&self, text: &str) -> Result<Board, Error> {
        let board = Arrangement::parse(text, self.size)?.towards(self.goal.unwrap_or_default())?;
        if board.is_solved() { Err(PuzzleProblem::SolvedBoard.into()) } else { Ok(board) }
    }
}
