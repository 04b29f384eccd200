//! The options of the `hangman` command.

use clap::ValueEnum;

use crate::games::common::Difficulty;
use crate::games::hangman::rules::{Column, Grade, Length};

/// Guess a word, letter by letter
#[derive(clap::Args, Clone, Debug, Default)]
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
    pub(super) fn grade(&self) -> Option<Grade> {
        self.difficulty.or(self.level).map(|difficulty| match difficulty {
            Difficulty::Easy => Grade::Easy,
            Difficulty::Normal => Grade::Normal,
            Difficulty::Hard => Grade::Hard,
        })
    }

    /// `--difficulty` and `--length` as they would be typed.
    pub(super) fn filters(&self) -> Vec<String> {
        let difficulty = self.difficulty.or(self.level).and_then(|difficulty| difficulty.to_possible_value());
        let difficulty = difficulty.map(|value| ["--difficulty".to_owned(), value.get_name().to_owned()]);
        let length = self.length.map(|length| ["--length".to_owned(), length.to_string()]);
        difficulty.into_iter().chain(length).flatten().collect()
    }
}
