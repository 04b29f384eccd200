//! What a player can name from here, and the replies to naming anything else.

use super::refusals::ways;
use super::scene;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::direction::Direction;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::nouns::{Noun, find, some_of};
use crate::games::adventure::problem::AdventureProblem;
use crate::games::adventure::world::PlaceId;
use crate::games::campaign::view::{self, prose};
use crate::games::campaign::{Encounter, Item, ItemId};
use crate::page::{Line, Page};
use crate::text::fold;

#[derive(Clone, Copy)]
enum Sight<'a> {
    Text(&'a str),
    Item(&'a Item),
    Hero,
}

pub fn examine(typed: &str, journey: &Journey, encounter: Option<&Encounter>) -> Result<Page, Error> {
    let (sights, place) = (sights(journey, encounter), journey.place());
    let is_mentioned = || {
        let words = [&place.description, &place.before]
            .into_iter()
            .flat_map(|text| text.split(|it: char| !it.is_alphanumeric()));
        let noun = typed.split_whitespace().next_back().map(fold).filter(|noun| noun.len() > 2);
        noun.is_some_and(|noun| words.map(fold).any(|word| word == noun))
    };
    Ok(match find(typed, &sights)? {
        Some(Sight::Item(item)) => view::item(item),
        Some(Sight::Hero) => scene::sheet(journey, encounter),
        Some(Sight::Text(text)) if !text.is_empty() => prose(text),
        None if !is_mentioned() => {
            let ids = || sights.iter().map(|sight| sight.id);
            let error = missing("examine", typed).suggest(typed, ids());
            return Err(error.help(format_args!("try {}", some_of(ids()))).into());
        }
        _ => Line::from("You look closely. It holds still until you have finished.").into(),
    })
}

/// The items that `take` means.
pub fn takings(typed: &str, journey: &Journey) -> Result<Vec<ItemId>, Error> {
    let (loose, nouns) = (journey.loose_items(), takeable(journey));
    let ids = || nouns.iter().map(|noun| noun.id);
    // Nobody should make a choice for good by saying `all`.
    let means_all = matches!(fold(typed).as_str(), "" | "all" | "everything" | "it");
    let error = match nouns.iter().find(|noun| fold(noun.id) == fold(typed)) {
        Some(exact) => return Ok(vec![exact.thing]),
        None if means_all && !loose.is_empty() => return Ok(loose),
        None if means_all && nouns.is_empty() => AdventureProblem::NothingToTake.into(),
        None if means_all => AdventureProblem::OnlyOne.into(),
        None => match (find(typed, &nouns)?, find(typed, &sights(journey, None))) {
            (Some(item), _) => return Ok(vec![item]),
            (None, Ok(Some(Sight::Item(item)))) => AdventureProblem::HeldAlready(item.name.clone()).into(),
            (None, Ok(Some(_))) => AdventureProblem::Scenery.into(),
            (None, _) => missing("take", typed).suggest(typed, ids()),
        },
    };
    Err(if nouns.is_empty() { error } else { error.help(format_args!("take {}", some_of(ids()))) }.into())
}

/// The place that `go` means.
pub fn destination(typed: &str, journey: &Journey) -> Result<PlaceId, Error> {
    let nouns = destinations(journey);
    let unknown = || {
        let error = match typed {
            "" => Diagnostic::from(AdventureProblem::NoDestination),
            _ => AdventureProblem::Unvisited(typed.into()).into(),
        };
        let exits = journey.place().exits.iter().map(|exit| exit.direction.name());
        error.suggest(typed, exits.chain(nouns.iter().map(|noun| noun.id))).help(ways(journey))
    };
    Ok(find(typed, &nouns)?.ok_or_else(unknown)?)
}

pub fn vocabulary(journey: &Journey, encounter: Option<&Encounter>) -> Vec<String> {
    let mut words: Vec<String> = ["look", "inventory", "map"].map(String::from).into();
    words.extend(
        sights(journey, encounter)
            .iter()
            .flat_map(|it| ["examine", "x"].map(|verb| format!("{verb} {}", it.id))),
    );
    if let Some(encounter) = encounter {
        return [encounter.game().vocabulary(), vec!["flee".to_owned()], words].concat();
    }
    // A direction with no exit is still a word, or `north` would be taken for a slip for `south`.
    words.extend(Direction::ALL.map(Direction::name).into_iter().chain(["back", "take"]).map(String::from));
    let ways = journey.place().exits.iter().map(|exit| exit.direction.name());
    words.extend(ways.chain(destinations(journey).iter().map(|noun| noun.id)).map(|way| format!("go {way}")));
    words.extend(takeable(journey).iter().map(|noun| format!("take {}", noun.id)));
    words
}

fn missing(verb: &'static str, typed: &str) -> Diagnostic {
    match typed {
        "" => AdventureProblem::NoNoun(verb).into(),
        _ => AdventureProblem::Unseen(typed.into(), verb).into(),
    }
}

fn takeable(journey: &Journey) -> Vec<Noun<'_, ItemId>> {
    let items = journey.loose_items().into_iter().chain(journey.offer().iter().copied());
    let noun = |thing: ItemId| {
        let item = &journey.world.items[thing];
        Noun { id: item.id.text(), name: &item.name, thing }
    };
    items.map(noun).collect()
}

fn destinations(journey: &Journey) -> Vec<Noun<'_, PlaceId>> {
    let noun = |thing: PlaceId| {
        let place = &journey.world.places[thing];
        Noun { id: place.id.text(), name: &place.name, thing }
    };
    journey.seen().map(noun).collect()
}

/// The nearest first.
fn sights<'a>(journey: &'a Journey, encounter: Option<&'a Encounter>) -> Vec<Noun<'a, Sight<'a>>> {
    let scenery =
        journey.place().scenery.iter().map(|(name, text)| Noun { id: name, name, thing: Sight::Text(text) });
    let foe = encounter.and_then(Encounter::foe).map(|(name, text)| Noun {
        id: "foe",
        name,
        thing: Sight::Text(text),
    });
    let items = takeable(journey).into_iter().map(|noun| noun.thing).chain(journey.inventory.iter().copied());
    let items = items.map(|item| &journey.world.items[item]);
    let items = items.map(|item| Noun { id: item.id.text(), name: &item.name, thing: Sight::Item(item) });
    let hero = Noun { id: "me", name: &journey.world.hero.name, thing: Sight::Hero };
    scenery.chain(foe).chain(items).chain([hero]).collect()
}
