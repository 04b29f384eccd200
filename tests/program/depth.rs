//! Reactions, effects, intents and turn order, through the real program.

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox, repository};

/// A hero `A` and a foe `B` with 20 life and nothing left to chance, but for these additions.
fn pair(a: &str, b: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.creature("Dummy", "life = 20\nstrength = 0\ncharisma = 0\nweapon = 0");
    sandbox
        .creature("A", &format!("extends = 'Dummy'\n{a}"))
        .creature("B", &format!("extends = 'Dummy'\n{b}"));
    sandbox
}

fn fight(a: &str, b: &str, sides: &str, lines: &str) -> Run {
    pair(a, b).pipe(&format!("battle {sides} --seed 1"), lines)
}

const HITS: &str = "commands.hit.damage = 5";
const HITS_BACK: &str = "answer = 'hit'\ncommands.hit.damage = 3";

#[test]
fn the_packs_give_the_known_chances() {
    for (pack, battle, chance) in [
        ("duel", "Page BinGoblin", 0.892627),
        ("duel", "Dame Landlord", 0.964406),
        ("duel", "Dame TheDamp", 0.001345),
        ("gamebook", "Reader Footnote", 0.579023),
        ("gamebook", "LuckyReader Footnote", 0.827361),
        ("pets", "Dustball Dustball", 0.5),
    ] {
        let pack = repository(&format!("examples/{pack}.toml"));
        let ask = |question| {
            Sandbox::new()
                .run(&format!("{question} {battle} --creatures '{}' --seed 1 --json", pack.display()))
                .ok()
                .last()
        };
        let odds = ask("odds");
        assert!(
            odds["method"] == "exact" && (odds["win"].as_f64().unwrap() - chance).abs() < 1e-4,
            "{battle}: {odds}"
        );
        let strategy = if battle.starts_with("Lucky") { "best" } else { "random" };
        let rate = ask(&format!("sim --battles 40000 --strategy {strategy}"))["win_rate"].as_f64().unwrap();
        assert!(
            (rate - chance).abs() < 4.0 * (chance * (1.0 - chance) / 40_000.0_f64).sqrt(),
            "{battle}: {rate}"
        );
    }
}

#[test]
fn hooks_run_in_their_order_and_read_the_blow() {
    let hero = "traits.keen = 1\ncommands.hit = { damage = 5, kind = 'fire' }\non.strike.damage = 'hit.damage + 1'\n\
                effects.keen.on.strike.damage = 'hit.damage * 2'";
    let foe = "traits.seen = 0\non.hit.damage = 'hit.damage - 3 * hit.fire - 9 * hit.ice'\n\
               on.enemy_command = { when = 'command.fire', set = { seen = 'life' } }";
    fight(hero, foe, "A B", "hit\nexpect enemy.life == 12 and enemy.seen == 12")
        .ok()
        .says("for 8, with 3 blocked.");
}

#[test]
fn a_miss_a_block_and_a_cheated_death_are_told() {
    let foe = "traits.pricks = 0\non.hit = { gain = { pricks = 1 }, damage = 'hit.damage - 5' }\n\
               on.death = { when = 'pricks == 2', set = { life = 4 } }";
    let hero = "commands = { flail.damage = -1, tap.damage = 5, crush.damage = 99 }";
    let run = fight(
        hero,
        foe,
        "A B",
        "flail\nexpect enemy.pricks == 0\ntap\ncrush\nexpect enemy.life == 4\ncrush\nexpect won",
    );
    fight(hero, "last_words = 'Oh.'\non.death.drain.life = 7", "A B", "crush")
        .ok()
        .says("A loses 7 life.\nOh.");
    run.ok()
        .says("A's flail misses.")
        .says("B blocks all 5.")
        .says("B ought to be dead, and gets up with 4 life.");
}

#[test]
fn a_chain_skips_what_is_refused_and_ends_at_a_death() {
    let hero = "traits.n = 0\n[commands]\ngo.then = ['never', 'count', 'kill', 'count']\n\
                never = { when = 'n > 50', then = 'count' }\ncount = { hidden = true, gain = { n = 1 } }\nkill.damage = 10";
    fight(hero, "", "A B:2", "go\nexpect n == 2\ngo\nexpect n == 3 and enemy.rank == 2 and turns == 2").ok();
    fight(hero, "", "A B", "count").complains("`count` is not a command");
}

