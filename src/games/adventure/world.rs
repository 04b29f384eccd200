//! All about an adventure that never changes, with every name resolved.

use std::sync::Arc;

use super::challenge::Challenge;
use super::direction::Direction;
use crate::creature::Definition;
use crate::diagnostic::Passage;
use crate::games::campaign::{Item, ItemId};

/// A place in [`World::places`].
pub type PlaceId = usize;

pub struct World {
    pub name: String,
    pub opening: String,
    pub ending: String,
    pub hero: Arc<Definition>,
    pub start: PlaceId,
    pub places: Vec<Place>,
    pub items: Vec<Item>,
    /// What a save needs: the outside creatures, then the adventure's own text.
    pub definitions: Vec<(Option<String>, String)>,
}

pub struct Place {
    /// Its key in the file, which is also its label on the map.
    pub id: Passage,
    /// Its name in a test, `at.KEY`. It is spelt once, since every replayed move asks for it.
    pub flag: String,
    pub name: String,
    pub description: String,
    /// Things that can only be examined, each with what is seen.
    pub scenery: Vec<(String, String)>,
    pub exits: Vec<Exit>,
    pub challenge: Option<Challenge>,
    /// Told whenever the challenge begins.
    pub before: String,
    /// Told when it is won.
    pub after: String,
    /// Handed over, wanted or not.
    pub reward: Vec<ItemId>,
    /// Lying about, to be taken.
    pub items: Vec<ItemId>,
    /// Only one of these may be taken.
    pub choice: Vec<ItemId>,
    pub is_safe: bool,
    pub is_end: bool,
}

pub struct Exit {
    pub direction: Direction,
    /// The direction as the file has it, for errors.
    pub written: Passage,
    pub to: PlaceId,
    pub needs: Option<ItemId>,
    pub refuse: Option<String>,
}

impl Place {
    pub fn exit(&self, direction: Direction) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.direction == direction)
    }

    /// All that can be had here, one way or another.
    pub fn contents(&self) -> impl Iterator<Item = ItemId> {
        self.reward.iter().chain(&self.items).chain(&self.choice).copied()
    }
}
