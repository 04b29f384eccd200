//! Writes that happen whole or not at all, whoever else is writing and whenever the power goes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::diagnostic::Error;
use crate::session::problem::SessionProblem;

pub fn write_atomically(path: &Path, text: &str) -> Result<(), Error> {
    staged(path, text).and_then(|file| Ok(file.persist(path)?)).map(drop).map_err(|why| failure(path, &why))
}

/// Fails if the file exists.
pub fn write_new(path: &Path, text: &str) -> Result<(), Error> {
    staged(path, text)
        .and_then(|file| Ok(file.persist_noclobber(path)?))
        .map(drop)
        .map_err(|why| failure(path, &why))
}

pub(super) fn failure(path: &Path, why: &io::Error) -> Error {
    SessionProblem::CannotWrite(path.to_owned(), why.to_string()).into()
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
