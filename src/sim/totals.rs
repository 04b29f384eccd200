//! What a simulation has seen.

use super::arena::Arena;
use super::histogram::Histogram;
use super::rate::Rate;
use crate::combat::{Body, Clock, Creature, Ending, Melee, Position, Side};
use crate::outcome::Conclusion;

/// Totals merge to the same result in any order, which is why threads make no difference.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// By [`Ending`].
    pub endings: [u64; Ending::ALL.len()],
    /// Unfinished because no rule applied.
    pub stuck: u64,
    /// Unfinished because no life could change any more.
    pub stalemates: u64,
    /// Unfinished because the turns ran out.
    pub cut_off: u64,
    pub turns: u64,
    /// With the free commands.
    pub moves: u64,
    pub lengths: Histogram,
    /// By side, the life of whoever stood last, or of all in a party, where there was any.
    pub lives: [Histogram; 2],
    /// How often each rule of the policy was played, and last of all how often the hero had to wait.
    pub plays: Vec<u64>,
    /// How often each species of hero played each command, by its place.
    pub uses: Vec<[u64; Self::COMMANDS]>,
    /// The life of the standing hero, added up over the wins.
    pub life_in_wins: i128,
    /// The losses in a duel, by the species of the foe that stood at the end.
    pub defeats: Vec<u64>,
    /// The lowest number of a battle that was won.
    pub first_win: Option<u64>,
    /// For each place, the heroes' first. A duel has none.
    pub members: Vec<MemberTotals>,
    /// The battles between parties in which no hero fell.
    pub nobody_falls: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemberTotals {
    /// The battles in which it died.
    pub falls: u64,
    pub damage: i128,
}

impl Totals {
    /// More than any creature has.
    pub const COMMANDS: usize = 64;

    /// The mean in wins, if there were any.
    pub fn life_left(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.life_in_wins as f64 / self.wins() as f64)
    }

    pub fn wins(&self) -> u64 {
        self.concluded(Conclusion::Won)
    }

    pub fn draws(&self) -> u64 {
        self.concluded(Conclusion::Drawn)
    }

    pub fn losses(&self) -> u64 {
        self.concluded(Conclusion::Lost)
    }

    fn concluded(&self, conclusion: Conclusion) -> u64 {
        Ending::ALL
            .into_iter()
            .filter(|it| it.conclusion() == conclusion)
            .map(|it| self.endings[it as usize])
            .sum()
    }

    pub fn unfinished(&self) -> u64 {
        self.stuck + self.stalemates + self.cut_off
    }

    pub fn battles(&self) -> u64 {
        self.endings.iter().sum::<u64>() + self.unfinished()
    }

    pub fn win_rate(&self) -> Rate {
        Rate { hits: self.wins(), trials: self.battles() }
    }

    /// How far off the share of wins may be, or where there are draws, that of losses.
    pub fn margin(&self) -> f64 {
        let losses = Rate { hits: self.losses(), trials: self.battles() };
        self.win_rate().margin().max(if self.draws() > 0 { losses.margin() } else { 0.0 })
    }

    /// Counts the battle of this number, which is the arena's latest.
    #[inline(always)]
    pub(super) fn add(&mut self, number: u64, arena: &Arena, length @ Clock { turns, moves, .. }: Clock) {
        let end = &arena.position;
        let ending = end.ending();
        if let Some(ending) = ending {
            self.endings[ending as usize] += 1;
        }
        let [own, theirs] = match &end.melee {
            None => [end.hero.life(), end.enemy.life()],
            Some(melee) => self.add_members(melee, end),
        };
        if own > 0 {
            self.lives[0].add(own as u64);
        }
        if theirs > 0 {
            self.lives[1].add(theirs as u64);
        }
        match ending.map(Ending::conclusion) {
            Some(Conclusion::Won) => {
                self.life_in_wins += i128::from(own);
                // A thread plays its battles in rising order.
                self.first_win.get_or_insert(number);
            }
            Some(Conclusion::Lost) if end.is_a_duel() => self.defeats[end.enemy.species_id()] += 1,
            Some(Conclusion::Lost | Conclusion::Drawn) => {}
            None if arena.is_a_stalemate => self.stalemates += 1,
            None if arena.was_cut_off(length) => self.cut_off += 1,
            None => self.stuck += 1,
        }
        self.turns += turns;
        self.moves += moves;
        self.lengths.add(turns);
    }

    /// Gives the life that each side has left.
    #[cold]
    fn add_members(&mut self, melee: &Melee, end: &Position) -> [i64; 2] {
        let has_fallen = |place| melee.record(place).fate.is_some_and(Ending::is_a_death);
        self.members.resize(end.everywhere().count(), MemberTotals::default());
        for (totals, place) in self.members.iter_mut().zip(end.everywhere()) {
            totals.falls += u64::from(has_fallen(place));
            totals.damage += i128::from(melee.record(place).dealt);
        }
        self.nobody_falls += u64::from(!end.places(Side::Hero).any(has_fallen));
        Side::BOTH.map(|side| end.life(side))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.members.resize(self.members.len().max(other.members.len()), MemberTotals::default());
        for (own, theirs) in self.members.iter_mut().zip(&other.members) {
            (own.falls, own.damage) = (own.falls + theirs.falls, own.damage + theirs.damage);
        }
        self.nobody_falls += other.nobody_falls;
        self.endings.iter_mut().zip(other.endings).for_each(|(own, theirs)| *own += theirs);
        self.lives.iter_mut().zip(&other.lives).for_each(|(own, theirs)| own.merge(theirs));
        self.stuck += other.stuck;
        self.stalemates += other.stalemates;
        self.cut_off += other.cut_off;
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
