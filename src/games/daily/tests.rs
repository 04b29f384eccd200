use jiff::civil::date;

use super::edition::{Edition, Feature};
use super::score;
use crate::session::typist::sit;
use crate::session::{Home, scores};

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_day_missed() {
    let folder = tempfile::tempdir().unwrap();
    let days = [(2028, 2, 28), (2028, 2, 29), (2028, 2, 29), (2028, 3, 1), (2028, 3, 3), (2028, 3, 2)];
    let news = days.map(|(year, month, day)| {
        let feat =
            score::finish(Edition { feature: Feature::Puzzle, date: date(year, month, day) }, day != 1);
        scores::record(&Home::at(folder.path()), "ann", feat).unwrap().unwrap().replace("Your streak is ", "")
    });
    let expected = [
        "1 day (best 1).",
        "2 days (best 2).",
        "2 days (best 2).",
        "3 days (best 3).",
        "1 day (best 3).",
        "1 day (best 3).",
    ];
    assert_eq!(news, expected);
}

#[test]
fn only_the_first_try_counts_and_it_lasts_from_one_sitting_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    assert!(sit(home.path(), "daily word").contains("Your first try counts"));
    assert!(sit(home.path(), "daily word\ne").contains("Your first try counts"));
    let afresh = sit(home.path(), "daily word\n#2\ngive up");
    assert!(afresh.contains("(practice)") && !afresh.contains("Your streak"), "{afresh}");
    let resumed = sit(home.path(), "daily board\ndaily word\n#1\ngive up\nscores");
    assert!(resumed.contains("Your streak is 1 day") && resumed.contains("0 wins in 1 day"), "{resumed}");
    assert!(sit(home.path(), "player bo\ndaily word").contains("Your first try counts"));
}

#[test]
fn help_and_other_days_are_marked_in_what_is_shared() {
    let home = tempfile::tempdir().unwrap();
    let seen = sit(home.path(), "daily\nhint\n1\nretire\ndaily word --date 2020-01-01\ngive up\nscores");
    assert!(seen.contains("(with help)\nRabbit retired on floor 1: 0 points"), "{seen}");
    assert!(
        seen.contains("dwemthy daily hangman 2020-01-01 (practice)\nHanged") && seen.contains("No scores"),
        "{seen}"
    );
}
