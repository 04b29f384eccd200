//! Links `[places]`.

use std::collections::HashMap;

use super::action::ActionLinker;
use super::challenge;
use super::format::{ExitFile, PlaceFile};
use super::problem::WorldProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{DocumentProblem, Placed, TextOr};
use crate::games::adventure::direction::Compass;
use crate::games::adventure::logic::Prose;
use crate::games::adventure::world::{Exit, Place};
use crate::games::campaign::reading::Names;
use crate::games::campaign::{Bestiary, ItemId};
use crate::text::excerpt;

pub struct PlaceLinker<'a> {
    pub actions: ActionLinker<'a>,
    bestiary: &'a mut Bestiary,
    /// The place of each item that has one so far.
    homes: HashMap<ItemId, String>,
    /// Whether all that decides where a player can get to has been understood.
    pub is_sound: bool,
}

impl<'a> PlaceLinker<'a> {
    pub fn new(actions: ActionLinker<'a>, bestiary: &'a mut Bestiary) -> Self {
        Self { actions, bestiary, homes: HashMap::new(), is_sound: true }
    }

    pub fn link(&mut self, id: Passage, placed: &Placed<PlaceFile>, findings: &mut Findings) -> Place {
        let (written, glossary) = (&placed.value, self.actions.glossary);
        let [description, before, after] = [&written.description, &written.before, &written.after]
            .map(|it| glossary.prose(it.as_ref(), findings));
        let scenery = written.scenery.iter().flat_map(|all| &all.0);
        let scenery = scenery
            .map(|(names, it)| (names.text().to_owned(), glossary.prose(Some(it), findings)))
            .collect();
        let challenge = challenge::link(written, self.bestiary, glossary, findings);

        let errors = findings.errors();
        let (exits, actions) =
            (self.exits(written, findings), self.actions.link_all(&written.actions, findings));
        let [reward, items, choice] =
            [&written.reward, &written.items, &written.choice].map(|names| self.items(names, &id, findings));
        self.is_sound &= placed.is_sound && findings.errors() == errors && !findings.is_full();
        if choice.len() == 1 {
            findings.add(id.blame(WorldProblem::ChoiceOfOne));
        }
        Place {
            name: written.name.as_ref().map_or(id.text(), |name| &name.0).to_owned(),
            id,
            description,
            scenery,
            exits,
            actions,
            challenge,
            before,
            after,
            reward,
            items,
            choice,
            is_safe: written.safe.unwrap_or_default(),
            is_end: written.end.unwrap_or_default(),
        }
    }

    fn exits(&self, place: &PlaceFile, findings: &mut Findings) -> Vec<Exit> {
        let mut exits: Vec<Exit> = Vec::new();
        for (key, written) in place.exits.iter().flat_map(|all| &all.0) {
            match self.exit(key, written, findings) {
                Some(exit) if exits.iter().any(|other| other.direction == exit.direction) => {
                    findings.add(key.blame(DocumentProblem::SetTwice(exit.direction.name().into())));
                }
                exit => exits.extend(exit),
            }
        }
        exits
    }

    fn exit(&self, key: &Passage, written: &TextOr<ExitFile>, findings: &mut Findings) -> Option<Exit> {
        let (direction, glossary) = (findings.keep(direction(key)), self.actions.glossary);
        let (to, needs, when, refuse) = match written {
            TextOr::Text(to) => (Some(to), None, None, Prose::default()),
            TextOr::Table(table) => {
                let (ExitFile { to, needs, when, refuse }, errors) = (&table.value, findings.errors());
                let (when, refuse) =
                    (glossary.condition(when, findings), glossary.prose(refuse.as_ref(), findings));
                if to.is_none() && table.is_sound && findings.errors() == errors {
                    findings.add(table.blame(WorldProblem::ExitToNowhere));
                }
                (to.as_ref(), needs.as_ref(), when, refuse)
            }
        };
        let to = to.and_then(|to| self.actions.places.find(to, findings));
        let needs = needs.and_then(|key| self.actions.items.find(key, findings));
        Some(Exit { direction: direction?, written: key.clone(), to: to?, needs, when, refuse })
    }

    fn items(&mut self, names: &Option<Names>, place: &Passage, findings: &mut Findings) -> Vec<ItemId> {
        let mut items = Vec::new();
        for (name, item) in self.actions.items(names, findings) {
            if let Some(home) = self.homes.insert(item, excerpt(place.text())) {
                findings.add(name.blame(WorldProblem::ItemPlacedTwice(excerpt(name.text()), home)));
            }
            items.push(item);
        }
        items
    }
}

fn direction(written: &Passage) -> Result<Compass, Diagnostic> {
    Compass::named(written.text()).ok_or_else(|| {
        let unknown = written.blame(WorldProblem::UnknownDirection(excerpt(written.text())));
        unknown.suggest(written.text(), Compass::ALL.map(Compass::name))
    })
}
