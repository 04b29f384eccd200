//! What creatures do without a command: their hooks, their deaths and their coming forward.
//!
//! Hooks deal no blows, so none calls another. A death that one causes is noticed once it is done.

use super::action::Action;
use super::creature::Creature;
use super::event::{Deed, EventSink, Side};
use super::problem::CombatProblem;
use super::slots::Slot;
use super::steps::Turn;
use crate::creature::Trigger;
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::formula::Fault;
use crate::limits;

/// By side, whether the creature that stood there has died.
pub type Deaths = [bool; 2];

/// What a hook reads as `hit.` or `command.`.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    pub damage: i64,
    /// A bit for each.
    pub kinds: i64,
}

impl<'c, C: Creature, D: Dice, S: EventSink, const RICH: bool> Turn<'_, 'c, C, D, S, RICH> {
    /// The effects' hooks in the order declared, and then the creature's own.
    #[inline(always)]
    fn hooks(
        &self,
        side: Side,
        trigger: Trigger,
    ) -> impl Iterator<Item = &'c Action> + use<'c, C, D, S, RICH> {
        self.referee.species(self.position.side(side)).hooks[trigger as usize].iter().map(|hook| &**hook)
    }

    /// Gives whether the hook applied.
    #[inline(always)]
    fn hook(&mut self, side: Side, hook: &'c Action, occasion: Occasion) -> Result<bool, Fault> {
        if RICH {
            if hook.bearer.is_some_and(|slot| self.position.side(side).get(slot) <= 0) {
                return Ok(false);
            }
            self.referee.moved[hook.occasion()..][..2].copy_from_slice(&[occasion.damage, occasion.kinds]);
        }
        let applies = self.referee.refusal(self.position, side, hook)?.is_none();
        if applies { self.take_steps(side, hook).map(|()| true) } else { Ok(false) }
    }

    /// Runs the hooks for a blow that is about to land, and gives its size after them.
    pub(super) fn resize(&mut self, side: Side, trigger: Trigger, mut blow: Occasion) -> Result<i64, Fault> {
        for hook in self.hooks(side, trigger) {
            if self.hook(side, hook, blow)?
                && let Some(damage) = &hook.blow
            {
                blow.damage = self.evaluate(side, damage.formula())?.max(0);
            }
        }
        Ok(blow.damage)
    }

    /// Runs hooks for as long as their bearer lives.
    #[inline(always)]
    pub(super) fn react(
        &mut self,
        side: Side,
        trigger: Trigger,
        occasion: Occasion,
    ) -> Result<Deaths, Fault> {
        let mut deaths = Deaths::default();
        for hook in self.hooks(side, trigger) {
            if self.hook(side, hook, occasion)? {
                let [hero, enemy] = self.notice_deaths(side.other())?;
                deaths = [deaths[0] | hero, deaths[1] | enemy];
                if deaths[side as usize] || self.position.outcome().is_some() {
                    break;
                }
            }
        }
        Ok(deaths)
    }

    pub(super) fn opening(&mut self) -> Result<(), Fault> {
        self.position.is_open = true;
        // A foe that the hero's entrance kills has a successor, which has made its own.
        if !self.react(Side::Hero, Trigger::Emerge, Occasion::default())?[Side::Enemy as usize]
            && self.position.outcome().is_none()
            && !self.react(Side::Enemy, Trigger::Emerge, Occasion::default())?[Side::Enemy as usize]
        {
            self.form_intent()?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn form_intent(&mut self) -> Result<(), Fault> {
        let species = self.referee.species(&self.position.enemy);
        if RICH && species.shows_intent && self.position.outcome().is_none() {
            let pick = self.referee.pick(self.position, Side::Enemy, &species.answer, self.dice)?;
            let intent = pick.map_or(0, |pick| species.commands[pick.command].as_intent);
            self.position.enemy.set(self.referee.cast.slots.intent(), intent);
        }
        Ok(())
    }

    /// Of two at once, the death on the `first` side comes first.
    #[inline(always)]
    pub(super) fn notice_deaths(&mut self, first: Side) -> Result<Deaths, Fault> {
        if RICH {
            return if self.position.outcome().is_some() {
                self.play_out_deaths(first)
            } else {
                Ok(Deaths::default())
            };
        }
        let mut deaths = Deaths::default();
        for side in [first, first.other()] {
            if self.position.side(side).is_dead() {
                deaths[side as usize] = true;
                self.die(side);
            }
        }
        Ok(deaths)
    }

    /// One death may cause another, through its hooks or those of whoever emerges.
    #[inline(never)]
    fn play_out_deaths(&mut self, first: Side) -> Result<Deaths, Fault> {
        // The command in hand has yet to read its rolls.
        self.referee.swap_workspace();
        let (mut deaths, mut has_fallen, mut escapes) = (Deaths::default(), Deaths::default(), 0);
        while let Some(side) = [first, first.other()]
            .into_iter()
            .find(|&side| self.position.side(side).is_dead() && !has_fallen[side as usize])
        {
            self.run_hooks(side, Trigger::Death)?;
            if !self.position.side(side).is_dead() {
                let life = self.position.side(side).life();
                self.tell(side, || Deed::Survive { life });
                escapes += 1;
                if escapes > limits::ESCAPES {
                    let name = self.position.side(side).name().to_owned();
                    return Err(Diagnostic::from(CombatProblem::EndlessDeaths(name)).into());
                }
                continue;
            }
            self.speak(side, &self.referee.species(self.position.side(side)).last_words)?;
            deaths[side as usize] = true;
            has_fallen[side as usize] = !self.die(side);
            if !has_fallen.contains(&true) {
                self.run_hooks(side, Trigger::Emerge)?;
            }
        }
        for side in Side::BOTH.into_iter().filter(|&side| has_fallen[side as usize]) {
            // Whatever the other's last hook did to it.
            self.position.side_mut(side).set(Slot::LIFE, 0);
        }
        if deaths[Side::Enemy as usize] {
            self.form_intent()?;
        }
        self.referee.swap_workspace();
        Ok(deaths)
    }

    /// All of them, whether or not their bearer lives.
    fn run_hooks(&mut self, side: Side, trigger: Trigger) -> Result<(), Fault> {
        self.hooks(side, trigger).try_for_each(|hook| self.hook(side, hook, Occasion::default()).map(drop))
    }

    /// Gives whether somebody has taken its place.
    #[inline(always)]
    fn die(&mut self, side: Side) -> bool {
        self.tell(side, || Deed::Death);
        let is_replaced = self.position.side_mut(side).die();
        self.tell(side, || if is_replaced { Deed::Emerge } else { Deed::Fall });
        is_replaced
    }
}
