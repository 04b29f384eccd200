//! Breadth-first search of the states that a world can be in, by the rules that play uses. Every challenge is
//! taken to be won, and a condition on the hero to go whichever way it can.

use std::collections::{HashSet, VecDeque};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::relevance::Relevance;
use super::zones::Zones;
use crate::games::adventure::logic::{ActionId, Fact, PlaceId};
use crate::games::adventure::moves;
use crate::games::adventure::state::{Measure, Scene, Whereabouts, WorldState};
use crate::games::adventure::world::{Exit, Phrase, World};
use crate::games::campaign::{Hero, ItemId};

/// How much work one search may do.
pub const STEPS: u64 = 5_000_000;

#[derive(Clone, Copy)]
pub enum RouteStep<'a> {
    Go(&'a Exit),
    Take(ItemId),
    Drop(ItemId),
    Act(ActionId, &'a Phrase),
}

pub struct StateArc<'a> {
    pub from: usize,
    pub to: usize,
    /// Where it is done.
    pub place: PlaceId,
    pub transition: RouteStep<'a>,
}

/// States are numbered in the order found, and the first is the one that the search began in.
pub struct StateGraph<'a> {
    /// For each state, a place in its zone.
    pub places: Vec<PlaceId>,
    pub arcs: Vec<StateArc<'a>>,
    /// Those from here on were found and not searched, since the steps ran out.
    pub searched: usize,
}

pub struct StateSearch<'a> {
    pub world: &'a World,
    pub relevance: &'a Relevance,
    pub zones: &'a Zones,
    /// Whether to try putting things down, which few worlds need and which doubles the states for each.
    pub drops: bool,
}

