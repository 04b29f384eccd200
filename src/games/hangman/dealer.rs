//! Finds the word for each game of a `hangman` command and its restarts.

use std::collections::HashSet;
use std::sync::Arc;

use super::game::WordOrigin;
use super::problem::HangmanProblem;
use super::{HangmanGame, input, options::HangmanOptions};
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::hangman::rules::{Pool, Word, WordList, tidy_clue};
use crate::session::{Deal, Dealer, Notes, SeedOrigin, Seeds};

/// The words dealt in this sitting, from whichever list.
#[derive(Debug, Default)]
struct DealtWords(HashSet<String>);

#[derive(Debug)]
pub struct HangmanDealer {
    list: Arc<WordList>,
    supply: Supply,
    /// For the word that came with the options, and not for any drawn from the list.
    clue: Option<String>,
}

#[derive(Debug)]
enum Supply {
    Chosen(Word),
    Pool { pool: Pool, filters: Vec<String>, saved: Option<Word> },
}

impl HangmanDealer {
    pub fn new(options: HangmanOptions, list: Arc<WordList>) -> Result<Self, Error> {
        let supply = match &options.word {
            Some(word) => Supply::Chosen(input::secret(word.as_deref().unwrap_or_default())?),
            None => Supply::filtered(&options, &list)?,
        };
        Ok(Self { list, supply, clue: options.clue.as_deref().and_then(tidy_clue) })
    }
}

pub const WORD_QUESTION: &str = "The word (it will not show)";

/// The answer to [`WORD_QUESTION`].
pub fn given_word(answer: &str) -> Result<&str, HangmanProblem> {
    if answer.trim().is_empty() { Err(HangmanProblem::NoSecret) } else { Ok(answer) }
}

impl Dealer for HangmanDealer {
    /// A seed that was given is used as it is. Any other is passed over if its word has been dealt.
    fn deal(&mut self, Seeds { next: seed, origin }: Seeds, notes: &mut Notes) -> Result<Deal, Error> {
        let (is_fair, dealt) =
            (matches!(self.supply, Supply::Pool { saved: None, .. }), notes.get::<DealtWords>());
        let (seed, word, clue, origin) = match &mut self.supply {
            Supply::Chosen(word) => (seed, word.clone(), self.clue.clone(), WordOrigin::Chosen),
            Supply::Pool { pool, filters, saved } => {
                let seed = if origin == SeedOrigin::Given || saved.is_some() {
                    seed
                } else {
                    dealt.fresh_seed(pool, seed)
                };
                let (word, clue) = match saved.take() {
                    Some(word) => (word, self.clue.take()),
                    None => (pool.word_for(seed), pool.clue_for(seed).map(String::from)),
                };
                dealt.0.insert(word.to_string());
                (seed, word, clue, WordOrigin::Dealt { filters: filters.clone() })
            }
        };
        Ok(Deal::new(HangmanGame::new(word, clue, origin, Arc::clone(&self.list), seed), seed, is_fair))
    }

    /// A friend's word is no secret the second time.
    fn secret_question(&self) -> Option<&'static str> {
        matches!(self.supply, Supply::Chosen(_)).then_some(WORD_QUESTION)
    }

    fn take_secret(&mut self, secret: &str) -> Result<(), Error> {
        (self.supply, self.clue) = (Supply::Chosen(input::secret(given_word(secret)?)?), None);
        Ok(())
    }
}

impl Supply {
    fn filtered(options: &HangmanOptions, list: &Arc<WordList>) -> Result<Self, Error> {
        let saved = options.dealt.as_deref().map(input::secret).transpose()?;
        let filters = options.filters();
        match Pool::filtered(Arc::clone(list), options.grade(), options.length) {
            Some(pool) => Ok(Self::Pool { pool, filters, saved }),
            // A save must load without the list that its filters were meant for.
            None if saved.is_some() => {
                Ok(Self::Pool { pool: Pool::whole(Arc::clone(list)), filters: Vec::new(), saved })
            }
            None => Err(HangmanProblem::NoWordFits(filters, list.lengths()).into()),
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

    use super::HangmanDealer;
    use crate::diagnostic::Error;
    use crate::games::hangman::options::HangmanOptions;
    use crate::games::hangman::rules::WordList;
    use crate::session::{Dealer, Notes, SeedOrigin, Seeds};

    #[derive(Parser)]
    struct TypedLine {
        #[command(flatten)]
        options: HangmanOptions,
    }

    fn dealer(command: &str, list: &str) -> Result<HangmanDealer, Error> {
        let options = TypedLine::try_parse_from(command.split(' ')).unwrap().options;
        HangmanDealer::new(options, Arc::new(WordList::parse(list).unwrap()))
    }

    /// The seed settled on, the command that a save would hold, and whether it is ranked.
    fn deal(dealer: &mut HangmanDealer, next: u64, is_fixed: bool, dealt: &mut Notes) -> (u64, String, bool) {
        let origin = if is_fixed { SeedOrigin::Given } else { SeedOrigin::Chance };
        let deal = dealer.deal(Seeds { next, origin }, dealt).unwrap();
        (deal.seed, deal.game.recipe().command.join(" "), deal.is_fair)
    }

    #[test]
    fn no_word_repeats_until_all_are_dealt_and_each_seed_gives_its_word() {
        let mut dealer = dealer("hangman", "ant\nbee\ncow\ndoe\nelk").unwrap();
        let mut dealt = Notes::default();
        for _ in 0..3 {
            let mut games: Vec<_> = (0..5).map(|_| deal(&mut dealer, 7, false, &mut dealt)).collect();
            for game in &games {
                assert_eq!(deal(&mut dealer, game.0, true, &mut dealt), *game);
            }
            games.sort_by(|a, b| a.1.cmp(&b.1));
            assert!(games.windows(2).all(|pair| pair[0].1 != pair[1].1 && pair[0].2));
        }
    }

    #[test]
    fn a_chosen_word_lasts_and_is_not_ranked() {
        let mut dealer = dealer("hangman --word Hare", "ant").unwrap();
        let mut dealt = Notes::default();
        for seed in 0..2 {
            assert_eq!(
                deal(&mut dealer, seed, false, &mut dealt),
                (seed, "hangman --word=hare".into(), false)
            );
        }
    }

    #[test]
    fn a_save_carries_its_word_for_one_deal_and_needs_no_list() {
        let mut dealt = Notes::default();
        let mut first =
            dealer("hangman --words pets --difficulty hard --length 9..12", "chinchilla").unwrap();
        let (_, command, _) = deal(&mut first, 1, false, &mut dealt);
        assert_eq!(command, "hangman --difficulty hard --length 9..12 --dealt=chinchilla");

        let mut loaded = dealer(&command, "ant").unwrap();
        assert_eq!(deal(&mut loaded, 1, false, &mut dealt), (1, "hangman --dealt=chinchilla".into(), false));
        assert_eq!(deal(&mut loaded, 2, false, &mut dealt), (2, "hangman --dealt=ant".into(), true));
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
