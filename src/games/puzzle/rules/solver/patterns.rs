//! The strong guide: additive pattern databases.
//!
//! The tiles are split into groups, each with a table of the moves that its own tiles need from any
//! placement. No move counts for two groups, so the sum is a floor. A square board needs as many
//! moves as its reflection in the diagonal, which gives a second sum from the same tables.
//!
//! The tables are built in memory when a size first needs them, and kept until the program ends. The 4×4 splits its
//! tiles 6-6-3. Each of 4×4, 3×5 and 2×8 takes 32 MiB, and as much again while it is built. A tall board shares the
//! tables of the wide one, so all sizes together stay under 150 MB.

use std::sync::{Arc, Mutex, PoisonError};

use super::lanes::{CELL_BITS, CELLS};
use super::search::Guide;
use super::table;
use crate::games::puzzle::rules::{Board, Size, Tile};
use crate::watch::{Interrupted, Watch};

const GROUPS: usize = 3;

pub struct Patterns {
    /// The groups' tables, end to end.
    moves: Vec<u8>,
    /// One that is not needed reads the first entry, which is no placement and stays 0.
    groups: [TileGroup; GROUPS],
    /// For the board as it stands, and for its reflection.
    views: [BoardView; 2],
}

#[derive(Clone, Copy, Default)]
struct TileGroup {
    /// Where its table starts.
    start: u32,
    /// With `mask`, picks its index out of [`PackedTiles::places`].
    shift: u32,
    mask: u32,
}

#[derive(Clone, Copy)]
struct BoardView {
    /// For each tile, where its cell is kept in [`PackedTiles::places`].
    tiles: [u32; CELLS],
    cells: [u8; CELLS],
}

#[derive(Clone, Copy)]
pub struct PackedTiles {
    /// Every cell's tile, four bits each.
    tiles: u64,
    /// In each view, every tile's cell, four bits each, group by group.
    places: [u64; 2],
}

impl Patterns {
    /// The tables for a board that is no taller than wide, built on first use and then kept.
    pub fn shared(size: Size, watch: &dyn Watch) -> Result<Arc<Self>, Interrupted> {
        static BUILT: Mutex<Vec<(Size, Arc<Patterns>)>> = Mutex::new(Vec::new());
        // Only finished tables go in, so a build that was cut short leaves no trace.
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patterns)) = built.iter().find(|(known, _)| *known == size) {
            return Ok(patterns.clone());
        }
        let patterns = Arc::new(Self::build(size, watch)?);
        built.push((size, patterns.clone()));
        Ok(patterns)
    }

    fn build(size: Size, watch: &dyn Watch) -> Result<Self, Interrupted> {
        let partition = partition(size);
        let mut moves = vec![0; partition.iter().map(|tiles| table::length(tiles)).sum()];
        let total = partition.iter().map(|tiles| table::placements(size, tiles)).sum();
        let mut plain = BoardView { tiles: [0; CELLS], cells: std::array::from_fn(|cell| cell as u8) };
        let (mut groups, mut start, mut shift, mut done) = ([TileGroup::default(); GROUPS], 0, 0, 0);
        for (group, tiles) in groups.iter_mut().zip(&partition) {
            let length = table::length(tiles);
            table::fill(&mut moves[start..start + length], size, tiles, &mut |filled| {
                done += filled;
                watch.progress("building the solver's tables", done, Some(total));
                watch.check()
            })?;
            *group = TileGroup { start: start as u32, shift, mask: length as u32 - 1 };
            for &tile in tiles {
                plain.tiles[usize::from(tile)] = shift;
                shift += CELL_BITS;
            }
            start += length;
        }
        let reflected = if size.rows() == size.columns() { plain.reflected(size) } else { plain };
        Ok(Self { moves, groups, views: [plain, reflected] })
    }

    #[inline]
    fn sum(&self, places: u64) -> u32 {
        let entry = |group: &TileGroup| group.start + ((places >> group.shift) as u32 & group.mask);
        self.groups.iter().map(|group| u32::from(self.moves[entry(group) as usize])).sum()
    }
}

impl BoardView {
    fn reflected(&self, size: Size) -> Self {
        let mut view = *self;
        for index in 0..size.cells() {
            view.tiles[index] = self.tiles[usize::from(size.transpose_tile(index as Tile))];
            view.cells[index] = size.transpose(index) as u8;
        }
        view
    }
}

impl Guide for Patterns {
    type State = PackedTiles;

    fn position(&self, board: &Board) -> PackedTiles {
        let tiles = board.placed().map(|(cell, tile)| u64::from(tile) << (cell as u32 * CELL_BITS)).sum();
        let places = self.views.each_ref().map(|view| {
            board
                .placed()
                .map(|(cell, tile)| u64::from(view.cells[cell]) << view.tiles[usize::from(tile)])
                .sum()
        });
        PackedTiles { tiles, places }
    }

    #[inline]
    fn tile(position: &PackedTiles, cell: u8) -> Tile {
        (position.tiles >> (u32::from(cell) * CELL_BITS)) as Tile % CELLS as Tile
    }

    #[inline]
    fn slide(&self, position: &PackedTiles, from: u8, to: u8) -> PackedTiles {
        let tile = Self::tile(position, from);
        let in_cell = |cell: u8| u64::from(tile) << (u32::from(cell) * CELL_BITS);
        let mut places = position.places;
        for (view, places) in self.views.iter().zip(&mut places) {
            let change = view.cells[usize::from(from) % CELLS] ^ view.cells[usize::from(to) % CELLS];
            *places ^= u64::from(change) << view.tiles[usize::from(tile)];
        }
        PackedTiles { tiles: position.tiles ^ in_cell(from) ^ in_cell(to), places }
    }

    #[inline]
    fn floor(&self, position: &PackedTiles) -> u32 {
        self.sum(position.places[0]).max(self.sum(position.places[1]))
    }
}

/// Groups of tiles whose homes are close, since those get in each other's way the most.
fn partition(size: Size) -> Vec<Vec<Tile>> {
    if (size.rows(), size.columns()) == (4, 4) {
        // Of the 6-6-3 splits that were tried, this one makes for the smallest searches.
        return vec![vec![10, 9, 6, 14, 5, 13], vec![11, 7, 8, 12, 15, 4], vec![1, 2, 3]];
    }
    // A table for six tiles takes 16 MiB, so only the boards that need them get them.
    let most = match size.cells() {
        ..=10 => 4,
        11..=14 => 5,
        _ => 6,
    };
    let by_column: Vec<Tile> =
        (1..=size.last_tile()).map(|tile| size.transposed().transpose_tile(tile)).collect();
    by_column.chunks(most).map(<[Tile]>::to_vec).collect()
}
