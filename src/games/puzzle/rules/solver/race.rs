//! Tasks on every core, with the result that doing them in order would give.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::crew;
use crate::watch::Watch;

/// The result of the earliest task that has one. Tasks start in order, and those behind a result are
/// interrupted through their watch.
pub fn earliest<T: Send, R: Send>(
    tasks: impl Iterator<Item = T> + Send,
    watch: &dyn Watch,
    attempt: impl Fn(T, &dyn Watch) -> Option<R> + Sync,
) -> Option<R> {
    let leader = &AtomicUsize::new(usize::MAX);
    let wanted = Mutex::new(tasks.enumerate().take_while(|&(place, _)| place < leader.load(Relaxed)));
    let first_result = || {
        std::iter::from_fn(|| wanted.lock().ok()?.next()).find_map(|(place, task)| {
            let result = attempt(task, &Runner { place, leader, watch })?;
            leader.fetch_min(place, Relaxed);
            Some((place, result))
        })
    };
    crew::all(first_result).into_iter().flatten().min_by_key(|&(place, _)| place).map(|(_, result)| result)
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
