//! No run through an adventure is replaced by another.

use crate::host::Host;
use crate::memory_host::MemoryHost;
use crate::session::typist::sit;

const PLACES: &str = "items.key = {}\n[places]\na = { exits.n = 'b', items = ['key'] }\n\
    b = { riddle = { word = 'ox', clue = 'x' }, exits.n = 'c' }\nc = { exits.n = 'd' }\nd.end = true";

/// Writes the adventure of this name, and gives the line that starts it.
fn write(home: &MemoryHost, name: &str) -> String {
    let path = format!("{}.toml", name.len());
    home.put(&path, format!("name = '{name}'\n{PLACES}"));
    format!("adventure {path}")
}

#[test]
fn the_furthest_run_is_offered_first_whatever_was_played_since() {
    let home = &MemoryHost::default();
    let (tea, other_tea) = (write(home, "Tea"), write(home, "Tea!"));
    home.put("script.dw", format!("{tea}\nn\nflee"));
    sit(home, &format!("{tea}\ntake key\nsave early\nn\nox\nn"));
    for lines in [
        format!("{tea} --seed 5\nn"),
        "load early\nn".to_owned(),
        "run script.dw".to_owned(),
        format!("{other_tea}\nn"),
        format!("{tea}\n#1\nrestart\n#2\ntake key"),
    ] {
        sit(home, &lines);
        let seen = sit(home, &format!("{tea}\n#1\nexpect at.c and victories == 1"));
        assert!(seen.contains("Yes:"), "after {lines}:\n{seen}");
    }
}

#[test]
fn only_the_latest_run_is_where_you_left_off() {
    let home = &MemoryHost::default();
    let tea = write(home, "Tea");
    sit(home, &format!("{tea}\ntake key\nsave early\nn\nox\nn"));
    sit(home, "load early\nn");
    let seen = sit(home, &tea);
    let [earlier, latest] = ["from an earlier try", "from where you left off"].map(|it| seen.find(it));
    assert!(earlier.is_some() && earlier < latest, "{seen}");
}

#[test]
fn steps_without_a_challenge_are_kept_when_another_game_takes_their_place() {
    let home = &MemoryHost::default();
    let tea = write(home, "Tea");
    sit(home, &format!("{tea}\ntake key\nadventure"));
    assert!(sit(home, &format!("{tea}\n#1\nexpect has.key\nn")).contains("Yes:"));
    assert_eq!(home.list("home/saves".as_ref()).unwrap().len(), 1, "a run that goes on keeps its file");
}

#[test]
fn a_second_terminal_never_writes_over_the_first() {
    for then in ["quit", "n"] {
        let home = &MemoryHost::default();
        let tea = write(home, "Tea");
        sit(home, &format!("{tea}\ntake key"));
        sit(home, &format!("load auto-tea\n#meanwhile load auto-tea;n;ox;n\n{then}"));
        assert!(sit(home, "load auto-tea\nexpect at.c").contains("Yes:"));
    }
}

#[test]
fn finished_adventures_give_up_their_places() {
    let home = &MemoryHost::default();
    let tea = write(home, "Tea");
    sit(home, &format!("{tea}\nn\nox\nn\nn"));
    let finished = home.text("home/saves/auto-tea.dw").unwrap();
    (2..=99).for_each(|number| _ = home.put(format!("home/saves/auto-tea-{number}.dw"), &finished));
    sit(home, &format!("{tea} --seed 1\ntake key"));
    assert!(sit(home, "load auto-tea\nexpect has.key and not won").contains("Yes:"));
}
