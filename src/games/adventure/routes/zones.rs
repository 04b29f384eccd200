//! Places between which a player can always walk, with nothing coming of it, are one place to a search.

use std::collections::HashSet;

use super::relevance::Relevance;
use super::walk::Walk;
use crate::games::adventure::logic::{Fact, PlaceId};
use crate::games::adventure::world::{Exit, Place, World};
use crate::games::campaign::ItemId;

pub struct Zones {
    /// For each place.
    pub of: Vec<usize>,
    /// For each zone, its places in which anything that matters can be done.
    pub eventful: Vec<Vec<PlaceId>>,
}

impl Zones {
    /// Also leaves out each key that lies in the one zone where it opens anything, since a player there can
    /// always fetch it. Every such key would double the states.
    pub fn widest(world: &World) -> (Relevance, Self) {
        let mut at_hand: HashSet<ItemId> =
            world.places.iter().flat_map(|place| place.items.iter().chain(&place.reward)).copied().collect();
        for action in &world.actions {
            let named = action.phrases.iter().flat_map(|phrase| &phrase.items);
            named.chain(&action.remove).for_each(|item| _ = at_hand.remove(item));
        }
        loop {
            let (relevance, before) = (Relevance::of(world, &at_hand), at_hand.len());
            let zones = Self::new(world, &relevance);
            for (id, place) in world.places.iter().enumerate() {
                let ways_out = place.exits.iter().filter(|exit| zones.of[exit.to] != zones.of[id]);
                ways_out.filter_map(|exit| exit.needs).for_each(|key| _ = at_hand.remove(&key));
            }
            if at_hand.len() == before {
                return (relevance, zones);
            }
        }
    }

    pub fn new(world: &World, relevance: &Relevance) -> Self {
        let matters = |fact| relevance.facts.contains(&fact);
        let acting = |actions: &[usize]| {
            actions
                .iter()
                .filter(|it| relevance.actions.contains(it))
                .map(|&it| &world.actions[it])
                .collect::<Vec<_>>()
        };
        let diverts = |actions: &[usize]| {
            acting(actions).iter().flat_map(|it| &it.phrases).any(|it| it.sentence.verb == "go")
        };
        let tools: Vec<usize> = world.props.iter().flat_map(|prop| prop.actions.clone()).collect();
        let (has_tools, tools_divert) = (!acting(&tools).is_empty(), diverts(&tools));
        let is_quiet = |(id, place): (PlaceId, &Place)| {
            let is_noted = matters(Fact::Seen(id))
                || matters(Fact::Won(id))
                || place.reward.iter().any(|&item| matters(Fact::Has(item)));
            !(place.is_end || is_noted || tools_divert || diverts(&place.actions))
        };
        let is_quiet: Vec<bool> = world.places.iter().enumerate().map(is_quiet).collect();
        let quiet_exits = |place: PlaceId| {
            world.places[place].exits.iter().filter(|exit| exit.when.is_none() && is_quiet[exit.to])
        };
        let is_two_way = |from: PlaceId, exit: &Exit| {
            exit.needs.is_none_or(|key| !matters(Fact::Has(key)))
                && quiet_exits(exit.to).any(|back| back.to == from && back.needs.is_none())
        };

        let mut zones = Self { of: vec![usize::MAX; world.places.len()], eventful: Vec::new() };
        for first in [world.start].into_iter().chain(0..world.places.len()) {
            let doors = |place: PlaceId| {
                let doors = quiet_exits(place).filter(|exit| is_two_way(place, exit));
                doors
                    .filter(|exit| zones.of[exit.to] == usize::MAX)
                    .map(|exit| (exit.to, exit.needs))
                    .collect()
            };
            if zones.of[first] != usize::MAX {
                continue;
            }
            for place in Walk::over(world, vec![first], HashSet::new(), doors).places {
                zones.of[place] = zones.eventful.len();
            }
            zones.eventful.push(Vec::new());
        }
        for (id, place) in world.places.iter().enumerate().filter(|(_, place)| !place.is_end) {
            let leads_out = place.exits.iter().any(|exit| zones.of[exit.to] != zones.of[id]);
            if leads_out
                || has_tools
                || !acting(&place.actions).is_empty()
                || place.contents().any(|item| matters(Fact::Has(item)))
            {
                zones.eventful[zones.of[id]].push(id);
            }
        }
        zones
    }
}
