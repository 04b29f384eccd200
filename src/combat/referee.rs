//! The questions that change nothing: may this command be used, and which rule plays?

use super::action::{Action, Change, LinkedRule};
use super::cast::{Cast, LinkedEffect};
use super::creature::Creature;
use super::phase::{Phase, Stage};
use super::place::{Order, Place, Side};
use super::position::Position;
use super::slots::{Bank, Read};
use super::species::Species;
use super::view::{Pair, View};
use crate::creature::Trigger;
use crate::dice::Dice;
use crate::formula::{Fault, Formula, NoDice, Piece, Purpose, Template, Values, Whose};

/// Holds the cast and some scratch space, so that a turn allocates nothing.
pub struct Referee<'c> {
    pub(super) cast: &'c Cast,
    species: &'c [Species],
    /// The workspace of the action in hand.
    pub(super) workspace: Vec<i64>,
    /// That of the action which a death has interrupted.
    set_aside: Vec<i64>,
    /// The costs and rolls that all the targets of one command share.
    pub(super) shared: Vec<i64>,
    /// Who acts in a round, each with its initiative.
    pub(super) speeds: Vec<(i64, Place)>,
}

pub enum Refusal<'c> {
    /// Its `when` is false.
    Untimely(&'c Formula<Read>),
    Short {
        cost: &'c Change,
        price: i64,
    },
}

/// The rule that plays, and what it orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub rule: usize,
    pub order: Order,
}

impl Pick {
    /// The rule of a `wait`.
    pub const NO_RULE: usize = usize::MAX;

    /// A copy made field by field. Where one of two picks comes from a call, this keeps the other in registers.
    #[inline(always)]
    pub fn repacked(self) -> Self {
        Self { rule: self.rule, order: Order { command: self.order.command, target: self.order.target } }
    }
}

impl<'c> Referee<'c> {
    pub fn new(cast: &'c Cast) -> Self {
        Self {
            cast,
            species: &cast.species,
            workspace: vec![0; cast.workspace],
            set_aside: vec![0; cast.workspace],
            shared: Vec::new(),
            speeds: Vec::new(),
        }
    }

    pub(super) fn swap_workspace(&mut self) {
        std::mem::swap(&mut self.workspace, &mut self.set_aside);
    }

