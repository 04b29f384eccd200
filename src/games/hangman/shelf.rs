//! Finding lists of words, and storing them: a line with the version, then a word a line.

use std::path::Path;

use super::problem::HangmanProblem;
use super::rules::WordList;
use crate::diagnostic::{Error, Source};
use crate::limits;
use crate::session::{Home, Session, write_atomically};

const HEADING: &str = "# dwemthy word list, format ";
const FORMAT: u32 = 1;
const FOLDER: &str = "words";

/// A file, or else a stored list.
pub fn find(session: &mut Session, name: &str) -> Result<WordList, Error> {
    let (file, home) = (session.scope.folder().join(name), &session.home);
    let text = match path(home, name).ok().filter(|stored| stored.exists() && !file.is_file()) {
        Some(stored) => read(&stored)?,
        None => {
            Source::read(&file, limits::SCRIPT_BYTES)
                .map_err(|it| it.suggest(name, home.names(FOLDER, "txt")))?
                .text
        }
    };
    parse(session, &text, name)
}

pub fn parse(session: &mut Session, text: &str, name: &str) -> Result<WordList, Error> {
    let list =
        WordList::parse(text).map_err(|why| HangmanProblem::UnusableList(name.into(), why.to_string()))?;
    if let Some(skipped) = list.skipped() {
        session.warn(HangmanProblem::SkippedWords(name.into(), list.len(), skipped.to_string()));
    }
    Ok(list)
}

pub fn path(home: &Home, name: &str) -> Result<std::path::PathBuf, Error> {
    home.named(FOLDER, name, "txt")
}

/// Each stored list, with its number of words unless it cannot be read.
pub fn stored(home: &Home) -> Vec<(String, Option<usize>)> {
    let size = |name: &str| Some(WordList::parse(&read(&path(home, name).ok()?).ok()?).ok()?.len());
    home.names(FOLDER, "txt").into_iter().map(|name| (name.clone(), size(&name))).collect()
}

fn read(path: &Path) -> Result<String, Error> {
    // With its heading, a list may be a little larger than the reply that it came from.
    let text = Source::read(path, limits::SCRIPT_BYTES + (1 << 20))?.text;
    match text.lines().next().and_then(|line| line.strip_prefix(HEADING)?.trim().parse().ok()) {
        Some(FORMAT) => Ok(text),
        Some(format) if format > FORMAT => Err(HangmanProblem::NewerList(path.into(), format).into()),
        _ => Err(HangmanProblem::DamagedList(path.into()).into()),
    }
}

pub fn store(path: &Path, list: &WordList) -> Result<(), Error> {
    if path.exists() {
        read(path)?;
    }
    write_atomically(
        path,
        &list.words().fold(format!("{HEADING}{FORMAT}\n"), |text, word| text + word + "\n"),
    )
}
