//! The rules of an adventure: state and a move in, events out.
//!
//! A place's **challenge** begins when the hero walks in, and bars everything else until it is won. It then
//! stays won. Fleeing leads back one place, wounds and all. Defeat leads back to the last **safe** place, which
//! restores the hero, unless the way on from there has since been shut. A dropped item can be fetched from
//! anywhere. So none of those can strand a player, and the checks in `routes` rely on that.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use indexmap::IndexSet;

use super::challenge::Challenge;
use super::direction::Compass;
use super::logic::{ActionId, PlaceId};
use super::state::{ChallengeCounts, Measure, PlaceStatus, Scene, Whereabouts, WorldState};
use super::world::{Place, World};
use crate::creature::Definition;
use crate::formula::Fault;
use crate::games::campaign::{Hero, ItemId};

#[derive(Clone)]
pub struct Journey {
    pub world: Arc<World>,
    pub state: WorldState,
    pub hero: Hero,
    pub previous: PlaceId,
    /// The last safe place.
    pub refuge: PlaceId,
    pub tally: ChallengeCounts,
    pub secrets: IndexSet<ActionId>,
    /// How many actions with effects have been taken.
    pub deeds: u64,
    /// For each place that has been left, which of its descriptions then held.
    left_as: HashMap<PlaceId, Option<usize>>,
}

/// How a challenge ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Lost,
    Fled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JourneyEvent {
    Arrived {
        place: PlaceId,
        /// It has not been seen before, or not as it is now.
        is_new: bool,
    },
    /// The challenge in this place is over.
    Ended {
        place: PlaceId,
        verdict: Verdict,
    },
    Received(ItemId),
    /// It is carried again, and gives nothing more.
    Fetched(ItemId),
    Dropped(ItemId),
    UsedUp(ItemId),
    /// The rest of a choice is gone.
    Forwent(PlaceId),
    FoundSecret,
    Rested,
}

/// How much of a world has been found, each as so many of so many.
#[derive(Clone, Copy)]
pub struct Discoveries {
    /// The ends count as one.
    pub places: (usize, usize),
    /// A choice counts as one.
    pub items: (usize, usize),
    pub secrets: (usize, usize),
}

impl Discoveries {
    /// Rounded down, so that 100 is everything.
    pub fn percent(self) -> usize {
        let (found, all) = [self.places, self.items, self.secrets]
            .into_iter()
            .fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        100 * found / all
    }
}

impl Journey {
    pub fn new(world: Arc<World>) -> Self {
        let mut journey = Self {
            state: WorldState::new(&world),
            hero: Hero::new(&world.hero),
            previous: world.start,
            refuge: world.start,
            tally: ChallengeCounts::default(),
            secrets: IndexSet::new(),
            deeds: 0,
            left_as: HashMap::new(),
            world,
        };
        journey.arrive(journey.here());
        journey
    }

