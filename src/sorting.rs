//! A stable sort that is compiled once. The standard one is compiled anew for each comparison, at several kilobytes
//! of the page's download each time, which only the solver's sorts repay.

use std::cmp::Ordering;

pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(self.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item from an earlier place has been swapped away by now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::Arrange;
    use crate::dice::SeededDice;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in 0..60 {
            let mut dice = SeededDice::new(length);
            let mut items = Vec::from_iter((0..length).map(|place| (dice.index(7), place)));
            let (mut expected, mut by_key) = (items.clone(), items.clone());
            expected.sort_by_key(|item| item.0);
            items.arrange_by(|one, other| one.0.cmp(&other.0));
            by_key.arrange_by_key(|item| item.0);
            assert_eq!([&items, &by_key], [&expected; 2]);
        }
    }
}
