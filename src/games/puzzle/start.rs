//! `puzzle`, and the games that its arguments deal.

use super::PuzzleGame;
use super::game::BoardOrigin;
use super::problem::PuzzleProblem;
use crate::diagnostic::Error;
use crate::dice::SeededDice;
use crate::games::common::Difficulty;
use crate::games::puzzle::rules::{Board, Size, shuffle};
use crate::session::{Command, Deal, Dealer, Done, Entry, Group, Notes, Role, Seeds, Session, start};

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((3, "Puzzle", "sliding tiles")),
    ..Entry::new::<PuzzleDealer>("puzzle", Group::Games).scriptable()
}}

/// Slide numbered tiles into order
#[derive(clap::Args, Clone, Debug, Default)]
pub struct PuzzleDealer {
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
}

impl Command for PuzzleDealer {
    fn run(&self, session: &mut Session) -> Done {
        start::start(session, self.clone())
    }
}

impl Dealer for PuzzleDealer {
    /// `--board` lasts through restarts, but `--dealt` serves only once. A game counts for the
    /// scores if it is a normal or hard shuffle that nobody chose.
    fn deal(&mut self, Seeds { next: seed, .. }: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        if let Some(text) = &self.board {
            return Ok(Deal {
                game: Box::new(PuzzleGame::new(read(text, self.size)?)),
                seed,
                is_fair: false,
            });
        }
        let dealt = self.dealt.take().map(|text| read(&text, self.size)).transpose()?;
        let size = dealt.as_ref().map(Board::size).or(self.size).unwrap_or_default();
        let shuffle = match self.difficulty.unwrap_or_default() {
            Difficulty::Easy => shuffle::easy,
            Difficulty::Normal => shuffle::uniform,
            Difficulty::Hard => shuffle::hard,
        };
        let shuffled = shuffle(size, &mut SeededDice::new(seed));
        self.size = Some(size);
        let is_fair =
            dealt.as_ref().is_none_or(|it| *it == shuffled) && self.difficulty != Some(Difficulty::Easy);
        let game = PuzzleGame::starting(dealt.unwrap_or(shuffled), BoardOrigin::Shuffled(self.difficulty));
        Ok(Deal { game: Box::new(game), seed, is_fair })
    }
}

fn read(text: &str, size: Option<Size>) -> Result<Board, Error> {
    let board = Board::parse(text, size)?;
    if board.is_solved() { Err(PuzzleProblem::SolvedBoard.into()) } else { Ok(board) }
}
