//! From TOML to a [`World`], noting all that is wrong on the way.

mod challenge;
mod place;
mod problem;

use super::routes;
use super::world::World;
use crate::diagnostic::{Diagnostic, Findings, Passage, Source};
use crate::document::{self, DocumentProblem, Fields, Node};
use crate::games::campaign::reading::{creatures, prose, texts, title};
use crate::games::campaign::{Bestiary, Index, Item, item};
use crate::registry::{OtherFormat, Registry};
use place::PlaceReader;
use problem::WorldProblem;

const FORMAT: u32 = 1;
/// The keys that land in the wrong table when they are added at the end of a file.
const TOP_KEYS: [&str; 5] = ["format", "hero", "start", "opening", "ending"];

inventory::submit! {
    OtherFormat { keys: &["places"], noun: "an adventure", help: "`adventure FILE` plays it", check }
}

/// The errors that keep an adventure from starting, and the warnings.
pub fn check(source: Source, registry: &Registry) -> Vec<Diagnostic> {
    let mut findings = Findings::default();
    read(source, registry, &mut findings);
    findings.into_sorted()
}

/// Gives nothing exactly when there are errors.
pub fn read(source: Source, registry: &Registry, findings: &mut Findings) -> Option<World> {
    let root = findings.keep(document::parse(source).map_err(|unreadable| unreadable.error))?;
    let (top, is_named) = (root.span.clone(), root.get("name").is_some());
    if root.get("places").is_none() && ["life", "extends", "array"].iter().any(|key| root.get(key).is_some())
    {
        findings.add(root.blame(WorldProblem::NotAnAdventure));
        return None;
    }
    let mut fields = Fields::of(root, findings);
    fields.take("format", |node| node.format(FORMAT));
    if fields.findings.errors() > 0 {
        // The rest may be perfectly good in that format.
        return None;
    }
    let title = fields.take("name", |node| title(&node));
    let (opening, ending) = (prose(&mut fields, "opening"), prose(&mut fields, "ending"));
    let hero = fields.text("hero").unwrap_or_else(|| Passage::new("Rabbit", top.clone()));
    let start = fields.text("start");
    let creatures = creatures(&mut fields);
    let (items, places) = (fields.take("items", Node::into_table), fields.take("places", Node::into_table));
    let meant = fields.finish(&[]);
    if !is_named && !meant.contains(&"name") {
        findings.add(Diagnostic::from(DocumentProblem::MissingName("adventure")).at(&top));
    }
    let (item_index, items) = Index::new("item", items.unwrap_or_default(), findings)?;
    let (place_index, places) = Index::new("place", places.unwrap_or_default(), findings)?;
    if places.is_empty() {
        if !meant.contains(&"places") {
            findings.add(Diagnostic::from(WorldProblem::MissingPlaces).at(&top));
        }
        return None;
    }

    let battles = places.iter().filter_map(|(_, place)| place.get("battle"));
    let wanted = battles.flat_map(|node| texts(node.clone()).unwrap_or_default()).chain([hero.clone()]);
    let mut bestiary = Bestiary::new(creatures, wanted, registry, findings);
    let hero = bestiary.hero(&hero, findings).map(|definition| (hero, definition));
    let read_item = |(id, node)| {
        let mut fields = Fields::of(node, findings);
        let item = item::read(id, &mut fields, hero.as_ref(), &mut bestiary);
        fields.finish(&TOP_KEYS);
        item
    };
    let items: Vec<Item> = items.into_iter().map(read_item).collect();
    hero.iter().for_each(|(_, hero)| item::check_together(&items, hero, findings));
    let start = start.map_or(Some(0), |start| place_index.find(&start, findings));
    let mut reader = PlaceReader::new(&place_index, &item_index, &mut bestiary);
    let places: Vec<_> = places.into_iter().map(|(id, node)| reader.read(id, node, findings)).collect();

    // A misspelt exit is one mistake, not also a wing that nobody can reach.
    if let Some(start) = start.filter(|_| reader.is_sound) {
        routes::check(&places, &items, start, findings);
    }
    let mut definitions = bestiary.finish(findings);
    definitions.push((None, top.source().text.clone()));
    let world =
        World { name: title?, opening, ending, hero: hero?.1, start: start?, places, items, definitions };
    (findings.errors() == 0).then_some(world)
}
