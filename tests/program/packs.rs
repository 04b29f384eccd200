//! Abstract parents, notes, and the commands that balance a whole pack.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const POND: &str = "[[creatures]]\nname = 'Fish'\nabstract = true\nstrength = 4\ncharisma = 0\nnotes = { wet = true, seen = 2026-01-02 }
[[creatures]]\nname = 'Pike'\nextends = 'Fish'\nlife = 90\nweapon = 6\nnotes.weight = 1.5
[[creatures]]\nname = 'Old Carp'\nextends = 'Fish'\nlife = 40\nweapon = 3
[[creatures]]\nname = 'Dace'\nextends = 'Fish'\nlife = 9\nweapon = 9";

fn pond() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("creatures/pond.toml", POND);
    sandbox
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn an_abstract_creature_is_only_a_parent() {
    let sandbox = pond();
    sandbox.run("battle Fish").fails(2, "Fish is abstract");
    assert_eq!(
        sandbox.run("tournament --json --battles 9").ok().last()["names"],
        json!(["Dace", "Old Carp", "Pike"])
    );
    assert_eq!(sandbox.run("show Fish --json").ok().last()["life"], Value::Null);
    sandbox.run("new Roach --extends Fish").ok();
    sandbox.run("check").ok();
    for (body, cause) in [
        ("array = ['Fish']", "is abstract"),
        ("extends = 'Fish'\nweapon = 1", "has no `life`"),
        ("extends = 'Fish'\nweapon = 1\nlife = 'life * 2'", "Fish has no `life`"),
    ] {
        sandbox.creature("Odd", body).run("battle Odd").fails(2, cause);
    }
}

#[test]
fn notes_are_inherited_and_shown() {
    let sandbox = pond();
    sandbox.run("show Pike").ok().says("weight: 1.5").says("wet: true  (inherited from Fish)");
    assert_eq!(
        sandbox.run("show Pike --json").last()["notes"],
        json!({ "wet": true, "seen": "2026-01-02", "weight": 1.5 })
    );
}

#[test]
fn sim_ranks_the_foes_of_a_pack_as_it_would_play_each() {
    let sandbox = Sandbox::new();
    let ranked = sandbox
        .write("pond.toml", POND)
        .run("sim OldCarp pond.toml --battles 500 --seed 1 --json")
        .ok()
        .last();
    assert_eq!(names(&ranked["foes"]), ["Pike", "Old Carp", "Dace"]);
    let alone = sandbox.run("sim OldCarp OldCarp --creatures pond.toml --battles 500 --seed 1 --json").last();
    assert_eq!(ranked["foes"][1]["wins"], alone["wins"]);
    sandbox.run("sim Pike pond.toml --vary life=1..9").fails(2, "this is a pack");
    sandbox.run("sim Pike pond.toml --set Dase.life=9").fails(2, "did you mean `Dace`");
}

#[test]
fn tuned_values_make_the_pack_even() {
    let sandbox = pond();
    let tuned = sandbox.run("tournament --tune life --seed 1 --json").ok().last()["tuned"].clone();
    assert!(tuned["spread_before"].as_f64() > Some(0.8) && tuned["spread"].as_f64() < Some(0.06), "{tuned}");
    let settings = tuned["values"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!(" --set {}.life={}", it["name"], it["value"]));
    let script =
        format!("tournament --seed 2{}\nexpect tournament.spread <= 7", settings.collect::<String>());
    sandbox.write("even.dw", script).run("run even.dw").ok();
    sandbox.run("tournament --tune lief").fails(2, "did you mean `life`");
}

#[test]
fn a_test_reads_any_figure_and_check_knows_its_name() {
    let sandbox = pond();
    for command in [
        "sim Pike Dace --battles 99",
        "sim Pike creatures --battles 99",
        "odds Pike Dace",
        "tournament --battles 99",
    ] {
        let (answer, name) =
            (sandbox.run(&format!("{command} --json")).last(), command.split(' ').next().unwrap());
        let figures = answer.as_object().unwrap().iter().filter(|(_, value)| value.is_number());
        let tests: String = figures.map(|(field, _)| format!("expect {name}.{field} >= 0\n")).collect();
        sandbox.write("all.dw", format!("{command}\n{tests}")).run("run all.dw").ok();
        sandbox.run("check all.dw").ok();
    }
    let script = "tournament --battles 99\nexpect tournament.rates.pike.old_carp == 100 and tournament.ranking.Dace.score < 50\n\
                  odds Pike Dace\nexpect odds.moves.strike.damage 4.4..4.6\nexpect odds.interval.low 99%..\nexpect odds.win ..50%";
    sandbox
        .write("some.dw", script)
        .run("run some.dw")
        .fails(1, "expected `odds.win ..50%`, but odds.win is");
    sandbox
        .pipe("", "sim Pike Dace --battles 9\nexpect sim.endings.hero.fled")
        .complains("did you mean `sim.endings.hero.");
    sandbox
        .write("typo.dw", "odds Pike Dace\nexpect odds.wn > 0")
        .run("check typo.dw")
        .complains("did you mean `odds.win`");
}

#[test]
fn check_warns_of_what_can_never_happen() {
    for (body, warning) in [
        ("commands.gaze.inflict.stone = 1\neffects.stone.stuns = true", "this stun never ends"),
        ("commands.a.damage = 1\ncommands.b = { hidden = true, damage = 2 }", "nothing plays it"),
        ("commands.a.damage = '14d6>=5'", "hits(14, 6, 5)"),
        ("commands.a = { roll.die = 'd20', damage = 'roll.die > 20' }", "cannot hold"),
    ] {
        pond()
            .creature("Odd", &format!("extends = 'Pike'\n{body}"))
            .run("check")
            .complains(warning)
            .says("1 warning");
    }
}
