//! Everywhere that a player can get to by picking up every key on the way.

use std::collections::{HashMap, HashSet};

use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::World;
use crate::games::campaign::ItemId;

pub struct Walk {
    pub places: HashSet<PlaceId>,
    pub held: HashSet<ItemId>,
}

impl Walk {
    /// `doors` gives the ways on from a place, each with the key that it needs. A key opens the doors that
    /// were waiting for it, wherever they are.
    pub fn over(
        world: &World,
        mut pending: Vec<PlaceId>,
        held: HashSet<ItemId>,
        doors: impl Fn(PlaceId) -> Vec<(PlaceId, Option<ItemId>)>,
    ) -> Self {
        let mut walk = Self { places: HashSet::new(), held };
        let mut waiting: HashMap<ItemId, Vec<PlaceId>> = HashMap::new();
        while let Some(place) = pending.pop() {
            if !walk.places.insert(place) || world.places[place].is_end {
                continue;
            }
            for item in world.places[place].contents() {
                walk.held.insert(item);
                pending.extend(waiting.remove(&item).unwrap_or_default());
            }
            for (to, key) in doors(place) {
                match key.filter(|key| !walk.held.contains(key)) {
                    Some(key) => waiting.entry(key).or_default().push(to),
                    None => pending.push(to),
                }
            }
        }
        walk
    }
}
