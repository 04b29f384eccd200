//! What one command may bring in this turn.

use super::layout::{Layout, Lives};
use super::states::States;
use super::stepper::{Stepper, Transition, step};
use crate::combat::{
    Body, Creature, Footprint, Order, Phase, Place, Position, Referee, Side, Silent, Slot, Stage, Turn,
};
use crate::diagnostic::Error;
use crate::dice::SeededDice;
use crate::odds::budget::{Cutoff, Meter, OddsBudget, if_affordable};
use crate::watch::Watch;

const ANSWER: Phase = Phase::new(Stage::Answer, Side::Enemy);

#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// The chance that the current foe dies or goes.
    pub kill: f64,
    /// The chance that the acting hero does.
    pub die: f64,
    /// The mean life that it takes off the foe, before magick.
    pub damage: f64,
    /// How many turns were sampled, if there were too many outcomes to visit.
    pub samples: Option<u64>,
}

impl Prospect {
    const TASK: &str = "weighing this turn";

    /// Gives one for each order. They share the budget, and what one leaves passes to the rest.
    pub fn of_each(
        opening: &Position,
        orders: &[Order],
        seed: u64,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<Vec<Self>, Error> {
        let mut outcomes = budget.outcomes.min(OddsBudget::HINT.outcomes).max(budget.outcomes / 4);
        let samples = (budget.turns / 200 / orders.len().max(4) as u64).max(100);
        let prospects = orders.iter().enumerate().map(|(done, &order @ Order { command, .. })| {
            if !opening.is_a_duel() {
                return Self::sampled(
                    opening,
                    order,
                    seed,
                    (samples / opening.foes_to_a_hero()).max(100),
                    watch,
                );
            }
            let share = outcomes / (orders.len() - done).div_ceil(2) as u64;
            let mut stepper = Stepper::new(opening, Meter::new(share, Some(Self::TASK), watch));
            let exact = if_affordable(Self::exact(opening, command, &mut stepper, budget.bytes))?;
            outcomes -= stepper.meter.spent.min(share);
            exact.map_or_else(|| Self::sampled(opening, order, seed, samples, watch), Ok)
        });
        prospects.collect()
    }

    /// Carries the chance forward a phase at a time, merging the states that are alike.
    fn exact(
        opening: &Position,
        command: usize,
        stepper: &mut Stepper,
        most_bytes: u64,
    ) -> Result<Self, Cutoff> {
        // If the rest of the turn never reads the foe's life, states that differ only in that can
        // merge. Against the Dragon, hundreds become one.
        let forgets_life = !Footprint::onward(opening, ANSWER).reads.contains(&(Side::Enemy, Slot::LIFE));
        let (mut prospect, mut from) = (Self::default(), opening.clone());
        let empty = States::new(Layout::new(opening, Lives::Sparse), 0);
        let (mut states, mut chances) = (empty.clone(), vec![1.0]);
        states.intern(Some(Phase::chosen(command)), opening);
        while !chances.is_empty() {
            let (mut next_states, mut next_chances) = (empty.clone(), Vec::new());
            for (id, reached) in (0..).zip(chances) {
                let Some(phase) = states.layout.unpack(states.row(id), &mut from) else { continue };
                stepper.branch(&from, phase, &mut |branch: Transition| {
                    let chance = reached * branch.chance;
                    prospect.damage += chance * branch.damage as f64;
                    let Some(next) = branch.next else {
                        prospect.count_deaths(opening, branch.position, chance);
                        return Ok(());
                    };
                    if next == ANSWER && forgets_life {
                        branch.position.enemy.set(Slot::LIFE, 1);
                    }
                    match next_chances.get_mut(next_states.intern(branch.next, branch.position) as usize) {
                        Some(sum) => *sum += chance,
                        None => next_chances.push(chance),
                    }
                    // The states of two phases are held at once, and those of one may yet double.
                    if 4 * next_states.bytes() > most_bytes { Err(Cutoff::Spent) } else { Ok(()) }
                })?;
            }
            (states, chances) = (next_states, next_chances);
        }
        Ok(prospect.tidied())
    }

    fn sampled(
        opening: &Position,
        order: Order,
        seed: u64,
        samples: u64,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let mut prospect = Self { samples: Some(samples), ..Self::default() };
        let (mut referee, mut position) = (Referee::new(opening.cast()), opening.clone());
        let (mut dice, share) = (SeededDice::new(seed), 1.0 / samples as f64);
        for sample in 0..samples {
            if sample % 1024 == 0 {
                watch.check()?;
                watch.progress(Self::TASK, sample, Some(samples));
            }
            position.restore(opening);
            if !opening.is_a_duel() {
                Turn::new(&mut referee, &mut position, &mut dice, &mut Silent).obey(order)?;
                prospect.count_among_parties(opening, &position, share);
                continue;
            }
            let mut next = Some(Phase::chosen(order.command));
            while let Some(phase) = next {
                let damage;
                (next, damage) = step(&mut referee, &mut position, phase, &mut dice)?;
                prospect.damage += share * damage as f64;
            }
            prospect.count_deaths(opening, &position, share);
        }
        Ok(prospect.tidied())
    }

    /// Up to the next choice. It is a kill if any foe dies or goes, and the damage is that of the mover alone.
    fn count_among_parties(&mut self, before: &Position, after: &Position, chance: f64) {
        let mover = before.hero.place();
        let is_out = |place: Place| {
            !after.standing(place.side()).has(place) || after.at(place).rank() != before.at(place).rank()
        };
        self.kill += chance * f64::from(before.standing(Side::Enemy).any(is_out));
        self.die += chance * f64::from(is_out(mover));
        self.damage += chance * (after.dealt_by(mover) - before.dealt_by(mover)) as f64;
    }

    fn count_deaths(&mut self, before: &Position, after: &Position<impl Creature>, chance: f64) {
        for (side, sum) in [(Side::Enemy, &mut self.kill), (Side::Hero, &mut self.die)] {
            let has_gone = after.parting.is_some_and(|ending| ending.side() == side);
            if has_gone || after.side(side).is_dead() || after.side(side).rank() != before.side(side).rank() {
                *sum += chance;
            }
        }
    }

    /// Rounding must not make a certainty look like a near thing, or like more than one.
    fn tidied(self) -> Self {
        let [kill, die] = [self.kill, self.die].map(|chance| if chance > 1.0 - 1e-10 { 1.0 } else { chance });
        Self { kill, die, ..self }
    }
}
