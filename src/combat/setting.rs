//! A change to the creature that stands first, such as `enemy.life=5`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::creature::{Body, Creature};
use super::event::Side;
use super::position::Position;
use super::problem::CombatProblem;
use super::slots::Slot;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::spell_word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub side: Side,
    pub name: String,
    pub value: i64,
}

impl Setting {
    /// `path` is a trait, perhaps behind `enemy.`.
    pub fn new(path: &str, value: i64) -> Self {
        let path = spell_word(path.trim());
        match path.strip_prefix("enemy.") {
            Some(name) => Self { side: Side::Enemy, name: name.to_owned(), value },
            None => Self { side: Side::Hero, name: path, value },
        }
    }

    pub fn path(&self) -> String {
        let prefix = if self.side == Side::Enemy { "enemy." } else { "" };
        format!("{prefix}{}", self.name)
    }

    /// Changes the trait and its first value alike.
    pub fn apply(&self, position: &mut Position) -> Result<(), Error> {
        let creature = position.side_mut(self.side);
        let slots = &creature.cast().slots;
        let Some(slot) = slots.get(&self.name) else {
            let problem = CombatProblem::NoTraitToSet(creature.name().into(), self.name.clone());
            return Err(Diagnostic::from(problem).suggest(&self.name, slots.names()).into());
        };
        if slot == Slot::LIFE && self.value < 1 {
            return Err(CombatProblem::StartsDead(self.to_string(), creature.name().into()).into());
        }
        creature.set(slot, self.value);
        creature.set(slot.start(), self.value);
        Ok(())
    }
}

impl FromStr for Setting {
    type Err = CombatProblem;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (path, value) = text.split_once('=').ok_or(CombatProblem::NotASetting)?;
        let value = value.trim().replace('_', "").parse().map_err(|_| CombatProblem::SettingNotANumber)?;
        Ok(Self::new(path, value))
    }
}

impl Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}={}", self.path(), self.value)
    }
}
