//! Reads the `actions` of a place or an item.

use std::collections::HashSet;

use super::TOP_KEYS;
use super::logic::Glossary;
use super::problem::WorldProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Fields, Node};
use crate::formula::Formula;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::stems;
use crate::games::adventure::logic::{ActionId, Fact, FlagId};
use crate::games::adventure::world::{Phrase, Place, WorldAction};
use crate::games::campaign::reading::texts;
use crate::games::campaign::{Index, ItemId};
use crate::limits;
use crate::text::is_hidden;

pub struct ActionReader<'a> {
    pub places: &'a Index,
    pub items: &'a Index,
    pub glossary: &'a Glossary,
    pub actions: Vec<WorldAction>,
}

/// The keys of every `set` among these places and items. A flag is whatever some action sets.
pub fn flags<'a>(owners: impl Iterator<Item = &'a Node>) -> Vec<Passage> {
    let actions =
        owners.filter_map(|owner| owner.get("actions")).flat_map(|actions| actions.clone().into_items());
    let sets = actions.filter_map(|action| action.get("set")?.clone().into_table().ok());
    let mut known = HashSet::new();
    sets.flatten().map(|(key, _)| key).filter(|key| known.insert(key.text().to_owned())).collect()
}

/// An item's action that names scenery works only where that is.
pub fn tie_to_scenery(
    actions: &mut [WorldAction],
    of_items: impl Iterator<Item = ActionId>,
    places: &[Place],
    items: &Index,
) {
    let names = places.iter().flat_map(|place| &place.scenery).flat_map(|(names, _)| names.split(','));
    // An item may have been scenery until it was taken, and go by the same name.
    let scenery: HashSet<Vec<String>> =
        names.filter(|name| items.position(name).is_none()).map(stems).collect();
    for action in of_items {
        for Phrase { sentence, scenery: named, .. } in &mut actions[action].phrases {
            named.extend(
                sentence
                    .things()
                    .map(|(_, noun)| noun)
                    .filter(|noun| scenery.contains(&stems(noun)))
                    .cloned(),
            );
        }
    }
}

impl ActionReader<'_> {
    pub fn read_all(&mut self, owner: &mut Fields) -> Vec<ActionId> {
        let first = self.actions.len();
        for node in owner.node("actions").map(Node::into_items).unwrap_or_default() {
            let action = self.read(node, owner.findings);
            self.actions.push(action);
        }
        (first..self.actions.len()).collect()
    }

    pub fn items(&self, fields: &mut Fields, key: &'static str) -> Vec<(Passage, ItemId)> {
        let names = fields.take(key, texts).unwrap_or_default();
        names
            .into_iter()
            .filter_map(|name| self.items.find(&name, fields.findings).map(|item| (name, item)))
            .collect()
    }

    fn read(&self, node: Node, findings: &mut Findings) -> WorldAction {
        let (whole, errors) = (Passage::from(node.span.clone()), findings.errors());
        let mut fields = Fields::of(node, findings);
        let written = fields.take("on", texts).unwrap_or_default();
        let when = fields.take("when", |node| self.glossary.formula(&node));
        let text = self.glossary.take_prose(&mut fields, "text");
        let [remove, reward] = ["remove", "reward"]
            .map(|key| self.items(&mut fields, key).into_iter().map(|(_, item)| item).collect());
        let set = self.set(&mut fields);
        let to = fields.text("move").and_then(|place| self.places.find(&place, fields.findings));
        let is_secret = fields.take("secret", |node| node.boolean()).unwrap_or_default();
        fields.finish(&TOP_KEYS);

        let mut action = WorldAction { phrases: Vec::new(), when, text, remove, set, reward, to, is_secret };
        action.phrases = written.iter().filter_map(|it| findings.keep(self.phrase(it, &action))).collect();
        if findings.errors() == errors && written.is_empty() {
            findings.add(whole.blame(WorldProblem::ActionWithoutPhrase));
        } else if findings.errors() == errors && action.text.0.is_empty() && !action.has_effects() {
            findings.add(whole.blame(WorldProblem::NothingToTell));
        }
        action
    }

    fn set(&self, fields: &mut Fields) -> Vec<(FlagId, Formula<Fact>)> {
        let entries = fields.take("set", Node::into_table).unwrap_or_default();
        let setting = |(name, node): (Passage, Node)| {
            Some((self.glossary.flag(&name)?, fields.findings.keep(self.glossary.formula(&node))?))
        };
        entries.into_iter().filter_map(setting).collect()
    }

    fn phrase(&self, written: &Passage, action: &WorldAction) -> Result<Phrase, Diagnostic> {
        let line = written.text().split_whitespace().collect::<Vec<_>>().join(" ");
        let sentence = Sentence::parse(&line);
        if !sentence.verb.starts_with(char::is_alphanumeric)
            || line.contains(is_hidden)
            || line.len() > limits::PHRASE_BYTES
        {
            return Err(written.blame(WorldProblem::UntypablePhrase));
        }
        // What an action hands over need not be at hand, and nor need what its `when` has a view on.
        let is_read =
            |item: &ItemId| action.when.iter().flat_map(Formula::names).any(|fact| *fact == Fact::Has(*item));
        let named = sentence.things().filter_map(|(_, noun)| {
            self.items.position(&stems(noun).concat()).or_else(|| self.items.position(noun))
        });
        let items = named
            .filter(|item| action.has_effects() && !action.reward.contains(item) && !is_read(item))
            .collect();
        Ok(Phrase { written: Passage::new(line, written.span()), items, scenery: Vec::new(), sentence })
    }
}
