//! A game of hangman behind the prompt's trait.

use std::sync::Arc;

use super::problem::HangmanProblem;
use super::rules::{Guess, LIVES, LetterHint, Round, RoundEvent, Word, WordList};
use super::view::HangmanView;
use super::{input, narration, pages};
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::common::{among, first_fingerprint};
use crate::games::records;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::session::scores::ScoreUpdate;
use crate::session::{
    Context, Game, MoveOption, PromptSettings, Recipe, Report, Topic, View, Weight, ensure_open,
};
use crate::watch::Watch;

#[derive(Clone, Debug)]
pub struct HangmanGame {
    game: Round,
    clue: Option<String>,
    origin: WordOrigin,
    /// Where hints look.
    list: Arc<WordList>,
    /// Chooses the wording, and nothing else.
    seed: u64,
}

/// Where the word came from, which decides what a loaded game restarts with.
#[derive(Clone, Debug)]
pub(super) enum WordOrigin {
    Chosen,
    Dealt { filters: Vec<String> },
}

impl HangmanGame {
    pub fn with_word(word: &str) -> Result<Self, Error> {
        Ok(Self::new(input::secret(word)?, None, WordOrigin::Chosen, WordList::built_in(), 0))
    }

    /// With part of the gallows built already.
    pub fn with_lives(self, lives: usize) -> Self {
        Self { game: self.game.with_lives(lives), ..self }
    }

    pub(super) fn new(
        word: Word,
        clue: Option<String>,
        origin: WordOrigin,
        list: Arc<WordList>,
        seed: u64,
    ) -> Self {
        Self { game: Round::new(word), clue, origin, list, seed }
    }

    pub fn round(&self) -> &Round {
        &self.game
    }

    fn tell(&self, event: &RoundEvent, context: &mut Context) {
        let flavour = Stream::Flavour.dice(self.seed, self.game.guesses().len() as u64);
        context.story.tell(Weight::Detail, || narration::event(event, self.game.lives(), flavour));
    }
}