    /// The effect that keeps this side from acting, if one does.
    #[inline(always)]
    pub fn stun(&self, position: &Position<impl Creature>, side: Side) -> Option<&'c LinkedEffect> {
        self.stuns_on(position.side(side)).next()
    }

    /// All the effects that keep this creature from acting.
    #[inline(always)]
    pub fn stuns_on<C: Creature>(&self, creature: &C) -> impl Iterator<Item = &'c LinkedEffect> {
        let effects = if self.cast.has_stuns { &self.cast.effects[..] } else { &[] };
        effects.iter().filter(move |effect| effect.stuns && creature.get(effect.slot) > 0)
    }

    /// Whether a phase will do nothing, so that a solver need not stop before it.
    #[inline]
    pub fn is_uneventful(&self, position: &Position<impl Creature>, phase: Phase) -> bool {
        let species = self.species(position.side(phase.side));
        phase.stage == Stage::EachTurn
            && species.hooks[Trigger::EachTurn as usize].is_empty()
            && !species.shows_intent
    }

    /// The number of the foe's intent, unless that is the plain blow or would be refused by now.
    pub fn intended_answer(&mut self, position: &Position<impl Creature>) -> Result<Option<usize>, Fault> {
        let foe = self.species(&position.enemy);
        let Some(number) = position.enemy.intended() else { return Ok(None) };
        Ok(self.refusal(position, Side::Enemy, &foe.commands[number].action)?.is_none().then_some(number))
    }

    #[inline(always)]
    pub fn species(&self, creature: &impl Creature) -> &'c Species {
        &self.species[creature.species_id()]
    }

    #[inline(always)]
    pub(super) fn view<'a, C: Creature>(&'a self, position: &'a Position<C>, side: Side) -> View<'a, C> {
        self.view_of(position.pair(side))
    }

    #[inline(always)]
    pub(super) fn view_of<'a, C>(&'a self, pair: Pair<'a, C>) -> View<'a, C> {
        View { pair, workspace: &self.workspace }
    }

    /// Why `side` may not take this action now, if it may not.
    #[inline(always)]
    pub fn refusal(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        action: &'c Action,
    ) -> Result<Option<Refusal<'c>>, Fault> {
        self.refusal_for(position.pair(side), action)
    }

    #[inline(always)]
    pub(super) fn refusal_for(
        &mut self,
        pair: Pair<impl Creature>,
        action: &'c Action,
    ) -> Result<Option<Refusal<'c>>, Fault> {
        if action.is_never_refused {
            return Ok(None);
        }
        if let Some(when) = &action.when
            && !when.holds(&self.view_of(pair), &mut NoDice)?
        {
            return Ok(Some(Refusal::Untimely(when)));
        }
        let costs = action.costs();
        for (paid, cost) in costs.iter().enumerate() {
            let view = self.view_of(pair);
            // Each cost sees the traits as the earlier costs will leave them.
            let after_paying = |read: &Read| {
                let spent =
                    costs[..paid].iter().position(|earlier| Read::new(Bank::Own, earlier.slot) == *read);
                view.of(read) - spent.map_or(0, |earlier| self.workspace[earlier])
            };
            let price = cost.amount.evaluate(&after_paying, &mut NoDice)?.max(0);
            if price > pair.own.get_for(cost.slot, Purpose::Range(price, i64::MAX)).max(0) {
                return Ok(Some(Refusal::Short { cost, price }));
            }
            self.workspace[paid] = price;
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

    /// The hero's moves in a duel, in the order written. Where it has no other, it has `wait`.
    pub fn usable(&mut self, position: &Position<impl Creature>) -> Result<Vec<usize>, Fault> {
        let mut usable = Vec::new();
        if self.stun(position, Side::Hero).is_none() {
            self.each_usable(position, Side::Hero, |command| usable.push(command))?;
        }
        usable.extend(usable.is_empty().then(|| self.species(&position.hero).waiting()));
        usable.sort_unstable();
        Ok(usable)
    }

    /// In a duel, the first rule whose condition holds and whose command would not be refused.
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        rules: &[LinkedRule],
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        for rule in rules {
            if let Some(condition) = &rule.condition
                && !condition.holds(&self.view(position, side), dice)?
            {
                continue;
            }
            let command = match rule.command {
                Some(it) => {
                    let action = &self.species(position.side(side)).commands[it].action;
                    self.refusal(position, side, action)?.is_none().then_some(it)
                }
                None => {
                    std::hint::cold_path();
                    let referee = &mut *self;
                    dice.lend(move |dice| referee.pick_evenly(position, side, dice))?
                }
            };
            if let Some(command) = command {
                return Ok(Some(Pick { rule: rule.number, order: command.into() }));
            }
        }
        Ok(None)
    }

    /// Whether the hero of a duel has no command that it could use.
    #[cold]
    pub(super) fn must_wait_in_a_duel(&mut self, position: &Position<impl Creature>) -> Result<bool, Fault> {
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
        let species = self.species(position.side(side));
        species.pick_evenly(dice, |command| Ok(self.refusal(position, side, &command.action)?.is_none()))
    }

    /// A template with its blanks filled in, as the first of a pair says it.
    pub(super) fn fill<C: Creature>(
        &self,
        position: &Position<C>,
        pair: Pair<C>,
        template: &Template<Read>,
    ) -> Result<String, Fault> {
        let pieces = template.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Ok(text.clone()),
            Piece::Name(Whose::Own) => Ok(position.label(pair.own.figure())),
            Piece::Name(Whose::Enemy) => Ok(position.label(pair.enemy.figure())),
            Piece::Value(formula) => {
                formula.evaluate(&self.view_of(pair), &mut NoDice).map(|value| value.to_string())
            }
        });
        pieces.collect()
    }
}
