//! A histogram of turns or of lives, in the same memory however large they are.

use std::ops::RangeInclusive;

/// Small values have a bucket each. Beyond them, each doubling is cut in this many.
const SLICES: u64 = 32;
const BUCKETS: usize = (SLICES * (u64::BITS - SLICES.ilog2() + 1) as u64) as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram(Box<[u64; BUCKETS]>);

impl Default for Histogram {
    fn default() -> Self {
        Self(Box::new([0; BUCKETS]))
    }
}

impl Histogram {
    #[inline]
    pub fn add(&mut self, value: u64) {
        let coarseness = (value / SLICES).max(1).ilog2();
        self.0[(u64::from(coarseness) * SLICES + (value >> coarseness)) as usize] += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(own, theirs)| *own += theirs);
    }

    /// At most `most` ranges of values, each with its count. The last takes in the thin tail.
    pub fn rows(&self, most: usize) -> Vec<(RangeInclusive<u64>, u64)> {
        let used = || (0..BUCKETS).filter(|&bucket| self.0[bucket] > 0);
        let (Some(first), Some(last)) = (used().next(), used().next_back()) else { return Vec::new() };
        let count = |buckets: RangeInclusive<usize>| self.0[buckets].iter().sum::<u64>();
        let thin = count(first..=last) / 100;
        let tail = used().find(|&bucket| count(bucket..=last) <= thin).unwrap_or(last);
        let width = (tail - first + 1).div_ceil(most);
        let rows = (first..=tail).step_by(width).map(|start| {
            let end = if start + width > tail { last } else { start + width - 1 };
            (least(start)..=least(end + 1) - 1, count(start..=end))
        });
        rows.collect()
    }
}

fn least(bucket: usize) -> u64 {
    let coarseness = (bucket as u64 / SLICES).saturating_sub(1);
    (bucket as u64 - coarseness * SLICES) << coarseness
}

#[cfg(test)]
mod tests {
    use super::Histogram;

    #[test]
    fn every_length_is_counted_in_the_row_that_names_it() {
        let all = [1, 1, 2, 63, 64, 65, 1_000, 160_875, 1_000_000];
        let mut lengths = Histogram::default();
        all.into_iter().for_each(|turns| lengths.add(turns));
        for most in [1, 4, 2_000] {
            let rows = lengths.rows(most);
            assert!(rows.len() <= most);
            assert_eq!(rows.iter().map(|(_, count)| count).sum::<u64>(), 9);
            for (range, count) in rows {
                assert_eq!(
                    all.iter().filter(|turns| range.contains(turns)).count() as u64,
                    count,
                    "{range:?}"
                );
            }
        }
    }
}
