//! Writes that happen whole or not at all, whoever else is writing and whenever the power goes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    staged(path, text)?.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Fails if the file exists.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    staged(path, text)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// The text, safe on disk beside where it is going.
fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by hand, so that it has an ordinary file's permissions and not a temporary one's.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}
