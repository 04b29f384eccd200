//! The few lines that follow every move, and are all that a loaded game shows.

use super::map::short_name;
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::state::PlaceStatus;
use crate::games::adventure::world::Exit;
use crate::games::campaign::view::gauge;
use crate::games::campaign::{Encounter, ItemId};
use crate::page::{Line, Page, Tone};
use crate::session::Topic;

pub fn page(journey: &Journey, encounter: Option<&Encounter>, width: usize) -> Page {
    let mut page = Page::default();
    let heading = Tone::Strong.of(&journey.place().name);
    let Some(encounter) = encounter else { return at_large(heading, journey) };
    match (encounter, journey.challenge()) {
        (Encounter::Battle(game), _) => {
            let key = |line: Line, (key, name)| {
                line.plain("  ").and(Tone::Key, key).and(Tone::Dim, format_args!("\u{a0}{name}"))
            };
            page.hang(2, game.battle.commands().fold(heading, key))
        }
        (_, Some(Challenge::Riddle { clue, .. })) => page
            .say(heading)
            .hang(
                2,
                Line::from("The riddle: ")
                    .and(Tone::Notice, journey.scene().tell(clue).unwrap_or_default().replace('\n', " ")),
            )
            .gap(),
        _ => page.hang(2, heading.and(Tone::Dim, "  a tile lock")),
    };
    page.append(encounter.game().page(Topic::Position, width));
    page
}

fn at_large(mut heading: Line, journey: &Journey) -> Page {
    if journey.refuge == journey.here() {
        heading = heading.and(Tone::Good, " (safe)");
    }
    let mut page = Page::default();
    page.hang(
        2,
        journey
            .hero
            .supplies()
            .filter(|(name, _)| !crate::creature::is_bookkeeping(name))
            .fold(heading, |line, (name, it)| line.then(gauge(name, it.now, it.full))),
    );
    if journey.is_won() {
        return page;
    }
    let label = if journey.place().exits.is_empty() { "Exits: none" } else { "Exits:" };
    let exits = journey.place().exits.iter().enumerate();
    page.hang(
        2,
        exits.fold(Tone::Dim.of(label), |line, (index, it)| {
            line.plain(if index == 0 { " " } else { ", " }).then(exit(it, journey))
        }),
    );
    let ids = |items: &[ItemId]| {
        items.iter().map(|&item| journey.world.items[item].id.text()).collect::<Vec<_>>().join(", ")
    };
    for (label, items) in [("Take:", &*journey.scene().loose_items()), ("Take one:", journey.scene().offer())]
    {
        if !items.is_empty() {
            page.hang(2, Tone::Dim.of(label).plain(" ").and(Tone::Key, ids(items)));
        }
    }
    page
}

fn exit(exit: &Exit, journey: &Journey) -> Line {
    let note = match journey.visit(exit.to) {
        _ if !journey.scene().is_open(exit) => "shut",
        PlaceStatus::Unseen => "new",
        PlaceStatus::Barred | PlaceStatus::Cleared => short_name(&journey.world.places[exit.to]),
    };
    Tone::Key.of(exit.direction.name()).and(Tone::Dim, format_args!("\u{a0}({note})"))
}
