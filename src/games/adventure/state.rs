//! Where the player and the items are, and the flags. The check of routes runs these rules too, so they
//! need no hero.

use std::collections::HashSet;

use super::direction::Compass;
use super::language::nouns;
use super::logic::{ActionId, Fact, PlaceId, Prose};
use super::world::{Exit, Phrase, Place, World, WorldAction};
use crate::formula::{Fault, Formula, NoDice, Piece};
use crate::games::campaign::{Hero, ItemId};
use crate::text::thousands;

#[derive(Clone)]
pub struct WorldState {
    pub here: PlaceId,
    pub visits: Vec<PlaceStatus>,
    pub items: Vec<Whereabouts>,
    pub flags: Vec<i64>,
    /// In the order taken.
    pub inventory: Vec<ItemId>,
    /// The part of the inventory that has actions, so that no line has to look through the rest.
    tools: Vec<ItemId>,
    pub dropped: Vec<(ItemId, PlaceId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceStatus {
    Unseen,
    /// Its challenge still stands.
    Barred,
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// Where the file put it, if anywhere.
    Untouched,
    Carried,
    Dropped,
    Gone,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct ChallengeCounts {
    pub wins: u64,
    pub defeats: u64,
    pub escapes: u64,
    pub choices: u64,
}

/// Where formulas get the hero's numbers.
#[derive(Clone, Copy)]
pub enum Measure<'a> {
    Of(&'a Hero, ChallengeCounts),
    /// For a check that cannot know them.
    All(i64),
}

/// A state as it looks from one place.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub world: &'a World,
    pub state: &'a WorldState,
    pub here: PlaceId,
    pub measure: Measure<'a>,
}

impl ChallengeCounts {
    pub const NAMES: [&str; 3] = ["victories", "defeats", "escapes"];

    /// How many challenges have ended.
    pub fn ended(self) -> u64 {
        self.wins + self.defeats + self.escapes
    }

    pub fn values(self) -> impl Iterator<Item = (&'static str, i64)> {
        Self::NAMES.into_iter().zip([self.wins, self.defeats, self.escapes].map(|count| count as i64))
    }
}

impl WorldState {
    /// Before the player has arrived at the start.
    pub fn new(world: &World) -> Self {
        Self {
            here: world.start,
            visits: vec![PlaceStatus::Unseen; world.places.len()],
            items: vec![Whereabouts::Untouched; world.items.len()],
            flags: vec![0; world.flags],
            inventory: Vec::new(),
            tools: Vec::new(),
            dropped: Vec::new(),
        }
    }

    pub fn scene<'a>(&'a self, world: &'a World, measure: Measure<'a>) -> Scene<'a> {
        Scene { world, state: self, here: self.here, measure }
    }

    pub fn arrive(&mut self, place: PlaceId) {
        if self.visits[place] == PlaceStatus::Unseen {
            self.visits[place] = PlaceStatus::Barred;
        }
        self.here = place;
    }

    /// Notes that nothing bars this place, and gives the rewards that are due.
    pub fn clear(&mut self, world: &World) -> Vec<ItemId> {
        let was_barred =
            std::mem::replace(&mut self.visits[self.here], PlaceStatus::Cleared) != PlaceStatus::Cleared;
        let rewards = world.places[self.here].reward.iter().copied();
        rewards.filter(|&item| was_barred && self.items[item] == Whereabouts::Untouched).collect()
    }

    /// Arrives, wins any challenge and takes the rewards.
    pub fn pass_into(&mut self, place: PlaceId, world: &World) {
        self.arrive(place);
        self.clear(world).into_iter().for_each(|item| _ = self.put(item, Whereabouts::Carried, world));
    }

