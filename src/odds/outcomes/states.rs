//! Numbers the distinct sheets, whose rows lie end to end in one allocation.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::layout::{Layout, Lives, narrow};
use crate::combat::{Creature, Phase, Position, Side, Slot};

/// Sheets are numbered in the order in which they were met.
pub type SheetId = u32;

#[derive(Clone, Debug)]
pub struct States {
    pub layout: Layout,
    rows: Vec<i64>,
    ids: HashTable<SheetId>,
}

impl States {
    /// The numbers below `first` are left for the caller's own use.
    pub fn new(layout: Layout, first: SheetId) -> Self {
        Self { rows: vec![0; first as usize * layout.width()], layout, ids: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.rows.len() / self.layout.width()
    }

    pub fn bytes(&self) -> u64 {
        // The table keeps an eighth of its buckets free, and each holds an id and a byte of its hash.
        let buckets = (8 * self.ids.len() as u64).div_ceil(7).next_power_of_two();
        8 * self.rows.capacity() as u64 + 5 * buckets + 16
    }

    #[inline]
    pub fn row(&self, id: SheetId) -> &[i64] {
        &self.rows[id as usize * self.layout.width()..][..self.layout.width()]
    }

    /// The cheaper way to hold the lives that these sparse sheets have.
    pub fn fitting_lives(&self) -> Lives {
        const CELLS_IN_A_SHEET: f64 = 100.0;
        let (mut cells_for_each, mut is_too_far) = (1.0, false);
        for side in Side::BOTH {
            let traits = self.ids.iter().flat_map(|&id| self.layout.traits(self.row(id)));
            let lives: BTreeSet<i64> = traits
                .filter(|&(whose, slot, _)| (whose, slot) == (side, Slot::LIFE))
                .map(|(.., life)| life)
                .collect();
            let (least, most) = (lives.first().map_or(0, |&it| it), lives.last().map_or(0, |&it| it));
            cells_for_each *= (most.abs_diff(least) as f64 + 1.0) / lives.len().max(1) as f64;
            is_too_far |= narrow(least).and(narrow(most)).is_none();
        }
        if is_too_far || cells_for_each > CELLS_IN_A_SHEET { Lives::Sparse } else { Lives::EXACT }
    }

    /// The number of the sheet on which the hero is to choose in this position, if it was met.
    pub fn find_choice(&self, position: &Position) -> Option<SheetId> {
        let mut row = Vec::with_capacity(self.layout.width());
        self.layout.pack(None, position, &mut row);
        self.find(hash(&row), &row)
    }

    /// The number of this state's sheet, which is the next one if it is new.
    #[inline]
    pub fn intern(&mut self, next: Option<Phase>, position: &Position<impl Creature>) -> SheetId {
        let (start, width) = (self.rows.len(), self.layout.width());
        // The row is packed where it would be kept, and taken off again unless it is new.
        self.layout.pack(next, position, &mut self.rows);
        let key = hash(&self.rows[start..]);
        if let Some(known) = self.find(key, &self.rows[start..]) {
            self.rows.truncate(start);
            return known;
        }
        let rehash = |&id: &SheetId| hash(&self.rows[id as usize * width..][..width]);
        *self.ids.insert_unique(key, (start / width) as SheetId, rehash).get()
    }

    #[inline]
    fn find(&self, key: u64, row: &[i64]) -> Option<SheetId> {
        self.ids.find(key, |&id| self.row(id).iter().eq(row)).copied()
    }
}

#[inline]
fn hash(row: &[i64]) -> u64 {
    FxBuildHasher.hash_one(row)
}
