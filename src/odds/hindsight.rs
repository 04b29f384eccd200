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
    /// The share of its full life that the hero would pay for a win in place of a draw. Without it, a draw is worth nothing.
    price_of_a_draw: Option<f64>,
}

/// What the rest of a battle is likely to cost.
#[derive(Clone, Copy, Debug)]
pub struct Toll {
    /// A defeat costs all the life that there is, and more for whatever is left of the foe.
    pub life: f64,
    /// The share of the futures in which the hero dies.
    pub deaths: f64,
    /// How the cheapest way through the first future begins.
    pub opening: Opening,
}

/// The first few orders of a way through.
pub type Opening = [Option<Order>; 3];

impl Toll {
    pub fn is_fatal(&self) -> bool {
        self.deaths > 0.5
    }
}

impl Hindsight {
    /// To choose a command.
    pub const CLOSE: Self = Self { futures: 4, width: 14, turns: 6_000, price_of_a_draw: None };
    /// To compare many whole battles.
    pub const ROUGH: Self = Self { futures: 2, width: 12, turns: 5_000, price_of_a_draw: None };
    /// To put a figure on one whole battle.
    pub const WIDE: Self = Self { futures: 2, width: 40, turns: 16_000, price_of_a_draw: None };
    /// To play thousands.
    pub const HASTY: Self = Self { futures: 1, width: 6, turns: 1_500, price_of_a_draw: None };

    pub fn pricing_a_draw(self, price_of_a_draw: Option<f64>) -> Self {
        Self { price_of_a_draw, ..self }
    }

    /// Each order with its toll, the cheapest first. Each `turn` has futures of its own, so that a stray one
    /// cannot advise waiting for ever.
    pub fn rank(
        self,
        position: &Position,
        turn: u64,
        watch: &dyn Watch,
    ) -> Result<Vec<(Order, Toll)>, Error> {
        let mut ranked: Vec<(Order, Toll)> = Vec::new();
        for order in Referee::new(position.cast()).main_orders(position)? {
            let toll = self.weigh(position, Some(order), turn, watch)?;
            ranked.insert(ranked.partition_point(|(_, other)| other.life <= toll.life), (order, toll));
        }
        Ok(ranked)
    }

    /// The cheapest order. With one future there is no mean to take, so one search does for all the orders.
    pub fn choose(self, position: &Position, turn: u64, watch: &dyn Watch) -> Result<Order, Error> {
        let found =
            if self.futures == 1 { self.weigh(position, None, turn, watch)?.opening[0] } else { None };
        found.map_or_else(|| Ok(self.rank(position, turn, watch)?[0].0), Ok)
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
        let turns = self.turns.div_ceil(turn_cost(from).div_ceil(8));
        let mut search =
            Beam { referee: Referee::new(from.cast()), method: self, spare: Vec::new(), has_rolled: false };
        let mut ends = Vec::new();
        for future in 0..self.futures {
            watch.check()?;
            ends.push(search.run(from, first, split_mix(turn, future), turns)?);
            // Without dice, all futures are the same.
            if !search.has_rolled {
                break;
            }
        }
        let mean = |figure: fn(f64) -> f64| {
            ends.iter().map(|end| figure(end.worth)).sum::<f64>() / ends.len() as f64
        };
        let (left, deaths) = (mean(|worth| worth), mean(|worth| f64::from(worth <= 0.0)));
        Ok(Toll { life: from.hero.life() as f64 - left, deaths, opening: ends[0].opening })
    }

    /// The life that the hero will carry away, at a guess if the battle is still on. A whole foe is taken to
    /// cost half of the hero, and a death a quarter more.
    fn worth(self, position: &Position) -> f64 {
        let full = position.hero.get(Slot::LIFE.start()).max(1) as f64;
        let life = (position.hero.life() as f64).min(full);
        match position.ending().map(Ending::conclusion) {
            Some(Conclusion::Won) => life,
            Some(Conclusion::Drawn) => {
                self.price_of_a_draw.map_or(0.0, |price| (life - price * full).max(0.5))
            }
            Some(Conclusion::Lost) => -full / 4.0 - foes_in_life(position) / 2.0,
            None => life - foes_in_life(position) / 2.0,
        }
    }
}

