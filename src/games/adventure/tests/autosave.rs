//! No run through an adventure is replaced by another.

use std::path::Path;

use crate::session::quote;
use crate::session::typist::sit;

const PLACES: &str = "items.key = {}\n[places]\na = { exits.n = 'b', items = ['key'] }\n\
    b = { riddle = { word = 'ox', clue = 'x' }, exits.n = 'c' }\nc = { exits.n = 'd' }\nd.end = true";

/// Writes the adventure of this name, and gives the line that starts it.
fn write(home: &Path, name: &str) -> String {
    let path = home.join(format!("{}.toml", name.len()));
    std::fs::write(&path, format!("name = '{name}'\n{PLACES}")).unwrap();
    format!("adventure {}", quote(&path.to_string_lossy()))
}

#[test]
fn the_furthest_run_is_offered_first_whatever_was_played_since() {
    let folder = tempfile::tempdir().unwrap();
    let (home, script) = (folder.path(), folder.path().join("script.dw"));
    let (tea, other_tea) = (write(home, "Tea"), write(home, "Tea!"));
    std::fs::write(&script, format!("{tea}\nn\nflee")).unwrap();
    sit(home, &format!("{tea}\ntake key\nsave early\nn\nox\nn"));
    for lines in [
        format!("{tea} --seed 5\nn"),
        "load early\nn".to_owned(),
        format!("run {}", quote(&script.to_string_lossy())),
        format!("{other_tea}\nn"),
        format!("{tea}\n#1\nrestart\n#2\ntake key"),
    ] {
        sit(home, &lines);
        let seen = sit(home, &format!("{tea}\n#1\nexpect at.c and victories == 1"));
        assert!(seen.contains("Yes:"), "after {lines}:\n{seen}");
    }
}

#[test]
fn steps_without_a_challenge_are_kept_when_another_game_takes_their_place() {
    let folder = tempfile::tempdir().unwrap();
    let (home, tea) = (folder.path(), write(folder.path(), "Tea"));
    sit(home, &format!("{tea}\ntake key\nadventure"));
    assert!(sit(home, &format!("{tea}\n#1\nexpect has.key\nn")).contains("Yes:"));
    assert_eq!(home.join("saves").read_dir().unwrap().count(), 1, "a run that goes on keeps its file");
}

#[test]
fn a_second_terminal_never_writes_over_the_first() {
    for then in ["quit", "n"] {
        let folder = tempfile::tempdir().unwrap();
        let (home, tea) = (folder.path(), write(folder.path(), "Tea"));
        sit(home, &format!("{tea}\ntake key"));
        sit(home, &format!("load auto-tea\n#meanwhile load auto-tea;n;ox;n\n{then}"));
        assert!(sit(home, "load auto-tea\nexpect at.c").contains("Yes:"));
    }
}
