//! Finding lists of words, and storing them: a line with the format, then a word a line. In format 2,
//! a word may have a tab and a clue after it.

use std::path::{Path, PathBuf};

use super::problem::HangmanProblem;
use super::rules::{Column, ListError, Remark, WordList};
use crate::diagnostic::{Error, Source};
use crate::limits;
use crate::session::{Home, Session, write_atomically, write_new};

const HEADING: &str = "# dwemthy word list, format ";
const PLAIN: u32 = 1;
const WITH_CLUES: u32 = 2;
const FOLDER: &str = "words";

/// A file, or else a stored list.
pub fn find(session: &mut Session, name: &str, column: Option<&Column>) -> Result<WordList, Error> {
    let (file, home) = (session.folder().locate(name), &session.home);
    let text =
        match path(home, name).ok().filter(|stored| home.host.has(stored) && !home.host.has_file(&file)) {
            Some(stored) => read(home, &stored)?,
            None => {
                Source::read(&*home.host, &file, limits::SCRIPT_BYTES)
                    .map_err(|it| it.suggest(name, home.names(FOLDER, "txt")))?
                    .text
            }
        };
    parse(session, &text, name, column)
}

/// Reads a list, and says what was taken from it and what was not.
pub fn parse(
    session: &mut Session,
    text: &str,
    name: &str,
    column: Option<&Column>,
) -> Result<WordList, Error> {
    let list = match column {
        None if format(text).is_some() => as_stored(text),
        _ => WordList::read(text, column),
    };
    let list = list.map_err(|why| match why {
        ListError::WhichColumn(_) => HangmanProblem::AmbiguousList(name.into(), why),
        _ => HangmanProblem::UnusableList(name.into(), why),
    })?;
    match list.remark().cloned() {
        Some(Remark::Took(what)) => session.warn(HangmanProblem::Took(name.into(), what)),
        Some(Remark::Doubt(what, column)) => {
            session.warn(HangmanProblem::WholeLines(name.into(), what, column))
        }
        None => {}
    }
    if let Some(skipped) = list.skipped() {
        session.warn(HangmanProblem::SkippedWords(name.into(), list.len(), skipped));
    }
    Ok(list)
}

pub fn path(home: &Home, name: &str) -> Result<PathBuf, Error> {
    home.named(FOLDER, name, "txt")
}

/// Each stored list, with its number of words unless it cannot be read.
pub fn stored(home: &Home) -> Vec<(String, Option<usize>)> {
    let size = |name: &str| Some(as_stored(&read(home, &path(home, name).ok()?).ok()?).ok()?.len());
    home.names(FOLDER, "txt").into_iter().map(|name| (name.clone(), size(&name))).collect()
}

/// Stores a list. If the one that it replaces had more words or clues, gives the name of a copy of that.
pub fn store(home: &Home, name: &str, list: &WordList) -> Result<Option<String>, Error> {
    let file = path(home, name)?;
    let old = home.host.has(&file).then(|| read(home, &file)).transpose()?;
    let has_more =
        |text: &String| as_stored(text).is_ok_and(|old| old.len() > list.len() || old.clues() > list.clues());
    let copy = old.filter(has_more).map(|text| keep(home, name, &text)).transpose()?;
    write_atomically(&*home.host, &file, &text_of(list))?;
    Ok(copy)
}

/// Under a name that is free, so that a second poor reply cannot push out the good list.
fn keep(home: &Home, name: &str, text: &str) -> Result<String, Error> {
    let (mut copy, mut number) = (format!("{name}-old"), 1);
    while home.host.has(&path(home, &copy)?) {
        number += 1;
        copy = format!("{name}-old-{number}");
    }
    write_new(&*home.host, &path(home, &copy)?, text).map(|()| copy)
}

fn text_of(list: &WordList) -> String {
    let mut text = format!("{HEADING}{}\n", if list.clues() > 0 { WITH_CLUES } else { PLAIN });
    for (index, word) in list.words().enumerate() {
        // An underscore reads as a space, and keeps the word from being a comment.
        text.extend([if word.starts_with('#') { "_" } else { "" }, word]);
        text.extend(list.clue(index).into_iter().flat_map(|clue| ["\t", clue]));
        text.push('\n');
    }
    text
}

fn format(text: &str) -> Option<u32> {
    text.lines().next()?.strip_prefix(HEADING)?.trim().parse().ok()
}

fn as_stored(text: &str) -> Result<WordList, ListError> {
    WordList::exactly(text, format(text) != Some(PLAIN))
}

fn read(home: &Home, path: &Path) -> Result<String, Error> {
    // With its heading, a list may be a little larger than the reply that it came from.
    let text = Source::read(&*home.host, path, limits::SCRIPT_BYTES + (1 << 20))?.text;
    match format(&text) {
        Some(PLAIN | WITH_CLUES) => Ok(text),
        Some(format) if format > WITH_CLUES => Err(HangmanProblem::NewerList(path.into(), format).into()),
        _ => Err(HangmanProblem::DamagedList(path.into()).into()),
    }
}
