//! What `check` says of broken files.

use std::fmt::Write;

use crate::diagnostic::{Diagnostic, Error, Source};
use crate::games::adventure::file::Scrutiny;
use crate::games::adventure::start::{Adventure, BUILT_IN};
use crate::registry::Registry;

pub fn findings(toml: &str) -> Vec<Diagnostic> {
    let (source, registry) = (Source::named("test.toml", toml), Registry::built_in());
    let diagnostics = crate::games::adventure::file::check(source.clone(), &registry);
    assert_eq!(
        Adventure::parse(source, &registry, Scrutiny::Full).is_err(),
        diagnostics.iter().any(Diagnostic::is_error)
    );
    diagnostics
}

fn report(toml: &str) -> String {
    Error::all(findings(toml)).to_string()
}

/// Only the messages, for an adventure with these items and these lines under `[places]`.
fn messages(items: &str, places: &str) -> Vec<String> {
    let items: String = items.split_whitespace().map(|item| format!("{item} = {{}}\n")).collect();
    findings(&format!("name = 'T'\n[items]\n{items}[places]\n{places}"))
        .into_iter()
        .map(|it| it.message())
        .collect()
}

#[test]
fn the_built_in_adventure_is_spotless() {
    assert_eq!(report(BUILT_IN), "");
}

#[test]
fn one_run_reports_every_slip() {
    insta::assert_snapshot!(report(
        r#"name = "Slips"
hero = "Rabbit"
[[creatures]]
name = "Wasp"
extends = "Dargon"
[items.lamp]
gain = { strenght = 1, life = 1.5 }
commands."!" = { name = "shine", cost = { oil = 1 } }
[places.hall]
descripton = "A hall."
items = ["lamb"]
exits = { nroth = "yard", east = "yrad", west = { needs = "lamp" } }
[places.yard]
battle = "Wasp, TeethDear, Dragon:0"
reward = "lamp"
[places.shed]
riddle = { word = "123", clue = "Count." }
lock = { size = 40 }
choice = ["lamp"]
"#
    ));
}

#[test]
fn the_map_is_walked() {
    insta::assert_snapshot!(report(
        r#"name = "Walls"
items = { key = {}, rope = {} }
[places.hall]
exits.north = { to = "vault", needs = "key" }
exits.down = { to = "well", needs = "rope" }
[places.vault]
items = ["key"]
end = true
[places.well]
[places.attic]
"#
    ));
}

#[test]
fn a_choice_may_hold_keys_if_each_leads_to_an_end() {
    let places = |choice| {
        format!(
            "a = {{ choice = '{choice}', exits = {{ n = {{ to = 'b', needs = 'x' }}, s = {{ to = 'b', needs = 'y' }} }} }}
             b.end = true"
        )
    };
    assert_eq!(messages("x y", &places("x, y")), [""; 0]);
    assert_eq!(messages("x y z", &places("x, y, z")), ["a player who chooses `z` cannot reach the end"]);
    let both = "a = { choice = 'x, y', exits.n = { to = 'b', needs = 'x' } }
                b.exits = { s = 'a', n = { to = 'c', needs = 'y' } }
                c.end = true";
    assert_eq!(messages("x y", both), ["this exit can never be taken", "there is no way to the end, `c`"]);
    let aside = "a = { choice = 'x, y', exits = { n = { to = 'b', needs = 'x' }, s = 'd' } }
                 b.exits = { s = 'a', n = { to = 'c', needs = 'y' } }
                 c.exits.s = 'b'
                 d.end = true";
    assert_eq!(messages("x y", aside), [""; 0]);
}

