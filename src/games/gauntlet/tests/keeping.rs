//! A run saves itself, and stays ranked until the player has help.

use std::sync::Arc;

use crate::games::records;
use crate::host::Host;
use crate::memory_host::MemoryHost;
use crate::session::typist::sit;
use crate::session::{Home, Session, scores};

const COUNTED: &str = "Your first score is on the board.";
const UNRANKED: &str = "With help, this run is unranked.";

fn saves(home: &MemoryHost) -> usize {
    home.list("home/saves".as_ref()).map_or(0, |files| files.len())
}

#[test]
fn a_run_that_is_taken_up_again_still_counts_and_leaves_no_file() {
    let home = MemoryHost::default();
    sit(&home, "gauntlet\n1\n1\n%");
    sit(&home, "gauntlet\n#1\n/");
    let seen = sit(&home, "gauntlet\n#1\nexpect turns == 2\nretire\ny\nrestart\n2\nretire\ny\nscores");
    assert!(seen.contains("Yes:") && seen.contains(COUNTED) && seen.contains("0 wins in 2 runs"), "{seen}");
    assert_eq!(saves(&home), 0);
}

#[test]
fn help_is_announced_once_and_remembered() {
    for help in ["hint", "undo", "odds --budget 0.1\ny", "review\nyes"] {
        let home = MemoryHost::default();
        sit(&home, "gauntlet\n1\n1\n%");
        let seen = sit(&home, &format!("gauntlet\n#1\n{help}\nhint"));
        assert_eq!(seen.matches(UNRANKED).count(), 1, "{seen}");
        let seen = sit(&home, "gauntlet\n#1\nretire\ny\nscores");
        assert!(seen.contains("Unranked") && seen.contains("No scores yet"), "{seen}");
    }
}

#[test]
fn a_move_that_is_undone_stays_undone() {
    let home = MemoryHost::default();
    sit(&home, "gauntlet\n1\n1\n%\n/\nundo");
    let seen = sit(&home, "gauntlet\n#1\nexpect turns == 1");
    assert!(seen.contains("Yes:"), "{seen}");
}

#[test]
fn a_copy_or_an_edit_of_the_save_does_not_count() {
    let home = MemoryHost::default();
    sit(&home, "gauntlet\n1\n1\nsave copy");
    assert!(!sit(&home, "load copy\nretire\ny").contains(COUNTED));
    let save = "home/saves/auto-theshortwayup.dw";
    home.put(save, home.text(save).unwrap().replace("--seed ", "--seed  "));
    let seen = sit(&home, "gauntlet\n#1\nretire\ny");
    assert!(seen.contains("Unranked"), "{seen}");
}

#[test]
fn a_review_between_fights_gives_nothing_away() {
    let home = MemoryHost::default();
    let seen = sit(&home, "gauntlet\n1\neasy\nauto\nreview\nretire\ny");
    assert!(seen.contains("life lost on each floor") && seen.contains(COUNTED), "{seen}");
}

/// It is dropped with no goodbye, as by a kill.
fn killed_after(home: &MemoryHost, lines: &[&str]) -> Session {
    let mut session = Session::new(home.clone());
    lines.iter().for_each(|line| _ = session.send(line));
    session
}

fn resumed(home: &MemoryHost) -> serde_json::Value {
    killed_after(home, &["gauntlet"]).send("1").data().unwrap().clone()
}

#[test]
fn every_move_outlasts_a_kill_and_so_does_the_rank() {
    for writes in 0..=3 {
        let home = MemoryHost::default();
        let mut session = killed_after(&home, &["gauntlet", "1", "1", "%"]);
        home.allow_writes(Some(writes));
        session.send("^");
        home.allow_writes(None);
        let position = resumed(&home);
        assert_eq!(
            (&position["turns"], &position["ranked"]),
            (&(1 + u8::from(writes > 1)).into(), &true.into())
        );
    }
}

#[test]
fn a_run_is_kept_until_its_score_is_in() {
    let home = MemoryHost::default();
    home.jam(Some("home/scores.json"));
    assert!(sit(&home, "gauntlet\n1\nretire\ny\nscores").contains("This run is kept"));
    assert_eq!(saves(&home), 2);
    home.jam(None);
    let seen = sit(&home, "scores\nscores");
    assert_eq!((seen.matches("0 wins in 1 run").count(), saves(&home)), (2, 0), "{seen}");
}

#[test]
fn a_run_that_two_terminals_take_up_counts_once() {
    for meanwhile in ["1", "retire;y"] {
        let home = MemoryHost::default();
        sit(&home, "gauntlet\n1");
        let seen = sit(&home, &format!("gauntlet\n#1\n#meanwhile gauntlet;#1;{meanwhile}\nretire\ny"));
        assert!(seen.contains("gone on in another window") && seen.contains("Unranked"), "{seen}");
        let seen = sit(&home, "gauntlet\n#1\nretire\ny\nscores");
        assert!(seen.contains("0 wins in 1 run"), "{seen}");
    }
}

#[test]
fn nothing_ends_a_run_or_its_rank_without_a_yes() {
    let mut session = killed_after(&MemoryHost::default(), &["gauntlet", "1", "1"]);
    for line in ["retire", "odds", "review", "sim --strategy best"] {
        assert!(session.send(line).text().contains("[y/N]"), "{line}");
        let position = session.send("").data().unwrap().clone();
        assert!(position["ranked"] == true && position["outcome"].is_null(), "{line}");
    }
}

#[test]
fn somebody_who_comes_back_is_told_of_a_run_or_else_of_a_streak() {
    let home = MemoryHost::default();
    assert!(!sit(&home, "daily word\ngive up").contains("streak in the daily"));
    assert!(sit(&home, "gauntlet --level 2\n4").contains("Your streak in the daily hangman is 1 day."));
    let seen = sit(&home, "1\nretire\ny");
    assert!(
        seen.contains("`1` goes on with The Short Way Up: Vicar, level 2, floor 1, 0 points.")
            && seen.contains(COUNTED),
        "{seen}"
    );
}

#[test]
fn the_built_in_gauntlet_is_known_in_an_earlier_wording_and_with_crlf() {
    use crate::games::gauntlet::file::{BUILT_IN, built_in, parse};
    let save = include_str!("../../../../tests/fixtures/gauntlet-1-built-in.dw");
    let earlier =
        &save[save.find("# The built-in gauntlet").unwrap()..save.find("\nend\n\ndefine Guest").unwrap()];
    for text in [earlier, &BUILT_IN.replace('\n', "\r\n")] {
        let course = parse(crate::diagnostic::Source::typed(text), &Default::default()).unwrap();
        assert!(Arc::ptr_eq(&course, &built_in()));
    }
}

#[test]
fn scores_keep_the_highest_level_that_each_hero_has_won() {
    let home = Home { host: Arc::new(MemoryHost::default()) };
    for (hero, level, won) in
        [("Vicar", 3, true), ("Vicar", 1, true), ("Vicar", 7, false), ("Rabbit", 0, true)]
    {
        let result = records::RunResult { score: 10 * level, hero: hero.into(), floor: 12, seed: 1, level };
        scores::record(&home, "ann", records::gauntlet("G".into(), result, won)).unwrap();
    }
    let (_, runs) =
        scores::leaderboard(&home).unwrap().into_iter().find(|(board, _)| board.game == "gauntlet").unwrap();
    assert_eq!(runs[0].json["highest"], serde_json::json!({ "Rabbit": 0, "Vicar": 3 }));
}
