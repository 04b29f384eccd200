//! Questions. A session never waits: a command that needs an answer halts with a [`Question`] that holds the rest of
//! its work, and whatever called the command adds the rest of its own with [`Session::after`].

use super::reply::{Choice, Input, Prompt};
use super::state::{Done, Halt, Question, Session};
use crate::page::Tone;
use crate::text::fold;

pub enum Selection {
    Picked(usize),
    Closed,
    /// There is nobody to ask, or no way to show a list.
    Unavailable,
}

impl Session {
    /// Ends the line with this prompt. What comes next goes to `then`.
    pub(crate) fn ask(&self, prompt: Prompt, then: impl FnOnce(&mut Self, Input) -> Done + 'static) -> Done {
        Err(Halt::Ask(Box::new(Question { prompt, then: Box::new(then) })))
    }

    /// Gives `next` the result of some work: now, or once the work has had its questions answered.
    pub(crate) fn after(&mut self, done: Done, next: impl FnOnce(&mut Self, Done) -> Done + 'static) -> Done {
        let Err(Halt::Ask(question)) = done else { return next(self, done) };
        let Question { prompt, then } = *question;
        self.ask(prompt, |session, input| {
            let done = then(session, input);
            session.after(done, next)
        })
    }

    /// Offers a list to pick from, unless a script or a program would be left waiting.
    pub(crate) fn choose(
        &mut self,
        choices: Vec<Choice>,
        then: impl FnOnce(&mut Self, Selection) -> Done + 'static,
    ) -> Done {
        if self.wants_json() { then(self, Selection::Unavailable) } else { self.offer(choices, then) }
    }

    /// Like [`Self::choose`], for a choice that somebody at the keys must have even with `--json`.
    pub(super) fn offer(
        &mut self,
        choices: Vec<Choice>,
        then: impl FnOnce(&mut Self, Selection) -> Done + 'static,
    ) -> Done {
        if !self.is_by_hand() {
            return then(self, Selection::Unavailable);
        }
        let length = choices.len();
        self.ask(Prompt::Choice { choices }, move |session, input| {
            let selection = match input {
                Input::Line(line) => place(&line, length).map_or(Selection::Closed, Selection::Picked),
                Input::Unanswered => Selection::Unavailable,
                Input::Unreadable(_) | Input::Cancelled | Input::End => Selection::Closed,
            };
            then(session, selection)
        })
    }

    /// Does the work, unless somebody at the keys thinks better of it when asked.
    pub(super) fn if_sure(
        &mut self,
        question: Option<&'static str>,
        work: impl FnOnce(&mut Self) -> Done + 'static,
    ) -> Done {
        let Some(question) = question.filter(|_| self.is_by_hand() && !self.wants_json()) else {
            return work(self);
        };
        self.ask(Prompt::Confirm { question }, |session, input| match input {
            Input::Line(line) if ["y", "yes"].contains(&&*fold(&line)) => work(session),
            _ => session.say(Tone::Dim.of("As you were.")),
        })
    }

    /// Asks for a line that is neither shown nor remembered. It is empty if none was given.
    pub(crate) fn ask_secret(
        &self,
        question: &'static str,
        then: impl FnOnce(&mut Self, &str) -> Done + 'static,
    ) -> Done {
        self.ask(Prompt::Secret { question }, |session, input| {
            then(session, if let Input::Line(secret) = &input { secret } else { "" })
        })
    }
}

/// In a list of this length that is numbered from 1.
pub(super) fn place(line: &str, length: usize) -> Option<usize> {
    line.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < length)
}
