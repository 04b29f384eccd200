//! Numbers the states of a battle between parties.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::combat::{DwemthysArray, Ending, Position, Task};
use crate::outcome::Outcome;

pub type StateId = u32;
/// Every end but a win.
pub const LOST: StateId = 0;
pub const WON: StateId = 1;
/// In a row, for a place where nobody stands.
const EMPTY: u32 = u32::MAX;

type Set<T> = IndexSet<T, FxBuildHasher>;

/// A state is a short row of numbers: one for the creature in each place, and one for the agenda.
#[derive(Debug, Default)]
pub struct States {
    creatures: Set<DwemthysArray>,
    agendas: Set<Box<[Task]>>,
    rows: Set<Box<[u32]>>,
    /// The last row to be interned. Most of the next is the same, and need not be looked up.
    latest: Vec<u32>,
}

impl States {
    const ENDS: usize = 2;

    pub fn len(&self) -> usize {
        Self::ENDS + self.rows.len()
    }

    /// At the sizes of a 64-bit machine, as all budgets are.
    pub fn bytes(&self, opening: &Position) -> u64 {
        let (places, width) = (opening.everywhere().count() as u64, opening.cast().slots.width() as u64);
        let row = 64 + 4 * places;
        self.rows.len() as u64 * row
            + self.creatures.len() as u64 * (256 + 8 * width)
            + self.agendas.len() as u64 * row
    }

    pub fn intern(&mut self, position: &Position) -> StateId {
        let (None, Some(melee)) = (position.ending(), &position.melee) else { return end(position.ending()) };
        self.latest.resize(position.everywhere().count() + 1, EMPTY);
        for (place, number) in position.everywhere().zip(&mut self.latest) {
            if !melee.stands(place) {
                *number = EMPTY;
            } else if self.creatures.get_index(*number as usize) != Some(position.at(place)) {
                *number = number_in(&mut self.creatures, position.at(place), Clone::clone);
            }
        }
        self.latest.pop();
        self.latest.push(number_in(&mut self.agendas, melee.agenda(), |it| it.into()));
        Self::ENDS as u32 + number_in(&mut self.rows, &self.latest[..], |it| it.into())
    }

    pub fn find(&self, position: &Position) -> Option<StateId> {
        let (None, Some(melee)) = (position.ending(), &position.melee) else {
            return Some(end(position.ending()));
        };
        let creature = |place| match melee.stands(place) {
            true => self.creatures.get_index_of(position.at(place)).map(|it| it as u32),
            false => Some(EMPTY),
        };
        let mut row = position.everywhere().map(creature).collect::<Option<Vec<u32>>>()?;
        row.push(self.agendas.get_index_of(melee.agenda())? as u32);
        self.rows.get_index_of(&row[..]).map(|index| (Self::ENDS + index) as StateId)
    }

    pub fn unpack(&self, state: StateId, into: &mut Position) {
        if let [creatures @ .., agenda] = &*self.rows[state as usize - Self::ENDS] {
            let creatures = creatures.iter().map(|&number| self.creatures.get_index(number as usize));
            into.resume(creatures, &self.agendas[*agenda as usize]);
        }
    }

    /// Forgets all but the first so many.
    pub fn truncate(&mut self, states: usize) {
        self.rows.truncate(states - Self::ENDS);
        self.rows.shrink_to_fit();
    }
}

fn end(ending: Option<Ending>) -> StateId {
    if ending.map(Ending::outcome) == Some(Outcome::Won) { WON } else { LOST }
}

fn number_in<T, K>(set: &mut Set<T>, key: &K, own: impl FnOnce(&K) -> T) -> u32
where
    T: std::hash::Hash + Eq + std::borrow::Borrow<K>,
    K: std::hash::Hash + Eq + ?Sized,
{
    set.get_index_of(key).unwrap_or_else(|| set.insert_full(own(key)).0) as u32
}
