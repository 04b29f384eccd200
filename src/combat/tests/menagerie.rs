//! Small random creatures that between them use every feature. Their numbers stay bounded, so
//! that every state of a fight can be listed.

use super::{dummies, opening};
use crate::combat::Position;
use crate::dice::SeededDice;
use crate::host::Folder;

const EFFECTS: &str = "effects.life.each_turn.set = { life = 'min(life, 4)' }
    effects.poison.each_turn = { gain = { life = '-rand(2)' }, set = { poison = 0 } }
    effects.daze = { stuns = true, each_turn = { set = { daze = 'rand(2)' } } }
    effects.trip.skips = true
    effects.ward.on.hit = { set = { ward = 0 }, damage = 'hit.damage - d2' }
    traits = { mana = 1, _spare = 1, mood = 0 }";

const COMMANDS: [&str; 13] = [
    "fight = 'rand(2) + 2', kind = 'fire'",
    "fight = 'weapon'",
    "roll = { die = 'd3' }, damage = 'if(roll.die == 3, 2d2kh1, roll.die - 1)', kind = ['fire', 'loud']",
    "drain = { life = 'rand(2)' }, fight = 'drain.life + 2'",
    "cost = { mana = 1 }, free = true, damage = 'd2'",
    "inflict = { poison = 'not enemy.poison' }, then = 'jab'",
    "when = 'not enemy.daze', inflict = { daze = 'rand(2)' }, damage = 1, kind = 'loud'",
    "set = { ward = 1 }, then = ['jab', 'jab']",
    "damage = 'enemy.intent.one + mood + enemy.life % 2'",
    "leave = 'd3 == 1', damage = 'hits(2, 2, 2)', kind = 'loud'",
    "drain = { life = 'rand(2)' }, spare = 'enemy.life < 2 and d2 == 1', then = 'jab'",
    "when = 'not enemy.trip', inflict = { trip = 'rand(3)' }, damage = 'dF + 1'",
    "cost = { mana = 1 }, set = { trip = 1 }, yield = 'life == 1', damage = '2d2dl1', then = 'jab'",
];

/// A creature has one line from each row, or none.
const OPTIONS: [&[&str]; 10] = [
    &[
        "answer = 'random'",
        "intent = 'one if rand(2); two'",
        "intent = 'two if life < 3'",
        "answer = 'one; jab'",
    ],
    &["initiative = 'mood'", "initiative = 'rand(2)'", "initiative = 'command.loud'"],
    &["charisma = 8"],
    &[
        "on.emerge = { set = { mood = 'rand(2)' } }",
        "on.emerge = { drain = { life = 'rand(2)' } }",
        "on.emerge.leave = 'd4 == 1'",
    ],
    &[
        "on.dealt.gain = { life = 'hit.damage > 1' }",
        "on.dealt = { spare = 'enemy.life < 1 and rand(2)', leave = 'hit.fire and d3 == 1' }",
    ],
    &[
        "on.strike = { damage = 'hit.damage * rand(2) + hit.fire' }",
        "on.strike = { set = { mood = 'hit.loud' } }",
    ],
    &[
        "on.hit = { drain = { life = 'rand(2)' } }",
        "on.hit.yield = 'hit.damage >= life and rand(2)'",
        "on.hit = { when = 'hit.fire', damage = 'hit.damage - start.mood' }",
    ],
    &[
        "on.enemy_command = { when = 'command.loud', drain = { life = 1 } }",
        "on.enemy_command.set = { mood = 'rand(2)' }",
    ],
    &[
        "on.death = { cost = { _spare = 1 }, set = { life = 'rand(3)' } }",
        "on.death.drain = { life = 'd2' }",
        "on.death.leave = 'rand(2)'",
    ],
    &[
        "each_turn = { cost = { mana = 1 }, drain = { life = 1 } }",
        "each_turn.leave = 'life == 1 and rand(2)'",
    ],
];

const AIMS: [&str; 6] = [
    "",
    ", aim = 'random'",
    ", aim = 'rand(2) - target.life'",
    ", target = 'enemies'",
    ", target = 'ally', aim = 'allies + target.mood'",
    ", target = 'allies'",
];

fn creature(dice: &mut SeededDice, is_in_a_party: bool) -> String {
    let [one, two] = [(); 2].map(|()| {
        let aim = if is_in_a_party { AIMS[dice.index(AIMS.len())] } else { "" };
        [COMMANDS[dice.index(COMMANDS.len())], aim].concat()
    });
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
    opening(&dummies(&creature(&mut dice, false), &creature(&mut dice, false)), hero, foe)
}

pub fn melee(seed: u64) -> Position {
    let mut dice = SeededDice::new(seed);
    let mut registry = dummies(&creature(&mut dice, true), &creature(&mut dice, true));
    registry.define("name = 'Queue'\narray = ['A', 'B']").unwrap();
    let sides = [["A,B", "B"], ["A", "A,B"], ["A:2", "B"], ["A,B", "Queue"]][dice.index(4)];
    let [heroes, foes] = sides.map(|side| registry.side(side, true, Folder::default()).unwrap());
    Position::opening(&heroes, &foes).unwrap()
}
