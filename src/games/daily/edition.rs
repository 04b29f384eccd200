//! Which game of which day.

use jiff::civil::Date;
use serde_json::{Value, json};

use crate::dice::Stream;
use crate::games::records;
use crate::outcome::Outcome;
use crate::page::{Line, Tone};
use crate::session::scores::ScoreUpdate;
use crate::session::{Occasion, Recipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub feature: Feature,
    pub date: Date,
}

/// The numbers are part of what a date means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Feature {
    #[default]
    Gauntlet = 0,
    #[value(alias = "word")]
    Hangman = 1,
    #[value(alias = "board")]
    Puzzle = 2,
}

impl Feature {
    pub fn name(self) -> &'static str {
        ["gauntlet", "hangman", "puzzle"][self as usize]
    }
}

impl Edition {
    pub fn seed(self) -> u64 {
        let [year, month, day] =
            [self.date.year(), self.date.month().into(), self.date.day().into()].map(i64::from);
        Stream::Daily.seed((year * 10_000 + month * 100 + day) as u64, self.feature as u64)
    }
}

/// One try at an edition.
pub struct Daily {
    pub edition: Edition,
    /// Whether it was dealt as the day's first.
    pub is_fair: bool,
}

impl Occasion for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn title(&self) -> String {
        format!("daily {} {}", self.edition.feature.name(), self.edition.date)
    }

    fn preface(&self) -> Line {
        let worth = if self.is_fair {
            "Your first try counts toward a streak, unless you have a `hint` or an `undo`."
        } else {
            "This is practice."
        };
        Tone::Notice.of(format_args!(
            "The {} for {}. {worth}",
            self.edition.feature.name(),
            self.edition.date
        ))
    }

    fn fields(&self) -> Value {
        json!({ "date": self.edition.date })
    }

    fn recipe(&self) -> Recipe {
        let Edition { feature, date } = self.edition;
        let command = vec![self.name().into(), feature.name().into(), format!("--date={date}")];
        Recipe { definitions: Vec::new(), command }
    }

    fn attempt(&self) -> ScoreUpdate {
        records::daily_attempt(self.edition.feature.name(), self.edition.date)
    }

    fn score(&self, outcome: Outcome, today: Date) -> ScoreUpdate {
        records::daily_finish(self.edition.feature.name(), self.edition.date, outcome == Outcome::Won, today)
    }
}
