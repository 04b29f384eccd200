//! Text for the player, marked with meaning. A front end turns it into colour and wraps it.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// What to lay a page out for when there is no screen to measure.
pub const USUAL_WIDTH: usize = 80;

/// What a piece of text means. A tone only ever repeats what the words already say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Strong,
    Dim,
    /// Green.
    Good,
    /// Red.
    Bad,
    /// Blue.
    Notice,
    Magick,
    Picture,
    /// Something to type.
    Key,
}

impl Tone {
    pub fn of(self, text: impl Display) -> Line {
        Line::default().and(self, text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(Vec<(Tone, String)>);

impl Line {
    pub fn and(mut self, tone: Tone, text: impl Display) -> Self {
        self.0.push((tone, text.to_string()));
        self
    }

    pub fn plain(self, text: impl Display) -> Self {
        self.and(Tone::Plain, text)
    }

    pub fn then(mut self, other: Line) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn spans(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|(tone, text)| (*tone, text.as_str()))
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.spans().map(|(_, text)| text.width()).sum()
    }

    /// With `…` in place of whatever does not fit.
    pub fn cut(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let (mut line, mut used) = (Self::default(), 1);
        for (tone, text) in self.spans() {
            let fits = |character: &char| {
                used += character.width().unwrap_or(0);
                used <= width
            };
            line = line.and(tone, String::from_iter(text.chars().take_while(fits)));
            if used > width {
                return line.and(tone, "…");
            }
        }
        line
    }

    pub fn padded(self, width: usize, align: Align) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width()));
        match align {
            Align::Left => self.plain(padding),
            Align::Right => Line::from(padding).then(self),
        }
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        Tone::Plain.of(text.as_ref())
    }
}

impl Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.spans().try_for_each(|(_, text)| formatter.write_str(text))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// What becomes of a line that is wider than the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overflow {
    /// It goes on below, this far in.
    Wrap { indent: usize },
    /// It is left whole.
    Keep,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page(Vec<(Line, Overflow)>);

impl Page {
    /// Text that is already laid out.
    pub fn verbatim(text: &str) -> Self {
        Self(text.lines().map(|line| (line.into(), Overflow::Keep)).collect())
    }

    /// Prose, wrapped to the screen.
    pub fn say(&mut self, line: impl Into<Line>) -> &mut Self {
        self.hang(0, line)
    }

    /// Prose whose later lines are indented.
    pub fn hang(&mut self, indent: usize, line: impl Into<Line>) -> &mut Self {
        self.0.push((line.into(), Overflow::Wrap { indent }));
        self
    }

    pub fn bullets<'a>(&mut self, items: impl IntoIterator<Item = &'a str>) -> &mut Self {
        items.into_iter().fold(self, |page, item| page.hang(2, format!("- {item}")))
    }

    /// A line of a picture, or one to copy, which is never wrapped.
    pub fn draw(&mut self, line: impl Into<Line>) -> &mut Self {
        self.0.push((line.into(), Overflow::Keep));
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.draw("")
    }

    /// Indented columns, one for each alignment. Only the last column wraps.
    pub fn table<const N: usize>(
        &mut self,
        align: [Align; N],
        rows: impl IntoIterator<Item = [Line; N]>,
    ) -> &mut Self {
        self.table_of(&align, rows.into_iter().map(Vec::from).collect())
    }

    /// Not generic, so that it is compiled once.
    fn table_of(&mut self, align: &[Align], rows: Vec<Vec<Line>>) -> &mut Self {
        const GUTTER: &str = "  ";
        // One huge cell must not widen every row.
        const WIDEST: usize = 40;
        let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0).min(WIDEST);
        let widths: Vec<usize> = (0..align.len()).map(width).collect();
        let indent = GUTTER.len() * align.len() + widths.iter().rev().skip(1).sum::<usize>();
        for row in rows {
            let cells = row.into_iter().zip(&widths).zip(align);
            let line = cells.fold(Line::default(), |line, ((cell, &width), &align)| {
                line.plain(GUTTER).then(cell.padded(width, align))
            });
            self.hang(indent, line);
        }
        self
    }

    /// Things to type, each with what it does.
    pub fn commands(&mut self, rows: impl IntoIterator<Item = (impl Display, impl AsRef<str>)>) -> &mut Self {
        let rows = rows.into_iter().map(|(command, meaning)| [Tone::Key.of(command), meaning.into()]);
        self.table([Align::Left; 2], rows)
    }

    pub fn append(&mut self, other: Page) -> &mut Self {
        self.0.extend(other.0);
        self
    }

    pub fn lines(&self) -> &[(Line, Overflow)] {
        &self.0
    }
}

impl From<Line> for Page {
    fn from(line: Line) -> Self {
        Self(vec![(line, Overflow::Wrap { indent: 0 })])
    }
}

impl Serialize for Page {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Row<'a> {
            spans: &'a [(Tone, String)],
            indent: Option<usize>,
        }
        serializer.collect_seq(self.0.iter().map(|(Line(spans), overflow)| match *overflow {
            Overflow::Wrap { indent } => Row { spans, indent: Some(indent) },
            Overflow::Keep => Row { spans, indent: None },
        }))
    }
}

/// The words alone, unwrapped.
impl Display for Page {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> =
            self.0.iter().map(|(line, _)| line.to_string().trim_end().to_owned()).collect();
        formatter.write_str(&lines.join("\n"))
    }
}