    /// Gives where it was.
    pub fn put(&mut self, item: ItemId, to: Whereabouts, world: &World) -> Whereabouts {
        let from = std::mem::replace(&mut self.items[item], to);
        match from {
            Whereabouts::Carried => [&mut self.inventory, &mut self.tools].into_iter().for_each(|list| {
                // What was taken last is likeliest to go first.
                if let Some(place) = list.iter().rposition(|&it| it == item) {
                    list.remove(place);
                }
            }),
            Whereabouts::Dropped => self.dropped.retain(|&(it, _)| it != item),
            Whereabouts::Untouched | Whereabouts::Gone => {}
        }
        match to {
            Whereabouts::Carried => {
                self.inventory.push(item);
                self.tools.extend(Some(item).filter(|&item| !world.props[item].actions.is_empty()));
            }
            Whereabouts::Dropped => self.dropped.push((item, self.here)),
            Whereabouts::Untouched | Whereabouts::Gone => {}
        }
        from
    }

    /// An action's `set`, in the order written. A fault changes nothing.
    pub fn set_flags(&mut self, action: &WorldAction, world: &World, measure: Measure) -> Result<(), Fault> {
        let before: Vec<_> = action.set.iter().map(|&(flag, _)| (flag, self.flags[flag])).collect();
        let set = action.set.iter().try_for_each(|(flag, formula)| {
            self.flags[*flag] = self.scene(world, measure).evaluate(formula)?;
            Ok(())
        });
        set.inspect_err(|_| before.iter().for_each(|&(flag, value)| self.flags[flag] = value))
    }
}

