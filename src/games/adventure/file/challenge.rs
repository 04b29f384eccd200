//! Reads a place's `battle`, `riddle` or `lock`.

use clap::ValueEnum;

use super::bestiary::Bestiary;
use super::{TOP_KEYS, prose, texts};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Fields, Node};
use crate::games::adventure::challenge::{Challenge, Lock};
use crate::games::hangman::HangmanMode;
use crate::games::puzzle::rules::{Board, Size};
use crate::modes::Difficulty;

pub fn read(fields: &mut Fields, bestiary: &mut Bestiary) -> Option<Challenge> {
    let nodes = ["battle", "riddle", "lock"].map(|key| fields.node(key));
    let findings = &mut *fields.findings;
    for extra in nodes.iter().flatten().skip(1) {
        let error = Diagnostic::error("a place holds only one challenge").at(&extra.span);
        findings.add(error.help("give this one a place of its own"));
    }
    let [foes, word, tiles] = nodes;
    let challenges = [
        foes.and_then(|node| battle(node, bestiary, findings)),
        word.and_then(|node| riddle(node, findings)),
        tiles.and_then(|node| lock(node, findings)),
    ];
    challenges.into_iter().flatten().next()
}

fn battle(node: Node, bestiary: &mut Bestiary, findings: &mut Findings) -> Option<Challenge> {
    let empty = Diagnostic::error("this battle has no foe").at(&node.span);
    let foes =
        findings.keep(texts(node).and_then(|foes| if foes.is_empty() { Err(empty) } else { Ok(foes) }))?;
    bestiary.lineup(&foes, findings).map(Challenge::Battle)
}

fn riddle(node: Node, findings: &mut Findings) -> Option<Challenge> {
    let (span, errors) = (node.span.clone(), findings.errors());
    let mut fields = Fields::of(node, findings);
    let (word, clue) = (fields.text("word"), prose(&mut fields, "clue"));
    fields.finish(&TOP_KEYS);
    if (word.is_none() || clue.is_empty()) && findings.errors() == errors {
        findings.add(Diagnostic::error("a riddle needs a `word` and a `clue`").at(&span));
    }
    let word = word?.trim();
    findings
        .keep(HangmanMode::with_word(word.text()).map_err(|error| error.map(|it| it.at(&word.span()))))?;
    Some(Challenge::Riddle { word: word.text().to_owned(), clue })
}

fn lock(node: Node, findings: &mut Findings) -> Option<Challenge> {
    let mut fields = Fields::of(node, findings);
    let size = fields.take("size", |node| {
        let size = node.number_or_text()?;
        size.text().trim().parse::<Size>().map_err(|error| size.error(error))
    });
    let (difficulty, tiles) = (fields.text("difficulty"), fields.text("board"));
    fields.finish(&TOP_KEYS);
    let lock = match (tiles, difficulty) {
        (Some(_), Some(difficulty)) => {
            Err(difficulty.error("a `board` is not shuffled, so it has no difficulty"))
        }
        (Some(tiles), None) => board(&tiles, size).map(Lock::Set),
        (None, difficulty) => difficulty
            .map_or(Ok(Difficulty::Easy), |it| {
                Difficulty::from_str(it.text().trim(), true)
                    .map_err(|_| it.error("expected `easy`, `normal` or `hard`"))
            })
            .map(|difficulty| Lock::Shuffled(size.unwrap_or_default(), difficulty)),
    };
    findings.keep(lock).map(Challenge::Lock)
}

fn board(tiles: &Passage, size: Option<Size>) -> Result<Board, Diagnostic> {
    let board = Board::parse(tiles.text(), size).map_err(|error| tiles.error(error))?;
    if board.is_solved() { Err(tiles.error("this board is already solved")) } else { Ok(board) }
}
