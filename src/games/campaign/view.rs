//! Prose, items and the hero, for people and for programs.

use serde_json::json;

use super::encounter::Encounter;
use super::hero::Hero;
use super::item::Item;
use crate::combat::Creature;
use crate::creature::{Definition, STATS, is_bookkeeping};
use crate::games::battle::SideView;
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Story, Weight};
use crate::text::thousands;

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
    for (key, command) in item.commands() {
        let help = command.help.as_ref().map(|help| format!(": {}", help.text())).unwrap_or_default();
        // A command under a word has no key until it is the hero's.
        let name = command.name.as_ref().map_or(key.text(), |name| name.text());
        let label = if name == key.text() { name.to_owned() } else { format!("{} {name}", key.text()) };
        page.hang(6, Line::from("    ").and(Tone::Key, label).plain(help));
    }
    page
}

/// The hero's traits and commands.
pub fn sheet(hero: &Hero, fighter: &Definition, encounter: Option<&Encounter>) -> Page {
    let mut line = Tone::Strong.of(&fighter.name);
    for (name, level) in hero.shown().filter(|(name, level)| level.full != 0 || !STATS.contains(name)) {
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
    if now == full || full == 0 {
        return line.plain(thousands(now));
    }
    let tone = if now < full { Tone::Bad } else { Tone::Good };
    line.and(tone, thousands(now)).and(Tone::Dim, format_args!("/{}", thousands(full)))
}

/// The hero between fights, with the fields that it has in one.
pub fn side<'a>(name: &'a str, hero: &'a Hero) -> SideView<'a> {
    let mut values = hero.shown().map(|(name, level)| (name, level.now));
    let [life, strength, charisma, weapon] = STATS.map(|_| values.next().map_or(0, |(_, now)| now));
    let (start_life, traits) = (hero.life().full, values.collect());
    SideView {
        name,
        rank: 1,
        size: 1,
        life,
        strength,
        charisma,
        weapon,
        start_life,
        traits,
        ..SideView::default()
    }
}

/// Words that change nothing.
pub fn answer(kind: &str, page: Page, story: &mut Story) {
    story.tell(Weight::Milestone, || (json!({ "type": kind }), page));
}
