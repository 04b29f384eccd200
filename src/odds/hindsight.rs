//! The play that costs the least life, for a battle whose wounds carry. The solver cannot give it: to
//! the solver, every sure win is as good as the next.
//!
//! The method is hindsight optimisation. Each of a few futures fixes the dice, a beam search finds the
//! cheapest way through it, and a command is worth the mean. The futures' dice are their own, and tell
//! nothing of the game's.

use rustc_hash::FxHashMap;

use super::guess::turn_cost;
use crate::combat::Ending;
use crate::combat::{Body, Creature, Order, Position, Referee, Side, Silent, Slot, Turn};
use crate::diagnostic::Error;
use crate::dice::{SeededDice, split_mix};
use crate::formula::Fault;
use crate::outcome::Conclusion;
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub struct Hindsight {
    futures: u64,
    /// How many positions are kept after each move.
    width: usize,
    /// The most that one search may play.
    turns: u64,
}

/// What the rest of a battle is likely to cost.
#[derive(Clone, Copy, Debug)]
pub struct Toll {
    /// A defeat costs all the life that there is, and more for whatever is left of the foe.
    pub life: f64,
    /// The share of the futures in which the hero dies.
    pub deaths: f64,
}

impl Hindsight {
    /// To choose a command.
    pub const CLOSE: Self = Self { futures: 6, width: 24, turns: 4_000 };
    /// To compare many whole battles.
    pub const ROUGH: Self = Self { futures: 3, width: 16, turns: 3_000 };

    /// The cheapest order. Each `turn` has futures of its own, so that a stray one
    /// cannot advise waiting for ever.
    pub fn advise(self, position: &Position, turn: u64, watch: &dyn Watch) -> Result<(Order, Toll), Error> {
        let mut best: Option<(Order, Toll)> = None;
        for order in Referee::new(position.cast()).main_orders(position)? {
            let toll = self.weigh(position, Some(order), turn, watch)?;
            if best.is_none_or(|(_, least)| toll.life < least.life) {
                best = Some((order, toll));
            }
        }
        Ok(best.expect("a hero that can do nothing else can wait"))
    }

    /// For a battle that may not have opened yet.
    pub fn toll(self, position: &Position, watch: &dyn Watch) -> Result<Toll, Error> {
        self.weigh(position, None, 0, watch)
    }

    fn weigh(
        self,
        from: &Position,
        first: Option<Order>,
        turn: u64,
        watch: &dyn Watch,
    ) -> Result<Toll, Error> {
        let (mut left, mut deaths, turns) = (0.0, 0.0, self.turns.div_ceil(turn_cost(from).div_ceil(8)));
        let mut search = Beam { referee: Referee::new(from.cast()), width: self.width, spare: Vec::new() };
        for future in 0..self.futures {
            watch.check()?;
            let end = search.run(from, first, split_mix(turn, future), turns)?;
            left += end;
            deaths += f64::from(end <= 0.0);
        }
        let futures = self.futures as f64;
        Ok(Toll { life: from.hero.life() as f64 - left / futures, deaths: deaths / futures })
    }
}

struct Beam<'a> {
    referee: Referee<'a>,
    width: usize,
    /// Positions to write over, so that few are allocated.
    spare: Vec<Position>,
}

impl Beam<'_> {
    /// Of two ways that cost the same, the shorter is better.
    const PRICE_OF_A_MOVE: f64 = 1e-3;

    /// The [`worth`] of the best end that it finds.
    fn run(
        &mut self,
        from: &Position,
        first: Option<Order>,
        future: u64,
        mut turns: u64,
    ) -> Result<f64, Fault> {
        let mut start = from.clone();
        Turn::new(&mut self.referee, &mut start, &mut SeededDice::new(future), &mut Silent).open()?;
        if start.outcome().is_some() {
            return Ok(worth(&start));
        }
        let (mut beam, mut most_life, mut best) = (vec![start], FxHashMap::default(), None::<f64>);
        for moves in 0.. {
            let (dice, mut next) = (SeededDice::new(split_mix(future, moves)), Vec::new());
            for position in &beam {
                let forced = first.filter(|_| moves == 0).map(|first| Ok(vec![first]));
                for order in forced.unwrap_or_else(|| self.referee.main_orders(position))? {
                    let mut after = self.spare.pop().unwrap_or_else(|| position.clone());
                    after.restore(position);
                    turns = turns.saturating_sub(1);
                    let played =
                        Turn::new(&mut self.referee, &mut after, &mut dice.clone(), &mut Silent).obey(order);
                    let (life, to_beat) = (after.hero.life(), best.unwrap_or(f64::MIN));
                    if played.is_err() {
                        // A line that overflows is a bad line, and play will say why if it comes to that.
                    } else if after.outcome().is_some() {
                        best = Some(to_beat.max(worth(&after) - moves as f64 * Self::PRICE_OF_A_MOVE));
                    } else if life as f64 > to_beat.ceil() && is_novel(&mut after, &mut most_life) {
                        next.push(after);
                        continue;
                    }
                    self.spare.push(after);
                }
            }
            if next.is_empty() || turns == 0 {
                // Where nothing has ended, the nearest to an end must stand for one.
                let unfinished = || beam.iter().chain(&next).map(worth).fold(f64::MIN, f64::max);
                best = best.filter(|&best| best > 0.0 || next.is_empty()).or_else(|| Some(unfinished()));
                break;
            }
            next.sort_by_cached_key(|position| (-1024.0 * worth(position)) as i64);
            self.spare.extend(next.drain(self.width.min(next.len())..).chain(beam));
            beam = next;
        }
        Ok(best.unwrap_or_default())
    }
}

/// Whether it has not been reached before with as much life.
fn is_novel(position: &mut Position, most_life: &mut FxHashMap<Position, i64>) -> bool {
    let life = position.hero.life();
    position.hero.set(Slot::LIFE, 0);
    let most = most_life.get(position).copied().unwrap_or(0);
    if most < life {
        most_life.insert(position.clone(), life);
    }
    position.hero.set(Slot::LIFE, life);
    most < life
}

/// The life that the hero will carry away, at a guess if the battle is still on. A whole foe is taken to
/// cost half of the hero, and a death a quarter more. A draw is worth less than any win, and more than any loss.
fn worth(position: &Position) -> f64 {
    let (hero, foes_left) = (&position.hero, position.strength_left(Side::Enemy));
    let full = hero.get(Slot::LIFE.start()).max(1) as f64;
    let life = (hero.life() as f64).min(full);
    match position.ending().map(Ending::conclusion) {
        Some(Conclusion::Won) => life,
        Some(Conclusion::Drawn) => 0.0,
        Some(Conclusion::Lost) => -full * (0.25 + foes_left / 2.0),
        None => life - full * foes_left / 2.0,
    }
}
