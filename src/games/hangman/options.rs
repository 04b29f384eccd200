//! The options of the `hangman` command.

use clap::ValueEnum;

use crate::games::common::Difficulty;
use crate::games::hangman::rules::{Grade, Length};

/// Guess a word, letter by letter
#[derive(clap::Args, Clone, Debug, Default)]
pub struct HangmanOptions {
    /// Play a friend's word or phrase; left out, it is asked for unseen
    #[arg(long, value_name = "WORD", conflicts_with_all = ["words", "difficulty", "length", "dealt"])]
    pub word: Option<Option<String>>,

    /// Deal from your own list: a file with a word a line or a JSON array, or a stored list
    #[arg(long, value_name = "FILE|NAME")]
    pub words: Option<String>,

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
        self.difficulty.map(|difficulty| match difficulty {
            Difficulty::Easy => Grade::Easy,
            Difficulty::Normal => Grade::Normal,
            Difficulty::Hard => Grade::Hard,
        })
    }

    /// `--difficulty` and `--length` as they would be typed.
    pub(super) fn filters(&self) -> Vec<String> {
        let difficulty = self.difficulty.and_then(|difficulty| difficulty.to_possible_value());
        let difficulty = difficulty.map(|value| ["--difficulty".to_owned(), value.get_name().to_owned()]);
        let length = self.length.map(|length| ["--length".to_owned(), length.to_string()]);
        difficulty.into_iter().chain(length).flatten().collect()
    }
}
