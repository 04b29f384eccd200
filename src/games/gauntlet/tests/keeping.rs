//! A run saves itself, and stays ranked until the player has help.

use std::path::Path;

use crate::session::typist::sit;

const COUNTED: &str = "Your first score is on the board.";
const UNRANKED: &str = "With help, this run is unranked.";

fn saves(home: &Path) -> usize {
    home.join("saves").read_dir().map_or(0, Iterator::count)
}

#[test]
fn a_run_that_is_taken_up_again_still_counts_and_leaves_no_file() {
    let home = tempfile::tempdir().unwrap();
    sit(home.path(), "gauntlet\n1\n1\n%");
    sit(home.path(), "gauntlet\n#1\n/");
    let seen = sit(home.path(), "gauntlet\n#1\nexpect turns == 2\nretire\nrestart\n2\nretire\nscores");
    assert!(seen.contains("Yes:") && seen.contains(COUNTED) && seen.contains("0 wins in 2 runs"), "{seen}");
    assert_eq!(saves(home.path()), 0);
}

#[test]
fn help_is_announced_once_and_remembered() {
    for help in ["hint", "undo", "odds --budget 0.01", "review"] {
        let home = tempfile::tempdir().unwrap();
        sit(home.path(), "gauntlet\n1\n1\n%");
        let seen = sit(home.path(), &format!("gauntlet\n#1\n{help}\nhint"));
        assert_eq!(seen.matches(UNRANKED).count(), 1, "{seen}");
        let seen = sit(home.path(), "gauntlet\n#1\nretire\nscores");
        assert!(seen.contains("Unranked") && seen.contains("No scores yet"), "{seen}");
    }
}

#[test]
fn a_move_that_is_undone_stays_undone() {
    let home = tempfile::tempdir().unwrap();
    sit(home.path(), "gauntlet\n1\n1\n%\n/\nundo");
    let seen = sit(home.path(), "gauntlet\n#1\nexpect turns == 1");
    assert!(seen.contains("Yes:"), "{seen}");
}

#[test]
fn a_copy_or_an_edit_of_the_save_does_not_count() {
    let home = tempfile::tempdir().unwrap();
    sit(home.path(), "gauntlet\n1\n1\nsave copy");
    assert!(!sit(home.path(), "load copy\nretire").contains(COUNTED));
    let save = home.path().join("saves/auto-theshortwayup.dw");
    std::fs::write(&save, std::fs::read_to_string(&save).unwrap().replace("--seed ", "--seed  ")).unwrap();
    let seen = sit(home.path(), "gauntlet\n#1\nretire");
    assert!(seen.contains("Unranked"), "{seen}");
}

#[test]
fn a_review_between_fights_gives_nothing_away() {
    let home = tempfile::tempdir().unwrap();
    let seen = sit(home.path(), "gauntlet\n1\neasy\nauto\nreview\nretire");
    assert!(seen.contains("luck") && seen.contains(COUNTED), "{seen}");
}
