//! What fights: one creature, or anything that passes for one.

use std::sync::Arc;

use super::cast::Cast;
use super::event::Figure;
use super::place::Place;
use super::row::Row;
use super::slots::Slot;
use super::species::{Species, SpeciesId};
use crate::creature::{STATS, is_bookkeeping};
use crate::formula::Purpose;

/// Something that stands on one side of a battle. The rules cannot tell one creature from a whole
/// [`DwemthysArray`](crate::DwemthysArray) behind this trait.
///
/// It is sealed: new creatures are declared in TOML.
pub trait Creature: Body {
    /// Its name.
    fn name(&self) -> &str {
        &self.species().name
    }

    /// Its life, which is 0 once it is dead.
    fn life(&self) -> i64 {
        self.get(Slot::LIFE)
    }

    /// Its place in its lineup, from 1.
    fn rank(&self) -> usize {
        self.get(Slot::RANK) as usize
    }

    /// A stat or a custom trait, if anybody in the battle has one of that name.
    fn value(&self, name: &str) -> Option<i64> {
        self.cast().slots.get(name).map(|slot| self.get(slot))
    }

    /// Its custom traits, and whatever else has been inflicted on it.
    fn traits(&self) -> Vec<(&str, i64)> {
        let is_declared = |name| self.species().definition.value(name).is_some();
        let all = self.cast().slots.iter().skip(STATS.len()).map(|(name, slot)| (name, self.get(slot)));
        all.filter(|&(name, value)| !is_bookkeeping(name) && (value != 0 || is_declared(name))).collect()
    }
}

/// The part of a [`Creature`] that only the rules touch.
#[doc(hidden)]
pub trait Body {
    /// Whether [`Self::get_for`] is any more than [`Self::get`].
    const HEEDS_PURPOSE: bool = false;

    /// The creature that stands in front now.
    fn current(&self) -> &Individual;

    fn current_mut(&mut self) -> &mut Individual;

    /// It has died or gone. Gives whether somebody has taken its place.
    fn give_way(&mut self) -> bool;

    fn cast(&self) -> &Arc<Cast> {
        &self.current().cast
    }

    #[inline(always)]
    fn species_id(&self) -> SpeciesId {
        self.current().species
    }

    #[inline(always)]
    fn place(&self) -> Place {
        self.current().place
    }

    fn figure(&self) -> Figure {
        Figure { place: self.place(), species: self.species_id() }
    }

    fn species(&self) -> &Species {
        &self.cast().species[self.species_id()]
    }

    /// The number of the command that it intends. Nothing stands for the plain blow too.
    #[inline]
    fn intended(&self) -> Option<usize> {
        let intent = self.get(self.cast().slots.intent());
        self.species().commands.iter().position(|command| intent != 0 && command.as_intent == intent)
    }

    #[inline(always)]
    fn get(&self, slot: Slot) -> i64 {
        self.current().values[slot.index()]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, value: i64) {
        self.current_mut().values[slot.index()] = value;
    }

    // The rest could be made of `get` and `set`. The rules use them where they can, because they tell
    // a solver that other values would have gone the same way.

    #[inline(always)]
    fn get_for(&self, slot: Slot, _purpose: Purpose) -> i64 {
        self.get(slot)
    }

    /// Gives nothing, and changes nothing, if the sum overflows.
    #[inline(always)]
    fn add(&mut self, slot: Slot, amount: i64) -> Option<()> {
        self.get(slot).checked_add(amount).map(|sum| self.set(slot, sum))
    }

    /// For an amount that cannot make it overflow.
    #[inline(always)]
    fn subtract(&mut self, slot: Slot, amount: i64) {
        self.set(slot, self.get(slot) - amount);
    }

    /// As much of `wanted` as it has, and never less than none.
    #[inline(always)]
    fn affordable(&self, slot: Slot, wanted: i64) -> i64 {
        wanted.min(self.get(slot)).max(0)
    }

    #[inline(always)]
    fn is_dead(&self) -> bool {
        self.get(Slot::LIFE) <= 0
    }
}

/// One creature, alone.
#[derive(Clone, Debug)]
pub struct Individual {
    pub(super) cast: Arc<Cast>,
    species: SpeciesId,
    place: Place,
    pub(super) values: Row,
}

impl Individual {
    pub fn new(cast: Arc<Cast>, species: SpeciesId, place: Place) -> Self {
        let mut individual =
            Self { values: cast.species[species].first_values.clone(), cast, species, place };
        individual.set(Slot::RANK, 1);
        individual
    }

    /// Becomes a fresh creature of the same cast, in the same memory.
    #[inline]
    pub fn renew(&mut self, species: SpeciesId, rank: usize) {
        self.species = species;
        self.values.copy_from(&self.cast.species[species].first_values);
        self.set(Slot::RANK, rank as i64);
    }

    /// Becomes a copy of another of the same cast, in the same memory.
    #[inline]
    pub fn restore(&mut self, other: &Self) {
        self.species = other.species;
        self.values.copy_from(&other.values);
    }
}

impl Creature for Individual {}

impl Body for Individual {
    #[inline(always)]
    fn current(&self) -> &Individual {
        self
    }

    #[inline(always)]
    fn current_mut(&mut self) -> &mut Individual {
        self
    }

    #[inline]
    fn give_way(&mut self) -> bool {
        false
    }
}
