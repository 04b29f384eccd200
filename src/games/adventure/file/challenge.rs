//! Reads a place's `battle`, `riddle` or `lock`.

use clap::ValueEnum;

use super::TOP_KEYS;
use super::logic::Glossary;
use super::problem::WorldProblem;
use crate::diagnostic::{Error, Findings, Passage};
use crate::document::{Fields, Node};
use crate::games::adventure::challenge::{Challenge, Lock};
use crate::games::campaign::Bestiary;
use crate::games::campaign::Encounter;
use crate::games::campaign::reading::{at, size, texts};
use crate::games::common::Difficulty;
use crate::games::puzzle::rules::{Board, Size};

pub fn read(fields: &mut Fields, bestiary: &mut Bestiary, glossary: &Glossary) -> Option<Challenge> {
    let nodes = ["battle", "riddle", "lock"].map(|key| fields.node(key));
    let findings = &mut *fields.findings;
    for extra in nodes.iter().flatten().skip(1) {
        findings.add(extra.blame(WorldProblem::SecondChallenge));
    }
    let [foes, word, tiles] = nodes;
    let challenges = [
        foes.and_then(|node| battle(node, bestiary, findings)),
        word.and_then(|node| riddle(node, glossary, findings)),
        tiles.and_then(|node| lock(node, findings)),
    ];
    challenges.into_iter().flatten().next()
}

fn battle(node: Node, bestiary: &mut Bestiary, findings: &mut Findings) -> Option<Challenge> {
    let empty = node.blame(WorldProblem::BattleWithoutFoe);
    let foes =
        findings.keep(texts(node).and_then(|foes| if foes.is_empty() { Err(empty) } else { Ok(foes) }))?;
    bestiary.lineup(&foes, findings).map(Challenge::Battle)
}

fn riddle(node: Node, glossary: &Glossary, findings: &mut Findings) -> Option<Challenge> {
    let (incomplete, errors) = (node.blame(WorldProblem::IncompleteRiddle), findings.errors());
    let mut fields = Fields::of(node, findings);
    let (word, clue) = (fields.text("word"), glossary.take_prose(&mut fields, "clue"));
    fields.finish(&TOP_KEYS);
    if (word.is_none() || clue.0.is_empty()) && findings.errors() == errors {
        findings.add(incomplete);
    }
    let word = word?.trim();
    findings.keep(Encounter::riddle(word.text()).map_err(|error| at(&word, error)))?;
    Some(Challenge::Riddle { word: word.text().to_owned(), clue })
}

fn lock(node: Node, findings: &mut Findings) -> Option<Challenge> {
    let mut fields = Fields::of(node, findings);
    let size = fields.take("size", |node| size(&node));
    let (difficulty, tiles) = (fields.text("difficulty"), fields.text("board"));
    fields.finish(&TOP_KEYS);
    let shuffled = |difficulty| Lock::Shuffled(size.unwrap_or_default(), difficulty);
    let lock = match (tiles, difficulty) {
        (Some(_), Some(level)) => Err(level.blame(WorldProblem::BoardWithDifficulty).into()),
        (Some(tiles), None) => board(&tiles, size).map(Lock::Set),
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
