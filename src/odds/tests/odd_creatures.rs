//! Battles that stall, fault, or are far past the budget.

use super::{SMALL, assert_near, best, dummies, forecast, opening, simulate};
use crate::combat::Body;
use crate::combat::{Position, Setting};
use crate::odds::{Advice, Best, Method, OddsBudget};
use crate::watch::{Unwatched, Watch};

fn duel(a: &str, b: &str) -> Position {
    opening(&dummies(a, b), "A", "B")
}

#[track_caller]
fn assert_exact(position: &Position, rules: Option<&str>, expected: f64) {
    let win = forecast(position, rules, SMALL).unwrap().win;
    assert_eq!(win.method(), Method::Exact);
    assert_near(win.value(), expected, 1e-6);
}

/// Waits, or stakes the battle on one throw that wins a time in three.
const GAMBLER: &str = "[traits]\nthrows = 1\n[commands.'.']\nname = 'wait'\n\
                       [commands.'!']\ncost = { throws = 1 }\ndrain = { life = 'if(rand(3), 0, 10)' }";

#[test]
fn a_battle_that_never_ends_or_gets_stuck_is_no_win() {
    let position = duel(GAMBLER, "");
    assert_exact(&position, Some("wait"), 0.0);
    assert_exact(&position, Some("!"), 1.0 / 3.0);
    assert_exact(&position, Some("random"), 1.0 / 3.0);
}

#[test]
fn waiting_keeps_up_no_false_hope() {
    assert_exact(&duel(GAMBLER, ""), None, 1.0 / 3.0);
}

#[test]
fn best_play_does_not_dither_when_every_command_wins() {
    let position = duel("[commands.'.']\nname = 'wait'\n[commands.'!']\nfight = 3", "");
    let totals = simulate(&position, &best(&position, SMALL), 100);
    assert!(totals.wins == 100 && totals.turns < 1_500, "{totals:?}");
}

#[test]
fn a_hero_with_no_usable_command_cannot_win() {
    let position = duel("[commands.'!']\nwhen = 'life > 10'\nfight = 9", "");
    assert_exact(&position, None, 0.0);
    assert_eq!(
        Advice::new(&position, SMALL, &Unwatched).unwrap().unwrap().command,
        position.hero.species().waiting()
    );
}

#[test]
fn a_counter_without_a_limit_is_solved() {
    let hero = "[traits]\nturn = 0\n[commands.'!']\ndrain = { life = '10 * rand(2)' }\n[each_turn]\ngain = { turn = 1 }";
    let foe = "answer = '!'\n[commands.'!']\ndrain = { life = '10 * rand(2)' }";
    assert_exact(&duel(hero, foe), None, 2.0 / 3.0);
}

#[test]
fn a_long_countdown_is_solved() {
    let hero =
        "[traits]\nturn = 0\n[commands.'!']\ngain = { turn = 1 }\ndrain = { life = '10 * (turn == 3000)' }";
    assert_exact(&duel(hero, ""), None, 1.0);
}

#[test]
fn a_setting_holds_for_the_first_creature_only() {
    let mut position =
        opening(&dummies("[commands.'!']\ndrain = { life = 10 }", "weapon = 20"), "A", "Dummy,B");
    Setting::new("enemy.life", 20).apply(&mut position).unwrap();
    Setting::new("enemy.weapon", 20).apply(&mut position).unwrap();
    // Two blows of rand(20) must come to less than 10.
    assert_exact(&position, None, 55.0 / 400.0);
}

#[test]
fn a_fault_names_its_formula() {
    let position = duel("[commands.'!']\ndrain = { life = 1 }\nfight = '0 / (enemy.life - 5)'", "");
    let error = forecast(&position, None, SMALL).unwrap_err().to_string();
    assert!(error.contains("division by zero in `0 / (enemy.life - 5)`"), "{error}");
}

#[test]
fn a_handful_of_dice_is_exact_by_its_sums() {
    // Of the 1,296 ways to roll 4d6, 1,170 make 10 or more. The sum of 41d2 is as often above 61 as not.
    for (amount, kill) in [("4d6", 1_170.0 / 1_296.0), ("41d2 - 52", 0.5), ("99d6 - 337", 0.5)] {
        let position = duel(&format!("[commands.'!']\ndrain = {{ life = '{amount}' }}"), "life = 10");
        let prospect = forecast(&position, None, OddsBudget::FULL).unwrap().moves[0].prospect;
        assert!(prospect.samples.is_none(), "{amount}");
        assert_near(prospect.kill, kill, 1e-12);
    }
}

#[test]
fn huge_rolls_are_sampled() {
    for (weapon, damage) in [("1000d6", 1_750.0), ("rand(10 ** 18)", 2.5e17)] {
        let position = duel(&format!("[commands.'!']\nfight = '{weapon}'"), "weapon = 5");
        let forecast = forecast(&position, None, OddsBudget { turns: 1_000, ..OddsBudget::FULL }).unwrap();
        let prospect = forecast.moves[0].prospect;
        assert!(prospect.samples.is_some() && forecast.win.method() == Method::Estimate);
        assert!(prospect.kill > 0.9 && forecast.win.value() > 0.99);
        assert_near(prospect.damage / damage, 1.0, 0.3);
    }
}

#[test]
fn a_million_creatures_are_solved_if_few_matter_and_else_estimated() {
    let doomed = opening(&dummies("weapon = 5", "weapon = 9"), "A", "B:1000000");
    assert_exact(&doomed, None, 0.0);
    let endless = opening(&dummies("weapon = 5", ""), "A", "B:1000000");
    assert_eq!(forecast(&endless, None, SMALL).unwrap().win.method(), Method::Estimate);
}

#[test]
fn an_interrupt_cancels() {
    struct Impatient;
    impl Watch for Impatient {
        fn interrupted(&self) -> bool {
            true
        }

        fn progress(&self, _: &str, _: u64, _: Option<u64>) {}
    }
    assert_eq!(Best::new(&duel(GAMBLER, ""), &Impatient).unwrap_err().to_string(), "error: interrupted");
}
