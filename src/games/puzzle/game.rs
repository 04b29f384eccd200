//! One puzzle, from its shuffle to its last move.

use std::collections::VecDeque;

use clap::ValueEnum;
use serde_json::{Value, json};

use super::{grid, input, view};
use crate::diagnostic::Error;
use crate::games::puzzle::rules::solver::{self, SearchBudget};
use crate::games::puzzle::rules::{Board, Direction, Slide, Tile, words};
use crate::modes::{Context, Difficulty, Mode, Record, Report, Stage, Topic, Weight};
use crate::outcome::Outcome;
use crate::page::{Page, Tone};
use crate::text::count;
use crate::watch::Watch;

/// Where the opening position came from, which decides what a restart after loading does.
pub enum Origin {
    Chosen,
    Shuffled(Option<Difficulty>),
}

pub struct PuzzleMode {
    origin: Origin,
    start: Board,
    board: Board,
    slides: Vec<Slide>,
    /// For each line that moved something, how many slides came before it.
    lines: Vec<usize>,
    /// Kept while the player follows it: quick solutions found afresh at every step could go in circles.
    plan: Option<Plan>,
    /// The length of a shortest solution from the start, looked for at the winning move.
    fewest: Option<usize>,
}

struct Plan {
    moves: VecDeque<Tile>,
    optimal: bool,
}

impl PuzzleMode {
    pub fn new(board: Board) -> Self {
        Self::starting(board, Origin::Chosen)
    }

    pub(super) fn starting(board: Board, origin: Origin) -> Self {
        let start = board.clone();
        Self { origin, start, board, slides: Vec::new(), lines: Vec::new(), plan: None, fewest: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    fn refuse_if_solved(&self) -> Result<(), Error> {
        if self.board.is_solved() { Err(Error::new("the puzzle is already solved")) } else { Ok(()) }
    }

    fn slide(&mut self, slide: Slide, context: &mut Context) {
        self.board.slide(slide.direction);
        self.slides.push(slide);
        self.plan.take_if(|plan| plan.moves.pop_front() != Some(slide.tile));
        context.story.tell(Weight::Detail, || {
            (
                json!({ "type": "slide", "tile": slide.tile, "direction": slide.direction.name() }),
                Page::default(),
            )
        });
    }

    fn finish(&mut self, leftover: usize, context: &mut Context) {
        if leftover > 0 {
            context.story.tell(Weight::Milestone, || {
                let notice = format!("Solved already, so {} went unplayed.", count(leftover, "more move"));
                (json!({ "type": "dropped", "moves": leftover }), Tone::Notice.of(notice).into())
            });
        }
        // Ctrl-C here gives up the comparison, not the win.
        let shortest =
            solver::shortest(&self.start, SearchBudget::BRIEF, &*context.watch).unwrap_or_default();
        self.fewest = shortest.map(|moves| moves.len());
    }
}

impl Mode for PuzzleMode {
    fn play(&mut self, input: &str, context: &mut Context) -> Result<(), Error> {
        self.refuse_if_solved()?;
        let before = self.slides.len();
        let mut words = words(input).peekable();
        if words.peek().is_none() {
            return Err(Error::new("type a tile's number or a direction"));
        }
        while let Some(word) = words.next() {
            for slide in input::read(word, &self.board)? {
                context.spend_turn()?;
                if self.slides.len() == before {
                    self.lines.push(before);
                }
                self.slide(slide, context);
            }
            // No push goes on past the goal, where the blank is in a corner.
            if self.board.is_solved() {
                self.finish(words.count(), context);
                break;
            }
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Error> {
        let before = self.lines.pop().ok_or_else(|| Error::new("there is no move to undo"))?;
        for slide in self.slides.drain(before..).rev() {
            self.board.slide(slide.direction.opposite());
        }
        (self.plan, self.fewest) = (None, None);
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        self.refuse_if_solved()?;
        let plan = match &mut self.plan {
            Some(plan) => plan,
            none => {
                let solution = solver::solve(&self.board, SearchBudget::STANDARD, watch)?;
                none.insert(Plan { moves: solution.moves.into(), optimal: solution.optimal })
            }
        };
        let mut possible = Direction::ALL.into_iter().flat_map(|direction| self.board.towards(direction));
        let slide = possible.find(|slide| plan.moves.front() == Some(&slide.tile));
        let slide = slide.expect("a plan for an unsolved board starts next to the blank");
        let (remaining, optimal) = (plan.moves.len(), plan.optimal);
        let direction = slide.direction.name();
        let json =
            json!({ "tile": slide.tile, "direction": direction, "remaining": remaining, "optimal": optimal });
        Ok(Report { page: view::hint(slide, remaining, optimal), json })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    fn stage(&self) -> Stage<'_> {
        Stage::Puzzle(self.board())
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        match topic {
            Topic::Opening => view::opening(self.board.size()),
            Topic::Position => grid::position(&self.board, self.slides.len(), width),
            Topic::Ending => view::ending(self.slides.len(), self.fewest),
            Topic::Help => view::help(),
            Topic::Rules => view::rules(),
        }
    }

    fn json(&self) -> Value {
        let size = self.board.size();
        json!({ "tiles": self.board.tiles(), "moves": self.slides.len(), "rows": size.rows(), "columns": size.columns() })
    }

    fn values(&self) -> Vec<(String, i64)> {
        let values = [
            ("moves", self.slides.len()),
            ("rows", self.board.size().rows()),
            ("columns", self.board.size().columns()),
            ("home", self.board.tiles_home()),
            ("blank", self.board.blank()),
        ];
        values.map(|(name, value)| (name.to_owned(), value as i64)).into()
    }

    fn vocabulary(&self) -> Vec<String> {
        if self.board.is_solved() { Vec::new() } else { input::vocabulary(&self.board) }
    }

    fn record(&self) -> Record {
        let mut command = vec!["puzzle".to_owned()];
        match self.origin {
            Origin::Chosen => command.push("--board".to_owned()),
            Origin::Shuffled(difficulty) => {
                command.push(self.start.size().to_string());
                if let Some(difficulty) = difficulty.and_then(|difficulty| difficulty.to_possible_value()) {
                    command.extend(["--difficulty", difficulty.get_name()].map(str::to_owned));
                }
                command.push("--dealt".to_owned());
            }
        }
        command.push(self.start.to_string());
        let moves = self.slides.iter().map(|slide| format!("{}\n", slide.tile)).collect();
        Record { command, moves, ..Record::default() }
    }
}
