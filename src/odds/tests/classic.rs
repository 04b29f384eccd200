//! The Rabbit's battles, against values worked out apart from this program.

use super::{SMALL, assert_near, autopilot, best, forecast, opening, sampling_error, simulate};
use crate::combat::{Order, Position, Referee, Setting, Silent, Turn};
use crate::crew::Crew;
use crate::dice::SeededDice;
use crate::odds::chance::Method;
use crate::odds::outcomes::Prospect;
use crate::odds::solve::GridSolver;
use crate::odds::solver::Solver;
use crate::odds::{Advice, Best, Grounds, Memory, OddsBudget};
use crate::registry::Registry;
use crate::watch::Unwatched;

fn rabbit_against(foe: &str) -> Position {
    opening(&Registry::built_in(), "Rabbit", foe)
}

fn with_life(mut position: Position, life: i64) -> Position {
    Setting::new("life", life).apply(&mut position).unwrap();
    position
}

fn advice(position: &Position, budget: OddsBudget) -> (char, Grounds) {
    let advice = super::advice(position, budget);
    (position.command(advice.order).key, advice.grounds)
}

#[test]
fn the_first_turn_in_the_grotto_gives_its_fractions() {
    let grotto = rabbit_against("ScubaArgentine");
    let expected = [
        [0.0, 1159.0 / 1628.0, 7.0],
        [0.0, 1159.0 / 1628.0, 41.0 / 4.0],
        [0.0, 15943.0 / 71632.0, 0.5],
        [337.0 / 728.0, 453_169.0 / 1_185_184.0, 87.0 / 2.0],
    ];
    let prospects = Prospect::of_each(&grotto, &[0, 1, 2, 3].map(Order::from), 1, SMALL, &Unwatched).unwrap();
    for (prospect, [kill, die, damage]) in prospects.into_iter().zip(expected) {
        assert_near(prospect.kill, kill, 1e-9);
        assert_near(prospect.die, die, 1e-9);
        assert_near(prospect.damage, damage, 1e-9);
    }
}

#[test]
fn one_turn_against_the_dragon_takes_few_outcomes() {
    let budget = OddsBudget { outcomes: 500_000, ..SMALL };
    let prospects =
        Prospect::of_each(&rabbit_against("Dragon"), &[0, 1, 2, 3].map(Order::from), 1, budget, &Unwatched)
            .unwrap();
    assert!(prospects.iter().all(|prospect| prospect.samples.is_none() && prospect.die > 0.97));
}

#[test]
fn a_fight_with_no_choice_gives_its_value() {
    let position = opening(&Registry::built_in(), "DwarvenAngel", "AssistantViceTentacleAndOmbudsman");
    let bounds = Solver::solve(&position, None, OddsBudget::FULL, &Unwatched).unwrap().opening();
    assert!(bounds.have_met() && (bounds.low - 2e-5..bounds.high + 2e-5).contains(&0.988_511), "{bounds:?}");
}

#[test]
fn any_number_of_threads_gives_the_same_bounds() {
    let position = opening(&Registry::built_in(), "TeaLady", "ScubaArgentine");
    let [one, three] = [1, 3].map(|threads| {
        Crew::of(Some(threads))
            .assist(|| Solver::solve(&position, None, OddsBudget::HINT, &Unwatched).unwrap().opening())
    });
    assert!(one == three && one.have_met(), "{one:?} and {three:?}");
}

#[test]
fn past_the_budget_best_play_is_still_nearly_the_best() {
    let budget = OddsBudget { turns: 400_000, ..SMALL };
    let position = with_life(rabbit_against("AssistantViceTentacleAndOmbudsman"), 600);
    assert!(Solver::solve(&position, None, budget, &Unwatched).unwrap().opening().gap() > 0.2);
    let rate = simulate(&position, &best(&position, budget), 5_000).win_rate().value();
    assert!(rate > 0.9 * 0.528_206, "{rate}");
}

