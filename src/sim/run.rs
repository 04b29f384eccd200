//! Runs the battles, and decides when there have been enough.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::problem::SimProblem;
use super::totals::Totals;
use crate::combat::{HeroDice, Policy, Position, Referee, Silent, Turn};
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::{SeededDice, Stream};
use crate::formula::Fault;
use crate::watch::Watch;

#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    pub opening: &'a Position,
    /// Each battle's own seed follows from this one and the battle's number.
    pub seed: u64,
    pub budget: SampleSize,
    /// A battle that lasts this long is unfinished.
    pub max_turns: u64,
    /// Nothing means one for each core.
    pub threads: Option<usize>,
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

/// A fault, and the number of the battle that met it.
type Mishap = (u64, Fault);

impl Simulation<'_> {
    /// How many turns of one battle pass between looks at the watch.
    const GLANCE: u64 = 1 << 10;

    pub fn battle_seed(&self, number: u64) -> u64 {
        Stream::Simulation.seed(self.seed, number)
    }

    /// When interrupted, it gives what it has.
    pub fn run(&self, policy: &impl Policy, watch: &dyn Watch) -> Result<(Totals, StopReason), Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| SimProblem::NoThreads(error.to_string()))?;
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
                chunk: (size / (64 * pool.current_num_threads() as u64)).clamp(1, 4096),
                expected,
                mishap: Mutex::default(),
            };
            pool.broadcast(|_| self.work(&batch, policy, watch)).iter().for_each(|share| totals.merge(share));
            if let Ok(Some((number, fault))) = batch.mishap.into_inner() {
                let seed = self.battle_seed(number);
                let explain = |error: Diagnostic| {
                    error.help(format_args!("this happened in the battle of seed {seed}"))
                };
                return Err(Error::all(
                    Error::from(fault).into_diagnostics().into_iter().map(explain).collect(),
                ));
            }
        }
    }

    /// How many battles to play next, and how many there will probably be in all. It looks only at
    /// whole batches, so the number of threads cannot change where a simulation stops.
    fn next_batch(&self, totals: &Totals) -> Result<(u64, u64), StopReason> {
        const FIRST_BATCH: u64 = 16;
        // Fewer could promise ±0.1 points and never have met a win that comes once in a thousand.
        const FEWEST: f64 = 10.0;
        let played = totals.battles();
        match self.budget {
            SampleSize::Battles(battles) if played < battles => Ok((battles - played, battles)),
            SampleSize::Battles(_) => Err(StopReason::Battles),
            SampleSize::Until { .. } if played == 0 => Ok((FIRST_BATCH, FIRST_BATCH)),
            SampleSize::Until { margin, turns } => {
                let needed =
                    (played as f64 * (totals.win_rate().margin() / margin).powi(2)).max(FEWEST / margin);
                let affordable = played as f64 * turns as f64 / totals.turns.max(1) as f64;
                let expected = needed.min(affordable).ceil() as u64;
                match expected.checked_sub(played) {
                    Some(left @ 1..) => Ok((left.clamp(played.div_ceil(100), played), expected)),
                    _ if needed <= affordable => Err(StopReason::Precise),
                    _ => Err(StopReason::OutOfTurns),
                }
            }
        }
    }

    /// One thread's share of a batch.
    fn work(&self, batch: &Batch, policy: &impl Policy, watch: &dyn Watch) -> Totals {
        let cast = self.opening.cast();
        let mut totals = Totals {
            plays: vec![0; policy.rules().len()],
            defeats: vec![0; cast.species.len()],
            ..Totals::default()
        };
        let (mut referee, mut position) = (Referee::new(cast), self.opening.clone());
        while let Some(numbers) = batch.claim().filter(|_| !watch.interrupted()) {
            watch.progress("simulating", numbers.start, Some(batch.expected));
            for number in numbers {
                position.restore(self.opening);
                match self.fight(number, policy, &mut referee, &mut position, &mut totals.plays, watch) {
                    Ok(Some(turns)) => totals.add(number, &position, turns, self.max_turns),
                    Ok(None) => return totals,
                    Err(fault) => {
                        batch.abandon((number, fault));
                        return totals;
                    }
                }
            }
        }
        totals
    }

    /// Plays one battle as far as it goes, and gives its length unless it was interrupted.
    #[inline(always)]
    fn fight(
        &self,
        number: u64,
        policy: &impl Policy,
        referee: &mut Referee,
        position: &mut Position,
        plays: &mut [u64],
        watch: &dyn Watch,
    ) -> Result<Option<u64>, Fault> {
        let seed = self.battle_seed(number);
        let (mut dice, mut turns) = (SeededDice::new(seed), 0);
        while position.outcome().is_none() && turns < self.max_turns {
            let Some(pick) = policy.choose(referee, position, &mut HeroDice { seed, turns })? else { break };
            Turn { referee, position, dice: &mut dice, sink: &mut Silent }.play(pick.command)?;
            plays[pick.rule] += 1;
            turns += 1;
            if turns.is_multiple_of(Self::GLANCE) && watch.interrupted() {
                return Ok(None);
            }
        }
        Ok(Some(turns))
    }
}

/// A stretch of battle numbers that the threads share out among themselves.
struct Batch {
    next: AtomicU64,
    end: AtomicU64,
    chunk: u64,
    /// In the whole simulation, for the progress bar.
    expected: u64,
    mishap: Mutex<Option<Mishap>>,
}

impl Batch {
    fn claim(&self) -> Option<Range<u64>> {
        let start = self.next.fetch_add(self.chunk, Relaxed);
        Some(start..(start + self.chunk).min(self.end.load(Relaxed))).filter(|numbers| !numbers.is_empty())
    }

    /// The battles before it are still played, so that the first fault is the one reported.
    fn abandon(&self, mishap: Mishap) {
        if let Ok(mut first) = self.mishap.lock()
            && self.end.fetch_min(mishap.0, Relaxed) > mishap.0
        {
            *first = Some(mishap);
        }
    }
}
