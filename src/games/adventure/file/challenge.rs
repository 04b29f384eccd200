//! A place's `battle`, `riddle` or `lock`.

use clap::ValueEnum;

use super::format::{LockFile, PlaceFile, RiddleFile};
use super::logic::Glossary;
use super::problem::WorldProblem;
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::document::Placed;
use crate::games::adventure::challenge::{Challenge, Lock};
use crate::games::campaign::reading::{Names, at};
use crate::games::campaign::{Bestiary, Encounter};
use crate::games::common::Difficulty;
use crate::games::puzzle::rules::{Board, Size};

pub fn link(
    place: &PlaceFile,
    bestiary: &mut Bestiary,
    glossary: &Glossary,
    findings: &mut Findings,
) -> Option<Challenge> {
    let (foes, word, tiles) = (place.battle.as_ref(), place.riddle.as_ref(), place.lock.as_ref());
    let spans = [foes.map(|it| &it.span), word.map(|it| &it.span), tiles.map(|it| &it.span)];
    for extra in spans.into_iter().flatten().skip(1) {
        findings.add(Diagnostic::from(WorldProblem::SecondChallenge).at(extra));
    }
    let challenges = [
        foes.and_then(|it| battle(it, bestiary, findings)),
        word.and_then(|it| riddle(it, glossary, findings)),
        tiles.and_then(|it| lock(&it.value, findings)),
    ];
    challenges.into_iter().flatten().next()
}

fn battle(foes: &Placed<Names>, bestiary: &mut Bestiary, findings: &mut Findings) -> Option<Challenge> {
    if foes.value.0.is_empty() {
        findings.add(foes.blame(WorldProblem::BattleWithoutFoe));
    }
    bestiary.lineup(&foes.value.0, findings).map(Challenge::Battle)
}

fn riddle(written: &Placed<RiddleFile>, glossary: &Glossary, findings: &mut Findings) -> Option<Challenge> {
    let (RiddleFile { word, clue }, errors) = (&written.value, findings.errors());
    let clue = glossary.prose(clue.as_ref(), findings);
    if (word.is_none() || clue.0.is_empty()) && written.is_sound && findings.errors() == errors {
        findings.add(written.blame(WorldProblem::IncompleteRiddle));
    }
    let word = word.as_ref()?.trim();
    findings.keep(Encounter::riddle(word.text()).map_err(|error| at(&word, error)))?;
    Some(Challenge::Riddle { word: word.text().to_owned(), clue })
}

fn lock(
    LockFile { size, difficulty, board: tiles }: &LockFile,
    findings: &mut Findings,
) -> Option<Challenge> {
    let size = size.as_ref().map(|it| it.0);
    let shuffled = |difficulty| Lock::Shuffled(size.unwrap_or_default(), difficulty);
    let lock = match (tiles, difficulty) {
        (Some(_), Some(level)) => Err(level.blame(WorldProblem::BoardWithDifficulty).into()),
        (Some(tiles), None) => board(tiles, size).map(Lock::Set),
        (None, None) => Ok(shuffled(Difficulty::Easy)),
        (None, Some(level)) => Difficulty::from_str(level.text().trim(), true)
            .map(shuffled)
            .map_err(|_| level.blame(WorldProblem::UnknownDifficulty).into()),
    };
    findings.keep(lock).map(Challenge::Lock)
}

fn board(tiles: &Passage, size: Option<Size>) -> Result<Board, Error> {
    let board = Board::parse(tiles.text(), size).map_err(|error| at(tiles, error))?;
    if board.is_solved() { Err(tiles.blame(WorldProblem::SolvedBoard).into()) } else { Ok(board) }
}
