//! IDA*: depth-first searches to ever greater depths, each giving up on a position from which the
//! guide says that the goal is out of reach. The first solution found is a shortest one.
//!
//! The search goes down a batch of positions at a time. Nearly every look at a large table misses
//! the cache, and the misses of a batch overlap where those of a single line of play would queue.
//!
//! A search without a budget is shared among the cores, and finds the same solution. One with a budget
//! keeps to one core, so that where the budget runs out cannot depend on timing.

use std::ops::ControlFlow;

use super::race::earliest;
use crate::games::puzzle::rules::{Board, Tile};
use crate::watch::{Interrupted, Watch};

const BATCH: usize = 128;
/// A level of the tree with this many positions is dealt out to the cores, a share at a time.
const WIDE: usize = 4_096;
const SHARE: usize = 16;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 15;

/// How many positions a search may look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBudget(pub(super) u64);

impl SearchBudget {
    /// For an answer that nobody asked for.
    pub const BRIEF: Self = Self(10_000_000);
    pub const STANDARD: Self = Self(100_000_000);
    pub const UNLIMITED: Self = Self(u64::MAX);
    /// Spent before turning to the tables.
    pub(super) const GLANCE: Self = Self(20_000);
    /// Spent on a board that is too large for tables.
    pub(super) const UNTABLED: Self = Self(500_000);
}

/// Keeps positions in a form of its own, with a floor under the moves that each needs.
pub trait Guide: Sync {
    type State: Copy + Sync;

    fn position(&self, board: &Board) -> Self::State;

    fn tile(position: &Self::State, cell: u8) -> Tile;

    fn slide(&self, position: &Self::State, from: u8, to: u8) -> Self::State;

    /// Zero only at the goal, and odd just when the true number of moves is.
    fn floor(&self, position: &Self::State) -> u32;
}

/// A shortest solution, or nothing if the budget ran out first.
pub type SearchResult = Result<Option<Vec<Tile>>, Interrupted>;

pub fn search<G: Guide>(board: &Board, guide: &G, budget: SearchBudget, watch: &dyn Watch) -> SearchResult {
    watch.check()?;
    let size = board.size();
    let neighbours = (0..size.cells()).map(|cell| size.neighbours(cell).map(|cell| cell as u8).collect());
    let neighbours: &[_] = &Vec::from_iter(neighbours);
    let explore = if budget == SearchBudget::UNLIMITED { Search::spread } else { Search::descend };
    let mut search = Search { guide, neighbours, positions: 0, reported: 0, budget, watch };
    let blank = board.blank() as u8;
    let start = SearchNode { position: guide.position(board), blank, previous: blank, parent: 0 };
    let mut depth = guide.floor(&start.position);
    loop {
        match explore(&mut search, &[start], depth) {
            ControlFlow::Continue(()) => depth += 2,
            ControlFlow::Break(SearchEnd::Solved { way_back, .. }) => {
                return Ok(Some(way_back.into_iter().rev().collect()));
            }
            ControlFlow::Break(SearchEnd::Spent) => return Ok(None),
            ControlFlow::Break(SearchEnd::Interrupted) => return Err(Interrupted),
        }
    }
}

#[derive(Clone, Copy)]
struct SearchNode<P> {
    position: P,
    blank: u8,
    /// Where the blank was, and the tile that last moved now is.
    previous: u8,
    /// Its place in the batch above.
    parent: u16,
}

enum SearchEnd {
    /// The moves, last first, from the node at this place in the batch.
    Solved {
        from: usize,
        way_back: Vec<Tile>,
    },
    Spent,
    Interrupted,
}

struct Search<'a, G> {
    guide: &'a G,
    neighbours: &'a [Vec<u8>],
    positions: u64,
    reported: u64,
    budget: SearchBudget,
    watch: &'a dyn Watch,
}

