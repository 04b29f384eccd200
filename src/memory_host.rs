//! A host for tests and fuzzing: files in memory, one thread and no network.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use crate::dice::split_mix;
use crate::host::{Host, Stored};

/// Its clones are the same machine. The data folder is `home`.
#[derive(Clone, Default)]
pub struct MemoryHost(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, (String, SystemTime)>,
    /// Writes to it fail.
    jammed: Option<PathBuf>,
    /// How many more writes succeed, as if the program were then killed.
    writes_left: Option<usize>,
    /// The clock moves on a second whenever it is read.
    seconds: u64,
}

impl MemoryHost {
    /// The start of 2030.
    const FIRST_SECOND: u64 = 1_893_456_000;

    pub fn put(&self, path: impl Into<PathBuf>, text: impl Into<String>) -> &Self {
        let now = self.now();
        self.contents().files.insert(path.into(), (text.into(), now));
        self
    }

    pub fn text(&self, path: impl AsRef<Path>) -> Option<String> {
        self.contents().files.get(path.as_ref()).map(|(text, _)| text.clone())
    }

    pub fn jam(&self, path: Option<&str>) {
        self.contents().jammed = path.map(PathBuf::from);
    }

    pub fn allow_writes(&self, writes: Option<usize>) {
        self.contents().writes_left = writes;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().expect("no test has panicked with it")
    }

    fn tick(&self) -> u64 {
        let mut contents = self.contents();
        contents.seconds += 1;
        contents.seconds
    }
}

impl Host for MemoryHost {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(Self::FIRST_SECOND + self.tick())
    }

    fn fresh_seed(&self) -> u64 {
        split_mix(0, self.tick())
    }

    fn data_folder(&self) -> Option<PathBuf> {
        Some("home".into())
    }

    fn find(&self, path: &Path) -> Option<Stored> {
        let file = self.contents().files.get(path).map(|&(_, written)| Stored::File(written));
        file.or_else(|| self.list(path).ok().map(|_| Stored::Folder))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let child = |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?));
        let children: BTreeSet<PathBuf> = self.contents().files.keys().filter_map(child).collect();
        if children.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(Vec::from_iter(children)) }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.text(path).ok_or(ErrorKind::NotFound)?)))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut contents = self.contents();
        if contents.jammed.as_deref() == Some(path) || contents.writes_left == Some(0) {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.writes_left = contents.writes_left.map(|left| left - 1);
        drop(contents);
        self.put(path, text);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().files.remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}
