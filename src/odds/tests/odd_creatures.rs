//! Battles that stall, fault, or are far past the budget.

use super::{SMALL, advice, assert_near, autopilot, best, dummies, forecast, opening, question, simulate};
use crate::combat::Body;
use crate::combat::{Position, Setting};
use crate::odds::chance::Method;
use crate::odds::{Best, Culprit, Memory, OddsBudget, Question};
use crate::watch::Watch;

fn duel(a: &str, b: &str) -> Position {
    opening(&dummies(a, b), "A", "B")
}

#[track_caller]
fn assert_exact(position: &Position, rules: Option<&str>, expected: f64) {
    let win = forecast(position, rules, OddsBudget { turns: SMALL.turns, ..OddsBudget::HINT }).unwrap().win;
    assert_eq!(win.method(), Method::Exact);
    assert_near(win.value, expected, 2e-6);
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
    assert!(totals.wins() == 100 && totals.turns < 1_500, "{totals:?}");
}

#[test]
fn a_hero_with_no_usable_command_cannot_win() {
    let position = duel("[commands.'!']\nwhen = 'life > 10'\nfight = 9", "");
    assert_exact(&position, None, 0.0);
    assert_eq!(advice(&position, SMALL).order.command, position.hero.species().waiting());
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
fn every_kind_of_dice_is_exact_even_in_a_pool_of_thirty() {
    let kill = |test: &str| {
        let hero =
            format!("traits.shots = 1\ncommands.shoot = {{ cost.shots = 1, drain.life = '10 * ({test})' }}");
        let forecast =
            forecast(&duel(&hero, ""), None, OddsBudget { turns: 1_000, ..OddsBudget::HINT }).unwrap();
        assert!(
            forecast.win.method() == Method::Exact && forecast.moves[0].prospect.samples.is_none(),
            "{test}"
        );
        forecast.moves[0].prospect.kill
    };
    for (test, chance) in [
        ("d6! >= 8", 5.0 / 36.0),
        ("4dF >= 2", 15.0 / 81.0),
        ("4d6dl1 == 18", 21.0 / 1_296.0),
        ("hits(14, 6, 5) >= 5", 0.524_5),
        ("hits(30, 10, 10) > 0", 1.0 - 0.9_f64.powi(30)),
        ("30d6!k1 > 12", 1.0 - (35.0_f64 / 36.0).powi(30)),
        ("30d10!kl9 == 9 or 30d10!k9 < 0", 0.002_020),
        ("30d6! % 2", 0.5),
    ] {
        assert_near(kill(test), chance, 1e-6);
    }
}

#[test]
fn a_battle_that_is_stuck_or_endless_has_no_ending() {
    let position = duel(GAMBLER, "");
    for rules in ["!", "!; wait"] {
        let strategy = autopilot(&position, rules);
        let question =
            Question { strategy: Some(&strategy), wants_endings: true, ..question(&position, SMALL) };
        let endings = question.answer(Vec::new(), &Memory::default()).unwrap().endings.unwrap();
        assert_eq!(endings.method, Method::Exact);
        assert_near(endings.each().map(|(_, chance)| chance).sum(), 1.0 / 3.0, 1e-6);
    }
}

#[test]
fn huge_rolls_are_sampled() {
    for (weapon, damage) in [("1000d8", 2_250.0), ("rand(10 ** 18)", 2.5e17)] {
        let position = duel(&format!("[commands.'!']\nfight = '{weapon}'"), "weapon = 5");
        let forecast = forecast(&position, None, OddsBudget { turns: 1_000, ..OddsBudget::FULL }).unwrap();
        let prospect = forecast.moves[0].prospect;
        assert!(prospect.samples.is_some() && forecast.win.method() == Method::Estimate);
        assert!(prospect.kill > 0.9 && forecast.win.value > 0.99);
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
fn how_a_formula_is_spelt_does_not_decide_whether_it_is_solved() {
    let five = ["(1d20 > 10)"; 5].join(" + ");
    let spellings = [
        (&*format!("10 * ({five} == 5)"), 1.0 / 32.0),
        ("10 * (rand(100) < 95)", 0.95),
        ("10 * (rand(10 ** 18) < 95 * 10 ** 16)", 0.95),
        ("10 * (20d20kh1 < 20)", 0.95_f64.powi(20)),
    ];
    for (amount, chance) in spellings {
        let hero =
            format!("traits.shots = 1\ncommands.shoot = {{ cost.shots = 1, drain.life = '{amount}' }}");
        assert_exact(&duel(&hero, ""), None, chance);
    }
}

#[test]
fn what_is_too_large_is_named() {
    let culprit = |hero| forecast(&duel(hero, "weapon = 3"), None, SMALL).unwrap().culprit.unwrap();
    let wide = culprit("commands.hit.damage = 'rand(10 ** 9) % 7'");
    assert!(matches!(&wide, Culprit::Formula(text) if text == "rand(10 ** 9) % 7"), "{wide:?}");
    let hoard = culprit("traits.gold = 0\ncommands.dig = { gain.gold = 'd1000', damage = 'gold % 3' }");
    assert!(matches!(&hoard, Culprit::Traits(traits) if traits[0].1 == "gold"), "{hoard:?}");
}

#[test]
fn huge_lives_that_take_few_values_are_solved() {
    for unit in [1_000_i64, 10_i64.pow(15)] {
        let creature = format!("life = {}\nanswer = 'hit'\ncommands.hit.damage = '{unit} * d2'", 2 * unit);
        // The hero wins at once, or else after the foe has failed to.
        assert_exact(&duel(&creature, &creature), None, 0.75);
    }
}

#[test]
fn a_blow_that_is_far_more_than_enough_is_solved() {
    let hero = "commands.hit.damage = 'if(rand(4), 0, 10 ** 12)'";
    // Each turn it wins a time in four, and it lives through two answers.
    let foe = "life = 50\ncharisma = 40\nanswer = 'hit'\ncommands.hit.damage = 4";
    assert_exact(&duel(hero, foe), None, 1.0 - 0.75_f64.powi(3));
}

#[test]
fn a_long_fight_is_solved() {
    let budget = OddsBudget { turns: SMALL.turns, ..OddsBudget::FULL };
    let proved = forecast(&duel("weapon = 9", "life = 4_000"), None, budget).unwrap().proved;
    assert!(proved.have_met() && proved.high == 1.0, "{proved:?}");
}

#[test]
fn a_hero_that_can_heal_for_ever_has_only_its_one_throw() {
    let hero = format!("life = 30\n{GAMBLER}\n[commands.'+']\ngain = {{ life = 'min(d6 + 3, 30 - life)' }}");
    let position = duel(&hero, "weapon = 5");
    assert_exact(&position, None, 1.0 / 3.0);
}

#[test]
fn a_battle_that_is_cut_off_is_unknown_and_not_lost() {
    let position = duel("weapon = 9", "life = 400_000");
    let win = |max_turns| {
        let question = Question { max_turns, ..question(&position, OddsBudget { turns: 200_000, ..SMALL }) };
        question.answer(Vec::new(), &Memory::default()).unwrap().win
    };
    assert!(win(1_000).is_unknown() && win(1_000).interval == [0.0, 1.0]);
    assert_eq!(win(200_000).value, 1.0);
}

#[test]
fn an_interrupt_cancels_best_play_but_leaves_the_odds_so_far() {
    struct Impatient;
    impl Watch for Impatient {
        fn interrupted(&self) -> bool {
            true
        }

        fn progress(&self, _: &str, _: u64, _: Option<u64>) {}
    }
    let position = duel(GAMBLER, "");
    assert_eq!(Best::new(&position, SMALL, &Impatient).unwrap_err().to_string(), "error: interrupted");
    let moves = question(&position, SMALL).this_turn().unwrap();
    let forecast =
        Question { watch: &Impatient, ..question(&position, SMALL) }.answer(moves, &Memory::default());
    assert!(forecast.is_ok_and(|it| it.is_interrupted && it.win.is_unknown() && it.moves.len() == 2));
}
