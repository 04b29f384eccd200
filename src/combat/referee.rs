//! The questions that change nothing: may this command be used, and which rule plays?

use super::action::{Action, Change, LinkedRule};
use super::cast::{Cast, LinkedEffect};
use super::creature::Creature;
use super::event::Side;
use super::phase::{Phase, Stage};
use super::position::Position;
use super::slots::{Bank, Read};
use super::species::Species;
use super::view::View;
use crate::creature::Trigger;
use crate::dice::Dice;
use crate::formula::{Fault, Formula, NoDice, Piece, Purpose, Template, Values, Whose};

/// Holds the cast and some scratch space, so that a turn allocates nothing.
pub struct Referee<'c> {
    pub(super) cast: &'c Cast,
    species: &'c [Species],
    /// The workspace of the action in hand.
    pub(super) moved: Vec<i64>,
    /// That of the action which a death has interrupted.
    set_aside: Vec<i64>,
}

pub enum Refusal<'c> {
    /// Its `when` is false.
    Untimely(&'c Formula<Read>),
    Short {
        cost: &'c Change,
        price: i64,
    },
}

/// The rule that plays, and its command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub rule: usize,
    pub command: usize,
}

impl Pick {
    /// The rule of a `wait`.
    pub const NO_RULE: usize = usize::MAX;
}

impl<'c> Referee<'c> {
    pub fn new(cast: &'c Cast) -> Self {
        Self {
            cast,
            species: &cast.species,
            moved: vec![0; cast.workspace],
            set_aside: vec![0; cast.workspace],
        }
    }

    pub(super) fn swap_workspace(&mut self) {
        std::mem::swap(&mut self.moved, &mut self.set_aside);
    }