#[test]
fn a_free_command_takes_no_turn_and_can_be_undone() {
    let hero = "traits = { energy = 2, ticks = 0 }\neach_turn.gain = { ticks = 1 }\n\
                commands = { jab = { free = true, cost = { energy = 1 }, damage = 2 }, pass = {} }";
    let lines = "jab jab\nexpect turns == 0 and life == 20 and ticks == 0 and enemy.life == 16\nundo\npass\n\
                 expect turns == 1 and life == 17 and ticks == 1 and enemy.life == 18";
    fight(hero, HITS_BACK, "A B", lines).ok();
}

#[test]
fn the_quicker_acts_first_and_the_hero_may_lose_its_move() {
    let quick = |answer: &str| format!("initiative = 1\nanswer = 'hit'\ncommands.hit = {{ {answer} }}");
    fight(HITS, &quick("damage = 20"), "A:2 B", "hit\nexpect rank == 2 and enemy.life == 20").ok();
    let thorny = format!("{HITS}\non.hit.drain.life = 20");
    fight(&thorny, &quick("damage = 1"), "A B,Dummy", "hit\nexpect enemy.rank == 2 and enemy.life == 15")
        .ok();
    let costly = "traits.mana = 1\ncommands.hit = { cost = { mana = 1 }, damage = 5 }";
    let run = fight(
        costly,
        &quick("drain = { mana = 1 }"),
        "A B",
        "hit\nexpect enemy.life == 20\nwait\nexpect turns == 2",
    );
    run.ok().says("A is too late, and loses its move.").says("You can only wait.").says("A waits.");
    fight(
        &format!("initiative = 2\n{HITS}"),
        &quick("damage = 20"),
        "A B",
        "hit\nexpect lost and enemy.life == 15",
    )
    .ok();
}

#[test]
fn a_stunned_hero_waits_under_every_strategy_and_in_a_save() {
    let foe = "answer = 'hum'\ntraits.tunes = 1\ncommands.hum = { cost = { tunes = 1 }, inflict = { asleep = 3 } }\n\
               effects.asleep = { stuns = true, each_turn.gain = { asleep = -1 } }";
    for strategy in ["", "hit", "random", "best"] {
        fight(HITS, foe, "A B", &format!("auto {strategy}\nexpect won and turns == 6")).ok();
    }
    fight(HITS, foe, "A B", "hit wait\nsave s\nrestart\nload s\nexpect turns == 2 and asleep == 1\nstatus")
        .ok()
        .says("cannot act");
    fight(HITS, foe, "A B", "hit hit").complains("A cannot act, because of asleep");
    fight(HITS, foe, "A B", "wait").complains("only when it can do nothing else");
}

#[test]
fn an_intent_is_shown_and_kept_unless_it_comes_to_be_refused() {
    let foe = "strength = 1\nintent = 'lunge'\ntraits.poise = 1\n[commands.lunge]\nwhen = 'poise'\nroll = { die = 'd20' }\n\
               damage = 'if(roll.die == 20, 2d8 + 6, if(roll.die + 7 >= 14, d8 + 6, 0))'";
    let sandbox = pair("commands.trip.drain = { poise = 1 }", foe);
    sandbox.pipe("battle A B", "expect enemy.intent.lunge").ok().says("next: lunge, 7 to 14\n");
    let objects = sandbox.pipe("battle A B --json", "trip").ok().objects();
    assert_eq!(json!([objects[0]["enemy"]["intent"], objects[1]["enemy"]["intent"]]), json!(["lunge", null]));
    assert_eq!(objects[1]["hero"]["life"], 20);
}

#[test]
fn stats_can_be_rolled_and_a_winning_seed_replays() {
    let sandbox = pair(HITS, &format!("{HITS_BACK}\non.emerge.set = {{ life = '4d6kh3 * 3' }}"));
    let seed = sandbox.run("sim A B --battles 200 --seed 1 --json").ok().last()["winning_seed"].clone();
    sandbox
        .pipe(
            &format!("battle A B --seed {seed}"),
            "expect enemy.life == enemy.start.life and enemy.life % 3 == 0\nauto\nexpect won",
        )
        .ok();
    // Seven blows kill 35 life, and 4d6kh3 is at most 11 in 497 of 1,296 rolls.
    let odds = sandbox.run("odds A B --json").ok().last();
    assert!((odds["win"].as_f64().unwrap() - 497.0 / 1296.0).abs() < 1e-6, "{odds}");
}

