//! Tells when a battle can never end, so that it need not be played to the limit on turns.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::combat::{Pick, Policy, Position, Referee, Side, Silent, Turn};
use crate::every_roll::EveryRoll;
use crate::formula::Fault;

/// Between glances, for each hero.
const MOVES: u64 = 32;
/// A proof is sought after 1, 4, 16… glances in a row with the same lives, up to this many.
const LONGEST_LULL: u64 = 64;
/// What a proof may take, for each of those glances.
const OUTCOMES: u64 = 1024;
/// Traits may still go round, as a counter of turns does, through this many positions.
const MOST_POSITIONS: usize = 64;
/// In all the positions that are remembered.
const MOST_PLACES: usize = 16_384;

type NextMove<'a> = dyn Fn(&mut Referee, &Position, &mut EveryRoll) -> Result<Option<Pick>, Fault> + 'a;

/// Glances at the battles of one policy. While the lives stand still, it tries to prove that they always will.
pub struct Lookout {
    /// How many moves are to pass between glances.
    pub stride: u64,
    lives: [i64; 2],
    lull: u64,
    /// By position and lull, which are all that a verdict follows from. So sharing battles among threads changes none.
    verdicts: FxHashMap<u64, FxHashMap<Position, bool>>,
}

impl Lookout {
    pub fn new(opening: &Position) -> Self {
        let stride = MOVES * opening.places(Side::Hero).len() as u64;
        Self { stride, lives: [0; 2], lull: 0, verdicts: FxHashMap::default() }
    }

    /// Another battle begins.
    #[inline]
    pub fn reset(&mut self) {
        self.lives = [0; 2];
    }

    /// Whether no life can change any more, whatever the dice.
    #[inline(never)]
    pub fn sees_a_stalemate(&mut self, position: &Position, policy: &impl Policy) -> bool {
        self.glance(position, &|referee, position, dice| policy.next_move(referee, position, dice))
    }

    fn glance(&mut self, position: &Position, next_move: &NextMove) -> bool {
        let before = std::mem::replace(&mut self.lives, lives(position));
        self.lull = if before == self.lives { self.lull + 1 } else { 0 };
        if !self.lull.is_power_of_two() || self.lull.ilog2() % 2 == 1 || self.lull > LONGEST_LULL {
            return false;
        }
        let verdicts = self.verdicts.entry(self.lull).or_default();
        if let Some(&verdict) = verdicts.get(position) {
            return verdict;
        }
        if verdicts.len() * position.everywhere().count() > MOST_PLACES {
            verdicts.clear();
        }
        let verdict = prove(position, next_move, OUTCOMES * self.lull).is_some();
        verdicts.insert(position.clone(), verdict);
        verdict
    }
}

#[inline]
fn lives(position: &Position) -> [i64; 2] {
    [position.life(Side::Hero), position.life(Side::Enemy)]
}

/// Plays every roll from every position that follows. A change of life, an ending or a fault spoils the proof.
fn prove(start: &Position, next_move: &NextMove, mut outcomes: u64) -> Option<()> {
    let (mut referee, mut dice, mut to) = (Referee::new(start.cast()), EveryRoll::default(), start.clone());
    let (mut seen, mut waiting) = (FxHashSet::from_iter([start.clone()]), vec![start.clone()]);
    // Free commands alone are a mistake in the creature, which play goes on to report.
    let mut takes_a_turn = false;
    while let Some(from) = waiting.pop() {
        dice.rewind();
        loop {
            to.restore(&from);
            let order = next_move(&mut referee, &to, &mut dice).ok()??.order;
            takes_a_turn |= !referee.species(&to.hero).commands[order.command].is_free;
            Turn::new(&mut referee, &mut to, &mut dice, &mut Silent).obey(order).ok()?;
            outcomes = outcomes.checked_sub(1 + dice.work())?;
            if dice.width() as u64 > OUTCOMES * LONGEST_LULL
                || to.outcome().is_some()
                || lives(&to) != lives(start)
                || seen.len() > MOST_POSITIONS
            {
                return None;
            }
            if !seen.contains(&to) {
                seen.insert(to.clone());
                waiting.push(to.clone());
            }
            if !dice.advance() {
                break;
            }
        }
    }
    takes_a_turn.then_some(())
}