impl<'a> Scene<'a> {
    pub fn place(self) -> &'a Place {
        &self.world.places[self.here]
    }

    pub fn value(self, fact: &Fact) -> i64 {
        match (fact, self.measure) {
            (Fact::Has(item), _) => self.has(*item).into(),
            (Fact::At(place), _) => (*place == self.here).into(),
            (Fact::Seen(place), _) => (self.state.visits[*place] != PlaceStatus::Unseen).into(),
            (Fact::Won(place), _) => (self.state.visits[*place] == PlaceStatus::Cleared).into(),
            (Fact::Flag(flag), _) => self.state.flags[*flag],
            (Fact::Hero(_), Measure::All(value)) => value,
            (Fact::Hero(name), Measure::Of(hero, tally)) => {
                let tallies = tally.values().map(|(name, value)| (name.to_owned(), value));
                tallies.chain(hero.values()).find(|(known, _)| known == name).map_or(0, |(_, value)| value)
            }
        }
    }

    pub fn evaluate(self, formula: &Formula<Fact>) -> Result<i64, Fault> {
        formula.evaluate(&|fact: &Fact| self.value(fact), &mut NoDice)
    }

    /// No condition always holds, and one with no answer never does.
    pub fn holds(self, condition: Option<&Formula<Fact>>) -> bool {
        condition.is_none_or(|condition| self.evaluate(condition).is_ok_and(|value| value != 0))
    }

    /// The place of its first text that holds.
    pub fn telling(self, prose: &Prose) -> Option<usize> {
        prose.0.iter().position(|(when, _)| self.holds(when.as_ref()))
    }

    /// Nothing, if it has no text for now. A formula with no answer stays as it was written.
    pub fn tell(self, prose: &Prose) -> Option<String> {
        let (_, pieces) = &prose.0[self.telling(prose)?];
        let fill = |piece: &Piece<Fact>| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Name(_) => self.world.hero.name.clone(),
            Piece::Value(it) => self.evaluate(it).map_or_else(|_| format!("{{{}}}", it.text()), thousands),
        };
        Some(pieces.iter().map(fill).collect())
    }

    pub fn has(self, item: ItemId) -> bool {
        self.state.items[item] == Whereabouts::Carried
    }

    pub fn is_barred(self) -> bool {
        self.place().challenge.is_some() && self.state.visits[self.here] == PlaceStatus::Barred
    }

    pub fn is_open(self, exit: &Exit) -> bool {
        exit.needs.is_none_or(|key| self.has(key)) && self.holds(exit.when.as_ref())
    }

    /// The exits that are open, and that no action takes the place of.
    pub fn ways(self) -> impl Iterator<Item = &'a Exit> {
        let is_free = move |way: Compass| self.action_for(&format!("go {}", way.name())).is_none();
        let has_actions = self.actions().next().is_some();
        self.place()
            .exits
            .iter()
            .filter(move |exit| self.is_open(exit) && (!has_actions || is_free(exit.direction)))
    }

    /// What lies here for the taking.
    pub fn loose_items(self) -> Vec<ItemId> {
        let left = self
            .place()
            .items
            .iter()
            .copied()
            .filter(|&item| self.state.items[item] == Whereabouts::Untouched);
        let dropped =
            self.state.dropped.iter().filter(|(_, place)| *place == self.here).map(|&(item, _)| item);
        left.chain(dropped).filter(|_| !self.is_barred()).collect()
    }

    /// The choice that is on offer here, if any.
    pub fn offer(self) -> &'a [ItemId] {
        let choice = &self.place().choice;
        let is_made = choice.iter().any(|&item| self.state.items[item] != Whereabouts::Untouched);
        if is_made || self.is_barred() { &[] } else { choice }
    }

    pub fn items_in_sight(self) -> Vec<ItemId> {
        [&self.loose_items(), self.offer()].concat()
    }

    /// Those in sight that no action keeps from being taken.
    pub fn takeable(self) -> Vec<ItemId> {
        let is_free = |&item: &ItemId| {
            self.actions().next().is_none()
                || self.action_for(&nouns::key("take", [self.world.items[item].id.text()])).is_none()
        };
        self.items_in_sight().into_iter().filter(is_free).collect()
    }

    /// Each with its names, and what is seen.
    pub fn scenery(self) -> impl Iterator<Item = (&'a str, String)> {
        self.place()
            .scenery
            .iter()
            .filter_map(move |(names, prose)| Some((names.as_str(), self.tell(prose)?)))
    }

    /// The place's, then those of the items in sight, then those of the items carried.
    pub fn actions(self) -> impl Iterator<Item = ActionId> {
        let items = self.items_in_sight().into_iter().chain(self.state.tools.iter().copied());
        self.place()
            .actions
            .iter()
            .chain(items.flat_map(move |item| &self.world.props[item].actions))
            .copied()
    }

    /// Each phrase that would take its action now, if no earlier one did.
    pub fn phrases(self) -> impl Iterator<Item = (ActionId, &'a Phrase)> {
        let is_scenery = move |noun: &str| self.scenery().any(|(names, _)| nouns::describes(noun, names));
        // An item that has been put somewhere for good may be scenery there.
        let is_here = move |&item: &ItemId| {
            self.has(item)
                || self.items_in_sight().contains(&item)
                || is_scenery(self.world.items[item].id.text())
        };
        let is_at_hand = move |phrase: &Phrase| {
            phrase.items.iter().all(is_here) && phrase.scenery.iter().all(|it| is_scenery(it))
        };
        let due = self.actions().filter(move |&action| self.holds(self.world.actions[action].when.as_ref()));
        let phrases =
            due.flat_map(move |action| self.world.actions[action].phrases.iter().map(move |it| (action, it)));
        phrases.filter(move |(_, phrase)| is_at_hand(phrase))
    }

    /// The action that a sentence with this key takes.
    pub fn action_for(self, key: &str) -> Option<(ActionId, &'a Phrase)> {
        self.phrases().find(|(_, phrase)| phrase.sentence.key == key)
    }

    /// The actions with effects that can be taken now, each with a phrase that takes it.
    pub fn deeds(self) -> Vec<(ActionId, &'a Phrase)> {
        let mut claimed = HashSet::new();
        let mut deeds: Vec<_> =
            self.phrases().filter(|(_, phrase)| claimed.insert(&phrase.sentence.key)).collect();
        deeds.dedup_by_key(|(action, _)| *action);
        deeds.retain(|&(action, _)| self.world.actions[action].has_effects());
        deeds
    }
}
