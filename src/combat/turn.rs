//! The one copy of the rules of combat. Play, simulation and exact odds all run it, with
//! different dice and sinks.
//!
//! The hero takes the steps of a **command**. If the command fights, the hero deals a **blow** of
//! `rand(strength + weapon)`, the weapon being the command's. The victim then rolls
//! `rand(charisma)`: if that leaves 7 when divided by 9, its **magick** gives it a quarter of the
//! roll in life. The enemy **answers**, with one of its own commands or a plain blow, and the hero
//! has its magick in turn. Last come the `each_turn` steps, the hero's first.
//!
//! Deaths are noticed after a command's steps and after the magick that follows a blow. The turn
//! goes on with whoever emerges, so a newcomer gives the answer. It ends at once when a side has
//! fallen, and skips to `each_turn` when the acting creature is dead.
//!
//! A blow comes off before the magick is added. The sum is the same the other way round, and this
//! way no damage has to be carried from one phase to the next.
//!
//! A change to what a phase reads or writes must be made in `footprint.rs` too.

use super::action::{Action, Change};
use super::creature::Creature;
use super::event::{Deed, Event, EventSink, Side};
use super::phase::Phase;
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::Referee;
use super::slots::Slot;
use crate::creature::Step;
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::formula::{Fault, NoDice};

pub struct Turn<'a, 'c, C, D, S> {
    pub referee: &'a mut Referee<'c>,
    pub position: &'a mut Position<C>,
    pub dice: &'a mut D,
    pub sink: &'a mut S,
}

const CLOSING: Phase = Phase::EachTurn(Side::Hero);

impl<C: Creature, D: Dice, S: EventSink> Turn<'_, '_, C, D, S> {
    /// The whole turn. After a fault the position is half changed, and must be thrown away.
    #[inline(always)]
    pub fn play(&mut self, command: usize) -> Result<(), Fault> {
        // Phases only go forward, and a straight line through them is much quicker than a loop.
        let mut next = self.step(Phase::Command(command))?;
        next = self.strike(Side::Hero, next)?;
        next = self.step_if(Phase::Answer, next)?;
        next = self.strike(Side::Enemy, next)?;
        if !self.referee.has_closing_steps {
            return Ok(());
        }
        next = self.step_if(Phase::EachTurn(Side::Hero), next)?;
        self.step_if(Phase::EachTurn(Side::Enemy), next).map(drop)
    }

    #[inline(always)]
    fn strike(&mut self, attacker: Side, next: Option<Phase>) -> Result<Option<Phase>, Fault> {
        let Some(Phase::Blow { weapon, .. }) = next else { return Ok(next) };
        let next = self.step(Phase::Blow { attacker, weapon })?;
        self.step_if(Phase::Magick { victim: attacker.other() }, next)
    }

    #[inline(always)]
    fn step_if(&mut self, phase: Phase, next: Option<Phase>) -> Result<Option<Phase>, Fault> {
        if next == Some(phase) { self.step(phase) } else { Ok(next) }
    }

    /// One phase. Gives the next, unless the turn is over.
    #[inline(always)]
    pub fn step(&mut self, phase: Phase) -> Result<Option<Phase>, Fault> {
        match phase {
            Phase::Command(command) => self.command(Side::Hero, command),
            Phase::Blow { attacker, weapon } => self.blow(attacker, weapon),
            Phase::Magick { victim } => self.magick(victim),
            Phase::Answer => self.answer(),
            Phase::EachTurn(Side::Hero) => self.each_turn(Side::Hero, Some(Phase::EachTurn(Side::Enemy))),
            Phase::EachTurn(Side::Enemy) => self.each_turn(Side::Enemy, None),
        }
    }

    #[inline(always)]
    fn command(&mut self, actor: Side, command: usize) -> Result<Option<Phase>, Fault> {
        let command = &self.referee.species(self.position.side(actor)).commands[command];
        self.tell(actor, || Deed::Command { key: command.key, command: command.name.clone() });
        let survived = self.take_steps(actor, &command.action)?;
        Ok(match &command.action.fight {
            _ if self.position.outcome().is_some() => None,
            _ if !survived => Some(CLOSING),
            None => Some(Phase::after_attack(actor)),
            Some(fight) => {
                let weapon = fight.evaluate(&self.referee.view(self.position, actor), self.dice)?;
                Some(Phase::Blow { attacker: actor, weapon })
            }
        })
    }

    #[inline(always)]
    fn blow(&mut self, attacker: Side, weapon: i64) -> Result<Option<Phase>, Fault> {
        let damage = self.dice.roll(blow_die(self.position, attacker, weapon)?);
        let victim = attacker.other();
        // The victim is alive, so this cannot overflow.
        self.position.side_mut(victim).current_mut().values[Slot::LIFE.index()] -= damage;
        self.tell(victim, || Deed::Hit { damage });
        Ok(Some(Phase::Magick { victim }))
    }

