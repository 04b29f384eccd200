//! The host that is a real machine.

mod atomic;
#[cfg(feature = "fetch")]
mod http;
#[cfg(feature = "fetch")]
mod proxy;

use std::any::Any;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use crate::host::{Host, Stored};
use crate::watch::Watch;

pub struct Machine;

impl Host for Machine {
    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn fresh_seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn player(&self) -> Option<String> {
        let logins = ["USER", "USERNAME", "LOGNAME"].map(std::env::var);
        logins.into_iter().flatten().find(|name| !name.is_empty())
    }

    fn threads(&self) -> Option<usize> {
        None
    }

    fn data_folder(&self) -> Option<PathBuf> {
        let chosen = std::env::var_os("DWEMTHY_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(|| {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("dwemthy"))
        })
    }

    fn user_folder(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn site(&self) -> Option<String> {
        std::env::var("DWEMTHY_SITE").ok().filter(|site| !site.is_empty())
    }

    fn find(&self, path: &Path) -> Option<Stored> {
        let metadata = path.metadata().ok()?;
        let written = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Some(if metadata.is_dir() { Stored::Folder } else { Stored::File(written) })
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(folder.read_dir()?.flatten().map(|entry| entry.path()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        atomic::write(path, text)
    }

    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        atomic::create(path, text)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// A reader makes no file, so that looking at the scores leaves no trace.
    fn lock(&self, name: &Path, is_to_write: bool) -> io::Result<Box<dyn Any>> {
        if !is_to_write {
            let file = File::open(name)?;
            return file.lock_shared().map(|()| Box::new(file) as _);
        }
        name.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::create(name)?;
        file.lock().map(|()| Box::new(file) as _)
    }

    #[cfg(feature = "fetch")]
    fn fetch(
        &self,
        url: &str,
        headers: &[(String, String)],
        timeout: Duration,
        watch: &dyn Watch,
    ) -> io::Result<Vec<u8>> {
        http::fetch(url, headers, timeout, watch).map_err(io::Error::other)
    }

    #[cfg(not(feature = "fetch"))]
    fn fetch(&self, _: &str, _: &[(String, String)], _: Duration, _: &dyn Watch) -> io::Result<Vec<u8>> {
        Err(io::Error::other("this build has no network; it was made without the `fetch` feature"))
    }
}
