//! A command as the steps that it runs.

use super::file::Command;
use super::table::Table;
use crate::diagnostic::Passage;
use crate::formula::{Formula, Template, spell_word};

/// The steps of a command that change a trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Spends one's own trait.
    Cost,
    /// Takes from the enemy's trait.
    Drain,
    /// Adds to the enemy's trait.
    Inflict,
    /// Adds to one's own trait.
    Gain,
    /// Gives one's own trait a new value.
    Set,
}

impl Step {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Cost => "cost",
            Self::Drain => "drain",
            Self::Inflict => "inflict",
            Self::Gain => "gain",
            Self::Set => "set",
        }
    }

    pub(crate) fn is_on_enemy(self) -> bool {
        matches!(self, Self::Drain | Self::Inflict)
    }
}

impl Command {
    pub fn name_or(&self, key: char) -> String {
        self.name.as_ref().map_or_else(|| key.to_string(), |name| name.text().to_owned())
    }

    /// Whether `typed` is this command's name or its `key`.
    pub fn answers_to(&self, key: char, typed: &str) -> bool {
        typed.parse() == Ok(key) || self.name.as_ref().is_some_and(|name| name.text() == spell_word(typed))
    }

    /// Every change to a trait, in the order in which they run.
    pub fn changes(&self) -> impl Iterator<Item = (Step, &Passage, &Formula)> {
        let Self { cost, drain, inflict, gain, set, .. } = self;
        let rest = [(Step::Drain, drain), (Step::Inflict, inflict), (Step::Gain, gain), (Step::Set, set)];
        let rest = rest.map(|(step, table)| Table::entries(table).map(move |(key, it)| (step, key, it)));
        Table::entries(cost).map(|(key, it)| (Step::Cost, key, &it.0)).chain(rest.into_iter().flatten())
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let amounts = self.changes().map(|(.., amount)| amount);
        let blanks = self.refuse.iter().chain(&self.say).flat_map(Template::formulas);
        self.when.as_deref().into_iter().chain(amounts).chain(blanks).chain(&self.fight)
    }
}
