//! One puzzle, from its shuffle to its last move.

use std::collections::VecDeque;

use serde_json::json;

use super::problem::PuzzleProblem;
use super::view::PuzzleView;
use super::{input, pages};
use crate::diagnostic::Error;
use crate::games::common::{Difficulty, among, first_fingerprint};
use crate::games::puzzle::rules::solver::{self, SearchBudget};
use crate::games::puzzle::rules::{Board, Direction, Goal, Slide, Tile};
use crate::games::records;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::session::scores::ScoreUpdate;
use crate::session::{
    Context, Game, MoveOption, PromptSettings, Recipe, Report, Session, SessionProblem, Topic, View, Weight,
    ensure_open,
};
use crate::text::{count, list};
use crate::watch::Watch;

/// Where the opening position came from, which decides what a restart after loading does.
#[derive(Clone)]
pub enum BoardOrigin {
    Chosen,
    Shuffled(Option<Difficulty>),
}

#[derive(Clone)]
pub struct PuzzleGame {
    origin: BoardOrigin,
    start: Board,
    board: Board,
    moves: usize,
    /// Kept while the player follows it: quick solutions found afresh at every step could go in circles.
    plan: Option<Route>,
    /// The length of a shortest solution from the start, looked for at the winning move.
    fewest: Option<usize>,
}

#[derive(Clone)]
struct Route {
    moves: VecDeque<Tile>,
    optimal: bool,
}

impl PuzzleGame {
    pub fn new(board: Board) -> Self {
        Self::starting(board, BoardOrigin::Chosen)
    }

    pub(super) fn starting(board: Board, origin: BoardOrigin) -> Self {
        let start = board.clone();
        Self { origin, start, board, moves: 0, plan: None, fewest: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> usize {
        self.moves
    }
}

/// A game whose solution has been looked up no longer counts for the scores.
pub fn unrank_if_in_play(session: &mut Session, board: &Board) {
    let is_same = |game: &PuzzleGame| game.board == *board || game.board == board.turned();
    if session.table.playing().is_some_and(is_same) {
        session.unrank();
    }
}

impl Game for PuzzleGame {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        ensure_open(self.outcome())?;
        Some(input::phrases(line)).filter(|words| !words.is_empty()).ok_or(PuzzleProblem::NoSlide.into())
    }

    /// A push cannot solve the board part-way, since the goal has the blank in a corner.
    fn read(&self, word: &str, _: &mut Context) -> Result<Vec<String>, Error> {
        Ok(input::read(word, &self.board)?.iter().map(|slide| slide.tile.to_string()).collect())
    }

    fn apply(&mut self, tile: &str, context: &mut Context) -> Result<(), Error> {
        for Slide { tile, direction } in input::read(tile, &self.board)? {
            self.board.slide(direction);
            self.moves += 1;
            self.plan.take_if(|plan| plan.moves.pop_front() != Some(tile));
            let event =
                || (json!({ "type": "slide", "tile": tile, "direction": direction.name() }), Page::default());
            context.story.tell(Weight::Detail, event);
        }
        if self.board.is_solved() {
            // Ctrl-C here gives up the comparison, not the win.
            let shortest =
                solver::shortest(&self.start, SearchBudget::BRIEF, &*context.watch).unwrap_or_default();
            self.fewest = shortest.map(|moves| moves.len());
        }
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        let plan = match &mut self.plan {
            Some(plan) => plan,
            none => {
                let solution = solver::solve(&self.board, SearchBudget::STANDARD, watch)?;
                none.insert(Route { moves: solution.moves.into(), optimal: solution.optimal })
            }
        };
        let mut possible = Direction::ALL.into_iter().flat_map(|direction| self.board.towards(direction));
        let slide = possible.find(|slide| plan.moves.front() == Some(&slide.tile));
        let slide = slide.expect("a plan for an unsolved board starts next to the blank");
        let (remaining, optimal) = (plan.moves.len(), plan.optimal);
        let direction = slide.direction.name();
        let json = json!({ "move": slide.tile.to_string(), "tile": slide.tile, "direction": direction, "remaining": remaining, "optimal": optimal });
        Ok(Report { page: pages::hint(slide, remaining, optimal), json })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    fn page(&self, topic: Topic, _: usize) -> Page {
        match topic {
            Topic::Opening => pages::opening(self.board.size(), self.board.goal()),
            Topic::Recap | Topic::Status => Page::default(),
            Topic::Ending => pages::ending(self.moves, self.fewest),
            Topic::Help => pages::help(),
            Topic::Rules => pages::rules(self.board.goal()),
        }
    }

    fn view(&self) -> Box<dyn View + '_> {
        Box::new(PuzzleView::new(&self.board, self.moves))
    }

    fn options(&self) -> Vec<MoveOption> {
        let option = |tile: Tile| {
            let slides = self.board.push(tile).ok()?;
            let (tiles, way) =
                (list(slides.iter().map(|it| it.tile), "and"), slides.first()?.direction.name());
            Some(MoveOption::new(tile.to_string(), tile.to_string(), format!("slide {tiles} {way}")))
        };
        input::movable(&self.board).filter_map(option).collect()
    }

    fn values(&self) -> Vec<(String, i64)> {
        let values = [
            ("moves", self.moves),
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

    fn recipe(&self) -> Recipe {
        let mut command = vec!["puzzle".to_owned()];
        if self.start.goal() == Goal::BlankFirst {
            command.extend(["--goal", "blank-first"].map(str::to_owned));
        }
        match self.origin {
            BoardOrigin::Chosen => command.push("--board".to_owned()),
            BoardOrigin::Shuffled(difficulty) => {
                command.push(self.start.size().to_string());
                command.extend(difficulty.into_iter().flat_map(Difficulty::as_option));
                command.push("--dealt".to_owned());
            }
        }
        command.push(self.start.to_string());
        Recipe { command, definitions: Vec::new() }
    }

    fn fingerprint(&self) -> Vec<i64> {
        first_fingerprint(among(self.values()))
    }

    fn score(&self) -> Option<ScoreUpdate> {
        Some(records::puzzle(self.board.size().to_string(), self.moves as u64))
    }

    fn boast(&self) -> String {
        format!("Solved in {}", count(self.moves, "move"))
    }

    fn allow_undo(&self) -> Result<(), Error> {
        if self.moves > 0 { Ok(()) } else { Err(SessionProblem::NothingToUndo.into()) }
    }

    fn prompt_settings(&self) -> PromptSettings {
        PromptSettings {
            synonyms: &[("q", "quit"), ("shuffle", "restart"), ("scramble", "restart")],
            undoes_whole_lines: true,
            takes_arrows: true,
            is_discreet: true,
            ..PromptSettings::default()
        }
    }
}
