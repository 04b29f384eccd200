//! An adventure as it is written. A formula stays a [`Node`] until it is known what its names can stand for.

use serde::Deserialize;

use crate::diagnostic::Passage;
use crate::document::{Entries, Format, Node, OneOrMore, Placed, TextOr};
use crate::games::campaign::item::item_file;
use crate::games::campaign::reading::{Creatures, Label, LockSize, Names, Title};

pub const FORMAT: Format =
    Format::new(Some("adventure"), 1, &["format", "hero", "start", "opening", "ending"]);

#[derive(Deserialize)]
pub struct AdventureFile {
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub name: Option<Title>,
    pub opening: Option<ProseFile>,
    pub ending: Option<ProseFile>,
    pub hero: Option<Passage>,
    pub start: Option<Passage>,
    pub creatures: Option<Creatures>,
    pub items: Option<Entries<Placed<PropFile>>>,
    pub places: Option<Entries<Placed<PlaceFile>>>,
}

item_file! { struct PropFile {
    description: Option<ProseFile>,
    actions: Option<Actions>,
}}

#[derive(Deserialize)]
pub struct PlaceFile {
    pub name: Option<Label>,
    pub description: Option<ProseFile>,
    pub before: Option<ProseFile>,
    pub after: Option<ProseFile>,
    pub scenery: Option<Entries<ProseFile>>,
    pub battle: Option<Placed<Names>>,
    pub riddle: Option<Placed<RiddleFile>>,
    pub lock: Option<Placed<LockFile>>,
    pub safe: Option<bool>,
    pub end: Option<bool>,
    pub exits: Option<Entries<TextOr<ExitFile>>>,
    pub actions: Option<Actions>,
    pub reward: Option<Names>,
    pub items: Option<Names>,
    pub choice: Option<Names>,
}

#[derive(Deserialize)]
pub struct ExitFile {
    pub to: Option<Passage>,
    pub needs: Option<Passage>,
    pub when: Option<Node>,
    pub refuse: Option<ProseFile>,
}

pub type Actions = OneOrMore<Placed<ActionFile>>;

#[derive(Deserialize)]
pub struct ActionFile {
    pub on: Option<Names>,
    pub when: Option<Node>,
    pub text: Option<ProseFile>,
    pub remove: Option<Names>,
    pub reward: Option<Names>,
    pub set: Option<Entries<Node>>,
    #[serde(rename = "move")]
    pub to: Option<Passage>,
    pub secret: Option<bool>,
}

#[derive(Deserialize)]
pub struct RiddleFile {
    pub word: Option<Passage>,
    pub clue: Option<ProseFile>,
}

#[derive(Deserialize)]
pub struct LockFile {
    pub size: Option<LockSize>,
    pub difficulty: Option<Passage>,
    pub board: Option<Passage>,
}

/// Texts, of which the first that holds is told.
pub type ProseFile = OneOrMore<TextOr<TellingFile>>;

#[derive(Deserialize)]
pub struct TellingFile {
    pub when: Option<Node>,
    pub text: Option<Passage>,
}
