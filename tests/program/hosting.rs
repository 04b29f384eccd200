//! The library's `Session`, as a front end with one thread, no files and no network would use it.

use std::time::{Duration, SystemTime};

use dwemthy::{Host, Reply, Session};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

struct Kiosk;

impl Host for Kiosk {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_893_456_000)
    }

    fn fresh_seed(&self) -> u64 {
        4
    }
}

fn prompt(reply: &Reply) -> Value {
    serde_json::to_value(reply).unwrap()["prompt"].take()
}

fn data(lines: &[&str]) -> Value {
    let mut session = Session::new(Kiosk);
    lines.iter().map(|line| session.send(line)).last().unwrap().data().unwrap().clone()
}

#[test]
fn a_reply_has_the_text_and_the_data_that_the_program_prints() {
    for lines in [
        &["battle ScubaArgentine --seed 7", "%"][..],
        &["gauntlet --seed 3", "1", "1"],
        &["adventure --seed 1", "take cardigan"],
        &["puzzle --seed 2", "hint"],
        &["sim Rabbit ScubaArgentine --seed 1 --battles 3000"],
        &["odds Rabbit ScubaArgentine --strategy ^"],
        &["solve '1 2 3 4 5 6 0 7 8'"],
    ] {
        let printed = Sandbox::new().pipe("--json", lines.join("\n")).last();
        // By way of text on both sides, since reading it may round a last digit.
        assert_eq!(data(lines).to_string().parse::<Value>().unwrap(), printed, "{lines:?}");
    }
    assert!(Session::new(Kiosk).send("battle --seed 1").text().contains("IndustrialRaverMonkey"));
}

#[test]
fn a_question_is_a_reply_and_the_next_line_answers_it() {
    let mut session = Session::new(Kiosk);
    let menu = prompt(&session.send("menu"));
    assert!(menu["kind"] == "choice" && menu["choices"].as_array().unwrap().len() > 4, "{menu}");
    assert_eq!(session.send("puzzle").data().unwrap()["mode"], "puzzle");

    assert_eq!(prompt(&session.send("repeat 2 hangman --word"))["kind"], "secret");
    assert_eq!(prompt(&session.send("first"))["kind"], "secret");
    let reply = session.send("second");
    assert_eq!(prompt(&reply), json!({ "kind": "command", "label": "hangman" }));
    assert_eq!(reply.data().unwrap()["pattern"], "______");
    assert!(!serde_json::to_string(&reply).unwrap().contains("second"));

    assert_eq!(prompt(&session.send("define"))["kind"], "more");
    assert_eq!(prompt(&session.cancel())["kind"], "command");
}

#[test]
fn what_the_host_lacks_is_an_error_and_play_goes_on() {
    for line in ["save here.dw", "words fetch http://127.0.0.1:9/words pets"] {
        assert_eq!(data(&["battle", line])["code"], "io", "{line}");
    }
    assert_eq!(data(&["daily word", "e"])["date"], "2030-01-01");
}

#[test]
fn options_are_the_legal_moves_with_labels_and_the_refused_ones_with_reasons() {
    for start in ["battle", "hangman", "puzzle", "adventure", "gauntlet"] {
        let mut session = Session::new(Kiosk);
        let mut position = session.send(start).data().unwrap().clone();
        for turn in 0..20 {
            let options = position["options"].as_array().unwrap();
            assert!(options.iter().all(|it| it["label"] != "" && it["does"].is_string()), "{position}");
            let open = options.iter().filter(|it| it.get("refused").is_none());
            let moves: Vec<&str> = open.map(|it| it["move"].as_str().unwrap()).collect();
            assert_eq!(json!(moves), position["legal"]);
            let Some(line) = moves.iter().cycle().nth(turn) else { break };
            position = session.send(line).data().unwrap().clone();
            assert_eq!(position.get("error"), None);
        }
    }
    let spent = data(&["battle Dragon --seed 1 --set life=1000000 --set enemy.life=1000000", "***"]);
    let bomb = spent["options"].as_array().unwrap().iter().find(|it| it["move"] == "*").unwrap();
    assert!(bomb["refused"].is_string() && bomb["label"] == "bomb", "{bomb}");
}

#[test]
fn an_adventure_names_its_things_and_maps_only_what_was_seen() {
    let first = data(&["adventure --seed 1"]);
    let map = first["map"].as_array().unwrap();
    assert_eq!((map.len(), &map[0]["place"], &map[0]["name"]), (1, &first["place"], &first["place_name"]));
    assert_eq!(map[0]["exits"]["up"], Value::Null);
    assert!(first["item_names"]["cardigan"].as_str().unwrap().contains("cardigan"));
    let second = data(&["adventure --seed 1", "up"]);
    assert_eq!(second["map"][1]["exits"]["up"], second["place"]);
}

#[test]
fn a_paste_reads_the_same_with_any_line_ends() {
    let paste = "define\nname = 'Imp'\nextends = 'Rabbit'\ndescription = '''one\ntwo'''\nend\nshow Imp";
    for end in ["\n", "\r\n", "\r"] {
        let reply = Session::new(Kiosk).send(&paste.replace('\n', end));
        assert_eq!(reply.data().unwrap()["description"], "one\ntwo", "{end:?}");
    }
}
