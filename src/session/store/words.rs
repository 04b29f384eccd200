//! Stored word lists: a line with the version, then a word a line.

use std::path::Path;

use super::atomic::write_atomically;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::limits;

const HEADING: &str = "# dwemthy word list, format ";
const FORMAT: u32 = 1;

pub fn read_stored_words(path: &Path) -> Result<String, Error> {
    // With its heading, a list may be a little larger than the reply that it came from.
    let text = Source::read(path, limits::SCRIPT_BYTES + (1 << 20))?.text;
    let version = text.lines().next().and_then(|line| line.strip_prefix(HEADING)?.trim().parse::<u32>().ok());
    let fault = match version {
        Some(FORMAT) => return Ok(text),
        Some(version) if version > FORMAT => format!("is in format {version}, newer than this program"),
        _ => "is damaged, or was not stored by `words fetch`".to_owned(),
    };
    Err(Diagnostic::error(format_args!("{} {fault}", path.display())).help("it is kept as it is").into())
}

pub fn store_words<'a>(path: &Path, words: impl Iterator<Item = &'a str>) -> Result<(), Error> {
    if path.exists() {
        read_stored_words(path)?;
    }
    let text = words.fold(format!("{HEADING}{FORMAT}\n"), |text, word| text + word + "\n");
    write_atomically(path, &text)
        .map_err(|error| Error::new(format_args!("cannot write {}: {error}", path.display())))
}
