//! Whom a command can reach, and which of them it takes. In a duel there is no choice.

use std::collections::HashSet;

use super::action::LinkedRule;
use super::creature::{Body, Creature};
use super::place::{Order, Place, Places, Side};
use super::position::Position;
use super::referee::{Pick, Referee};
use super::slots::Read;
use super::species::KeyedCommand;
use crate::creature::Aim;
use crate::dice::Dice;
use crate::formula::Fault;

impl<'c> Referee<'c> {
    /// The hero's moves, in the order written and then by target. Where it has no other, it has `wait`.
    pub fn orders(&mut self, position: &Position) -> Result<Vec<Order>, Fault> {
        let hero = self.species(&position.hero);
        if position.is_a_duel() {
            return Ok(self.usable(position)?.into_iter().map(Order::from).collect());
        }
        let (mut orders, can_act) = (Vec::new(), self.stun(position, Side::Hero).is_none());
        for (number, command) in hero.offered().filter(|_| can_act) {
            let targets = self.reach(position, position.hero.place(), command)?;
            let choices = if command.is_aimed { targets.len() } else { 1 };
            orders.extend(targets.take(choices).map(|target| command.order(number, target)));
        }
        orders.extend(orders.is_empty().then(|| Order::from(hero.waiting())));
        Ok(orders)
    }

    /// Its [`Self::orders`], but against a crowd only one for each kind and state of target.
    pub fn main_orders(&mut self, position: &Position) -> Result<Vec<Order>, Fault> {
        const FEW: usize = 16;
        let (mut orders, mut seen) = (self.orders(position)?, HashSet::new());
        if orders.len() > FEW {
            let likeness = |target| (position.at(target).species_id(), position.at(target).life());
            orders.retain(|order| seen.insert((order.command, order.target.map(likeness))));
        }
        Ok(orders)
    }

    /// Whether the hero has no command that it could use.
    #[cold]
    pub fn must_wait(&mut self, position: &Position) -> Result<bool, Fault> {
        if position.is_a_duel() {
            return self.must_wait_in_a_duel(position);
        }
        Ok(self.orders(position)?[0].command == self.species(&position.hero).waiting())
    }

    /// What is left to a hero for whom no rule applies: `wait`, if it has no command that it could use.
    #[inline(always)]
    pub fn last_resort(&mut self, position: &Position) -> Result<Option<Pick>, Fault> {
        let must_wait = self.must_wait(position)?;
        Ok(must_wait
            .then(|| Pick { rule: Pick::NO_RULE, order: self.species(&position.hero).waiting().into() }))
    }

    /// Those on whom the hero's command would not be refused.
    #[inline]
    pub fn targets(&mut self, position: &Position, command: &'c KeyedCommand) -> Result<Places, Fault> {
        if !position.is_a_duel() {
            return self.reach(position, position.hero.place(), command);
        }
        let is_usable = self.refusal(position, Side::Hero, &command.action)?.is_none();
        Ok(Places::up_to(command.side_reached(Side::Hero), is_usable.into()))
    }

    /// The same for anybody in a party.
    #[inline]
    pub(super) fn reach(
        &mut self,
        position: &Position,
        actor: Place,
        command: &'c KeyedCommand,
    ) -> Result<Places, Fault> {
        let reached = candidates(position, actor, command);
        if command.action.is_never_refused {
            Ok(reached)
        } else {
            self.sift(reached, position, actor, command)
        }
    }

    fn sift(
        &mut self,
        mut reached: Places,
        position: &Position,
        actor: Place,
        command: &'c KeyedCommand,
    ) -> Result<Places, Fault> {
        for target in reached.clone() {
            let is_refused = self.refusal_for(position.between(actor, target), &command.action)?.is_some();
            match (command.refusal_depends_on_target, is_refused) {
                (true, true) => reached.remove(target),
                (true, false) => {}
                (false, true) => return Ok(Places::up_to(target.side(), 0)),
                (false, false) => break,
            }
        }
        Ok(reached)
    }

    #[inline]
    pub(super) fn choose_among(
        &self,
        mut targets: Places,
        position: &Position,
        actor: Place,
        aim: Option<&Aim<Read>>,
        dice: &mut impl Dice,
    ) -> Result<Option<Place>, Fault> {
        match aim.filter(|_| targets.are_several()) {
            None => Ok(targets.first()),
            Some(Aim::Random) => Ok(targets.nth(dice.roll(targets.len() as i64) as usize)),
            Some(Aim::Highest(formula)) => {
                let mut best = None;
                for target in targets {
                    let merit = formula.evaluate(&self.view_of(position.between(actor, target)), dice)?;
                    if best.is_none_or(|(_, most)| merit > most) {
                        best = Some((target, merit));
                    }
                }
                Ok(best.map(|(target, _)| target))
            }
        }
    }

    /// What a foe in a party intends, unless that is the plain blow or would be refused by now; and whom it
    /// means to go for, if they can still be reached.
    pub fn intended_order(
        &mut self,
        position: &Position,
        foe: Place,
    ) -> Result<(Option<Order>, Option<Place>), Fault> {
        let (creature, slots) = (position.at(foe), &self.cast.slots);
        let (species, target) =
            (self.species(creature), Place::unpack(creature.get(slots.intended_target())));
        let mut reached = position.standing(Side::Hero);
        let mut intended = creature.intended();
        if let Some(command) = intended {
            match self.reach(position, foe, &species.commands[command])? {
                targets if targets.first().is_some() => reached = targets,
                _ => intended = None,
            }
        }
        let target = target.filter(|&it| reached.has(it));
        Ok((intended.map(|command| Order { command, target }), target))
    }

    /// As [`Self::pick`], for a member of a party. A rule's condition reads the target that its command would take.
    #[inline(never)]
    pub(super) fn pick_in_a_party(
        &mut self,
        position: &Position,
        actor: Place,
        rules: &[LinkedRule],
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        let species = self.species(position.at(actor));
        for rule in rules {
            let number = match rule.command {
                None => {
                    species.pick_evenly(dice, |it| Ok(self.reach(position, actor, it)?.first().is_some()))?
                }
                named => named,
            };
            let Some(number) = number else { continue };
            let command = &species.commands[number];
            let targets = self.reach(position, actor, command)?;
            let aim = command.aim.as_ref().filter(|_| !command.written.target().is_several());
            let Some(target) = self.choose_among(targets, position, actor, aim, dice)? else { continue };
            let view = self.view_of(position.between(actor, target));
            if rule.condition.as_ref().map_or(Ok(1), |it| it.evaluate(&view, dice))? != 0 {
                return Ok(Some(Pick { rule: rule.number, order: command.order(number, target) }));
            }
        }
        Ok(None)
    }
}

/// All who stand on the side that a command reaches, whatever its `when` would say.
#[inline]
pub(super) fn candidates(position: &Position, actor: Place, command: &KeyedCommand) -> Places {
    let mut candidates = position.standing(command.side_reached(actor.side()));
    if command.on_itself.is_none() {
        candidates.remove(actor);
    }
    candidates
}
