//! Writes that happen whole or not at all, whoever else is writing and whenever the power goes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::limits;
use crate::text::is_device;

const STAGING_PREFIX: &str = ".dwemthy-staged-";

/// A symbolic link stays a link, and the file keeps its permissions.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let target = behind_links(path);
    let file = staged(&target, text)?;
    if let Ok(old) = target.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file.persist(&target).map(drop)?)
}

/// Fails if the file exists.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    Ok(staged(path, text)?.persist_noclobber(path).map(drop)?)
}

/// The file itself need not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(limits::NESTING).last().unwrap_or_default()
}

/// The text, safe on disk beside where it is going.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    if cfg!(windows) && path.file_name().is_some_and(|name| is_device(&name.to_string_lossy())) {
        return Err(io::Error::other("Windows keeps that name for a device"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    sweep(folder);
    // Made by hand, so that it has an ordinary file's permissions and not a temporary one's.
    let mut file =
        tempfile::Builder::new().prefix(STAGING_PREFIX).make_in(folder, |path| File::create_new(path))?;
    // The lock tells other copies of the program that this one lives. Without locks, they sweep nothing.
    let _ = file.as_file().lock();
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Removes what killed writers have left.
fn sweep(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        // A file that is empty and new may be about to be locked.
        let is_settled = |it: fs::Metadata| {
            it.len() > 0
                || it
                    .modified()
                    .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > Duration::from_secs(60)))
        };
        if entry.file_name().as_encoded_bytes().starts_with(STAGING_PREFIX.as_bytes())
            && entry.metadata().is_ok_and(is_settled)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
