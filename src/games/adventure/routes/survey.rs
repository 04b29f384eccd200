//! Walks an adventure's map without playing it.

use std::cell::Cell;
use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::item_set::ItemSet;
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::{Exit, Place};
use crate::games::campaign::ItemId;

/// How many steps all the walks over one adventure may take.
pub const STEPS: u64 = 5_000_000;

pub struct OutOfSteps;

pub struct MapWalker<'a> {
    pub places: &'a [Place],
    pub start: PlaceId,
    /// The empty set of this adventure's items.
    pub nothing: ItemSet,
    steps: Cell<u64>,
}

pub struct Walk {
    /// In the order reached.
    pub places: IndexSet<PlaceId, FxBuildHasher>,
    pub held: ItemSet,
    /// The place at which it was content to stop.
    pub goal: Option<PlaceId>,
}

impl<'a> MapWalker<'a> {
    pub fn new(places: &'a [Place], items: usize, start: PlaceId) -> Self {
        Self { places, start, nothing: ItemSet::empty(items), steps: Cell::new(0) }
    }

    /// The game stops at an end, so none leads on from there.
    pub fn exits(&self, place: PlaceId) -> &'a [Exit] {
        if self.places[place].is_end { &[] } else { &self.places[place].exits }
    }

    /// Goes everywhere that it can, taking all but what is `forgone`. A key opens the exits that
    /// were waiting for it wherever they are, which is right if the player can walk back to them.
    pub fn walk(
        &self,
        from: PlaceId,
        held: ItemSet,
        forgone: &ItemSet,
        is_goal: impl Fn(PlaceId, &ItemSet) -> bool,
    ) -> Result<Walk, OutOfSteps> {
        let mut walk = Walk { places: [from].into_iter().collect(), held, goal: None };
        let mut waiting: FxHashMap<ItemId, Vec<PlaceId>> = FxHashMap::default();
        for next in 0.. {
            let Some(&place) = walk.places.get_index(next) else { break };
            if is_goal(place, &walk.held) {
                walk.goal = Some(place);
                break;
            }
            self.spend(1 + self.places[place].contents().count() + self.exits(place).len())?;
            for item in self.places[place].contents().filter(|&item| !forgone.contains(item)) {
                walk.held.insert(item);
                walk.places.extend(waiting.remove(&item).unwrap_or_default());
            }
            for exit in self.exits(place) {
                match exit.needs.filter(|&key| !walk.held.contains(key)) {
                    Some(key) => waiting.entry(key).or_default().push(exit.to),
                    None => walk.places.extend([exit.to]),
                }
            }
        }
        Ok(walk)
    }

    /// For each place that exits lead to, what a player must hold there by any way of coming: the
    /// keys that were needed, and the rewards that could not be refused.
    pub fn certainties(&self) -> Result<Vec<Option<ItemSet>>, OutOfSteps> {
        let rewards = |place: PlaceId| self.places[place].reward.iter().copied();
        let mut certain = vec![None; self.places.len()];
        certain[self.start] = Some(self.nothing.clone().with(rewards(self.start)));
        let mut queue = VecDeque::from([self.start]);
        while let Some(place) = queue.pop_front() {
            let Some(held) = certain[place].clone() else { continue };
            for exit in self.exits(place) {
                self.spend(1 + rewards(exit.to).len())?;
                let held = held.clone().with(exit.needs).with(rewards(exit.to));
                let narrowed = certain[exit.to].as_ref().map(|known| held.intersection(known)).or(Some(held));
                if narrowed != certain[exit.to] {
                    certain[exit.to] = narrowed;
                    queue.push_back(exit.to);
                }
            }
        }
        Ok(certain)
    }

    pub fn spend(&self, steps: usize) -> Result<(), OutOfSteps> {
        self.steps.set(self.steps.get() + steps as u64);
        if self.steps.get() > STEPS { Err(OutOfSteps) } else { Ok(()) }
    }
}
