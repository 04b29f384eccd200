//! What a simulation has seen.

use super::lengths::Lengths;
use super::rate::Rate;
use crate::combat::{Body, Clock, Creature, Position};
use crate::outcome::Outcome;

/// Totals merge to the same result in any order, which is why threads make no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub wins: u64,
    pub losses: u64,
    /// Unfinished because no rule applied.
    pub stuck: u64,
    /// Unfinished because the turns ran out.
    pub endless: u64,
    pub turns: u64,
    /// With the free commands.
    pub moves: u64,
    pub lengths: Lengths,
    /// How often each rule of the policy was played, and last of all how often the hero had to wait.
    pub plays: Vec<u64>,
    /// How often each species of hero played each command, by its place.
    pub uses: Vec<[u64; Self::COMMANDS]>,
    /// The life of the standing hero, added up over the wins.
    pub life_in_wins: i128,
    /// The losses, by the species of the foe that stood at the end.
    pub defeats: Vec<u64>,
    /// The lowest number of a battle that was won.
    pub first_win: Option<u64>,
}

impl Totals {
    /// More than any creature has.
    pub const COMMANDS: usize = 64;

    /// The mean in wins, if there were any.
    pub fn life_left(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.life_in_wins as f64 / self.wins as f64)
    }

    pub fn unfinished(&self) -> u64 {
        self.stuck + self.endless
    }

    pub fn battles(&self) -> u64 {
        self.wins + self.losses + self.unfinished()
    }

    pub fn win_rate(&self) -> Rate {
        Rate { hits: self.wins, trials: self.battles() }
    }

    /// Counts the battle of this number, which ended in `end`.
    #[inline]
    pub(super) fn add(
        &mut self,
        number: u64,
        end: &Position,
        Clock { turns, moves, .. }: Clock,
        max_turns: u64,
    ) {
        match end.outcome() {
            Some(Outcome::Won) => {
                self.wins += 1;
                self.life_in_wins += i128::from(end.hero.life());
                // A thread plays its battles in rising order.
                self.first_win.get_or_insert(number);
            }
            Some(Outcome::Lost) => {
                self.losses += 1;
                self.defeats[end.enemy.species_id()] += 1;
            }
            None if moves == max_turns => self.endless += 1,
            None => self.stuck += 1,
        }
        self.turns += turns;
        self.moves += moves;
        self.lengths.add(turns);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.stuck += other.stuck;
        self.endless += other.endless;
        self.turns += other.turns;
        self.moves += other.moves;
        self.life_in_wins += other.life_in_wins;
        self.lengths.merge(&other.lengths);
        self.uses.resize(self.uses.len().max(other.uses.len()), [0; Self::COMMANDS]);
        self.uses
            .as_flattened_mut()
            .iter_mut()
            .zip(other.uses.as_flattened())
            .for_each(|(own, theirs)| *own += theirs);
        for (own, theirs) in [(&mut self.plays, &other.plays), (&mut self.defeats, &other.defeats)] {
            own.resize(own.len().max(theirs.len()), 0);
            own.iter_mut().zip(theirs).for_each(|(own, theirs)| *own += theirs);
        }
        self.first_win = self.first_win.into_iter().chain(other.first_win).min();
    }
}