    #[inline(always)]
    fn magick(&mut self, victim: Side) -> Result<Option<Phase>, Fault> {
        let charisma = self.position.side(victim).get(Slot::CHARISMA);
        let healing = self.dice.roll_for(charisma, |roll| if roll % 9 == 7 { roll / 4 } else { 0 });
        let life = self.position.side(victim).life().checked_add(healing);
        let life = life.ok_or_else(|| overflow(self.position.side(victim), "life + magick"))?;
        self.position.side_mut(victim).set(Slot::LIFE, life);
        if healing > 0 {
            self.tell(victim, || Deed::Magick { life: healing });
        }
        self.notice_death(victim);
        Ok((self.position.side(victim).life() > 0).then_some(Phase::after_attack(victim.other())))
    }

    #[inline(always)]
    fn answer(&mut self) -> Result<Option<Phase>, Fault> {
        let rules = &self.referee.species(&self.position.enemy).answer;
        match self.referee.pick(self.position, Side::Enemy, rules, self.dice)? {
            Some(pick) => self.command(Side::Enemy, pick.command),
            None => {
                Ok(Some(Phase::Blow { attacker: Side::Enemy, weapon: self.position.enemy.get(Slot::WEAPON) }))
            }
        }
    }

    #[inline(always)]
    fn each_turn(&mut self, actor: Side, next: Option<Phase>) -> Result<Option<Phase>, Fault> {
        let Some(action) = &self.referee.species(self.position.side(actor)).each_turn else {
            return Ok(next);
        };
        if self.referee.refusal(self.position, actor, action)?.is_none() {
            self.take_steps(actor, action)?;
        }
        Ok(next.filter(|_| self.position.outcome().is_none()))
    }

    /// Takes the steps from `cost` to `say`. Gives whether the acting creature survived them.
    #[inline(always)]
    fn take_steps(&mut self, actor: Side, action: &Action) -> Result<bool, Fault> {
        for (index, change) in action.changes.iter().enumerate() {
            self.referee.moved[index] = self.change(actor, change)?;
        }
        // A fault in a blank must stop the turn whether or not anybody listens.
        for blank in &action.risky_blanks {
            blank.evaluate(&self.referee.view(self.position, actor), &mut NoDice)?;
        }
        if let Some(say) = &action.say {
            let (referee, position) = (&*self.referee, &*self.position);
            let line = || referee.fill(position, actor, say).unwrap_or_default();
            self.sink.tell(|| event(position, actor, Deed::Say { line: line() }));
        }
        if action.changes.is_empty() {
            return Ok(true);
        }
        self.notice_death(actor.other());
        Ok(!self.notice_death(actor))
    }

    /// Gives the amount really moved.
    #[inline(always)]
    fn change(&mut self, actor: Side, change: &Change) -> Result<i64, Fault> {
        let amount = change.amount.evaluate(&self.referee.view(self.position, actor), self.dice)?;
        let owner = change.owner(actor);
        let old = self.position.side(owner).get(change.slot);
        let (moved, new) = match change.step {
            Step::Cost | Step::Drain => {
                let taken = amount.min(old).max(0);
                (taken, old - taken)
            }
            Step::Inflict | Step::Gain => {
                (amount, old.checked_add(amount).ok_or_else(|| change.amount.overflow())?)
            }
            Step::Set => (amount, amount),
        };
        self.position.side_mut(owner).set(change.slot, new);
        self.tell(owner, || Deed::Change {
            step: change.step,
            what: change.name.clone(),
            by: new.saturating_sub(old),
            value: new,
        });
        Ok(moved)
    }

    /// Gives whether the creature that stood on this side is dead.
    #[inline(always)]
    fn notice_death(&mut self, side: Side) -> bool {
        if self.position.side(side).life() > 0 {
            return false;
        }
        self.tell(side, || Deed::Death);
        let is_replaced = self.position.side_mut(side).die();
        self.tell(side, || if is_replaced { Deed::Emerge } else { Deed::Fall });
        true
    }

    #[inline(always)]
    fn tell(&mut self, side: Side, deed: impl FnOnce() -> Deed) {
        self.sink.tell(|| event(self.position, side, deed()));
    }
}

/// The sides of a blow's die. A blow rolls this one die and no other, and its weapon has no other
/// effect, so two blows that show the same face end alike.
#[inline(always)]
pub fn blow_die(position: &Position<impl Creature>, attacker: Side, weapon: i64) -> Result<i64, Fault> {
    let attacker = position.side(attacker);
    attacker.get(Slot::STRENGTH).checked_add(weapon).ok_or_else(|| overflow(attacker, "strength + weapon"))
}

#[cold]
fn overflow(creature: &impl Creature, sum: &'static str) -> Fault {
    Diagnostic::from(CombatProblem::SumOverflows(sum, creature.name().into())).into()
}

fn event(position: &Position<impl Creature>, side: Side, deed: Deed) -> Event {
    let creature = position.side(side);
    Event { deed, side, name: creature.species().name.clone(), rank: creature.rank() }
}
