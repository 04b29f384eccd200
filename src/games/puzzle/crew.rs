//! Many boards at once, a board to a core.
//!
//! These threads are not rayon's, which the searches use. One of those that was waiting for a part of
//! its search would start on a later board, and hold back an answer that is due.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use super::rules::Board;
use super::rules::solver::{self, SearchBudget, Solution};
use crate::watch::{Interrupted, Watch};

type Solved = Result<Solution, Interrupted>;

/// Where a board's solution will arrive.
pub type Ticket = Receiver<Solved>;

pub struct SolverPool {
    jobs: Sender<(Board, Sender<Solved>)>,
    threads: Vec<JoinHandle<Option<()>>>,
}

impl SolverPool {
    pub fn new(budget: SearchBudget, watch: &Arc<dyn Watch>) -> Self {
        let (jobs, inbox) = channel::<(Board, Sender<Solved>)>();
        let inbox = Arc::new(Mutex::new(inbox));
        let start = |_| {
            let (inbox, watch) = (inbox.clone(), watch.clone());
            let next = move || inbox.lock().ok()?.recv().ok();
            // A ticket that was thrown away means that the rest are not wanted either.
            std::thread::spawn(move || {
                std::iter::from_fn(next)
                    .try_for_each(|(board, reply)| reply.send(solver::solve(&board, budget, &*watch)).ok())
            })
        };
        Self { jobs, threads: (0..rayon::current_num_threads()).map(start).collect() }
    }

    pub fn solve(&self, board: Board) -> Ticket {
        let (reply, ticket) = channel();
        // If the crew is gone, the ticket says so.
        let _ = self.jobs.send((board, reply));
        ticket
    }
}

/// The next prompt forgets Ctrl-C, so a thread that had not yet heard it would search on behind the prompt.
impl Drop for SolverPool {
    fn drop(&mut self) {
        // With the sender gone, the idle threads end too.
        self.jobs = channel().0;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
