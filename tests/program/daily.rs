//! `daily`, through the program.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_date_gives_everybody_the_same_game_whatever_their_seed() {
    for game in ["gauntlet", "word", "board", "twist"] {
        let deal = |more: &str| Sandbox::new().run(&format!("daily {game} --json {more}")).last();
        assert_eq!(deal("--date 2027-01-01"), deal("--date 2027-01-01 --player bo --seed 5"));
        assert_ne!(deal("--date 2027-01-01")["seed"], deal("--date 2027-01-02")["seed"]);
    }
    Sandbox::new().run("daily --seed 5").complains("`--seed` does nothing here");
}

#[test]
fn it_tells_nothing_of_the_games_that_follow() {
    let next = || Sandbox::new().pipe("daily --json", "gauntlet").ok().last()["seed"].clone();
    assert_ne!(next(), next());
}

#[test]
fn what_is_shared_comes_at_the_end_and_gives_nothing_away() {
    let sandbox = Sandbox::new();
    let word = sandbox.pipe("daily word --date 2027-01-01 --json", "give up").ok().last()["word"].clone();
    let objects = sandbox
        .pipe("daily word --date 2027-01-01 --json", format!("q\n{}", word.as_str().unwrap()))
        .ok()
        .objects();
    assert_eq!(
        json!([objects[1]["mode"], objects[1]["lives"], objects[1].get("share")]),
        json!(["hangman", 5, null])
    );
    assert_eq!(
        objects[2]["share"],
        "dwemthy daily hangman 2027-01-01 (practice)\nFound with 5 of 6 lives\n·"
    );
}

#[test]
fn a_date_must_be_real() {
    for date in ["2027-02-29", "tomorrow", "27-01-01", "2027-01-01T00:00"] {
        Sandbox::new().run(&format!("daily --date {date}")).fails(2, "expected a real date");
    }
}
