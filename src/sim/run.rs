//! Runs the battles, and decides when there have been enough.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::arena::Arena;
use super::totals::Totals;
use crate::combat::{Body, Pick, Policy, Position, Side};
use crate::crew;
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::formula::Fault;
use crate::sorting::Arrange;
use crate::watch::{Interrupted, Watch};

#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    pub opening: &'a Position,
    /// Each battle's own seed follows from this one and the battle's number.
    pub seed: u64,
    pub budget: SampleSize,
    /// A battle is unfinished after this many of the heroes' moves, free ones included.
    pub max_turns: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum SampleSize {
    Battles(u64),
    /// Until the win rate is known to within `margin`, or about `turns` have been played.
    Until {
        margin: f64,
        turns: u64,
    },
}

impl SampleSize {
    pub const USUAL_MARGIN: f64 = 0.001;
    pub const USUAL_TURNS: u64 = 200_000_000;
    pub const USUAL: Self = Self::Until { margin: Self::USUAL_MARGIN, turns: Self::USUAL_TURNS };
    /// For one of many figures, or for parties, whose battles take far longer.
    pub const ROUGH: Self = Self::Until { margin: 0.005, turns: Self::USUAL_TURNS / 10 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    /// It played as many as it was asked to.
    Battles,
    Precise,
    OutOfTurns,
    Interrupted,
}

impl Simulation<'_> {
    pub fn battle_seed(&self, number: u64) -> u64 {
        Stream::Simulation.seed(self.seed, number)
    }

    /// When interrupted, it gives what it has.
    pub fn run(&self, policy: &impl Policy, watch: &dyn Watch) -> Result<(Totals, StopReason), Error> {
        let mut totals = Totals::default();
        loop {
            if watch.interrupted() {
                return Ok((totals, StopReason::Interrupted));
            }
            let (size, expected) = match self.next_batch(&totals) {
                Ok(batch) => batch,
                Err(stop) => return Ok((totals, stop)),
            };
            let batch = Batch {
                next: totals.battles().into(),
                end: (totals.battles() + size).into(),
                chunk: (size / (64 * crew::size() as u64)).clamp(1, 4096),
                expected,
            };
            let mut shares = crew::all(|| work(self, &batch, policy, watch));
            // The lowest battle that met a fault is reported, whichever thread played it.
            shares.arrange_by_key(|share| share.as_ref().err().map(|&(number, _)| number));
            for share in shares {
                totals.merge(&share.map_err(|(number, fault)| self.explain(number, fault))?);
            }
        }
    }

    /// How many battles to play next, and how many there will probably be in all. It looks only at
    /// whole batches, so the number of threads cannot change where a simulation stops.
    fn next_batch(&self, totals: &Totals) -> Result<(u64, u64), StopReason> {
        const FIRST_BATCH: u64 = 16;
        // Play at least this many battles divided by the margin. A shorter run could promise
        // ±0.1 points and never meet a win that comes once in a thousand.
        const FEWEST: f64 = 10.0;
        let played = totals.battles();
        match self.budget {
            SampleSize::Battles(battles) if played < battles => Ok((battles - played, battles)),
            SampleSize::Battles(_) => Err(StopReason::Battles),
            SampleSize::Until { .. } if played == 0 => Ok((FIRST_BATCH, FIRST_BATCH)),
            SampleSize::Until { margin, turns } => {
                let needed = (played as f64 * (totals.margin() / margin).powi(2)).max(FEWEST / margin);
                let turns = turns as f64 / self.opening.foes_to_a_hero() as f64;
                let affordable = played as f64 * turns / totals.moves.max(1) as f64;
                let expected = needed.min(affordable).ceil() as u64;
                match expected.checked_sub(played) {
                    Some(left @ 1..) => Ok((left.clamp(played.div_ceil(100), played), expected)),
                    _ if needed <= affordable => Err(StopReason::Precise),
                    _ => Err(StopReason::OutOfTurns),
                }
            }
        }
    }

    /// Plays one thread's share of a batch. A fault comes with the number of the battle that met it.
    #[inline(always)]
    fn work(&self, batch: &Batch, policy: &impl Policy, watch: &dyn Watch) -> Result<Totals, (u64, Fault)> {
        let (rules, species) = (policy.rules().len(), self.opening.cast().species.len());
        let heroes = self.opening.members(Side::Hero).last().map_or(0, |last| last + 1);
        let (plays, uses) = (vec![0; rules + 1], vec![[0; Totals::COMMANDS]; heroes]);
        let mut totals = Totals { plays, uses, defeats: vec![0; species], ..Totals::default() };
        let mut arena = Arena::new(self.opening, self.seed, self.max_turns, watch);
        while let Some(numbers) = batch.claim().filter(|_| !watch.interrupted()) {
            watch.progress("simulating", numbers.start, Some(batch.expected));
            for number in numbers {
                let (plays, uses) = (&mut totals.plays[..], &mut totals.uses[..]);
                let count = |pick: Pick, position: &Position| {
                    plays[pick.rule.min(rules)] += 1;
                    uses[position.hero.species_id()][pick.order.command % Totals::COMMANDS] += 1;
                };
                match arena.fight(number, policy, count) {
                    Ok(Ok(length)) => totals.add(number, &arena, length),
                    Ok(Err(Interrupted)) => return Ok(totals),
                    Err(fault) => {
                        // The other threads still play the earlier battles, which may hold a fault too.
                        batch.end.fetch_min(number, Relaxed);
                        return Err((number, fault));
                    }
                }
            }
        }
        Ok(totals)
    }

    fn explain(&self, number: u64, fault: Fault) -> Error {
        let help = format!("this happened in the battle of seed {}", self.battle_seed(number));
        Error::from(fault).map(|diagnostic| diagnostic.help(&help))
    }
}

/// Rolls with fewer instructions where the processor has them, which changes no value.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))]
fn work<P: Policy>(
    simulation: &Simulation,
    batch: &Batch,
    policy: &P,
    watch: &dyn Watch,
) -> Result<Totals, (u64, Fault)> {
    simulation.work(batch, policy, watch)
}

/// A stretch of battle numbers that the threads share out among themselves.
struct Batch {
    next: AtomicU64,
    end: AtomicU64,
    chunk: u64,
    /// How many battles the whole simulation will probably play, for the progress bar.
    expected: u64,
}

impl Batch {
    fn claim(&self) -> Option<Range<u64>> {
        let start = self.next.fetch_add(self.chunk, Relaxed);
        Some(start..(start + self.chunk).min(self.end.load(Relaxed))).filter(|numbers| !numbers.is_empty())
    }
}
