//! Solving puzzles.

use crate::Baseline;
use crate::program::Program;

/// The file has a board a line, or tab-separated columns of which the last two are a board and its
/// fewest moves. Without one, the boards are the shuffles of seeds 1 to 100.
pub fn all(baseline: &Baseline, file: Option<&str>) {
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
