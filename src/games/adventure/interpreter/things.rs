//! What a player can name from here.

use crate::games::adventure::journey::Journey;
use crate::games::adventure::language::nouns::Noun;
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::World;
use crate::games::campaign::{Encounter, ItemId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing<'a> {
    /// With all its names.
    Scenery(&'a str),
    Item(ItemId),
    Foe,
    Hero,
}

/// The nearest first.
pub fn at_hand<'a>(journey: &'a Journey, encounter: Option<&'a Encounter>) -> Vec<Noun<'a, Thing<'a>>> {
    let scene = journey.scene();
    let scenery = scene.scenery().map(|(name, _)| Noun {
        id: name.split(',').next().unwrap_or(name).trim(),
        name,
        thing: Thing::Scenery(name),
    });
    let foe = encounter.and_then(Encounter::foe).map(|(name, _)| Noun { id: "foe", name, thing: Thing::Foe });
    let items = items(
        &journey.world,
        scene.items_in_sight().into_iter().chain(journey.state.inventory.iter().copied()),
    );
    let items =
        items.into_iter().map(|Noun { id, name, thing }| Noun { id, name, thing: Thing::Item(thing) });
    let hero = ["me", "myself", "self"].map(|id| Noun {
        id,
        name: if id == "me" { &journey.world.hero.name } else { "" },
        thing: Thing::Hero,
    });
    scenery.chain(foe).chain(items).chain(hero).collect()
}

pub fn items(world: &World, items: impl IntoIterator<Item = ItemId>) -> Vec<Noun<'_, ItemId>> {
    let noun =
        |thing: ItemId| Noun { id: world.items[thing].id.text(), name: &world.items[thing].name, thing };
    items.into_iter().map(noun).collect()
}

pub fn places(world: &World, places: impl Iterator<Item = PlaceId>) -> Vec<Noun<'_, PlaceId>> {
    places
        .map(|thing| Noun { id: world.places[thing].id.text(), name: &world.places[thing].name, thing })
        .collect()
}

pub fn destinations(journey: &Journey) -> Vec<Noun<'_, PlaceId>> {
    places(&journey.world, journey.seen())
}
