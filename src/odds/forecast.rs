//! All that `odds` has to say about a position.

use super::advice::Memory;
use super::best::Best;
use super::budget::{Culprit, OddsBudget};
use super::chance::Chance;
use super::endings::Endings;
use super::estimate::{Estimator, candidates, contest};
use super::foretaste::Foretaste;
use super::outcomes::Prospect;
use super::solve::Bounds;
use super::solver::Solver;
use crate::combat::{Autopilot, Order, Policy, Position, Referee, Silent, Turn};
use crate::crew;
use crate::diagnostic::Error;
use crate::dice::Dice;
use crate::watch::Watch;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub position: &'a Position,
    /// None means best play.
    pub strategy: Option<&'a Autopilot>,
    /// They may take as long again as the chance to win.
    pub wants_endings: bool,
    /// These two serve only estimates.
    pub seed: u64,
    pub max_turns: u64,
    pub budget: OddsBudget,
    pub watch: &'a dyn Watch,
}

#[derive(Debug)]
pub struct Forecast {
    pub win: Chance,
    /// What is proved of the chance to win, even where `win` is an estimate.
    pub proved: Bounds,
    /// What kept the bounds from meeting, unless that was Ctrl-C.
    pub culprit: Option<Culprit>,
    /// The best strategy tried, in words, if `win` comes from simulating it.
    pub tried: Option<String>,
    /// By the play that `win` is of, if they were wanted and could be had.
    pub endings: Option<Endings>,
    /// For each order that could be given, in the order written.
    pub moves: Vec<CommandOdds>,
    pub is_interrupted: bool,
}

#[derive(Debug)]
pub struct CommandOdds {
    pub order: Order,
    pub prospect: Prospect,
    /// The chance if it is played now and best play follows. There is none under a strategy.
    pub win: Option<Chance>,
    /// Whether best play plays it now.
    pub is_best: bool,
}

