//! The built-in adventure's fights, for every way of making its choices.

use std::collections::HashMap;

use crate::combat::{Autopilot, Body, Position};
use crate::diagnostic::Passage;
use crate::formula::Strategy;
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::game::begin;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::start::Adventure;
use crate::games::campaign::Encounter;
use crate::sim::{SampleSize, Simulation};
use crate::watch::Unwatched;

const BATTLES: u64 = 2_000;
const THOUGHTFUL: [&str; 7] = [
    "% if life < start.life / 2",
    "& if enemy.strength + enemy.weapon > 100",
    "$",
    "+",
    "*",
    "/ if enemy.life % 10 >= 5",
    "^",
];

/// The share of battles won, and their mean length.
fn simulate(opening: &Position, rules: &str) -> (f64, f64) {
    let pilot = Autopilot::typed(opening, &Strategy::parse_for_hero(Passage::typed(rules)).unwrap()).unwrap();
    let simulation = Simulation { opening, seed: 1, budget: SampleSize::Battles(BATTLES), max_turns: 10_000 };
    let (tally, _) = simulation.run(&pilot, &Unwatched).unwrap();
    (tally.wins() as f64 / BATTLES as f64, tally.turns as f64 / BATTLES as f64)
}

/// The openings of each fight on the main route. The file lists its places in the order in which their keys allow them.
fn fights() -> Vec<(String, Vec<Position>)> {
    let world = Adventure::built_in().unwrap().world;
    let (mut journeys, mut fights) = (vec![Journey::new(world.clone())], Vec::new());
    let with = |journey: &Journey, items: &[usize]| {
        let mut journey = journey.clone();
        items.iter().for_each(|&item| drop(journey.take(item)));
        journey
    };
    for place in world.places.iter().take_while(|place| !place.is_end) {
        if let Some(challenge @ Challenge::Battle(foes)) = &place.challenge {
            let opening = |journey| match begin(challenge, journey, 0) {
                Ok(Encounter::Battle(battle)) => battle.position().clone(),
                _ => panic!("no battle"),
            };
            fights.push((foes.to_string(), journeys.iter().map(opening).collect()));
        }
        journeys = journeys.iter().map(|it| with(&with(it, &place.reward), &place.items)).collect();
        if !place.choice.is_empty() {
            journeys =
                journeys.iter().flat_map(|it| place.choice.iter().map(|&pick| with(it, &[pick]))).collect();
        }
    }
    fights
}

#[test]
fn thought_usually_wins_one_key_does_not_and_the_manual_says_so() {
    let mut table = String::new();
    // For each key, its best chance of winning all the fights so far.
    let mut chances: HashMap<char, f64> = HashMap::new();
    for (foes, openings) in fights() {
        let (mut rates, mut lengths, mut best) = (Vec::new(), Vec::new(), HashMap::new());
        for opening in &openings {
            let keys: Vec<char> = opening.hero.species().offered().map(|(_, command)| command.key).collect();
            let rules: Vec<&str> = THOUGHTFUL.into_iter().filter(|rule| rule.starts_with(&*keys)).collect();
            let (rate, turns) = simulate(opening, &rules.join(";"));
            assert!(
                (0.6..=0.95).contains(&rate) && (3.0..=15.0).contains(&turns),
                "{foes}: {rate} in {turns}"
            );
            rates.push(100.0 * rate);
            lengths.push(turns);
            for key in keys {
                let rate = simulate(opening, &key.to_string()).0;
                best.entry(key).and_modify(|best: &mut f64| *best = best.max(rate)).or_insert(rate);
            }
        }
        best.iter().for_each(|(key, rate)| *chances.entry(*key).or_insert(1.0) *= rate);
        let (key, rate) = best.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let (foes, rates, lengths) = (foes.replace(',', ", "), range(&rates), range(&lengths));
        table += &format!("| {foes} | {rates}% | {lengths} | `{key}` {:.0}% |\n", 100.0 * rate);
    }
    assert!(chances.values().all(|&chance| chance < 1e-9), "{chances:?}");
    assert!(include_str!("../../../../docs/figures.md").contains(&table), "the manual should say\n{table}");
}

fn range(values: &[f64]) -> String {
    let [low, high] = [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap().round());
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}
