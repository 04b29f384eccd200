//! Simulated battles that can be added to a few at a time. Unlike a `Simulation`, a trial can force
//! the first command, and notes how near each lost battle came.

use std::cmp::Ordering;

use crate::combat::{Body, Creature, Pick, Policy, Position, Slot};
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::outcome::Outcome;
use crate::sim::{Arena, Rate};

pub struct Trial<'a> {
    pub arena: Arena<'a>,
    /// This command is played on the first turn, whatever the policy says.
    pub first: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    wins: u64,
    battles: u64,
    /// A battle counts as one turn at least, so that a stuck policy uses up its allowance too.
    pub turns: u64,
    /// The sum of each battle's [`Headway::nearness`].
    nearness: f64,
}

impl Standing {
    pub fn rate(&self) -> Rate {
        Rate { hits: self.wins, trials: self.battles }
    }

    /// Greater is better. The interval counts, so that one lucky battle does not outrank a thousand
    /// steady ones; and where nothing wins, what comes nearest is the best hope.
    pub fn compare(&self, other: &Self) -> Ordering {
        let wins = |it: &Self| it.rate().value() + it.rate().interval()[0];
        let nearness = |it: &Self| it.nearness / it.battles.max(1) as f64;
        wins(self).total_cmp(&wins(other)).then(nearness(self).total_cmp(&nearness(other)))
    }
}

impl Trial<'_> {
    /// Enough to know a rate within a third of a point.
    const MOST_BATTLES: u64 = 100_000;

    /// Plays whole battles until the standing counts `turns`.
    pub fn extend(&mut self, standing: &mut Standing, policy: &impl Policy, turns: u64) -> Result<(), Error> {
        let (opening, first) = (self.arena.opening, self.first.map(|command| Pick { rule: 0, command }));
        while standing.turns < turns && standing.battles < Self::MOST_BATTLES {
            self.arena.watch.check()?;
            let seed = Stream::Simulation.seed(self.seed, standing.battles);
            let mut furthest = Headway::of(opening);
            let observe = |_, position: &Position| furthest = furthest.max(Headway::of(position));
            let played = self.arena.fight(seed, first, policy, observe)??;
            standing.battles += 1;
            standing.wins += u64::from(self.arena.position.outcome() == Some(Outcome::Won));
            standing.turns += played.max(1);
            standing.nearness += furthest.nearness(opening);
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

    /// Runs from 0 to 1 on a steep curve, since one battle that nearly wins promises more than
    /// many that get halfway.
    fn nearness(self, opening: &Position) -> f64 {
        // This stays above 0 for a foe that has outgrown its first life, so that wounds still tell.
        let share = 1.0 / (2.0 - self.wounds as f64 / self.first_life as f64).max(1.0);
        let (beaten, foes) =
            (self.rank - opening.enemy.rank(), opening.enemy.size() + 1 - opening.enemy.rank());
        ((beaten as f64 + share) / foes as f64).powi(8)
    }
}