impl<G: Guide> Search<'_, G> {
    /// Looks for the goal `depth` moves from a batch in which no floor is higher than that.
    fn descend(&mut self, batch: &[SearchNode<G::State>], depth: u32) -> ControlFlow<SearchEnd> {
        if depth == 0 {
            return ControlFlow::Break(SearchEnd::Solved { from: 0, way_back: Vec::new() });
        }
        for batch in self.within_reach(batch, depth)?.chunks(BATCH) {
            self.descend(batch, depth - 1).map_break(|end| Self::step_back(end, batch))?;
        }
        ControlFlow::Continue(())
    }

    /// As [`Self::descend`], but breadth first until there is enough for every core.
    fn spread(&mut self, level: &[SearchNode<G::State>], depth: u32) -> ControlFlow<SearchEnd> {
        if depth == 0 {
            return self.descend(level, depth);
        }
        let next = self.within_reach(level, depth)?;
        let end = match next.len() {
            0 => None,
            1..WIDE => self.spread(&next, depth - 1).break_value().map(|end| Self::step_back(end, &next)),
            _ => earliest(next.chunks(SHARE), self.watch, |share, watch| {
                // With a report due at once, or a run of small shares would never make one.
                let mut search = Search { positions: POSITIONS_BETWEEN_REPORTS, reported: 0, watch, ..*self };
                search.descend(share, depth - 1).break_value().map(|end| Self::step_back(end, share))
            }),
        };
        end.map_or(ControlFlow::Continue(()), ControlFlow::Break)
    }

    /// Adds to a solution the move that led into this batch.
    fn step_back(mut end: SearchEnd, batch: &[SearchNode<G::State>]) -> SearchEnd {
        if let SearchEnd::Solved { from, way_back } = &mut end {
            let node = &batch[*from];
            way_back.push(G::tile(&node.position, node.previous));
            *from = node.parent.into();
        }
        end
    }

    /// The children of a batch that may be less than `depth` moves from the goal.
    fn within_reach(
        &mut self,
        batch: &[SearchNode<G::State>],
        depth: u32,
    ) -> ControlFlow<SearchEnd, Vec<SearchNode<G::State>>> {
        let mut children = self.children(batch);
        self.spend(children.len())?;
        // A loop that does nothing else has the most misses under way at once.
        let floors: Vec<u32> = children.iter().map(|child| self.guide.floor(&child.position)).collect();
        let mut kept = 0;
        for (at, floor) in floors.into_iter().enumerate() {
            // Not `retain`, whose branch could not be predicted.
            children[kept] = children[at];
            kept += usize::from(floor < depth);
        }
        children.truncate(kept);
        ControlFlow::Continue(children)
    }

    /// Every move from the batch, but those that take back the last one.
    fn children(&self, batch: &[SearchNode<G::State>]) -> Vec<SearchNode<G::State>> {
        let mut children = Vec::with_capacity(3 * batch.len());
        for (parent, SearchNode { position, blank, previous, .. }) in (0..).zip(batch) {
            for &cell in self.neighbours[usize::from(*blank)].iter().filter(|&cell| cell != previous) {
                let position = self.guide.slide(position, cell, *blank);
                children.push(SearchNode { position, blank: cell, previous: *blank, parent });
            }
        }
        children
    }

    fn spend(&mut self, positions: usize) -> ControlFlow<SearchEnd> {
        self.positions += positions as u64;
        if self.positions > self.budget.0 {
            return ControlFlow::Break(SearchEnd::Spent);
        }
        if self.positions - self.reported >= POSITIONS_BETWEEN_REPORTS {
            self.reported = self.positions;
            let total = (self.budget != SearchBudget::UNLIMITED).then_some(self.budget.0);
            self.watch.progress("searching for the shortest solution", self.positions, total);
            if self.watch.interrupted() {
                return ControlFlow::Break(SearchEnd::Interrupted);
            }
        }
        ControlFlow::Continue(())
    }
}