#[test]
fn new_words_give_way_to_traits_and_bookkeeping_is_unseen() {
    let hero = "traits = { d6 = 7, d = 9, dice = 1, intent = '1 + 1', _secret = 0 }\n\
                commands.hit = { gain = { _secret = 5 }, damage = 'd6 + d%4 + d % 4 + dice + intent' }";
    let run = fight(hero, "", "A B", "hit\nshow A --json\nexpect enemy.life == 8 and _secret == 5");
    assert_eq!(
        run.ok().out.matches("_secret").count(),
        2,
        "only in its command and in the test: {}",
        run.out
    );
}

#[test]
fn an_heir_amends_by_name_and_inherits_hook_by_hook() {
    let sandbox = pair(
        "answer = 'hit'\ncommands.hit = { fight = 9, kind = 'fire' }\non.hit.damage = 1\non.strike.damage = 2",
        "",
    );
    sandbox.creature("C", "extends = 'A'\nintent = 'hit'\ncommands.'!'.name = 'nod'\ncommands.hit.damage = 4\non.strike.damage = 3");
    let shown = sandbox.run("show C --json").ok().last();
    assert_eq!(shown["commands"][0], json!({ "key": "@", "name": "hit", "damage": 4, "kind": ["fire"] }));
    assert_eq!(
        json!([shown["on"], shown["answer"]]),
        json!([{ "strike": { "damage": 3 }, "hit": { "damage": 1 } }, null])
    );
    sandbox
        .creature("D", "extends = 'Rabbit'\ncommands.bomb.cost = { bombs = 3 }")
        .pipe("battle D B", "*\nexpect bombs == 0")
        .ok();
}

#[test]
fn items_bring_commands_hooks_and_effects() {
    let adventure = "name = 'Kit'\nhero = 'A'\nplaces = { a = { items = ['cap', 'vest', 'fang'], exits.n = 'b' }, b = { battle = 'B', end = true } }\n\
        [items]\ncap.on.hit.damage = 'hit.damage - 1'\nvest = { on.hit.damage = 'hit.damage - 1', commands.shrug = {} }\n\
        fang = { commands.bite.inflict = { venom = 2 }, effects.venom.each_turn.gain = { life = '-venom' } }";
    let lines = "take all\nn\nbite shrug\nsave s\nload s\nexpect life == 18 and enemy.life == 16";
    pair(HITS, HITS_BACK).write("kit.toml", adventure).pipe("adventure kit.toml", lines).ok();
}

#[test]
fn what_could_go_on_for_ever_is_stopped_and_named() {
    let many = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let doubling =
        many(8, |it| format!("commands.c{it}.then = ['c{0}', 'c{0}']\n", it + 1)) + "commands.c8 = {}";
    let undying = "on.death = { drain = { life = 99 }, set = { life = 1 } }\ncommands.hit.damage = 99";
    for (a, b, cause) in [
        ("commands = { tick.then = 'tock', tock.then = 'tick' }", "", "for ever: tick → tock → tick"),
        ("commands.blink.free = true", "", "`blink` would pass the limit of 1,000 free commands in a row"),
        (&doubling, "", "`c0` leads to more than the limit of 60 commands"),
        (&many(61, |it| format!("effects.e{it} = {{}}\n")), "", "the limit of 60 effects"),
        (
            &many(40, |it| format!("effects.e{it} = {{}}\n")),
            &many(40, |it| format!("effects.f{it} = {{}}\n")),
            "60 different effects",
        ),
        (&many(44, |it| format!("commands.c{it} = {{}}\n")), "", "the limit of 43 commands"),
        (
            "effects.itch.stuns = true",
            "effects.itch.stuns = false",
            "A (creatures/a.toml) and B (creatures/b.toml) mean different",
        ),
        (undying, undying, "cheats death more than the limit"),
        ("commands.hit.damage = 'dice(life * 99, 6)'", "", "the limit of 1,000 dice"),
    ] {
        let sandbox = pair(a, b);
        sandbox.run("sim A B").fails(2, cause);
        sandbox.pipe("battle A B", "auto").complains(cause);
    }
}

