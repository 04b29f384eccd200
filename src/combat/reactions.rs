//! What creatures do without a command: their hooks, their dying or going, and their coming forward.
//!
//! Hooks deal no blows, so none calls another. A death that one causes is noticed once it is done.

use super::action::Action;
use super::creature::Creature;
use super::ending::Ending;
use super::event::{Deed, EventSink};
use super::place::Side;
use super::problem::CombatProblem;
use super::slots::Slot;
use super::steps::Turn;
use crate::creature::{Exit, Trigger};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::formula::Fault;
use crate::limits;

/// By side, whether the creature that stood there has died or gone.
pub type Deaths = [bool; 2];
const NO_DEATHS: Deaths = [false; 2];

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

    #[inline(always)]
    pub(super) fn has_hooks(&self, side: Side, trigger: Trigger) -> bool {
        !self.referee.species(self.position.side(side)).hooks[trigger as usize].is_empty()
    }

    /// Gives whether the hook applied.
    #[inline(always)]
    pub(super) fn hook(&mut self, side: Side, hook: &'c Action, occasion: Occasion) -> Result<bool, Fault> {
        if RICH {
            if hook.bearer.is_some_and(|slot| self.position.side(side).get(slot) <= 0) {
                return Ok(false);
            }
            self.referee.workspace[hook.occasion_index()] = occasion.damage;
            self.referee.workspace[hook.occasion_index() + 1] = occasion.kinds;
        }
        let applies = self.referee.refusal(self.position, side, hook)?.is_none();
        if applies { self.take_steps(side, hook).map(|()| true) } else { Ok(false) }
    }

    /// Runs the hooks for a blow until somebody is going, and gives its size after them.
    #[inline(always)]
    pub(super) fn resize(&mut self, side: Side, trigger: Trigger, blow: Occasion) -> Result<i64, Fault> {
        if self.has_hooks(side, trigger) {
            self.resize_by_hooks(side, trigger, blow)
        } else {
            Ok(blow.damage)
        }
    }

    fn resize_by_hooks(&mut self, side: Side, trigger: Trigger, mut blow: Occasion) -> Result<i64, Fault> {
        for hook in self.hooks(side, trigger) {
            if !self.somebody_is_going()
                && self.hook(side, hook, blow)?
                && !self.somebody_is_going()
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
        let mut deaths = NO_DEATHS;
        for hook in self.hooks(side, trigger) {
            if self.hook(side, hook, occasion)? {
                let [hero, enemy] = self.notice_deaths(side.other())?;
                deaths = [deaths[0] | hero, deaths[1] | enemy];
                if deaths[side as usize] || self.is_over() {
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
            && !self.is_over()
            && !self.react(Side::Enemy, Trigger::Emerge, Occasion::default())?[Side::Enemy as usize]
        {
            self.form_intent()?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn form_intent(&mut self) -> Result<(), Fault> {
        let species = self.referee.species(&self.position.enemy);
        // The members of a party form theirs between meetings.
        if RICH && species.shows_intent && !self.is_over() && self.position.is_a_duel() {
            let pick = self.referee.pick(self.position, Side::Enemy, &species.answer, self.dice)?;
            let intent = pick.map_or(0, |pick| species.commands[pick.order.command].as_intent);
            self.position.enemy.set(self.referee.cast.slots.intent(), intent);
        }
        Ok(())
    }

    /// Of two at once, the death on the `first` side comes first.
    #[inline(always)]
    pub(super) fn notice_deaths(&mut self, first: Side) -> Result<Deaths, Fault> {
        if RICH {
            return if self.position.has_a_death() || self.somebody_is_going() {
                self.play_out_deaths(first)
            } else {
                Ok(NO_DEATHS)
            };
        }
        let mut deaths = NO_DEATHS;
        for side in [first, first.other()] {
            if self.position.side(side).is_dead() {
                deaths[side as usize] = true;
                self.die(side);
            }
        }
        Ok(deaths)
    }

    /// One death may cause another, through its hooks or those of whoever emerges. The dying come before the
    /// going, and nobody goes from a battle that is over.
    #[inline(never)]
    fn play_out_deaths(&mut self, first: Side) -> Result<Deaths, Fault> {
        // The command in hand has yet to read its rolls.
        self.referee.swap_workspace();
        let (mut deaths, mut has_fallen, mut escapes) = (NO_DEATHS, NO_DEATHS, 0);
        let sides = [first, first.other()];
        loop {
            let dying = sides
                .into_iter()
                .find(|&side| self.position.side(side).is_dead() && !has_fallen[side as usize]);
            let going = sides.into_iter().find_map(|side| Some((side, self.going[side as usize]?)));
            let (side, is_replaced) = match (dying, going) {
                (Some(side), _) if self.cheats_death(side)? => {
                    escapes += 1;
                    if escapes > limits::ESCAPES {
                        let name = self.position.side(side).name().to_owned();
                        return Err(Diagnostic::from(CombatProblem::EndlessDeaths(name)).into());
                    }
                    continue;
                }
                (Some(side), _) => {
                    self.speak(side, &self.referee.species(self.position.side(side)).last_words)?;
                    (side, self.die(side))
                }
                (None, Some((side, exit))) if has_fallen == NO_DEATHS => (side, self.go(side, exit)),
                (None, _) => break,
            };
            (deaths[side as usize], has_fallen[side as usize]) = (true, !is_replaced);
            self.going[side as usize] = None;
            if has_fallen == NO_DEATHS || is_replaced && !self.position.is_a_duel() {
                self.run_hooks(side, Trigger::Emerge)?;
            }
        }
        self.going = [None; 2];
        for side in Side::BOTH.into_iter().filter(|&side| has_fallen[side as usize]) {
            if self.position.parting.is_none() {
                // Whatever the other's last hook did to it.
                self.position.side_mut(side).set(Slot::LIFE, 0);
            }
        }
        if deaths[Side::Enemy as usize] {
            self.form_intent()?;
        }
        self.referee.swap_workspace();
        Ok(deaths)
    }

    fn cheats_death(&mut self, side: Side) -> Result<bool, Fault> {
        self.run_hooks(side, Trigger::Death)?;
        let lives = !self.position.side(side).is_dead();
        if lives && self.going[side as usize].is_none() {
            let life = self.position.side(side).life();
            self.tell(side, || Deed::Survive { life });
        }
        Ok(lives)
    }

    /// All of them, whether or not their bearer lives.
    fn run_hooks(&mut self, side: Side, trigger: Trigger) -> Result<(), Fault> {
        self.hooks(side, trigger).try_for_each(|hook| self.hook(side, hook, Occasion::default()).map(drop))
    }

    /// Gives whether somebody has taken its place.
    #[inline(always)]
    fn die(&mut self, side: Side) -> bool {
        self.tell(side, || Deed::Death);
        self.position.side_mut(side).set(Slot::LIFE, 0);
        self.give_way(side)
    }

    /// The same, for one that goes alive.
    fn go(&mut self, side: Side, exit: Exit) -> bool {
        self.tell(side, || match exit {
            Exit::Leave => Deed::Leave,
            Exit::Yield => Deed::Yield,
            Exit::Spare => Deed::Spare,
        });
        let is_replaced = self.give_way(side);
        self.position.parting = (!is_replaced).then(|| Ending::by(exit, side));
        is_replaced
    }

    #[inline(always)]
    fn give_way(&mut self, side: Side) -> bool {
        let is_replaced = self.position.side_mut(side).give_way();
        if is_replaced || !RICH || self.position.is_a_duel() {
            self.tell(side, || if is_replaced { Deed::Emerge } else { Deed::Fall });
        }
        is_replaced
    }
}
