//! Many small jobs on every thread, under one bar of progress.

use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::crew;
use crate::watch::{Subtask, Watch};

/// Does `total` numbered jobs on every thread. Those that Ctrl-C cuts short give nothing.
pub fn share_out<T: Send>(
    (task, total): (&str, usize),
    watch: &dyn Watch,
    job: impl Fn(usize, &dyn Watch) -> T + Sync,
) -> Vec<Option<T>> {
    let (done, mut results) = (AtomicUsize::new(0), Vec::new());
    let watched = |number| {
        watch.check().ok()?;
        let result = job(number, &Subtask { whole: watch, task, done: &done, total });
        done.fetch_add(1, Relaxed);
        watch.check().ok().map(|()| result)
    };
    let Ok(()) = crew::in_order::<_, Infallible>(total, watched, |_, result| {
        results.push(result);
        Ok(())
    });
    results
}
