//! An adventure as it is written. The comments on the fields are what editors show for them.
//!
//! A formula stays a [`Node`] until it is known what its names can stand for.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::diagnostic::Passage;
use crate::document::{Entries, Format, Node, OneOrMore, Placed, TextOr};
use crate::games::campaign::item::item_file;
use crate::games::campaign::reading::{Creatures, Label, LockSize, Names, Title};

pub const FORMAT: Format =
    Format::new(Some("adventure"), 1, &["format", "hero", "start", "opening", "ending"]);

#[derive(Deserialize, JsonSchema)]
pub struct AdventureFile {
    /// The version of the format.
    #[serde(rename = "format")]
    _format: Option<u32>,
    /// What it is called.
    pub name: Option<Title>,
    /// Told at the start.
    pub opening: Option<ProseFile>,
    /// Told on winning.
    pub ending: Option<ProseFile>,
    /// One creature. Otherwise the Rabbit.
    pub hero: Option<Passage>,
    /// The place where it begins. Otherwise the first.
    pub start: Option<Passage>,
    /// Its own creatures, each as in a creature file.
    pub creatures: Option<Creatures>,
    /// All that can be carried, each under its key.
    pub items: Option<Entries<Placed<PropFile>>>,
    /// Each under its key.
    pub places: Option<Entries<Placed<PlaceFile>>>,
}

item_file! { struct PropFile {
    /// What `examine` says.
    description: Option<ProseFile>,
    /// They apply while it is carried or in sight.
    actions: Option<Actions>,
}}

#[derive(Deserialize, JsonSchema)]
pub struct PlaceFile {
    /// As the exits and the map show it. Otherwise its key.
    pub name: Option<Label>,
    /// Told on the first visit, when it has changed, and by `look`.
    pub description: Option<ProseFile>,
    /// Told when its challenge begins.
    pub before: Option<ProseFile>,
    /// Told when its challenge is won.
    pub after: Option<ProseFile>,
    /// What `examine` says of each thing.
    pub scenery: Option<Entries<ProseFile>>,
    /// A lineup to fight, such as `Wasp:3, Dragon`.
    pub battle: Option<Placed<Names>>,
    /// A word to guess.
    pub riddle: Option<Placed<RiddleFile>>,
    /// A board to solve.
    pub lock: Option<Placed<LockFile>>,
    /// It restores the hero, who returns here after a defeat.
    pub safe: Option<bool>,
    /// Reaching it wins the adventure.
    pub end: Option<bool>,
    /// For each direction, a place or `{ to, needs, when, refuse }`. An exit goes one way.
    pub exits: Option<Entries<TextOr<ExitFile>>>,
    /// What can be done here. The first that matches and holds is taken.
    pub actions: Option<Actions>,
    /// Items that are handed over.
    pub reward: Option<Names>,
    /// Items that may be taken.
    pub items: Option<Names>,
    /// Items of which only one may be taken.
    pub choice: Option<Names>,
}

#[derive(Deserialize, JsonSchema)]
pub struct ExitFile {
    /// Where it leads.
    pub to: Option<Passage>,
    /// An item that it takes.
    pub needs: Option<Passage>,
    /// A condition that it takes.
    pub when: Option<Node>,
    /// What to say without them.
    pub refuse: Option<ProseFile>,
}

pub type Actions = OneOrMore<Placed<ActionFile>>;

#[derive(Deserialize, JsonSchema)]
pub struct ActionFile {
    /// A phrase, or a list of them.
    pub on: Option<Names>,
    /// A condition without dice.
    pub when: Option<Node>,
    /// Told once the rest is done.
    pub text: Option<ProseFile>,
    /// Items that are used up.
    pub remove: Option<Names>,
    /// Items that are handed over.
    pub reward: Option<Names>,
    /// New values for flags.
    pub set: Option<Entries<Node>>,
    /// A place to go to, last of all.
    #[serde(rename = "move")]
    pub to: Option<Passage>,
    /// It counts among the secrets.
    pub secret: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
pub struct RiddleFile {
    /// The answer.
    pub word: Option<Passage>,
    /// What the player is told.
    pub clue: Option<ProseFile>,
}

#[derive(Deserialize, JsonSchema)]
pub struct LockFile {
    /// Of the board, such as `3x3`.
    pub size: Option<LockSize>,
    /// How well it is shuffled.
    pub difficulty: Option<Passage>,
    /// In place of those, the very tiles, such as `1 2 3 / 0 4 5`.
    pub board: Option<Passage>,
}

/// Texts, of which the first that holds is told.
pub type ProseFile = OneOrMore<TextOr<TellingFile>>;

#[derive(Deserialize, JsonSchema)]
pub struct TellingFile {
    /// A condition without dice. If it is false, the next text is tried.
    pub when: Option<Node>,
    /// What is told.
    pub text: Option<Passage>,
}