#[test]
fn help_on_a_key_lists_the_heros_commands() {
    let answer = fight("commands.'~' = { name = 'hum', help = 'a low note' }", "", "A B", "help ~");
    answer.ok().says("a low note");
}

#[test]
fn check_explains_the_new_fields() {
    for (body, severity, cause) in [
        (
            "on.hit.damage = 'hit.fier'\ncommands.hit.kind = 'fire'",
            "warning",
            "no command has the kind `fier`",
        ),
        ("commands.duck.when = 'enemy.intent.pounce'", "warning", "has a command `pounce`"),
        ("effects.itch.each_turn.gain = { itch = -1 }", "warning", "this effect never applies"),
        (
            "traits.poison = 0\neffects.poison = {}\ncommands.hit.inflict.posion = 2",
            "warning",
            "did you mean `poison`?",
        ),
        ("traits.itch = 1\neffects.itch.each_turn.gain.lfie = -2", "warning", "did you mean `life`?"),
        ("on.hit.damage = 'damage - 1'", "error", "did you mean `hit.damage`?"),
        ("commands.hit = { roll.die = 'd6', damage = 'die' }", "error", "did you mean `roll.die`?"),
        ("commands.blink.free = true", "warning", "free and costs nothing"),
        (
            "traits.die = 0\ncommands.hit = { set = { die = '1d20' }, drain = { life = 'die' } }",
            "warning",
            "`roll = { die = … }`",
        ),
        (
            "commands.hit = { fight = 1, gain = { strength = 1 } }",
            "warning",
            "`gain` changes `strength` before the `fight`",
        ),
        ("commands.hit.damage = '2d6r1'", "error", "no such dice as `2d6r1`"),
        ("commands.hit.damage = 'd20kh1'", "error", "as in `1d20kh1`"),
        ("on.dealt.damage = 1", "error", "hooks deal none"),
        ("commands.hit.damage = '2d6kh3'", "error", "keep from 1 to 2"),
        ("commands.hit.when = 'd20 > 3'", "error", "`d20` cannot be rolled here"),
        ("commands.hit = { damage = 1, fight = 1 }", "error", "only one can be set"),
        ("answer = '!'\nintent = '!'", "error", "only one can be set"),
        ("commands.hit.damage = 'hit.damage'", "error", "`on.hit` and `on.dealt` can read"),
        ("commands.hit.damage = 'roll.die'", "error", "no `roll` of `die` comes before"),
        ("on.death.damage = 3", "error", "hooks deal none"),
        ("on_hit.damage = 1", "error", "did you mean `on.hit`?"),
        ("speed = 3", "error", "goes under [traits]"),
        ("wepon = 3", "error", "did you mean `weapon`?"),
        ("life = '3d6'", "error", "on.emerge.set"),
        ("on.hurt = {}", "error", "unknown key `hurt`"),
        ("commands.hit.then = 'hti'", "error", "did you mean `hit`?"),
        ("commands.hit.say = [{ when = 'life' }]", "error", "no `text`"),
        ("strategy = 'hit'\ncommands.hit.hidden = true", "error", "a hero cannot choose it"),
    ] {
        let found: Value = pair(body, "").run("check --json").last()["diagnostics"].clone();
        let words = format!("{} {}", found[0]["message"], found[0]["help"]);
        assert!(
            found[0]["severity"] == severity && words.contains(cause) && found[1].is_null(),
            "{body}: {found}"
        );
    }
}

#[test]
fn a_pack_is_one_file_of_many_creatures() {
    let sandbox = Sandbox::new();
    sandbox.import("examples/gamebook.toml").run("check gamebook.toml").ok().says("checked 1 file:");
    sandbox
        .run("battle gamebook.toml")
        .fails(2, "a pack of 3 creatures")
        .complains("Reader, LuckyReader or Footnote");
    sandbox.write(
        "creatures/mine.toml",
        "[[creatures]]\nname = 'Rabbit'\nextends = 'Rabbit'\n[[creatures]]\nname = 'Z'\nlife = = 3",
    );
    ["show Rabbit", "show Z"].into_iter().for_each(|line| _ = sandbox.run(line).fails(2, "mine.toml:6"));
    std::fs::remove_dir_all(sandbox.path("creatures")).unwrap();
    sandbox.pipe("", format!("define\n{}\nend\nbattle Reader Footnote", sandbox.read("gamebook.toml"))).ok();
}