#[test]
fn a_table_that_cannot_fit_is_given_up_early_and_a_larger_budget_buys_tighter_bounds() {
    let position = opening(&Registry::built_in(), "WereRabbit", "TeaLady");
    let [small, large] = [0.02, 0.3].map(|share| {
        let budget = OddsBudget::FULL.times(share);
        let (bounds, spent) = GridSolver::appraise(&position, 0.001, budget, &Unwatched).unwrap();
        (bounds.gap(), spent as f64 / budget.work as f64)
    });
    assert!(large.0 < small.0 && large.1 < 0.9, "{small:?} and {large:?}");
}

#[test]
fn nobody_beats_the_array_one_time_in_two_hundred() {
    let budget = OddsBudget { bytes: 8 << 20, ..OddsBudget::FULL };
    let high =
        Solver::solve(&rabbit_against("DwemthysArray"), None, budget, &Unwatched).unwrap().opening().high;
    assert!((0.004_491..0.005).contains(&high), "{high}");
}

#[test]
fn later_hints_in_a_solved_fight_take_no_work() {
    let (grotto, memory) = (rabbit_against("ScubaArgentine"), Memory::default());
    Advice::new(&grotto, &memory, OddsBudget::HINT, &Unwatched).unwrap();
    let nothing = OddsBudget::HINT.times(0.0);
    for seed in 0..20 {
        let (mut position, mut dice) = (grotto.clone(), SeededDice::new(seed));
        while position.outcome().is_none() {
            let advice = Advice::new(&position, &memory, nothing, &Unwatched).unwrap();
            assert!(matches!(advice.grounds, Grounds::Solved(_) | Grounds::AtLeast(_)), "{advice:?}");
            let mut referee = Referee::new(grotto.cast());
            Turn::new(&mut referee, &mut position, &mut dice, &mut Silent).obey(advice.order).unwrap();
        }
    }
}

#[test]
fn strategies_in_the_grotto_give_their_values() {
    let grotto = rabbit_against("ScubaArgentine");
    for (rules, value) in
        [("^", 0.000_236_89), ("% if life < 60; *; / if enemy.life % 10 >= 5; ^", 0.446_951_99)]
    {
        let strategy = autopilot(&grotto, rules);
        let bounds = Solver::solve(&grotto, Some(&strategy), OddsBudget::FULL, &Unwatched).unwrap().opening();
        assert!(bounds.have_met() && (bounds.low - 1e-8..bounds.high + 1e-8).contains(&value), "{bounds:?}");
    }
}

#[test]
fn best_play_in_the_grotto_gives_its_value_and_achieves_it() {
    let grotto = rabbit_against("ScubaArgentine");
    let solver = Solver::solve(&grotto, None, OddsBudget::FULL, &Unwatched).unwrap();
    assert_near(solver.opening().low, 0.579_253_3, 1e-4);
    assert_near(solver.opening().high, 0.579_253_3, 1e-4);
    let (best, _) = Best::from_solver(solver, &grotto, SMALL, &Unwatched).unwrap();
    assert_near(
        simulate(&grotto, &best, 200_000).win_rate().value(),
        0.579_253_3,
        sampling_error(0.58, 200_000),
    );
}

#[test]
fn the_hint_in_the_grotto_is_proved() {
    assert!(matches!(advice(&rabbit_against("ScubaArgentine"), OddsBudget::HINT), ('*', Grounds::Solved(_))));
}

#[test]
fn hoarding_life_is_found_to_beat_the_monkey_and_the_deer() {
    let position = rabbit_against("IndustrialRaverMonkey,TeethDeer");
    let forecast = forecast(&position, None, OddsBudget { turns: 1_500_000, ..SMALL }).unwrap();
    assert_eq!(forecast.win.method(), Method::Estimate);
    assert!(forecast.win.interval[0] > 0.3 && forecast.proved.high > 0.43, "{forecast:?}");
    assert_eq!(forecast.moves.iter().position(|each| each.is_best), Some(2));
}

#[test]
fn the_hint_against_the_array_is_to_hoard() {
    let hint = advice(&rabbit_against("DwemthysArray"), OddsBudget { turns: 1_000_000, ..SMALL });
    assert!(matches!(hint, ('%', Grounds::Tried { .. })), "{hint:?}");
}
