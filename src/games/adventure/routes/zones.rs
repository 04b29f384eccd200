//! Places between which a player can always walk, with nothing coming of it, are one place to a search.

use super::relevance::Relevance;
use crate::games::adventure::logic::{Fact, PlaceId};
use crate::games::adventure::world::{Exit, Place, World};

pub struct Zones {
    /// For each place.
    pub of: Vec<usize>,
    /// For each zone, its places in which anything that matters can be done.
    pub eventful: Vec<Vec<PlaceId>>,
}

impl Zones {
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
        let plain = |place: PlaceId| {
            let is_plain = |exit: &&Exit| exit.needs.is_none() && exit.when.is_none() && is_quiet[exit.to];
            world.places[place].exits.iter().filter(is_plain).map(|exit| exit.to)
        };

        let mut zones = Self { of: vec![usize::MAX; world.places.len()], eventful: Vec::new() };
        for first in 0..world.places.len() {
            let (zone, mut pending) = (zones.eventful.len(), vec![first]);
            while let Some(place) = pending.pop() {
                if zones.of[place] == usize::MAX {
                    zones.of[place] = zone;
                    pending.extend(plain(place).filter(|&to| plain(to).any(|back| back == place)));
                }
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
