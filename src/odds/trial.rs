//! Simulated battles that can be added to a few at a time. Unlike a `Simulation`, a trial can force
//! the first command, and notes how near each lost battle came.

use crate::combat::{Body, Creature, HeroDice, Policy, Position, Referee, Silent, Slot, Turn};
use crate::diagnostic::Error;
use crate::dice::{SeededDice, Stream};
use crate::outcome::Outcome;
use crate::sim::Rate;
use crate::watch::Watch;

pub struct Trial<'a> {
    pub opening: &'a Position,
    /// Played on the first turn, whatever the policy says.
    pub first: Option<usize>,
    pub seed: u64,
    /// A battle that lasts this long is no win.
    pub max_turns: u64,
    pub watch: &'a dyn Watch,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    wins: u64,
    battles: u64,
    /// A battle counts as one at least.
    pub turns: u64,
    /// Summed over the battles.
    nearness: f64,
}

impl Standing {
    pub fn rate(&self) -> Rate {
        Rate { hits: self.wins, trials: self.battles }
    }

    /// Greater is better. The interval counts, so that one lucky battle does not outrank a thousand
    /// steady ones; and where nothing wins, what comes nearest is the best hope.
    pub fn merit(&self) -> [f64; 2] {
        [self.rate().value() + self.rate().interval()[0], self.nearness / self.battles.max(1) as f64]
    }
}

impl Trial<'_> {
    /// Enough to know a rate within a third of a point.
    const MOST_BATTLES: u64 = 100_000;
    const GLANCE: u64 = 1 << 12;

    /// Plays whole battles until the standing counts `turns`.
    pub fn extend(&self, standing: &mut Standing, policy: &impl Policy, turns: u64) -> Result<(), Error> {
        let (mut referee, mut position) = (Referee::new(self.opening.cast()), self.opening.clone());
        while standing.turns < turns && standing.battles < Self::MOST_BATTLES {
            position.restore(self.opening);
            let seed = Stream::Simulation.seed(self.seed, standing.battles);
            let (mut dice, mut played) = (SeededDice::new(seed), 0);
            let mut furthest = Headway::of(&position);
            while position.outcome().is_none() && played < self.max_turns {
                if (standing.turns + played).is_multiple_of(Self::GLANCE) {
                    self.watch.check()?;
                }
                let command = match self.first.filter(|_| played == 0) {
                    Some(command) => command,
                    None => {
                        match policy.choose(&mut referee, &position, &mut HeroDice { seed, turns: played })? {
                            Some(pick) => pick.command,
                            None => break,
                        }
                    }
                };
                Turn { referee: &mut referee, position: &mut position, dice: &mut dice, sink: &mut Silent }
                    .play(command)?;
                played += 1;
                furthest = furthest.max(Headway::of(&position));
            }
            standing.battles += 1;
            standing.wins += u64::from(position.outcome() == Some(Outcome::Won));
            standing.turns += played.max(1);
            standing.nearness += furthest.nearness(self.opening);
        }
        Ok(())
    }
}

/// How far into the enemy's lineup the hero has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Headway {
    rank: usize,
    wounds: i64,
    first_life: i64,
}

impl Headway {
    #[inline]
    fn of(position: &Position) -> Self {
        let first_life = position.enemy.get(Slot::LIFE.start()).max(1);
        Self {
            rank: position.enemy.rank(),
            wounds: first_life.saturating_sub(position.enemy.life()),
            first_life,
        }
    }

    /// From 0 to 1, and steep: one battle that nearly wins promises more than many that get halfway.
    fn nearness(self, opening: &Position) -> f64 {
        // This stays above 0 for a foe that has outgrown its first life, so that wounds still tell.
        let share = 1.0 / (2.0 - self.wounds as f64 / self.first_life as f64).max(1.0);
        let (beaten, foes) =
            (self.rank - opening.enemy.rank(), opening.enemy.size() + 1 - opening.enemy.rank());
        ((beaten as f64 + share) / foes as f64).powi(8)
    }
}
