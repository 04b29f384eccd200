//! Finding one board in a text. The plain notation is tried first, so no guess changes what it means.

use super::problem::{ReadingProblem, Taken};
use crate::diagnostic::Diagnostic;
use crate::games::puzzle::rules::{Arrangement, Board, Goal, Size, words};
use crate::limits;

/// What is known of a board before it is read.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    pub size: Option<Size>,
    pub goal: Goal,
    /// Earlier boards of the list had an index, which settles any doubt about this one.
    pub is_indexed: bool,
}

pub struct Reading {
    arrangement: Arrangement,
    goal: Goal,
    /// The guess that it rests on, if that is worth telling.
    pub taken: Option<Taken>,
}

impl Reading {
    pub fn board(&self) -> Result<Board, Diagnostic> {
        Ok(self.arrangement.towards(self.goal)?)
    }

    pub fn matching(&self, target: &Arrangement) -> Result<Board, Diagnostic> {
        Ok(self.arrangement.matching(target)?)
    }
}

impl Expected {
    pub(super) fn read(self, text: &str) -> Result<Reading, Diagnostic> {
        if text.len() > limits::LINE_BYTES {
            return Err(ReadingProblem::LongBoard.into());
        }
        let lines: Vec<&str> = text.lines().map(uncommented).filter(|line| !line.is_empty()).collect();
        let (arrangement, taken) = match lines[..] {
            [] => self.line("")?,
            [line] => self.line(line)?,
            [first, ..] => self.rows(&lines).or_else(|error| match size_line(first) {
                Some(size) if self.size.is_none_or(|given| given == size) => {
                    Self { size: Some(size), ..self }.rows(&lines[1..])
                }
                _ => Err(error),
            })?,
        };
        Ok(Reading { arrangement, goal: self.goal, taken })
    }

    fn rows(self, lines: &[&str]) -> Result<(Arrangement, Option<Taken>), Diagnostic> {
        match Arrangement::parse(&lines.join("/"), self.size) {
            Ok(found) => {
                let size = found.size();
                let might_be_square =
                    size.rows() != size.columns() && size.cells().isqrt().pow(2) == size.cells();
                let is_doubtful = might_be_square && self.size.is_none() && !lines.concat().contains('/');
                Ok((found, is_doubtful.then_some(Taken::Oblong(size))))
            }
            // The lines may be one long list, wrapped.
            Err(error) => Ok((Arrangement::parse(&lines.join(" "), self.size).map_err(|_| error)?, None)),
        }
    }

    fn line(self, line: &str) -> Result<(Arrangement, Option<Taken>), Diagnostic> {
        let error = match Arrangement::parse(line, self.size) {
            Ok(found) => return Ok((found, None)),
            Err(error) => error,
        };
        if let Some((place, found)) = self.column(line) {
            return Ok((found, Some(Taken::Column(place))));
        }
        let (index, found) = self.indexed(line).ok_or(error)?;
        let size = found.size();
        // `9 1 2 3 4 5 6 7 8 0` is also every tile of a 2x5.
        let is_next_tile = index.parse() == Ok(size.cells());
        let fits_an_oblong = (2..=Size::LONGEST_SIDE).any(|rows| {
            (size.cells() + 1).is_multiple_of(rows) && Size::new(rows, (size.cells() + 1) / rows).is_some()
        });
        if is_next_tile && fits_an_oblong && !self.is_indexed && self.size.is_none() {
            return Err(ReadingProblem::IndexOrTile(index.to_owned(), size).into());
        }
        Ok((found, Some(Taken::Index(size))))
    }

    /// The only field of a table's row that is a board, and its place from 1.
    fn column(self, line: &str) -> Option<(usize, Arrangement)> {
        let fields = (1..).zip(line.split(if line.contains('\t') { '\t' } else { ',' }));
        // A short field is a count, even if it is 1023.
        let mut boards = fields.filter(|(_, field)| field.len() > 5).filter_map(|(place, field)| {
            Some((place, Arrangement::parse(field.trim_matches('"'), self.size).ok()?))
        });
        boards.next().filter(|_| boards.next().is_none())
    }

    /// An index, the tiles, and perhaps more figures, as in the tables of a paper.
    fn indexed(self, line: &str) -> Option<(&str, Arrangement)> {
        let index = words(line)
            .next()
            .filter(|word| word.trim_end_matches(['.', ':', ')']).parse::<u64>().is_ok())?;
        let rest = line.split_once(index)?.1;
        let before_figures = || {
            let numbers: Vec<&str> = words(rest).collect();
            let cells = self.size.map_or(numbers.len().isqrt().pow(2), Size::cells);
            let (tiles, figures) = numbers.split_at_checked(cells)?;
            // If nothing is out of place among the tiles of a larger board, it is that board without its size.
            let is_larger = line_is_all_tiles(line) && !self.is_indexed && self.size.is_none();
            (cells > 4 && !is_larger && !figures.is_empty())
                .then(|| Arrangement::parse(&tiles.join(" "), self.size).ok())?
        };
        Some((index, Arrangement::parse(rest, self.size).ok().or_else(before_figures)?))
    }
}

fn line_is_all_tiles(line: &str) -> bool {
    let cells = words(line).count();
    words(line).all(|word| word.parse().is_ok_and(|tile: usize| tile < cells))
}

pub(super) fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// `4`, `3x5` or `3 5`.
pub(super) fn size_line(line: &str) -> Option<Size> {
    line.parse().or_else(|_| Vec::from_iter(words(line)).join("x").parse()).ok()
}
