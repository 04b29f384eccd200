//! Lines from something that is not a terminal, with a cap on their length.

use std::io::{self, BufRead, Cursor};

use crate::limits;
use crate::session::{Input, SessionProblem};
use crate::text;

pub struct Pipe {
    source: Box<dyn BufRead + Send>,
    is_fresh: bool,
    /// The last line ended in `\r`, so a `\n` now belongs to it.
    after_return: bool,
}

impl Pipe {
    pub fn new(source: impl BufRead + Send + 'static) -> Self {
        Self { source: Box::new(source), is_fresh: true, after_return: false }
    }

    pub fn read(&mut self) -> Input {
        if std::mem::take(&mut self.is_fresh)
            && matches!(self.source.fill_buf(), Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..]))
        {
            // UTF-16 is a file that Windows saved, so it can be read whole.
            let decoded = text::read_from(
                std::mem::replace(&mut self.source, Box::new(io::empty())),
                limits::SCRIPT_BYTES,
            );
            match decoded {
                Ok(text) => self.source = Box::new(Cursor::new(text)),
                Err(error) => {
                    return Input::Unreadable(
                        SessionProblem::CannotRead("the input".into(), error.to_string()).into(),
                    );
                }
            }
        }
        match self.line().map(|line| (line.len(), String::from_utf8(line))) {
            None => Input::End,
            Some((length, _)) if length > limits::LINE_BYTES => {
                Input::Unreadable(SessionProblem::LongLine.into())
            }
            Some((_, Ok(line))) => Input::Line(line.trim_start_matches('\u{feff}').to_owned()),
            Some((_, Err(_))) => Input::Unreadable(SessionProblem::NotUtf8.into()),
        }
    }

    /// Keeps no more than it takes to know that the limit was passed.
    fn line(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) | Err(_) => return Some(line).filter(|line| !line.is_empty()),
                Ok(buffer) => buffer,
            };
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend(buffer[..length].iter().take((limits::LINE_BYTES + 1).saturating_sub(line.len())));
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Some(line);
            }
        }
    }
}