impl Question<'_> {
    /// What each command may bring in this turn, which takes only a moment. Where the opening is left to
    /// chance, there is no one first turn to weigh.
    pub fn this_turn(&self) -> Result<Vec<CommandOdds>, Error> {
        let position = &opened_if_certain(self.position)?;
        let has_a_turn = position.is_open && position.outcome().is_none();
        let orders =
            if has_a_turn { Referee::new(position.cast()).main_orders(position)? } else { Vec::new() };
        let budget = self.budget.fitted_to(position);
        let prospects = Prospect::of_each(position, &orders, self.seed, budget, self.watch)?;
        let unsolved = |(order, prospect)| CommandOdds { order, prospect, win: None, is_best: false };
        Ok(orders.into_iter().zip(prospects).map(unsolved).collect())
    }

    /// Adds the chances to win to [`Self::this_turn`]. When interrupted, it gives what it has.
    pub fn answer(&self, moves: Vec<CommandOdds>, memory: &Memory) -> Result<Forecast, Error> {
        let position = &opened_if_certain(self.position)?;
        let foretaste = &Foretaste::new(self.watch);
        let question =
            Question { position, budget: self.budget.fitted_to(position), watch: foretaste, ..*self };
        // The points of a chart show no figures of their own.
        if self.wants_endings {
            question.first_guess().into_iter().for_each(|chance| foretaste.show(chance));
        }
        let mut solver = Solver::solve(position, self.strategy, question.budget, foretaste)?;
        // If the bounds have not met, the solver must stay as `Best::new` leaves it, so that the
        // estimate is of the very play that `best` gives.
        if self.strategy.is_none()
            && solver.opening().have_met()
            && let Solver::Grid(grid) = &mut solver
        {
            grid.narrow_commands(&moves.iter().map(|each| each.order.command).collect::<Vec<_>>())?;
        }
        let proved = solver.opening();
        let culprit = (!proved.have_met() && !self.watch.interrupted()).then(|| solver.culprit());
        let win = Chance::proved(proved);
        let mut forecast =
            Forecast { win, proved, culprit, tried: None, endings: None, moves, is_interrupted: false };
        match question.estimate(&mut forecast, solver, memory, foretaste) {
            Err(_) if self.watch.interrupted() => Ok(Forecast { is_interrupted: true, ..forecast }),
            result => result.map(|()| forecast),
        }
    }

    /// From a few battles. Any fault that they meet is for the real answer to report.
    fn first_guess(&self) -> Option<Chance> {
        let Self { position, seed, max_turns, watch, .. } = *self;
        let turns = OddsBudget::GUESS.fitted_to(position).turns;
        let Some(strategy) = self.strategy else {
            return Some(contest(candidates(position).ok()?, position, turns, watch).ok()?.1);
        };
        let totals = Estimator { opening: position, seed, turns, max_turns, watch }.totals(strategy).ok()?;
        Some(Chance::simulated(totals.win_rate(), totals.cut_off))
    }

    /// Finds the best command, and simulates whatever the solver has left too wide.
    fn estimate(
        &self,
        forecast: &mut Forecast,
        solver: Solver,
        memory: &Memory,
        foretaste: &Foretaste,
    ) -> Result<(), Error> {
        let Self { position, strategy, wants_endings, seed, max_turns, budget, watch } = *self;
        let estimator = Estimator { opening: position, seed, turns: budget.turns, max_turns, watch };
        if let Some(strategy) = strategy {
            drop(solver);
            return self.play_out(strategy, &estimator, forecast);
        }
        let Forecast { proved, moves, .. } = forecast;
        if moves.is_empty() && proved.are_narrow() && !wants_endings {
            return Ok(());
        }
        let bounds: Vec<Bounds> = moves.iter().map(|each| solver.after(each.order)).collect();
        moves.iter_mut().zip(&bounds).for_each(|(each, &bounds)| each.win = Some(Chance::proved(bounds)));
        let (best, record) = Best::from_solver(solver, position, budget, watch)?;
        foretaste.show(record.within(*proved));
        memory.keep(&best);
        self.play_out(&best, &estimator, forecast)?;
        let Forecast { win, proved, moves, tried, .. } = forecast;
        foretaste.show(*win);
        *tried = (!proved.are_narrow()).then(|| best.describe());
        let pick = if moves.is_empty() { None } else { best.pick(position, seed)? };
        let count = moves.len() as u64;
        watch.progress("trying each command", 0, None);
        let simulate = |(each, bounds): (&mut CommandOdds, Bounds)| {
            each.is_best = pick.is_some_and(|pick| pick.order == each.order);
            if each.is_best {
                each.win = Some(*win);
            } else if !bounds.are_narrow() {
                each.win = Some(estimator.win_after(each.order, &best, count)?.within(bounds));
            }
            Ok(())
        };
        // The first command's fault is reported, whichever thread meets one first.
        crew::map(moves.iter_mut().zip(bounds), simulate).into_iter().collect()
    }

    /// Adds what only the policy itself can tell: how it ends, and how often it wins where that is not proved.
    fn play_out(
        &self,
        policy: &impl Policy,
        estimator: &Estimator,
        forecast: &mut Forecast,
    ) -> Result<(), Error> {
        if !forecast.proved.are_narrow() {
            let totals = estimator.totals(policy)?;
            forecast.win = Chance::simulated(totals.win_rate(), totals.cut_off).within(forecast.proved);
            forecast.endings = Some(Endings::sampled(&totals, forecast.win));
        } else if self.wants_endings {
            // A lost cause may lead to a fault that the chance to win does not depend on.
            forecast.endings = Endings::new(policy, forecast.win, estimator, self.budget).ok();
            self.watch.check()?;
        }
        Ok(())
    }
}

/// The position after its opening, if that takes no dice and leaves a battle to fight.
pub fn opened_if_certain(position: &Position) -> Result<Position, Error> {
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
