//! Actions, flags and conditions: how they play, and what `check` makes of them.

use super::checks::findings;
use super::parser::FERRY;
use super::{begin, value};
use crate::games::adventure::start::BUILT_IN;
use crate::outcome::Outcome;
use crate::session::Topic;
use crate::watch::Unwatched;

/// For a world with a coin in its first place, `a`, and with an end, `z`.
fn world(places: &str) -> String {
    format!("name = 'T'\nitems.coin = {{}}\n[places]\na.items = 'coin'\n{places}\nz.end = true")
}

fn messages(places: &str) -> String {
    findings(&world(places)).iter().map(|it| it.message()).collect::<Vec<_>>().join(" | ")
}

#[test]
fn check_follows_flags_and_actions() {
    let door = "a.exits.n = { to = 'z', when = 'flag.open' }";
    let pay = "{ on = 'pay', when = 'has.coin', remove = 'coin', set.open = 1 }";
    let never = "this exit can never be taken | there is no way to the end, `z`";
    let cases = [
        (format!("{door}\na.actions = [{pay}]"), ""),
        (format!("{door}\na.actions = [{pay}, {{ on = 'eat coin', remove = 'coin' }}]"), "a player who does this can be left with no way to the end"),
        (format!("{door}\na.actions = [{{ on = 'pay', text = 'No.' }}, {pay}]"), never),
        (format!("{door}\na.actions = [{{ on = 'take coin', text = 'No.' }}, {pay}]"), never),
        (format!("{door}\na.actions = [{{ on = 'pay', when = 'flag.open', set.open = 1 }}]"), never),
        (format!("{door}\na.actions = [{{ on = 'pay', when = 'life > 500', set.open = 1 }}]"), ""),
        ("a.exits.n = { to = 'z', when = 'flag.n >= 3' }\na.actions = [{ on = 'knock', set.n = 'flag.n + 1' }]".into(), ""),
        ("a.exits.n = { to = 'z', when = 'flag.n == 3' }\na.actions = [{ on = 'knock', set.n = 'flag.n + 1' }]".into(), "a player who does this can be left with no way to the end"),
        ("a.exits.n = { to = 'b', needs = 'coin' }\nb.exits.n = { to = 'z', when = 'not has.coin' }".into(), ""),
        ("a.actions = [{ on = 'jump', move = 'b' }]\nb.exits.n = { to = 'z', needs = 'coin' }".into(), "a player who does this can be left with no way to the end"),
        ("a.actions = [{ on = 'jump', when = 0, move = 'z' }]".into(), "this action can never be taken | there is no way to the end, `z`"),
    ];
    for (places, expected) in cases {
        assert_eq!(messages(&places), expected, "{places}");
    }
}

#[test]
fn too_many_states_are_a_warning_and_jokes_are_not_counted() {
    let levers = |read: usize| {
        let actions: Vec<_> = (0..30)
            .map(|it| format!("{{ on = 'pull {it}', when = 'not flag.f{it}', set.f{it} = 1 }}"))
            .collect();
        let all: Vec<_> = (0..read).map(|it| format!("flag.f{it}")).collect();
        messages(&format!(
            "a.exits.n = {{ to = 'z', when = '{}' }}\na.actions = [{}]",
            all.join(" and "),
            actions.join(",")
        ))
    };
    assert_eq!(levers(3), "");
    assert!(levers(30).starts_with("nobody is proved safe"));
}

#[test]
fn mistakes_in_actions_and_prose_are_named() {
    let places = r#"a.exits.n = { to = "z", when = "flag.opn or paid or has.con or d6" }
a.exits.s = { to = "z", when = "flag.opn" }
a.exits.e = { to = "z", when = "open" }
a.description = [{ when = "has.con", text = "A {curly} brace, and {{this}}." }, { when = "at.a" }]
a.actions = [{ text = "Hm." }, { on = "pull" }, { on = "...", set.open = 1, move = "zz", reward = "con" }]"#;
    insta::assert_snapshot!(messages(places).replace(" | ", "\n"));
}

#[test]
fn braces_that_hold_no_formula_stay_text() {
    let text = "{name} has {life + 1} {sic} {{a}} {1 / 0} :-{ } {";
    let mut game = begin(&world(&format!("a.exits.n = 'z'\na.description = '{text}'")));
    assert_eq!(game.hear(["look"]).lines().nth(1), Some("Rabbit has 11 {sic} {a} {1 / 0} :-{ } {"));
}

#[test]
fn a_formula_with_no_answer_changes_nothing() {
    let action = "{ on = 'pull', remove = 'coin', set = { a = 1, b = '1 / flag.b' } }";
    let mut game = begin(&world(&format!("a.exits.n = 'z'\na.actions = [{action}]")));
    assert!(game.hear(["take coin", "pull"]).contains("zero"));
    assert_eq!((value(&game, "flag.a"), value(&game, "has.coin"), game.log()), (0, 1, "take coin\n".into()));
}

#[test]
fn a_defeat_does_not_carry_the_hero_back_over_a_burnt_bridge() {
    let mut game = begin(&world(
        "a.actions = [{ on = 'jump', when = 'not flag.burnt', set.burnt = 1, move = 'b' }]\n\
         b.exits.n = 'c'\nc = { riddle = { word = 'ox', clue = 'x' }, exits.n = 'z' }",
    ));
    game.hear(["jump", "n", "give up"]);
    assert_eq!([value(&game, "defeats"), value(&game, "at.b")], [1, 1]);
}

#[test]
fn hints_solve_puzzles_and_the_end_says_what_was_found() {
    let mut game = begin(
        &FERRY
            .replace(", east = \"yard\", west = \"study\"", "")
            .replace("[places.yard]\nbattle = \"MunicipalGoose\"\nexits.west = \"shed\"", "")
            .replace(
                "[places.study]\nriddle = { word = \"quilt\", clue = \"Warm.\" }\nexits.east = \"shed\"",
                "",
            ),
    );
    for _ in 0..7 {
        let hint = game.hint(&Unwatched).unwrap();
        game.hear([hint.json["move"].as_str().unwrap()]);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    let ending = game.page(Topic::Ending, 80).to_string();
    assert!(
        ending.contains("You have found 87%: 3 of 3 places, 4 of 4 items and 0 of 1 secret."),
        "{ending}"
    );
}

#[test]
fn nothing_shuts_a_player_out_of_the_second_ending() {
    let only_the_second = BUILT_IN.replacen("end = true", "exits.east = 'library'", 1);
    assert_eq!(findings(&only_the_second).iter().map(|it| it.message()).collect::<Vec<_>>(), [""; 0]);
}
