//! The one loop that plays a battle by a policy.

use crate::combat::{HeroDice, Pick, Policy, Position, Referee, Silent, Turn};
use crate::dice::{SeededDice, Stream};
use crate::formula::Fault;
use crate::watch::{Interrupted, Watch};

/// Plays battle after battle from one opening, in the same memory.
pub struct Arena<'a> {
    pub opening: &'a Position,
    /// Where the latest battle ended.
    pub position: Position,
    pub watch: &'a dyn Watch,
    referee: Referee<'a>,
    seed: u64,
    max_turns: u64,
}

impl<'a> Arena<'a> {
    /// How many turns of one battle pass between looks at the watch.
    const GLANCE: u64 = 1 << 10;

    pub fn new(opening: &'a Position, seed: u64, max_turns: u64, watch: &'a dyn Watch) -> Self {
        let (position, referee) = (opening.clone(), Referee::new(opening.cast()));
        Self { opening, position, watch, referee, seed, max_turns }
    }

    /// Plays the battle of this number until it ends, the policy is stuck or the turns run out, and
    /// gives its length. `first` is a command that overrules the policy on the first turn.
    /// `observe` is called after every turn.
    #[inline(always)]
    pub fn fight(
        &mut self,
        number: u64,
        first: Option<usize>,
        policy: &impl Policy,
        mut observe: impl FnMut(Pick, &Position),
    ) -> Result<Result<u64, Interrupted>, Fault> {
        let Self { opening, ref mut position, watch, ref mut referee, seed, max_turns } = *self;
        let seed = Stream::Simulation.seed(seed, number);
        position.restore(opening);
        let (mut dice, mut turns) = (SeededDice::new(seed), 0);
        while position.outcome().is_none() && turns < max_turns {
            let pick = match first {
                Some(command) if turns == 0 => Some(Pick { rule: 0, command }),
                _ => policy.choose(referee, position, &mut HeroDice { seed, turns })?,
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
