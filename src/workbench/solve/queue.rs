//! A list of boards, solved on every core and answered in order, each as soon as it can be.

use std::collections::{HashSet, VecDeque};
use std::mem::{Discriminant, discriminant};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::report::report;
use crate::diagnostic::{Diagnostic, problems};
use crate::games::puzzle::crew::{SolverPool, Ticket};
use crate::games::puzzle::reading::{Listed, Taken};
use crate::games::puzzle::rules::Board;
use crate::games::puzzle::rules::solver::SearchBudget;
use crate::games::puzzle::unrank_if_in_play;
use crate::session::{Done, Halt, Session};
use crate::text::count;
use crate::watch::Interrupted;

/// Enough to keep the other cores busy behind a hard board.
const LONGEST: usize = 1_024;

problems! { enum QueueProblem { Invalid {
    Unsolved(boards: usize) => ("{} could not be solved", count(boards, "board"));
}}}

/// A board on its way, or why there is none.
type Job = Result<(Board, Ticket), Diagnostic>;

pub struct Queue {
    /// With the line that each starts on.
    waiting: VecDeque<(usize, Job)>,
    /// After the tickets, so that they are dropped first and it has no reason to go on.
    crew: SolverPool,
    /// Each kind of guess is told of once.
    told: HashSet<Discriminant<Taken>>,
    refused: usize,
}

impl Queue {
    pub fn new(session: &Session, budget: SearchBudget) -> Self {
        let crew = SolverPool::new(budget, &session.context.watch);
        Self { crew, waiting: VecDeque::new(), told: HashSet::new(), refused: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn add(&mut self, session: &mut Session, Listed { line, reading }: Listed) -> Done {
        let job = reading.and_then(|mut reading| {
            if let Some(taken) = reading.taken.take().filter(|taken| self.told.insert(discriminant(taken))) {
                session.warn(Diagnostic::from(taken).prefixed(format_args!("line {line}")));
            }
            let board = reading.board()?;
            unrank_if_in_play(session, &board);
            Ok((board.clone(), self.crew.solve(board)))
        });
        self.waiting.push_back((line, job));
        self.answer_next(session, if self.waiting.len() < LONGEST { Duration::ZERO } else { Duration::MAX })
    }

    /// Answers the first board in line, if it is solved within `patience`.
    pub fn answer_next(&mut self, session: &mut Session, patience: Duration) -> Done {
        let Some((line, job)) = self.waiting.pop_front() else { return Ok(()) };
        let json = session.reply.json;
        session.context.watch.check()?;
        let done = match job {
            Err(why) => Err(Halt::from(why.prefixed(format_args!("line {line}")))),
            Ok((board, ticket)) => match ticket.recv_timeout(patience) {
                Err(RecvTimeoutError::Timeout) => {
                    self.waiting.push_front((line, Ok((board, ticket))));
                    return Ok(());
                }
                solved => session.report(report(&board, &solved.unwrap_or(Err(Interrupted))?)),
            },
        };
        self.refused += usize::from(done.is_err());
        session.answer(&done, false);
        session.reply.json = json;
        Ok(())
    }

    pub fn finish(mut self, session: &mut Session) -> Done {
        while !self.is_empty() {
            self.answer_next(session, Duration::MAX)?;
        }
        session.mark_answered();
        if self.refused == 0 { Ok(()) } else { Err(QueueProblem::Unsolved(self.refused).into()) }
    }
}
