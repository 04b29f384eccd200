//! The TorchDame against TheDamp, from `examples/duel.toml`, written straight in Rust. It has hooks and chains of commands.

use std::hint::black_box;
use std::time::Instant;

use crate::by_hand::{Dice, SEED, Totals, dice_of_battle, roll};

pub const BATTLES: u64 = 500_000;

struct Duellist {
    life: i64,
    armour: i64,
    skill: i64,
    might: i64,
    keen: i64,
}

const DAME: Duellist = Duellist { life: 88, armour: 18, skill: 7, might: 6, keen: 19 };
const DAMP: Duellist = Duellist { life: 84, armour: 15, skill: 7, might: 4, keen: 20 };

pub fn play() -> Totals {
    let (seed, start, mut wins, mut turns) = (black_box(SEED), Instant::now(), 0, 0);
    for number in 0..BATTLES {
        let (dice, mut dame, mut damp) = (&mut dice_of_battle(seed, number), DAME, DAMP);
        while dame.life > 0 && damp.life > 0 {
            turns += 1;
            attack(&dame, &mut damp, [1, 8], dice);
            let is_scorched = attack(&dame, &mut damp, [1, 4], dice);
            if damp.life > 0 && !is_scorched {
                damp.life = DAMP.life.min(damp.life + 10);
            }
            for weapon in [[1, 6], [2, 6], [2, 6]] {
                attack(&damp, &mut dame, weapon, dice);
            }
        }
        wins += u64::from(dame.life > 0);
    }
    Totals { wins, turns, seconds: start.elapsed().as_secs_f64() }
}

/// Gives whether it hit.
#[inline]
fn attack(striker: &Duellist, victim: &mut Duellist, [count, sides]: [i64; 2], dice: &mut Dice) -> bool {
    if striker.life <= 0 || victim.life <= 0 {
        return false;
    }
    let aim = 1 + roll(dice, 20);
    let hits =
        if aim >= striker.keen { 2 } else { i64::from(aim > 1 && aim + striker.skill >= victim.armour) };
    if hits > 0 {
        victim.life -= (0..hits * count).map(|_| 1 + roll(dice, sides)).sum::<i64>() + striker.might;
    }
    hits > 0
}
