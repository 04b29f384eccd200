//! Finds the word for each game of a `hangman` command and its restarts.

use std::collections::HashSet;
use std::sync::Arc;

use super::mode::Origin;
use super::{HangmanMode, HangmanOptions, input};
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::Stream;
use crate::games::hangman::rules::{Pool, Word, WordList};

/// The words dealt in this sitting, from whichever list.
#[derive(Debug, Default)]
pub struct DealtWords(HashSet<String>);

#[derive(Debug)]
pub struct Dealer {
    list: Arc<WordList>,
    source: Source,
    is_ranked: bool,
}

#[derive(Debug)]
enum Source {
    Chosen(Word),
    Pool { pool: Pool, filters: Vec<String>, saved: Option<Word> },
}

impl Dealer {
    pub fn new(options: HangmanOptions, list: Arc<WordList>) -> Result<Self, Error> {
        let source = match &options.word {
            Some(word) => Source::Chosen(input::secret(word.as_deref().unwrap_or_default())?),
            None => Source::filtered(&options, &list)?,
        };
        Ok(Self { list, is_ranked: matches!(source, Source::Pool { saved: None, .. }), source })
    }

    /// Whether the word of the latest deal, or else of the first, is one that nobody named.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    /// A game, and the seed that gives its word: `seed` itself if it is fixed, else the first from
    /// there on whose word has not been dealt.
    pub fn deal(&mut self, seed: u64, seed_is_fixed: bool, dealt: &mut DealtWords) -> (u64, HangmanMode) {
        let (seed, word, origin) = match &mut self.source {
            Source::Chosen(word) => (seed, word.clone(), Origin::Chosen),
            Source::Pool { pool, filters, saved } => {
                self.is_ranked = saved.is_none();
                let seed = if seed_is_fixed || saved.is_some() { seed } else { dealt.fresh_seed(pool, seed) };
                let word = saved.take().unwrap_or_else(|| pool.word_for(seed));
                dealt.0.insert(word.to_string());
                (seed, word, Origin::Dealt { filters: filters.clone() })
            }
        };
        (seed, HangmanMode::new(word, origin, Arc::clone(&self.list), seed))
    }
}

impl Source {
    fn filtered(options: &HangmanOptions, list: &Arc<WordList>) -> Result<Self, Error> {
        let saved = options.dealt.as_deref().map(input::secret).transpose()?;
        let filters = options.filters();
        match Pool::filtered(Arc::clone(list), options.grade(), options.length) {
            Some(pool) => Ok(Self::Pool { pool, filters, saved }),
            // A save must load without the list that its filters were meant for.
            None if saved.is_some() => {
                Ok(Self::Pool { pool: Pool::whole(Arc::clone(list)), filters: Vec::new(), saved })
            }
            None => Err(Diagnostic::error(format!("no word in the list fits `{}`", filters.join(" ")))
                .help(format!("its words have {} letters", list.lengths()))
                .into()),
        }
    }
}

impl DealtWords {
    fn fresh_seed(&mut self, pool: &Pool, mut seed: u64) -> u64 {
        if pool.words().all(|word| self.0.contains(word)) {
            for word in pool.words() {
                self.0.remove(word);
            }
        }
        while self.0.contains(pool.word_for(seed).as_str()) {
            seed = Stream::NextGame.seed(seed, 0);
        }
        seed
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use clap::Parser;

    use super::{Dealer, DealtWords};
    use crate::diagnostic::Error;
    use crate::games::hangman::HangmanOptions;
    use crate::games::hangman::rules::WordList;
    use crate::modes::Mode;

    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: HangmanOptions,
    }

    fn dealer(command: &str, list: &str) -> Result<Dealer, Error> {
        let options = Command::try_parse_from(command.split(' ')).unwrap().options;
        Dealer::new(options, Arc::new(WordList::parse(list).unwrap()))
    }

    /// The seed settled on, and the command that a save would hold.
    fn deal(dealer: &mut Dealer, seed: u64, is_fixed: bool, dealt: &mut DealtWords) -> (u64, String) {
        let (seed, mode) = dealer.deal(seed, is_fixed, dealt);
        (seed, mode.record().command.join(" "))
    }

    #[test]
    fn no_word_repeats_until_all_are_dealt_and_each_seed_gives_its_word() {
        let mut dealer = dealer("hangman", "ant\nbee\ncow\ndoe\nelk").unwrap();
        let mut dealt = DealtWords::default();
        for _ in 0..3 {
            let mut games: Vec<_> = (0..5).map(|_| deal(&mut dealer, 7, false, &mut dealt)).collect();
            for game in &games {
                assert_eq!(deal(&mut dealer, game.0, true, &mut dealt), *game);
            }
            games.sort_by(|a, b| a.1.cmp(&b.1));
            assert!(games.windows(2).all(|pair| pair[0].1 != pair[1].1));
        }
        assert!(dealer.is_ranked());
    }

    #[test]
    fn a_chosen_word_lasts_and_is_not_ranked() {
        let mut dealer = dealer("hangman --word Hare", "ant").unwrap();
        let mut dealt = DealtWords::default();
        for seed in 0..2 {
            assert_eq!(deal(&mut dealer, seed, false, &mut dealt), (seed, "hangman --word=hare".into()));
            assert!(!dealer.is_ranked());
        }
    }

    #[test]
    fn a_save_carries_its_word_for_one_deal_and_needs_no_list() {
        let mut dealt = DealtWords::default();
        let mut first =
            dealer("hangman --words pets --difficulty hard --length 9..12", "chinchilla").unwrap();
        let (_, command) = deal(&mut first, 1, false, &mut dealt);
        assert_eq!(command, "hangman --difficulty hard --length 9..12 --dealt=chinchilla");

        let mut loaded = dealer(&command, "ant").unwrap();
        assert_eq!(deal(&mut loaded, 1, false, &mut dealt), (1, "hangman --dealt=chinchilla".into()));
        assert!(!loaded.is_ranked());
        assert_eq!(deal(&mut loaded, 2, false, &mut dealt).1, "hangman --dealt=ant");
        assert!(loaded.is_ranked());
    }

    #[test]
    fn what_cannot_be_dealt_is_refused() {
        let commands = ["hangman --word 1234", "hangman --dealt=a\u{7}", "hangman --length 9"];
        let errors = commands.map(|command| dealer(command, "ant\nhare").unwrap_err().to_string());
        insta::assert_snapshot!(errors.join("\n"), @r"
        error: the word to guess has no letters
        error: the word to guess holds a control character
        error: no word in the list fits `--length 9`
          help: its words have 3..4 letters
        ");
    }
}
