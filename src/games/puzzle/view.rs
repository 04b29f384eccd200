//! The board as a picture. Its height depends only on the board's size and the screen's width, so
//! that it can be redrawn in place.

use serde::Serialize;

use crate::games::puzzle::rules::{BLANK, Board, Tile};
use crate::page::{Line, Page, Tone};
use crate::session::View;
use crate::text::count;

pub const HOME_MARK: char = '*';

/// With rules between more rows than this, the board would crowd a screen of 24 lines.
const MOST_RULED_ROWS: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PuzzleView<'a> {
    /// Row by row, with 0 for the blank.
    tiles: &'a [Tile],
    moves: usize,
    rows: usize,
    columns: usize,
    /// For each cell, whether its tile belongs there.
    home: Vec<bool>,
    #[serde(skip)]
    board: &'a Board,
}

impl<'a> PuzzleView<'a> {
    pub fn new(board: &'a Board, moves: usize) -> Self {
        let (tiles, size) = (board.tiles(), board.size());
        let home = (0..tiles.len()).map(|cell| tiles[cell] != BLANK && board.is_home(cell)).collect();
        Self { tiles, moves, rows: size.rows(), columns: size.columns(), home, board }
    }
}

impl View for PuzzleView<'_> {
    /// The roomiest picture that fits, and the counts below it.
    fn page(&self, width: usize) -> Page {
        let &Self { board, moves, .. } = self;
        let grid = BoardPicture { board, digits: board.size().last_tile().to_string().len() };
        let fits = |lines: &Vec<Line>| lines.iter().all(|line| line.width() <= width);
        let lines = [BoardPicture::ruled, BoardPicture::framed, BoardPicture::bare]
            .into_iter()
            .map(|draw| draw(&grid))
            .find(fits);
        let mut page = Page::default();
        for line in lines.unwrap_or_else(|| grid.staggered()) {
            page.draw(line);
        }
        let home = format!(", {} of {} home ({HOME_MARK})", board.tiles_home(), board.size().last_tile());
        page.draw(Tone::Strong.of(count(moves, "move")).and(Tone::Dim, home));
        page
    }
}

struct BoardPicture<'a> {
    board: &'a Board,
    digits: usize,
}

impl BoardPicture<'_> {
    fn ruled(&self) -> Vec<Line> {
        let size = self.board.size();
        let rule = |left: &str, cross: &str, right: &str| {
            let dashes = vec!["─".repeat(self.digits + 2); size.columns()];
            Tone::Dim.of(format_args!("{left}{}{right}", dashes.join(cross)))
        };
        let mut lines = vec![rule("┌", "┬", "┐")];
        for row in 0..size.rows() {
            if row > 0 && size.rows() <= MOST_RULED_ROWS {
                lines.push(rule("├", "┼", "┤"));
            }
            let add = |line: Line, cell| line.plain(" ").then(cell).and(Tone::Dim, "│");
            lines.push(self.cells(row).fold(Tone::Dim.of("│"), add));
        }
        lines.push(rule("└", "┴", "┘"));
        lines
    }

    fn framed(&self) -> Vec<Line> {
        let dashes = "─".repeat((self.digits + 1) * self.board.size().columns());
        let rows = self.bare().into_iter().map(|row| Tone::Dim.of("│").then(row).and(Tone::Dim, "│"));
        let [top, bottom] = [format!("┌{dashes}┐"), format!("└{dashes}┘")].map(|rule| Tone::Dim.of(rule));
        [top].into_iter().chain(rows).chain([bottom]).collect()
    }

    fn bare(&self) -> Vec<Line> {
        (0..self.board.size().rows()).map(|row| self.cells(row).fold(Line::default(), Line::then)).collect()
    }

    /// Every other column drops a line, so that the columns can overlap and still run straight.
    fn staggered(&self) -> Vec<Line> {
        let half = |row, dropped: usize| {
            let mut cells = self.cells(row).skip(dropped).step_by(2);
            let first = Line::from(" ".repeat(dropped * self.digits)).then(cells.next().unwrap_or_default());
            cells.fold(first, |line, cell| line.plain(" ".repeat(self.digits - 1)).then(cell))
        };
        (0..self.board.size().rows()).flat_map(|row| [half(row, 0), half(row, 1)]).collect()
    }

    /// Each a number and the room for its mark.
    fn cells(&self, row: usize) -> impl Iterator<Item = Line> {
        let (columns, digits) = (self.board.size().columns(), self.digits);
        (row * columns..(row + 1) * columns).map(move |cell| match self.board.tiles()[cell] {
            BLANK => Tone::Key.of(format_args!("{:>digits$} ", "_")),
            tile if self.board.is_home(cell) => Tone::Good.of(format_args!("{tile:>digits$}{HOME_MARK}")),
            tile => Tone::Plain.of(format_args!("{tile:>digits$} ")),
        })
    }
}
