//! From TOML to a [`World`], noting all that is wrong on the way.

mod action;
mod challenge;
mod logic;
mod place;
mod problem;

use super::routes;
use super::world::{Prop, World};
use crate::diagnostic::{Diagnostic, Findings, Passage, Source};
use crate::document::{self, DocumentProblem, Fields, Node};
use crate::games::campaign::reading::{self, creatures, texts, title};
use crate::games::campaign::{Bestiary, Index, Item, item};
use crate::registry::{OtherFormat, Registry};
use action::ActionReader;
use logic::Glossary;
use place::PlaceReader;
use problem::WorldProblem;

const FORMAT: u32 = 1;
/// The keys that land in the wrong table when they are added at the end of a file.
const TOP_KEYS: [&str; 5] = ["format", "hero", "start", "opening", "ending"];

const KIND: OtherFormat =
    OtherFormat { keys: &["places"], noun: "an adventure", help: "`adventure FILE` plays it", check };

inventory::submit!(KIND);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scrutiny {
    Full,
    /// For one that has been played already, which a stricter check of routes must never shut out.
    Trusting,
}

/// The errors that keep an adventure from starting, and the warnings.
pub fn check(source: Source, registry: &Registry) -> Vec<Diagnostic> {
    let mut findings = Findings::default();
    read(source, registry, Scrutiny::Full, &mut findings);
    findings.into_sorted()
}

/// Gives nothing exactly when there are errors.
pub fn read(
    source: Source,
    registry: &Registry,
    scrutiny: Scrutiny,
    findings: &mut Findings,
) -> Option<World> {
    let root = findings.keep(document::parse(source).map_err(|unreadable| unreadable.error))?;
    let (top, is_named) = (root.span.clone(), root.get("name").is_some());
    let mut fields = reading::top(root, &KIND, FORMAT, findings)?;
    let title = fields.take("name", |node| title(&node));
    let (opening, ending) = (fields.node("opening"), fields.node("ending"));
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
    let flags = action::flags(places.iter().chain(&items).map(|(_, node)| node));
    // Their prose and actions may name any item's traits, so those are read first.
    let read_item = |(id, node)| {
        let mut fields = Fields::of(node, findings);
        let item = item::read(id, &mut fields, hero.as_ref(), &mut bestiary);
        let later = ["description", "actions"]
            .map(|key| Some((Passage::new(key, item.id.span()), fields.node(key)?)));
        fields.finish(&TOP_KEYS);
        let later = Node::table(item.id.span(), later.into_iter().flatten().collect());
        (item, later)
    };
    let (items, props): (Vec<Item>, Vec<Node>) = items.into_iter().map(read_item).unzip();
    hero.iter().for_each(|(_, hero)| item::check_together(&items, hero, findings));
    let gained = items.iter().flat_map(|item| &item.gain).map(|(name, _)| name.as_str());
    let born = hero.iter().flat_map(|(_, hero)| hero.values()).map(|(name, _)| name);
    let glossary = Glossary::new(&place_index, &item_index, &flags, born.chain(gained));

    let start = start.map_or(Some(0), |start| place_index.find(&start, findings));
    let mut reader =
        ActionReader { places: &place_index, items: &item_index, glossary: &glossary, actions: Vec::new() };
    let errors = findings.errors();
    let read_prop = |node| {
        let mut fields = Fields::of(node, findings);
        Prop {
            description: glossary.take_prose(&mut fields, "description"),
            actions: reader.read_all(&mut fields),
        }
    };
    let props: Vec<Prop> = props.into_iter().map(read_prop).collect();
    let are_props_sound = findings.errors() == errors;
    let mut reader = PlaceReader::new(reader, &mut bestiary);
    let places: Vec<_> = places.into_iter().map(|(id, node)| reader.read(id, node, findings)).collect();
    let (is_sound, mut actions) = (reader.is_sound && are_props_sound, reader.reader.actions);
    action::tie_to_scenery(
        &mut actions,
        props.iter().flat_map(|prop| prop.actions.clone()),
        &places,
        &item_index,
    );
    let [opening, ending] =
        [opening, ending].map(|node| node.map(|node| glossary.prose(node, findings)).unwrap_or_default());
    let definitions = bestiary.finish(top.source(), findings);

    let world = World {
        name: title.unwrap_or_default(),
        opening,
        ending,
        hero: hero?.1,
        start: start?,
        verbs: actions.iter().flat_map(|it| &it.phrases).map(|phrase| phrase.sentence.verb.clone()).collect(),
        places,
        items,
        props,
        actions,
        flags: glossary.flags,
        facts: glossary.facts,
        place_ids: place_index,
        item_ids: item_index,
        definitions,
    };
    // A misspelt exit is one mistake, not also a wing that nobody can reach.
    if is_sound && scrutiny == Scrutiny::Full {
        routes::check(&world, findings);
    }
    (findings.errors() == 0).then_some(world)
}
