//! The data folder, and what is where in it.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::atomic::failure;
use crate::diagnostic::Error;
use crate::session::problem::SessionProblem;
use crate::text::{has_extension, is_hidden, locate};

/// Nothing in it is made until it is first written.
#[derive(Clone, Debug)]
pub struct Home(Option<PathBuf>);

impl Home {
    /// `DWEMTHY_HOME`, or else the platform's data folder.
    pub fn find() -> Self {
        let chosen = std::env::var_os("DWEMTHY_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self(chosen.or_else(|| {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("dwemthy"))
        }))
    }

    #[cfg(any(test, fuzzing))]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.to_owned()))
    }

    pub fn file(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.0.as_ref().ok_or(SessionProblem::NoDataFolder)?.join(name))
    }

    /// A file whose folder is there to be written in.
    pub fn writable_file(&self, name: &str) -> Result<PathBuf, Error> {
        let home = self.file("")?;
        std::fs::create_dir_all(&home).map_err(|why| failure(&home, &why))?;
        self.file(name)
    }

    /// A name with a slash or ending in `.dw` is a path from `folder`.
    pub fn save_path(&self, name: &str, folder: &Path) -> Result<PathBuf, Error> {
        if name.contains(std::path::is_separator) || has_extension(Path::new(name), "dw") {
            return Ok(locate(folder, name));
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
        let entries = self.file(shelf).ok().and_then(|shelf| shelf.read_dir().ok());
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let stems = paths
            .filter(|path| has_extension(path, extension))
            .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        let mut names: Vec<String> = stems.filter(|name| !name.contains(is_hidden)).collect();
        names.sort();
        names
    }
}
