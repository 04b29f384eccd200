//! The steps that commands and hooks share, from `cost` to `spare`.

use super::action::{Action, Change, LinkedSpeech};
use super::creature::Creature;
use super::event::{Deed, Event, EventSink, Scene};
use super::place::Side;
use super::position::Position;
use super::referee::Referee;
use super::slots::{Read, Slot};
use crate::creature::{Exit, Step, is_bookkeeping};
use crate::dice::Dice;
use crate::formula::{Fault, Formula, NoDice};

/// The rules at work on a position. They are compiled twice: without `RICH`, all that a plain cast
/// cannot use falls away, and so costs its battles nothing.
pub struct Turn<'a, 'c, C, D, S, const RICH: bool> {
    pub(super) referee: &'a mut Referee<'c>,
    pub position: &'a mut Position<C>,
    pub(super) dice: &'a mut D,
    pub(super) sink: &'a mut S,
    /// By side, the step by which its creature is about to go. The phase does not end before it has.
    pub(super) going: [Option<Exit>; 2],
}

impl<'a, 'c, C, D, S> Turn<'a, 'c, C, D, S, true> {
    #[inline(always)]
    pub fn new(
        referee: &'a mut Referee<'c>,
        position: &'a mut Position<C>,
        dice: &'a mut D,
        sink: &'a mut S,
    ) -> Self {
        Self { referee, position, dice, sink, going: [None; 2] }
    }

    #[inline(always)]
    pub(super) fn plain(&mut self) -> Turn<'_, 'c, C, D, S, false> {
        Turn {
            referee: self.referee,
            position: self.position,
            dice: self.dice,
            sink: self.sink,
            going: [None; 2],
        }
    }
}

impl<C: Creature, D: Dice, S: EventSink, const RICH: bool> Turn<'_, '_, C, D, S, RICH> {
    /// The rich rules take steps in so many places that to inline them all would slow the build badly.
    #[inline(always)]
    pub(super) fn take_steps(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        match RICH {
            true if action.has_no_steps && !S::LISTENS => Ok(()),
            true => self.take_steps_apart(actor, action),
            false => self.take_steps_inline(actor, action),
        }
    }

    #[inline(never)]
    fn take_steps_apart(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        self.take_steps_inline(actor, action)
    }

    #[inline(always)]
    fn take_steps_inline(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        if RICH {
            self.pay_and_roll(actor, action)?;
        }
        self.take_effect(actor, action)
    }

    /// The steps that happen once, however many targets there are.
    #[inline(always)]
    pub(super) fn pay_and_roll(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        for (index, cost) in action.costs().iter().enumerate() {
            self.referee.workspace[index] = self.change(actor, action, cost)?;
        }
        for (index, roll) in (action.changes.len()..).zip(&action.rolls) {
            self.referee.workspace[index] = self.evaluate(actor, roll)?;
        }
        Ok(())
    }

    /// The rest. A plain cast has no rolls to come between, and pays its costs here.
    #[inline(always)]
    pub(super) fn take_effect(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        for index in if RICH { action.cost_count } else { 0 }..action.changes.len() {
            self.referee.workspace[index] = self.change(actor, action, &action.changes[index])?;
        }
        self.speak(actor, &action.say)?;
        if RICH && !action.exits.is_empty() { self.try_exits(actor, action) } else { Ok(()) }
    }

