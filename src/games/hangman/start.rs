//! `hangman`

use super::dealer::{HangmanDealer, WORD_QUESTION, given_word};
use super::options::HangmanOptions;
use super::rules::WordList;
use super::shelf;
use crate::session::{Done, Entry, Group, Role, Runnable, Session, start};

inventory::submit! { Entry {
    role: Role::Starts,
    // A friend's word must not be there for the guesser to find.
    secret_words: &["--word", "--dealt"],
    menu: Some((2, "Hangman", "a word, six lives")),
    variants: &[("Any word", "from the whole list", "hangman"), ("Easy", "common letters", "hangman easy"), ("Hard", "awkward ones", "hangman hard"), ("A friend's word", "typed unseen", "hangman --word")],
    ..Entry::new::<HangmanOptions>("hangman", Group::Games).scriptable()
}}

impl Runnable for HangmanOptions {
    fn run(&self, session: &mut Session) -> Done {
        let options = self.clone();
        if options.word == Some(None) {
            return session.ask_secret(WORD_QUESTION, move |session, answer| {
                Self { word: Some(Some(given_word(answer)?.to_owned())), ..options }.run(session)
            });
        }
        let list = match &options.words {
            Some(name) => shelf::find(session, name, options.column.as_ref())?.into(),
            None => WordList::built_in(),
        };
        start::start(session, HangmanDealer::new(options, list)?)
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        (self.word == Some(None)).then_some("ask for a word")
    }
}