struct Beam<'a> {
    referee: Referee<'a>,
    method: Hindsight,
    /// Positions to write over, so that few are allocated.
    spare: Vec<Position>,
    has_rolled: bool,
}

/// A way through, as far as it has been played.
#[derive(Clone, Copy)]
struct Way {
    worth: f64,
    opening: Opening,
}

impl Beam<'_> {
    /// Of two ways that cost the same, the shorter is better.
    const PRICE_OF_A_MOVE: f64 = 1e-3;

    /// How many more whole heroes the bold take a whole foe to cost.
    const HASTE: f64 = 1.5;

    /// The best that it finds.
    fn run(
        &mut self,
        from: &Position,
        first: Option<Order>,
        future: u64,
        mut turns: u64,
    ) -> Result<Way, Fault> {
        let (mut start, mut dice) = (from.clone(), SeededDice::new(future));
        Turn::new(&mut self.referee, &mut start, &mut dice, &mut Silent).open()?;
        self.has_rolled |= dice != SeededDice::new(future);
        let begun = Way { worth: self.method.worth(&start), opening: Opening::default() };
        if start.outcome().is_some() {
            return Ok(begun);
        }
        let (mut beam, mut most_life, mut best) = (vec![(start, begun)], FxHashMap::default(), None::<Way>);
        for moves in 0.. {
            let (unrolled, mut next) = (SeededDice::new(split_mix(future, moves)), Vec::new());
            for (position, way) in &beam {
                let forced = first.filter(|_| moves == 0).map(|first| Ok(vec![first]));
                for order in forced.unwrap_or_else(|| self.referee.main_orders(position))? {
                    let mut after = self.spare.pop().unwrap_or_else(|| position.clone());
                    after.restore(position);
                    (turns, dice) = (turns.saturating_sub(1), unrolled.clone());
                    let played = Turn::new(&mut self.referee, &mut after, &mut dice, &mut Silent).obey(order);
                    self.has_rolled |= dice != unrolled;
                    let mut way = Way { worth: self.method.worth(&after), ..*way };
                    way.opening.get_mut(moves as usize).into_iter().for_each(|it| *it = Some(order));
                    let to_beat = best.map_or(f64::MIN, |best| best.worth);
                    if played.is_err() {
                        // A line that overflows is a bad line, and play will say why if it comes to that.
                    } else if after.outcome().is_some() {
                        way.worth -= moves as f64 * Self::PRICE_OF_A_MOVE;
                        best = if way.worth > to_beat { Some(way) } else { best };
                    } else if after.hero.life() as f64 > to_beat.ceil()
                        && is_novel(&mut after, &mut most_life)
                    {
                        next.push((after, way));
                        continue;
                    }
                    self.spare.push(after);
                }
            }
            if next.is_empty() || turns == 0 {
                // Where nothing has ended, the nearest to an end must stand for one.
                let ways = beam.iter().chain(&next).map(|&(_, way)| way);
                let unfinished = || ways.max_by(|one, other| one.worth.total_cmp(&other.worth));
                best = best.filter(|best| best.worth > 0.0 || next.is_empty()).or_else(unfinished);
                break;
            }
            // Half the beam is for the careful, and half for those who would pay far more to be done sooner. In a long
            // fight with a foe that grows, the careful alone would hide until it was too late.
            let careful = (self.method.width / 2).min(next.len());
            for (haste, rest) in [(0.0, 0), (Self::HASTE, careful)] {
                let promise = |(position, way): &(Position, Way)| way.worth - haste * foes_in_life(position);
                next[rest..].sort_by_cached_key(|it| (-1024.0 * promise(it)) as i64);
            }
            let dropped = next.drain(self.method.width.min(next.len())..).chain(beam);
            self.spare.extend(dropped.map(|(position, _)| position));
            beam = next;
        }
        Ok(best.unwrap_or(begun))
    }
}

/// What is left of the foes, if each were worth the hero's full life.
fn foes_in_life(position: &Position) -> f64 {
    position.hero.get(Slot::LIFE.start()).max(1) as f64 * position.creatures_left(Side::Enemy)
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
