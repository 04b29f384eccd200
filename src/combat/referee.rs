//! The questions that change nothing: may this command be used, and which rule plays?

use super::action::{Action, Change, LinkedRule};
use super::cast::{Cast, Species};
use super::creature::Creature;
use super::event::Side;
use super::position::Position;
use super::slots::{Bank, Read, View};
use crate::dice::Dice;
use crate::formula::{Fault, Formula, NoDice, Piece, Template, Values, Whose};

/// Holds the cast and some scratch space, so that a turn allocates nothing.
pub struct Referee<'c> {
    species: &'c [Species],
    pub(super) has_closing_steps: bool,
    /// What each step of the command in hand has moved.
    pub(super) moved: Vec<i64>,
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

impl<'c> Referee<'c> {
    pub fn new(cast: &'c Cast) -> Self {
        let moved = vec![0; cast.most_changes];
        Self { species: &cast.species, has_closing_steps: cast.has_closing_steps, moved }
    }

    #[inline(always)]
    pub fn species(&self, creature: &impl Creature) -> &'c Species {
        &self.species[creature.species_id()]
    }

    #[inline(always)]
    pub(super) fn view<'a>(&'a self, position: &'a Position<impl Creature>, side: Side) -> View<'a> {
        let [own, enemy] = [position.side(side).current(), position.side(side.other()).current()];
        View { own: &own.values, enemy: &enemy.values, moved: &self.moved }
    }

    /// Why `side` may not take this action now, if it may not.
    #[inline(always)]
    pub fn refusal(
        &mut self,
        position: &Position<impl Creature>,
        side: Side,
        action: &'c Action,
    ) -> Result<Option<Refusal<'c>>, Fault> {
        if action.is_free {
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
            if price > position.side(side).get(cost.slot).max(0) {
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

    /// The hero's commands that would not be refused, in the order written.
    pub fn usable(&mut self, position: &Position<impl Creature>) -> Result<Vec<usize>, Fault> {
        let mut usable = Vec::new();
        self.each_usable(position, Side::Hero, |command| usable.push(command))?;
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
                None => self.pick_evenly(position, side, dice)?,
            };
            if let Some(command) = command {
                return Ok(Some(Pick { rule: rule.number, command }));
            }
        }
        Ok(None)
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
