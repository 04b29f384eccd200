//! A board's rows and columns, and the geometry of its cells, which count from 0 row by row.

use std::fmt::{self, Display};

use super::Direction;

/// A tile's number. With the blank last, tile 1 is at home in cell 0.
pub type Tile = u8;

pub const BLANK: Tile = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    pub const SHORTEST_SIDE: usize = 2;
    pub const LONGEST_SIDE: usize = 12;

    /// Gives nothing if a side is out of range.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let sides = Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        (sides.contains(&rows) && sides.contains(&columns)).then_some(Self { rows, columns })
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The highest tile, which is also how many there are.
    pub fn last_tile(self) -> Tile {
        (self.cells() - 1) as Tile
    }

    pub(super) fn cell(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    pub(super) fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub(super) fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.columns),
            Direction::Down => (row + 1 < self.rows).then_some(cell + self.columns),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.columns).then_some(cell + 1),
        }
    }

    pub(super) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// Counted along rows and columns.
    pub(super) fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    pub(super) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// Where a cell lands when rows and columns change places.
    pub(super) fn transpose(self, cell: usize) -> usize {
        let (row, column) = self.row_and_column(cell);
        self.transposed().cell(column, row)
    }

    /// The tile whose home is where this one's home lands.
    pub(super) fn transpose_tile(self, tile: Tile) -> Tile {
        tile.checked_sub(1).map_or(tile, |home| self.transpose(home.into()) as Tile + 1)
    }

    /// The tiles whose homes are where these ones' land, when a half turn swaps the goals.
    pub(super) fn turn_tiles(self, tiles: &[Tile]) -> Vec<Tile> {
        tiles.iter().map(|&tile| if tile == BLANK { tile } else { self.cells() as Tile - tile }).collect()
    }

    /// What is left without the first rows and columns, which must leave at least two of each.
    pub(super) fn without(self, rows: usize, columns: usize) -> Self {
        Self { rows: self.rows - rows, columns: self.columns - columns }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { rows: 3, columns: 3 }
    }
}

impl Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.columns)
    }
}
