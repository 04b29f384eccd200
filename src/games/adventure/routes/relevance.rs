//! What can matter to where a player gets: the cone of influence of the exits. A search that tracked every
//! flag would double with each joke that is told only once.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use crate::formula::Formula;
use crate::games::adventure::direction::Compass;
use crate::games::adventure::language::nouns::key;
use crate::games::adventure::logic::{ActionId, Fact};
use crate::games::adventure::world::{World, WorldAction};
use crate::games::campaign::ItemId;

#[derive(Default)]
pub struct Relevance {
    pub facts: IndexSet<Fact>,
    pub actions: HashSet<ActionId>,
    /// No exit has a condition, and no action matters.
    pub is_only_of_keys: bool,
    /// The items that some condition might want the player to be without.
    pub burdens: IndexSet<ItemId>,
    /// A flag beyond this is as good as this, so that a counter has an end. There is none if a formula
    /// could tell the difference.
    pub flag_ceiling: Option<i64>,
}

/// Something that makes actions matter, once it does itself.
#[derive(PartialEq, Eq, Hash)]
enum Cause {
    Changes(Fact),
    /// An action with this key may take the place of another, or of a step or a taking.
    Says(String),
}

impl Relevance {
    /// Keys that are `at_hand` matter only if something besides an exit asks for them.
    pub fn of(world: &World, at_hand: &HashSet<ItemId>) -> Self {
        let mut by_cause: HashMap<Cause, Vec<ActionId>> = HashMap::new();
        for (id, action) in world.actions.iter().enumerate() {
            let items = action.remove.iter().chain(&action.reward).map(|&item| Fact::Has(item));
            let changes =
                items.chain(action.set.iter().map(|&(flag, _)| Fact::Flag(flag))).map(Cause::Changes);
            let says = action.phrases.iter().map(|phrase| Cause::Says(phrase.sentence.key.clone()));
            changes.chain(says).for_each(|cause| by_cause.entry(cause).or_default().push(id));
        }
        let owners: HashMap<ActionId, ItemId> = world
            .props
            .iter()
            .enumerate()
            .flat_map(|(item, prop)| prop.actions.iter().map(move |&action| (action, item)))
            .collect();
        let choices: HashMap<ItemId, &[ItemId]> = world
            .places
            .iter()
            .flat_map(|place| place.choice.iter().map(|&item| (item, &*place.choice)))
            .collect();

        let mut found = Self { flag_ceiling: Some(1), ..Self::default() };
        let exits = || world.places.iter().flat_map(|place| &place.exits);
        let keys = exits().filter_map(|exit| exit.needs);
        found.facts.extend(keys.filter(|key| !at_hand.contains(key)).map(Fact::Has));
        exits().filter_map(|exit| exit.when.as_ref()).for_each(|when| found.read(when));
        let mut causes = Vec::from(Compass::ALL.map(|way| Cause::Says(key("go", [way.name()]))));
        let mut pending: Vec<ActionId> =
            (0..world.actions.len()).filter(|&id| world.actions[id].to.is_some()).collect();
        let mut followed = 0;
        loop {
            if let Some(id) = pending.pop() {
                if found.actions.insert(id) {
                    found.depend_on(&world.actions[id], owners.get(&id).copied());
                    causes.extend(
                        world.actions[id]
                            .phrases
                            .iter()
                            .map(|phrase| Cause::Says(phrase.sentence.key.clone())),
                    );
                }
            } else if let Some(cause) = causes.pop() {
                pending.extend(by_cause.remove(&cause).unwrap_or_default());
            } else if let Some(fact) = found.facts.get_index(followed).cloned() {
                if let Fact::Has(item) = fact {
                    found.facts.extend(
                        choices.get(&item).copied().unwrap_or_default().iter().map(|&it| Fact::Has(it)),
                    );
                    causes.push(Cause::Says(key("take", [world.items[item].id.text()])));
                }
                causes.push(Cause::Changes(fact));
                followed += 1;
            } else {
                found.is_only_of_keys = found.actions.is_empty() && exits().all(|exit| exit.when.is_none());
                return found;
            }
        }
    }

    fn depend_on(&mut self, action: &WorldAction, owner: Option<ItemId>) {
        action
            .when
            .iter()
            .chain(action.set.iter().map(|(_, formula)| formula))
            .for_each(|formula| self.read(formula));
        let named = action.phrases.iter().flat_map(|phrase| phrase.items.iter().copied());
        self.facts.extend(named.chain(owner).map(Fact::Has));
    }

    fn read(&mut self, formula: &Formula<Fact>) {
        let text = formula.text().to_lowercase();
        self.facts.extend(formula.names().into_iter().cloned());
        if ["not", "=", "<", "-", "if"].iter().any(|negation| text.contains(negation)) {
            self.burdens.extend(
                formula
                    .names()
                    .into_iter()
                    .filter_map(|it| if let Fact::Has(item) = it { Some(*item) } else { None }),
            );
        }
        let words = text.split(|it: char| !it.is_alphanumeric() && !"_.".contains(it));
        let numbers = words.filter_map(|word| word.replace('_', "").parse::<i64>().ok());
        let most = self.flag_ceiling.filter(|_| !text.contains(['*', '/', '%']));
        self.flag_ceiling = most.map(|most| numbers.fold(most, i64::saturating_add));
    }
}
