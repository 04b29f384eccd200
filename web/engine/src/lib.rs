//! A session for the page. Its host is the worker's `machine`, in `src/engine/machine.ts`.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use dwemthy::{Host, Reply, Session, Stored, Watch};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = machine)]
extern "C" {
    /// In milliseconds, like the time at which a file was `written`.
    fn now() -> f64;
    fn seed() -> u64;
    fn site() -> Option<String>;
    fn read(path: &str) -> Option<String>;
    fn written(path: &str) -> Option<f64>;
    fn list(folder: &str) -> Vec<String>;
    fn write(path: &str, text: &str);
    fn remove(path: &str) -> bool;
    fn interrupted() -> bool;
    fn progress(task: &str, done: f64, total: Option<f64>);
}

#[wasm_bindgen(start)]
fn start() {
    unsafe extern "C" {
        fn __wasm_call_ctors();
    }
    // SAFETY: it runs once, before anything else. The constructors register the commands and creatures.
    unsafe { __wasm_call_ctors() }
}

struct Browser;

fn time(milliseconds: f64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds as u64)
}

impl Host for Browser {
    fn now(&self) -> SystemTime {
        time(now())
    }

    fn fresh_seed(&self) -> u64 {
        seed()
    }

    fn data_folder(&self) -> Option<PathBuf> {
        Some("data".into())
    }

    fn site(&self) -> Option<String> {
        site()
    }

    fn keeps_every_game(&self) -> bool {
        true
    }

    fn find(&self, path: &Path) -> Option<Stored> {
        let file = written(&path.to_string_lossy()).map(|written| Stored::File(time(written)));
        file.or_else(|| self.list(path).ok().map(|_| Stored::Folder))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let names = list(&folder.to_string_lossy());
        if names.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(read(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?)))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        write(&path.to_string_lossy(), text);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if remove(&path.to_string_lossy()) { Ok(()) } else { Err(ErrorKind::NotFound.into()) }
    }
}

impl Watch for Browser {
    fn interrupted(&self) -> bool {
        interrupted()
    }

    fn progress(&self, task: &str, done: u64, total: Option<u64>) {
        progress(task, done as f64, total.map(|total| total as f64));
    }
}

/// Its answers are JSON.
#[wasm_bindgen]
pub struct Engine(Session);

#[wasm_bindgen]
impl Engine {
    pub fn open() -> Self {
        let mut session = Session::new(Browser);
        session.set_watch(Browser);
        Self(session)
    }

    pub fn send(&mut self, line: &str, columns: usize) -> String {
        self.0.set_width(columns);
        json(&self.0.send(line))
    }

    pub fn cancel(&mut self) -> String {
        json(&self.0.cancel())
    }

    /// Each line that `typed` might become.
    pub fn complete(&self, typed: &str) -> Vec<String> {
        let (start, words) = self.0.complete(typed);
        words.iter().map(|word| format!("{}{word}", &typed[..start])).collect()
    }
}

fn json(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("a reply has only text for keys")
}
