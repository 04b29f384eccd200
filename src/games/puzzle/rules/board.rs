//! A position, and the moves that it allows.

use std::fmt::{self, Display};

use super::{BLANK, Direction, Goal, Size, Tile};

/// A position of the sliding puzzle from which the goal can be reached.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    blank: usize,
    goal: Goal,
}

/// One move: a tile goes one cell, into the blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub tile: Tile,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoSuchTile,
    /// The tile is in neither the blank's row nor its column.
    OutOfLine(Tile),
    /// The blank is at the edge from which a tile would have to come.
    Edge(Direction),
}

impl Board {
    pub(crate) fn solved(size: Size) -> Self {
        let tiles = (1..=size.last_tile()).chain([BLANK]).collect();
        Self { size, tiles, blank: size.cells() - 1, goal: Goal::BlankLast }
    }

    /// From each tile and the blank, once, row by row. Half of such orders cannot be solved.
    pub(super) fn arranged(size: Size, tiles: Vec<Tile>, goal: Goal) -> Option<Self> {
        let blank = tiles.iter().position(|&tile| tile == BLANK)?;
        let order: Vec<Tile> = tiles.iter().copied().filter(|&tile| tile != BLANK).collect();
        let inversions: usize = (0..order.len())
            .map(|at| order[..at].iter().filter(|&&earlier| earlier > order[at]).count())
            .sum();
        // A slide along a row keeps the order; one along a column jumps `columns - 1` tiles.
        let last_row = size.row_and_column(goal.cell(size)).0;
        let jumps = size.row_and_column(blank).0.abs_diff(last_row) * (size.columns() - 1);
        (inversions + jumps).is_multiple_of(2).then_some(Self { size, tiles, blank, goal })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The blank's index in [`Self::tiles`].
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// Whether the cell holds the tile that belongs there. The blank is no tile.
    pub fn is_home(&self, cell: usize) -> bool {
        self.tiles.get(cell).is_some_and(|&tile| tile != BLANK && self.home(tile) == cell)
    }

    fn home(&self, tile: Tile) -> usize {
        self.goal.home(tile, self.size)
    }

    /// How many tiles are in their place.
    pub fn tiles_home(&self) -> usize {
        (0..self.size.cells()).filter(|&cell| self.is_home(cell)).count()
    }

    /// Whether the tiles ascend, with the blank where the goal has it.
    pub fn is_solved(&self) -> bool {
        self.tiles_home() == self.size.cells() - 1
    }

    /// The sum of the tiles' distances from home. No solution is shorter.
    pub(super) fn distance(&self) -> usize {
        self.placed().map(|(cell, tile)| self.size.distance(cell, self.home(tile))).sum()
    }

    /// Each tile with its cell.
    pub(super) fn placed(&self) -> impl Iterator<Item = (usize, Tile)> {
        self.tiles.iter().copied().enumerate().filter(|&(_, tile)| tile != BLANK)
    }

    pub(super) fn cell_of(&self, tile: Tile) -> Option<usize> {
        self.placed().find_map(|(cell, other)| (other == tile).then_some(cell))
    }

    /// The slide of whichever tile can go this way.
    pub(crate) fn towards(&self, direction: Direction) -> Result<Slide, MoveError> {
        let cell = self.size.step(self.blank, direction.opposite()).ok_or(MoveError::Edge(direction))?;
        Ok(Slide { tile: self.tiles[cell], direction })
    }

    /// The slides that move a tile towards the blank: first those of the tiles between, then its own.
    pub(crate) fn push(&self, tile: Tile) -> Result<Vec<Slide>, MoveError> {
        self.cell_of(tile).ok_or(MoveError::NoSuchTile)?;
        let line = |direction: Direction| {
            let mut slides = Vec::new();
            let mut cell = self.blank;
            while self.tiles[cell] != tile {
                cell = self.size.step(cell, direction.opposite())?;
                slides.push(Slide { tile: self.tiles[cell], direction });
            }
            Some(slides)
        };
        Direction::ALL.into_iter().find_map(line).ok_or(MoveError::OutOfLine(tile))
    }

    /// Slides whichever tile can go this way, if any can.
    pub(crate) fn slide(&mut self, direction: Direction) {
        if let Some(cell) = self.size.step(self.blank, direction.opposite()) {
            self.slide_from(cell);
        }
    }

    /// Slides the tile in a cell next to the blank.
    pub(super) fn slide_from(&mut self, cell: usize) -> Tile {
        assert_eq!(self.size.distance(cell, self.blank), 1);
        let tile = self.tiles[cell];
        self.tiles.swap(cell, self.blank);
        self.blank = cell;
        tile
    }

    /// The same puzzle upside down and renumbered, which has the other goal. The solver,
    /// `transposed` and `without` assume that the blank belongs last.
    pub(crate) fn turned(&self) -> Self {
        let tiles = self.size.turn_tiles(&self.tiles).into_iter().rev().collect();
        Self { size: self.size, tiles, blank: self.size.cells() - 1 - self.blank, goal: self.goal.other() }
    }

    /// For a goal with the blank in no corner. The goal's blank is slid to the last cell, and this gives the puzzle of
    /// getting there, for each of its tiles the number that it has here, and the moves that then lead to the true goal.
    pub(super) fn cornered(&self) -> (Self, Vec<Tile>, Vec<Tile>) {
        let (size, blank) = (self.size, self.goal.cell(self.size));
        let mut goal = Self { tiles: (1..=size.last_tile()).collect(), blank, ..*self };
        goal.tiles.insert(blank, BLANK);
        let mut way_back = Vec::new();
        while let Some(cell) = size.neighbours(goal.blank).find(|&cell| cell > goal.blank) {
            way_back.insert(0, goal.slide_from(cell));
        }
        let renumber = |&tile: &Tile| goal.cell_of(tile).map_or(BLANK, |cell| cell as Tile + 1);
        (
            Self { tiles: self.tiles.iter().map(renumber).collect(), goal: Goal::BlankLast, ..*self },
            goal.tiles,
            way_back,
        )
    }

    /// The same puzzle with rows for columns, renumbered so that the goal stays the goal.
    pub(super) fn transposed(&self) -> Self {
        let size = self.size.transposed();
        let tile_at = |cell| self.size.transpose_tile(self.tiles[size.transpose(cell)]);
        Self {
            size,
            tiles: (0..size.cells()).map(tile_at).collect(),
            blank: self.size.transpose(self.blank),
            ..*self
        }
    }

    /// The smaller puzzle that is left once the first rows and columns are home, and for each of its
    /// tiles, from 1, the number that it has here.
    pub(super) fn without(&self, rows: usize, columns: usize) -> (Self, Vec<Tile>) {
        let size = self.size.without(rows, columns);
        let cells = (rows..self.size.rows())
            .flat_map(|row| (columns..self.size.columns()).map(move |column| self.size.cell(row, column)));
        let numbers: Vec<Tile> = cells.clone().map(|cell| cell as Tile + 1).collect();
        let renumber = |cell: usize| numbers.partition_point(|&number| number <= self.tiles[cell]) as Tile;
        let (row, column) = self.size.row_and_column(self.blank);
        let blank = size.cell(row - rows, column - columns);
        (Self { size, tiles: cells.map(renumber).collect(), blank, ..*self }, numbers)
    }
}

/// As it can be typed: `1 2 3 / 4 5 0`.
impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.tiles.iter().enumerate().try_for_each(|(cell, tile)| match self.size.row_and_column(cell) {
            (0, 0) => write!(formatter, "{tile}"),
            (_, 0) => write!(formatter, " / {tile}"),
            _ => write!(formatter, " {tile}"),
        })
    }
}
