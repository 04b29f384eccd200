//! Reads what is typed, and explains what cannot be played.

use crate::diagnostic::{Diagnostic, Error};
use crate::games::hangman::rules::{Guess, Mistake, Round, Word, WordError};
use crate::text::{count, excerpt};

/// Goes before a word that would otherwise be taken for a command.
pub const GUESS: &str = "guess";

pub fn secret(text: &str) -> Result<Word, Error> {
    Word::new(text).map_err(|error| Error::new(format_args!("the word to guess {error}")))
}

pub fn guess(line: &str, game: &Round) -> Result<Guess, Error> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_introduced = first.eq_ignore_ascii_case(GUESS);
    let entry = if is_introduced { rest.trim_start() } else { line };
    if entry.is_empty() {
        return Err(Diagnostic::error("guess what?").help("type a letter, a word, or `guess WORD`").into());
    }
    // The quotes may be part of the phrase, and so may a "guess" at its start.
    let whole = |mistake| game.read(entry).or_else(|_| game.read(line)).map_err(|_| explain(mistake, entry));
    game.read(unquoted(entry)).or_else(whole)
}

/// The line that [`guess`] reads as this guess.
pub fn line(guess: &Guess) -> String {
    match guess {
        Guess::Letter(letter) => letter.to_string(),
        Guess::Word(word) => format!("{GUESS} {word}"),
    }
}

fn unquoted(entry: &str) -> &str {
    let inside = |quote| entry.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(entry)
}

fn explain(mistake: Mistake, entry: &str) -> Error {
    let entry = excerpt(entry);
    let message = match mistake {
        Mistake::Unusable(WordError::Control) => "an arrow or control key is not a guess".to_owned(),
        Mistake::Unusable(error) => format!("`{entry}` {error}"),
        Mistake::StraySign(sign) if sign == " " => format!("`{entry}` has a space, and the word has none"),
        Mistake::StraySign(sign) => format!("`{sign}` is not a letter"),
        Mistake::WrongLength { guessed, needed } => {
            format!("`{entry}` has {}, and the word has {needed}", count(guessed, "letter"))
        }
    };
    Diagnostic::error(message).help("that cost nothing; type one letter, or the whole word").into()
}
