//! Before a battle, every name becomes a slot: a place in each creature's row of numbers.

use indexmap::IndexSet;

use super::event::Side;
use super::problem::CombatProblem;
use super::row::Row;
use crate::creature::STATS;
use crate::diagnostic::Diagnostic;
use crate::formula::Values;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(u16);

impl Slot {
    /// Stands for any trait that nobody in the battle has.
    pub const ZERO: Self = Self(0);
    pub const RANK: Self = Self(1);
    pub const LIFE: Self = Self::of_trait(0);
    pub const STRENGTH: Self = Self::of_trait(1);
    pub const CHARISMA: Self = Self::of_trait(2);
    pub const WEAPON: Self = Self::of_trait(3);

    const fn of_trait(number: usize) -> Self {
        Self(2 + 2 * number as u16)
    }

    /// Where this trait's first value is kept.
    pub fn start(self) -> Self {
        if self == Self::ZERO { self } else { Self(self.0 + 1) }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The stats, then every trait that a creature in the battle has or inflicts.
#[derive(Debug)]
pub struct Slots(IndexSet<String>);

impl Slots {
    pub fn new<'a>(traits: impl Iterator<Item = &'a str>) -> Result<Self, Diagnostic> {
        let names: IndexSet<&str> = STATS.into_iter().chain(traits).collect();
        if names.len() > STATS.len() + limits::TRAITS_IN_A_BATTLE {
            return Err(CombatProblem::TooManyTraits.into());
        }
        Ok(Self(names.into_iter().map(String::from).collect()))
    }

    pub fn get(&self, name: &str) -> Option<Slot> {
        self.0.get_index_of(name).map(Slot::of_trait)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Slot)> {
        self.names().zip((0..).map(Slot::of_trait))
    }

    /// The length of a creature's row.
    pub fn width(&self) -> usize {
        Slot::of_trait(self.0.len()).index()
    }
}

/// A name in a linked formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Read {
    pub bank: Bank,
    pub index: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    Own,
    Enemy,
    /// What each step of the command in hand has moved.
    Moved,
}

impl Read {
    pub fn new(bank: Bank, slot: Slot) -> Self {
        Self { bank, index: slot.0 }
    }

    /// The side and the slot that it names in a formula of `actor`, unless it names an amount moved.
    #[inline]
    pub fn target(self, actor: Side) -> Option<(Side, Slot)> {
        match self.bank {
            Bank::Own => Some((actor, Slot(self.index))),
            Bank::Enemy => Some((actor.other(), Slot(self.index))),
            Bank::Moved => None,
        }
    }
}

/// The numbers that one side's formulas can see.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub own: &'a Row,
    pub enemy: &'a Row,
    pub moved: &'a [i64],
}

impl Values<Read> for View<'_> {
    #[inline(always)]
    fn of(&self, read: &Read) -> i64 {
        let index = usize::from(read.index);
        match read.bank {
            Bank::Own => self.own[index],
            Bank::Enemy => self.enemy[index],
            Bank::Moved => self.moved[index],
        }
    }
}
