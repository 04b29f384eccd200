//! The data folder, and what is where in it.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::diagnostic::Error;
use crate::registry::has_extension;
use crate::text::{excerpt, is_hidden};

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

    pub fn file(&self, name: &str) -> io::Result<PathBuf> {
        self.0.as_ref().map(|home| home.join(name)).ok_or_else(|| io::Error::other("there is no data folder"))
    }

    /// A file whose folder is there to be written in.
    pub fn writable_file(&self, name: &str) -> io::Result<PathBuf> {
        let home = self.file("")?;
        std::fs::create_dir_all(&home)
            .map_err(|error| io::Error::other(format!("cannot make {}: {error}", home.display())))?;
        self.file(name)
    }

    /// A name with a slash or ending in `.dw` is a path from `folder`.
    pub fn save_path(&self, name: &str, folder: &Path) -> Result<PathBuf, Error> {
        if name.contains(std::path::is_separator) || has_extension(Path::new(name), "dw") {
            return Ok(folder.join(name));
        }
        self.named("saves", name, "dw")
    }

    pub fn saves(&self) -> Vec<String> {
        self.names("saves", "dw")
    }

    pub fn words_path(&self, name: &str) -> Result<PathBuf, Error> {
        self.named("words", name, "txt")
    }

    pub fn word_lists(&self) -> Vec<String> {
        self.names("words", "txt")
    }

    fn named(&self, shelf: &str, name: &str, extension: &str) -> Result<PathBuf, Error> {
        if name.trim().is_empty()
            || name.starts_with('.')
            || name.contains(|it| is_hidden(it) || r#"/\:*?"<>|"#.contains(it))
        {
            let rule =
                r#"it cannot be empty, start with a dot, or hold a control code or any of / \ : * ? " < > |"#;
            return Err(Error::new(format_args!("`{}` will not do as a name: {rule}", excerpt(name))));
        }
        Ok(self.file(shelf).map_err(Error::new)?.join(format!("{name}.{extension}")))
    }

    fn names(&self, shelf: &str, extension: &str) -> Vec<String> {
        let paths = self
            .file(shelf)
            .and_then(std::fs::read_dir)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let stems = paths
            .filter(|path| has_extension(path, extension))
            .filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned()));
        let mut names: Vec<String> = stems.filter(|name| !name.contains(is_hidden)).collect();
        names.sort();
        names
    }
}
