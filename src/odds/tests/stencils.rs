//! Fights with lives long enough to share stencils, and dice wide enough to make stretches, against
//! the plain enumerator.

use super::enumerator::values;
use super::{dummies, opening};
use crate::dice::SeededDice;
use crate::odds::OddsBudget;
use crate::odds::solve::GridSolver;
use crate::watch::Unwatched;

/// Between them they ask every kind of question about each life.
const COMMANDS: [&str; 9] = [
    "fight = 10",
    "damage = 'd2 + enemy.life % 3 + life % 2'",
    "damage = 'if(life < enemy.life, d9, 2)'",
    "when = 'life <= 6', gain = { life = 'rand(9)' }, damage = 1",
    "cost = { life = 3 }, damage = 'd3 + 4'",
    "drain = { life = 'd4' }, gain = { life = 'min(drain.life, start.life - life)' }",
    "when = 'enemy.life > 9', drain = { life = 'enemy.life / 2' }",
    "when = 'life < 4', set = { life = 'rand(9)' }",
    "damage = 'enemy.life == life'",
];

#[test]
fn shared_stencils_give_the_odds_of_plain_enumeration() {
    let mut in_doubt = 0;
    for seed in 0..30 {
        let mut dice = SeededDice::new(seed);
        let [hero, foe] = [(); 2].map(|()| {
            let [one, two] = [(); 2].map(|()| COMMANDS[dice.index(COMMANDS.len())]);
            format!("life = 16\nweapon = 9\nanswer = 'one; two'\ncommands = {{ one = {{ {one} }}, two = {{ {two} }} }}")
        });
        let position =
            opening(&dummies(&hero, &foe), ["A", "A:2"][dice.index(2)], ["B", "B:2"][dice.index(2)]);
        let best = values(&position, u64::MAX).unwrap()[0].iter().copied().fold(0.0, f64::max);
        let bounds = GridSolver::solve(&position, None, OddsBudget::FULL, &Unwatched).unwrap().opening();
        let holds = (bounds.low - 1e-6..bounds.high + 1e-6).contains(&best);
        assert!(holds && bounds.have_met(), "seed {seed}: {best} and {bounds:?}");
        in_doubt += usize::from((0.01..0.99).contains(&best));
    }
    assert!(in_doubt > 10, "only {in_doubt} fights were worth solving");
}
