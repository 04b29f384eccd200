//! Plays simulated battles by a policy, without events.

use super::stalemate::Lookout;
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
    /// The latest battle was given up, since no life could change any more.
    pub is_a_stalemate: bool,
    max_turns: u64,
    lookout: Lookout,
    referee: Referee<'a>,
    seed: u64,
    is_plain: bool,
}

impl<'a> Arena<'a> {
    /// About how many moves of one battle pass between looks at the watch.
    const PATIENCE: u64 = 1 << 10;

    pub fn new(opening: &'a Position, seed: u64, max_turns: u64, watch: &'a dyn Watch) -> Self {
        let (position, referee) = (opening.clone(), Referee::new(opening.cast()));
        let (lookout, is_plain) = (Lookout::new(opening), opening.cast().is_plain);
        Self { opening, position, watch, is_a_stalemate: false, max_turns, lookout, referee, seed, is_plain }
    }

    /// Whether the latest battle, which took so long, was still going when its turns ran out.
    #[inline]
    pub fn was_cut_off(&self, length: Clock) -> bool {
        self.position.outcome().is_none() && length.moves == self.max_turns
    }

    /// Plays the battle of this number until it ends, the policy is stuck, no life can change or the turns
    /// run out, and gives its length. `observe` is called before every move.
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
        self.is_a_stalemate = false;
        self.lookout.reset();
        let mut pause = self.lookout.stride.min(max_turns);
        let mut clock = Clock::new(Stream::Simulation.seed(seed, number));
        let mut dice = SeededDice::new(clock.seed);
        if RICH {
            position.restore(opening);
            Turn::new(referee, position, &mut dice, &mut Silent).open()?;
        } else {
            position.restore_seats(opening);
        }
        while !position.is_over::<RICH>() {
            if clock.moves == pause {
                std::hint::cold_path();
                self.is_a_stalemate = pause < max_turns && self.lookout.sees_a_stalemate(position, policy);
                if pause == max_turns || self.is_a_stalemate {
                    break;
                }
                if pause % Self::PATIENCE < self.lookout.stride && watch.interrupted() {
                    return Ok(Err(Interrupted));
                }
                pause = max_turns.min(pause + self.lookout.stride);
            }
            let pick = match policy.first_move() {
                Some(first) if clock.moves == 0 => Some(first),
                _ if !RICH && let Some(pick) = policy.choose(referee, position, &mut clock)? => Some(pick),
                _ if !RICH => referee.last_resort(position)?,
                _ => policy.next_move(referee, position, &mut clock)?,
            };
            let Some(pick) = pick else { break };
            if pick.rule == Pick::NO_RULE && position.is_a_duel() {
                // A hero who can only wait is the usual sign of a stalemate.
                std::hint::cold_path();
                pause = clock.moves + 1;
            }
            observe(pick, position);
            if RICH {
                clock.tick(&referee.species(&position.hero).commands[pick.order.command])?;
                Turn::new(referee, position, &mut dice, &mut Silent).obey(pick.order)?;
            } else {
                clock.moves += 1;
                Turn::new(referee, position, &mut dice, &mut Silent).play_plainly(pick.order.command)?;
            }
        }
        if !RICH {
            clock.turns = clock.moves;
        } else if let Some((first, last)) = opening.melee.as_ref().zip(position.melee.as_ref()) {
            clock.turns = last.rounds_played() - first.rounds_played();
        }
        Ok(Ok(clock))
    }
}
