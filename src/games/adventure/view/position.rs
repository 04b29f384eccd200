//! The journey as it stands, and the few lines that follow every move.

use serde::{Serialize, Serializer};

use super::map::{self, short_name};
use crate::creature::is_bookkeeping;
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::journey::{Discoveries, Journey};
use crate::games::adventure::state::PlaceStatus;
use crate::games::adventure::world::Exit;
use crate::games::battle::SideView;
use crate::games::campaign::view::{gauge, side};
use crate::games::campaign::{Encounter, EncounterView, ItemId, Level};
use crate::page::{Line, Page, Tone};
use crate::session::View;

/// Places and items go by their keys in the file.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AdventureView<'a> {
    adventure: &'a str,
    place: &'a str,
    place_name: &'a str,
    /// Whether the hero would come back here after a defeat.
    refuge: bool,
    #[serde(serialize_with = "directions")]
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    exits: Vec<Way<'a>>,
    shut: Vec<&'static str>,
    /// What can be looked at here, each by its first name.
    scenery: Vec<&'a str>,
    items: Vec<&'a str>,
    choice: Vec<&'a str>,
    inventory: Vec<&'a str>,
    /// These two are large, and so are made only if they are serialized.
    #[serde(serialize_with = "item_names")]
    #[cfg_attr(test, schemars(with = "indexmap::IndexMap<String, String>"))]
    item_names: &'a Journey,
    #[serde(serialize_with = "map::serialize")]
    #[cfg_attr(test, schemars(with = "Vec<map::MapPlace<'a>>"))]
    map: &'a Journey,
    challenge: Option<&'static str>,
    hero: SideView<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    /// At the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Found>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    encounter: Option<EncounterView<'a>>,
    /// What a fight can leave short.
    #[serde(skip)]
    supplies: Vec<(&'a str, Level)>,
    /// In a battle, the key and the name of each command.
    #[serde(skip)]
    keys: Vec<(char, &'a str)>,
}

struct Way<'a> {
    direction: &'static str,
    /// Where it leads, or why that is not known.
    note: &'a str,
}

/// Each as so many of so many.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Found {
    places: (usize, usize),
    items: (usize, usize),
    secrets: (usize, usize),
    percent: usize,
}

fn directions<S: Serializer>(ways: &[Way], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(ways.iter().map(|way| way.direction))
}

/// Of all that is in sight or carried.
fn item_names<S: Serializer>(journey: &Journey, serializer: S) -> Result<S::Ok, S::Error> {
    let items = journey.scene().items_in_sight().into_iter().chain(journey.state.inventory.iter().copied());
    serializer
        .collect_map(items.map(|item| &journey.world.items[item]).map(|item| (item.id.text(), &item.name)))
}

impl<'a> AdventureView<'a> {
    pub fn new(journey: &'a Journey, encounter: Option<&'a Encounter>) -> Self {
        let (world, scene, place) = (&journey.world, journey.scene(), journey.place());
        let ids = |items: &[ItemId]| items.iter().map(|&item| world.items[item].id.text()).collect();
        let way = |exit: &Exit| Way {
            direction: exit.direction.name(),
            note: match journey.visit(exit.to) {
                _ if !scene.is_open(exit) => "shut",
                PlaceStatus::Unseen => "new",
                PlaceStatus::Barred | PlaceStatus::Cleared => short_name(&world.places[exit.to]),
            },
        };
        let found = |found @ Discoveries { places, items, secrets }| Found {
            places,
            items,
            secrets,
            percent: found.percent(),
        };
        Self {
            adventure: &world.name,
            place: place.id.text(),
            place_name: &place.name,
            refuge: journey.refuge == journey.here(),
            exits: place.exits.iter().map(way).collect(),
            shut: place
                .exits
                .iter()
                .filter(|exit| !scene.is_open(exit))
                .map(|exit| exit.direction.name())
                .collect(),
            scenery: scene
                .scenery()
                .filter_map(|(names, _)| names.split(',').next())
                .map(str::trim)
                .collect(),
            items: ids(&scene.loose_items()),
            choice: ids(scene.offer()),
            inventory: ids(&journey.state.inventory),
            item_names: journey,
            map: journey,
            challenge: journey.challenge().map(Challenge::kind),
            hero: side(&world.hero.name, &journey.hero),
            clue: match journey.challenge() {
                Some(Challenge::Riddle { clue, .. }) => Some(scene.tell(clue).unwrap_or_default()),
                _ => None,
            },
            found: journey.is_won().then(|| found(journey.found())),
            encounter: encounter.map(Encounter::view),
            supplies: journey.hero.supplies().filter(|(name, _)| !is_bookkeeping(name)).collect(),
            keys: match encounter {
                Some(Encounter::Battle(game)) => game.battle.commands().collect(),
                _ => Vec::new(),
            },
        }
    }

    fn at_large(&self, mut heading: Line) -> Page {
        if self.refuge {
            heading = heading.and(Tone::Good, " (safe)");
        }
        let mut page = Page::default();
        page.hang(
            2,
            self.supplies.iter().fold(heading, |line, (name, it)| line.then(gauge(name, it.now, it.full))),
        );
        if self.found.is_some() {
            return page;
        }
        let mut exits = Tone::Dim.of(if self.exits.is_empty() { "Exits: none" } else { "Exits:" });
        for (index, Way { direction, note }) in self.exits.iter().enumerate() {
            exits = exits.plain(if index == 0 { " " } else { ", " }).and(Tone::Key, direction);
            exits = exits.and(Tone::Dim, format_args!("\u{a0}({note})"));
        }
        page.hang(2, exits);
        for (label, items) in [("Take:", &self.items), ("Take one:", &self.choice)] {
            if !items.is_empty() {
                page.hang(2, Tone::Dim.of(label).plain(" ").and(Tone::Key, items.join(", ")));
            }
        }
        page
    }
}

impl View for AdventureView<'_> {
    fn page(&self, width: usize) -> Page {
        let (heading, mut page) = (Tone::Strong.of(self.place_name), Page::default());
        let Some(encounter) = &self.encounter else { return self.at_large(heading) };
        match encounter {
            EncounterView::Battle(_) => {
                let key = |line: Line, (key, name): &(char, &str)| {
                    line.plain("  ").and(Tone::Key, key).and(Tone::Dim, format_args!("\u{a0}{name}"))
                };
                page.hang(2, self.keys.iter().fold(heading, key))
            }
            EncounterView::Riddle(_) => {
                let clue = self.clue.as_deref().unwrap_or_default().replace('\n', " ");
                page.say(heading).hang(2, Line::from("The riddle: ").and(Tone::Notice, clue)).gap()
            }
            EncounterView::Lock(_) => page.hang(2, heading.and(Tone::Dim, "  a tile lock")),
        };
        page.append(encounter.page(width));
        page
    }
}