impl<'a> StateSearch<'a> {
    /// It stops early at a state in a place that `is_goal`.
    pub fn run(&self, start: WorldState, is_goal: impl Fn(PlaceId) -> bool) -> StateGraph<'a> {
        let hero = Hero::new(&self.world.hero);
        let reads_hero = self.relevance.facts.iter().any(|fact| matches!(fact, Fact::Hero(_)));
        let measures = [Measure::Of(&hero, Default::default()), Measure::All(0), Measure::All(1 << 20)];
        // A state is copied and hashed for each arc.
        let cost = 4
            + (self.relevance.facts.len() / 16
                + start.flags.len() / 16
                + (start.visits.len() + start.items.len()) / 512) as u64;
        let mut keys: IndexSet<_, FxBuildHasher> = [self.key(&start)].into_iter().collect();
        let mut graph = StateGraph { places: vec![start.here], arcs: Vec::new(), searched: 0 };
        let (mut queue, mut steps) = (VecDeque::from([start]), 0);
        while let Some(state) = queue.pop_front().filter(|state| steps <= STEPS && !is_goal(state.here)) {
            for &here in &self.zones.eventful[self.zones.of[state.here]] {
                for &measure in &measures[..if reads_hero { 3 } else { 1 }] {
                    steps += 1;
                    let scene = Scene { here, ..state.scene(self.world, measure) };
                    for transition in self.transitions(&state, here, measure) {
                        steps += cost;
                        let Some(next) = self.follow(scene, transition) else { continue };
                        let (to, is_new) = keys.insert_full(self.key(&next));
                        graph.arcs.push(StateArc { from: graph.searched, to, place: here, transition });
                        if is_new {
                            graph.places.push(next.here);
                            queue.push_back(next);
                        }
                    }
                }
            }
            graph.searched += 1;
        }
        graph
    }

    fn transitions(&self, state: &WorldState, here: PlaceId, measure: Measure) -> Vec<RouteStep<'a>> {
        let (world, matters) = (self.world, |item: &ItemId| self.relevance.facts.contains(&Fact::Has(*item)));
        let scene = Scene { here, ..state.scene(world, measure) };
        let ways = scene.ways().filter(|exit| self.zones.of[exit.to] != self.zones.of[here]);
        let ways = ways.filter_map(|exit| world.places[here].exit(exit.direction)).map(RouteStep::Go);
        let items =
            scene.takeable().into_iter().chain(state.dropped.iter().map(|&(item, _)| item)).filter(matters);
        let burdens = self.relevance.burdens.iter().copied().filter(|&item| self.drops && scene.has(item));
        let deeds = scene.deeds().into_iter().filter(|(action, _)| self.relevance.actions.contains(action));
        let deeds = deeds.filter_map(|(action, said)| {
            Some(RouteStep::Act(
                action,
                world.actions[action].phrases.iter().find(|it| std::ptr::eq(*it, said))?,
            ))
        });
        ways.chain(items.map(RouteStep::Take)).chain(deeds).chain(burdens.map(RouteStep::Drop)).collect()
    }

    /// Nothing, if a formula has no answer.
    fn follow(&self, scene: Scene, transition: RouteStep) -> Option<WorldState> {
        let (world, mut state) = (self.world, scene.state.clone());
        state.here = scene.here;
        let put = |state: &mut WorldState, items: &[ItemId], to| {
            items.iter().for_each(|&item| _ = state.put(item, to, world))
        };
        let to = match transition {
            RouteStep::Go(exit) => Some(exit.to),
            RouteStep::Take(item) => {
                put(&mut state, &[item], Whereabouts::Carried);
                None
            }
            RouteStep::Drop(item) => {
                put(&mut state, &[item], Whereabouts::Dropped);
                None
            }
            RouteStep::Act(action, _) => {
                let action = &world.actions[action];
                state.set_flags(action, world, scene.measure).ok()?;
                let most = self.relevance.flag_ceiling.unwrap_or(i64::MAX);
                action
                    .set
                    .iter()
                    .for_each(|&(flag, _)| state.flags[flag] = state.flags[flag].clamp(-most, most));
                put(&mut state, &action.remove, Whereabouts::Gone);
                put(&mut state, &action.reward, Whereabouts::Carried);
                action.to
            }
        };
        to.into_iter().for_each(|place| state.pass_into(place, world));
        Some(state)
    }

    /// The same for two states that differ in nothing that matters.
    fn key(&self, state: &WorldState) -> Box<[u8]> {
        let mut key = Vec::with_capacity(self.relevance.facts.len() + 8);
        key.extend(self.zones.of[state.here].to_le_bytes());
        for fact in &self.relevance.facts {
            match *fact {
                Fact::Has(item) => key.push(state.items[item] as u8),
                Fact::Seen(place) | Fact::Won(place) => key.push(state.visits[place] as u8),
                Fact::Flag(flag) => key.extend(state.flags[flag].to_le_bytes()),
                Fact::At(_) | Fact::Hero(_) => {}
            }
        }
        key.into()
    }
}

/// Where to be and what to type there, on a shortest way from this state to an end.
pub fn next_step(world: &World, state: &WorldState) -> Option<(PlaceId, String)> {
    let relevance = Relevance::of(world, &HashSet::new());
    let (zones, is_end) = (Zones::new(world, &relevance), |place: PlaceId| world.places[place].is_end);
    [false, true].into_iter().find_map(|drops| {
        let graph =
            StateSearch { world, relevance: &relevance, zones: &zones, drops }.run(state.clone(), is_end);
        let end = graph.places.iter().position(|&place| is_end(place))?;
        // The first arc into a state is the one that found it.
        let into = |state: usize| graph.arcs.iter().find(|arc| arc.to == state).filter(|_| state > 0);
        let first = std::iter::successors(into(end), |arc| into(arc.from)).last()?;
        let line = match first.transition {
            RouteStep::Go(exit) => moves::go(exit.direction),
            RouteStep::Take(item) => moves::handle("take", world, item),
            RouteStep::Drop(item) => moves::handle("drop", world, item),
            RouteStep::Act(_, phrase) => phrase.written.text().to_owned(),
        };
        Some((first.place, line))
    })
}
