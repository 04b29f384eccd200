//! `daily`

use jiff::civil::Date;

use super::edition::{Daily, Edition, Feature};
use crate::diagnostic::{Error, problems};
use crate::games::common::Difficulty;
use crate::games::gauntlet::{self, GauntletGame};
use crate::games::hangman::HangmanGame;
use crate::games::hangman::rules::{Pool, WordList};
use crate::games::puzzle::PuzzleGame;
use crate::games::puzzle::rules::{Size, shuffle};
use crate::games::records::first_try;
use crate::session::{
    Deal, Dealer, Done, Entry, Group, Home, Notes, Role, Runnable, SeedOrigin, Seeds, Session,
    SessionProblem, start,
};

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((9, "Daily", "the same for everybody, today")),
    variants: &[("Gauntlet", "today's twelve floors", "daily gauntlet"), ("Word", "today's hangman", "daily word"), ("Board", "today's puzzle", "daily board"), ("Twist", "today's hero, level and odd rule", "daily twist")],
    ..Entry::new::<StartDaily>("daily", Group::Games).scriptable()
}}

problems! { enum DailyProblem { Warning { SeedIgnored => "the date chooses a daily game, so `--seed` does nothing here", "`--date` plays another day's"; } }}

/// Play today's gauntlet, word, board or twist, which is the same for everybody
#[derive(clap::Args)]
struct StartDaily {
    /// Which game; `word` means hangman, and `board` the puzzle [default: gauntlet]
    #[arg(ignore_case = true)]
    game: Option<Feature>,

    /// Practise on another day's [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|date| date.year() >= 1000)
        .ok_or("expected a real date, such as 2026-01-31")
}

impl Runnable for StartDaily {
    fn run(&self, session: &mut Session) -> Done {
        let edition = Edition {
            feature: self.game.unwrap_or_default(),
            date: self.date.unwrap_or_else(|| session.host.today()),
        };
        let Seeds { next, origin } = session.table.seeds;
        if origin == SeedOrigin::Given && next != edition.seed() {
            session.warn_of_line(DailyProblem::SeedIgnored.into());
        }
        start::start(
            session,
            DailyDealer { edition, home: session.home.clone(), player: session.scope.player.clone() },
        )
    }
}

struct DailyDealer {
    edition: Edition,
    home: Home,
    player: String,
}

impl Dealer for DailyDealer {
    fn deal(&mut self, _: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        let (edition, seed) = (self.edition, self.edition.seed());
        let Edition { feature, date } = edition;
        let host = &self.home.host;
        let standing =
            || (first_try(feature.name(), date, &self.home, &self.player), host.minutes_to_midnight());
        let daily = Daily { edition, today: (date == host.today()).then(standing) };
        let is_fair = daily.is_fair();
        let mut deal = match feature {
            Feature::Gauntlet => Deal::new(GauntletGame::built_in(seed), seed, is_fair),
            Feature::Twist => Deal::new(GauntletGame::twisted(seed)?, seed, is_fair),
            Feature::Hangman => {
                let pool = Pool::filtered(WordList::built_in(), Some(Difficulty::Normal), None);
                let word = pool.expect("the built-in list has every grade").word_for(seed);
                Deal::new(HangmanGame::with_word(word.as_str())?, seed, is_fair)
            }
            Feature::Puzzle => {
                let board = shuffle::dealt(Size::default(), Difficulty::Normal, seed);
                Deal::new(PuzzleGame::new(board), seed, is_fair)
            }
        };
        deal.game.occasion = Some(Box::new(daily));
        Ok(deal)
    }

    fn after_a_win(&self) -> Result<Box<dyn Dealer>, Error> {
        match self.edition.feature {
            Feature::Gauntlet => gauntlet::first_level(),
            _ => Err(SessionProblem::NothingFollows.into()),
        }
    }
}
