//! A change to some creatures of a battle, such as `enemy.life=5`, `Goblin.weapon=9` or `Goblin.count=4`.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::array::{Preset, Reach};
use super::creature::{Body, Creature};
use super::place::{Place, Side};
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
    /// A place in a party, or else a rank in an array.
    Number(usize),
    /// Without `enemy.`, it is found on either side.
    Named(String),
}

impl Setting {
    /// `path` is `[enemy.][all.|NUMBER.|NAME.]TRAIT`.
    pub fn new(path: &str, value: i64) -> Self {
        let (side, path) = match path.trim().split_once('.') {
            Some((side, path)) if side.eq_ignore_ascii_case("enemy") => (Side::Enemy, path),
            _ => (Side::Hero, path.trim()),
        };
        let (members, name) = match path.rsplit_once('.') {
            None => (Targets::First, path),
            Some((who, name)) if who.eq_ignore_ascii_case("all") => (Targets::All, name),
            Some((who, name)) => {
                (who.parse().map_or_else(|_| Targets::Named(who.into()), Targets::Number), name)
            }
        };
        Self { side, members, name: spell_word(name), value }
    }

    pub fn path(&self) -> String {
        let side = if self.side == Side::Enemy { "enemy." } else { "" };
        match &self.members {
            Targets::First => format!("{side}{}", self.name),
            Targets::All => format!("{side}all.{}", self.name),
            Targets::Number(number) => format!("{side}{number}.{}", self.name),
            Targets::Named(creature) => format!("{side}{creature}.{}", self.name),
        }
    }

    /// Among several battles, each setting holds in those that have somebody for it to reach.
    pub fn apply_where_they_fit(settings: &[Self], position: &mut Position) -> Result<(), Error> {
        for setting in settings {
            let is_known = setting.is_a_count(position) || position.cast().slots.get(&setting.name).is_some();
            if is_known && setting.concerns(position) {
                setting.apply(position)?;
            }
        }
        Ok(())
    }

    /// It must fit one of these battles at least.
    pub fn ensure_it_fits_any(&self, battles: impl Iterator<Item = Position>) -> Result<(), Error> {
        let mut errors = Vec::new();
        for mut battle in battles {
            let Err(error) = self.apply(&mut battle) else { return Ok(()) };
            errors.push(((!self.concerns(&battle), error.diagnostics()[0].help.is_none()), error));
        }
        // The most use is one about somebody whom it reaches, which knows what was meant.
        errors.into_iter().min_by_key(|&(faults, _)| faults).map_or(Ok(()), |(_, error)| Err(error))
    }

    /// Whether it reaches anybody in this battle.
    fn concerns(&self, position: &Position) -> bool {
        !self.reaches(position).is_empty()
    }

    /// Whether a later setting would undo all that this one does.
    pub fn is_undone_by(&self, later: &Self, position: &Position) -> bool {
        let theirs = later.reaches(position);
        let is_undone = |(place, own): (Place, Reach)| {
            let lineup = position.at(place);
            let members = (1..=lineup.size()).filter_map(|rank| Some((rank, lineup.species_at(rank)?)));
            let mut reached = members.filter(|&(rank, species)| own.includes(rank, species));
            reached.all(|(rank, species)| {
                theirs.iter().any(|&(whose, it)| whose == place && it.includes(rank, species))
            })
        };
        self.name == later.name && self.reaches(position).into_iter().all(is_undone)
    }

    /// Changes the trait and its first value alike.
    pub fn apply(&self, position: &mut Position) -> Result<(), Error> {
        let (reaches, slots) = (self.reaches(position), &position.cast().slots);
        let who = match &self.members {
            Targets::Named(creature) => creature.clone(),
            _ if let [(place, Reach::Rank(rank))] = reaches[..]
                && let Some(species) = position.at(place).species_at(rank) =>
            {
                position.cast().species[species].name.clone()
            }
            _ => position.side(self.side).name().to_owned(),
        };
        if reaches.is_empty() {
            let names = position.cast().species.iter().map(|species| &species.name);
            let error = Diagnostic::from(CombatProblem::NobodyToSet(self.path()));
            return Err(error.suggest(&who, names.filter(|name| fold(name) != fold(&who))).into());
        }
        if self.is_a_count(position) {
            return self.recount(position, &reaches);
        }
        let Some(slot) = slots.get(&self.name) else {
            let problem = CombatProblem::NoTraitToSet(who, self.name.clone());
            return Err(Diagnostic::from(problem).suggest(&self.name, slots.names()).into());
        };
        if slot == Slot::LIFE && self.value < 1 {
            return Err(CombatProblem::StartsDead(self.to_string(), who).into());
        }
        for (place, reach) in reaches {
            position.at_mut(place).preset(Preset { reach, slot, value: self.value });
        }
        Ok(())
    }

    fn is_a_count(&self, position: &Position) -> bool {
        matches!(self.members, Targets::Named(_))
            && self.name == "count"
            && position.cast().slots.get("count").is_none()
    }

    /// A kind that is on both sides is counted among the foes.
    fn recount(&self, position: &mut Position, reaches: &[(Place, Reach)]) -> Result<(), Error> {
        let Some(&(place, Reach::Species(species))) = reaches.last() else { return Ok(()) };
        if position.has_begun() {
            return Err(CombatProblem::CountTooLate(self.to_string()).into());
        }
        let too_low = || CombatProblem::CountTooLow(self.to_string());
        let count = u64::try_from(self.value).map_err(|_| too_low())?;
        *position = position.with_count(place.side(), species, count)?.ok_or_else(too_low)?;
        Ok(())
    }

    fn reaches(&self, position: &Position) -> Vec<(Place, Reach)> {
        let (own, standing) = (position.side(self.side), position.standing(self.side));
        let in_front = |place: Place| (place, Reach::Rank(position.at(place).rank()));
        match self.members {
            Targets::First => vec![in_front(own.place())],
            Targets::All => standing.map(|place| (place, Reach::All)).collect(),
            Targets::Number(number) if position.places(self.side).len() > 1 => {
                standing.filter(|place| place.number() == number).map(in_front).collect()
            }
            Targets::Number(rank) => {
                Vec::from_iter((1..=own.size()).contains(&rank).then_some((own.place(), Reach::Rank(rank))))
            }
            Targets::Named(ref name) => {
                let sides =
                    Side::BOTH.into_iter().filter(|&side| self.side == Side::Hero || side == self.side);
                let places = sides.flat_map(|side| position.standing(side));
                let members = places
                    .flat_map(|place| position.at(place).members().into_iter().map(move |id| (place, id)));
                let named = members.filter(|&(_, id)| fold(&position.cast().species[id].name) == fold(name));
                named.map(|(place, id)| (place, Reach::Species(id))).collect()
            }
        }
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