impl Game for HangmanGame {
    fn name(&self) -> &'static str {
        "hangman"
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        ensure_open(self.outcome())?;
        if let Some(surrender) = input::surrender(phrase, &self.game) {
            return Ok(vec![surrender.to_owned()]);
        }
        let guess = input::guess(phrase, &self.game)?;
        if self.game.has_tried(&guess) {
            self.tell(&RoundEvent::Repeat(guess), context);
            return Ok(Vec::new());
        }
        Ok(vec![input::line(&guess)])
    }

    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        let event = match input::surrender(played, &self.game) {
            Some(_) => self.game.give_up(),
            None => self.game.play(input::guess(played, &self.game)?),
        };
        self.tell(&event, context);
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        Ok(narration::hint(
            LetterHint::find(&self.game.evidence(), &self.list, watch)?.ok_or(HangmanProblem::NoHint)?,
        ))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn page(&self, topic: Topic, _: usize) -> Page {
        match topic {
            Topic::Opening => pages::opening(),
            Topic::Recap | Topic::Status => Page::default(),
            Topic::Ending => pages::ending(&self.game),
            Topic::Help => pages::help(),
            Topic::Rules => pages::rules(),
        }
    }

    fn view(&self) -> Box<dyn View + '_> {
        Box::new(HangmanView::new(&self.game, self.clue.as_deref()))
    }

    fn options(&self) -> Vec<MoveOption> {
        let evidence = self.game.evidence();
        let option = |letter| {
            let verdict = if evidence.is_hit(letter) { "is in the word" } else { "is not in the word" };
            let refused =
                evidence.tried.contains(&letter).then(|| format!("`{letter}` has been tried, and {verdict}"));
            MoveOption {
                refused,
                ..MoveOption::new(letter.to_string(), letter.to_string(), format!("guess `{letter}`"))
            }
        };
        let mut options: Vec<_> = evidence.alphabet.keys().into_iter().map(option).collect();
        // Its letters are of an alphabet that the game does not know.
        if options.iter().all(|option| option.refused.is_some()) {
            options.extend(
                input::surrender("give up", &self.game)
                    .or(Some("i give up"))
                    .map(|line| MoveOption::new(line, "give up", "")),
            );
        }
        options
    }

    fn values(&self) -> Vec<(String, i64)> {
        let game = &self.game;
        let values =
            [("lives", game.lives()), ("turns", game.guesses().len()), ("hidden", game.evidence().blanks())];
        values.map(|(name, value)| (name.to_owned(), value as i64)).into()
    }

    fn vocabulary(&self) -> Vec<String> {
        vec![input::GUESS.to_owned()]
    }

    fn recipe(&self) -> Recipe {
        let (filters, option) = match &self.origin {
            WordOrigin::Chosen => (&[][..], "--word"),
            WordOrigin::Dealt { filters } => (filters.as_slice(), "--dealt"),
        };
        let secret = format!("{option}={}", self.game.secret());
        let mut command = [&[self.name().to_owned()], filters, &[secret]].concat();
        command.extend(self.clue.iter().map(|clue| format!("--clue={clue}")));
        Recipe { definitions: Vec::new(), command }
    }

    fn fingerprint(&self) -> Vec<i64> {
        first_fingerprint(among(self.values()))
    }

    fn score(&self) -> Option<ScoreUpdate> {
        Some(records::hangman(self.outcome()? == Outcome::Won))
    }

    fn boast(&self) -> String {
        let mut boast = match self.outcome() {
            Some(Outcome::Won) => format!("Found with {} of {LIVES} lives\n", self.game.lives()),
            _ => "Hanged\n".to_owned(),
        };
        let evidence = self.game.evidence();
        for guess in self.game.guesses() {
            if let &Guess::Letter(letter) = guess {
                boast.push(if evidence.is_hit(letter) { '█' } else { '·' });
            }
        }
        boast.trim_end().to_owned()
    }

    fn allow_undo(&self) -> Result<(), Error> {
        Err(HangmanProblem::NoUndo.into())
    }

    fn prompt_settings(&self) -> PromptSettings {
        // The guesses would spell a friend's word.
        PromptSettings { is_discreet: true, ..PromptSettings::default() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::proptest;

    use super::HangmanGame;
    use crate::outcome::Outcome;
    use crate::session::{Playthrough, Topic};
    use crate::testing::seeded;
    use crate::text::is_hidden;
    use crate::watch::Unwatched;

    /// The game after these lines, and what it said to each.
    fn played<'a>(word: &str, lines: impl IntoIterator<Item = &'a str>) -> (Playthrough, String) {
        let mut game = Playthrough::new(Box::new(HangmanGame::with_word(word).unwrap()));
        let replies = game.hear(lines);
        (game, replies)
    }

    #[test]
    fn every_kind_of_entry_is_answered() {
        let lines = [
            "T",
            "l",
            "z",
            "z",
            "guess cabbage",
            "cabbage",
            "kale",
            "4",
            "\u{1b}[A",
            "guess",
            "lettuce",
            "e",
        ];
        let (game, replies) = played("lettuce", lines);
        insta::assert_snapshot!(format!("{replies}\n{}", game.page(Topic::Ending, 80)), @r"
        Yes, `t` occurs twice. The rope sighs and does a crossword.
        Yes, `l` occurs once. The hangman pretends to check his watch.
        There is no `z`. A head appears, and asks what all this is about.
        You have already tried `z`. No charge. It is touched that you remembered.
        It is not `cabbage`. A body is delivered. He did not order one.
        You have already tried `cabbage`. No charge. It is touched that you remembered.
        error: `kale` has 4 letters, and the word has 7
          help: that cost nothing; type one letter, or the whole word
        error: `4` has no letters
          help: that cost nothing; type one letter, or the whole word
        error: an arrow or control key is not a guess
          help: that cost nothing; type one letter, or the whole word
        error: guess what?
          help: type a letter, a word, or `guess WORD`
        That is it! All in one mouthful, too.
        error: this game is over
          help: `restart` begins another
        You win! The word was lettuce.
        What there is of Mr. Pemberton goes off to lunch.
        ");
    }

    #[test]
    fn commands_quotes_and_phrases_can_be_guessed() {
        for (word, line) in [
            ("help", "GUESS help"),
            ("guess", "guess guess"),
            ("guess who", "guess who"),
            ("ice cream", "guess \"ice cream\""),
            ("catch-22", "Catch 22"),
        ] {
            assert_eq!(played(word, [line]).0.outcome(), Some(Outcome::Won), "{line}");
        }
    }

    #[test]
    fn programs_see_the_word_only_at_the_end() {
        let (open, _) = played("cat", ["t", "c", "z", "z", "cot"]);
        insta::assert_snapshot!(open.json(), @r#"{"pattern":"c_t","lives":4,"guesses":["t","c","z","cot"],"misses":["z"],"wrong_words":["cot"]}"#);
        assert_eq!(open.values(), [("lives".into(), 4), ("turns".into(), 4), ("hidden".into(), 1)]);
        assert_eq!(open.log(), "t\nc\nz\nguess cot\n");
        let (lost, _) = played("cat", ["q", "w", "e", "r", "y", "u"]);
        assert_eq!((lost.outcome(), &lost.json()["word"]), (Some(Outcome::Lost), &"cat".into()));
    }

    #[test]
    fn hints_give_their_reasons() {
        let hints = [("rabbit", "b"), ("lettuce garden", "e"), ("hippopotamus", "e")]
            .map(|(word, line)| played(word, [line]).0.hint(&Unwatched).unwrap().page.to_string());
        insta::assert_snapshot!(hints.join("\n"), @r"
        Try `e`: it is in 14 of the 17 words that still fit.
        Try `r`: it is the likeliest letter in the words that fit the parts.
        Try `t`: no listed word fits, but it is the commonest letter left.
        ");
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_game_shows_cleanly_and_replays_from_its_record(
            word in r"[abß한]([ab '-]|\pL|\pM){0,3}",
            lines in proptest::collection::vec(r"(guess )?([abß '\x22]|\pL|\pM|(?s:.)){0,3}", 0..16),
            width in 0..100_usize,
        ) {
            let (game, replies) = played(&word, lines.iter().map(String::as_str));
            let shown = format!("{replies}{}", game.view().page(width));
            assert!(!shown.replace('\n', "").contains(is_hidden));
            assert_eq!(played(&word, game.log().lines()).0.json(), game.json());
        }
    }
}
