//! `solve`: one board, a file of them, or standard input.

mod queue;
mod report;

use std::time::Duration;

use self::queue::Queue;
use self::report::report;
use crate::diagnostic::problems;
use crate::games::puzzle::reading::{Expected, ListReader, read_one, read_operand};
use crate::games::puzzle::rules::solver::{self, SearchBudget};
use crate::games::puzzle::rules::{Board, Goal, Size};
use crate::games::puzzle::{PuzzleGame, unrank_if_in_play};
use crate::session::{Done, Entry, Group, Input, Prompt, Runnable, Session};
use crate::watch::Interrupted;

/// How often to look for more input while boards are being solved.
const GLANCE: Duration = Duration::from_millis(10);
/// How long a possible row waits for the next. Its sender may have meant a whole board, and be waiting too.
const ROW_PATIENCE: Duration = Duration::from_secs(1);

inventory::submit! { Entry::new::<Solve>("solve", Group::Questions).scriptable() }

/// Solve a sliding puzzle [default: the one in progress]
#[derive(clap::Args)]
struct Solve {
    /// Row by row, with 0 for the blank; or a file of boards; or - to read them from standard input
    tiles: Vec<String>,
    /// Find the fewest moves, however long that takes
    #[arg(long)]
    optimal: bool,
    /// Where the blank belongs [default: blank-last]
    #[arg(long, value_enum, requires = "tiles")]
    goal: Option<Goal>,
    /// `4` for 4x4, or rows by columns such as `3x5` [default: as the board is written]
    #[arg(long, requires = "tiles")]
    size: Option<Size>,
}

problems! { enum SolveProblem { Invalid {
    NoPuzzle => "there is no puzzle in play", "give the tiles, as in `solve 8 6 7 2 5 4 3 0 1`";
}}}

impl Runnable for Solve {
    fn run(&self, session: &mut Session) -> Done {
        let boards = match self.tiles.join(" ").as_str() {
            "" => return self.solve_one(&in_play(session)?, session),
            "-" => return self.solve_input(session),
            operand => read_operand(session, operand, self.expected())?,
        };
        if boards.len() == 1 {
            return self.solve_one(&read_one(session, boards)?, session);
        }
        let mut queue = Queue::new(session, self.budget());
        for listed in boards {
            session.context.spend_repeat()?;
            queue.add(session, listed)?;
        }
        queue.finish(session)
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        match self.tiles.join(" ").as_str() {
            "" if session.has_lost_track() => Ok(()),
            "" => in_play(session).map(drop),
            operand => read_operand(session, operand, self.expected())?
                .into_iter()
                .try_for_each(|listed| Ok(listed.reading?.board().map(drop)?)),
        }
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        (self.tiles == ["-"]).then_some("read standard input")
    }
}

impl Solve {
    fn expected(&self) -> Expected {
        Expected { size: self.size, goal: self.goal.unwrap_or_default(), ..Expected::default() }
    }

    fn budget(&self) -> SearchBudget {
        if self.optimal { SearchBudget::UNLIMITED } else { SearchBudget::STANDARD }
    }

    fn solve_one(&self, board: &Board, session: &mut Session) -> Done {
        unrank_if_in_play(session, board);
        let solution = solver::solve(board, self.budget(), &*session.context.watch)?;
        session.report(report(board, &solution))
    }

    /// Never waits for a line while an answer is owed. In a terminal, an empty line ends the list.
    fn solve_input(&self, session: &mut Session) -> Done {
        let (mut reader, mut queue) = (ListReader::new(self.expected()), Queue::new(session, self.budget()));
        let is_typed = session.console.is_interactive();
        loop {
            while !queue.is_empty() && !session.console.has_input(Duration::ZERO) {
                queue.answer_next(session, GLANCE)?;
            }
            let may_give_up = reader.is_waiting() && !is_typed && self.size.is_none();
            let label = if reader.is_waiting() { "row" } else { "board" };
            let boards = if may_give_up && !session.console.has_input(ROW_PATIENCE) {
                Vec::from_iter(reader.finish())
            } else {
                match session.console.read(Prompt { label, ..Prompt::default() }) {
                    Input::Cancelled if !is_typed => return Err(Interrupted.into()),
                    Input::End | Input::Cancelled => break,
                    Input::Line(line) if is_typed && line.trim().is_empty() && !reader.is_waiting() => break,
                    // A paste arrives as one text with line ends in it.
                    Input::Line(text) => {
                        text.split(['\n', '\r']).flat_map(|line| reader.push(line)).collect()
                    }
                    Input::Unreadable(why) => reader.refuse(why),
                }
            };
            reader.header.take().into_iter().for_each(|header| session.warn(header));
            boards.into_iter().try_for_each(|listed| queue.add(session, listed))?;
        }
        reader.finish().into_iter().try_for_each(|listed| queue.add(session, listed))?;
        queue.finish(session)
    }
}

fn in_play(session: &Session) -> Done<Board> {
    Ok(session.table.playing::<PuzzleGame>().ok_or(SolveProblem::NoPuzzle)?.board().clone())
}
