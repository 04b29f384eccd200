//! What a search of the states has to say against a world.

use std::collections::HashSet;

use super::problem::RouteProblem;
use super::reach::no_end;
use super::relevance::Relevance;
use super::search::{RouteStep, StateArc, StateGraph, StateSearch};
use super::zones::Zones;
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::state::WorldState;
use crate::games::adventure::world::World;

pub fn check(world: &World, relevance: &Relevance, findings: &mut Findings) {
    let (zones, mut start) = (Zones::new(world, relevance), WorldState::new(world));
    start.pass_into(world.start, world);
    let judge = |drops| {
        let graph = StateSearch { world, relevance, zones: &zones, drops }.run(start.clone(), |_| false);
        let is_whole = graph.searched == graph.places.len();
        let mut found = out_of_reach(world, &zones, is_whole.then_some(&graph));
        if found.is_empty() {
            found = traps(world, &graph);
        }
        found.extend((!is_whole).then(|| world.places[world.start].id.blame(RouteProblem::Unproved)));
        found
    };
    let mut found = judge(false);
    if found.iter().any(Diagnostic::is_error) && !relevance.burdens.is_empty() {
        found = judge(true);
    }
    found.into_iter().for_each(|diagnostic| findings.add(diagnostic));
}

/// Without a whole graph, it finds only what no exit or action leads to.
fn out_of_reach(world: &World, zones: &Zones, graph: Option<&StateGraph>) -> Vec<Diagnostic> {
    let places = &world.places;
    let tools =
        world.props.iter().flat_map(|prop| &prop.actions).filter_map(|&action| world.actions[action].to);
    let (mut linked, mut pending) = (HashSet::new(), Vec::from_iter(tools.chain([world.start])));
    while let Some(place) = pending.pop() {
        if linked.insert(place) && !places[place].is_end {
            pending.extend(places[place].exits.iter().map(|exit| exit.to));
            pending.extend(places[place].actions.iter().filter_map(|&action| world.actions[action].to));
        }
    }
    let reached: Option<HashSet<usize>> =
        graph.map(|graph| graph.places.iter().map(|&place| zones.of[place]).collect());
    let is_reached = |place: PlaceId| {
        linked.contains(&place) && reached.as_ref().is_none_or(|reached| reached.contains(&zones.of[place]))
    };

    // What lies behind a door that never opens is the door's fault, and is not said again.
    let (mut found, here) =
        (Vec::new(), || (0..places.len()).filter(|&place| is_reached(place) && !places[place].is_end));
    let exits = here().flat_map(|place| &places[place].exits).filter(|exit| !is_reached(exit.to));
    found.extend(exits.map(|exit| exit.written.blame(RouteProblem::NeverOpens)));
    let actions = here()
        .flat_map(|place| &places[place].actions)
        .chain(world.props.iter().flat_map(|prop| &prop.actions));
    let actions = actions
        .map(|&action| &world.actions[action])
        .filter(|action| action.to.is_some_and(|to| !is_reached(to)));
    found.extend(actions.map(|action| action.phrases[0].written.blame(RouteProblem::NeverTaken)));
    let unlinked = places.iter().enumerate().filter(|(place, _)| !linked.contains(place));
    found.extend(
        unlinked.map(|(_, place)| place.id.blame(RouteProblem::UnreachablePlace(place.id.text().into()))),
    );
    if !(0..places.len()).any(|place| places[place].is_end && is_reached(place)) {
        found.push(no_end(places, world.start));
    }
    found
}

/// Each exit, choice or action that leads from a state with a way to an end to one without.
fn traps(world: &World, graph: &StateGraph) -> Vec<Diagnostic> {
    let mut before = vec![Vec::new(); graph.places.len()];
    graph.arcs.iter().for_each(|arc| before[arc.to].push(arc.from));
    // A state that was not searched has the benefit of the doubt.
    let is_home = |&state: &usize| state >= graph.searched || world.places[graph.places[state]].is_end;
    let (mut can_win, mut pending) =
        (vec![false; before.len()], Vec::from_iter((0..before.len()).filter(is_home)));
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut can_win[state], true) {
            pending.extend(&before[state]);
        }
    }
    let blame = |arc: &StateArc| match arc.transition {
        RouteStep::Go(exit) => {
            exit.written.blame(RouteProblem::OneWayTrap(world.places[exit.to].id.text().into()))
        }
        RouteStep::Take(item) | RouteStep::Drop(item) => world.places[arc.place]
            .id
            .blame(RouteProblem::FatalChoice(vec![world.items[item].id.text().into()])),
        RouteStep::Act(action, _) => {
            world.actions[action].phrases[0].written.blame(RouteProblem::FatalAction)
        }
    };
    let mut said = HashSet::new();
    let fatal = graph.arcs.iter().filter(|arc| can_win[arc.from] && !can_win[arc.to]).map(blame);
    fatal.filter(|it| said.insert(it.span.as_ref().map(|span| span.range()))).collect()
}
