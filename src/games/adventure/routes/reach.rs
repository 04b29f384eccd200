//! What is out of reach even for a player who could take everything.

use super::problem::RouteProblem;
use super::survey::{MapWalker, OutOfSteps, Walk};
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::{Exit, Place};
use crate::games::campaign::{Item, ItemId};

/// Gives whether every place can be reached, an end among them.
pub fn check(survey: &MapWalker, items: &[Item], findings: &mut Findings) -> Result<bool, OutOfSteps> {
    let (places, nothing) = (survey.places, &survey.nothing);
    let mut homes = vec![None; items.len()];
    for (home, place) in places.iter().enumerate() {
        place.contents().for_each(|item| homes[item] = Some(home));
    }

    let walk = survey.walk(survey.start, nothing.clone(), nothing, |_, _| false)?;
    // What lies behind a door that never opens is the door's fault, and is not said again.
    let unlocked = survey.walk(survey.start, nothing.clone().with(0..items.len()), nothing, |_, _| false)?;
    for exit in walk.places.iter().flat_map(|&place| survey.exits(place)) {
        if let Some(key) = exit.needs.filter(|&key| !walk.held.contains(key))
            && !findings.is_full()
        {
            findings.add(sealed(survey, &walk, exit, (key, &items[key]), homes[key])?);
        }
    }
    for (_, place) in places.iter().enumerate().filter(|(place, _)| !unlocked.places.contains(place)) {
        findings.add(place.id.blame(RouteProblem::UnreachablePlace(place.id.text().into())));
    }

    let has_end = walk.places.iter().any(|&place| places[place].is_end);
    if !has_end {
        findings.add(no_end(places, survey.start));
    }
    Ok(has_end && walk.places.len() == places.len())
}

/// Why an exit never opens.
fn sealed(
    survey: &MapWalker,
    walk: &Walk,
    exit: &Exit,
    (key, item): (ItemId, &Item),
    home: Option<PlaceId>,
) -> Result<Diagnostic, OutOfSteps> {
    let name = item.id.text().to_owned();
    let Some(home) = home else { return Ok(exit.written.blame(RouteProblem::UnplacedKey(name))) };
    let beyond =
        survey.walk(exit.to, walk.held.clone().with([key]), &survey.nothing, |place, _| place == home)?;
    let problem =
        if beyond.goal.is_some() { RouteProblem::KeyBehindItsLock } else { RouteProblem::UnreachableKey };
    Ok(exit.written.blame(problem(name, survey.places[home].id.text().into())))
}

pub fn no_end(places: &[Place], start: PlaceId) -> Diagnostic {
    match places.iter().find(|place| place.is_end) {
        Some(end) => end.id.blame(RouteProblem::UnreachableEnd(end.id.text().into())),
        None => places[start].id.blame(RouteProblem::MissingEnd),
    }
}
