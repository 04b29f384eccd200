//! Numbers the distinct states, whose rows lie end to end in one allocation.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::layout::Layout;
use crate::combat::{Phase, Position};
use crate::odds::budget::Cutoff;

/// States are numbered in the order in which they were met.
pub type StateId = u32;

#[derive(Clone, Debug)]
pub struct States {
    pub layout: Layout,
    rows: Vec<i64>,
    /// The most numbers that `rows` may hold.
    limit: usize,
    ids: HashTable<StateId>,
}

impl States {
    /// A wider row counts as more than one state, so that the limit bounds the memory.
    const USUAL_WIDTH: usize = 8;

    /// The numbers below `first` are left for the caller's own use.
    pub fn new(opening: &Position, first: StateId, most: usize) -> Self {
        let layout = Layout::new(opening);
        let (rows, limit) =
            (vec![-1; first as usize * layout.width()], most * layout.width().min(Self::USUAL_WIDTH));
        Self { layout, rows, limit, ids: HashTable::new() }
    }

    #[inline]
    pub fn row(&self, id: StateId) -> &[i64] {
        &self.rows[id as usize * self.layout.width()..][..self.layout.width()]
    }

    /// The number of the state in which the hero is to choose in this position, if it was met.
    pub fn find_choice(&self, position: &Position) -> Option<StateId> {
        let mut row = Vec::with_capacity(self.layout.width());
        self.layout.pack(None, position, &mut row);
        self.find(hash(&row), &row)
    }

    /// The number of this state, which is the next one if it is new.
    #[inline]
    pub fn intern(&mut self, next: Option<Phase>, position: &Position) -> Result<StateId, Cutoff> {
        let (start, width) = (self.rows.len(), self.layout.width());
        // The row is packed where it would be kept, and taken off again unless it is new and fits.
        self.layout.pack(next, position, &mut self.rows);
        let key = hash(&self.rows[start..]);
        let known = self.find(key, &self.rows[start..]);
        if known.is_some() || self.rows.len() > self.limit {
            self.rows.truncate(start);
            return known.ok_or(Cutoff::Spent);
        }
        let rehash = |&id: &StateId| hash(&self.rows[id as usize * width..][..width]);
        Ok(*self.ids.insert_unique(key, (start / width) as StateId, rehash).get())
    }

    #[inline]
    fn find(&self, key: u64, row: &[i64]) -> Option<StateId> {
        self.ids.find(key, |&id| self.row(id).iter().eq(row)).copied()
    }
}

#[inline]
fn hash(row: &[i64]) -> u64 {
    FxBuildHasher.hash_one(row)
}
