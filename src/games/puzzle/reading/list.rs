//! Gathering lines into boards. A line that is a whole board is given back at once, and so is one that
//! cannot be part of any. Only what may be a row, a size or a header waits for the next line.
//!
//! Such a line waits until an empty line, a line that does not fit, or a second of silence on a pipe. With `--size` there
//! is no time limit. A 4×4 whose first row is 0 to 3 needs its size, since that row is a whole 2×2.

use std::mem::take;

use super::layout::{Expected, Reading, size_line, uncommented};
use super::problem::Taken;
use crate::diagnostic::Diagnostic;
use crate::games::puzzle::rules::{Size, row};

pub struct Listed {
    /// Where it starts.
    pub line: usize,
    pub reading: Result<Reading, Diagnostic>,
}

#[derive(Default)]
pub struct ListReader {
    expected: Expected,
    lines: usize,
    has_begun: bool,
    /// The lines of an unfinished board, with their numbers.
    held: Vec<(usize, String)>,
    /// A header that was passed over, for the caller to take and tell of.
    pub header: Option<Taken>,
}

impl ListReader {
    pub fn new(expected: Expected) -> Self {
        Self { expected, ..Self::default() }
    }

    pub fn is_waiting(&self) -> bool {
        !self.held.is_empty()
    }

    /// The boards that this line finishes.
    pub fn push(&mut self, text: &str) -> Vec<Listed> {
        self.lines += 1;
        let line = uncommented(text);
        if line.is_empty() || line == "-" {
            return if text.contains('#') { Vec::new() } else { Vec::from_iter(self.finish()) };
        }
        if let Some((_, header)) = self.held.pop_if(|(_, held)| is_header(held)) {
            self.header = Some(Taken::Header(header.replace('\t', " ")));
        }
        let mut finished = Vec::from_iter((!self.continues(line)).then(|| self.finish()).flatten());
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        self.held.push((self.lines, line.to_owned()));
        let may_go_on = match self.held.len() {
            1 => {
                !self.is_board(line)
                    && (is_row(line) || size_line(line).is_some() || is_first && is_header(line))
            }
            // Without a size there is no telling: the first rows of a board can be a smaller board.
            _ => self.size().is_none() || !self.is_board(&self.text()),
        };
        finished.extend((!may_go_on).then(|| self.finish()).flatten());
        finished
    }

    /// Stands for a line that could not be read.
    pub fn refuse(&mut self, why: Diagnostic) -> Vec<Listed> {
        self.lines += 1;
        self.finish().into_iter().chain([Listed { line: self.lines, reading: Err(why) }]).collect()
    }

    /// Makes what it can of the lines that are waiting.
    pub fn finish(&mut self) -> Option<Listed> {
        let text = self.text();
        let line = take(&mut self.held).first()?.0;
        let reading = self.expected.read(&text);
        self.expected.is_indexed |= matches!(reading, Ok(Reading { taken: Some(Taken::Index(_)), .. }));
        Some(Listed { line, reading })
    }

    fn text(&self) -> String {
        self.held.iter().map(|(_, line)| format!("{line}\n")).collect()
    }

    fn is_board(&self, text: &str) -> bool {
        self.expected.read(text).is_ok()
    }

    /// Of the board in hand. Two numbers may be a row, so they do not settle it.
    fn size(&self) -> Option<Size> {
        self.expected.size.or_else(|| self.held.first()?.1.parse().ok())
    }

    fn continues(&self, line: &str) -> bool {
        let (Some((_, first)), Some((_, last)), Ok(tiles)) = (self.held.first(), self.held.last(), row(line))
        else {
            return false;
        };
        let stated = size_line(first);
        if self.held.len() == 1
            && stated.is_some_and(|size| [size.columns(), size.cells()].contains(&tiles.len()))
        {
            return true;
        }
        let rows = self.held.iter().skip(stated.is_some().into());
        let seen: Vec<usize> = rows.flat_map(|(_, line)| row(line).unwrap_or_default()).collect();
        // One repeat is a slip of the finger, but many are the next board.
        let repeats = tiles.iter().filter(|tile| seen.contains(tile)).count();
        let is_fresh = repeats == 0 || 2 * repeats < tiles.len() && !self.is_board(line);
        is_fresh
            && row(last).is_ok_and(|last| last.len() == tiles.len())
            && self.held.len() <= Size::LONGEST_SIDE
    }
}

fn is_row(line: &str) -> bool {
    let is_new = |tiles: &[usize], at: usize| !tiles[..at].contains(&tiles[at]);
    !line.contains('/')
        && row(line).is_ok_and(|tiles| {
            (Size::SHORTEST_SIDE..=Size::LONGEST_SIDE).contains(&tiles.len())
                && (0..tiles.len()).all(|at| is_new(&tiles, at))
        })
}

fn is_header(line: &str) -> bool {
    line.starts_with(|first: char| first.is_alphabetic() || first == '"')
        && line.contains(['\t', ','])
        && row(line).is_err()
}
