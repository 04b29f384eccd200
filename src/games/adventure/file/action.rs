//! Links the `actions` of a place or an item.

use std::collections::HashSet;

use super::format::{ActionFile, Actions};
use super::logic::Glossary;
use super::problem::WorldProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Node, Placed};
use crate::formula::Formula;
use crate::games::adventure::language::Sentence;
use crate::games::adventure::language::nouns::stems;
use crate::games::adventure::logic::{ActionId, Fact};
use crate::games::adventure::world::{Phrase, Place, WorldAction};
use crate::games::campaign::reading::Names;
use crate::games::campaign::{Index, ItemId};
use crate::limits;
use crate::text::is_hidden;

pub struct ActionLinker<'a> {
    pub places: &'a Index,
    pub items: &'a Index,
    pub glossary: &'a Glossary,
    pub linked: Vec<WorldAction>,
}

/// The keys of every `set` among these actions. A flag is whatever some action sets.
pub fn flags<'a>(actions: impl Iterator<Item = &'a Option<Actions>>) -> Vec<Passage> {
    let sets = actions.flatten().flat_map(|all| &all.0).filter_map(|action| action.value.set.as_ref());
    let mut known = HashSet::new();
    sets.flat_map(|set| &set.0).map(|(key, _)| key).filter(|key| known.insert(key.text())).cloned().collect()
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

impl ActionLinker<'_> {
    pub fn link_all(&mut self, written: &Option<Actions>, findings: &mut Findings) -> Vec<ActionId> {
        let first = self.linked.len();
        for action in written.iter().flat_map(|all| &all.0) {
            self.linked.push(self.link(action, findings));
        }
        (first..self.linked.len()).collect()
    }

    pub fn items<'n>(&self, names: &'n Option<Names>, findings: &mut Findings) -> Vec<(&'n Passage, ItemId)> {
        Names::of(names).iter().filter_map(|name| Some((name, self.items.find(name, findings)?))).collect()
    }

    fn link(&self, placed: &Placed<ActionFile>, findings: &mut Findings) -> WorldAction {
        let (written, errors, glossary) = (&placed.value, findings.errors(), self.glossary);
        let [remove, reward] = [&written.remove, &written.reward]
            .map(|names| self.items(names, findings).into_iter().map(|(_, item)| item).collect());
        let setting = |(name, node): &(Passage, Node)| {
            Some((glossary.flag(name)?, findings.keep(glossary.formula(node))?))
        };
        let mut action = WorldAction {
            set: written.set.iter().flat_map(|set| &set.0).filter_map(setting).collect(),
            phrases: Vec::new(),
            when: glossary.condition(&written.when, findings),
            text: glossary.prose(written.text.as_ref(), findings),
            remove,
            reward,
            to: written.to.as_ref().and_then(|place| self.places.find(place, findings)),
            is_secret: written.secret.unwrap_or_default(),
        };
        let phrases = Names::of(&written.on);
        action.phrases = phrases.iter().filter_map(|it| findings.keep(self.phrase(it, &action))).collect();
        let is_sound = placed.is_sound && findings.errors() == errors;
        if is_sound && phrases.is_empty() {
            findings.add(placed.blame(WorldProblem::ActionWithoutPhrase));
        } else if is_sound && action.text.0.is_empty() && !action.has_effects() {
            findings.add(placed.blame(WorldProblem::NothingToTell));
        }
        action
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
