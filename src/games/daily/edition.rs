//! Which game of which day.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::dice::Stream;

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

    pub fn title(self) -> String {
        format!("daily {} {}", self.feature.name(), self.date)
    }
}

pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}
