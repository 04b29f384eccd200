//! What `check` says, word for word.

use crate::sandbox::{STATS, Sandbox};

fn checked(sandbox: &Sandbox, status: i32) -> String {
    let run = sandbox.run("check");
    assert_eq!(run.status, status, "{run:?}");
    (run.err + &run.out).replace("creatures\\", "creatures/")
}

#[test]
fn one_run_reports_every_mistake_in_a_file() {
    let body = r#"life = 0
strenght = 5
charisma = 2.5
strategy = "zapp; best"

[traits]
mana = 3
help = 1

[commands."!"]
name = "zap"
cost = { mana = "1d4" }
say = "{name} zaps for {gain.life}, {nmae}"
fight = "2 * (manna + 1)"

[commands."+"]
name = "zap"
fight = "mana +* 2"
answer = "zap"

[commands."-"]
name = "quit""#;
    insta::assert_snapshot!(checked(Sandbox::new().creature("Imp", body), 1));
}

#[test]
fn mistakes_between_files() {
    let sandbox = Sandbox::new();
    sandbox.creature("Egg", "extends = 'Hen'").creature("Hen", "extends = 'Egg'");
    sandbox.creature("Orphan", "extends = 'Rabit'").creature("Nobody", "array = []");
    sandbox.creature("Crowd", "array = ['Rabbit:x', 'Dargon']\nlife = 3");
    sandbox.creature("Future", "format = 2\nwings = 2");
    sandbox.creature("Twin", STATS).write("creatures/twin2.toml", format!("name = 'twin'\n{STATS}"));
    insta::assert_snapshot!(checked(&sandbox, 1));
}

#[test]
fn warnings_do_not_fail() {
    let body = "answer = 'random; !'\n[commands.'!']\nrefuse = 'no'\ninflict = { strenght = '1 / 0' }\nfight = 'enemy.lfie'";
    insta::assert_snapshot!(checked(Sandbox::new().creature("Imp", &format!("{STATS}{body}")), 0));
}

#[test]
fn a_newcomer_is_told_what_to_write() {
    for (body, advice) in [
        ("commands.zap.damage = 3\nstrategy = 'zap; strike'", "commands.strike.fight"),
        ("commands.zap.say = 'Zap, {enemy}!'", "`enemy.name`"),
        ("answer = 'strike if life < 2, strike'", "`;` starts the next rule"),
        ("answer = 'strike if enemy.life < 50%'", "no percentages"),
        (
            "commands.cut.inflict.bleed = 2\neffects.bleed.each_turn.gain.hp = -1",
            "nobody declares the trait `hp`",
        ),
    ] {
        Sandbox::new().creature("Imp", &format!("{STATS}{body}")).run("check").complains(advice);
    }
    let counting =
        "commands.cut.inflict.bleed = 2\neffects.bleed.each_turn.gain = { ticks = 1, life = '-ticks' }";
    Sandbox::new().creature("Imp", &format!("{STATS}{counting}")).run("check").ok().says("0 warnings");
}

#[test]
fn the_same_error_appears_wherever_a_file_is_loaded() {
    let sandbox = Sandbox::new();
    sandbox.creature("Imp", &format!("{STATS}[commands.'!']\nfight = 'rage'"));
    let error = sandbox.run("show Imp").fails(2, "has no trait `rage`").err.clone();
    for arguments in ["check", "battle Imp", "sim Imp Rabbit", "odds Rabbit Imp"] {
        sandbox.run(arguments).complains(&error);
    }
}

#[test]
fn a_script_is_checked_without_being_run() {
    let script = "battle Dargon\nbattle Rabbit Rabbit\nbmob\nauto ^ if lfie > 1\nexpect trns == 1\nsave x\nrepeat many ^\n\
                  define\nname = 'Imp'\nextends = 'Rabbit'\nlife = 'lief'\nend\nsim --batles 3\nauto \"\"\"\n^";
    let run = Sandbox::new().write("bad.dw", script).run("check bad.dw");
    insta::assert_snapshot!(run.fails(1, "9 errors").err);
}
