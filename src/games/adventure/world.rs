//! All about an adventure that never changes, with every name resolved.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::challenge::Challenge;
use super::direction::Compass;
use super::language::Sentence;
use super::logic::{ActionId, Fact, FlagId, PlaceId, Prose};
use crate::creature::Definition;
use crate::diagnostic::Passage;
use crate::formula::Formula;
use crate::games::campaign::{Index, Item, ItemId};

pub struct World {
    pub name: String,
    pub opening: Prose,
    pub ending: Prose,
    pub hero: Arc<Definition>,
    pub start: PlaceId,
    pub places: Vec<Place>,
    pub items: Vec<Item>,
    /// One for each item.
    pub props: Vec<Prop>,
    pub actions: Vec<WorldAction>,
    pub flags: usize,
    pub place_ids: Index,
    pub item_ids: Index,
    /// By the names that formulas and tests use.
    pub facts: IndexMap<String, Fact>,
    /// Those of its actions.
    pub verbs: HashSet<String>,
    /// What a save needs: the outside creatures, then the adventure's own text.
    pub definitions: Vec<(Option<String>, String)>,
}

pub struct Place {
    /// Its key in the file.
    pub id: Passage,
    pub name: String,
    pub description: Prose,
    /// What is not to be taken: each with its names, between commas, and what is seen. One with nothing to
    /// be seen is not there.
    pub scenery: Vec<(String, Prose)>,
    pub exits: Vec<Exit>,
    pub actions: Vec<ActionId>,
    pub challenge: Option<Challenge>,
    /// Told whenever the challenge begins.
    pub before: Prose,
    /// Told when it is won.
    pub after: Prose,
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
    pub direction: Compass,
    /// The direction as the file has it, for errors.
    pub written: Passage,
    pub to: PlaceId,
    pub needs: Option<ItemId>,
    pub when: Option<Formula<Fact>>,
    pub refuse: Prose,
}

/// What an item is in an adventure, beside what it does for the hero.
pub struct Prop {
    pub description: Prose,
    pub actions: Vec<ActionId>,
}

pub struct WorldAction {
    pub phrases: Vec<Phrase>,
    pub when: Option<Formula<Fact>>,
    pub text: Prose,
    pub remove: Vec<ItemId>,
    pub set: Vec<(FlagId, Formula<Fact>)>,
    pub reward: Vec<ItemId>,
    pub to: Option<PlaceId>,
    pub is_secret: bool,
}

pub struct Phrase {
    /// On one line. Typed, it is the move that takes the action.
    pub written: Passage,
    pub sentence: Sentence,
    /// The items that it names, which must be carried or in sight.
    pub items: Vec<ItemId>,
    /// The scenery that it names, which must be here. Only an item's action has any.
    pub scenery: Vec<String>,
}

impl World {
    pub fn is_safe(&self, place: PlaceId) -> bool {
        self.places[place].is_safe || place == self.start
    }

    pub fn ends(&self) -> usize {
        self.places.iter().filter(|place| place.is_end).count()
    }

    pub fn secrets(&self) -> usize {
        self.actions.iter().filter(|action| action.is_secret).count()
    }
}

impl WorldAction {
    /// If not, it only answers, and is no move.
    pub fn has_effects(&self) -> bool {
        self.remove.len() + self.set.len() + self.reward.len() > 0 || self.to.is_some() || self.is_secret
    }
}

impl Place {
    pub fn exit(&self, direction: Compass) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.direction == direction)
    }

    /// All that can be had here, one way or another.
    pub fn contents(&self) -> impl Iterator<Item = ItemId> {
        self.reward.iter().chain(&self.items).chain(&self.choice).copied()
    }
}