    /// Only the first that holds is taken. Going comes before dying, so whoever goes keeps at least 1 life.
    #[cold]
    fn try_exits(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        for (exit, condition) in &action.exits {
            if self.evaluate(actor, condition)? != 0 {
                let goer = exit.goer(actor);
                self.going[goer as usize].get_or_insert(*exit);
                if self.position.side(goer).is_dead() {
                    self.position.side_mut(goer).set(Slot::LIFE, 1);
                }
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn somebody_is_going(&self) -> bool {
        RICH && (self.going[0].is_some() || self.going[1].is_some())
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.position.is_over::<RICH>()
    }

    /// The one in the other seat has taken this much life.
    #[inline(always)]
    pub(super) fn note_harm(&mut self, victim: Side, life: i64) {
        self.sink.harm(victim, life);
        if RICH && !self.position.is_a_duel() {
            let [dealer, victim] = [victim.other(), victim].map(|seat| self.position.side(seat).place());
            self.position.melee.iter_mut().for_each(|melee| melee.credit(dealer, victim, life));
        }
    }

    /// Gives the amount really moved.
    #[inline(always)]
    fn change(&mut self, actor: Side, action: &Action, change: &Change) -> Result<i64, Fault> {
        let amount = self.evaluate(actor, &change.amount)?;
        // With its own branch, each side's row is at a known place.
        if change.is_on_enemy {
            self.apply(actor.other(), amount, action, change)
        } else {
            self.apply(actor, amount, action, change)
        }
    }

    #[inline(always)]
    fn apply(&mut self, owner: Side, amount: i64, action: &Action, change: &Change) -> Result<i64, Fault> {
        let creature = self.position.side_mut(owner);
        let old = if S::LISTENS { creature.get(change.slot) } else { 0 };
        let moved = match change.step {
            Step::Cost | Step::Drain => {
                let taken = creature.affordable(change.slot, amount);
                creature.subtract(change.slot, taken);
                taken
            }
            Step::Inflict | Step::Gain => {
                creature.add(change.slot, amount).ok_or_else(|| change.amount.overflow())?;
                amount
            }
            Step::Set => {
                creature.set(change.slot, amount);
                amount
            }
        };
        if RICH && action.sets_first_values && change.step == Step::Set {
            // It was never anything else, so there is no change to tell of.
            creature.set(change.slot.start(), amount);
            return Ok(moved);
        }
        if change.slot == Slot::LIFE && change.is_on_enemy {
            self.note_harm(
                owner,
                if change.step == Step::Drain { moved } else { moved.saturating_neg().max(0) },
            );
        }
        if S::LISTENS && !is_bookkeeping(&change.name) {
            let (step, what, effect) = (change.step, &change.name, &action.effect);
            let new = self.position.side(owner).get(change.slot);
            let by = new.saturating_sub(old);
            self.tell(owner, || Deed::Change {
                step,
                what: what.clone(),
                by,
                value: new,
                effect: effect.clone(),
            });
        }
        Ok(moved)
    }

    /// Says the first line that holds.
    #[inline(always)]
    pub(super) fn speak(&mut self, speaker: Side, speech: &LinkedSpeech) -> Result<(), Fault> {
        // A fault must stop the turn whether or not anybody listens.
        if !S::LISTENS && !speech.can_fail {
            return Ok(());
        }
        std::hint::cold_path();
        let view = self.referee.view(self.position, speaker);
        for (condition, text) in &speech.lines {
            if condition.as_ref().map_or(Ok(1), |condition| condition.evaluate(&view, &mut NoDice))? != 0 {
                text.formulas().try_for_each(|blank| blank.evaluate(&view, &mut NoDice).map(drop))?;
                let (referee, position) = (&*self.referee, &*self.position);
                let line = || referee.fill(position, position.pair(speaker), text).unwrap_or_default();
                self.sink.tell(|| event(position, speaker, Deed::Say { line: line() }));
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, side: Side, formula: &Formula<Read>) -> Result<i64, Fault> {
        let view = self.referee.view(self.position, side);
        if RICH { formula.evaluate_in_place(&view, self.dice) } else { formula.evaluate(&view, self.dice) }
    }

    #[inline(always)]
    pub(super) fn tell(&mut self, side: Side, deed: impl FnOnce() -> Deed) {
        self.sink.tell(|| event(self.position, side, deed()));
    }
}

fn event(position: &Position<impl Creature>, side: Side, deed: Deed) -> Event {
    let (creature, melee) = (position.side(side), position.melee.as_ref());
    let (subject, other) = (creature.figure(), position.side(side.other()).figure());
    Event {
        deed,
        side: subject.place.side(),
        name: creature.species().name.clone(),
        rank: creature.rank(),
        place: melee.map(|_| subject.place.number()),
        scene: Scene { subject, other, round: melee.map(|melee| melee.rounds_begun) },
    }
}
