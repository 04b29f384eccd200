//! Reads what is typed, and explains what cannot be played.

use super::problem::HangmanProblem;
use crate::diagnostic::Error;
use crate::games::hangman::rules::{Guess, Mistake, Round, Word, WordError};
use crate::text::unquoted;

/// Goes before a word that would otherwise be taken for a command.
pub const GUESS: &str = "guess";

/// In the order in which they can stand before an answer.
const LEAD_INS: [&str; 9] = ["it is ", "it's ", "is it ", "you are ", "a ", "an ", "the ", "my ", "your "];

/// They differ in length, so at most one of them could be the secret.
const SURRENDERS: [&str; 2] = ["give up", "i give up"];

/// The move that gives up, if the line is one. Where it could be the secret, it is a guess.
pub fn surrender(line: &str, game: &Round) -> Option<&'static str> {
    let typed = Word::new(line).ok()?;
    SURRENDERS.into_iter().find(|&phrase| phrase == typed.as_str() && game.read(phrase).is_err())
}

pub fn secret(text: &str) -> Result<Word, Error> {
    Word::new(text).map_err(|error| HangmanProblem::UnusableSecret(error).into())
}

pub fn guess(line: &str, game: &Round) -> Result<Guess, Error> {
    let line = line.trim();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_introduced = first.eq_ignore_ascii_case(GUESS);
    let entry = if is_introduced { rest.trim_start() } else { line };
    if entry.is_empty() {
        return Err(HangmanProblem::NoGuess.into());
    }
    // The quotes may be part of the phrase, and so may a "guess" at its start.
    let whole = |mistake| game.read(entry).or_else(|_| game.read(line)).map_err(|_| explain(mistake, entry));
    // A riddle is answered in words: `a queue`.
    let lower = entry.to_lowercase();
    let bare = LEAD_INS.iter().fold(&*lower, |rest, lead_in| rest.strip_prefix(lead_in).unwrap_or(rest));
    let answer = || game.read(bare).ok().filter(|guess| matches!(guess, Guess::Word(_)));
    game.read(unquoted(entry)).or_else(whole).or_else(|error| answer().ok_or(error))
}

/// The line that [`guess`] reads as this guess.
pub fn line(guess: &Guess) -> String {
    match guess {
        Guess::Letter(letter) => letter.to_string(),
        Guess::Word(word) => format!("{GUESS} {word}"),
    }
}

fn explain(mistake: Mistake, entry: &str) -> Error {
    Error::from(match mistake {
        Mistake::Unusable(WordError::Control) => HangmanProblem::ControlKey,
        Mistake::Unusable(why) => HangmanProblem::UnusableGuess(entry.into(), why),
        Mistake::StraySign(sign) if sign == " " => HangmanProblem::StraySpace(entry.into()),
        Mistake::StraySign(sign) => HangmanProblem::StraySign(sign),
        Mistake::WrongLength { guessed, needed } => {
            HangmanProblem::WrongLength(entry.into(), guessed, needed)
        }
    })
}
