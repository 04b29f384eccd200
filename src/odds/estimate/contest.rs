//! Successive halving: simulates some ways to play, and drops the worse half after each round.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::trial::Trial;
use crate::combat::{Policy, Position};
use crate::crew;
use crate::diagnostic::Error;
use crate::limits;
use crate::odds::chance::Chance;
use crate::sim::Arena;
use crate::sorting::Arrange;
use crate::watch::Watch;

/// The seed is fixed, so that the winner follows from the position alone. All face the same dice.
const SEED: u64 = 2005;

/// Gives the winner and how often it won. It plays about `turns` turns, and three times that at
/// worst, since battles are played whole.
pub fn contest<P: Policy + Send>(
    entrants: Vec<P>,
    opening: &Position,
    turns: u64,
    watch: &dyn Watch,
) -> Result<(P, Chance), Error> {
    let mut field: Vec<_> = entrants.into_iter().map(|it| (it, Trial::default())).collect();
    let max_turns = (2 * turns / field.len() as u64).clamp(1, limits::TURNS);
    let rounds = u64::from(field.len().next_power_of_two().ilog2()).max(1);
    let (mut allowance, played) = (0, AtomicU64::new(0));
    loop {
        allowance += (turns / rounds / field.len() as u64).max(1);
        let results: Vec<Result<(P, Trial), Error>> = crew::map(field, |(policy, mut trial)| {
            let before = trial.turns;
            trial.extend(&mut Arena::new(opening, SEED, max_turns, watch), &policy, allowance)?;
            let played = played.fetch_add(trial.turns - before, Relaxed);
            watch.progress("trying strategies", played.min(turns), Some(turns));
            Ok((policy, trial))
        });
        // A tactic that doubles a trait until it overflows is a bad tactic, not a bad creature.
        let mut fault = None;
        field = results
            .into_iter()
            .filter_map(|result| result.map_err(|error| fault.get_or_insert(error)).ok())
            .collect();
        watch.check()?;
        if let Some(fault) = fault.filter(|_| field.is_empty()) {
            return Err(fault);
        }
        field.arrange_by(|(_, one), (_, other)| other.compare(one));
        field.truncate(field.len().div_ceil(2));
        if field.len() == 1 {
            let (tactic, trial) = field.remove(0);
            return Ok((tactic, trial.chance()));
        }
    }
}
