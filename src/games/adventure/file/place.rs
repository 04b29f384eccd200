//! Reads `[places]`.

use std::collections::HashMap;

use super::action::ActionReader;
use super::problem::WorldProblem;
use super::{TOP_KEYS, challenge};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{DocumentProblem, Fields, Node};
use crate::games::adventure::direction::Compass;
use crate::games::adventure::logic::Prose;
use crate::games::adventure::world::{Exit, Place};
use crate::games::campaign::reading::name;
use crate::games::campaign::{Bestiary, ItemId};
use crate::text::excerpt;

pub struct PlaceReader<'a> {
    pub reader: ActionReader<'a>,
    bestiary: &'a mut Bestiary,
    /// The place of each item that has one so far.
    homes: HashMap<ItemId, String>,
    /// Whether all that decides where a player can get to has been understood.
    pub is_sound: bool,
}

impl<'a> PlaceReader<'a> {
    pub fn new(reader: ActionReader<'a>, bestiary: &'a mut Bestiary) -> Self {
        Self { reader, bestiary, homes: HashMap::new(), is_sound: true }
    }

    pub fn read(&mut self, id: Passage, node: Node, findings: &mut Findings) -> Place {
        let (mut fields, glossary) = (Fields::of(node, findings), self.reader.glossary);
        let name = fields.take("name", |node| name(&node)).unwrap_or_else(|| id.text().to_owned());
        let [description, before, after] =
            ["description", "before", "after"].map(|key| glossary.take_prose(&mut fields, key));
        let scenery = fields.take("scenery", Node::into_table).unwrap_or_default().into_iter();
        let scenery = scenery
            .map(|(names, node)| (names.text().to_owned(), glossary.prose(node, fields.findings)))
            .collect();
        let challenge = challenge::read(&mut fields, self.bestiary, glossary);
        let is_safe = fields.take("safe", |node| node.boolean()).unwrap_or_default();

        let errors = fields.findings.errors();
        let is_end = fields.take("end", |node| node.boolean()).unwrap_or_default();
        let (exits, actions) = (self.exits(&mut fields), self.reader.read_all(&mut fields));
        let [reward, items, choice] =
            ["reward", "items", "choice"].map(|key| self.items(key, &id, &mut fields));
        fields.finish(&TOP_KEYS);
        self.is_sound &= findings.errors() == errors && !findings.is_full();
        if choice.len() == 1 {
            findings.add(id.blame(WorldProblem::ChoiceOfOne));
        }
        Place {
            id,
            name,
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
            is_safe,
            is_end,
        }
    }

    fn exits(&self, fields: &mut Fields) -> Vec<Exit> {
        let mut exits: Vec<Exit> = Vec::new();
        for (key, node) in fields.take("exits", Node::into_table).unwrap_or_default() {
            match self.exit(key, node, fields.findings) {
                Some(exit) if exits.iter().any(|other| other.direction == exit.direction) => {
                    let twice = DocumentProblem::SetTwice(exit.direction.name().into());
                    fields.findings.add(exit.written.blame(twice));
                }
                exit => exits.extend(exit),
            }
        }
        exits
    }

    fn exit(&self, written: Passage, node: Node, findings: &mut Findings) -> Option<Exit> {
        let direction = findings.keep(direction(&written));
        let (to, needs, when, refuse) = match node.text() {
            Ok(to) => (Some(to), None, None, Prose::default()),
            Err(_) => {
                let (nowhere, errors) = (node.blame(WorldProblem::ExitToNowhere), findings.errors());
                let mut fields = Fields::of(node, findings);
                let (to, needs, glossary) = (fields.text("to"), fields.text("needs"), self.reader.glossary);
                let when = fields.take("when", |node| glossary.formula(&node));
                let refuse = glossary.take_prose(&mut fields, "refuse");
                fields.finish(&TOP_KEYS);
                if to.is_none() && findings.errors() == errors {
                    findings.add(nowhere);
                }
                (to, needs, when, refuse)
            }
        };
        let to = to.and_then(|to| self.reader.places.find(&to, findings));
        let needs = needs.and_then(|key| self.reader.items.find(&key, findings));
        Some(Exit { direction: direction?, written, to: to?, needs, when, refuse })
    }

    fn items(&mut self, key: &'static str, place: &Passage, fields: &mut Fields) -> Vec<ItemId> {
        let mut items = Vec::new();
        for (name, item) in self.reader.items(fields, key) {
            if let Some(home) = self.homes.insert(item, excerpt(place.text())) {
                fields.findings.add(name.blame(WorldProblem::ItemPlacedTwice(excerpt(name.text()), home)));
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
