//! Random creatures, solved and then simulated.

use super::{assert_near, autopilot, best, dummies, forecast, opening, sampling_error, simulate};
use crate::combat::tests::menagerie;
use crate::combat::{Policy, Position};
use crate::dice::{Dice, SeededDice};
use crate::odds::OddsBudget;
use crate::odds::chance::Method;
use crate::odds::outcomes::Prospect;
use crate::sim::{SampleSize, Simulation};
use crate::testing::effort;
use crate::watch::Unwatched;

const BATTLES: u64 = 5_000;
const BUDGET: OddsBudget = OddsBudget { outcomes: 1_000_000, turns: 20_000, ..OddsBudget::HINT };

const SPECIALS: [&str; 7] = [
    "cost = { mana = 1 }\nfight = '2d4 + 2'",
    "cost = { mana = 1 }\ngain = { life = 'rand(7)' }",
    "cost = { mana = 2 }\ndrain = { life = '1d4', mana = 1 }\ngain = { life = 'drain.life' }",
    "cost = { mana = 1, life = 1 }\ngain = { strength = 'rand(3)' }\nfight = 'rand(4)'",
    "when = 'enemy.poison < 1'\ninflict = { poison = 1 }",
    "cost = { mana = 2 }\nset = { life = 'start.life' }\nfight = 1",
    "drain = { weapon = 'rand(2)' }\nfight = 'rand(enemy.life % 4 + 2)'",
];
const ANSWERS: [&str; 4] =
    ["", "answer = 'random'", "answer = '+ if rand(3) == 0'", "answer = '+ if life < 5; !'"];
const EACH_TURN: &str = "[each_turn]\nwhen = 'enemy.poison > 0'\ndrain = { life = 'rand(enemy.poison + 1)' }";

fn creature(dice: &mut SeededDice) -> String {
    let (life, strength, weapon, mana) =
        (5 + dice.roll(6), 1 + dice.roll(2), 3 + dice.roll(3), 1 + dice.roll(3));
    let charisma = [0, 0, 9, 17][dice.index(4)];
    let (answer, special) = (ANSWERS[dice.index(ANSWERS.len())], SPECIALS[dice.index(SPECIALS.len())]);
    let each_turn = if special.contains("poison") { EACH_TURN } else { "" };
    format!(
        "life = {life}\nstrength = {strength}\ncharisma = {charisma}\nweapon = {weapon}\n{answer}\n\
         [traits]\nmana = {mana}\n[commands.'!']\nfight = 'weapon'\n[commands.'+']\n{special}\n{each_turn}"
    )
}

fn battles() -> impl Iterator<Item = Position> {
    (0..effort(24).into()).map(|seed| {
        let mut dice = SeededDice::new(seed);
        let (hero, foe) =
            [("A", "B"), ("A", "B"), ("A:2", "B"), ("A", "Dummy,B"), ("B,A", "A")][dice.index(5)];
        opening(&dummies(&creature(&mut dice), &creature(&mut dice)), hero, foe)
    })
}

#[test]
fn a_strategy_wins_as_often_as_its_odds_say() {
    let strategies = ["random", "+; !", "+ if life < 5; ! if enemy.life > 1"].into_iter().cycle();
    for (position, rules) in battles().zip(strategies) {
        let win = forecast(&position, Some(rules), BUDGET).unwrap().win;
        assert_eq!(win.method(), Method::Exact);
        let simulated = simulate(&position, &autopilot(&position, rules), BATTLES).win_rate();
        assert_near(simulated.value(), win.value, sampling_error(win.value, BATTLES));
    }
}

#[test]
fn best_play_achieves_what_its_odds_promise() {
    for position in battles() {
        let promised = forecast(&position, None, BUDGET).unwrap();
        let win = promised.win.value;
        assert_eq!(promised.win.method(), Method::Exact);
        assert!(promised.moves.iter().all(|each| each.win.unwrap().interval[0] <= win + 1e-4));
        let best = best(&position, BUDGET);
        assert_near(
            simulate(&position, &best, BATTLES).win_rate().value(),
            win,
            sampling_error(win, BATTLES),
        );
    }
}

#[test]
fn a_sampled_turn_agrees_with_the_exact_one() {
    for position in battles() {
        let weigh = |budget| Prospect::of_each(&position, &[0.into()], 3, budget, &Unwatched).unwrap()[0];
        let (exact, sampled) = (weigh(BUDGET), weigh(OddsBudget { outcomes: 0, turns: 4_000_000, ..BUDGET }));
        assert_eq!((exact.samples, sampled.samples), (None, Some(BATTLES)));
        assert_near(sampled.kill, exact.kill, sampling_error(exact.kill, BATTLES));
        assert_near(sampled.die, exact.die, sampling_error(exact.die, BATTLES));
        assert_near(sampled.damage, exact.damage, 0.15);
    }
}

#[test]
fn parties_win_as_often_as_their_odds_say() {
    let mut in_doubt = 0;
    for seed in 0..effort(100).into() {
        let position = menagerie::melee(seed);
        let [random, perfect] =
            [Some("random"), None].map(|rules| forecast(&position, rules, BUDGET).unwrap().win);
        if [random, perfect].iter().all(|win| win.method() == Method::Exact) {
            assert_achieves(&position, &autopilot(&position, "random"), random.value);
            assert_achieves(&position, &best(&position, BUDGET), perfect.value);
            assert!(random.value <= perfect.value + 1e-6, "seed {seed}");
            in_doubt += u32::from((0.01..0.99).contains(&random.value));
        }
    }
    assert!(in_doubt > effort(25), "only {in_doubt} fights were worth solving");
}

/// Some of these battles never end, so they are cut short, and then could have gone either way.
#[track_caller]
fn assert_achieves(opening: &Position, policy: &impl Policy, win: f64) {
    const FEWER: u64 = 1_000;
    let simulation = Simulation { opening, seed: 7, budget: SampleSize::Battles(FEWER), max_turns: 100 };
    let totals = simulation.run(policy, &Unwatched).unwrap().0;
    let [least, most] = [0, totals.cut_off].map(|more| (totals.wins() + more) as f64 / FEWER as f64);
    assert_near(win, win.clamp(least, most), sampling_error(win, FEWER));
}
