//! Simulating, and solving puzzles.

use crate::Baseline;
use crate::by_hand::{BATTLES, SEED, STRATEGY, play};
use crate::program::{Cost, Program};

/// The three take turns, so that all meet the same spells of noise.
pub fn sim(baseline: &Baseline) {
    let by_hand = &baseline.by_hand;
    let simulate = |threads| {
        let line = format!(
            "sim Rabbit ScubaArgentine --strategy '{STRATEGY}' --battles {BATTLES} --seed {SEED} --threads {threads}"
        );
        let (cost, answers) = Program::new().fastest(1, &line);
        assert_eq!(
            [&answers[0]["wins"], &answers[0]["turns"]],
            [by_hand.wins, by_hand.turns],
            "the totals differ"
        );
        cost
    };
    let rounds: Vec<[Cost; 3]> = (0..9)
        .map(|_| [Cost { seconds: play(SEED).seconds, megabytes: None }, simulate(1), simulate(2)])
        .collect();
    let best = |who: usize| {
        rounds
            .iter()
            .map(|round| round[who])
            .min_by(|one, other| one.seconds.total_cmp(&other.seconds))
            .unwrap()
    };
    baseline.print("sim --threads 1", best(1));
    baseline.print("sim --threads 2", best(2));
    let [hand, one, two] = [0, 1, 2].map(|who| best(who).seconds);
    let rate = |seconds| by_hand.turns as f64 / seconds / 1e6;
    println!("  {} wins in {} turns, as by hand", by_hand.wins, by_hand.turns);
    println!(
        "  million turns a second: {:.1} by hand, {:.1} on one thread, {:.1} on two",
        rate(hand),
        rate(one),
        rate(two)
    );
    println!(
        "  one thread has {:.2} of the baseline's speed, and two have {:.2} times that",
        hand / one,
        one / two
    );
}

/// The file has a board a line, or tab-separated columns of which the last two are a board and its
/// fewest moves. Without one, the boards are the shuffles of seeds 1 to 100.
pub fn puzzle(baseline: &Baseline, file: Option<&str>) {
    let Some(file) = file else {
        let lines: Vec<String> =
            (1..=100).map(|seed| format!("puzzle 4 --seed {seed}\nsolve --optimal")).collect();
        baseline.print(
            "solve 100 shuffles of 4x4, tables included",
            Program::new().fastest(3, &lines.join("\n")).0,
        );
        baseline.print("solve a 12x12", Program::new().fastest(3, "puzzle 12 --seed 1\nsolve").0);
        return;
    };
    let text = std::fs::read_to_string(file).unwrap();
    let rows = text.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let (boards, fewest): (Vec<&str>, Vec<Option<usize>>) = rows
        .map(|row| match row.rsplit('\t').collect::<Vec<_>>()[..] {
            [fewest, board, ..] => (board, fewest.trim().parse().ok()),
            _ => (row, None),
        })
        .unzip();
    let lines: Vec<String> = boards.iter().map(|board| format!("solve --optimal {board}")).collect();
    let (cost, answers) = Program::new().fastest(3, &lines.join("\n"));
    let lengths: Vec<usize> =
        answers.iter().map(|answer| answer["moves"].as_array().unwrap().len()).collect();
    for ((board, fewest), length) in boards.iter().zip(&fewest).zip(&lengths) {
        assert!(fewest.is_none_or(|fewest| fewest == *length), "{board} took {length} moves");
    }
    baseline.print(&format!("solve {} boards, tables included", boards.len()), cost);
    println!(
        "  {} moves in all; {} known lengths match",
        lengths.iter().sum::<usize>(),
        fewest.iter().flatten().count()
    );
}
