//! Descriptions of places and of what the hero carries.

use crate::games::adventure::journey::Journey;
use crate::games::campaign::view::{self, effects, lessons, prose};
use crate::games::campaign::{Encounter, ItemId};
use crate::page::{Line, Page, Tone};
use crate::text::list;

pub fn look(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    let place = journey.place();
    let mut page = Page::from(Tone::Strong.of(&place.name));
    page.append(prose(&place.description));
    page.append(if encounter.is_some() { prose(&place.before) } else { offerings(journey) });
    page
}

/// What can be taken here.
pub fn offerings(journey: &Journey) -> Page {
    let (items, loose) = (&journey.world.items, journey.loose_items());
    let mut page = Page::default();
    if !loose.is_empty() {
        page.say(format!("You see {}.", list(loose.iter().map(|&item| &items[item].name), "and")));
    }
    if !journey.offer().is_empty() {
        page.say(Tone::Notice.of("You may take one of these, and only one:"));
        for item in journey.offer().iter().map(|&item| &items[item]) {
            page.hang(4, Line::from("  ").and(Tone::Key, item.id.text()).then(effects(item)));
            page.append(lessons(item));
        }
    }
    page
}

pub fn inventory(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    let name = |item: &ItemId| &journey.world.items[*item].name;
    let mut page = Page::default();
    page.say(match journey.inventory.len() {
        0 => "You carry nothing, and carry it well.".to_owned(),
        _ => format!("You carry {}.", list(journey.inventory.iter().map(name), "and")),
    });
    page.append(sheet(journey, encounter));
    page
}

/// The hero's traits and commands.
pub fn sheet(journey: &Journey, encounter: Option<&Encounter>) -> Page {
    view::sheet(&journey.hero, &journey.fighter(), encounter)
}
