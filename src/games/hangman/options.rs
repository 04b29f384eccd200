//! The options of the `hangman` command.

use crate::games::common::Difficulty;
use crate::games::hangman::rules::{Column, Length};

/// Guess a word, letter by letter
#[derive(clap::Args, Clone, Debug)]
#[command(group = clap::ArgGroup::new("secret").args(["word", "dealt"]))]
pub struct HangmanOptions {
    /// The same as --difficulty
    #[arg(value_name = "DIFFICULTY", ignore_case = true, conflicts_with_all = ["word", "difficulty"])]
    pub level: Option<Difficulty>,

    /// Play a friend's word or phrase; left out, it is asked for unseen
    #[arg(long, value_name = "WORD", conflicts_with_all = ["words", "difficulty", "length", "dealt"])]
    pub word: Option<Option<String>>,

    /// Show this beside a friend's word
    #[arg(long, value_name = "TEXT", requires = "secret", conflicts_with = "words")]
    pub clue: Option<String>,

    /// Deal from your own list: a file of lines, CSV or JSON, or a stored list
    #[arg(long, value_name = "FILE|NAME")]
    pub words: Option<String>,

    /// Where the list has its words; `all` takes every cell, and `line` whole lines
    #[arg(long, value_name = "N|NAME", requires = "words")]
    pub column: Option<Column>,

    /// Deal from one third of the list, by how hard its words are to guess
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,

    /// Deal words with this many letters, such as 5 or 4..8
    #[arg(long, value_name = "LETTERS")]
    pub length: Option<Length>,

    /// The word that a saved game was dealt
    #[arg(long, value_name = "WORD", hide = true)]
    pub dealt: Option<String>,
}

impl HangmanOptions {
    pub(super) fn grade(&self) -> Option<Difficulty> {
        self.difficulty.or(self.level)
    }

    /// `--difficulty` and `--length` as they would be typed.
    pub(super) fn filters(&self) -> Vec<String> {
        let difficulty = self.grade().map(Difficulty::as_option);
        let length = self.length.map(|length| ["--length".to_owned(), length.to_string()]);
        difficulty.into_iter().chain(length).flatten().collect()
    }
}
