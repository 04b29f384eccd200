//! Why a move cannot be made, and what could be.

use crate::diagnostic::{Diagnostic, Error};
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::direction::Direction;
use crate::games::adventure::journey::{Journey, Obstacle};
use crate::games::adventure::world::PlaceId;
use crate::text::{excerpt, list};

pub fn over() -> Error {
    Diagnostic::error("this adventure is over").help("`restart` begins it again").into()
}

pub fn barred(challenge: &Challenge) -> Error {
    let help = match challenge {
        Challenge::Riddle { .. } => {
            "`flee` backs out, and `guess WORD` guesses a word that is also a command"
        }
        Challenge::Battle(_) | Challenge::Lock(_) => "win it first, or `flee`",
    };
    Diagnostic::error(format_args!("that must wait until this {} is over", challenge.kind()))
        .help(help)
        .into()
}

pub fn obstacle(obstacle: Obstacle, direction: Direction, journey: &Journey) -> Error {
    let way = direction.name();
    let Obstacle::Needs(key) = obstacle else {
        return Diagnostic::error(format_args!("there is no way {way} from here")).help(ways(journey)).into();
    };
    let key = &journey.world.items[key].name;
    match journey.place().exit(direction).and_then(|exit| exit.refuse.as_ref()) {
        Some(refuse) => Diagnostic::error(refuse).help(format_args!("you need {key}")).into(),
        None => Error::new(format_args!("to go {way} you need {key}")),
    }
}

pub fn no_route(goal: PlaceId, journey: &Journey) -> Error {
    let message =
        if goal == journey.here { "you are there already" } else { "you know of no way back there" };
    Diagnostic::error(message).help(ways(journey)).into()
}

pub fn unknown(line: &str, journey: &Journey) -> Error {
    let fighter = journey.fighter();
    let commands = fighter.commands();
    let is_key = |typed: char| commands.iter().any(|(key, _)| *key == typed);
    if journey.is_won() {
        over()
    } else if line.starts_with(is_key) || commands.iter().any(|(key, command)| command.answers_to(*key, line))
    {
        Diagnostic::error("there is nothing here to fight").help(ways(journey)).into()
    } else {
        Diagnostic::error(format_args!("`{}` means nothing here", excerpt(line)))
            .help("try `look`, `go`, `take`, `examine`, `inventory`, `map` or `hint`")
            .into()
    }
}

pub fn ways(journey: &Journey) -> String {
    format!("you can go {}", list(journey.place().exits.iter().map(|exit| exit.direction.name()), "or"))
}
