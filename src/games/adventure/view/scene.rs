//! Descriptions of places, items and the hero.

use crate::combat::Creature;
use crate::creature::{Table, is_bookkeeping};
use crate::games::adventure::encounter::Encounter;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::world::{Item, ItemId};
use crate::page::{Align, Line, Page, Tone};
use crate::text::{list, thousands};

/// An author's text, with a gap between its paragraphs.
pub fn prose(text: &str) -> Page {
    let mut page = Page::default();
    for (index, paragraph) in text.lines().enumerate() {
        if index > 0 {
            page.gap();
        }
        page.say(paragraph);
    }
    page
}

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

/// What it does to the hero's traits, in brackets, if anything.
pub fn effects(item: &Item) -> Line {
    let sign = |amount: i64| if amount < 0 { "" } else { "+" };
    let gains = item
        .gain
        .iter()
        .filter(|(name, _)| !is_bookkeeping(name))
        .map(|(name, by)| format!("{name}\u{a0}{}{}", sign(*by), thousands(by)));
    match gains.collect::<Vec<_>>().join(", ") {
        gains if gains.is_empty() => Line::default(),
        gains => Tone::Dim.of(format_args!(" ({gains})")),
    }
}

/// The commands that it teaches.
pub fn lessons(item: &Item) -> Page {
    let mut page = Page::default();
    for (key, command) in Table::entries(&item.lesson.commands).filter(|(_, command)| !command.is_hidden()) {
        let help = command.help.as_ref().map(|help| format!(": {}", help.text())).unwrap_or_default();
        // A command under a word has no key until it is the hero's.
        let name = command.name.as_ref().map_or(key.text(), |name| name.text());
        let label = if name == key.text() { name.to_owned() } else { format!("{} {name}", key.text()) };
        page.hang(6, Line::from("    ").and(Tone::Key, label).plain(help));
    }
    page
}

pub fn item(item: &Item) -> Page {
    let mut page = Page::from(Tone::Strong.of(&item.name).then(effects(item)));
    page.append(prose(&item.description)).append(lessons(item));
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
    let fighter = journey.fighter();
    let mut line = Tone::Strong.of(&fighter.name);
    for (name, level) in journey.hero.shown() {
        let in_battle = match encounter {
            Some(Encounter::Battle(battle)) => battle.position().hero.value(name),
            _ => None,
        };
        line = line.then(gauge(name, in_battle.unwrap_or(level.now), level.full));
    }
    let rows =
        fighter.commands().into_iter().filter(|(_, command)| !command.is_hidden()).map(|(key, command)| {
            let help = command.help.as_ref().map_or("", |help| help.text());
            [Tone::Key.of(format_args!("{key} {}", command.name_or(key))), help.into()]
        });
    let mut page = Page::default();
    page.hang(2, line).table([Align::Left; 2], rows);
    page
}

/// The full measure shows only when it differs.
pub fn gauge(name: &str, now: i64, full: i64) -> Line {
    let line = Line::from(format!("  {name}\u{a0}"));
    if now == full {
        return line.plain(thousands(now));
    }
    let tone = if now < full { Tone::Bad } else { Tone::Good };
    line.and(tone, thousands(now)).and(Tone::Dim, format_args!("/{}", thousands(full)))
}
