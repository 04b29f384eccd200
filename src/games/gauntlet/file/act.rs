//! From `[[acts]]` as they are written to the acts of a course.

use super::format::{ActFile, LockFile, Paths, Percent};
use super::problem::CourseProblem;
use crate::diagnostic::{Findings, Passage};
use crate::document::{List, Placed};
use crate::games::campaign::Bestiary;
use crate::games::campaign::reading::Paragraphs;
use crate::games::gauntlet::course::{Act, PathKind, Stop, Tier, Tiles};
use crate::limits;

const USUAL_HEALING: i64 = 35;
const USUAL_STAKE: i64 = 15;
const USUAL_SHUFFLE: i64 = 10;
const USUAL_SPARE_MOVES: i64 = 4;

pub fn link_all(
    written: Vec<Placed<ActFile>>,
    has_riddles: bool,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Act> {
    let (mut acts, mut floors) = (Vec::new(), 0);
    for (number, act) in (1..).zip(written) {
        let too_many = act.blame(CourseProblem::TooMany("floors"));
        let act = link(number, act, has_riddles, bestiary, findings);
        floors += act.floors.len().max(1);
        if floors > limits::FLOORS {
            findings.add(too_many);
            break;
        }
        acts.push(act);
    }
    acts
}

fn link(
    number: usize,
    written: Placed<ActFile>,
    has_riddles: bool,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Act {
    let (no_floors, mut act) = (written.blame(CourseProblem::MissingFloors), written.value);
    let floors: Vec<_> =
        act.floors.take().into_iter().flat_map(|List(floors)| floors).map(|Paths(it)| it).collect();
    if written.is_sound {
        findings.keep(if floors.is_empty() { Err(no_floors) } else { Ok(()) });
        check_paths(&floors.concat(), act.pools(), has_riddles, findings);
    }
    let foes =
        act.pools().map(|pool| pool.chunks(1).filter_map(|foe| bestiary.lineup(foe, findings)).collect());
    let share = |written: Option<Percent>, usual| written.map_or(usual, |it| it.0);
    let stop = |description, share| Stop { description: Paragraphs::on_one_line(&description), share };
    let (rest, riddle, lock) =
        (act.rest.unwrap_or_default(), act.riddle.unwrap_or_default(), act.lock.unwrap_or_default());
    Act {
        name: act.name.map_or_else(|| format!("Act {number}"), |name| name.0),
        description: Paragraphs::or_empty(&act.description),
        floors: floors.into_iter().map(|paths| paths.into_iter().map(|(kind, _)| kind).collect()).collect(),
        foes,
        tiles: tiles(&lock, findings),
        rest: stop(rest.description, share(rest.heal, USUAL_HEALING)),
        riddle: stop(riddle.description, share(riddle.stake, USUAL_STAKE)),
        lock: stop(lock.description, share(lock.stake, USUAL_STAKE)),
        recovery: share(act.recovery, USUAL_HEALING),
    }
}

fn check_paths(
    paths: &[(PathKind, Passage)],
    pools: [&[Passage]; 3],
    has_riddles: bool,
    findings: &mut Findings,
) {
    let first = |wanted| paths.iter().find(|(kind, _)| *kind == wanted).map(|(_, word)| word);
    for (tier, pool) in Tier::ALL.into_iter().zip(pools) {
        match (first(PathKind::Fight(tier)), pool.first()) {
            (Some(path), None) => findings.add(path.blame(CourseProblem::NoFoes(tier.name()))),
            (None, Some(foe)) => findings.add(foe.blame(CourseProblem::UnmetFoes(tier.name()))),
            _ => {}
        }
    }
    if let Some(path) = first(PathKind::Riddle).filter(|_| !has_riddles) {
        findings.add(path.blame(CourseProblem::NoRiddles));
    }
}

fn tiles(LockFile { size, shuffle, moves, .. }: &LockFile, findings: &mut Findings) -> Tiles {
    let shuffle = shuffle.as_ref().map_or(USUAL_SHUFFLE, |it| it.0);
    if let Some(too_few) = moves.as_ref().filter(|moves| moves.value.0 < shuffle) {
        findings.add(too_few.blame(CourseProblem::TooFewMoves(shuffle as usize)));
    }
    let moves = moves.as_ref().map_or(shuffle + USUAL_SPARE_MOVES, |it| it.value.0);
    Tiles {
        size: size.as_ref().map(|it| it.0).unwrap_or_default(),
        shuffle: shuffle as usize,
        moves: moves as usize,
    }
}
