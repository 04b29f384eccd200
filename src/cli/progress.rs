//! The progress bar, and Ctrl-C.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::canvas;
use crate::text::printable;
use crate::watch::Watch;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct TerminalWatch {
    /// How often Ctrl-C has been pressed during this line.
    presses: AtomicU32,
    /// There is no work to stop and no prompt to return to.
    is_idle: AtomicBool,
    /// Nobody will see any more results.
    is_abandoned: AtomicBool,
    /// Work was dropped for that reason.
    is_cut_short: AtomicBool,
    work: Mutex<Option<PendingBar>>,
}

/// The work in hand.
struct PendingBar {
    /// When it will have lasted long enough for a bar.
    due: Instant,
    bar: Option<ProgressBar>,
    /// Lines that stand above the bar, and go with it.
    preview: String,
}

impl PendingBar {
    fn new(patience: Duration, preview: String) -> Self {
        Self { due: Instant::now() + patience, bar: None, preview }
    }
}

impl TerminalWatch {
    pub fn listening() -> Arc<Self> {
        let progress = Arc::new(Self::default());
        let listener = progress.clone();
        // It is refused if the parent has Ctrl-C ignored, which is then left as it is.
        let _ = ctrlc::try_set_handler(move || {
            // The third press is for work that is stuck where it cannot look up.
            if listener.is_idle.load(Relaxed) || listener.presses.fetch_add(1, Relaxed) == 2 {
                listener.clear();
                die_of_ctrl_c();
            }
        });
        progress
    }

    /// Runs `wait` with Ctrl-C ending the program.
    pub fn idly<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.is_idle.store(true, Relaxed);
        let result = wait();
        self.is_idle.store(false, Relaxed);
        result
    }

    pub fn has_heard_ctrl_c(&self) -> bool {
        self.presses.load(Relaxed) > 0
    }

    pub fn clear_interrupt(&self) {
        self.presses.store(0, Relaxed);
    }

    pub fn abandon(&self) {
        self.is_abandoned.store(true, Relaxed);
    }

    pub fn cut_short(&self) {
        self.is_cut_short.store(true, Relaxed);
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short.load(Relaxed)
    }

    /// To be called before anything else is printed.
    pub fn clear(&self) {
        if let Some(PendingBar { bar: Some(bar), .. }) =
            self.work.lock().ok().and_then(|mut work| work.take())
        {
            bar.finish_and_clear();
        }
    }
}

/// A shell ends its loop only for a program that has died of the signal itself.
pub fn die_of_ctrl_c() -> ! {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(130)
}

impl Watch for TerminalWatch {
    fn interrupted(&self) -> bool {
        // Only work that has more to do asks.
        if self.is_abandoned.load(Relaxed) {
            self.cut_short();
        }
        self.has_heard_ctrl_c() || self.is_cut_short()
    }

    fn preview(&self, text: &str) {
        self.clear();
        if let Ok(mut work) = self.work.lock() {
            *work = Some(PendingBar::new(PATIENCE / 8, format!("{}\n\n", printable(text))));
        }
    }

    fn progress(&self, task: &str, done: u64, total: Option<u64>) {
        // Another thread's news is as good as this one's.
        let Ok(mut work) = self.work.try_lock() else { return };
        let PendingBar { due, bar, preview } =
            work.get_or_insert_with(|| PendingBar::new(PATIENCE, String::new()));
        if Instant::now() < *due || self.interrupted() {
            return;
        }
        let bar = bar.get_or_insert_with(|| {
            ProgressBar::with_draw_target(None, canvas::target()).with_prefix(preview.clone())
        });
        if bar.message() != task || bar.length().is_some() != total.is_some() {
            let template = if total.is_some() {
                "{prefix}{msg} {bar:20} {percent}% (Ctrl-C stops)"
            } else {
                "{prefix}{spinner} {msg} (Ctrl-C stops)"
            };
            bar.set_style(
                ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            bar.set_message(task.to_owned());
        }
        bar.update(|state| {
            state.set_pos(done);
            total.into_iter().for_each(|total| state.set_len(total));
        });
        if total.is_none() {
            bar.unset_length();
        }
    }
}
