//! From `[[acts]]` as they are written to the acts of a course.

use super::format::{ActFile, LockFile, Paths, Percent};
use super::problem::CourseProblem;
use crate::diagnostic::{Findings, Passage};
use crate::document::{List, Placed};
use crate::games::campaign::Bestiary;
use crate::games::campaign::reading::Paragraphs;
use crate::games::gauntlet::course::{Act, PathKind, Stop, Tier, Tiles};
use crate::games::hangman::rules::LIVES;
use crate::limits;

const USUAL_HEALING: i64 = 35;
const USUAL_STAKE: i64 = 15;
const USUAL_SHUFFLE: usize = 10;
const USUAL_SPARE_MOVES: usize = 4;

/// What the rest of the file has.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_riddles: bool,
    pub has_levels: bool,
}

pub fn link_all(
    written: &[Placed<ActFile>],
    file: Surroundings,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Act> {
    let (mut acts, mut floors) = (Vec::new(), 0);
    for (number, written) in (1..).zip(written) {
        let mut act = usual(number);
        amend(&mut act, &written.value, bestiary, findings);
        if written.is_sound {
            findings.keep(if act.floors.is_empty() {
                Err(written.blame(CourseProblem::MissingFloors))
            } else {
                Ok(())
            });
            check_paths(&written.value, file, findings);
        }
        floors += act.floors.len().max(1);
        if floors > limits::FLOORS {
            findings.add(written.blame(CourseProblem::TooMany("floors")));
            break;
        }
        acts.push(act);
    }
    acts
}

fn usual(number: usize) -> Act {
    let stop = |share| Stop { description: String::new(), share, fee: 0 };
    Act {
        name: format!("Act {number}"),
        description: String::new(),
        floors: Vec::new(),
        foes: Default::default(),
        rest: stop(USUAL_HEALING),
        riddle: stop(USUAL_STAKE),
        lock: stop(USUAL_STAKE),
        tiles: Tiles {
            size: Default::default(),
            shuffle: USUAL_SHUFFLE,
            moves: USUAL_SHUFFLE + USUAL_SPARE_MOVES,
        },
        guesses: LIVES,
        recovery: USUAL_HEALING,
    }
}

/// Changes whatever is written, and leaves the rest.
pub fn amend(act: &mut Act, written: &ActFile, bestiary: &mut Bestiary, findings: &mut Findings) {
    set(&mut act.name, written.name.as_ref().map(|name| name.0.clone()));
    set(&mut act.description, written.description.as_ref().map(|text| text.0.clone()));
    set(&mut act.recovery, written.recovery.as_ref().map(|it| it.0));
    let kinds = |Paths(paths): &Paths| paths.iter().map(|&(kind, _)| kind).collect();
    set(&mut act.floors, written.floors.as_ref().map(|List(floors)| floors.iter().map(kinds).collect()));
    for (pool, names) in act.foes.iter_mut().zip(written.pools()).filter(|(_, names)| !names.is_empty()) {
        *pool = names.chunks(1).filter_map(|foe| bestiary.lineup(foe, findings)).collect();
    }
    if let Some(rest) = &written.rest {
        amend_stop(&mut act.rest, &rest.description, [&rest.heal, &None]);
    }
    if let Some(riddle) = &written.riddle {
        amend_stop(&mut act.riddle, &riddle.description, [&riddle.stake, &riddle.fee]);
        set(&mut act.guesses, riddle.guesses.as_ref().map(|it| it.0 as usize));
    }
    if let Some(lock) = &written.lock {
        amend_stop(&mut act.lock, &lock.description, [&lock.stake, &lock.fee]);
        amend_tiles(&mut act.tiles, lock, findings);
    }
}

fn set<T>(field: &mut T, written: Option<T>) {
    if let Some(value) = written {
        *field = value;
    }
}

fn amend_stop(stop: &mut Stop, description: &Option<Paragraphs>, [share, fee]: [&Option<Percent>; 2]) {
    set(&mut stop.description, description.is_some().then(|| Paragraphs::on_one_line(description)));
    set(&mut stop.share, share.as_ref().map(|it| it.0));
    set(&mut stop.fee, fee.as_ref().map(|it| it.0));
}

fn amend_tiles(tiles: &mut Tiles, LockFile { size, shuffle, moves, .. }: &LockFile, findings: &mut Findings) {
    set(&mut tiles.size, size.as_ref().map(|it| it.0));
    if let Some(shuffle) = shuffle {
        (tiles.shuffle, tiles.moves) = (shuffle.0 as usize, shuffle.0 as usize + USUAL_SPARE_MOVES);
    }
    if let Some(moves) = moves {
        tiles.moves = moves.value.0 as usize;
        if tiles.moves < tiles.shuffle {
            findings.add(moves.blame(CourseProblem::TooFewMoves(tiles.shuffle)));
        }
    }
}

fn check_paths(act: &ActFile, file: Surroundings, findings: &mut Findings) {
    let paths = || act.floors.iter().flat_map(|List(floors)| floors).flat_map(|Paths(paths)| paths);
    let first = |wanted| paths().find(|(kind, _)| *kind == wanted).map(|(_, word): &(_, Passage)| word);
    for (tier, pool) in Tier::ALL.into_iter().zip(act.pools()) {
        match (first(PathKind::Fight(tier)), pool.first()) {
            (Some(path), None) => findings.add(path.blame(CourseProblem::NoFoes(tier.name()))),
            // A level may lay other floors.
            (None, Some(foe)) if !file.has_levels => {
                findings.add(foe.blame(CourseProblem::UnmetFoes(tier.name())))
            }
            _ => {}
        }
    }
    if let Some(path) = first(PathKind::Riddle).filter(|_| !file.has_riddles) {
        findings.add(path.blame(CourseProblem::NoRiddles));
    }
}
