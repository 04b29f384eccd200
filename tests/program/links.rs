//! `link`, and `load` of a link.

use base64::Engine;
use serde_json::Value;

use crate::sandbox::{STATS, Sandbox};

fn link(sandbox: &Sandbox, game: &str, lines: &str) -> (String, Value) {
    let run = sandbox.pipe(&format!("{game} --json"), lines);
    let mut position = run.ok().position();
    let link = position.as_object_mut().unwrap().shift_remove("link").unwrap();
    (link.as_str().unwrap().to_owned(), position)
}

fn packed(script: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(script.as_bytes(), 1);
    format!("#z={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(deflated))
}

#[test]
fn a_link_to_a_beginning_is_the_line_that_starts_it() {
    for (game, expected) in [
        ("gauntlet --seed 11", "#gauntlet%20--seed%2011"),
        ("adventure --seed 2", "#adventure%20--seed%202"),
        ("battle ScubaArgentine --seed 3", "#battle%20Rabbit%20ScubaArgentine%20--seed%203"),
        ("hangman hard --seed 4", "#hangman%20--difficulty%20hard%20--seed%204"),
        ("puzzle 4 --seed 5", "#puzzle%204x4%20--seed%205"),
        ("daily word --date 2027-01-01", "#daily%20hangman%20--date=2027-01-01"),
    ] {
        assert_eq!(link(&Sandbox::new(), game, "dwemthy link").0, expected);
    }
    let (at_a_site, _) =
        link(&Sandbox::new(), "gauntlet --seed 11", "1\nlink --start --site https://example.test/play/");
    assert_eq!(at_a_site, "https://example.test/play/#gauntlet%20--seed%2011");
}

#[test]
fn a_link_is_short_and_opens_as_the_same_position_whatever_creatures_are_there() {
    let (author, friend) = (Sandbox::new(), Sandbox::new());
    author.creature("Imp", STATS);
    friend.creature("Rabbit", STATS).creature("Imp", "extends = 'Dragon'");
    for (game, moves) in [
        ("gauntlet --seed 11", "1\n1\n*"),
        ("adventure", "take cardigan\nup"),
        ("battle Imp --set life=90", "%\n^"),
        ("hangman --word otter --clue wet", ""),
        ("puzzle --board '1 2 3 4 0 6 7 5 8'", "2"),
    ] {
        let (link, position) =
            link(&author, game, &format!("{moves}\ndwemthy link --site https://example.test/"));
        assert!(link.contains("#z=") && link.len() < 600, "{link}");
        assert_eq!(friend.pipe("--json", format!("load {link}")).ok().position(), position);
    }
}

#[test]
fn a_word_can_be_sent_without_leaving_the_game_in_play() {
    let (link, position) = link(&Sandbox::new(), "puzzle", "link hangman --word otter");
    assert!(position["mode"] == "puzzle" && !link.contains("otter"));
    Sandbox::new().pipe("", format!("load {link}\notter\nexpect won")).ok();
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let whole = packed(&"battle --seed 1\nstatus\n".repeat(9));
    for (link, cause) in [
        (whole[..whole.len() - 6].to_owned(), "cut off or damaged"),
        (packed(&format!("#{}", " ".repeat(9 << 20))), "past the limit of 8 MiB"),
        (packed("format 2\nbattle\nend"), "newer than this program"),
        ("#y=abc".to_owned(), "newer than this program"),
        ("#workshop=abc".to_owned(), "is to the workshop"),
        ("#save%20mine".to_owned(), "starts no game"),
        ("https://example.test/".to_owned(), "no game in this link"),
        (packed("battle\nsave mine"), "a script cannot"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.pipe("puzzle", format!("load {link}\nexpect moves == 0")).fails(0, cause);
        assert!(!sandbox.path("home").exists());
    }
}

#[test]
fn a_link_counts_for_nothing_but_the_daily_game_is_the_players_own_try() {
    let sandbox = Sandbox::new();
    sandbox.pipe("", "load #hangman\ngive up\nscores").ok().says("No scores yet");
    sandbox.pipe("", "load #daily%20word\ngive up\nscores").ok().says("streak 1");
    let mut command =
        sandbox.write("lost.dw", "daily word --date 2027-01-01\ngive up").command("run lost.dw");
    let ending =
        String::from_utf8(command.env("DWEMTHY_SITE", "https://example.test/").output().unwrap().stdout)
            .unwrap();
    assert!(ending.contains("\nhttps://example.test/#daily%20hangman%20--date=2027-01-01\n"), "{ending}");
}
