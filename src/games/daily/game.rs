//! Another game, as the one of its day. It plays the same, and is saved, scored and shared as a daily.

use std::sync::Arc;

use serde_json::{Value, json};

use super::edition::Edition;
use super::score;
use crate::creature::Definition;
use crate::diagnostic::Error;
use crate::games::common::among;
use crate::games::gauntlet::GauntletGame;
use crate::games::hangman::HangmanGame;
use crate::games::hangman::rules::LIVES;
use crate::games::puzzle::PuzzleGame;
use crate::outcome::Outcome;
use crate::page::{Page, Tone};
use crate::session::scores::Feat;
use crate::session::{Context, Game, Manners, Progress, Rank, Recipe, Report, Topic, merged};
use crate::text::count;
use crate::watch::Watch;

#[derive(Clone)]
pub struct DailyGame<G> {
    pub edition: Edition,
    /// Whether it was dealt as the day's first try.
    pub is_fair: bool,
    pub game: G,
}

pub trait Featured: Game + Clone {
    /// How it went, in words that would not help anybody who has yet to play it.
    fn boast(&self) -> String;
}

impl Featured for GauntletGame {
    fn boast(&self) -> String {
        self.digest()
    }
}

impl Featured for HangmanGame {
    fn boast(&self) -> String {
        let verdict = match self.outcome() {
            Some(Outcome::Won) => format!("Found with {} of {LIVES} lives", self.lives()),
            _ => "Hanged".to_owned(),
        };
        let marks: String =
            self.letters_hit().into_iter().map(|is_hit| if is_hit { '█' } else { '·' }).collect();
        format!("{verdict}\n{marks}").trim_end().to_owned()
    }
}

impl Featured for PuzzleGame {
    fn boast(&self) -> String {
        format!("Solved in {}", count(self.moves(), "move"))
    }
}

impl<G: Featured> Game for DailyGame<G> {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        let mut page = Page::default();
        if topic == Topic::Opening {
            let worth = if self.is_fair {
                "Your first try counts toward a streak, unless you have a `hint` or an `undo`."
            } else {
                "This is practice."
            };
            page.say(Tone::Notice.of(format_args!(
                "The {} for {}. {worth}",
                self.game.name(),
                self.edition.date
            )));
        }
        page.append(self.game.page(topic, width));
        page
    }

    fn json(&self) -> Value {
        merged(self.game.json(), json!({ "mode": self.game.name(), "date": self.edition.date }))
    }

    fn recipe(&self) -> Recipe {
        let Edition { feature, date } = self.edition;
        Recipe {
            definitions: Vec::new(),
            command: vec![self.name().into(), feature.name().into(), format!("--date={date}")],
        }
    }

    fn attempt(&self) -> Option<Feat> {
        Some(score::attempt(self.edition))
    }

    fn score(&self) -> Option<Feat> {
        Some(score::finish(self.edition, self.outcome()? == Outcome::Won))
    }

    fn share(&self, rank: &Rank) -> Option<String> {
        let caveat = match rank {
            Rank::Ranked | Rank::Recorded(_) => "",
            Rank::Unranked => " (practice)",
            Rank::Helped => " (with help)",
        };
        Some(format!("dwemthy {}{caveat}\n{}", self.edition.title(), self.game.boast()))
    }

    fn progress(&self) -> Option<Progress> {
        // A short game is saved after each move, so that no first try is lost.
        let short = || {
            let moves = among(self.values());
            let moves = moves("turns").or_else(|| moves("moves")).unwrap_or(0) as u64;
            (moves, count(moves, "move"))
        };
        let (milestones, summary) = self.game.progress().map_or_else(short, |it| (it.milestones, it.summary));
        Some(Progress { title: self.edition.title(), milestones, summary, is_a_run: true })
    }

    fn inner(&self) -> Option<&dyn Game> {
        if self.game.progress().is_some() { self.game.inner() } else { Some(&self.game) }
    }

    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        self.game.phrases(line)
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        self.game.read(phrase, context)
    }

    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        self.game.apply(played, context)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        self.game.hint(watch)
    }

    fn legal(&self) -> Vec<String> {
        self.game.legal()
    }

    fn values(&self) -> Vec<(String, i64)> {
        self.game.values()
    }

    fn vocabulary(&self) -> Vec<String> {
        self.game.vocabulary()
    }

    fn fingerprint(&self) -> Vec<i64> {
        self.game.fingerprint()
    }

    fn allow_undo(&self) -> Result<(), Error> {
        self.game.allow_undo()
    }

    fn creature(&self, name: &str) -> Option<Arc<Definition>> {
        self.game.creature(name)
    }

    fn manners(&self) -> Manners {
        self.game.manners()
    }
}
