//! Which of a hero's commands best play can do without, found by solving each fight with and without each.
//!
//! How often best play uses a command would not tell, since it must use something where all are as good.
//!
//! A command is spared in a fight if, with it always refused, best play is proved to lose at most 0.2 points. So of two
//! commands that do the same, neither is needed.

use super::budget::OddsBudget;
use super::solve::{Bounds, GridSolver};
use crate::combat::{Body, Position, Side};
use crate::watch::Watch;

/// A command that no fight was seen to need.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub name: String,
    number: usize,
    /// The fights that are proved to go as well without it.
    pub spared_in: usize,
    /// Of those, the ones that can be won. The rest say nothing of the command.
    winnable: usize,
    /// Of those, the ones that can be lost too.
    pub contested: usize,
}

impl Suspect {
    /// Whether it is fair to say that the command is not needed, when the hero has so many fights in all.
    pub fn is_spare(&self, fights: usize) -> bool {
        const ENOUGH: usize = 3;
        self.contested >= ENOUGH || self.winnable > 0 && self.spared_in == fights
    }
}

/// A fight that cannot be won more often than this needs nothing.
const HOPELESS: f64 = 0.01;

/// The hero is one creature, and the same in each fight. The duels are taken in order until `work` is spent.
pub fn suspects(fights: impl Iterator<Item = Position>, work: u64, watch: &dyn Watch) -> Vec<Suspect> {
    let mut fights = fights.filter(Position::is_a_duel).peekable();
    let commands = fights.peek().into_iter().flat_map(|first| first.hero.species().offered());
    let suspect = |(number, name): (usize, &String)| Suspect {
        name: name.clone(),
        number,
        spared_in: 0,
        winnable: 0,
        contested: 0,
    };
    let mut suspects: Vec<Suspect> =
        commands.map(|(number, command)| suspect((number, &command.name))).collect();
    if suspects.len() < 2 {
        return Vec::new();
    }
    let mut appraiser = Appraiser { work, spent: 0, watch };
    while let Some(fight) =
        fights.next_if(|_| !suspects.is_empty() && appraiser.spent < work && !watch.interrupted())
    {
        let with = appraiser.bounds(&fight);
        if with.high < HOPELESS {
            suspects.iter_mut().for_each(|suspect| suspect.spared_in += 1);
        } else if with.gap() < Bounds::CLOSE {
            suspects.retain_mut(|suspect| {
                let lacking = fight.recast(Side::Hero, |hero| hero.refusing(suspect.number));
                let without = lacking.map_or(Bounds::UNKNOWN, |lacking| appraiser.bounds(&lacking));
                let is_spared = with.high - without.low <= Bounds::NARROW;
                if is_spared {
                    suspect.spared_in += 1;
                    suspect.winnable += 1;
                    suspect.contested += usize::from(with.low < 1.0 - HOPELESS);
                }
                is_spared || without.high >= with.low
            });
        }
    }
    suspects
}

struct Appraiser<'a> {
    work: u64,
    spent: u64,
    watch: &'a dyn Watch,
}

impl Appraiser<'_> {
    /// A fight with a fault in it is unknown.
    fn bounds(&mut self, fight: &Position) -> Bounds {
        let work = self.work / 3;
        let (bytes, outcomes) = (2 * OddsBudget::HINT.bytes, work / OddsBudget::WORK_IN_AN_OUTCOME);
        let budget = OddsBudget { bytes, outcomes, work, ..OddsBudget::HINT };
        let (bounds, cost) = GridSolver::appraise(fight, Bounds::NARROW / 4.0, budget, self.watch)
            .unwrap_or((Bounds::UNKNOWN, work));
        self.spent += cost;
        bounds
    }
}
