//! Why a move cannot be made, and what could be.

use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::direction::Compass;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::problem::AdventureProblem;
use crate::games::hangman::rules::WordList;
use crate::games::verbs;
use crate::text::list;

/// Those of the prompt that a player is likely to want, and so to mistype.
const COMMANDS: [&str; 9] = ["help", "hint", "save", "load", "undo", "quit", "status", "restart", "menu"];

/// Nothing can be changed once the adventure is over, or while a challenge stands.
pub fn ensure_free(journey: &Journey) -> Result<(), Error> {
    let Some(challenge) = journey.challenge() else {
        return if journey.is_won() { Err(AdventureProblem::AdventureOver.into()) } else { Ok(()) };
    };
    let mut error = Diagnostic::from(AdventureProblem::Barred(challenge.kind()));
    if let Challenge::Riddle { .. } = challenge {
        error = error.help("`flee` backs out, and `guess WORD` guesses a word that is also a command");
    }
    Err(error.into())
}

pub fn obstacle(direction: Compass, journey: &Journey) -> Error {
    let (way, scene) = (direction.name(), journey.scene());
    let Some(exit) = journey.place().exit(direction) else {
        return Diagnostic::from(AdventureProblem::NoExit(way)).help(ways(journey)).into();
    };
    let key = exit.needs.filter(|&key| !scene.has(key)).map(|key| journey.world.items[key].name.clone());
    match (exit.when.as_ref().map(|when| scene.evaluate(when)), scene.tell(&exit.refuse), key) {
        (Some(Err(fault)), ..) => fault.into(),
        (_, Some(words), Some(key)) => AdventureProblem::TurnedBack(words, key).into(),
        (_, Some(words), None) => AdventureProblem::ShutWith(words).into(),
        (_, None, Some(key)) => AdventureProblem::Locked(way, key).into(),
        (_, None, None) => AdventureProblem::Shut(way).into(),
    }
}

/// For a move that an earlier one of its line has made impossible.
pub fn stale(played: &str) -> Error {
    AdventureProblem::TooLate(played.into()).into()
}

pub fn no_route(goal: PlaceId, journey: &Journey) -> Error {
    let problem =
        if goal == journey.here() { AdventureProblem::ThereAlready } else { AdventureProblem::NoRoute };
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
        nonsense(line)
    }
}

/// A real word is taken to be meant, and is no slip for another.
fn nonsense(line: &str) -> Error {
    let word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
    let error = Diagnostic::from(AdventureProblem::Nonsense(word.clone()));
    if word.len() < 3 || WordList::built_in().words().any(|known| known == word) {
        return error.into();
    }
    let known = Compass::ALL.map(Compass::name).into_iter().chain(COMMANDS).chain(verbs::words());
    error.suggest_instead(&word, known.filter(|it| it.len() > 1)).into()
}

pub fn ways(journey: &Journey) -> String {
    match &journey.place().exits[..] {
        [] => "no exit leads from here".to_owned(),
        exits => format!("you can go {}", list(exits.iter().map(|exit| exit.direction.name()), "or")),
    }
}
