//! A creature's numbers.

use std::ops::{Index, IndexMut};

/// Room for the stats and three traits, each with its first value.
const NEAR: usize = 16;

/// The first few are held in place, which spares the stats a pointer and a bounds check at every use.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    near: [i64; NEAR],
    far: Box<[i64]>,
}

impl Row {
    pub fn zeros(width: usize) -> Self {
        Self { near: [0; NEAR], far: vec![0; width.saturating_sub(NEAR)].into() }
    }

    /// Becomes a copy of another of the same width, in the same memory.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.near = other.near;
        if !self.far.is_empty() {
            self.far.copy_from_slice(&other.far);
        }
    }
}

impl Index<usize> for Row {
    type Output = i64;

    #[inline(always)]
    fn index(&self, index: usize) -> &i64 {
        if index < NEAR {
            return &self.near[index];
        }
        std::hint::cold_path();
        &self.far[index - NEAR]
    }
}

impl IndexMut<usize> for Row {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut i64 {
        if index < NEAR {
            return &mut self.near[index];
        }
        std::hint::cold_path();
        &mut self.far[index - NEAR]
    }
}
