//! Somebody at a terminal, for tests.

use std::path::Path;
use std::sync::Arc;

use super::{Console, Home, Input, Prompt, Selection, run};
use crate::diagnostic::Diagnostic;
use crate::page::Page;
use crate::watch::{Unwatched, Watch};

/// Gives all that is seen in a sitting. A line that ends in a tab asks for completions, `#2` picks from
/// a list, and `#meanwhile a;b` has a whole sitting in another terminal.
pub fn sit(home: &Path, lines: &str) -> String {
    let mut typist = Typist { home, lines: lines.lines(), seen: String::new() };
    run(&mut typist, Home::at(home), Vec::new());
    typist.seen
}

struct Typist<'a> {
    home: &'a Path,
    lines: std::str::Lines<'a>,
    seen: String,
}

impl Console for Typist<'_> {
    fn watch(&self) -> Arc<dyn Watch> {
        Arc::new(Unwatched)
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn show(&mut self, page: &Page) {
        self.seen += &format!("{page}\n");
    }

    fn report(&mut self, diagnostic: &Diagnostic) {
        self.seen += &diagnostic.message();
    }

    fn read(&mut self, prompt: Prompt) -> Input {
        let Some(line) = self.lines.next() else { return Input::End };
        if let Some(lines) = line.strip_prefix("#meanwhile ") {
            sit(self.home, &lines.replace(';', "\n"));
        }
        let Some((typed, complete)) = line.strip_suffix('\t').zip(prompt.complete) else {
            return Input::Line(line.into());
        };
        self.seen += &format!("{:?}", complete(typed).1);
        Input::Cancelled
    }

    fn choose(&mut self, _: &[(&str, &str)]) -> Selection {
        let number = self.lines.clone().next().and_then(|line| line.strip_prefix('#')?.parse::<usize>().ok());
        number
            .inspect(|_| _ = self.lines.next())
            .map_or(Selection::Unavailable, |it| Selection::Picked(it - 1))
    }
}
