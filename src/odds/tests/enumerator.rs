//! Holds the odds to a plain enumerator, which plays whole turns on every face of every die, and
//! knows nothing of phases, footprints or layouts.

use indexmap::{IndexMap, IndexSet};

use super::{assert_near, autopilot, forecast, question, sampling_error, simulate};
use crate::combat::tests::menagerie;
use crate::combat::{Creature, Ending, Position, Referee, Side, Silent, Turn};
use crate::diagnostic::Passage;
use crate::dice::{Dice, Spread};
use crate::formula::Formula;
use crate::odds::chance::Method;
use crate::odds::{Memory, OddsBudget, Question};
use crate::outcome::Outcome;
use crate::testing::effort;

/// Each die that has been rolled, as its face and its sides.
#[derive(Default)]
struct Odometer {
    dice: Vec<(i64, i64)>,
    rolled: usize,
}

impl Dice for Odometer {
    fn roll(&mut self, sides: i64) -> i64 {
        if self.rolled == self.dice.len() {
            self.dice.push((0, sides.max(1)));
        }
        self.rolled += 1;
        self.dice[self.rolled - 1].0
    }
}

impl Odometer {
    fn chance(&self) -> f64 {
        self.dice.iter().map(|&(_, sides)| 1.0 / sides as f64).product()
    }

    /// Moves on to the next sequence of rolls, if there is one.
    fn advance(&mut self) -> bool {
        while self.dice.pop_if(|(face, sides)| *face + 1 == *sides).is_some() {}
        self.rolled = 0;
        self.dice.last_mut().map(|(face, _)| *face += 1).is_some()
    }
}

/// Where a command leads, or with no command, the opening.
fn outcomes(from: &Position, command: Option<usize>, runs: &mut u64) -> IndexMap<Position, f64> {
    let (mut outcomes, mut dice) = (IndexMap::new(), Odometer::default());
    let mut referee = Referee::new(from.cast());
    loop {
        *runs += 1;
        let (mut position, mut sink) = (from.clone(), Silent);
        let mut turn = Turn::new(&mut referee, &mut position, &mut dice, &mut sink);
        match command {
            Some(command) => turn.play(command).unwrap(),
            None => turn.open().unwrap(),
        }
        *outcomes.entry(position).or_default() += dice.chance();
        if !dice.advance() {
            return outcomes;
        }
    }
}

/// For every position that can be reached, the chance to win after each command with best play.
/// Nothing for a fight that is too large for a quick test.
pub fn values(opening: &Position, most_runs: u64) -> Option<IndexMap<Position, Vec<f64>>> {
    let mut runs = 0;
    let (mut positions, mut choices) = (IndexSet::from([opening.clone()]), Vec::new());
    while let Some(position) = positions.get_index(choices.len()).cloned() {
        let commands = match position.outcome() {
            Some(_) => Vec::new(),
            None if !position.is_open => vec![None],
            None => Referee::new(position.cast()).usable(&position).unwrap().into_iter().map(Some).collect(),
        };
        let mut edges = |command| -> Vec<(usize, f64)> {
            outcomes(&position, command, &mut runs)
                .into_iter()
                .map(|(next, chance)| (positions.insert_full(next).0, chance))
                .collect()
        };
        choices.push(commands.into_iter().map(&mut edges).collect::<Vec<_>>());
        if runs > most_runs {
            return None;
        }
    }
    let mut best: Vec<f64> =
        positions.iter().map(|it| f64::from(it.outcome() == Some(Outcome::Won))).collect();
    let worth = |edges: &Vec<(usize, f64)>, best: &[f64]| {
        edges.iter().map(|&(next, chance)| chance * best[next]).sum()
    };
    let mut gained = 1.0;
    while gained > 1e-11 {
        gained = 0.0;
        for (id, commands) in choices.iter().enumerate().rev() {
            let value = commands.iter().map(|edges| worth(edges, &best)).fold(best[id], f64::max);
            gained += value - std::mem::replace(&mut best[id], value);
        }
    }
    let wins = choices.iter().map(|commands| commands.iter().map(|it| worth(it, &best)).collect());
    Some(positions.into_iter().zip(wins).collect())
}

#[test]
fn the_odds_of_every_command_are_those_of_plain_enumeration() {
    let budget = OddsBudget { turns: 2_000, ..OddsBudget::FULL };
    let mut in_doubt = 0;
    for seed in 0..effort(120).into() {
        let Some(values) = values(&menagerie::battle(seed), 40_000) else { continue };
        let undecided = values.iter().filter(|(position, _)| position.outcome().is_none());
        // The opening, and a few positions from the thick of the fight.
        for (position, wins) in undecided.step_by(values.len() / 4 + 1) {
            let odds = forecast(position, None, budget).unwrap();
            let best = wins.iter().copied().fold(0.0, f64::max);
            assert_eq!(odds.win.method(), Method::Exact, "seed {seed}");
            assert_near(odds.win.value, best, 1e-4);
            in_doubt += usize::from((0.01..0.99).contains(&best));
            for (each, &win) in odds.moves.iter().zip(wins).filter(|_| position.is_open) {
                let outcomes = outcomes(position, Some(each.order.command), &mut 0);
                let dies = |side: Side| -> f64 {
                    let is_gone = |after: &Position| {
                        after.parting.is_some_and(|it| it.side() == side)
                            || after.side(side).life() <= 0
                            || after.side(side).rank() > position.side(side).rank()
                    };
                    outcomes.iter().filter(|(after, _)| is_gone(after)).map(|(_, chance)| chance).sum()
                };
                assert_near(each.win.unwrap().value, win, 1e-4);
                assert_near(each.prospect.kill, dies(Side::Enemy), 1e-9);
                assert_near(each.prospect.die, dies(Side::Hero), 1e-9);
            }
            assert!(!position.is_open || odds.moves.len() == wins.len());
        }
    }
    assert!(in_doubt > effort(60) as usize, "only {in_doubt} fights were worth solving");
}

