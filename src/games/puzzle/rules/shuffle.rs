//! Opening positions. None is already solved, and what a seed deals never changes.

use super::{Board, Goal, Size};
use crate::dice::SeededDice;
use crate::games::common::Difficulty;

const LONGEST_EASY_WALK: usize = 16;
const HARD_CANDIDATES: usize = 32;

pub fn dealt(size: Size, difficulty: Difficulty, seed: u64) -> Board {
    let shuffle = match difficulty {
        Difficulty::Easy => easy,
        Difficulty::Normal => uniform,
        Difficulty::Hard => hard,
    };
    shuffle(size, &mut SeededDice::new(seed))
}

/// Any solvable board, each as likely as the next.
pub fn uniform(size: Size, dice: &mut SeededDice) -> Board {
    loop {
        let mut tiles = Board::solved(size).tiles().to_vec();
        dice.shuffle(&mut tiles);
        if let Some(board) = Board::arranged(size, tiles, Goal::BlankLast).filter(|board| !board.is_solved())
        {
            return board;
        }
    }
}

pub fn easy(size: Size, dice: &mut SeededDice) -> Board {
    walk(size, (size.rows() + size.columns() + 2).min(LONGEST_EASY_WALK), dice)
}

/// A walk from the goal that never takes back its last step. One that ends at the goal takes one more.
pub fn walk(size: Size, steps: usize, dice: &mut SeededDice) -> Board {
    let mut board = Board::solved(size);
    let mut previous = board.blank();
    let mut taken = 0;
    while taken < steps || board.is_solved() {
        let onward: Vec<usize> = size.neighbours(board.blank()).filter(|&cell| cell != previous).collect();
        previous = board.blank();
        board.slide_from(onward[dice.index(onward.len())]);
        taken += 1;
    }
    board
}

/// Of several uniform shuffles, the first whose tiles are farthest from home.
pub fn hard(size: Size, dice: &mut SeededDice) -> Board {
    let first = uniform(size, dice);
    let others = (1..HARD_CANDIDATES).map(|_| uniform(size, dice));
    others.fold(first, |best, board| if board.distance() > best.distance() { board } else { best })
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::{easy, hard, uniform};
    use crate::dice::SeededDice;

    #[test]
    fn what_a_seed_deals_never_changes() {
        let mut deals = Vec::new();
        for (size, seed) in [("3", 1), ("4", 42), ("2x5", 7)] {
            for shuffle in [easy, uniform, hard] {
                deals.push(shuffle(size.parse().unwrap(), &mut SeededDice::new(seed)).to_string());
            }
        }
        insta::assert_snapshot!(deals.join("\n"), @"
        1 3 6 / 5 0 2 / 4 7 8
        0 2 4 / 3 7 5 / 1 6 8
        8 6 4 / 3 1 2 / 7 0 5
        1 2 3 4 / 6 0 7 8 / 5 9 12 15 / 13 10 14 11
        8 9 1 3 / 15 4 11 12 / 6 2 7 13 / 10 0 5 14
        7 13 11 15 / 3 14 10 5 / 12 0 2 6 / 8 1 4 9
        1 2 8 4 5 / 6 7 9 0 3
        4 9 0 5 7 / 8 3 6 2 1
        4 0 9 2 7 / 5 3 8 1 6
        ");
    }

    #[test]
    fn every_unsolved_board_is_as_likely_as_the_next() {
        const BOARDS: usize = 359;
        const EACH: usize = 100;
        let (size, mut dice) = ("2x3".parse().unwrap(), SeededDice::new(3));
        let mut counts = HashMap::new();
        for _ in 0..BOARDS * EACH {
            *counts.entry(uniform(size, &mut dice)).or_insert(0_usize) += 1;
        }
        assert_eq!(counts.len(), BOARDS);
        // With 358 degrees of freedom, a fair shuffle passes 446 once in a thousand seeds.
        let chi_squared = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum::<usize>() / EACH;
        assert!(chi_squared < 446, "{chi_squared}");
    }
}
