//! From TOML to a [`World`], noting all that is wrong on the way.

mod action;
mod challenge;
mod format;
mod logic;
mod place;
mod problem;

use super::routes;
use super::world::{Prop, World};
use crate::diagnostic::{Diagnostic, Findings, Passage, Source};
use crate::document::Placed;
use crate::games::campaign::reading;
use crate::games::campaign::{Bestiary, Index, item};
use crate::registry::{OtherFormat, Registry};
use action::ActionLinker;
use format::{AdventureFile, FORMAT, PropFile};
use logic::Glossary;
use place::PlaceLinker;
use problem::WorldProblem;

const KIND: OtherFormat = OtherFormat {
    keys: &["places"],
    command: "adventure",
    noun: "an adventure",
    help: "`adventure FILE` plays it",
    check,
    schema: reading::schema::<AdventureFile>,
};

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
    let (file, top, meant): (AdventureFile, _, _) = reading::file(source, (&KIND, FORMAT), findings)?;
    let hero = file.hero.unwrap_or_else(|| Passage::new("Rabbit", top.clone()));
    let (item_index, props) = Index::new("item", file.items.map_or(Vec::new(), |it| it.0), findings)?;
    let (place_index, places) = Index::new("place", file.places.map_or(Vec::new(), |it| it.0), findings)?;
    if places.is_empty() {
        if !meant.contains(&"places") {
            findings.add(Diagnostic::from(WorldProblem::MissingPlaces).at(&top));
        }
        return None;
    }

    let battles = places.iter().filter_map(|(_, place)| place.value.battle.as_ref());
    let wanted = battles.flat_map(|foes| &foes.value.0).chain([&hero]).cloned();
    let mut bestiary = Bestiary::new(file.creatures.unwrap_or_default().0, wanted, registry, findings);
    let hero = bestiary.hero(&hero, findings).map(|definition| (hero, definition));
    let actions = places.iter().map(|(_, place)| &place.value.actions);
    let flags = action::flags(actions.chain(props.iter().map(|(_, prop)| &prop.value.actions)));
    // Prose and actions may name any item's traits, so those come first.
    let mut items = Vec::new();
    for (id, prop) in &props {
        items.push(item::read(id.clone(), prop.value.common(), hero.as_ref(), &mut bestiary, findings));
    }
    hero.iter().for_each(|(_, hero)| item::check_together(&items, hero, findings));
    let gained = items.iter().flat_map(|item| &item.gain).map(|(name, _)| name.as_str());
    let born = hero.iter().flat_map(|(_, hero)| hero.values()).map(|(name, _)| name);
    let glossary = Glossary::new(&place_index, &item_index, &flags, born.chain(gained));

    let start = file.start.map_or(Some(0), |start| place_index.find(&start, findings));
    let mut linker =
        ActionLinker { places: &place_index, items: &item_index, glossary: &glossary, linked: Vec::new() };
    let (errors, were_props_sound) = (findings.errors(), props.iter().all(|(_, prop)| prop.is_sound));
    let link_prop = |(_, prop): &(_, Placed<PropFile>)| Prop {
        description: glossary.prose(prop.value.description.as_ref(), findings),
        actions: linker.link_all(&prop.value.actions, findings),
    };
    let props: Vec<Prop> = props.iter().map(link_prop).collect();
    let are_props_sound = were_props_sound && findings.errors() == errors;
    let mut linker = PlaceLinker::new(linker, &mut bestiary);
    let places: Vec<_> = places.into_iter().map(|(id, place)| linker.link(id, &place, findings)).collect();
    let (is_sound, mut actions) = (linker.is_sound && are_props_sound, linker.actions.linked);
    action::tie_to_scenery(
        &mut actions,
        props.iter().flat_map(|prop| prop.actions.clone()),
        &places,
        &item_index,
    );
    let [opening, ending] = [file.opening, file.ending].map(|it| glossary.prose(it.as_ref(), findings));
    let definitions = bestiary.finish(top.source(), findings);

    let world = World {
        name: file.name.map(|name| name.0).unwrap_or_default(),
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
