//! Successive halving: simulates the candidate tactics, and drops the worse half after each round.

use super::candidates::candidates;
use super::tactic::Tactic;
use super::trial::Trial;
use crate::combat::Position;
use crate::diagnostic::Error;
use crate::limits;
use crate::sim::{Arena, Rate};
use crate::watch::Watch;

/// The seed is fixed, so that the winner follows from the position alone. All face the same dice.
const SEED: u64 = 2005;

/// Gives the winner and how often it won. It plays about `turns` turns, and three times that at
/// worst, since battles are played whole.
pub fn contest(opening: &Position, turns: u64, watch: &dyn Watch) -> Result<(Tactic, Rate), Error> {
    let mut field: Vec<_> = candidates(opening)?.into_iter().map(|it| (it, Trial::default())).collect();
    let max_turns = (2 * turns / field.len() as u64).clamp(1, limits::TURNS);
    let mut arena = Arena::new(opening, SEED, max_turns, watch);
    let rounds = u64::from(field.len().next_power_of_two().ilog2());
    let (mut allowance, mut played) = (0, 0);
    loop {
        allowance += (turns / rounds / field.len() as u64).max(1);
        let mut fault = None;
        field.retain_mut(|(tactic, trial)| {
            watch.progress("trying strategies", played.min(turns), Some(turns));
            let before = trial.turns;
            let result = trial.extend(&mut arena, tactic, allowance);
            played += trial.turns - before;
            // A tactic that doubles a trait until it overflows is a bad tactic, not a bad creature.
            result.map_err(|error| fault.get_or_insert(error)).is_ok()
        });
        watch.check()?;
        if let Some(fault) = fault.filter(|_| field.is_empty()) {
            return Err(fault);
        }
        field.sort_by(|(_, one), (_, other)| other.compare(one));
        field.truncate(field.len().div_ceil(2));
        if field.len() == 1 {
            let (tactic, trial) = field.remove(0);
            return Ok((tactic, trial.wins));
        }
    }
}
