//! Whom a command reaches, and how one of them is chosen.

use schemars::JsonSchema;
use serde::Serialize;

use super::problem::CreatureProblem;
use super::section::Field;
use crate::document::by_hand;
use crate::formula::{Formula, Name, spell_word};
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    #[default]
    Enemy,
    Ally,
    Enemies,
    Allies,
}

impl Target {
    const ALL: [Self; 4] = [Self::Enemy, Self::Ally, Self::Enemies, Self::Allies];

    pub fn word(self) -> &'static str {
        ["enemy", "ally", "enemies", "allies"][self as usize]
    }

    pub fn is_friendly(self) -> bool {
        matches!(self, Self::Ally | Self::Allies)
    }

    pub fn is_several(self) -> bool {
        matches!(self, Self::Enemies | Self::Allies)
    }
}

impl Field for Target {}

by_hand! { for Target = |node, _| {
    let written = node.text()?;
    let word = spell_word(written.text().trim());
    let unknown = || written.blame(CreatureProblem::NotATarget(excerpt(written.text())));
    Ok(Self::ALL.into_iter().find(|it| it.word() == word).ok_or_else(unknown)?)
}; }

#[derive(Clone, Debug)]
pub enum Aim<N = Name> {
    Random,
    /// The first among equals.
    Highest(Formula<N>),
}

impl<N> Aim<N> {
    pub fn formula(&self) -> Option<&Formula<N>> {
        match self {
            Self::Random => None,
            Self::Highest(formula) => Some(formula),
        }
    }

    pub fn text(&self) -> &str {
        self.formula().map_or("random", Formula::text)
    }
}

impl Field for Aim {}
