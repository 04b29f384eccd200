//! A gauntlet as it is written. The comments on the fields are what editors show for them.

use schemars::{JsonSchema, json_schema};
use serde::Deserialize;

use super::problem::CourseProblem;
use crate::diagnostic::{Error, Passage};
use crate::document::{Entries, Format, List, Node, Placed, by_hand, described};
use crate::games::campaign::item::item_file;
use crate::games::campaign::reading::{self, Creatures, Label, LockSize, Names, Paragraphs, Title};
use crate::games::gauntlet::course::{PathKind, Tenure};
use crate::games::hangman::rules::LIVES;
use crate::limits;
use crate::text::fold;

pub const FORMAT: Format = Format::new(Some("gauntlet"), 1, &["format", "heroes", "opening", "ending"]);

#[derive(Deserialize, JsonSchema)]
pub struct GauntletFile {
    /// The version of the format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// What it is called.
    pub name: Option<Title>,
    /// Told at the start.
    pub opening: Option<Paragraphs>,
    /// Told on winning.
    pub ending: Option<Paragraphs>,
    /// The creatures to choose from. Otherwise the Rabbit.
    pub heroes: Option<Placed<Names>>,
    /// Its own creatures, each as in a creature file.
    pub creatures: Option<Creatures>,
    /// The rewards, each under its key.
    pub items: Option<Entries<RewardFile>>,
    /// Its floors, in groups that share their foes.
    pub acts: Option<List<Placed<ActFile>>>,
    /// What the `riddle` paths ask.
    pub riddles: Option<List<Placed<RiddleFile>>>,
    /// Each adds a rule to those before it.
    pub levels: Option<List<Placed<RuleFile>>>,
    /// Odd rules that go on top of any level.
    pub twists: Option<List<Placed<RuleFile>>>,
}

item_file! { struct RewardFile {
    /// What it does, in place of the numbers in its `gain`.
    help: Option<Paragraphs>,
    /// It is for hard foes and bosses.
    rare: Option<bool>,
    /// Shown when it is offered.
    description: Option<Paragraphs>,
    /// Who may be offered it. Otherwise all.
    heroes: Option<Names>,
    /// The heroes whom a level's `lean` favours with it.
    suits: Option<Names>,
    /// The level at which it first appears.
    level: Option<LevelNumber>,
    /// The level at which it last appears.
    until: Option<LevelNumber>,
}}

// What a level or a twist does to the hero is written as an item is.
item_file! { struct RuleFile {
    /// What the player is told.
    rule: Option<Paragraphs>,
    /// How many learnt commands a hero has room for.
    slots: Option<Whole<1, 40>>,
    /// How many times as likely an item is to be offered to a hero whom it suits.
    lean: Option<Whole<1, 20>>,
    /// The most paths on a floor. With it, the act has a map.
    lanes: Option<Whole<2, 5>>,
    /// What every foe gains.
    foes: Option<Entries<Node>>,
    /// What the easy foes gain.
    easy: Option<Entries<Node>>,
    /// What the hard foes gain.
    hard: Option<Entries<Node>>,
    /// What the bosses gain.
    boss: Option<Entries<Node>>,
    /// Fields to change in all the acts.
    every_act: Option<Placed<ActFile>>,
    /// Fields to change in each act, by its place.
    acts: Option<List<Placed<ActFile>>>,
}}

#[derive(Deserialize, JsonSchema)]
pub struct ActFile {
    /// Told as it begins.
    pub name: Option<Label>,
    /// Told as it begins, after its name.
    pub description: Option<Paragraphs>,
    /// For each floor, its paths: `easy`, `hard`, `boss`, `rest`, `riddle` or `lock`.
    pub floors: Option<List<Paths>>,
    /// The foes on its `easy` paths, each `Name` or `Name:count`.
    pub easy: Option<Names>,
    /// The foes on its `hard` paths.
    pub hard: Option<Names>,
    /// The foes on its `boss` paths.
    pub boss: Option<Names>,
    /// The percent of life that comes back when it ends.
    pub recovery: Option<Percent>,
    /// What its `rest` paths give.
    pub rest: Option<RestFile>,
    /// The terms of its `riddle` paths.
    pub riddle: Option<StakeFile>,
    /// The terms of its `lock` paths.
    pub lock: Option<LockFile>,
}

impl ActFile {
    /// By tier.
    pub fn pools(&self) -> [&[Passage]; 3] {
        [&self.easy, &self.hard, &self.boss].map(Names::of)
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct RestFile {
    /// Shown with the path.
    pub description: Option<Paragraphs>,
    /// A percent of life.
    pub heal: Option<Percent>,
}

#[derive(Deserialize, JsonSchema)]
pub struct StakeFile {
    /// Shown with the path.
    pub description: Option<Paragraphs>,
    /// The percent of life that losing costs.
    pub stake: Option<Percent>,
    /// The percent of life that trying costs.
    pub fee: Option<Percent>,
    /// How many wrong guesses lose.
    pub guesses: Option<Whole<1, { LIVES as i64 }>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct LockFile {
    /// Shown with the path.
    pub description: Option<Paragraphs>,
    /// The percent of life that losing costs.
    pub stake: Option<Percent>,
    /// The percent of life that trying costs.
    pub fee: Option<Percent>,
    /// Of the board, such as `3x3`.
    pub size: Option<LockSize>,
    /// How many slides scramble it. Past 24, a board may be too much for `hint`.
    pub shuffle: Option<Whole<1, 24>>,
    /// How many slides the player has.
    pub moves: Option<Placed<Whole<1, 1_000>>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct RiddleFile {
    /// What the player is told.
    pub clue: Option<Paragraphs>,
    /// The words that it fits, of which the seed picks one.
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

described! {
    for Paths = |generator| generator.subschema_for::<Names>();
    [const LEAST: i64, const MOST: i64] for Whole<LEAST, MOST> =
        |_| json_schema!({ "type": ["integer", "string"], "minimum": LEAST, "maximum": MOST });
}

/// Its creatures have two fields that no others have.
pub fn schema() -> serde_json::Value {
    let mut schema = reading::schema::<GauntletFile>();
    for field in ["level", "until"] {
        schema["definitions"]["creature"]["properties"][field] =
            schema["properties"]["items"]["additionalProperties"]["properties"][field].clone();
    }
    schema
}

fn path(word: Passage) -> Result<(PathKind, Passage), Error> {
    let unknown = || {
        let error = word.blame(CourseProblem::UnknownPath(word.text().into()));
        error.suggest(word.text(), PathKind::all().map(PathKind::name))
    };
    Ok((PathKind::all().find(|kind| kind.name() == fold(word.text())).ok_or_else(unknown)?, word))
}
