//! A gauntlet as it is written.

use serde::Deserialize;

use super::problem::CourseProblem;
use crate::diagnostic::{Error, Passage};
use crate::document::{Entries, Format, List, Node, Placed, by_hand};
use crate::games::campaign::item::item_file;
use crate::games::campaign::reading::{Creatures, Label, LockSize, Names, Paragraphs, Title};
use crate::games::gauntlet::course::{PathKind, Tenure};
use crate::games::hangman::rules::LIVES;
use crate::limits;
use crate::text::fold;

pub const FORMAT: Format = Format::new(Some("gauntlet"), 1, &["format", "heroes", "opening", "ending"]);

#[derive(Deserialize)]
pub struct GauntletFile {
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub name: Option<Title>,
    pub opening: Option<Paragraphs>,
    pub ending: Option<Paragraphs>,
    pub heroes: Option<Placed<Names>>,
    pub creatures: Option<Creatures>,
    pub items: Option<Entries<RewardFile>>,
    pub acts: Option<List<Placed<ActFile>>>,
    pub riddles: Option<List<Placed<RiddleFile>>>,
    pub levels: Option<List<Placed<RuleFile>>>,
    pub twists: Option<List<Placed<RuleFile>>>,
}

item_file! { struct RewardFile {
    help: Option<Paragraphs>,
    rare: Option<bool>,
    description: Option<Paragraphs>,
    heroes: Option<Names>,
    suits: Option<Names>,
    level: Option<LevelNumber>,
    until: Option<LevelNumber>,
}}

// What a level or a twist does to the hero is written as an item is.
item_file! { struct RuleFile {
    rule: Option<Paragraphs>,
    slots: Option<Whole<1, 40>>,
    lean: Option<Whole<1, 20>>,
    lanes: Option<Whole<2, 5>>,
    foes: Option<Entries<Node>>,
    easy: Option<Entries<Node>>,
    hard: Option<Entries<Node>>,
    boss: Option<Entries<Node>>,
    every_act: Option<Placed<ActFile>>,
    acts: Option<List<Placed<ActFile>>>,
}}

#[derive(Deserialize)]
pub struct ActFile {
    pub name: Option<Label>,
    pub description: Option<Paragraphs>,
    pub floors: Option<List<Paths>>,
    pub easy: Option<Names>,
    pub hard: Option<Names>,
    pub boss: Option<Names>,
    pub recovery: Option<Percent>,
    pub rest: Option<RestFile>,
    pub riddle: Option<StakeFile>,
    pub lock: Option<LockFile>,
}

impl ActFile {
    /// By tier.
    pub fn pools(&self) -> [&[Passage]; 3] {
        [&self.easy, &self.hard, &self.boss].map(Names::of)
    }
}

#[derive(Deserialize)]
pub struct RestFile {
    pub description: Option<Paragraphs>,
    pub heal: Option<Percent>,
}

#[derive(Deserialize)]
pub struct StakeFile {
    pub description: Option<Paragraphs>,
    pub stake: Option<Percent>,
    pub fee: Option<Percent>,
    pub guesses: Option<Whole<1, { LIVES as i64 }>>,
}

#[derive(Deserialize)]
pub struct LockFile {
    pub description: Option<Paragraphs>,
    pub stake: Option<Percent>,
    pub fee: Option<Percent>,
    pub size: Option<LockSize>,
    /// Further from home than this, a board may be too much for `hint`.
    pub shuffle: Option<Whole<1, 24>>,
    pub moves: Option<Placed<Whole<1, 1_000>>>,
}

/// A clue, and the words of hangman that it fits.
#[derive(Deserialize)]
pub struct RiddleFile {
    pub clue: Option<Paragraphs>,
    pub words: Option<Names>,
}

/// Those that one floor may offer, each with its word.
pub struct Paths(pub Vec<(PathKind, Passage)>);

pub struct Whole<const LEAST: i64, const MOST: i64>(pub i64);

pub type Percent = Whole<0, 100>;

pub type LevelNumber = Whole<0, { limits::FLOORS as i64 }>;

/// From its `level` and its `until`.
pub fn tenure(first: &Option<LevelNumber>, last: &Option<LevelNumber>) -> Tenure {
    first.as_ref().map_or(0, |it| it.0 as usize)..=last.as_ref().map_or(usize::MAX, |it| it.0 as usize)
}

by_hand! {
    for Paths = |node, decoder| {
        let empty = node.blame(CourseProblem::EmptyFloor);
        match decoder.read(node) {
            Some(Names(words)) if words.iter().all(|word| word.text().is_empty()) => Err(empty.into()),
            words => words.unwrap_or_default().0.into_iter().map(path).collect::<Result<_, _>>().map(Self),
        }
    };
    [const LEAST: i64, const MOST: i64] for Whole<LEAST, MOST> = |node, _| {
        let number = node.number_or_text()?.text().trim().trim_end_matches('%').parse().ok();
        let number = number.filter(|number| (LEAST..=MOST).contains(number));
        Ok(Self(number.ok_or_else(|| node.blame(CourseProblem::OutOfRange(LEAST..=MOST)))?))
    };
}

fn path(word: Passage) -> Result<(PathKind, Passage), Error> {
    let unknown = || {
        let error = word.blame(CourseProblem::UnknownPath(word.text().into()));
        error.suggest(word.text(), PathKind::all().map(PathKind::name))
    };
    Ok((PathKind::all().find(|kind| kind.name() == fold(word.text())).ok_or_else(unknown)?, word))
}
