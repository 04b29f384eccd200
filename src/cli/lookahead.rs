//! Asking whether a line has come without waiting for it, which takes a thread to do the waiting.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use super::pipe::Pipe;
use crate::session::Input;

const LINES_AHEAD: usize = 1_024;

pub struct Lookahead {
    pipe: Pipe,
    /// Takes the pipe over at the first question. Most runs ask none, and need no thread.
    lines: Option<Receiver<Input>>,
    next: Option<Input>,
}

impl Lookahead {
    pub fn new(pipe: Pipe) -> Self {
        Self { pipe, lines: None, next: None }
    }

    pub fn read(&mut self) -> Input {
        self.next.take().unwrap_or_else(|| match &self.lines {
            Some(lines) => lines.recv().unwrap_or(Input::End),
            None => self.pipe.read(),
        })
    }

    /// The next line, joined with any others that have already come.
    pub fn read_all_ready(&mut self) -> Input {
        let mut text = match self.read() {
            Input::Line(line) => line,
            other => return other,
        };
        for _ in 1..LINES_AHEAD {
            self.is_ready(Duration::ZERO);
            let Some(Input::Line(line)) = self.next.take_if(|it| matches!(it, Input::Line(_))) else { break };
            text.extend(["\n", &line]);
        }
        Input::Line(text)
    }

    /// Whether a line, or the end, comes within `patience`.
    pub fn is_ready(&mut self, patience: Duration) -> bool {
        let lines = self.lines.get_or_insert_with(|| {
            let mut pipe = std::mem::replace(&mut self.pipe, Pipe::new(io::empty()));
            let (sender, lines) = sync_channel(LINES_AHEAD);
            let inputs = std::iter::repeat_with(move || pipe.read());
            std::thread::spawn(move || {
                inputs.take_while(|it| !matches!(it, Input::End)).try_for_each(|it| sender.send(it).ok())
            });
            lines
        });
        self.next = self.next.take().or_else(|| match lines.recv_timeout(patience) {
            Ok(input) => Some(input),
            Err(RecvTimeoutError::Disconnected) => Some(Input::End),
            Err(RecvTimeoutError::Timeout) => None,
        });
        self.next.is_some()
    }
}
