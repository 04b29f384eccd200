//! Formulas on middling rolls. They rank commands and size budgets, and are never shown as figures.

use crate::combat::{Action, Body, Position, Read, Side, Species};
use crate::dice::Dice;
use crate::formula::Formula;

/// The value of one of the hero's formulas.
#[inline]
pub fn typical(formula: &Formula<Read>, position: &Position) -> i64 {
    evaluate(formula, position, Side::Hero, &mut Middling { rolls: 0 })
}

/// How much more work than usual a turn is: 1, unless there are long formulas or handfuls of dice.
pub fn turn_cost(position: &Position) -> u64 {
    // Work is counted in rolls. The Rabbit's turn comes to about a quarter of this.
    const USUAL_TURN: u64 = 64;
    // In usual turns, for a small party.
    const AIMING: u64 = 4;
    let dearest = |side| position.species(side).map(|species| work(species, side, position)).max();
    let between_two = 1 + Side::BOTH.into_iter().filter_map(dearest).sum::<u64>() / USUAL_TURN;
    if position.is_a_duel() {
        between_two
    } else {
        between_two + AIMING + position.everywhere().count() as u64 / 4
    }
}

/// Counts the dice in a species' formulas, and a roll for every four bytes, which is about one operation.
fn work(species: &Species, side: Side, position: &Position) -> u64 {
    let actions = species
        .playable(side)
        .iter()
        .map(|it| &it.action)
        .chain(species.hooks.iter().flatten().map(|it| &**it));
    let (mut dice, mut operations) = (Middling { rolls: 0 }, 0);
    for formula in actions.flat_map(Action::formulas).chain(species.answer_conditions()) {
        evaluate(formula, position, side, &mut dice);
        operations += formula.text().len() as u64 / 4;
    }
    let longest_chain = species.commands.iter().map(|command| command.chain.len() as u64).max();
    (dice.rolls + operations) * longest_chain.unwrap_or(1).div_ceil(4)
}

/// Amounts moved read as 0. So does a fault, which is left for play to report.
#[inline]
fn evaluate(formula: &Formula<Read>, position: &Position, actor: Side, dice: &mut Middling) -> i64 {
    let value = |read: &Read| read.target(actor).map_or(0, |(side, slot)| position.side(side).get(slot));
    formula.evaluate(&value, dice).unwrap_or(0)
}

struct Middling {
    rolls: u64,
}

impl Dice for Middling {
    fn roll(&mut self, sides: i64) -> i64 {
        self.rolls += 1;
        sides.max(0) / 2
    }
}
