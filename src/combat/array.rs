//! A queue of creatures that acts as one.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::cast::Cast;
use super::creature::{Body, Creature, Individual};
use super::place::Place;
use super::slots::Slot;
use super::species::SpeciesId;

/// A queue of creatures that acts as one. Every call goes to its current creature, and when that
/// one's life reaches zero the next emerges at once. A fallen array shows its last member.
///
/// Every place in a battle holds one of these, if only of a single creature.
#[derive(Clone, Debug)]
pub struct DwemthysArray {
    /// Shared, and never empty.
    runs: Arc<[SpeciesRun]>,
    /// Its rank says how far along the runs the array has got.
    current: Individual,
    presets: Vec<Preset>,
}

/// A first value that some members have in place of their species' own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Preset {
    pub reach: Reach,
    pub slot: Slot,
    pub value: i64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reach {
    All,
    Rank(usize),
    Species(SpeciesId),
}

impl Reach {
    pub fn includes(self, rank: usize, species: SpeciesId) -> bool {
        match self {
            Self::All => true,
            Self::Rank(own) => own == rank,
            Self::Species(own) => own == species,
        }
    }
}

impl Preset {
    fn apply(self, member: &mut Individual) {
        if self.reach.includes(member.rank(), member.species_id()) {
            member.set(self.slot, self.value);
            member.set(self.slot.start(), self.value);
        }
    }
}

/// Neighbours of one species are stored once, so that a thousand rabbits take no more room than one.
#[derive(Clone, Copy, Debug)]
pub(super) struct SpeciesRun {
    pub species: u32,
    pub last_rank: u32,
}

/// All that an array is made from.
#[derive(Clone, Debug)]
pub(super) struct Roster {
    pub runs: Vec<SpeciesRun>,
    pub presets: Vec<Preset>,
}

impl DwemthysArray {
    pub(super) fn new(cast: Arc<Cast>, Roster { runs, presets }: Roster, place: Place) -> Self {
        let mut current = Individual::new(cast, runs[0].species as SpeciesId, place);
        presets.iter().for_each(|preset| preset.apply(&mut current));
        Self { current, runs: runs.into(), presets }
    }

    pub(super) fn roster(&self) -> Roster {
        Roster { runs: self.runs.to_vec(), presets: self.presets.clone() }
    }

    /// How many creatures it began with.
    #[inline]
    pub fn size(&self) -> usize {
        self.runs.last().map_or(0, |run| run.last_rank as usize)
    }

    pub(crate) fn species_at(&self, rank: usize) -> Option<SpeciesId> {
        let run = self.runs.partition_point(|run| (run.last_rank as usize) < rank);
        self.runs.get(run).map(|run| run.species as SpeciesId)
    }

    /// Each species in it, once, in the order of the cast.
    pub(crate) fn members(&self) -> Vec<SpeciesId> {
        BTreeSet::from_iter(self.runs.iter().map(|run| run.species as SpeciesId)).into_iter().collect()
    }

    /// Puts a fresh member of this rank in front, if there is one.
    pub(crate) fn advance_to(&mut self, rank: usize) -> bool {
        let Some(species) = self.species_at(rank) else { return false };
        self.current.renew(species, rank);
        self.presets.iter().for_each(|preset| preset.apply(&mut self.current));
        true
    }

    /// For the member in front, and those still to emerge.
    pub(super) fn preset(&mut self, preset: Preset) {
        preset.apply(&mut self.current);
        self.presets.push(preset);
    }
}

impl Creature for DwemthysArray {}

impl Body for DwemthysArray {
    #[inline(always)]
    fn current(&self) -> &Individual {
        &self.current
    }

    #[inline(always)]
    fn current_mut(&mut self) -> &mut Individual {
        &mut self.current
    }

    #[inline]
    fn give_way(&mut self) -> bool {
        self.rank() < self.size() && self.advance_to(self.rank() + 1)
    }
}

/// Only states of the same array can be equal.
impl PartialEq for DwemthysArray {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.runs, &other.runs) && self.current.values == other.current.values
    }
}

impl Eq for DwemthysArray {}

impl Hash for DwemthysArray {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.current.values.hash(hasher);
    }
}
