//! Small random creatures that between them use every feature. Their numbers stay bounded, so
//! that every state of a fight can be listed.

use super::{dummies, opening};
use crate::combat::Position;
use crate::dice::SeededDice;

const EFFECTS: &str = "effects.life.each_turn.set = { life = 'min(life, 4)' }
    effects.poison.each_turn = { gain = { life = '-rand(2)' }, set = { poison = 0 } }
    effects.daze = { stuns = true, each_turn = { set = { daze = 'rand(2)' } } }
    effects.ward.on.hit = { set = { ward = 0 }, damage = 'hit.damage - d2' }
    traits = { mana = 1, _spare = 1, mood = 0 }";

const COMMANDS: [&str; 9] = [
    "fight = 'rand(2) + 2', kind = 'fire'",
    "fight = 'weapon'",
    "roll = { die = 'd3' }, damage = 'if(roll.die == 3, 2d2kh1, roll.die - 1)', kind = ['fire', 'loud']",
    "drain = { life = 'rand(2)' }, fight = 'drain.life + 2'",
    "cost = { mana = 1 }, free = true, damage = 'd2'",
    "inflict = { poison = 'not enemy.poison' }, then = 'jab'",
    "when = 'not enemy.daze', inflict = { daze = 'rand(2)' }, damage = 1, kind = 'loud'",
    "set = { ward = 1 }, then = ['jab', 'jab']",
    "damage = 'enemy.intent.one + mood + enemy.life % 2'",
];

/// A creature has one line from each row, or none.
const OPTIONS: [&[&str]; 9] = [
    &[
        "answer = 'random'",
        "intent = 'one if rand(2); two'",
        "intent = 'two if life < 3'",
        "answer = 'one; jab'",
    ],
    &["initiative = 'mood'", "initiative = 'rand(2)'"],
    &["charisma = 8"],
    &["on.emerge = { set = { mood = 'rand(2)' } }", "on.emerge = { drain = { life = 'rand(2)' } }"],
    &[
        "on.strike = { damage = 'hit.damage * rand(2) + hit.fire' }",
        "on.strike = { set = { mood = 'hit.loud' } }",
    ],
    &[
        "on.hit = { drain = { life = 'rand(2)' } }",
        "on.hit = { when = 'hit.fire', damage = 'hit.damage - start.mood' }",
    ],
    &[
        "on.enemy_command = { when = 'command.loud', drain = { life = 1 } }",
        "on.enemy_command.set = { mood = 'rand(2)' }",
    ],
    &["on.death = { cost = { _spare = 1 }, set = { life = 'rand(3)' } }", "on.death.drain = { life = 'd2' }"],
    &["each_turn = { cost = { mana = 1 }, drain = { life = 1 } }"],
];

fn creature(dice: &mut SeededDice) -> String {
    let [one, two] = [(); 2].map(|()| COMMANDS[dice.index(COMMANDS.len())]);
    let options =
        OPTIONS.map(|row| row.get(dice.index(row.len() + 2)).copied().unwrap_or_default()).join("\n");
    let jab = "hidden = true, when = 'life > 1', fight = 2";
    format!(
        "life = 3\nweapon = 3\n{EFFECTS}\n{options}\ncommands = {{ one = {{ {one} }}, two = {{ {two} }}, jab = {{ {jab} }} }}"
    )
}

pub fn battle(seed: u64) -> Position {
    let mut dice = SeededDice::new(seed);
    let (hero, foe) = [("A", "B"), ("A", "B"), ("A:2", "B"), ("A", "B,A")][dice.index(4)];
    opening(&dummies(&creature(&mut dice), &creature(&mut dice)), hero, foe)
}
