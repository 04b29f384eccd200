//! Before a battle, every name becomes a slot: a place in each creature's row of numbers.

use std::sync::Arc;

use indexmap::IndexSet;

use super::place::Side;
use super::problem::CombatProblem;
use crate::creature::{Definition, Routine, STATS, Step, Table};
use crate::diagnostic::Diagnostic;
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
pub struct Slots {
    traits: IndexSet<String>,
    /// The names of the commands that may be an intent.
    intents: IndexSet<String>,
    kinds: IndexSet<String>,
    /// Whether each side has one place.
    pub is_a_duel: bool,
}

impl Slots {
    pub fn new(definitions: &[Arc<Definition>], is_a_duel: bool) -> Result<Self, Diagnostic> {
        let declared = definitions.iter().flat_map(|definition| definition.values()).map(|(name, _)| name);
        let mut traits: IndexSet<String> = STATS.into_iter().chain(declared).map(String::from).collect();
        let (mut intents, mut kinds) = (IndexSet::new(), IndexSet::new());
        for Definition { file, .. } in definitions.iter().map(|it| &**it) {
            traits.extend(Table::keys(&file.effects).map(String::from));
            for Routine { command, .. } in file.routines() {
                let given = command.changes().filter(|(step, ..)| !matches!(step, Step::Cost | Step::Drain));
                traits.extend(given.map(|(_, name, _)| name.text().to_owned()));
                kinds.extend(command.kinds().map(String::from));
            }
        }
        for planner in definitions.iter().filter(|definition| definition.file.intent.is_some()) {
            intents.extend(planner.commands().into_iter().map(|(key, command)| command.name_or(key)));
        }
        if traits.len() > STATS.len() + limits::TRAITS_IN_A_BATTLE {
            return Err(CombatProblem::TooManyTraits.into());
        }
        if kinds.len() > limits::EFFECTS {
            Err(CombatProblem::TooManyKinds.into())
        } else {
            Ok(Self { traits, intents, kinds, is_a_duel })
        }
    }

    pub fn get(&self, name: &str) -> Option<Slot> {
        self.traits.get_index_of(name).map(Slot::of_trait)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.traits.iter().map(String::as_str)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Slot)> {
        self.names().zip((0..).map(Slot::of_trait))
    }

    /// It holds the number of the intended command, or 0 for the plain blow.
    pub fn intent(&self) -> Slot {
        if self.intents.is_empty() { Slot::ZERO } else { Slot::of_trait(self.traits.len()) }
    }

    /// Among parties, it holds the place at which the intent is aimed.
    pub fn intended_target(&self) -> Slot {
        if self.is_a_duel { Slot::ZERO } else { self.intent().start() }
    }

    pub fn intent_named(&self, name: &str) -> Option<i64> {
        self.intents.get_index_of(name).map(|index| index as i64 + 1)
    }

    /// Each with its number.
    pub fn intents(&self) -> impl Iterator<Item = (&str, i64)> {
        self.intents.iter().map(String::as_str).zip(1..)
    }

    /// The bit that stands for it.
    pub fn kind_named(&self, name: &str) -> Option<usize> {
        self.kinds.get_index_of(name)
    }

    /// The length of a creature's row.
    pub fn width(&self) -> usize {
        let plans = [self.intent(), self.intended_target()].into_iter().filter(|&slot| slot != Slot::ZERO);
        Slot::of_trait(self.traits.len()).index() + plans.count()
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
    /// The workspace of the action in hand.
    Workspace,
}

impl Read {
    /// How many stand on the own side, and on the other. They lie past the end of any workspace, since
    /// a bank of their own would slow every other read.
    pub const HEAD_COUNTS: [Self; 2] = [
        Self { bank: Bank::Workspace, index: u16::MAX - 1 },
        Self { bank: Bank::Workspace, index: u16::MAX },
    ];

    pub fn new(bank: Bank, slot: Slot) -> Self {
        Self { bank, index: slot.0 }
    }

    #[inline(always)]
    pub fn slot(self) -> Slot {
        Slot(self.index)
    }

    /// The side and the slot that it names in a formula of `actor`, if it names a trait.
    #[inline]
    pub fn target(self, actor: Side) -> Option<(Side, Slot)> {
        match self.bank {
            Bank::Own => Some((actor, self.slot())),
            Bank::Enemy => Some((actor.other(), self.slot())),
            Bank::Workspace => None,
        }
    }
}
