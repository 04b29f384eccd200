//! A game together with the moves that have been made in it.

use std::ops::{Deref, DerefMut};

use jiff::civil::Date;

use super::context::Context;
use super::game::{Game, Progress, Recipe, Topic};
use super::occasion::Occasion;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::scores::ScoreUpdate;
use crate::diagnostic::Error;
use crate::history::History;
use crate::page::Page;
use crate::text::count;

/// It stands in for its game, but for the methods below that an occasion has a say in.
pub struct Playthrough {
    game: Box<dyn Game>,
    pub occasion: Option<Box<dyn Occasion>>,
    pub history: History<Box<dyn Game>>,
}

impl Playthrough {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { history: History::new(game.clone()), game, occasion: None }
    }

    pub fn name(&self) -> &'static str {
        self.occasion.as_ref().map_or(self.game.name(), |occasion| occasion.name())
    }

    pub fn page(&self, topic: Topic, width: usize) -> Page {
        let preface = self.occasion.as_ref().filter(|_| topic == Topic::Opening).map(|it| it.preface());
        let mut page = preface.unwrap_or_default();
        page.append(self.game.page(topic, width));
        page
    }

    pub fn recipe(&self) -> Recipe {
        self.occasion.as_ref().map_or_else(|| self.game.recipe(), |occasion| occasion.recipe())
    }

    pub fn score(&self, today: Date) -> Option<ScoreUpdate> {
        let Some(occasion) = &self.occasion else { return self.game.score() };
        Some(occasion.score(self.game.outcome()?, self.game.boast(), today))
    }

    /// On an occasion even a short game is a run, so that no first try is lost.
    pub fn progress(&self) -> Option<Progress> {
        let Some(occasion) = &self.occasion else { return self.game.progress() };
        let (milestones, summary) = match self.game.progress() {
            Some(progress) => (progress.milestones, progress.summary),
            None => (self.history.len() as u64, count(self.history.len(), "move")),
        };
        Some(Progress { title: occasion.title(), milestones, summary, is_a_run: true })
    }

    pub fn is_a_run(&self) -> bool {
        self.progress().is_some_and(|progress| progress.is_a_run)
    }

    /// The automatic save of such a game can stay ranked, and is removed when the game ends.
    pub fn is_short_or_a_run(&self) -> bool {
        self.progress().is_none_or(|progress| progress.is_a_run)
    }

    /// A few lines to paste to a friend, once an occasion is over.
    pub fn share(&self, rank: &Rank) -> Option<String> {
        let occasion = self.occasion.as_ref().filter(|_| self.game.outcome().is_some())?;
        let caveat = match rank {
            Rank::Ranked | Rank::Recorded(_) => "",
            Rank::Unranked => " (practice)",
            Rank::Helped => " (with help)",
        };
        Some(format!("dwemthy {}{caveat}\n{}", occasion.title(), self.game.boast()))
    }

    /// The moves before a mistake stand. Those after the end of the game that they were meant for do not.
    pub fn play(&mut self, line: &str, context: &mut Context) -> Result<(), Error> {
        let phrases = self.game.phrases(line)?;
        let (settings, was_nested) = (self.game.innermost().prompt_settings(), self.game.inner().is_some());
        let before = self.history.len();
        for (done, phrase) in phrases.iter().enumerate() {
            if done > 0 && (self.game.outcome().is_some() || was_nested != self.game.inner().is_some()) {
                context.story.tell_dropped((phrases.len() - done) as u64, settings.phrase.unwrap_or("move"));
                break;
            }
            for played in self.game.read(phrase, context)? {
                context.spend_turn()?;
                self.game.apply(&played, context)?;
                let is_joined = settings.undoes_whole_lines && self.history.len() > before;
                self.history.push(&played, is_joined, &self.game);
            }
        }
        Ok(())
    }

    /// Makes a move from another's history, as a save would.
    pub fn replay(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        let before = self.history.len();
        self.play(played, context)?;
        let is_faithful = self.history.len() == before + 1;
        if is_faithful { Ok(()) } else { Err(SessionProblem::Departure(before as u64 + 1).into()) }
    }

    /// Plays a copy through from the start, and shows `visit` each move with the game that it is made in.
    pub fn retrace(&self, mut unheard: Context, mut visit: impl FnMut(&dyn Game, &str)) -> Result<(), Error> {
        let mut game = self.history.opening().clone();
        self.history.moves().try_for_each(|played| {
            unheard.watch.check()?;
            visit(&*game, played);
            game.apply(played, &mut unheard)
        })
    }

    /// Earlier moves are made again, and tell their events to `unheard`.
    pub fn undo(&mut self, mut unheard: Context) -> Result<(), Error> {
        self.game.allow_undo()?;
        let (mut game, moves) = self.history.take_back().ok_or(SessionProblem::NothingToUndo)?;
        moves.for_each(|played| game.apply(played, &mut unheard).expect("a move can be made again"));
        self.game = game;
        Ok(())
    }
}

#[cfg(test)]
impl Playthrough {
    /// What it says to these lines.
    pub fn hear<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) -> String {
        let mut context = Context::new(std::sync::Arc::new(crate::watch::Unwatched), 10_000);
        let replies = lines.into_iter().map(|line| match self.play(line, &mut context) {
            Ok(()) => context.story.take_page().to_string(),
            Err(error) => error.to_string(),
        });
        replies.collect::<Vec<_>>().join("\n")
    }

    pub fn json(&self) -> serde_json::Value {
        self.game.view().data()
    }

    pub fn legal(&self) -> Vec<String> {
        super::view::legal(&self.game.options())
    }

    pub fn log(&self) -> String {
        self.history.moves().flat_map(|played| [played, "\n"]).collect()
    }
}

impl Deref for Playthrough {
    type Target = dyn Game;

    fn deref(&self) -> &dyn Game {
        &*self.game
    }
}

impl DerefMut for Playthrough {
    fn deref_mut(&mut self) -> &mut dyn Game {
        &mut *self.game
    }
}
