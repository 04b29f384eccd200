//! Formulas on middling rolls: for ranking commands and sizing budgets, never for a figure shown.

use crate::combat::{Bank, Body, Position, Read, Side};
use crate::dice::Dice;
use crate::formula::Formula;

/// The value of one of the hero's formulas.
#[inline]
pub fn typical(formula: &Formula<Read>, position: &Position) -> i64 {
    evaluate(formula, position, Side::Hero, &mut Middling { rolls: 0 })
}

/// How many dice one of this side's formulas rolls.
pub fn rolls(formula: &Formula<Read>, position: &Position, side: Side) -> u64 {
    let mut dice = Middling { rolls: 0 };
    evaluate(formula, position, side, &mut dice);
    dice.rolls
}

/// With nothing moved yet. A fault is left for play to report.
#[inline]
fn evaluate(formula: &Formula<Read>, position: &Position, side: Side, dice: &mut Middling) -> i64 {
    let value = |read: &Read| match read.bank {
        Bank::Own => position.side(side).values()[usize::from(read.index)],
        Bank::Enemy => position.side(side.other()).values()[usize::from(read.index)],
        Bank::Moved => 0,
    };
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
