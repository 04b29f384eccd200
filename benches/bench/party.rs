//! Parties, and the Company against the Ambush, from `examples/party.toml`, written straight in Rust.

use std::cmp::Reverse;
use std::hint::black_box;
use std::ops::Range;
use std::time::Instant;

use crate::Baseline;
use crate::by_hand::{Dice, SEED, Totals, dice_of_battle, roll};
use crate::program::Program;

pub const BATTLES: u64 = 300_000;
const HEROES: Range<usize> = 0..4;
const FOES: Range<usize> = 4..10;
const BOUNCER: usize = 0;
const BURGLAR: usize = 1;
const CURATE: usize = 2;
const POSTGRADUATE: usize = 3;

#[derive(Clone, Copy)]
struct Sheet {
    life: i64,
    armour: i64,
    skill: i64,
    agility: i64,
    die: i64,
    might: i64,
}

const GOBLIN: Sheet = Sheet { life: 7, armour: 15, skill: 4, agility: 2, die: 6, might: 2 };
const SHEETS: [Sheet; 10] = {
    let mut all = [GOBLIN; 10];
    all[BOUNCER] = Sheet { life: 13, armour: 18, skill: 5, agility: 0, die: 8, might: 3 };
    all[BURGLAR] = Sheet { life: 9, armour: 14, skill: 5, agility: 3, die: 6, might: 3 };
    all[CURATE] = Sheet { life: 10, armour: 16, skill: 4, agility: 0, die: 6, might: 2 };
    all[POSTGRADUATE] = Sheet { life: 7, armour: 12, skill: 5, agility: 2, die: 10, might: 0 };
    all
};

pub fn all(baseline: &Baseline) {
    let program = Program::new();
    program.write("creatures/party.toml", include_str!("../../examples/party.toml"));
    program.write("creatures/small.toml", include_str!("../../tests/fixtures/parties.toml"));
    let sim = |sides: &str| program.fastest(3, &format!("sim {sides} --party --seed {SEED} --threads 1"));

    baseline.print("sim 4 against 6, to half a point", sim("Company Ambush").0);

    for size in [10, 100] {
        let (cost, answers) = sim(&format!("Porter:{size} Porter:{size} --battles {}", 1_000_000 / size));
        let moves = answers[0]["commands"][0]["plays"].as_f64().unwrap();
        baseline.print(&format!("sim {size} against {size}"), cost);
        println!("  {:.0} ns for each move of a hero", cost.seconds / moves * 1e9);
    }
    for row in include_str!("../../tests/fixtures/parties.tsv").lines().skip(1) {
        let [heroes, foes, _, best] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (cost, answers) = program.fastest(1, &format!("odds {heroes} {foes} --party"));
        assert_eq!(format!("{:.6}", answers[0]["win"].as_f64().unwrap()), best);
        baseline.print(&format!("odds {heroes} {foes}"), cost);
    }
}

pub fn play() -> Totals {
    let (seed, start, mut wins, mut turns) = (black_box(SEED), Instant::now(), 0, 0);
    for number in 0..BATTLES {
        let dice = dice_of_battle(seed, number);
        let mut fight = Fight { dice, lives: SHEETS.map(|it| it.life), taunting: 0, prayers: 2, spells: 1 };
        let mut order: [_; 10] = std::array::from_fn(|who| (Reverse(fight.d(20) + SHEETS[who].agility), who));
        order.sort_unstable();
        while fight.is_on() {
            turns += 1;
            for (_, who) in order {
                if fight.lives[who] > 0 && fight.is_on() {
                    fight.act(who);
                }
            }
            fight.taunting -= i64::from(fight.taunting > 0);
        }
        wins += u64::from(fight.standing(HEROES).count() > 0);
    }
    Totals { wins, turns, seconds: start.elapsed().as_secs_f64() }
}

struct Fight {
    dice: Dice,
    lives: [i64; 10],
    taunting: i64,
    prayers: i64,
    spells: i64,
}

impl Fight {
    fn d(&mut self, sides: i64) -> i64 {
        1 + roll(&mut self.dice, sides)
    }

    fn standing(&self, side: Range<usize>) -> impl Iterator<Item = usize> + use<> {
        let lives = self.lives;
        side.filter(move |&who| lives[who] > 0)
    }

    fn is_on(&self) -> bool {
        self.standing(HEROES).next().is_some() && self.standing(FOES).next().is_some()
    }

    fn act(&mut self, who: usize) {
        let (heroes, foes) = (self.standing(HEROES).count(), self.standing(FOES).count());
        if FOES.contains(&who) {
            let target = self.standing(HEROES).min_by_key(|&hero| {
                let whim = if heroes > 1 { self.d(100) } else { 0 };
                Reverse(whim + if hero == BOUNCER { 100 * self.taunting } else { 0 })
            });
            return self.attack(who, target.unwrap(), 1);
        }
        let is_hurt = |&hero: &usize| self.lives[hero] <= 4;
        match who {
            BOUNCER if foes > 2 && heroes > 1 && self.lives[who] > 6 && self.taunting == 0 => {
                self.taunting = 2
            }
            CURATE
                if self.prayers > 0
                    && let Some(hero) =
                        self.standing(HEROES).filter(is_hurt).min_by_key(|&it| self.lives[it]) =>
            {
                self.prayers -= 1;
                self.lives[hero] = SHEETS[hero].life.min(self.lives[hero] + self.d(8) + 3);
                return;
            }
            POSTGRADUATE if foes > 2 && self.spells > 0 => {
                self.spells -= 1;
                let heat = self.d(6) + self.d(6);
                for foe in self.standing(FOES) {
                    self.lives[foe] -= if self.d(20) + GOBLIN.agility >= 13 { heat / 2 } else { heat };
                }
                return;
            }
            _ => {}
        }
        let weakest = self.standing(FOES).min_by_key(|&foe| self.lives[foe]).unwrap();
        self.attack(who, weakest, if who == BURGLAR && heroes > 1 { 2 } else { 1 });
    }

    fn attack(&mut self, who: usize, target: usize, dice: i64) {
        let (Sheet { skill, die, might, .. }, roll) = (SHEETS[who], self.d(20));
        let hits = if roll == 20 { 2 } else { i64::from(roll > 1 && roll + skill >= SHEETS[target].armour) };
        if hits > 0 {
            self.lives[target] -= (0..hits * dice).map(|_| self.d(die)).sum::<i64>() + might;
        }
    }
}
