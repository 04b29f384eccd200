//! The steps that commands and hooks share, from `cost` to `say`.

use super::action::{Action, Change, LinkedSpeech};
use super::creature::Creature;
use super::event::{Deed, Event, EventSink, Side};
use super::position::Position;
use super::referee::Referee;
use super::slots::{Read, Slot};
use crate::creature::{Step, is_bookkeeping};
use crate::dice::Dice;
use crate::formula::{Fault, Formula, NoDice};

/// The rules at work on a position. They are compiled twice: without `RICH`, all that a plain cast
/// cannot use falls away, and so costs its battles nothing.
pub struct Turn<'a, 'c, C, D, S, const RICH: bool> {
    pub(super) referee: &'a mut Referee<'c>,
    pub position: &'a mut Position<C>,
    pub(super) dice: &'a mut D,
    pub(super) sink: &'a mut S,
}

impl<'a, 'c, C, D, S> Turn<'a, 'c, C, D, S, true> {
    #[inline(always)]
    pub fn new(
        referee: &'a mut Referee<'c>,
        position: &'a mut Position<C>,
        dice: &'a mut D,
        sink: &'a mut S,
    ) -> Self {
        Self { referee, position, dice, sink }
    }

    #[inline(always)]
    pub(super) fn plain(&mut self) -> Turn<'_, 'c, C, D, S, false> {
        Turn { referee: self.referee, position: self.position, dice: self.dice, sink: self.sink }
    }
}

impl<C: Creature, D: Dice, S: EventSink, const RICH: bool> Turn<'_, '_, C, D, S, RICH> {
    /// The rich rules take steps in so many places that to inline them all would slow the build badly.
    #[inline(always)]
    pub(super) fn take_steps(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        if RICH { self.take_steps_apart(actor, action) } else { self.take_steps_inline(actor, action) }
    }

    #[inline(never)]
    fn take_steps_apart(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        self.take_steps_inline(actor, action)
    }

    #[inline(always)]
    fn take_steps_inline(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        for (index, change) in action.changes.iter().enumerate() {
            if RICH && index == action.costs {
                self.roll(actor, action)?;
            }
            self.referee.moved[index] = self.change(actor, action, change)?;
        }
        if RICH && action.changes.len() == action.costs {
            self.roll(actor, action)?;
        }
        self.speak(actor, &action.say)
    }

    fn roll(&mut self, actor: Side, action: &Action) -> Result<(), Fault> {
        for (index, roll) in (action.changes.len()..).zip(&action.rolls) {
            self.referee.moved[index] = self.evaluate(actor, roll)?;
        }
        Ok(())
    }

    /// Gives the amount really moved.
    #[inline(always)]
    fn change(&mut self, actor: Side, action: &Action, change: &Change) -> Result<i64, Fault> {
        let amount = self.evaluate(actor, &change.amount)?;
        // With its own branch, each side's row is at a known place.
        if change.step.is_on_enemy() {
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
        if change.slot == Slot::LIFE && change.step.is_on_enemy() {
            self.sink
                .harm(owner, if change.step == Step::Drain { moved } else { moved.saturating_neg().max(0) });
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
                let line = || referee.fill(position, speaker, text).unwrap_or_default();
                self.sink.tell(|| event(position, speaker, Deed::Say { line: line() }));
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, side: Side, formula: &Formula<Read>) -> Result<i64, Fault> {
        formula.evaluate(&self.referee.view(self.position, side), self.dice)
    }

    #[inline(always)]
    pub(super) fn tell(&mut self, side: Side, deed: impl FnOnce() -> Deed) {
        self.sink.tell(|| event(self.position, side, deed()));
    }
}

fn event(position: &Position<impl Creature>, side: Side, deed: Deed) -> Event {
    let creature = position.side(side);
    Event { deed, side, name: creature.species().name.clone(), rank: creature.rank() }
}
