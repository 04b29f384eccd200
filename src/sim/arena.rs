//! The one loop that plays a battle by a policy.

use crate::combat::{HeroDice, Pick, Policy, Position, Referee, Silent, Turn};
use crate::dice::SeededDice;
use crate::formula::Fault;
use crate::watch::{Interrupted, Watch};

/// Plays battle after battle from one opening, in the same memory.
pub struct Arena<'a> {
    pub opening: &'a Position,
    /// Where the latest battle ended.
    pub position: Position,
    pub watch: &'a dyn Watch,
    referee: Referee<'a>,
    max_turns: u64,
}

impl<'a> Arena<'a> {
    /// How many turns of one battle pass between looks at the watch.
    const GLANCE: u64 = 1 << 10;

    pub fn new(opening: &'a Position, max_turns: u64, watch: &'a dyn Watch) -> Self {
        Self { opening, position: opening.clone(), watch, referee: Referee::new(opening.cast()), max_turns }
    }

    /// Plays until the battle ends, the policy is stuck or the turns run out, and gives the length.
    /// `first` overrules the policy on the first turn, and `observe` is called after every turn.
    #[inline(always)]
    pub fn fight(
        &mut self,
        seed: u64,
        mut first: Option<Pick>,
        policy: &impl Policy,
        mut observe: impl FnMut(Pick, &Position),
    ) -> Result<Result<u64, Interrupted>, Fault> {
        let Self { opening, ref mut position, watch, ref mut referee, max_turns } = *self;
        position.restore(opening);
        let (mut dice, mut turns) = (SeededDice::new(seed), 0);
        while position.outcome().is_none() && turns < max_turns {
            let pick = match first.take() {
                None => policy.choose(referee, position, &mut HeroDice { seed, turns })?,
                forced => forced,
            };
            let Some(pick) = pick else { break };
            Turn { referee, position, dice: &mut dice, sink: &mut Silent }.play(pick.command)?;
            observe(pick, position);
            turns += 1;
            if turns.is_multiple_of(Self::GLANCE) && watch.interrupted() {
                return Ok(Err(Interrupted));
            }
        }
        Ok(Ok(turns))
    }
}
