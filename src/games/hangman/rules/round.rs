//! One round: the secret and the guesses that counted.

use std::collections::BTreeSet;

use super::{Alphabet, Evidence, Guess, Letter, Mistake, SeenCell, Word};
use crate::outcome::Outcome;

pub const LIVES: usize = 6;

#[derive(Clone, Debug)]
pub struct Round {
    secret: Word,
    guesses: Vec<Guess>,
    /// How many lives it began with.
    allowance: usize,
    is_given_up: bool,
}

/// What came of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundEvent {
    Hit { letter: Letter, times: usize },
    Miss(Letter),
    RightWord,
    WrongWord(Word),
    Repeat(Guess),
    GaveUp,
}

impl Round {
    pub fn new(secret: Word) -> Self {
        Self { secret, guesses: Vec::new(), allowance: LIVES, is_given_up: false }
    }

    pub fn with_lives(self, lives: usize) -> Self {
        Self { allowance: lives.min(LIVES), ..self }
    }

    pub fn read(&self, entry: &str) -> Result<Guess, Mistake> {
        Guess::read(entry, &self.secret)
    }

    /// Whether this guess was made before, however it was written.
    pub fn has_tried(&self, guess: &Guess) -> bool {
        self.guesses.iter().any(|earlier| guess.repeats(earlier))
    }

    /// The round must not be over yet.
    pub fn play(&mut self, guess: Guess) -> RoundEvent {
        if self.has_tried(&guess) {
            return RoundEvent::Repeat(guess);
        }
        let event = self.judge(&guess);
        self.guesses.push(guess);
        event
    }

    /// Costs every life that is left.
    pub fn give_up(&mut self) -> RoundEvent {
        self.is_given_up = true;
        RoundEvent::GaveUp
    }

    fn judge(&self, guess: &Guess) -> RoundEvent {
        match guess {
            &Guess::Letter(letter) => match self.secret.letters().filter(|&each| each == letter).count() {
                0 => RoundEvent::Miss(letter),
                times => RoundEvent::Hit { letter, times },
            },
            Guess::Word(word) if word.is_spelled_like(&self.secret) => RoundEvent::RightWord,
            Guess::Word(word) => RoundEvent::WrongWord(word.clone()),
        }
    }

    pub fn secret(&self) -> &Word {
        &self.secret
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    pub fn lives(&self) -> usize {
        let is_wrong =
            |guess: &&Guess| matches!(self.judge(guess), RoundEvent::Miss(_) | RoundEvent::WrongWord(_));
        if self.is_given_up {
            0
        } else {
            self.allowance.saturating_sub(self.guesses.iter().filter(is_wrong).count())
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match (self.lives(), self.evidence().blanks()) {
            (0, _) => Some(Outcome::Lost),
            (_, 0) => Some(Outcome::Won),
            _ => None,
        }
    }

    pub fn evidence(&self) -> Evidence<'_> {
        let (mut tried, mut wrong_words, mut is_named) = (BTreeSet::new(), Vec::new(), false);
        for guess in &self.guesses {
            match guess {
                Guess::Letter(letter) => _ = tried.insert(*letter),
                Guess::Word(word) if word.is_spelled_like(&self.secret) => is_named = true,
                Guess::Word(word) => wrong_words.push(word),
            }
        }
        let places = self.secret.cells().map(|cell| match cell.letter {
            Some(letter) if !is_named && !tried.contains(&letter) => SeenCell::Blank,
            _ => SeenCell::Shown(cell),
        });
        let alphabet = self.secret.letters().next().map_or(Alphabet::OTHER, Alphabet::of);
        Evidence { places: places.collect(), alphabet, tried, wrong_words }
    }
}

#[cfg(test)]
impl Round {
    pub fn after(secret: &str, entries: &[&str]) -> Self {
        let mut round = Self::new(Word::new(secret).unwrap());
        for entry in entries {
            round.play(round.read(entry).unwrap());
        }
        round
    }
}

#[cfg(test)]
mod tests {
    use super::{Round, RoundEvent};
    use crate::games::hangman::rules::{Mistake, WordError};
    use crate::outcome::Outcome;

    fn position(secret: &str, entries: &[&str]) -> (String, usize, Option<Outcome>) {
        let round = Round::after(secret, entries);
        (round.evidence().pattern(), round.lives(), round.outcome())
    }

    #[test]
    fn letters_reveal_or_cost_a_life() {
        assert_eq!(position("Crème brûlée", &[" E ", "z"]), ("__è_e ____ée".into(), 5, None));
        assert_eq!(position("R2-D2", &["d", "r"]), ("r2-d2".into(), 6, Some(Outcome::Won)));
        assert_eq!(position("ox", &["a", "b", "c", "d", "e", "up"]), ("__".into(), 0, Some(Outcome::Lost)));
        assert_eq!(position("किताब", &["क", "बा"]), ("कि_ब".into(), 6, None));
    }

    #[test]
    fn a_right_word_wins_and_a_wrong_one_reveals_nothing() {
        assert_eq!(position("cat", &["cot"]), ("___".into(), 5, None));
        for (secret, entry) in
            [("straße", "STRASSE"), ("x-ray", "x ray"), ("x-ray", "xray"), ("it’s", "it's")]
        {
            assert_eq!(position(secret, &[entry]), (secret.into(), 6, Some(Outcome::Won)));
        }
    }

    #[test]
    fn a_repeat_is_free_however_it_is_written() {
        let mut round = Round::after("cat", &["e", "dog"]);
        for entry in ["É", "DÖG"] {
            assert!(matches!(round.play(round.read(entry).unwrap()), RoundEvent::Repeat(_)));
        }
        assert_eq!((round.lives(), round.guesses().len()), (4, 2));
    }

    #[test]
    fn what_could_not_be_the_word_is_no_guess() {
        let round = Round::after("cat", &[]);
        for (entry, mistake) in [
            ("7", Mistake::Unusable(WordError::NoLetters)),
            ("\u{1b}[A", Mistake::Unusable(WordError::Control)),
            ("^[[A^[[B^[[C", Mistake::StraySign("^".into())),
            ("a b c", Mistake::StraySign(" ".into())),
            ("cart", Mistake::WrongLength { guessed: 4, needed: 3 }),
        ] {
            assert_eq!(round.read(entry), Err(mistake));
        }
    }
}
