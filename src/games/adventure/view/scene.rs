//! Descriptions of places, and of what the hero carries.

use crate::games::adventure::journey::Journey;
use crate::games::adventure::logic::{ActionId, Prose};
use crate::games::campaign::view::{self, effects, lessons, prose};
use crate::games::campaign::{Encounter, ItemId};
use crate::page::{Line, Page, Tone};
use crate::text::list;

/// As it reads now.
pub fn told(text: &Prose, journey: &Journey) -> Page {
    prose(&journey.scene().tell(text).unwrap_or_default())
}

pub fn look(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    let place = journey.place();
    let mut page = Page::from(Tone::Strong.of(&place.name));
    page.append(told(&place.description, journey));
    page.append(if encounter.is_some() { told(&place.before, journey) } else { offerings(journey) });
    page
}

pub fn action(journey: &Journey, action: ActionId) -> Page {
    told(&journey.world.actions[action].text, journey)
}

pub fn item(journey: &Journey, id: ItemId) -> Page {
    let item = &journey.world.items[id];
    let mut page = Page::from(Tone::Strong.of(&item.name).then(effects(item)));
    page.append(told(&journey.world.props[id].description, journey)).append(lessons(item));
    page
}

/// What can be taken here.
pub fn offerings(journey: &Journey) -> Page {
    let (items, loose) = (&journey.world.items, journey.scene().loose_items());
    let mut page = Page::default();
    if !loose.is_empty() {
        page.say(format!("You see {}.", list(loose.iter().map(|&item| &items[item].name), "and")));
    }
    if !journey.scene().offer().is_empty() {
        page.say(Tone::Notice.of("You may take one of these, and only one:"));
        for item in journey.scene().offer().iter().map(|&item| &items[item]) {
            page.hang(4, Line::from("  ").and(Tone::Key, item.id.text()).then(effects(item)));
            page.append(lessons(item));
        }
    }
    page
}

pub fn inventory(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    let name = |item: &ItemId| &journey.world.items[*item].name;
    let mut page = Page::default();
    page.say(match journey.state.inventory.len() {
        0 => "You carry nothing, and carry it well.".to_owned(),
        _ => format!("You carry {}.", list(journey.state.inventory.iter().map(name), "and")),
    });
    page.append(sheet(journey, encounter));
    page
}

/// The hero's traits and commands.
pub fn sheet(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    view::sheet(&journey.hero, &journey.fighter(), encounter)
}
