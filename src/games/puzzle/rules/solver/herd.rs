//! Dijkstra's algorithm for the cheapest way to bring a tile or two somewhere, whatever becomes of the others. The blank
//! drives them along as a dog herds sheep.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::games::puzzle::rules::{Board, Tile};

/// A move that takes a bystander away from its home has to be made good later, so it costs more.
const HELPFUL: u32 = 1;
const HARMFUL: u32 = 2;

/// The cells of the blank and of the herded tiles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Places<const N: usize> {
    pub blank: usize,
    pub tiles: [usize; N],
}

/// The cells through which the blank goes, all of them `open`, until the places are `done`.
pub fn herd<const N: usize>(
    board: &Board,
    tiles: [Tile; N],
    open: impl Fn(usize) -> bool,
    done: impl Fn(Places<N>) -> bool,
) -> Option<Vec<usize>> {
    let size = board.size();
    let start =
        Places { blank: board.blank(), tiles: tiles.map(|tile| board.cell_of(tile).unwrap_or_default()) };
    // Bystanders are taken to be where they started, which holds until the blank crosses its own path.
    let price = |from: usize, to: usize| match board.tiles()[from].checked_sub(1).map(usize::from) {
        Some(home) if size.distance(to, home) < size.distance(from, home) => HELPFUL,
        _ => HARMFUL,
    };
    let steps =
        |blank| size.neighbours(blank).filter(|&cell| open(cell)).map(move |cell| (cell, price(cell, blank)));
    let steps: Vec<Vec<(usize, u32)>> = (0..size.cells()).map(|blank| steps(blank).collect()).collect();

    let mut came_from = FxHashMap::default();
    let mut queue = BinaryHeap::from([(Reverse(0), start, start)]);
    while let Some((Reverse(cost), places, previous)) = queue.pop() {
        let Entry::Vacant(entry) = came_from.entry(places) else { continue };
        entry.insert(previous);
        if done(places) {
            let way_back = std::iter::successors(Some(places), |later| came_from.get(later).copied());
            let mut path: Vec<usize> = way_back.take_while(|&at| at != start).map(|at| at.blank).collect();
            path.reverse();
            return Some(path);
        }
        for &(blank, price) in &steps[places.blank] {
            let next = Places {
                blank,
                tiles: places.tiles.map(|cell| if cell == blank { places.blank } else { cell }),
            };
            if !came_from.contains_key(&next) {
                queue.push((Reverse(cost + price), next, places));
            }
        }
    }
    None
}
