//! A game together with the moves that have been made in it.

use std::ops::{Deref, DerefMut};

use super::context::Context;
use super::game::Game;
use super::problem::SessionProblem;
use crate::diagnostic::Error;
use crate::history::History;

pub struct Playthrough {
    game: Box<dyn Game>,
    pub history: History<Box<dyn Game>>,
}

impl Playthrough {
    pub fn new(game: Box<dyn Game>) -> Self {
        Self { history: History::new(game.clone()), game }
    }

    /// The moves before a mistake stand. Those after the end of the game that they were meant for do not.
    pub fn play(&mut self, line: &str, context: &mut Context) -> Result<(), Error> {
        let phrases = self.game.phrases(line)?;
        let (manners, was_nested) = (self.game.innermost().manners(), self.game.inner().is_some());
        let before = self.history.len();
        for (done, phrase) in phrases.iter().enumerate() {
            if done > 0 && (self.game.outcome().is_some() || was_nested != self.game.inner().is_some()) {
                context.story.tell_dropped(phrases.len() - done, manners.phrase.unwrap_or("move"));
                break;
            }
            for played in self.game.read(phrase, context)? {
                context.spend_turn()?;
                self.game.apply(&played, context)?;
                let is_joined = manners.undoes_whole_lines && self.history.len() > before;
                self.history.push(&played, is_joined, &self.game);
            }
        }
        Ok(())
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
