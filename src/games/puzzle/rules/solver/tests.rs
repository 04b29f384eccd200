use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::{any, proptest};

use super::distances::Distances;
use super::patterns::Patterns;
use super::search::{Guide, search};
use super::{SearchBudget, quick, shortest, solve};
use crate::crew::Crew;
use crate::dice::SeededDice;
use crate::games::puzzle::rules::Arrangement;
use crate::games::puzzle::rules::{Board, Goal, Size, Tile, shuffle};
use crate::testing::seeded;
use crate::watch::{Interrupted, Unwatched, Watch};

fn assert_solves(start: &Board, moves: &[Tile]) {
    let mut board = start.clone();
    for &tile in moves {
        let [slide] = board.push(tile).unwrap()[..] else { panic!("{tile} is not next to the blank") };
        board.slide(slide.direction);
    }
    assert!(board.is_solved(), "{start}");
}

/// Every board that can be reached, nearest first, with its distance from the goal.
fn breadth_first(size: Size) -> Vec<(Board, usize)> {
    let mut seen = HashSet::from([Board::solved(size)]);
    let (mut queue, mut all) = (VecDeque::from([(Board::solved(size), 0)]), Vec::new());
    while let Some((board, moves)) = queue.pop_front() {
        for cell in size.neighbours(board.blank()) {
            let mut next = board.clone();
            next.slide_from(cell);
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
        all.push((board, moves));
    }
    all
}

fn every_size() -> impl Iterator<Item = Size> {
    let sides = || Size::SHORTEST_SIDE..=Size::LONGEST_SIDE;
    sides().flat_map(move |rows| sides().map(move |columns| Size::new(rows, columns).unwrap()))
}

fn shuffled(size: &str, seed: u64) -> Board {
    shuffle::uniform(size.parse().unwrap(), &mut SeededDice::new(seed))
}

#[test]
fn the_3x3_solver_agrees_with_breadth_first_search() {
    let all = breadth_first(Size::default());
    assert_eq!(all.len(), 181_440);
    let patterns = Patterns::shared(Size::default(), &Unwatched).unwrap();
    for (board, moves) in &all {
        let floor = patterns.floor(&patterns.position(board)) as usize;
        assert!((board.distance()..=*moves).contains(&floor) && floor % 2 == moves % 2, "{board}");
    }
    // From the far end, so that the two boards of 31 moves are among them.
    for (board, moves) in all.iter().rev().step_by(401).chain(all.iter().rev().take(2)) {
        let solution = solve(board, SearchBudget::STANDARD, &Unwatched).unwrap();
        assert_eq!((solution.moves.len(), solution.optimal), (*moves, true), "{board}");
        assert_solves(board, &solution.moves);
    }
}

#[test]
fn oblong_boards_agree_with_breadth_first_search() {
    for (size, boards) in [("2", 12), ("2x3", 360), ("3x2", 360), ("4x2", 20_160)] {
        let all = breadth_first(size.parse().unwrap());
        assert_eq!(all.len(), boards);
        assert!(all.iter().all(|(board, _)| board.to_string().parse().ok().as_ref() == Some(board)));
        for (board, moves) in all.iter().rev().step_by(boards.div_ceil(100)) {
            let found = shortest(board, SearchBudget::STANDARD, &Unwatched).unwrap().unwrap();
            assert_eq!(found.len(), *moves, "{board}");
            assert_solves(board, &found);
        }
    }
}

#[test]
fn both_guides_find_solutions_of_one_length() {
    for board in (0..4).map(|seed| shuffled("3x4", seed)) {
        let plain = search(
            &board,
            &Distances::new(board.size(), Goal::BlankLast),
            SearchBudget::UNLIMITED,
            &Unwatched,
        )
        .unwrap();
        let tabled = shortest(&board, SearchBudget::UNLIMITED, &Unwatched).unwrap();
        assert_eq!(plain.unwrap().len(), tabled.unwrap().len(), "{board}");
    }
}

#[test]
fn any_number_of_cores_finds_the_solution_that_one_does() {
    // The weak guide makes for a tree that is wide enough to share.
    for board in (0..3).map(|seed| shuffled("3x4", seed)) {
        let find =
            |budget| search(&board, &Distances::new(board.size(), Goal::BlankLast), budget, &Unwatched);
        let alone = find(SearchBudget(u64::MAX - 1));
        for threads in [1, 5] {
            assert_eq!(Crew::of(Some(threads)).assist(|| find(SearchBudget::UNLIMITED)), alone, "{board}");
        }
    }
}

#[test]
fn a_board_with_the_blank_first_is_solved_in_its_own_numbers() {
    for board in ["2", "3", "4x2", "2x3", "5x6"].map(|size| shuffled(size, 1).turned()) {
        assert_eq!(
            Board::arranged(board.size(), board.tiles().to_vec(), board.goal()).as_ref(),
            Some(&board)
        );
        assert_solves(&board, &solve(&board, SearchBudget::STANDARD, &Unwatched).unwrap().moves);
    }
}

#[test]
fn a_spent_budget_gives_a_quick_solution() {
    let board = shuffled("3x4", 1);
    let solution = solve(&board, SearchBudget(10), &Unwatched).unwrap();
    assert!(!solution.optimal);
    assert_solves(&board, &solution.moves);
}

/// Presses Ctrl-C on first hearing of a task.
struct Impatient(&'static str, AtomicBool);

impl Impatient {
    fn about(task: &'static str) -> Self {
        Self(task, AtomicBool::new(false))
    }
}

impl Watch for Impatient {
    fn interrupted(&self) -> bool {
        self.1.load(Ordering::Relaxed)
    }

    fn progress(&self, task: &str, _: u64, _: Option<u64>) {
        self.1.fetch_or(task.contains(self.0), Ordering::Relaxed);
    }
}

#[test]
fn interrupted_work_leaves_no_trace() {
    // No other test may build the tables of this size.
    let board = shuffled("2x5", 1);
    assert_eq!(solve(&board, SearchBudget::STANDARD, &Impatient::about("tables")), Err(Interrupted));
    let first = solve(&board, SearchBudget::STANDARD, &Unwatched).unwrap();
    assert_solves(&board, &first.moves);
    assert_eq!(solve(&board, SearchBudget::STANDARD, &Impatient::about("tables")), Ok(first));
    let large = shuffled("5", 1);
    assert_eq!(solve(&large, SearchBudget::STANDARD, &Impatient::about("searching")), Err(Interrupted));
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn every_shuffle_is_solvable_and_unsolved(seed in any::<u64>()) {
        for size in every_size() {
            for shuffle in [shuffle::easy, shuffle::uniform, shuffle::hard] {
                let board = shuffle(size, &mut SeededDice::new(seed));
                assert!(!board.is_solved());
                assert_eq!(board.to_string().parse().ok(), Some(board));
            }
        }
    }

    #[test]
    fn every_quick_solution_is_valid_and_not_absurdly_long(seed in any::<u64>()) {
        for size in every_size() {
            let board = shuffle::uniform(size, &mut SeededDice::new(seed));
            let moves = quick::solve(&board, &Unwatched).unwrap();
            assert_solves(&board, &moves);
            assert!(moves.len() <= 2 * size.cells() * (size.rows() + size.columns()), "{board}");
        }
    }

    #[test]
    fn an_easy_shuffle_is_solved_optimally_without_tables(seed in any::<u64>()) {
        for size in every_size() {
            let board = shuffle::easy(size, &mut SeededDice::new(seed));
            let solution = solve(&board, SearchBudget(0), &Impatient::about("tables")).unwrap();
            assert!(solution.optimal, "{board}");
            assert_solves(&board, &solution.moves);
        }
    }
}

#[test]
fn a_goal_with_the_blank_in_any_cell_is_reached() {
    for (seed, size) in (0..).zip(["3x3", "2x4", "4x3", "5x5"].map(|size| size.parse::<Size>().unwrap())) {
        let dice = &mut SeededDice::new(seed);
        for _ in 0..4 {
            let [mut start, goal] = [(); 2].map(|()| shuffle::uniform(size, dice));
            let [from, to] = [&start, &goal].map(|it| Arrangement::parse(&it.to_string(), None).unwrap());
            for tile in solve(&from.matching(&to).unwrap(), SearchBudget(100_000), &Unwatched).unwrap().moves
            {
                start.slide_from(start.cell_of(to.order()[usize::from(tile) - 1]).unwrap());
            }
            assert_eq!(start, goal);
        }
    }
}
