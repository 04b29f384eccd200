//! Which game of which day.

use jiff::civil::Date;
use serde_json::{Value, json};

use crate::dice::Stream;
use crate::games::records::{self, FirstTry};
use crate::outcome::Outcome;
use crate::page::{Page, Tone};
use crate::session::scores::ScoreUpdate;
use crate::session::{Occasion, Recipe};
use crate::text::count;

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
    Twist = 3,
}

impl Feature {
    pub fn name(self) -> &'static str {
        ["gauntlet", "hangman", "puzzle", "twist"][self as usize]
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
    /// For today's edition: how the first try stood when this one was dealt, and the minutes until the next edition.
    pub today: Option<(FirstTry, u64)>,
}

impl Daily {
    /// Whether it was dealt as the day's first.
    pub fn is_fair(&self) -> bool {
        matches!(self.today, Some((FirstTry::ToCome, _)))
    }

    fn result(&self) -> Option<&str> {
        if let Some((FirstTry::Finished(result), _)) = &self.today { Some(result) } else { None }
    }
}

impl Occasion for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn title(&self) -> String {
        format!("daily {} {}", self.edition.feature.name(), self.edition.date)
    }

    fn preface(&self) -> Page {
        let heading = format!("The {} for {}.", self.edition.feature.name(), self.edition.date);
        let notice = |words: String| Page::from(Tone::Notice.of(words));
        let Some((_, minutes)) = self.today.as_ref().filter(|_| !self.is_fair()) else {
            let counts = "Your first try counts toward a streak, unless you have a `hint` or an `undo`.";
            return notice(format!(
                "{heading} {}",
                if self.is_fair() { counts } else { "This is practice." }
            ));
        };
        let wait = match (minutes / 60, count(minutes % 60, "minute")) {
            (0, minutes) => minutes,
            (hours, minutes) => format!("{} and {minutes}", count(hours, "hour")),
        };
        let had =
            if self.result().is_some() { "You have finished it:" } else { "You have had your first try." };
        let mut page = notice(format!("{heading} {had}"));
        page.append(Page::verbatim(self.result().unwrap_or_default()));
        page.append(notice(format!("The next comes in {wait}, at midnight UTC. This is practice."))).gap();
        page
    }

    fn fields(&self) -> Value {
        json!({ "date": self.edition.date, "result": self.result() })
    }

    fn recipe(&self) -> Recipe {
        let Edition { feature, date } = self.edition;
        let command = vec![self.name().into(), feature.name().into(), format!("--date={date}")];
        Recipe { definitions: Vec::new(), command }
    }

    fn attempt(&self) -> ScoreUpdate {
        records::daily_attempt(self.edition.feature.name(), self.edition.date)
    }

    fn score(&self, outcome: Outcome, boast: String, today: Date) -> ScoreUpdate {
        records::daily_finish(
            self.edition.feature.name(),
            self.edition.date,
            (outcome == Outcome::Won, boast),
            today,
        )
    }
}
