//! The same opening, with more or fewer of one kind of creature.

use super::array::{Reach, Roster, SpeciesRun};
use super::place::Side;
use super::position::Position;
use super::species::SpeciesId;
use crate::creature::CreatureProblem;
use crate::diagnostic::Error;
use crate::limits;

impl Position {
    pub(super) fn has_begun(&self) -> bool {
        let is_fresh = |side| {
            let mut fresh = self.side(side).clone();
            fresh.advance_to(1) && fresh == *self.side(side)
        };
        self.is_open && (self.cast().has_opening || !Side::BOTH.into_iter().all(is_fresh))
    }

    /// They come where the first of them stood: side by side in a party, and else in a queue. It gives nothing
    /// if the side would be empty.
    pub(super) fn with_count(
        &self,
        side: Side,
        species: SpeciesId,
        count: u64,
    ) -> Result<Option<Self>, Error> {
        if count > limits::LINEUP as u64 {
            return Err(CreatureProblem::LineupTooLong(count.into()).into());
        }
        let mut rosters =
            Side::BOTH.map(|side| Vec::from_iter(self.places(side).map(|it| self.at(it).roster())));
        let (places, species) = (&mut rosters[side as usize], species as u32);
        let is_one =
            |it: &Roster| matches!(it.runs[..], [run] if (run.species, run.last_rank) == (species, 1));
        match places.iter().position(is_one).filter(|_| self.cast().is_a_party[side as usize]) {
            Some(first) => {
                let mut theirs: Vec<Roster> = places.extract_if(.., |it| is_one(it)).collect();
                if places.len() + count as usize > limits::PARTY {
                    return Err(CreatureProblem::PartyTooLarge(places.len() + count as usize).into());
                }
                let mut newcomer = theirs[0].clone();
                newcomer.presets.retain(|preset| !matches!(preset.reach, Reach::Rank(_)));
                theirs.resize(count as usize, newcomer);
                places.splice(first..first, theirs);
            }
            None => {
                let mut left = count as u32;
                places.iter_mut().for_each(|roster| requeue(&mut roster.runs, species, &mut left));
                places.retain(|roster| !roster.runs.is_empty());
            }
        }
        let is_manned = !places.is_empty();
        is_manned.then(|| Self::assemble(&self.definitions(), rosters, self.cast().is_a_party)).transpose()
    }
}

/// The first run of this species takes all that are `left`, and the later ones go.
fn requeue(runs: &mut Vec<SpeciesRun>, species: u32, left: &mut u32) {
    let (mut old_rank, mut new_rank) = (0, 0);
    runs.retain_mut(|run| {
        let length = if run.species == species { std::mem::take(left) } else { run.last_rank - old_rank };
        (old_rank, new_rank) = (run.last_rank, new_rank + length);
        run.last_rank = new_rank;
        length > 0
    });
}
