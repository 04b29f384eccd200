//! How much more work than usual a turn of this battle is, so that budgets can allow for it.

use super::guess::rolls;
use super::layout::{actions, species_of};
use crate::combat::{Action, Position, Side, Species};

/// In rolls. The Rabbit's turn comes to about a quarter of this.
const USUAL_TURN: u64 = 64;

/// 1 for ordinary creatures, and more for those with long formulas or handfuls of dice.
pub fn heft(position: &Position) -> u64 {
    let heaviest = |side| species_of(position, side).map(|species| work(species, side, position)).max();
    1 + [Side::Hero, Side::Enemy].into_iter().filter_map(heaviest).sum::<u64>() / USUAL_TURN
}

fn work(species: &Species, side: Side, position: &Position) -> u64 {
    /// Of a formula's text: about one operation.
    const BYTES_IN_A_ROLL: u64 = 4;
    let conditions = species.answer.iter().filter_map(|rule| rule.condition.as_ref());
    let formulas = actions(species, side).flat_map(Action::formulas).chain(conditions);
    formulas
        .map(|formula| rolls(formula, position, side) + formula.text().len() as u64 / BYTES_IN_A_ROLL)
        .sum()
}
