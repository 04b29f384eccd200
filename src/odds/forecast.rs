//! All that `odds` has to say about a position.

use super::best::Best;
use super::budget::OddsBudget;
use super::chance::Chance;
use super::estimate::Estimator;
use super::outcomes::Prospect;
use super::solve::{Bounds, Objective, Solver};
use crate::combat::{Autopilot, Position, Referee};
use crate::combat::{Silent, Turn};
use crate::diagnostic::Error;
use crate::dice::Dice;
use crate::watch::Watch;

#[derive(Debug)]
pub struct Forecast {
    pub win: Chance,
    /// What is proved of the chance to win, even where `win` is an estimate.
    pub proved: Bounds,
    /// The best strategy tried, in words, if `win` comes from simulating it.
    pub tried: Option<String>,
    /// For each usable command, in the order written.
    pub moves: Vec<CommandOdds>,
}

#[derive(Debug)]
pub struct CommandOdds {
    /// Its place among the hero's commands.
    pub command: usize,
    pub prospect: Prospect,
    /// The chance if it is played now and best play follows. There is none under a strategy.
    pub win: Option<Chance>,
    /// Whether best play plays it now.
    pub is_best: bool,
}

impl Forecast {
    /// No strategy means best play. `seed` serves only estimates.
    pub fn new(
        position: &Position,
        strategy: Option<&Autopilot>,
        seed: u64,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let budget = budget.fitted_to(position);
        let position = &opened_if_certain(position)?;
        // Where the opening is left to chance, there is no one first turn to weigh.
        let has_a_turn = position.is_open && position.outcome().is_none();
        let commands = if has_a_turn { Referee::new(position.cast()).usable(position)? } else { Vec::new() };
        let prospects = Prospect::of_each(position, &commands, seed, budget, watch)?;
        let unsolved = |(command, prospect)| CommandOdds { command, prospect, win: None, is_best: false };
        let mut moves: Vec<_> = commands.into_iter().zip(prospects).map(unsolved).collect();
        let objective = strategy.map_or(Objective::BestPlay, Objective::Strategy);
        let mut solver = Solver::solve(position, objective, budget, watch)?;
        let estimator = Estimator { opening: position, seed, turns: budget.turns, watch };
        if let Some(strategy) = strategy {
            let proved = solver.opening();
            let win = Chance::from_bounds(proved).map_or_else(|| estimator.win(strategy), Ok)?;
            return Ok(Self { win, proved, tried: None, moves });
        }

        // If the bounds have not met, the solver must stay as `Best::new` leaves it, so that the
        // estimate is of the very play that `best` gives.
        if solver.opening().have_met() && has_a_turn {
            solver.narrow_commands()?;
        }
        let proved = solver.opening();
        moves.iter_mut().for_each(|each| each.win = Chance::from_bounds(solver.after(each.command)));
        let best = Best::from_solver(solver, position, budget, watch)?;
        let win = Chance::from_bounds(proved).map_or_else(|| estimator.win(&best), Ok)?;
        let pick = if has_a_turn { best.pick(position, seed)? } else { None };
        let count = moves.len() as u64;
        for (done, each) in (0..).zip(&mut moves) {
            watch.progress("trying each command", done, Some(count));
            each.is_best = pick.is_some_and(|pick| pick.command == each.command);
            each.win = Some(match each.win {
                Some(known) => known,
                None if each.is_best => win,
                None => estimator.win_after(each.command, &best, count)?,
            });
        }
        Ok(Self { win, proved, tried: (!proved.are_narrow()).then(|| best.describe()), moves })
    }
}

/// The position after its opening, if that takes no dice and leaves a battle to fight.
fn opened_if_certain(position: &Position) -> Result<Position, Error> {
    struct Unneeded(bool);
    impl Dice for Unneeded {
        fn roll(&mut self, sides: i64) -> i64 {
            self.0 &= sides <= 1;
            0
        }
    }
    let (mut opened, mut dice) = (position.clone(), Unneeded(true));
    Turn::new(&mut Referee::new(position.cast()), &mut opened, &mut dice, &mut Silent).open()?;
    Ok(if dice.0 && opened.outcome().is_none() { opened } else { position.clone() })
}
