//! Tasks on every core, with the result that doing them in order would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::watch::Watch;

/// The result of the earliest task that has one. Tasks start in order, and those behind a result are
/// interrupted through their watch. rayon's `find_first` does neither.
pub fn earliest<T: Send, R: Send>(
    tasks: impl Iterator<Item = T> + Send,
    watch: &dyn Watch,
    attempt: impl Fn(T, &dyn Watch) -> Option<R> + Sync,
) -> Option<R> {
    let leader = &AtomicUsize::new(usize::MAX);
    let wanted = tasks.enumerate().take_while(|&(place, _)| place < leader.load(Relaxed));
    let results = wanted.par_bridge().filter_map(|(place, task)| {
        let result = attempt(task, &Runner { place, leader, watch })?;
        leader.fetch_min(place, Relaxed);
        Some((place, result))
    });
    results.min_by_key(|&(place, _)| place).map(|(_, result)| result)
}

struct Runner<'a> {
    place: usize,
    leader: &'a AtomicUsize,
    watch: &'a dyn Watch,
}

impl Watch for Runner<'_> {
    fn interrupted(&self) -> bool {
        self.leader.load(Relaxed) < self.place || self.watch.interrupted()
    }

    fn progress(&self, task: &str, done: u64, total: Option<u64>) {
        self.watch.progress(task, done, total);
    }
}
