//! What is out of reach even for a player who could take everything.

use super::survey::{OutOfSteps, Survey, Walk};
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::world::{Exit, Item, ItemId, PlaceId};

/// Gives whether every place can be reached, an end among them.
pub fn check(survey: &Survey, items: &[Item], findings: &mut Findings) -> Result<bool, OutOfSteps> {
    let (places, nothing) = (survey.places, &survey.nothing);
    let mut homes = vec![None; items.len()];
    for (home, place) in places.iter().enumerate() {
        place.contents().for_each(|item| homes[item] = Some(home));
    }
    for (item, _) in items.iter().zip(&homes).filter(|(_, home)| home.is_none()) {
        let warning = Diagnostic::warning(format_args!("`{}` is in no place", item.id.text()));
        findings
            .add(warning.at(&item.id.span()).help("list it under a place's `items`, `reward` or `choice`"));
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
        let error = place.id.error(format_args!("`{}` cannot be reached", place.id.text()));
        findings.add(error.help("no exit leads here from the start; an exit goes one way only"));
    }

    let has_end = walk.places.iter().any(|&place| places[place].is_end);
    if !has_end {
        findings.add(match places.iter().find(|place| place.is_end) {
            Some(end) => end.id.error(format_args!("there is no way to the end, `{}`", end.id.text())),
            None => places[survey.start]
                .id
                .error("there is no way to the end")
                .help("give some place `end = true`"),
        });
    }
    Ok(has_end && walk.places.len() == places.len())
}

/// Why an exit never opens.
fn sealed(
    survey: &Survey,
    walk: &Walk,
    exit: &Exit,
    (key, item): (ItemId, &Item),
    home: Option<PlaceId>,
) -> Result<Diagnostic, OutOfSteps> {
    let name = item.id.text();
    let Some(home) = home else {
        return Ok(exit.written.error(format_args!("this exit needs `{name}`, which is in no place")));
    };
    let beyond =
        survey.walk(exit.to, walk.held.clone().with([key]), &survey.nothing, |place, _| place == home)?;
    let error = match beyond.goal {
        Some(_) => exit.written.error(format_args!("`{name}` lies behind its own lock")),
        None => exit.written.error(format_args!("this exit needs `{name}`, which cannot be reached")),
    };
    Ok(error.help(format_args!("it is in `{}`", survey.places[home].id.text())))
}
