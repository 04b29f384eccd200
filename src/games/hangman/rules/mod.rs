//! The rules of hangman and the words it is played with.
//!
//! A round is a secret word and the guesses made at it; everything else is worked out from those.
//! A wrong letter or a wrong word costs one of six lives. A guess that was made before, or that
//! could not be the word whatever its letters, costs nothing.

mod alphabet;
mod clue;
mod evidence;
mod guess;
mod hangul;
mod hint;
mod length;
mod letter;
mod list;
mod pool;
mod reader;
mod round;
mod word;

pub use alphabet::Alphabet;
pub use clue::tidy_clue;
pub use evidence::{Evidence, SeenCell};
pub use guess::{Guess, Mistake};
pub use hint::{HintBasis, LetterHint};
pub use length::Length;
pub use letter::Letter;
pub use list::WordList;
pub use pool::Pool;
pub use reader::{Column, ListError, Remark};
pub use round::{LIVES, Round, RoundEvent};
pub use word::{Word, WordError};
