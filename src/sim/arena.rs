//! The one loop that plays a battle by a policy.

use crate::combat::{Clock, Pick, Policy, Position, Referee, Silent, Turn};
use crate::dice::{SeededDice, Stream};
use crate::formula::Fault;
use crate::watch::{Interrupted, Watch};

/// Plays battle after battle from one opening, in the same memory.
pub struct Arena<'a> {
    pub opening: &'a Position,
    /// Where the latest battle ended.
    pub position: Position,
    pub watch: &'a dyn Watch,
    pub max_turns: u64,
    referee: Referee<'a>,
    seed: u64,
    is_plain: bool,
}

impl<'a> Arena<'a> {
    /// How many turns of one battle pass between looks at the watch.
    const GLANCE: u64 = 1 << 10;

    pub fn new(opening: &'a Position, seed: u64, max_turns: u64, watch: &'a dyn Watch) -> Self {
        let (position, referee) = (opening.clone(), Referee::new(opening.cast()));
        Self { opening, position, watch, referee, seed, max_turns, is_plain: opening.cast().is_plain }
    }

    /// Plays the battle of this number until it ends, the policy is stuck or the turns run out, and
    /// gives its length. `observe` is called before every move.
    #[inline(always)]
    pub fn fight(
        &mut self,
        number: u64,
        policy: &impl Policy,
        observe: impl FnMut(Pick, &Position),
    ) -> Result<Result<Clock, Interrupted>, Fault> {
        if self.is_plain {
            self.play::<false>(number, policy, observe)
        } else {
            self.play_richly(number, policy, observe)
        }
    }

    /// Kept apart, so that it takes no registers from a plain battle.
    #[inline(never)]
    fn play_richly(
        &mut self,
        number: u64,
        policy: &impl Policy,
        observe: impl FnMut(Pick, &Position),
    ) -> Result<Result<Clock, Interrupted>, Fault> {
        self.play::<true>(number, policy, observe)
    }

    #[inline(always)]
    fn play<const RICH: bool>(
        &mut self,
        number: u64,
        policy: &impl Policy,
        mut observe: impl FnMut(Pick, &Position),
    ) -> Result<Result<Clock, Interrupted>, Fault> {
        let Self { opening, ref mut position, watch, ref mut referee, seed, max_turns, .. } = *self;
        let mut clock = Clock::new(Stream::Simulation.seed(seed, number));
        let mut dice = SeededDice::new(clock.seed);
        if RICH {
            position.restore(opening);
            Turn::new(referee, position, &mut dice, &mut Silent).open()?;
        } else {
            position.restore_seats(opening);
        }
        while !position.is_over::<RICH>() && clock.moves < max_turns {
            let pick = match policy.first_move() {
                Some(first) if clock.moves == 0 => Some(first),
                _ if !RICH && let Some(pick) = policy.choose(referee, position, &mut clock)? => Some(pick),
                _ if !RICH => referee.last_resort(position)?,
                _ => policy.next_move(referee, position, &mut clock)?,
            };
            let Some(pick) = pick else { break };
            observe(pick, position);
            if RICH {
                clock.tick(&referee.species(&position.hero).commands[pick.order.command])?;
                Turn::new(referee, position, &mut dice, &mut Silent).obey(pick.order)?;
            } else {
                clock.tick_a_turn();
                Turn::new(referee, position, &mut dice, &mut Silent).play_plainly(pick.order.command)?;
            }
            if clock.moves.is_multiple_of(Self::GLANCE) && watch.interrupted() {
                return Ok(Err(Interrupted));
            }
        }
        if RICH && let Some((first, last)) = opening.melee.as_ref().zip(position.melee.as_ref()) {
            clock.turns = last.rounds_played() - first.rounds_played();
        }
        Ok(Ok(clock))
    }
}
