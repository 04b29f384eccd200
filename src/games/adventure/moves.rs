//! How moves are spelt. Each reads as itself, whatever else its words could mean.

use super::direction::Compass;
use super::world::World;
use crate::games::campaign::ItemId;

/// The one way to flee that no riddle's word and no creature's command can take over. Saves use it.
pub const GO_BACK: &str = "go back";

pub fn go(direction: Compass) -> String {
    format!("go {}", direction.name())
}

/// The verb is `take` or `drop`.
pub fn handle(verb: &str, world: &World, item: ItemId) -> String {
    format!("{verb} {}", world.items[item].id.text())
}

/// The verb and the item of a line that [`handle`] could have given.
pub fn handling<'a>(line: &'a str, world: &World) -> Option<(&'a str, ItemId)> {
    let (verb, id) = line.split_once(' ').filter(|(verb, _)| ["take", "drop"].contains(verb))?;
    Some((verb, world.item_ids.position(id)?))
}
