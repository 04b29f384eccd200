//! The rules of an adventure: state and a move in, events out.
//!
//! A place's **challenge** begins when the hero walks in, and bars everything else until it is won.
//! Fleeing leads back one place, wounds and all. Defeat leads back to the last **safe** place, which
//! restores the hero. Nothing is ever lost or used up, and a challenge that is won stays won, so a
//! way that was open once is open for good. The checks in `routes` rely on that.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use indexmap::IndexSet;

use super::challenge::Challenge;
use super::direction::Direction;
use super::world::{Exit, Place, PlaceId, World};
use crate::creature::Definition;
use crate::games::campaign::{Hero, ItemId};

#[derive(Clone)]
pub struct Journey {
    pub world: Arc<World>,
    pub hero: Hero,
    pub here: PlaceId,
    pub previous: PlaceId,
    /// The last safe place.
    pub refuge: PlaceId,
    /// In the order taken.
    pub inventory: IndexSet<ItemId>,
    pub tally: Tally,
    progress: Vec<Progress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unseen,
    /// Its challenge still stands.
    Barred,
    Cleared,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub defeats: u64,
    pub escapes: u64,
    pub choices: u64,
}

/// How a challenge ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Fled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Arrived {
        place: PlaceId,
        is_new: bool,
    },
    /// The challenge in this place is over.
    Ended {
        place: PlaceId,
        verdict: Verdict,
    },
    Received(ItemId),
    /// The rest of a choice is gone.
    Forwent(PlaceId),
    Rested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoExit,
    Needs(ItemId),
}

impl Tally {
    /// How many challenges have ended.
    pub fn ended(self) -> u64 {
        self.wins + self.defeats + self.escapes
    }
}

impl Journey {
    pub fn new(world: Arc<World>) -> Self {
        let mut journey = Self {
            hero: Hero::new(&world.hero),
            here: world.start,
            previous: world.start,
            refuge: world.start,
            inventory: IndexSet::new(),
            tally: Tally::default(),
            progress: vec![Progress::Unseen; world.places.len()],
            world,
        };
        journey.arrive(journey.here);
        journey
    }

    pub fn place(&self) -> &Place {
        &self.world.places[self.here]
    }

    pub fn progress(&self, place: PlaceId) -> Progress {
        self.progress[place]
    }

    pub fn seen(&self) -> impl Iterator<Item = PlaceId> {
        (0..self.progress.len()).filter(|&place| self.progress[place] != Progress::Unseen)
    }

    /// The challenge that stands here, if one still does.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.place().challenge.as_ref().filter(|_| self.progress[self.here] == Progress::Barred)
    }

    pub fn is_won(&self) -> bool {
        self.place().is_end && self.challenge().is_none()
    }

    pub fn is_open(&self, exit: &Exit) -> bool {
        exit.needs.is_none_or(|key| self.inventory.contains(&key))
    }

    /// What lies here for the taking.
    pub fn loose_items(&self) -> Vec<ItemId> {
        let is_left = |item: &ItemId| self.challenge().is_none() && !self.inventory.contains(item);
        self.place().items.iter().copied().filter(is_left).collect()
    }

    /// The choice that is on offer here, if any.
    pub fn offer(&self) -> &[ItemId] {
        let choice = &self.place().choice;
        let is_closed = self.challenge().is_some() || choice.iter().any(|item| self.inventory.contains(item));
        if is_closed { &[] } else { choice }
    }

    /// The hero in full health, with all that its items have given it.
    pub fn fighter(&self) -> Definition {
        self.hero.fighter(&self.world.hero, self.inventory.iter().map(|&item| &self.world.items[item]))
    }

    /// The shortest way there through open exits and cleared places.
    pub fn route(&self, goal: PlaceId) -> Option<Vec<Direction>> {
        let mut came_by = HashMap::from([(self.here, None)]);
        let mut queue = VecDeque::from([self.here]);
        while let Some(place) = queue.pop_front() {
            for exit in self.world.places[place].exits.iter().filter(|exit| self.is_open(exit)) {
                came_by.entry(exit.to).or_insert_with(|| {
                    queue.extend(Some(exit.to).filter(|&to| self.progress[to] == Progress::Cleared));
                    Some((place, exit.direction))
                });
            }
        }
        let steps = std::iter::successors(*came_by.get(&goal)?, |(place, _)| came_by[place]);
        let mut route: Vec<Direction> = steps.map(|(_, direction)| direction).collect();
        route.reverse();
        Some(route)
    }

    /// Only when no challenge stands here.
    pub fn go(&mut self, direction: Direction) -> Result<Vec<Event>, Obstacle> {
        let exit = self.place().exit(direction).ok_or(Obstacle::NoExit)?;
        match exit.needs {
            Some(key) if !self.is_open(exit) => Err(Obstacle::Needs(key)),
            _ => Ok(self.arrive(exit.to)),
        }
    }

    /// `item` is loose here, or on offer.
    pub fn take(&mut self, item: ItemId) -> Vec<Event> {
        let is_chosen = self.offer().contains(&item);
        self.tally.choices += u64::from(is_chosen);
        [self.receive(item)].into_iter().chain(is_chosen.then_some(Event::Forwent(self.here))).collect()
    }

    /// Ends the challenge that stands here. It never starts another.
    pub fn conclude(&mut self, verdict: Verdict) -> Vec<Event> {
        let mut events = vec![Event::Ended { place: self.here, verdict }];
        match verdict {
            Verdict::Won => {
                self.tally.wins += 1;
                events.extend(self.settle());
            }
            Verdict::Lost => {
                self.tally.defeats += 1;
                self.hero.rest();
                events.extend(self.arrive(self.refuge));
            }
            Verdict::Fled => {
                self.tally.escapes += 1;
                events.extend(self.arrive(self.previous));
            }
        }
        events
    }

    fn arrive(&mut self, place: PlaceId) -> Vec<Event> {
        self.previous = std::mem::replace(&mut self.here, place);
        let is_new = self.progress[place] == Progress::Unseen;
        if is_new {
            self.progress[place] = Progress::Barred;
        }
        let mut events = vec![Event::Arrived { place, is_new }];
        if self.challenge().is_none() {
            events.extend(self.settle());
        }
        events
    }

    /// What a place does for a hero whom nothing bars.
    fn settle(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if std::mem::replace(&mut self.progress[self.here], Progress::Cleared) != Progress::Cleared {
            events.extend(self.place().reward.clone().into_iter().map(|item| self.receive(item)));
        }
        if self.place().is_safe || self.here == self.world.start {
            self.refuge = self.here;
            events.extend(self.hero.rest().then_some(Event::Rested));
        }
        events
    }

    fn receive(&mut self, item: ItemId) -> Event {
        self.inventory.insert(item);
        self.hero.receive(&self.world.items[item]);
        Event::Received(item)
    }
}
