//! A set of items, a bit for each.

use crate::games::campaign::ItemId;

/// Sets that meet are all made for the same number of items.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemSet(Vec<u64>);

impl ItemSet {
    pub fn empty(items: usize) -> Self {
        Self(vec![0; items.div_ceil(64)])
    }

    pub fn contains(&self, item: ItemId) -> bool {
        self.0[item / 64] >> (item % 64) & 1 == 1
    }

    pub fn insert(&mut self, item: ItemId) {
        self.0[item / 64] |= 1 << (item % 64);
    }

    pub fn with(mut self, items: impl IntoIterator<Item = ItemId>) -> Self {
        items.into_iter().for_each(|item| self.insert(item));
        self
    }

    pub fn intersection(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(own, others)| own & others).collect())
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, others)| own & !others == 0)
    }
}
