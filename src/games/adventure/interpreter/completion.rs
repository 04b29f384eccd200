//! The words that Tab offers. The verbs of a world's own actions are left for the player to think of.

use super::things::{at_hand, destinations, items};
use crate::games::adventure::direction::Compass;
use crate::games::adventure::journey::Journey;
use crate::games::campaign::Encounter;

pub fn vocabulary(journey: &Journey, encounter: Option<&Encounter>) -> Vec<String> {
    let mut words: Vec<String> = ["look", "inventory", "map"].map(String::from).into();
    let things = at_hand(journey, encounter).into_iter().filter(|thing| !thing.name.is_empty());
    words.extend(things.flat_map(|it| ["examine", "x"].map(|verb| format!("{verb} {}", it.id))));
    if let Some(encounter) = encounter {
        return [encounter.game().vocabulary(), vec!["flee".to_owned()], words].concat();
    }
    // A direction with no exit is still a word, or `north` would be taken for a slip for `south`.
    let verbs = ["back", "take", "talk to", "ask", "give", "use", "again"];
    words.extend(Compass::ALL.map(Compass::name).into_iter().chain(verbs).map(String::from));
    let ways = journey.place().exits.iter().map(|exit| exit.direction.name());
    words.extend(ways.chain(destinations(journey).iter().map(|noun| noun.id)).map(|way| format!("go {way}")));
    for (verb, which) in
        [("take", journey.scene().items_in_sight()), ("drop", journey.state.inventory.clone())]
    {
        words.extend(items(&journey.world, which).iter().map(|noun| format!("{verb} {}", noun.id)));
    }
    words
}