#[test]
fn a_one_way_exit_must_not_leave_a_key_behind() {
    let places = |how, drop| {
        format!(
            "a = {{ {how} = 'key', exits.down = {drop} }}
             b.exits.n = {{ to = 'c', needs = 'key' }}
             c.end = true"
        )
    };
    assert_eq!(messages("key", &places("items", "'b'")), ["a player can be stranded past this exit, in `b`"]);
    assert_eq!(messages("key", &places("reward", "'b'")), [""; 0]);
    assert_eq!(messages("key", &places("items", "{ to = 'b', needs = 'key' }")), [""; 0]);
    let pit = "a.exits.n = 'b'\nb.exits = { s = 'a', down = 'pit', n = 'c' }\npit = {}\nc.end = true";
    assert_eq!(messages("", pit), ["a player can be stranded past this exit, in `pit`"]);
    let chosen = "a = { choice = 'x, y', exits = { n = 'c', down = { to = 'pit', needs = 'y' } } }
                  pit = {}
                  c.end = true";
    assert_eq!(messages("x y", chosen), ["a player can be stranded past this exit, in `pit`"]);
}

#[test]
fn what_is_no_adventure_is_named_for_what_it_is() {
    let first = |toml| findings(toml).remove(0).message();
    assert_eq!(first("name = 'Wasp'\nlife = 1"), "this is a creature, not an adventure");
    assert_eq!(first("name = 'Empty'"), "this adventure has no places");
    assert_eq!(first("format = 2\nrooms = 1"), "format 2 is newer than this program, which reads format 1");
    assert_eq!(
        first("name = 'T'\nhero = 'DwemthysArray'\nplaces.a = {}"),
        "the hero is one creature, not an array or a party"
    );
    assert_eq!(messages("", "a = {}"), ["there is no way to the end"]);
    assert_eq!(
        messages("", "a.exits.n = 'b'\nb = { end = true, battle = 'x.toml' }"),
        ["there is no creature named `x.toml`"]
    );
}

/// Each place has a one-way exit to the next, and its own key to it.
fn corridor(length: usize, fork: bool) -> Vec<String> {
    let (mut items, mut places) = (String::new(), String::new());
    for it in 0..length {
        let exit = |key| format!("{{ to = 'p{}', needs = '{key}{it}' }}", it + 1);
        let _ = if fork {
            let _ = write!(items, "k{it} j{it} ");
            writeln!(
                places,
                "p{it} = {{ choice = 'k{it}, j{it}', exits = {{ n = {}, s = {} }} }}",
                exit("k"),
                exit("j")
            )
        } else {
            let _ = write!(items, "k{it} ");
            writeln!(places, "p{it} = {{ items = 'k{it}', exits.n = {} }}", exit("k"))
        };
    }
    messages(&items, &format!("{places}p{length}.end = true"))
}

#[test]
fn big_files_fit_the_budget_and_endless_ones_are_said_to_be_unproved() {
    assert_eq!(corridor(4_999, false), [""; 0]);
    assert_eq!(corridor(5_000, false), ["this is past the limit of 5,000 places"]);
    assert_eq!(corridor(8, true), [""; 0]);
    assert_eq!(
        corridor(70, true),
        ["nobody is proved safe from being stranded: the search stopped at its limit of 5,000,000 steps"]
    );
}

#[test]
fn keys_that_can_always_be_fetched_cost_the_search_nothing() {
    let (mut items, mut places) = (String::new(), String::new());
    for it in 0..300_usize {
        let (back, next) = (it.saturating_sub(1), it + 1);
        let _ = write!(items, "k{it} ");
        let exits =
            format!("s = 'p{back}', n = 'p{next}', e = 'l{it}', w = {{ to = 'r{it}', needs = 'k{it}' }}");
        let _ = writeln!(places, "p{it}.exits = {{ {exits} }}\nr{it}.exits.e = 'p{it}'");
        let _ =
            writeln!(places, "l{it} = {{ {} = 'k{it}', exits.w = 'p{it}' }}", ["items", "reward"][it % 2]);
    }
    assert_eq!(messages(&items, &format!("{places}p300.end = true")), [""; 0]);
    let pit =
        format!("{places}p300.exits = {{ s = 'p299', n = 'out', down = 'pit' }}\npit = {{}}\nout.end = true");
    assert_eq!(messages(&items, &pit), ["a player can be stranded past this exit, in `pit`"]);
}
