//! A list of boards, solved on every core and answered in order, each as soon as it can be.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use super::report::report;
use super::target::Target;
use crate::crew;
use crate::diagnostic::{Diagnostic, problems};
use crate::games::puzzle::reading::{ListReader, Listed, Taken};
use crate::games::puzzle::rules::Board;
use crate::games::puzzle::rules::solver::{self, SearchBudget};
use crate::games::puzzle::unrank_if_in_play;
use crate::session::{Done, Input, Prompt, Session};
use crate::text::count;
use crate::watch::Interrupted;

/// Enough to keep the other cores busy behind a hard board.
const BATCH: usize = 1_024;

problems! { enum ListProblem { Invalid {
    Unsolved(boards: usize) => ("{} could not be solved", count(boards, "board"));
}}}

pub struct BoardList {
    budget: SearchBudget,
    target: Target,
    /// Each kind of guess is told of once.
    told: HashSet<Discriminant<Taken>>,
    refused: usize,
}

impl BoardList {
    pub fn new(budget: SearchBudget, target: Target) -> Self {
        Self { budget, target, told: HashSet::new(), refused: 0 }
    }

    /// Those of a file, each of which counts as a repeated command.
    pub fn answer_all(mut self, session: &mut Session, boards: Vec<Listed>) -> Done {
        let (mut boards, mut spent) = (boards.into_iter(), Ok(()));
        while boards.len() > 0 && spent.is_ok() {
            let is_allowed = |_: &Listed| {
                spent = session.context.spend_repeat();
                spent.is_ok()
            };
            let batch = boards.by_ref().take(BATCH).take_while(is_allowed).collect();
            self.answer(session, batch)?;
        }
        spent?;
        self.finish(session)
    }

    /// Asks for more lines only when no answer is owed. In a terminal, an empty line ends the list.
    pub fn answer_input(mut self, session: &mut Session, mut reader: ListReader, has_size: bool) -> Done {
        let is_typed = session.front.is_interactive;
        let label = if reader.is_waiting() { "row" } else { "board" };
        let heeds_silence = reader.is_waiting() && !is_typed && !has_size;
        session.ask(Prompt::Rows { label, heeds_silence }, move |session, input| {
            let (boards, is_last) = match input {
                Input::Cancelled if !is_typed => return Err(Interrupted.into()),
                Input::End | Input::Cancelled => (Vec::from_iter(reader.finish()), true),
                Input::Line(line) if is_typed && line.trim().is_empty() && !reader.is_waiting() => {
                    (Vec::new(), true)
                }
                Input::Line(text) => {
                    (text.split(['\n', '\r']).flat_map(|line| reader.push(line)).collect(), false)
                }
                Input::Unreadable(why) => (reader.refuse(why), false),
                Input::Unanswered => (Vec::from_iter(reader.finish()), false),
            };
            reader.header.take().into_iter().for_each(|header| session.warn(header));
            self.answer(session, boards)?;
            if is_last { self.finish(session) } else { self.answer_input(session, reader, has_size) }
        })
    }

    fn answer(&mut self, session: &mut Session, boards: Vec<Listed>) -> Done {
        let boards: Vec<_> = boards.into_iter().map(|listed| self.board(session, listed)).collect();
        let (budget, watch, json) = (self.budget, session.context.watch.clone(), session.reply.json);
        let solve = |number: usize| {
            let board = boards[number].as_ref().map_err(Diagnostic::clone)?;
            Ok::<_, Diagnostic>(
                solver::solve(board, budget, &*watch)
                    .map(|solution| report(board, &self.target.restore(solution))),
            )
        };
        crew::in_order(boards.len(), solve, |_, solved| {
            watch.check()?;
            let done = match solved {
                Ok(report) => session.report(report?),
                Err(why) => Err(why.into()),
            };
            self.refused += usize::from(done.is_err());
            session.answer(&done, false);
            session.reply.json = json;
            Ok(())
        })
    }

    fn board(
        &mut self,
        session: &mut Session,
        Listed { line, reading }: Listed,
    ) -> Result<Board, Diagnostic> {
        let at_line = |diagnostic: Diagnostic| diagnostic.prefixed(format_args!("line {line}"));
        let mut reading = reading.map_err(at_line)?;
        if let Some(taken) = reading.taken.take().filter(|taken| self.told.insert(discriminant(taken))) {
            session.warn(at_line(taken.into()));
        }
        self.target.board(&reading).inspect(|board| unrank_if_in_play(session, board)).map_err(at_line)
    }

    fn finish(self, session: &mut Session) -> Done {
        session.mark_answered();
        if self.refused == 0 { Ok(()) } else { Err(ListProblem::Unsolved(self.refused).into()) }
    }
}
