//! The guide that needs no tables: each tile must at least travel its distance from home.

use super::search::Guide;
use crate::games::puzzle::rules::{BLANK, Board, Goal, Size, Tile};

pub struct Distances {
    cells: usize,
    /// For each tile, its distance from each cell.
    from_home: Vec<u8>,
}

impl Distances {
    pub fn new(size: Size, goal: Goal) -> Self {
        let cells = size.cells();
        let homes = (1..=size.last_tile()).map(|tile| goal.home(tile, size));
        let from_home = homes.flat_map(|home| (0..cells).map(move |cell| size.distance(home, cell) as u8));
        Self { cells, from_home: from_home.collect() }
    }
}

#[derive(Clone, Copy)]
pub struct TileArray {
    tiles: [Tile; Size::LONGEST_SIDE * Size::LONGEST_SIDE],
    distance: u16,
}

impl Guide for Distances {
    type State = TileArray;

    fn position(&self, board: &Board) -> TileArray {
        let tiles = std::array::from_fn(|cell| board.tiles().get(cell).copied().unwrap_or(BLANK));
        TileArray { tiles, distance: board.distance() as u16 }
    }

    #[inline]
    fn tile(position: &TileArray, cell: u8) -> Tile {
        position.tiles[usize::from(cell)]
    }

    #[inline]
    fn slide(&self, position: &TileArray, from: u8, to: u8) -> TileArray {
        let from_home = &self.from_home[usize::from(Self::tile(position, from) - 1) * self.cells..];
        let (from, to) = (usize::from(from), usize::from(to));
        let mut next = *position;
        next.tiles.swap(from, to);
        next.distance = position.distance + u16::from(from_home[to]) - u16::from(from_home[from]);
        next
    }

    #[inline]
    fn floor(&self, position: &TileArray) -> u32 {
        position.distance.into()
    }
}
