//! One group's table: for each placement of its tiles, the fewest moves of theirs that bring them
//! home. Other tiles move for free, so the blank roams over whatever the group does not wall off.
//!
//! A placement's index is its tiles' cells, four bits each, the first tile lowest. The table is filled
//! breadth first from the goal, a *block* at a time: the placements that differ only in the first tile.

use super::breadth_first::BlockSearch;
use super::lanes::{CELL_BITS, CELLS, Lanes};
use crate::games::puzzle::rules::{Size, Tile};
use crate::watch::Interrupted;

const BLOCKS_BETWEEN_REPORTS: u64 = 1 << 13;

pub fn length(tiles: &[Tile]) -> usize {
    CELLS.pow(tiles.len() as u32)
}

/// How many entries of the table stand for a real placement.
pub fn placements(size: Size, tiles: &[Tile]) -> u64 {
    (0..tiles.len()).map(|placed| (size.cells() - placed) as u64).product()
}

/// Fills a table of zeros. Now and then `report` hears how many more entries are done.
pub fn fill(
    table: &mut [u8],
    size: Size,
    tiles: &[Tile],
    report: &mut dyn FnMut(u64) -> Result<(), Interrupted>,
) -> Result<(), Interrupted> {
    let goal = tiles.iter().rev().fold(0, |index, &tile| index << CELL_BITS | usize::from(tile - 1));
    let (rows, _) = table.as_chunks_mut::<CELLS>();
    let mut search = BlockSearch::new(size, tiles, goal);
    let (mut moves, mut expanded, mut filled) = (0, 0, 0);
    while let Some(due) = search.begin_round() {
        for (at, mut word) in due.into_iter().enumerate() {
            while word != 0 {
                let block = at * u64::BITS as usize + word.trailing_zeros() as usize;
                word &= word - 1;
                filled += record(&mut rows[block], search.expand(block), moves);
                expanded += 1;
                if expanded % BLOCKS_BETWEEN_REPORTS == 0 {
                    report(std::mem::take(&mut filled))?;
                }
            }
        }
        moves += 1;
    }
    // Its zero was taken for an empty entry.
    table[goal] = 0;
    report(filled)
}

/// Writes `moves` in the empty ones among the entries, and counts them. Each lane of `entries` is a
/// mask over the two bytes of its pair.
#[inline]
fn record(row: &mut [u8; CELLS], entries: Lanes, moves: u8) -> u64 {
    let old = u128::from_le_bytes(*row);
    let old = Lanes([old as u64, (old >> u64::BITS) as u64]);
    let fresh = entries & !(old & entries).occupied() & Lanes::all(u16::from_le_bytes([moves; 2]));
    let [low, high] = (old | fresh).0.map(u128::from);
    *row = (low | high << u64::BITS).to_le_bytes();
    fresh.count()
}
