//! Battles that can never end, and those that only look so.

use serde_json::Value;

use crate::sandbox::Sandbox;

const SHOOTS: &str =
    "answer = 'shoot'\ntraits.arrows = 2\ncommands.shoot = { cost.arrows = 1, damage = 'd8' }";

fn with(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.creature("Imp", &format!("life = 12\nstrength = 0\ncharisma = 0\nweapon = 0\n{body}"));
    sandbox
}

fn sim(body: &str, more: &str) -> Value {
    with(body).run(&format!("sim {more} --battles 300 --seed 1 --json")).ok().last()
}

#[test]
fn archers_out_of_arrows_are_seen_at_once() {
    let [one, three] = [1, 3].map(|threads| sim(SHOOTS, &format!("Imp Imp --threads {threads}")));
    assert_eq!(one, three);
    assert!(one["wins"].as_u64() > Some(0) && one["unfinished"].as_u64() > Some(100), "{one}");
    assert_eq!(one["unfinished_by"]["stalemate"], one["unfinished"]);
    assert!(one["turns"].as_u64() <= Some(4 * 300), "{one}");
    with(SHOOTS).run("sim Imp Imp --battles 50 --seed 1").ok().says("came to a stalemate");
}

#[test]
fn so_are_blows_that_never_get_through_while_a_trait_goes_round() {
    let armoured = "answer = 'poke'\ncommands.poke.damage = 'd6'\non.hit.damage = 'hit.damage - 6'\n\
                    traits.hour = 0\neach_turn.set.hour = '(hour + 1) % 12'";
    for sides in ["Imp Imp", "Imp:2 Imp --party"] {
        let totals = sim(armoured, sides);
        assert_eq!(totals["unfinished_by"]["stalemate"], 300, "{sides}");
        assert!(totals["turns"].as_u64() < Some(200 * 300), "{totals}");
    }
}

#[test]
fn a_long_lull_is_no_stalemate() {
    for body in [
        "commands.poke.damage = 'if(rand(400) == 257, 12, 0)'",
        "traits.hour = 0\ncommands.poke = { gain.hour = 1, damage = 'if(hour == 700, 12, 0)' }",
        "traits.hour = 0\ncommands.poke = { gain.hour = 1, spare = 'hour == 80' }",
        "traits.hour = 0\neach_turn.gain.hour = 1\ncommands.poke = { when = 'hour > 40', damage = 12 }",
    ] {
        assert_eq!(sim(body, "Imp Imp")["wins"], 300, "{body}");
    }
}

#[test]
fn auto_and_a_tournament_give_the_reason() {
    let sandbox = with("commands.poke.damage = 0");
    sandbox.pipe("battle Imp Imp", "auto\nexpect turns < 100").ok().says("No life can change any more");
    sandbox.pipe("battle Imp Imp", "auto while turns < 200\nexpect turns == 200").ok();
    sandbox.run("tournament Imp Rabbit --battles 50").fails(0, "come to a stalemate");
}
