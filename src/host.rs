//! All that a session needs of the machine that it runs on.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::text::{ReadError, read_from};
use crate::watch::Watch;

/// The machine that a [`Session`](crate::Session) runs on. A session reaches nothing outside itself in any
/// other way.
///
/// Only the time and a source of seeds are required. By default a host has one thread, no files and no
/// network, and what needs those fails with a message.
#[allow(unused_variables)]
pub trait Host: Send + Sync {
    /// The date of the daily games follows from it.
    fn now(&self) -> SystemTime;

    /// Random bits, for a game whose seed nobody chose.
    fn fresh_seed(&self) -> u64;

    /// Whose scores to keep, until the player says.
    fn player(&self) -> Option<String> {
        None
    }

    /// How many threads may work at once, or `None` for one on each core. With 1, none is started.
    fn threads(&self) -> Option<usize> {
        Some(1)
    }

    /// Where saves, scores and word lists are kept. It need not exist yet.
    fn data_folder(&self) -> Option<PathBuf> {
        None
    }

    /// What `~` stands for in a path.
    fn user_folder(&self) -> Option<PathBuf> {
        None
    }

    /// The address of a page that opens links, to put before them.
    fn site(&self) -> Option<String> {
        None
    }

    /// Whether the short games save themselves too, as they should where a tab may close at any moment.
    fn keeps_every_game(&self) -> bool {
        false
    }

    /// What is at a path, if anything.
    fn find(&self, path: &Path) -> Option<Stored> {
        None
    }

    /// The same for every way of spelling the path to one file or folder.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    /// The path of each file and folder in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Err(ErrorKind::NotFound.into())
    }

    /// Opens a file to read.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Err(ErrorKind::NotFound.into())
    }

    /// Makes or replaces a file, whole or not at all, with any folders that it needs.
    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Like [`Self::write`], but fails if the file exists. A host that shares its files with other sessions
    /// should look and write in one step.
    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.find(path).is_some() { Err(ErrorKind::AlreadyExists.into()) } else { self.write(path, text) }
    }

    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Waits for the lock of this name, and holds it until the result is dropped. Any number of readers can
    /// hold it, or one writer. A host that shares its files with no other session needs no locks.
    fn lock(&self, name: &Path, is_to_write: bool) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// The body of the reply to an HTTP GET. Its address and headers may hold a key, so an error must
    /// not quote them. It should give up once the watch is interrupted.
    fn fetch(
        &self,
        url: &str,
        headers: &[(String, String)],
        timeout: Duration,
        watch: &dyn Watch,
    ) -> io::Result<Vec<u8>> {
        Err(io::Error::other("there is no network here"))
    }
}

/// What a [`Host`] has at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    /// A file, with the time at which it was last written.
    File(SystemTime),
    /// A folder.
    Folder,
}

impl dyn Host + '_ {
    pub(crate) fn has(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        matches!(self.find(path), Some(Stored::File(_)))
    }

    pub(crate) fn has_folder(&self, path: &Path) -> bool {
        self.find(path) == Some(Stored::Folder)
    }

    /// The text of a file of at most `limit` bytes, however it was saved.
    pub(crate) fn read(&self, path: &Path, limit: usize) -> Result<String, ReadError> {
        match self.open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(ReadError::Missing),
            _ if self.has_folder(path) => Err(ReadError::Folder),
            file => read_from(file?, limit),
        }
    }

    /// In UTC.
    pub(crate) fn today(&self) -> Date {
        TimeZone::UTC.to_datetime(Timestamp::try_from(self.now()).unwrap_or_default()).date()
    }

    /// Until the next day begins, in UTC.
    pub(crate) fn minutes_to_midnight(&self) -> u64 {
        const DAY: i64 = 24 * 60 * 60;
        let second = Timestamp::try_from(self.now()).unwrap_or_default().as_second().rem_euclid(DAY);
        ((DAY - second) as u64).div_ceil(60)
    }

    /// Whether the file holds exactly this text.
    pub(crate) fn holds(&self, path: &Path, text: &str) -> bool {
        let mut bytes = Vec::new();
        let read = self.open(path).and_then(|file| file.take(text.len() as u64 + 1).read_to_end(&mut bytes));
        read.is_ok() && bytes == text.as_bytes()
    }
}

/// Where typed paths start from.
#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub host: &'a dyn Host,
    pub path: &'a Path,
}

impl Folder<'_> {
    /// Where a typed path leads. A leading `~` is the user's own folder.
    pub fn locate(self, typed: impl AsRef<Path>) -> PathBuf {
        let rest = typed.as_ref().strip_prefix("~").ok();
        rest.and_then(|rest| Some(self.host.user_folder()?.join(rest)))
            .unwrap_or_else(|| self.path.join(typed))
    }
}

/// A folder with nothing in it, for lineups that are made of names alone.
impl Default for Folder<'_> {
    fn default() -> Self {
        struct Bare;
        impl Host for Bare {
            fn now(&self) -> SystemTime {
                SystemTime::UNIX_EPOCH
            }

            fn fresh_seed(&self) -> u64 {
                0
            }
        }
        Self { host: &Bare, path: Path::new("") }
    }
}
