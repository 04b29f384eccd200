//! A change to some creatures of a battle, such as `enemy.life=5` or `Goblin.weapon=9`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::array::{Preset, Reach};
use super::creature::Creature;
use super::event::Side;
use super::position::Position;
use super::problem::CombatProblem;
use super::slots::Slot;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::spell_word;
use crate::text::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    side: Side,
    members: Targets,
    name: String,
    value: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Targets {
    /// The one that stands in front.
    First,
    All,
    Rank(usize),
    /// Without `enemy.`, it is found on either side.
    Named(String),
}

impl Setting {
    /// `path` is `[enemy.][all.|RANK.|NAME.]TRAIT`.
    pub fn new(path: &str, value: i64) -> Self {
        let (side, path) = match path.trim().split_once('.') {
            Some((side, path)) if side.eq_ignore_ascii_case("enemy") => (Side::Enemy, path),
            _ => (Side::Hero, path.trim()),
        };
        let (members, name) = match path.rsplit_once('.') {
            None => (Targets::First, path),
            Some((who, name)) if who.eq_ignore_ascii_case("all") => (Targets::All, name),
            Some((who, name)) => {
                (who.parse().map_or_else(|_| Targets::Named(who.into()), Targets::Rank), name)
            }
        };
        Self { side, members, name: spell_word(name), value }
    }

    pub fn path(&self) -> String {
        let side = if self.side == Side::Enemy { "enemy." } else { "" };
        match &self.members {
            Targets::First => format!("{side}{}", self.name),
            Targets::All => format!("{side}all.{}", self.name),
            Targets::Rank(rank) => format!("{side}{rank}.{}", self.name),
            Targets::Named(creature) => format!("{side}{creature}.{}", self.name),
        }
    }

    /// Whether it reaches anybody in this battle.
    pub fn concerns(&self, position: &Position) -> bool {
        !self.reaches(position).is_empty()
    }

    /// Whether anybody in this battle has its trait.
    pub fn is_known_in(&self, position: &Position) -> bool {
        position.cast().slots.get(&self.name).is_some()
    }

    /// Whether a later setting would undo all that this one does.
    pub fn is_undone_by(&self, later: &Self, position: &Position) -> bool {
        let theirs = later.reaches(position);
        let is_undone = |(side, own): (Side, Reach)| {
            let lineup = position.side(side);
            let members = (1..=lineup.size()).filter_map(|rank| Some((rank, lineup.species_at(rank)?)));
            let mut reached = members.filter(|&(rank, species)| own.includes(rank, species));
            reached.all(|(rank, species)| {
                theirs.iter().any(|&(whose, it)| whose == side && it.includes(rank, species))
            })
        };
        self.name == later.name && self.reaches(position).into_iter().all(is_undone)
    }

    /// Changes the trait and its first value alike.
    pub fn apply(&self, position: &mut Position) -> Result<(), Error> {
        let (reaches, slots) = (self.reaches(position), &position.cast().slots);
        let who = match &self.members {
            Targets::Named(creature) => creature.clone(),
            &Targets::Rank(rank) if let Some(species) = position.side(self.side).species_at(rank) => {
                position.cast().species[species].name.clone()
            }
            _ => position.side(self.side).name().to_owned(),
        };
        if reaches.is_empty() {
            let names = position.cast().species.iter().map(|species| &species.name);
            let error = Diagnostic::from(CombatProblem::NobodyToSet(self.path()));
            return Err(error.suggest(&who, names.filter(|name| fold(name) != fold(&who))).into());
        }
        let Some(slot) = slots.get(&self.name) else {
            let problem = CombatProblem::NoTraitToSet(who, self.name.clone());
            return Err(Diagnostic::from(problem).suggest(&self.name, slots.names()).into());
        };
        if slot == Slot::LIFE && self.value < 1 {
            return Err(CombatProblem::StartsDead(self.to_string(), who).into());
        }
        for (side, reach) in reaches {
            position.side_mut(side).preset(Preset { reach, slot, value: self.value });
        }
        Ok(())
    }

    fn reaches(&self, position: &Position) -> Vec<(Side, Reach)> {
        let own = position.side(self.side);
        let reach = match self.members {
            Targets::First => Some(Reach::Rank(own.rank())),
            Targets::All => Some(Reach::All),
            Targets::Rank(rank) => (1..=own.size()).contains(&rank).then_some(Reach::Rank(rank)),
            Targets::Named(ref name) => {
                let sides =
                    Side::BOTH.into_iter().filter(|&side| self.side == Side::Hero || side == self.side);
                let members = sides
                    .flat_map(|side| position.side(side).members().into_iter().map(move |id| (side, id)));
                let named = members.filter(|&(_, id)| fold(&position.cast().species[id].name) == fold(name));
                return named.map(|(side, id)| (side, Reach::Species(id))).collect();
            }
        };
        reach.map(|reach| (self.side, reach)).into_iter().collect()
    }
}

impl FromStr for Setting {
    type Err = CombatProblem;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (path, value) = text.rsplit_once('=').ok_or(CombatProblem::NotASetting)?;
        let value = value.trim().replace('_', "").parse().map_err(|_| CombatProblem::SettingNotANumber)?;
        Ok(Self::new(path, value))
    }
}

impl Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}={}", self.path(), self.value)
    }
}
