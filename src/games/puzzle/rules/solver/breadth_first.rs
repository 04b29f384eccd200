//! The breadth-first search that fills a pattern table, with bit-parallel steps.
//!
//! A state is a placement of the group's tiles and a cell for the blank. Round `n` finds the states that are `n` moves
//! from the goal. The search works on a whole *block* at once: the placements that differ only in where the first tile
//! stands. For each place of that tile, it keeps the set of cells that the blank has reached.
//!
//! A block has 16 places for its first tile, but only 8 matter in any one round. Colour the cells like a chessboard.
//! Every move takes one tile to the other colour, so the number of tiles on dark cells is odd and even by turns.
//! Once the other tiles are fixed, that leaves the first tile one colour: one cell of each of the pairs 0-1, 2-3 and
//! so on. So a block is eight sets of 16 cells, which are the eight [`Lanes`] of two words.
//!
//! For the same reason a state can be met only in odd rounds or only in even ones. There is one array for each, and it
//! serves both as that round's frontier and as the record of all that has been seen.

use std::{array, mem};

use super::lanes::{CELL_BITS, CELLS, Cells, Lanes};
use crate::games::puzzle::rules::{Direction, Size, Tile};

pub struct BlockSearch {
    /// Bare words rather than [`Lanes`], so that the memory comes zeroed and is only paid for when used.
    this_round: Vec<[u64; 2]>,
    next_round: Vec<[u64; 2]>,
    /// A bit for each block that has something new for the next round.
    due: Vec<u64>,
    /// Whether an odd number of the tiles stand on dark cells in this round.
    odd: bool,
    /// How many tiles a block fixes.
    fixed: u32,
    columns: usize,
    board: Cells,
    dark: Cells,
    /// The cells with another to their left.
    indented: Lanes,
    /// The cells with another above them.
    lower: Lanes,
    /// For each cell, those next to it.
    around: [Cells; CELLS],
    /// Light, then dark.
    colours: [Colour; 2],
}

/// What the lanes stand for when the first tile is on one colour.
struct Colour {
    own: Lanes,
    /// For each direction, the cell that way from the lane's own.
    beside: [Lanes; 4],
    /// The byte of its pair in the table that is the lane's entry.
    entries: Lanes,
}

fn is_dark(size: Size, cell: usize) -> bool {
    size.distance(0, cell) % 2 == 1
}

impl Colour {
    fn new(size: Size, dark: bool) -> Self {
        let cell = |lane: usize| (2 * lane..size.cells()).take(2).find(|&cell| is_dark(size, cell) == dark);
        let lanes = |bits: &dyn Fn(usize) -> Cells| Lanes::from_fn(|lane| cell(lane).map_or(0, bits));
        Self {
            own: lanes(&|cell| 1 << cell),
            beside: Direction::ALL.map(|way| lanes(&|cell| size.step(cell, way).map_or(0, |next| 1 << next))),
            entries: lanes(&|cell| 0xff << (cell % 2 * 8)),
        }
    }
}

impl BlockSearch {
    /// Ready for the round that starts from the tiles' homes, whose index is `goal`.
    pub fn new(size: Size, tiles: &[Tile], goal: usize) -> Self {
        let cells =
            |keep: &dyn Fn(usize) -> bool| (0..size.cells()).filter(|&at| keep(at)).map(|at| 1 << at).sum();
        let fixed = tiles.len() as u32 - 1;
        let blocks = CELLS.pow(fixed);
        let on_dark = tiles.iter().filter(|&&tile| is_dark(size, usize::from(tile - 1))).count();
        let mut search = Self {
            this_round: vec![[0; 2]; blocks],
            next_round: vec![[0; 2]; blocks],
            due: vec![0; blocks.div_ceil(u64::BITS as usize)],
            // `begin_round` flips this, so it starts as the opposite of what holds at the goal.
            odd: on_dark % 2 == 0,
            fixed,
            columns: size.columns(),
            board: cells(&|_| true),
            dark: cells(&|cell| is_dark(size, cell)),
            indented: Lanes::all(cells(&|cell| size.step(cell, Direction::Left).is_some())),
            lower: Lanes::all(cells(&|cell| size.step(cell, Direction::Up).is_some())),
            around: array::from_fn(|cell| cells(&|other| size.distance(cell, other) == 1)),
            colours: [false, true].map(|dark| Colour::new(size, dark)),
        };
        let start = Lanes::from_fn(|lane| Cells::from(lane == goal % CELLS / 2) << (size.cells() - 1));
        search.reach(goal / CELLS, start);
        search
    }

    /// A bit for each block to expand in the round, unless the search is over.
    pub fn begin_round(&mut self) -> Option<Vec<u64>> {
        mem::swap(&mut self.this_round, &mut self.next_round);
        self.odd = !self.odd;
        let none = vec![0; self.due.len()];
        (self.due != none).then(|| mem::replace(&mut self.due, none))
    }

    /// Makes every move from the block, and returns a mask over the entries of the placements reached.
    #[inline]
    pub fn expand(&mut self, block: usize) -> Lanes {
        let fixed =
            (0..self.fixed).map(|tile| tile * CELL_BITS).map(|shift| (shift, (block >> shift) % CELLS));
        let walls: Cells = fixed.clone().fold(0, |walls, (_, cell)| walls | 1 << cell);
        let colour = usize::from(self.odd ^ ((walls & self.dark).count_ones() % 2 == 1));
        let Colour { own, beside: ahead, entries } = self.colours[colour];
        let blanks = self.roam(Lanes(self.this_round[block]), Lanes::all(self.board & !walls) & !own);
        self.this_round[block] = blanks.0;

        let anywhere = blanks.union();
        for (shift, from) in fixed {
            let mut targets = self.around[from] & anywhere;
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let vacated = (blanks >> to & Lanes::all(1)) << from;
                self.reach(block ^ ((from ^ to) << shift), vacated);
            }
        }
        // The first tile moves to the other colour's lanes, and leaves the blank behind it.
        let [up, down, left, right] =
            ahead.map(|ahead| Lanes::all(((blanks & ahead).occupied() & own).union()));
        let [above, below, before, after] = self.colours[1 - colour].beside;
        self.reach(block, (up & below) | (down & above) | (left & after) | (right & before));
        blanks.occupied() & entries
    }

    /// All the open cells that the blank can get to.
    #[inline]
    fn roam(&self, mut blanks: Lanes, open: Lanes) -> Lanes {
        loop {
            let sideways = (blanks << 1 & self.indented) | (blanks & self.indented) >> 1;
            let upright = (blanks << self.columns & self.lower) | (blanks & self.lower) >> self.columns;
            let grown = blanks | (open & (sideways | upright));
            if grown.same(blanks) {
                return blanks;
            }
            blanks = grown;
        }
    }

    #[inline]
    fn reach(&mut self, block: usize, blanks: Lanes) {
        let known = Lanes(self.next_round[block]);
        let grown = known | blanks;
        self.next_round[block] = grown.0;
        self.due[block / u64::BITS as usize] |= u64::from(!grown.same(known)) << (block % u64::BITS as usize);
    }
}
