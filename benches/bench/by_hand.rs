//! The Rabbit against the ScubaArgentine, with the rules and the strategy written straight in Rust.

use std::hint::black_box;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub const STRATEGY: &str = "% if life < 60; *; / if enemy.life % 10 >= 5; ^";
pub const BATTLES: u64 = 10_000_000;
pub const SEED: u64 = 1;

pub type Dice = Xoshiro256PlusPlus;

pub struct Totals {
    pub wins: u64,
    pub turns: u64,
    pub seconds: f64,
}

pub fn fastest() -> Totals {
    (0..5).map(|_| play(SEED)).min_by(|one, other| one.seconds.total_cmp(&other.seconds)).unwrap()
}

pub fn play(seed: u64) -> Totals {
    let seed = black_box(seed);
    let (start, mut wins, mut turns) = (Instant::now(), 0, 0);
    for number in 0..BATTLES {
        let dice = &mut dice_of_battle(seed, number);
        let (mut life, mut bombs, mut enemy) = (10, 3, 46);
        while life > 0 {
            turns += 1;
            let weapon = if life < 60 {
                life += roll(dice, 44);
                0
            } else if bombs > 0 {
                bombs -= 1;
                86
            } else if enemy % 10 >= 5 {
                roll(dice, 4 + (enemy % 10) * (enemy % 10))
            } else {
                13
            };
            enemy -= roll(dice, 2 + weapon) - magick(dice, 91);
            if enemy <= 0 {
                wins += 1;
                break;
            }
            life -= roll(dice, 35 + 2) - magick(dice, 44);
        }
    }
    Totals { wins, turns, seconds: start.elapsed().as_secs_f64() }
}

#[inline]
pub fn dice_of_battle(seed: u64, number: u64) -> Dice {
    Dice::seed_from_u64(split_mix(split_mix(seed, 2), number) >> 11)
}

fn magick(dice: &mut Dice, charisma: i64) -> i64 {
    let roll = roll(dice, charisma);
    if roll % 9 == 7 { roll / 4 } else { 0 }
}

#[inline]
pub fn roll(dice: &mut Dice, sides: i64) -> i64 {
    let sides = sides as u64;
    loop {
        let product = u128::from(dice.next_u64()) * u128::from(sides);
        if product as u64 >= sides || product as u64 >= sides.wrapping_neg() % sides {
            return (product >> 64) as i64;
        }
    }
}

fn split_mix(state: u64, index: u64) -> u64 {
    let z = state.wrapping_add((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}
