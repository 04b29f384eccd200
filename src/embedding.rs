//! What the workbench can do with a battle, for a program that embeds one.

use crate::combat::{Battle, Event};
use crate::diagnostic::{Error, Passage};
use crate::games::battle::Plan;
use crate::limits;
use crate::odds::{Basis, Memory, OddsBudget, Question};
use crate::outcome::Outcome;
use crate::sim::{SampleSize, Simulation};
use crate::watch::Unwatched;

/// How the hero plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy<'a> {
    /// By the `strategy` in its file, or at random if it has none.
    Own,
    /// Best play. Each call works it out afresh, on all cores, which may take seconds or even minutes.
    Best,
    /// Rules such as `% if life < 60; *; ^`, of which the first that applies is played.
    Rules(&'a str),
}

/// What [`Battle::simulate`] has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The battles that the hero won.
    pub wins: u64,
    /// The battles that it lost.
    pub losses: u64,
    /// Those in which no rule applied, or that lasted a million moves.
    pub unfinished: u64,
    /// The share of all the battles that it won.
    pub win_rate: f64,
    /// The 95% interval of that share.
    pub interval: [f64; 2],
}

/// What [`Battle::odds`] has worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The hero's chance to win.
    pub win: f64,
    /// Whether that is right to within 0.0001. If not, it is an estimate.
    pub is_exact: bool,
    /// The chance is proved to lie between these.
    pub bounds: [f64; 2],
}

impl Strategy<'_> {
    fn plan(self, battle: &Battle) -> Result<Plan, Error> {
        match self {
            // There is nothing left to solve.
            Self::Best if battle.outcome().is_some() => Ok(Plan::Innate),
            Self::Own => Ok(Plan::Innate),
            Self::Best => Ok(Plan::Best(OddsBudget::FULL)),
            Self::Rules(rules) => Plan::parse(Some(Passage::typed(rules)), OddsBudget::FULL),
        }
    }
}

impl Battle {
    /// Plays by a strategy until the battle ends, no rule applies or `most_moves` have been made. After
    /// an error the battle is as it was.
    ///
    /// ```
    /// use dwemthy::{Battle, Outcome, Registry, Strategy};
    ///
    /// let mut battle = Battle::new(&Registry::built_in(), "WereRabbit", "ScubaArgentine", 1)?;
    /// battle.play_by(Strategy::Rules("lettuce"), 1)?;
    /// assert_eq!(battle.turns(), 1);
    ///
    /// battle.play_by(Strategy::Own, 1_000)?;
    /// assert_eq!(battle.outcome(), Some(Outcome::Won));
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn play_by(&mut self, strategy: Strategy, most_moves: u64) -> Result<Vec<Event>, Error> {
        let pilot = strategy.plan(self)?.pilot(self.position(), &Unwatched)?;
        let (mut battle, mut events) = (self.clone(), Vec::new());
        for _ in 0..most_moves {
            if battle.outcome().is_some() {
                break;
            }
            let Some(key) = battle.choose(&pilot)? else { break };
            events.extend(battle.play(&key.to_string())?);
        }
        *self = battle;
        Ok(events)
    }

    /// Plays copies of the battle out from where it stands, on all cores. The result follows from `seed`.
    ///
    /// ```
    /// use dwemthy::{Battle, Registry, Strategy};
    ///
    /// let battle = Battle::new(&Registry::built_in(), "Rabbit", "ScubaArgentine", 1)?;
    /// let sample = battle.simulate(Strategy::Rules("% if life < 60; *; ^"), 20_000, 7)?;
    /// assert_eq!(sample.wins + sample.losses, 20_000);
    /// assert!((0.43..0.46).contains(&sample.win_rate));
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn simulate(&self, strategy: Strategy, battles: u64, seed: u64) -> Result<Sample, Error> {
        let (opening, budget) = (self.position(), SampleSize::Battles(battles));
        let simulation = Simulation { opening, seed, budget, max_turns: limits::TURNS, threads: None };
        let (totals, _) = simulation.run(&strategy.plan(self)?.pilot(opening, &Unwatched)?, &Unwatched)?;
        let (wins, losses, rate) = (totals.wins, totals.losses, totals.win_rate());
        Ok(Sample {
            wins,
            losses,
            unfinished: totals.unfinished(),
            win_rate: rate.value(),
            interval: rate.interval(),
        })
    }

    /// The chance to win from where the battle stands. One that is too large to solve gets an estimate,
    /// which may take minutes and 2 GB.
    ///
    /// ```
    /// use dwemthy::{Battle, Registry, Strategy};
    ///
    /// let battle = Battle::new(&Registry::built_in(), "Rabbit", "ScubaArgentine", 1)?;
    /// let odds = battle.odds(Strategy::Best)?;
    /// assert!(odds.is_exact && (odds.win - 0.5793).abs() < 0.0002);
    /// assert!(battle.odds(Strategy::Own)?.win < odds.win);
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn odds(&self, strategy: Strategy) -> Result<Odds, Error> {
        let autopilot = strategy.plan(self)?.autopilot(self.position())?;
        if let Some(outcome) = self.outcome() {
            let win = f64::from(outcome == Outcome::Won);
            return Ok(Odds { win, is_exact: true, bounds: [win; 2] });
        }
        let question = Question {
            position: self.position(),
            strategy: autopilot.as_ref(),
            seed: 0,
            max_turns: limits::TURNS,
            budget: OddsBudget::FULL,
            watch: &Unwatched,
        };
        let forecast = question.answer(Vec::new(), &Memory::default())?;
        let (win, proved) = (forecast.win, forecast.proved);
        Ok(Odds { win: win.value, is_exact: win.basis == Basis::Exact, bounds: [proved.low, proved.high] })
    }
}

#[cfg(test)]
mod tests {
    use super::{Battle, Strategy};
    use crate::diagnostic::ErrorKind;
    use crate::registry::Registry;

    #[test]
    fn a_battle_that_is_over_keeps_its_result() {
        for (hero, foe, win) in [("Dragon", "Rabbit", 1.0), ("Rabbit", "Dragon", 0.0)] {
            let mut battle = Battle::new(&Registry::built_in(), hero, foe, 1).unwrap();
            battle.play_by(Strategy::Own, 1_000).unwrap();
            assert!(
                battle.play_by(Strategy::Best, 1).unwrap().is_empty() && battle.usable().unwrap().is_empty()
            );
            assert_eq!(battle.odds(Strategy::Best).unwrap().bounds, [win; 2]);
            assert_eq!(battle.simulate(Strategy::Best, 10, 1).unwrap().win_rate, win);
        }
    }

    #[test]
    fn a_fault_halfway_takes_back_the_moves_before_it() {
        let mut battle = Battle::new(&Registry::built_in(), "WereRabbit", "Rabbit:9", 1).unwrap();
        let error = battle.play_by(Strategy::Rules("* if 1 / bombs"), 9).unwrap_err();
        assert_eq!((error.kind(), battle.turns()), (ErrorKind::Arithmetic, 0));
    }
}
