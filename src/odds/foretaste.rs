//! A rough chance to show while the real one is being worked out.

use std::sync::Mutex;

use super::chance::Chance;
use crate::watch::Watch;

/// Puts the best figure so far in front of whatever work is reported.
pub struct Foretaste<'a> {
    whole: &'a dyn Watch,
    chance: Mutex<Option<Chance>>,
}

impl<'a> Foretaste<'a> {
    pub fn new(whole: &'a dyn Watch) -> Self {
        Self { whole, chance: Mutex::default() }
    }

    pub fn show(&self, chance: Chance) {
        if let Ok(mut shown) = self.chance.lock() {
            *shown = Some(chance).filter(|it| !it.is_unknown());
        }
    }
}

impl Watch for Foretaste<'_> {
    fn interrupted(&self) -> bool {
        self.whole.interrupted()
    }

    fn progress(&self, task: &str, done: u64, total: Option<u64>) {
        match self.chance.lock().ok().and_then(|shown| *shown) {
            Some(Chance { value, .. }) => {
                self.whole.progress(&format!("{:.0}% so far; {task}", 100.0 * value), done, total)
            }
            None => self.whole.progress(task, done, total),
        }
    }
}
