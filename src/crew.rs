//! Shares work among threads. No other file below `cli/` starts one, so a host that has only one is obeyed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

/// The threads that the functions here use.
#[derive(Clone, Default)]
pub enum Crew {
    /// The rayon pool that this thread belongs to, or else the global one, which has a thread for each core.
    #[default]
    Shared,
    /// The calling thread.
    Alone,
    Own(Arc<ThreadPool>),
}

thread_local! {
    static AT_WORK: RefCell<Crew> = RefCell::default();
}

impl Crew {
    /// With no number, it is the crew that is at work. A crew that has been limited cannot hire more.
    pub fn of(threads: Option<usize>) -> Self {
        match (threads, at_work()) {
            (None, crew) => crew,
            (Some(0 | 1), _) | (_, Self::Alone) => Self::Alone,
            (Some(threads), Self::Own(pool)) if threads >= pool.current_num_threads() => Self::Own(pool),
            // Results never depend on the number of threads, so one will do if no more can be had.
            (Some(threads), _) => ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .map_or(Self::Alone, |it| Self::Own(it.into())),
        }
    }

    /// Runs `work` on this thread, with this crew for whatever it shares out.
    pub fn assist<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Crew);
        impl Drop for Restore {
            fn drop(&mut self) {
                AT_WORK.set(std::mem::take(&mut self.0));
            }
        }
        let _earlier = Restore(AT_WORK.replace(self.clone()));
        work()
    }

    fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        if let Self::Own(pool) = self { pool.install(work) } else { work() }
    }
}

/// Plain WebAssembly has no threads. To say so here keeps the code that would use them out of the page.
#[inline(always)]
fn at_work() -> Crew {
    if cfg!(all(target_family = "wasm", not(target_feature = "atomics"))) {
        return Crew::Alone;
    }
    AT_WORK.with_borrow(Crew::clone)
}

#[inline(always)]
pub fn size() -> usize {
    match at_work() {
        Crew::Shared => rayon::current_num_threads(),
        Crew::Alone => 1,
        Crew::Own(pool) => pool.current_num_threads(),
    }
}

pub fn join<T: Send>(one: impl FnOnce() -> T + Send, other: impl FnOnce() -> T + Send) -> (T, T) {
    match at_work() {
        Crew::Alone => (one(), other()),
        crew => crew.install(|| rayon::join(one, other)),
    }
}

/// The results, in the order of the items.
pub fn map<I: Send, T: Send>(items: impl IntoIterator<Item = I>, job: impl Fn(I) -> T + Sync) -> Vec<T> {
    map_with(items, |(): &mut (), item| job(item))
}

/// Like [`map`], with scratch space that a thread keeps from one job to the next.
pub fn map_with<S: Default, I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    job: impl Fn(&mut S, I) -> T + Sync,
) -> Vec<T> {
    let items = Vec::from_iter(items);
    match at_work() {
        Crew::Alone => {
            let mut scratch = S::default();
            items.into_iter().map(|item| job(&mut scratch, item)).collect()
        }
        crew => crew.install(|| items.into_par_iter().map_init(S::default, &job).collect()),
    }
}

/// Runs `work` as many times as there are threads. It is for work that takes its tasks from a common pile.
pub fn all<T: Send>(work: impl Fn() -> T + Sync) -> Vec<T> {
    map(0..size(), |_| work())
}

/// Does `total` numbered jobs, and hands each result to `deliver`, in order and as soon as it can. An error
/// from that ends the work.
///
/// A thread finishes one job before it takes another. With [`map`], a thread that was waiting for a part of
/// its own job could start on a later one, and so hold back a result that is due.
pub fn in_order<T: Send, E>(
    total: usize,
    job: impl Fn(usize) -> T + Sync,
    mut deliver: impl FnMut(usize, T) -> Result<(), E>,
) -> Result<(), E> {
    // One of the crew's own threads would wait for itself.
    if size() == 1 || rayon::current_thread_index().is_some() {
        return (0..total).try_for_each(|number| deliver(number, job(number)));
    }
    let (next, job, (sender, results)) = (&AtomicUsize::new(0), &job, mpsc::channel());
    let work = move || {
        let mut number = next.fetch_add(1, Relaxed);
        while number < total && sender.send((number, job(number))).is_ok() {
            number = next.fetch_add(1, Relaxed);
        }
    };
    let receive = move || {
        let (mut early, mut due) = (HashMap::new(), 0);
        for (number, result) in results {
            early.insert(number, result);
            while let Some(result) = early.remove(&due) {
                deliver(due, result)?;
                due += 1;
            }
        }
        Ok(())
    };
    match at_work() {
        Crew::Own(pool) => pool.in_place_scope(|scope| meanwhile(scope, work, receive)),
        _ => rayon::in_place_scope(|scope| meanwhile(scope, work, receive)),
    }
}

/// Runs `here` while every thread of the crew does `work`.
fn meanwhile<'a, T>(
    scope: &rayon::Scope<'a>,
    work: impl Fn() + Send + Sync + 'a,
    here: impl FnOnce() -> T,
) -> T {
    scope.spawn_broadcast(move |_, _| work());
    here()
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::{Crew, all, in_order, join, map};

    #[test]
    fn results_come_in_order_until_one_is_refused() {
        for threads in [1, 4] {
            let mut seen = Vec::new();
            let deliver = |number, square| {
                seen.push(square);
                if number < 99 { Ok(()) } else { Err("enough") }
            };
            let ended = Crew::of(Some(threads)).assist(|| in_order(1_000, |number| number * number, deliver));
            assert_eq!((ended, seen), (Err("enough"), Vec::from_iter((0..100).map(|it| it * it))));
        }
    }

    #[test]
    fn a_crew_of_one_stays_on_its_thread_whatever_is_asked_of_it() {
        let id = || thread::current().id();
        let mut ids = Vec::new();
        Crew::Alone.assist(|| {
            Crew::of(Some(4)).assist(|| {
                ids.extend(
                    all(id).into_iter().chain(map(0..2, |_| id())).chain(<[_; 2]>::from(join(id, id))),
                );
            })
        });
        assert_eq!(ids, [id(); 5]);
        assert!(!Crew::of(Some(2)).assist(|| all(id)).contains(&id()));
    }
}