    /// The effect that keeps this side from acting, if one does.
    #[inline(always)]
    pub fn stun(&self, position: &Position<impl Creature>, side: Side) -> Option<&'c LinkedEffect> {
        self.cast.effects.iter().find(|effect| effect.stuns && position.side(side).get(effect.slot) > 0)
    }

    /// Whether a phase will do nothing, so that a solver need not stop before it.
    #[inline]
    pub fn is_uneventful(&self, position: &Position<impl Creature>, phase: Phase) -> bool {
        let species = self.species(position.side(phase.side));
        phase.stage == Stage::EachTurn
            && species.hooks[Trigger::EachTurn as usize].is_empty()
            && !species.shows_intent
    }

    /// The place of the foe's intent, unless that is the plain blow or would be refused by now.
    pub fn intended_answer(&mut self, position: &Position<impl Creature>) -> Result<Option<usize>, Fault> {
        let foe = self.species(&position.enemy);
        let Some(place) = foe.intended(position.enemy.get(self.cast.slots.intent())) else { return Ok(None) };
        Ok(self.refusal(position, Side::Enemy, &foe.commands[place].action)?.is_none().then_some(place))
    }

    #[inline(always)]
    pub fn species(&self, creature: &impl Creature) -> &'c Species {
        &self.species[creature.species_id()]
    }

    #[inline(always)]
    pub(super) fn view<'a, C: Creature>(&'a self, position: &'a Position<C>, side: Side) -> View<'a, C> {
        View { side, own: position.side(side), enemy: position.side(side.other()), moved: &self.moved }
    }

    /// Why `side` may not take this action now, if it may not.
    #[inline(always)]
    pub fn refusal(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        action: &'c Action,
    ) -> Result<Option<Refusal<'c>>, Fault> {
        if action.is_never_refused {
            return Ok(None);
        }
        if let Some(when) = &action.when
            && when.evaluate(&self.view(position, side), &mut NoDice)? == 0
        {
            return Ok(Some(Refusal::Untimely(when)));
        }
        let costs = &action.changes[..action.costs];
        for (paid, cost) in costs.iter().enumerate() {
            let view = self.view(position, side);
            // Each cost sees the traits as the earlier costs will leave them.
            let after_paying = |read: &Read| {
                let spent =
                    costs[..paid].iter().position(|earlier| Read::new(Bank::Own, earlier.slot) == *read);
                view.of(read) - spent.map_or(0, |earlier| self.moved[earlier])
            };
            let price = cost.amount.evaluate(&after_paying, &mut NoDice)?.max(0);
            if price > position.side(side).get_for(cost.slot, Purpose::Range(price, i64::MAX)).max(0) {
                return Ok(Some(Refusal::Short { cost, price }));
            }
            self.moved[paid] = price;
        }
        Ok(None)
    }

    /// Visits the commands that would not be refused, sorted by key.
    fn each_usable(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Fault> {
        let species = self.species(position.side(side));
        for &command in &species.by_key {
            if self.refusal(position, side, &species.commands[command].action)?.is_none() {
                visit(command);
            }
        }
        Ok(())
    }

    /// The hero's moves, in the order written. Where it has no other, it has `wait`.
    pub fn usable(&mut self, position: &Position<impl Creature>) -> Result<Vec<usize>, Fault> {
        let mut usable = Vec::new();
        if self.stun(position, Side::Hero).is_none() {
            self.each_usable(position, Side::Hero, |command| usable.push(command))?;
        }
        usable.extend(usable.is_empty().then(|| self.species(&position.hero).waiting()));
        usable.sort_unstable();
        Ok(usable)
    }

    /// The first rule whose condition holds and whose command would not be refused.
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        rules: &[LinkedRule],
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        let species = self.species(position.side(side));
        for rule in rules {
            if let Some(condition) = &rule.condition
                && condition.evaluate(&self.view(position, side), dice)? == 0
            {
                continue;
            }
            let command = match rule.command {
                Some(it) => {
                    self.refusal(position, side, &species.commands[it].action)?.is_none().then_some(it)
                }
                None => {
                    std::hint::cold_path();
                    let referee = &mut *self;
                    dice.lend(move |dice| referee.pick_evenly(position, side, dice))?
                }
            };
            if let Some(command) = command {
                return Ok(Some(Pick { rule: rule.number, command }));
            }
        }
        Ok(None)
    }

    /// What is left to a hero for whom no rule applies: `wait`, if it has no command that it could use.
    #[inline(always)]
    pub fn last_resort(&mut self, position: &Position<impl Creature>) -> Result<Option<Pick>, Fault> {
        Ok(self
            .must_wait(position)?
            .then(|| Pick { rule: Pick::NO_RULE, command: self.species(&position.hero).waiting() }))
    }

    /// Whether the hero has no command that it could use.
    #[cold]
    pub(super) fn must_wait(&mut self, position: &Position<impl Creature>) -> Result<bool, Fault> {
        let mut can_act = false;
        if self.stun(position, Side::Hero).is_none() {
            self.each_usable(position, Side::Hero, |_| can_act = true)?;
        }
        Ok(!can_act)
    }

    fn pick_evenly(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Fault> {
        // There are fewer than 64 punctuation marks that can be keys.
        let (mut usable, mut count) = ([0_u8; 64], 0);
        self.each_usable(position, side, |command| {
            usable[count] = command as u8;
            count += 1;
        })?;
        Ok((count > 0).then(|| usable[dice.roll(count as i64) as usize].into()))
    }

    /// A template with its blanks filled in, as `side` says it.
    pub fn fill(
        &self,
        position: &Position<impl Creature>,
        side: Side,
        template: &Template<Read>,
    ) -> Result<String, Fault> {
        let pieces = template.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Ok(text.clone()),
            Piece::Name(Whose::Own) => Ok(position.side(side).name().to_owned()),
            Piece::Name(Whose::Enemy) => Ok(position.side(side.other()).name().to_owned()),
            Piece::Value(formula) => {
                formula.evaluate(&self.view(position, side), &mut NoDice).map(|value| value.to_string())
            }
        });
        pieces.collect()
    }
}
