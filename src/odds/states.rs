//! Numbers the distinct states, which lie end to end in one allocation.

use super::budget::Cutoff;

/// States are numbered from 0 in the order in which they were met.
pub type StateId = u32;

#[derive(Debug)]
pub struct States {
    width: usize,
    limit: usize,
    len: usize,
    rows: Vec<i64>,
    /// Open addressing. Its length is a power of two, and it is never more than half full.
    buckets: Vec<StateId>,
}

const EMPTY: StateId = StateId::MAX;

impl States {
    /// A wider row counts as more than one state, so that the limit bounds the memory.
    const USUAL_WIDTH: usize = 8;

    pub fn new(width: usize, limit: usize) -> Self {
        let limit = limit * Self::USUAL_WIDTH / width.max(Self::USUAL_WIDTH);
        Self { width, limit, len: 0, rows: Vec::new(), buckets: vec![EMPTY; 16] }
    }

    #[inline]
    pub fn row(&self, id: StateId) -> &[i64] {
        &self.rows[id as usize * self.width..][..self.width]
    }

    #[inline]
    pub fn find(&self, row: &[i64]) -> Option<StateId> {
        Some(self.buckets[self.bucket(row)]).filter(|&id| id != EMPTY)
    }

    /// The number of this state, which is the next one if it is new.
    #[inline]
    pub fn intern(&mut self, row: &[i64]) -> Result<StateId, Cutoff> {
        match self.find(row) {
            Some(id) => Ok(id),
            None if self.len < self.limit => Ok(self.push(row)),
            None => Err(Cutoff::Spent),
        }
    }

    /// Adds a state that is known to be new, whatever the limit.
    pub fn push(&mut self, row: &[i64]) -> StateId {
        let (id, bucket) = (self.len as StateId, self.bucket(row));
        self.buckets[bucket] = id;
        self.rows.extend_from_slice(row);
        self.len += 1;
        if 2 * self.len > self.buckets.len() {
            self.grow();
        }
        id
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![EMPTY; 2 * self.buckets.len()];
        for id in 0..self.len as StateId {
            let bucket = self.bucket(self.row(id));
            self.buckets[bucket] = id;
        }
    }

    /// The bucket that holds this row, or else the empty one where it belongs.
    #[inline]
    fn bucket(&self, row: &[i64]) -> usize {
        let mix =
            |hash: u64, &word: &i64| (hash.rotate_left(23) ^ word as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut bucket = (row.iter().fold(0, mix) >> (64 - self.buckets.len().ilog2())) as usize;
        while self.buckets[bucket] != EMPTY && !self.row(self.buckets[bucket]).iter().eq(row) {
            bucket = (bucket + 1) & (self.buckets.len() - 1);
        }
        bucket
    }
}