    pub fn scene(&self) -> Scene<'_> {
        self.state.scene(&self.world, Measure::Of(&self.hero, self.tally))
    }

    pub fn here(&self) -> PlaceId {
        self.state.here
    }

    pub fn place(&self) -> &Place {
        self.scene().place()
    }

    pub fn visit(&self, place: PlaceId) -> PlaceStatus {
        self.state.visits[place]
    }

    pub fn seen(&self) -> impl Iterator<Item = PlaceId> {
        (0..self.world.places.len()).filter(|&place| self.visit(place) != PlaceStatus::Unseen)
    }

    /// The challenge that a hero would meet in this place, if one still stands.
    pub fn challenge_in(&self, place: PlaceId) -> Option<&Challenge> {
        self.world.places[place].challenge.as_ref().filter(|_| self.visit(place) != PlaceStatus::Cleared)
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge_in(self.here())
    }

    pub fn is_won(&self) -> bool {
        self.place().is_end && self.challenge().is_none()
    }

    pub fn found(&self) -> Discoveries {
        let world = &self.world;
        let forgone: usize = world.places.iter().map(|place| place.choice.len().saturating_sub(1)).sum();
        let (touched, items) = (
            self.state.items.iter().filter(|&&it| it != Whereabouts::Untouched),
            world.items.len() - forgone,
        );
        let ends_seen = self.seen().filter(|&place| world.places[place].is_end).count();
        let with_one_end = |places: usize, ends: usize| places - ends.saturating_sub(1);
        Discoveries {
            places: (
                with_one_end(self.seen().count(), ends_seen),
                with_one_end(world.places.len(), world.ends()),
            ),
            items: (touched.count().min(items), items),
            secrets: (self.secrets.len(), world.secrets()),
        }
    }

    /// The hero in full health, with all that its items have given it.
    pub fn fighter(&self) -> Definition {
        self.hero.fighter(&self.world.hero, self.state.inventory.iter().map(|&item| &self.world.items[item]))
    }

    /// The shortest way through open exits and cleared places.
    pub fn route(&self, from: PlaceId, goal: PlaceId) -> Option<Vec<Compass>> {
        let mut came_by = HashMap::from([(from, None)]);
        let mut queue = VecDeque::from([from]);
        while let Some(here) = queue.pop_front().filter(|_| !came_by.contains_key(&goal)) {
            for exit in (Scene { here, ..self.scene() }).ways() {
                came_by.entry(exit.to).or_insert_with(|| {
                    queue.extend(Some(exit.to).filter(|&to| self.visit(to) == PlaceStatus::Cleared));
                    Some((here, exit.direction))
                });
            }
        }
        let steps = std::iter::successors(*came_by.get(&goal)?, |(place, _)| came_by[place]);
        let mut route: Vec<Compass> = steps.map(|(_, direction)| direction).collect();
        route.reverse();
        Some(route)
    }

    /// `item` is loose here, on offer, or was dropped.
    pub fn take(&mut self, item: ItemId) -> Vec<JourneyEvent> {
        let is_chosen = self.scene().offer().contains(&item);
        self.tally.choices += u64::from(is_chosen);
        self.receive(item)
            .into_iter()
            .chain(is_chosen.then_some(JourneyEvent::Forwent(self.here())))
            .collect()
    }

    /// `item` is carried.
    pub fn drop(&mut self, item: ItemId) -> JourneyEvent {
        self.state.put(item, Whereabouts::Dropped, &self.world);
        JourneyEvent::Dropped(item)
    }

    /// All of an action but its `move`. A fault changes nothing.
    pub fn act(&mut self, id: ActionId) -> Result<Vec<JourneyEvent>, Fault> {
        let world = self.world.clone();
        let (action, mut events) = (&world.actions[id], Vec::new());
        self.state.set_flags(action, &world, Measure::Of(&self.hero, self.tally))?;
        for &item in &action.remove {
            let was_carried = self.state.put(item, Whereabouts::Gone, &world) == Whereabouts::Carried;
            events.extend(was_carried.then_some(JourneyEvent::UsedUp(item)));
        }
        events.extend(action.reward.iter().filter_map(|&item| self.receive(item)));
        events.extend((action.is_secret && self.secrets.insert(id)).then_some(JourneyEvent::FoundSecret));
        self.deeds += 1;
        Ok(events)
    }

    /// Ends the challenge that stands here. It never starts another.
    pub fn conclude(&mut self, verdict: Verdict) -> Vec<JourneyEvent> {
        let mut events = vec![JourneyEvent::Ended { place: self.here(), verdict }];
        match verdict {
            Verdict::Won => {
                self.tally.wins += 1;
                events.extend(self.settle());
            }
            Verdict::Lost => {
                self.tally.defeats += 1;
                self.hero.rest();
                let is_cut_off = self.route(self.refuge, self.previous).is_none();
                events.extend(self.arrive(if is_cut_off { self.previous } else { self.refuge }));
            }
            Verdict::Fled => {
                self.tally.escapes += 1;
                events.extend(self.arrive(self.previous));
            }
        }
        events
    }

    pub fn arrive(&mut self, place: PlaceId) -> Vec<JourneyEvent> {
        self.previous = self.here();
        let looks = |journey: &Self| journey.scene().telling(&journey.place().description);
        self.left_as.insert(self.previous, looks(self));
        self.state.arrive(place);
        let mut events =
            vec![JourneyEvent::Arrived { place, is_new: self.left_as.get(&place) != Some(&looks(self)) }];
        if self.challenge().is_none() {
            events.extend(self.settle());
        }
        events
    }

    /// What a place does for a hero whom nothing bars.
    fn settle(&mut self) -> Vec<JourneyEvent> {
        let mut events: Vec<_> =
            self.state.clear(&self.world).into_iter().filter_map(|item| self.receive(item)).collect();
        if self.world.is_safe(self.here()) {
            self.refuge = self.here();
            events.extend(self.hero.rest().then_some(JourneyEvent::Rested));
        }
        events
    }

    /// An item gives its `gain` only once.
    fn receive(&mut self, item: ItemId) -> Option<JourneyEvent> {
        match self.state.put(item, Whereabouts::Carried, &self.world) {
            Whereabouts::Untouched => {
                self.hero.receive(&self.world.items[item]);
                Some(JourneyEvent::Received(item))
            }
            Whereabouts::Dropped | Whereabouts::Gone => Some(JourneyEvent::Fetched(item)),
            Whereabouts::Carried => None,
        }
    }
}
