//! What lasts from one sitting to the next: the data folder, and what is where in it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::problem::SessionProblem;
use crate::diagnostic::Error;
use crate::host::{Folder, Host};
use crate::text::{has_extension, is_hidden};

/// What the name of an automatic save starts with.
pub const AUTOMATIC: &str = "auto-";

pub fn write_atomically(host: &dyn Host, path: &Path, text: &str) -> Result<(), Error> {
    host.write(path, text).map_err(|why| cannot_write(path, &why))
}

/// Fails if the file exists.
pub fn write_new(host: &dyn Host, path: &Path, text: &str) -> Result<(), Error> {
    host.create(path, text).map_err(|why| cannot_write(path, &why))
}

fn cannot_write(path: &Path, why: &dyn ToString) -> Error {
    SessionProblem::CannotWrite(path.to_owned(), why.to_string()).into()
}

/// Nothing in it is made until it is first written.
#[derive(Clone)]
pub struct Home {
    pub host: Arc<dyn Host>,
}

impl Home {
    pub fn file(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.host.data_folder().ok_or(SessionProblem::NoDataFolder)?.join(name))
    }

    /// A name with a slash or ending in `.dw` is a path from `folder`.
    pub fn save_path(&self, name: &str, folder: Folder) -> Result<PathBuf, Error> {
        if name.contains(std::path::is_separator) || has_extension(Path::new(name), "dw") {
            return Ok(folder.locate(name));
        }
        self.named("saves", name, "dw")
    }

    pub fn saves(&self) -> Vec<String> {
        self.names("saves", "dw")
    }

    /// The file of this name in one of its folders.
    pub fn named(&self, shelf: &str, name: &str, extension: &str) -> Result<PathBuf, Error> {
        if name.trim().is_empty()
            || name.starts_with('.')
            || name.contains(|it| is_hidden(it) || r#"/\:*?"<>|"#.contains(it))
        {
            return Err(SessionProblem::BadName(name.to_owned()).into());
        }
        Ok(self.file(shelf)?.join(format!("{name}.{extension}")))
    }

    pub fn names(&self, shelf: &str, extension: &str) -> Vec<String> {
        let entries = self.file(shelf).ok().and_then(|shelf| self.host.list(&shelf).ok());
        let stems = entries
            .into_iter()
            .flatten()
            .filter(|path| has_extension(path, extension))
            .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        let mut names: Vec<String> = stems.filter(|name| !name.contains(is_hidden)).collect();
        names.sort();
        names
    }
}
