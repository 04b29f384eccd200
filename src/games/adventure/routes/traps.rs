//! The choices and the one-way exits after which the end is out of reach.

use std::collections::HashMap;

use super::item_set::ItemSet;
use super::problem::RouteProblem;
use super::survey::{MapWalker, OutOfSteps};
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::Place;
use crate::games::campaign::{Item, ItemId};

/// Tries every way of making the choices that hold a key, and reports the first that goes wrong.
pub fn check(survey: &MapWalker, items: &[Item], findings: &mut Findings) -> Result<(), OutOfSteps> {
    let exits = survey.places.iter().flat_map(|place| &place.exits);
    let keys = survey.nothing.clone().with(exits.filter_map(|exit| exit.needs));
    // Every key is tried, since one may open the way into a trap. The other options are all alike.
    let options = |place: &Place| {
        let (useful, useless): (Vec<_>, Vec<_>) = place.choice.iter().partition(|&&item| keys.contains(item));
        useless.into_iter().take(1).chain(useful).collect()
    };
    let choices: Vec<(&Place, Vec<ItemId>)> = (survey.places.iter())
        .filter(|place| place.choice.iter().any(|&item| keys.contains(item)))
        .map(|place| (place, options(place)))
        .collect();
    let certain = survey.certainties()?;
    let mut picks = vec![0; choices.len()];
    loop {
        let picked = || choices.iter().zip(&picks).map(|((place, options), &pick)| (*place, options[pick]));
        let others =
            picked().flat_map(|(place, pick)| place.choice.iter().copied().filter(move |&it| it != pick));
        let forgone = survey.nothing.clone().with(others);
        survey.spend(choices.iter().map(|(place, _)| place.choice.len()).sum())?;

        let walk = survey.walk(survey.start, survey.nothing.clone(), &forgone, |_, _| false)?;
        let reached: Vec<PlaceId> = walk.places.into_iter().collect();
        let errors = if reached.iter().any(|&place| survey.places[place].is_end) {
            one_way_traps(survey, &reached, &walk.held, &certain, &forgone)?
        } else {
            let missed = reached.iter().flat_map(|&place| survey.exits(place)).filter_map(|exit| exit.needs);
            let missed = survey.nothing.clone().with(missed.filter(|&key| forgone.contains(key)));
            let fatal = picked().filter(|(place, _)| place.choice.iter().any(|&item| missed.contains(item)));
            bad_choice(&fatal.collect::<Vec<_>>(), items).into_iter().collect()
        };
        if !errors.is_empty() {
            errors.into_iter().for_each(|error| findings.add(error));
            return Ok(());
        }
        let Some(turning) = (0..picks.len()).find(|&it| picks[it] + 1 < choices[it].1.len()) else {
            return Ok(());
        };
        picks[..turning].fill(0);
        picks[turning] += 1;
    }
}

fn bad_choice(picks: &[(&Place, ItemId)], items: &[Item]) -> Option<Diagnostic> {
    let names = picks.iter().take(8).map(|&(_, item)| items[item].id.text().to_owned());
    Some(picks.first()?.0.id.blame(RouteProblem::FatalChoice(names.collect())))
}

/// An exit is harmless if a player who holds only what is certain can get from it to an end, or to
/// where the game could still be won: the place just left, or the start.
fn one_way_traps(
    survey: &MapWalker,
    reached: &[PlaceId],
    obtainable: &ItemSet,
    certain: &[Option<ItemSet>],
    forgone: &ItemSet,
) -> Result<Vec<Diagnostic>, OutOfSteps> {
    // What is known to be enough to finish from a place. Working backwards keeps each walk short.
    let mut enough = HashMap::from([(survey.start, survey.nothing.clone())]);
    let mut errors = Vec::new();
    for &from in reached.iter().rev() {
        let Some(held) = &certain[from] else { continue };
        for exit in survey.exits(from).iter().filter(|it| it.needs.is_none_or(|key| obtainable.contains(key)))
        {
            let held = held.clone().with(exit.needs);
            let is_goal = |place: PlaceId, held: &ItemSet| {
                place == from
                    || survey.places[place].is_end
                    || enough.get(&place).is_some_and(|enough| enough.is_subset(held))
            };
            match survey.walk(exit.to, held.clone(), forgone, is_goal)?.goal {
                Some(goal) if goal == from => {}
                Some(_) => drop(enough.insert(exit.to, held)),
                None => {
                    let beyond = survey.places[exit.to].id.text();
                    errors.push(exit.written.blame(RouteProblem::OneWayTrap(beyond.into())));
                    // The exits that lead up to this one are not to blame as well.
                    enough.insert(exit.to, survey.nothing.clone());
                }
            }
        }
    }
    Ok(errors)
}
