//! What of a hero can matter to an item. The item is read once for all the heroes who look alike to it, so a
//! hundred heroes cost little more than one.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::creature::{CreatureFile, Definition, KEYS, STATS, Table};
use crate::games::campaign::item::WrittenItem;
use crate::limits;

pub struct Outline {
    /// The same for heroes who differ only in their names, words and numbers.
    shape: usize,
    traits: HashSet<String>,
    /// The keys and names of its commands, and the names of its effects.
    routines: HashSet<String>,
    /// How many more traits or commands it could take, whichever is fewer.
    room: usize,
}

#[derive(PartialEq, Eq, Hash)]
pub enum Likeness {
    Shape(usize),
    /// For each of the item's words, whether the hero has that trait.
    Traits(Vec<bool>),
}

impl Outline {
    pub fn of_each<'a>(heroes: impl Iterator<Item = &'a Definition>) -> Vec<Self> {
        let mut shapes = IndexSet::new();
        let outline = |hero: &Definition| {
            let traits: Vec<String> = hero.values().map(|(name, _)| name.to_owned()).collect();
            let CreatureFile { commands, effects, on, each_turn, .. } = &hero.file;
            let (shape, _) =
                shapes.insert_full(serde_json::json!([traits, commands, effects, on, each_turn]).to_string());
            let names = hero
                .commands()
                .into_iter()
                .flat_map(|(key, command)| [key.to_string(), command.name_or(key)]);
            let room = (STATS.len() + limits::TRAITS).saturating_sub(traits.len());
            Self {
                shape,
                routines: names.chain(Table::keys(effects).map(String::from)).collect(),
                room: room.min(KEYS.chars().count().saturating_sub(hero.commands().len())),
                traits: traits.into_iter().collect(),
            }
        };
        heroes.map(outline).collect()
    }

    /// `words` are the item's.
    pub fn as_seen_by(&self, item: &WrittenItem, words: &[String]) -> Likeness {
        if item.additions() > self.room || words.iter().any(|word| self.routines.contains(word)) {
            return Likeness::Shape(self.shape);
        }
        Likeness::Traits(words.iter().map(|word| self.traits.contains(word)).collect())
    }
}