/// By [`Ending`], for a hero that picks evenly among its moves. Nothing for a fight that is too large, or too long.
fn endings_at_random(opening: &Position) -> Option<[f64; Ending::ALL.len()]> {
    let (mut endings, mut runs, mut known) = ([0.0; Ending::ALL.len()], 0, IndexMap::new());
    let mut held = IndexMap::from([(opening.clone(), 1.0)]);
    for _ in 0..2_000 {
        for (position, chance) in std::mem::take(&mut held) {
            if let Some(ending) = position.ending() {
                endings[ending as usize] += chance;
                continue;
            }
            let moves: &Vec<_> =
                known.entry(position).or_insert_with_key(|position| match position.is_open {
                    true => Referee::new(position.cast())
                        .usable(position)
                        .unwrap()
                        .into_iter()
                        .map(|it| outcomes(position, Some(it), &mut runs))
                        .collect(),
                    false => vec![outcomes(position, None, &mut runs)],
                });
            for (next, share) in moves.iter().flatten() {
                *held.entry(next.clone()).or_default() += chance * share / moves.len() as f64;
            }
        }
        if runs > 40_000 || held.values().sum::<f64>() < 1e-7 {
            return (runs <= 40_000).then_some(endings);
        }
    }
    None
}

#[test]
fn the_solver_the_simulation_and_plain_enumeration_agree_on_every_ending() {
    const BATTLES: u64 = 2_000;
    let mut seen = [false; Ending::ALL.len()];
    for seed in 0..effort(300).into() {
        let position = menagerie::battle(seed);
        let Some(expected) = endings_at_random(&position) else { continue };
        let (random, budget) =
            (autopilot(&position, "random"), OddsBudget { turns: 2_000, ..OddsBudget::FULL });
        let solve = |strategy| {
            let question = Question { strategy, wants_endings: true, ..question(&position, budget) };
            question.answer(Vec::new(), &Memory::default()).unwrap()
        };
        let (endings, totals) =
            (solve(Some(&random)).endings.unwrap(), simulate(&position, &random, BATTLES));
        for (ending, chance) in endings.each() {
            assert_near(chance, expected[ending as usize], 1e-4);
            assert_near(
                totals.endings[ending as usize] as f64 / BATTLES as f64,
                chance,
                1.2 * sampling_error(chance, BATTLES),
            );
            seen[ending as usize] |= chance > 0.01;
        }
        let best = solve(None);
        let wins =
            best.endings.iter().flat_map(|it| it.each()).filter(|(it, _)| it.outcome() == Outcome::Won);
        assert_near(wins.map(|(_, chance)| chance).sum(), best.win.value, 2e-4);
    }
    assert_eq!(seen, [true; Ending::ALL.len()]);
}

#[test]
fn the_spread_of_a_formula_is_that_of_every_roll() {
    struct Listener(Spread);
    impl Dice for Listener {
        const DRAWS: bool = true;

        fn roll(&mut self, _: i64) -> i64 {
            unreachable!("it takes formulas whole")
        }

        fn draw<E>(&mut self, _: &str, spread: impl FnOnce() -> Result<Option<Spread>, E>) -> Result<i64, E> {
            self.0 = spread()?.unwrap();
            Ok(0)
        }
    }
    let texts = [
        "4d6kh3 - 3d4kl2",
        "dice(rand(4) - 1, d3) + rand(rand(5))",
        "if(d4 > 2 and rand(3), abs(d6 - 4), 2d3 % 2) * rand(x)",
        "(d6 == 7) + (rand(6) <= 0) + (d6 >= -3) + max(d3, d4) / d2",
        "if(rand(1), 1 / 0, 3d2kh3)",
        "hits(d4, x, d4) + 3dF",
        "(d3)d3dh1 + 4d3dl2",
        "3d2!kh1",
        "d(x)!",
    ];
    for text in texts {
        let (formula, three) = (Formula::parse(Passage::typed(text)).unwrap(), |_: &_| 3);
        let (mut expected, mut dice, mut heard) =
            (IndexMap::new(), Odometer::default(), Listener(Spread::default()));
        loop {
            let value = formula.evaluate(&three, &mut dice).unwrap();
            *expected.entry(value).or_insert(0.0) += dice.chance();
            if !dice.advance() {
                break;
            }
        }
        formula.evaluate(&three, &mut heard).unwrap();
        assert_eq!(heard.0.values.len(), expected.len(), "{text}");
        heard.0.values.iter().for_each(|(value, chance)| assert_near(*chance, expected[value], 1e-10));
    }
}
