//! The threads that share a piece of work.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::problem::SimProblem;
use crate::watch::{Subtask, Watch};

/// A crew of one is the calling thread, and costs nothing to gather.
pub struct Crew(Option<ThreadPool>);

impl Crew {
    /// The default is one thread for each core.
    pub fn new(threads: Option<usize>) -> Result<Self, SimProblem> {
        let pool =
            (threads != Some(1)).then(|| ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build());
        pool.transpose().map(Self).map_err(|error| SimProblem::NoThreads(error.to_string()))
    }

    pub fn size(&self) -> usize {
        self.0.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    /// Runs `work` once on each thread.
    pub fn all<T: Send>(&self, work: impl Fn() -> T + Sync) -> Vec<T> {
        self.0.as_ref().map_or_else(|| vec![work()], |pool| pool.broadcast(|_| work()))
    }

    /// Does `total` numbered jobs, one at a time on each thread. Those that Ctrl-C cuts short give nothing.
    pub fn share_out<T: Send>(
        &self,
        (task, total): (&str, usize),
        watch: &dyn Watch,
        job: impl Fn(usize, &dyn Watch) -> T + Sync,
    ) -> Vec<Option<T>> {
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let do_next = || {
            let number = Some(next.fetch_add(1, Relaxed)).filter(|&number| number < total)?;
            let result = job(number, &Subtask { whole: watch, task, done: &done, total });
            done.fetch_add(1, Relaxed);
            (!watch.interrupted()).then_some((number, result))
        };
        let mut results: Vec<Option<T>> = std::iter::repeat_with(|| None).take(total).collect();
        for (number, result) in self.all(|| Vec::from_iter(std::iter::from_fn(do_next))).into_iter().flatten()
        {
            results[number] = Some(result);
        }
        results
    }
}
