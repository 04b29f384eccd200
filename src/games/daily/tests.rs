use std::sync::Arc;

use jiff::civil::date;

use crate::games::records;
use crate::memory_host::MemoryHost;
use crate::session::typist::sit;
use crate::session::{Home, scores};

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_day_missed() {
    let home = Home { host: Arc::new(MemoryHost::default()) };
    let days = [(2028, 2, 28), (2028, 2, 29), (2028, 2, 29), (2028, 3, 1), (2028, 3, 3), (2028, 3, 2)];
    let news = days.map(|(year, month, day)| {
        let update = records::daily_finish(
            "puzzle",
            date(year, month, day),
            (day != 1, String::new()),
            date(2028, 3, 3),
        );
        scores::record(&home, "ann", update).unwrap().unwrap().replace("Your streak is ", "")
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
    let home = MemoryHost::default();
    assert!(sit(&home, "daily word").contains("Your first try counts"));
    assert!(sit(&home, "daily word\ne").contains("Your first try counts"));
    let afresh = sit(&home, "daily word\n#2\ngive up");
    assert!(afresh.contains("(practice)") && !afresh.contains("Your streak"), "{afresh}");
    let resumed = sit(&home, "daily board\ndaily word\n#1\ngive up\nscores");
    assert!(resumed.contains("Your streak is 1 day") && resumed.contains("0 wins in 1 day"), "{resumed}");
    assert!(sit(&home, "player bo\ndaily word").contains("Your first try counts"));
}

#[test]
fn help_and_other_days_are_marked_in_what_is_shared() {
    let home = MemoryHost::default();
    let seen = sit(&home, "daily\nhint\n1\nretire\ny\ndaily word --date 2020-01-01\ngive up\nscores");
    assert!(seen.contains("(with help)\nRabbit retired on floor 1: 0 points"), "{seen}");
    assert!(
        seen.contains("dwemthy daily hangman 2020-01-01 (practice)\nHanged") && seen.contains("No scores"),
        "{seen}"
    );
}

#[test]
fn a_finish_under_a_wrong_clock_does_not_freeze_the_streak() {
    let home = Home { host: Arc::new(MemoryHost::default()) };
    let news = [date(2040, 1, 1), date(2028, 3, 1), date(2028, 3, 2)].map(|day| {
        scores::record(&home, "ann", records::daily_finish("puzzle", day, (true, String::new()), day))
            .unwrap()
            .unwrap()
    });
    assert_eq!(news[2], "Your streak is 2 days (best 2).");
}

#[test]
fn a_finished_game_opens_with_its_result_and_the_time_to_the_next() {
    let home = MemoryHost::default();
    assert!(!sit(&home, "daily twist\n1\nretire\ny").contains("The next comes"));
    let seen = sit(&home, "daily twist");
    let parts =
        ["You have finished it:", "retired on floor 1: 0 points", "The next comes in ", "This is practice."];
    assert!(parts.iter().all(|part| seen.contains(part)), "{seen}");
}
