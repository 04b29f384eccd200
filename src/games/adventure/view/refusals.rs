//! Why a move cannot be made, and what could be.

use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::direction::Direction;
use crate::games::adventure::journey::{Journey, Obstacle};
use crate::games::adventure::problem::AdventureProblem;
use crate::games::adventure::world::PlaceId;
use crate::text::list;

pub fn barred(challenge: &Challenge) -> Error {
    let mut error = Diagnostic::from(AdventureProblem::Barred(challenge.kind()));
    if let Challenge::Riddle { .. } = challenge {
        error = error.help("`flee` backs out, and `guess WORD` guesses a word that is also a command");
    }
    error.into()
}

pub fn obstacle(obstacle: Obstacle, direction: Direction, journey: &Journey) -> Error {
    let way = direction.name();
    let Obstacle::Needs(key) = obstacle else {
        return Diagnostic::from(AdventureProblem::NoExit(way)).help(ways(journey)).into();
    };
    let key = journey.world.items[key].name.clone();
    match journey.place().exit(direction).and_then(|exit| exit.refuse.as_ref()) {
        Some(refuse) => AdventureProblem::TurnedBack(refuse.clone(), key).into(),
        None => AdventureProblem::Locked(way, key).into(),
    }
}

pub fn no_route(goal: PlaceId, journey: &Journey) -> Error {
    let problem =
        if goal == journey.here { AdventureProblem::ThereAlready } else { AdventureProblem::NoRoute };
    Diagnostic::from(problem).help(ways(journey)).into()
}

pub fn unknown(line: &str, journey: &Journey) -> Error {
    let fighter = journey.fighter();
    let commands = fighter.commands();
    let is_key = |typed: char| commands.iter().any(|(key, _)| *key == typed);
    if journey.is_won() {
        AdventureProblem::AdventureOver.into()
    } else if line.starts_with(is_key) || commands.iter().any(|(key, command)| command.answers_to(*key, line))
    {
        Diagnostic::from(AdventureProblem::NothingToFight).help(ways(journey)).into()
    } else {
        AdventureProblem::Nonsense(line.into()).into()
    }
}

pub fn ways(journey: &Journey) -> String {
    format!("you can go {}", list(journey.place().exits.iter().map(|exit| exit.direction.name()), "or"))
}
