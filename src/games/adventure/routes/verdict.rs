//! What a search of the states has to say against a world.

use std::collections::HashSet;

use super::problem::RouteProblem;
use super::reach::no_end;
use super::search::{RouteStep, StateArc, StateGraph, StateSearch};
use super::zones::Zones;
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::state::WorldState;
use crate::games::adventure::world::World;

pub fn check(world: &World, findings: &mut Findings) {
    let ((relevance, zones), mut start) = (Zones::widest(world), WorldState::new(world));
    start.pass_into(world.start, world);
    let judge = |drops| {
        let search = StateSearch { world, relevance: &relevance, zones: &zones, drops };
        let graph = search.run(start.clone(), |_| false);
        if graph.searched < graph.places.len() {
            return [traps(world, &graph), vec![world.places[world.start].id.blame(RouteProblem::Unproved)]]
                .concat();
        }
        let has_end = graph.places.iter().any(|&place| world.places[place].is_end);
        // With keys alone, a room that only a choice keeps shut is no fault: format 1 allows it.
        let mut found =
            if has_end && relevance.is_only_of_keys { Vec::new() } else { never_used(world, &zones, &graph) };
        found.extend((!has_end).then(|| no_end(world)));
        if found.is_empty() { traps(world, &graph) } else { found }
    };
    let mut found = judge(false);
    if found.iter().any(Diagnostic::is_error) && !relevance.burdens.is_empty() {
        found = judge(true);
    }
    found.into_iter().for_each(|diagnostic| findings.add(diagnostic));
}

/// The exits and actions that lead to places where the search never came.
fn never_used(world: &World, zones: &Zones, graph: &StateGraph) -> Vec<Diagnostic> {
    let reached: HashSet<usize> = graph.places.iter().map(|&place| zones.of[place]).collect();
    let is_reached = |place: PlaceId| reached.contains(&zones.of[place]);
    let (mut found, mut actions) =
        (Vec::new(), Vec::from_iter(world.props.iter().flat_map(|it| &it.actions)));
    for (_, place) in world.places.iter().enumerate().filter(|(id, place)| is_reached(*id) && !place.is_end) {
        let shut = place.exits.iter().filter(|exit| !is_reached(exit.to));
        found.extend(shut.map(|exit| exit.written.blame(RouteProblem::NeverOpens)));
        actions.extend(&place.actions);
    }
    let actions = actions.into_iter().map(|&action| &world.actions[action]);
    let untaken = actions.filter(|action| action.to.is_some_and(|to| !is_reached(to)));
    found.extend(untaken.map(|action| action.phrases[0].written.blame(RouteProblem::NeverTaken)));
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
        RouteStep::Take(item) | RouteStep::Drop(item) => {
            world.places[arc.place].id.blame(RouteProblem::FatalChoice(world.items[item].id.text().into()))
        }
        RouteStep::Act(action, _) => {
            world.actions[action].phrases[0].written.blame(RouteProblem::FatalAction)
        }
    };
    let mut said = HashSet::new();
    let fatal = graph.arcs.iter().filter(|arc| can_win[arc.from] && !can_win[arc.to]).map(blame);
    fatal.filter(|it| said.insert(it.span.as_ref().map(|span| span.range()))).collect()
}
