//! `solve`: one board, a file of them, or standard input.

mod list;
mod report;
mod target;

use self::list::BoardList;
use self::report::report;
use self::target::Target;
use crate::diagnostic::problems;
use crate::games::puzzle::reading::{Expected, ListReader, read_one, read_operand};
use crate::games::puzzle::rules::solver::{self, SearchBudget};
use crate::games::puzzle::rules::{Board, Goal, Size};
use crate::games::puzzle::{PuzzleGame, unrank_if_in_play};
use crate::session::{Done, Entry, Group, Runnable, Session};

inventory::submit! { Entry::new::<Solve>("solve", Group::Questions).scriptable() }

/// Solve a sliding puzzle [default: the one in progress]
#[derive(clap::Args)]
#[command(after_help = "\
Ways to write a board:
  8 6 7 2 5 4 3 0 1            row by row; _ or x is a blank too
  1 2 3 / 4 0 5                with its rows marked, or as [[1,2,3],[4,0,5]]
  867254301                    a digit a tile, in hexadecimal for a 4x4
  17,\"8 6 7 2 5 4 3 0 1\",31    among other columns, or after an index

A file may also have a row a line, perhaps under a size. Research papers put the blank first, so give --goal blank-first for their boards.")]
struct Solve {
    /// Row by row, with 0 for the blank; or a file of boards; or - to read them from standard input
    tiles: Vec<String>,
    /// Find the fewest moves, however long that takes
    #[arg(long)]
    optimal: bool,
    /// `blank-last`, `blank-first`, or the board to end with [default: blank-last]
    #[arg(long, requires = "tiles")]
    goal: Option<Target>,
    /// `4` for 4x4, or rows by columns such as `3x5` [default: as the board is written]
    #[arg(long, requires = "tiles")]
    size: Option<Size>,
}

problems! { enum SolveProblem { Invalid {
    NoPuzzle => "there is no puzzle in play", "give the tiles, as in `solve 8 6 7 2 5 4 3 0 1`";
}}}

impl Runnable for Solve {
    fn run(&self, session: &mut Session) -> Done {
        let list = BoardList::new(self.budget(), self.target());
        let boards = match self.operand(session).as_str() {
            "" => return self.solve_one(&in_play(session)?, session),
            "-" => return list.answer_input(session, ListReader::new(self.expected()), self.size.is_some()),
            operand => read_operand(session, operand, self.expected())?,
        };
        if boards.len() == 1 {
            return self.solve_one(&self.target().board(&read_one(session, boards)?)?, session);
        }
        list.answer_all(session, boards)
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        match self.operand(session).as_str() {
            "" if session.has_lost_track() => Ok(()),
            "" => in_play(session).map(drop),
            operand => read_operand(session, operand, self.expected())?
                .into_iter()
                .try_for_each(|listed| Ok(self.target().board(&listed.reading?).map(drop)?)),
        }
    }

    fn is_help(&self, session: &Session) -> bool {
        self.operand(session).is_empty() && in_play(session).is_ok()
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        (self.tiles == ["-"]).then_some("read standard input")
    }
}

impl Solve {
    fn expected(&self) -> Expected {
        match self.target() {
            Target::Ascending(goal) => Expected { size: self.size, goal, ..Expected::default() },
            Target::Written(target) => {
                Expected { size: self.size.or(Some(target.size())), ..Expected::default() }
            }
        }
    }

    fn target(&self) -> Target {
        self.goal.clone().unwrap_or(Target::Ascending(Goal::default()))
    }

    /// Empty for the puzzle in play, which people also call `it`.
    fn operand(&self, session: &Session) -> String {
        let operand = self.tiles.join(" ");
        let is_this_one =
            ["it", "this", "puzzle", "board", "lock", "tiles"].contains(&operand.trim_start_matches("the "));
        if is_this_one && in_play(session).is_ok() && !session.host.has(&session.folder().locate(&operand)) {
            String::new()
        } else {
            operand
        }
    }

    fn budget(&self) -> SearchBudget {
        if self.optimal { SearchBudget::UNLIMITED } else { SearchBudget::STANDARD }
    }

    fn solve_one(&self, board: &Board, session: &mut Session) -> Done {
        unrank_if_in_play(session, board);
        let solution = solver::solve(board, self.budget(), &*session.context.watch)?;
        session.report(report(board, &self.target().restore(solution)))
    }
}

fn in_play(session: &Session) -> Done<Board> {
    Ok(session.table.playing::<PuzzleGame>().ok_or(SolveProblem::NoPuzzle)?.board().clone())
}
