//! Simulated battles that can be added to a few at a time. Unlike a `Simulation`, a trial notes how
//! near each lost battle came.

use std::cmp::Ordering;

use crate::combat::{Body, Creature, Policy, Position, Side, Slot};
use crate::diagnostic::Error;
use crate::odds::chance::Chance;
use crate::outcome::Outcome;
use crate::sim::{Arena, Rate};

/// How a policy has done so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    wins: Rate,
    /// The battles that were still going when their turns ran out.
    cut_off: u64,
    /// A battle counts as one turn at least, so that a stuck policy uses up its allowance too.
    pub turns: u64,
    /// The sum of each battle's [`Headway::nearness`].
    nearness: f64,
}

impl Trial {
    /// Enough to know a rate within a third of a point.
    const MOST_BATTLES: u64 = 100_000;

    /// Plays whole battles until `turns` have been played in all.
    pub fn extend(&mut self, arena: &mut Arena, policy: &impl Policy, turns: u64) -> Result<(), Error> {
        while self.turns < turns && self.wins.trials < Self::MOST_BATTLES {
            arena.watch.check()?;
            let mut furthest = Headway::of(arena.opening);
            let observe = |_, position: &Position| furthest = furthest.max(Headway::of(position));
            let length = arena.fight(self.wins.trials, policy, observe)??;
            self.turns += length.moves.max(1);
            self.cut_off += u64::from(arena.was_cut_off(length));
            self.wins.trials += 1;
            self.wins.hits += u64::from(arena.position.outcome() == Some(Outcome::Won));
            self.nearness += furthest.max(Headway::of(&arena.position)).nearness(arena.opening);
        }
        Ok(())
    }

    pub fn chance(&self) -> Chance {
        Chance::simulated(self.wins, self.cut_off)
    }

    /// Greater is better. The interval counts, so that one lucky battle does not outrank a thousand
    /// steady ones. Where nothing wins, what comes nearest is the best hope.
    pub fn compare(&self, other: &Self) -> Ordering {
        let merit = |it: &Self| it.wins.value() + it.wins.interval()[0];
        let nearness = |it: &Self| it.nearness / it.wins.trials.max(1) as f64;
        merit(self).total_cmp(&merit(other)).then(nearness(self).total_cmp(&nearness(other)))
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
        if !position.is_a_duel() {
            return Self::into_a_party(position);
        }
        let first_life = position.enemy.get(Slot::LIFE.start()).max(1);
        let wounds = first_life.saturating_sub(position.enemy.life());
        Self { rank: position.enemy.rank(), wounds, first_life }
    }

    /// A party counts as one creature, whose life is the creatures that it has left.
    #[cold]
    fn into_a_party(position: &Position) -> Self {
        const GRAIN: f64 = 1024.0;
        let all: usize = position.places(Side::Enemy).map(|place| position.at(place).size()).sum();
        let [first_life, life] =
            [all as f64, position.creatures_left(Side::Enemy)].map(|it| (it * GRAIN) as i64);
        Self { rank: 1, wounds: first_life.saturating_sub(life), first_life }
    }

    /// Runs from 0 to 1 on a steep curve, since one battle that nearly wins promises more than
    /// many that get halfway.
    fn nearness(self, opening: &Position) -> f64 {
        // This stays above 0 for a foe that has outgrown its first life, so that wounds still tell.
        let share = 1.0 / (2.0 - self.wounds as f64 / self.first_life as f64).max(1.0);
        let (first, last) =
            if opening.is_a_duel() { (opening.enemy.rank(), opening.enemy.size()) } else { (1, 1) };
        let (beaten, foes) = (self.rank - first, last + 1 - first);
        ((beaten as f64 + share) / foes as f64).powi(8)
    }
}
