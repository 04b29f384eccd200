//! Several against several.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const DUMMY: &str =
    "life = 10\nstrength = 0\ncharisma = 0\nweapon = 0\ncommands.hit.damage = 3\nanswer = 'hit'";

/// A, B and C, each a dummy with something more.
fn cast(more: [&str; 3]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.creature("Dummy", DUMMY);
    for (name, more) in ["A", "B", "C"].into_iter().zip(more) {
        sandbox.creature(name, &format!("extends = 'Dummy'\n{more}"));
    }
    sandbox
}

fn example() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("creatures/party.toml", include_str!("../../examples/party.toml"));
    sandbox
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

fn lives(game: &Value) -> Value {
    json!([each(&game["heroes"], "life"), each(&game["enemies"], "life")])
}

impl Sandbox {
    #[track_caller]
    fn melee(&self, sides: &str, lines: &str) -> Value {
        self.pipe(&format!("battle {sides} --party --seed 1 --json"), lines).ok().last()
    }
}

#[test]
fn odds_have_the_known_answers() {
    let sandbox = Sandbox::new();
    sandbox.write("creatures/parties.toml", include_str!("../fixtures/parties.toml"));
    for row in include_str!("../fixtures/parties.tsv").lines().skip(1) {
        let [heroes, foes, own, best] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        for (strategy, known) in [("own", own), ("best", best)] {
            let odds = sandbox
                .run(&format!("odds {heroes} {foes} --party --strategy {strategy} --json"))
                .ok()
                .last();
            assert_eq!(odds["method"], "exact");
            assert_eq!(format!("{:.6}", odds["win"].as_f64().unwrap()), known, "{row}");
        }
    }
    let best = "sim Chemist,Rat,Rat Bull,Crow --party --strategy best --battles 100000 --seed 1\nexpect rate 96.6%..97%";
    sandbox.pipe("", best).ok();
}

#[test]
fn odds_past_the_budget_are_an_estimate_that_says_so() {
    let run = example().run("odds Company Ambush --budget 1% --seed 1");
    run.ok().says("(estimate)").says("Too large to solve").says("follow each one's own strategy");
}

#[test]
fn a_command_called_own_is_still_a_strategy() {
    let sandbox = cast(["commands.own.damage = 10\nstrategy = 'hit'", "", ""]);
    sandbox.pipe("battle A B", "auto own\nexpect won and turns == 1").ok();
}

#[test]
fn the_quickest_acts_first_and_ties_go_by_place_heroes_first() {
    let game = cast(["", "initiative = 1", "initiative = -1"]).melee("C,A,B,A Dummy,B", "");
    assert_eq!(game["order"], json!(["B", "Enemy B", "A 2", "A 4", "Dummy", "C"]));
    assert_eq!(json!([game["hero"]["name"], game["enemy"]["name"]]), json!(["B", "Dummy"]));
}

#[test]
fn a_target_goes_by_its_number_or_its_name_and_else_by_aim() {
    let sandbox = cast(["", "life = 9", "aim = '-target.life'"]);
    for (line, foes) in [
        ("hit", [7, 9, 9]),
        ("hit 3", [10, 9, 6]),
        ("!3", [10, 9, 6]),
        ("hit b", [10, 6, 9]),
        ("hit at the B 3", [10, 9, 6]),
        ("hit 3 hit", [10, 9, 3]),
    ] {
        assert_eq!(lives(&sandbox.melee("A,C,A Dummy,B:2", line))[1], json!(foes), "{line}");
    }
}

#[test]
fn a_wrong_target_is_named_and_costs_nothing() {
    let mend = "commands.mend = { target = 'ally', when = 'target.life < 10', inflict.life = 1 }";
    let sandbox = cast([mend, "life = 3", ""]);
    for (line, cause) in [
        ("hit 7", "the targets are 1 (B) and 2 (C)"),
        ("hit Dummy", "hit is for a foe, and Dummy is not one"),
        ("mend C", "mend is for an ally, and C is not one"),
        ("mend", "target.life < 10"),
    ] {
        let run =
            sandbox.pipe("battle A,Dummy B,C --party", format!("{line}\nexpect life == 10 and enemies == 2"));
        assert!(!run.complains(cause).err.contains("expect"), "{}", run.err);
    }
    sandbox.pipe("battle A,Dummy B,C --party", "hit 1\nhit 1").complains("B is out of the battle");
}

#[test]
fn an_ally_can_be_mended_and_when_says_who() {
    let mend = "commands.mend = { target = 'ally', when = 'target.life < 10', aim = '-target.life', inflict.life = 2 }";
    let sandbox = cast([mend, "life = 5", "life = 4"]);
    assert_eq!(lives(&sandbox.melee("A,B,C Dummy", "mend"))[0], json!([10, 5, 6]));
    assert_eq!(lives(&sandbox.melee("A,B,C Dummy --set life=1", "mend"))[0], json!([3, 5, 4]));
    let legal = &sandbox.melee("A,B,C Dummy", "")["legal"];
    assert_eq!(legal, &json!(["!", "@", "! 1", "@ 2", "@ 3"]));
}

#[test]
fn an_area_command_pays_and_rolls_once_and_each_target_reacts() {
    let blast = "traits.fuel = 2\ncommands.blast = { target = 'enemies', cost.fuel = 1, roll.size = 'd1000', damage = 'roll.size' }";
    let sandbox = cast([blast, "life = 2000", "life = 2000\non.hit.damage = 'hit.damage - 1'"]);
    let game = sandbox.melee("A,Dummy B,C,B", "blast");
    let [first, second, third] = [0, 1, 2].map(|place| game["enemies"][place]["life"].as_i64().unwrap());
    assert!(first < 2000);
    assert_eq!([second, third], [first + 1, first]);
    assert_eq!(game["heroes"][0]["traits"]["fuel"], 1);
}

#[test]
fn then_keeps_its_target_while_that_stands() {
    let sandbox = cast(["commands.flurry = { damage = 3, then = ['hit', 'hit'] }", "life = 6", ""]);
    assert_eq!(lives(&sandbox.melee("A,Dummy C,B", "flurry 2"))[1], json!([7, 0]));
}

#[test]
fn an_array_is_one_place_that_refills() {
    let sandbox = cast(["", "life = 3", ""]);
    sandbox.creature("Queue", "array = ['B', 'C']").creature("Mob", "party = ['Queue', 'B:2']");
    let game = sandbox.pipe("battle A Mob --set life=99 --json", "hit").ok().last();
    assert_eq!(each(&game["enemies"], "name"), json!(["C", "B", "B"]));
    assert_eq!(json!([game["turns"], game["hero"]["life"]]), json!([1, 90]));
}

#[test]
fn the_battle_ends_the_moment_that_a_side_is_out() {
    let sandbox =
        cast(["each_turn.gain.life = -99", "life = 3", "commands.hit = { damage = 0, leave = true }"]);
    let game = sandbox.melee("A,Dummy B:2", "hit hit");
    assert_eq!(json!([game["outcome"], game["turns"], lives(&game)]), json!(["won", 1, [[10, 10], [0, 0]]]));
    let game = sandbox.melee("Dummy:2 B,C", "hit hit");
    assert_eq!(json!([game["outcome"], each(&game["enemies"], "fate")]), json!(["drawn", ["died", "left"]]));
}

#[test]
fn an_intent_shows_its_target_and_keeps_it() {
    let sandbox = cast(["life = 9", "intent = 'hit'\naim = '-target.life'", "commands.sulk.gain.life = -5"]);
    let threat = &sandbox.melee("C,A B", "")["enemies"][0]["threat"];
    assert_eq!(threat, &json!({ "name": "hit", "harm": [3, 3], "target": "A" }));
    assert_eq!(lives(&sandbox.melee("C,A B", "sulk hit"))[0], json!([5, 6]));
}

#[test]
fn one_place_a_side_is_the_duel() {
    let play = |party| {
        Sandbox::new().pipe(&format!("battle TeaLady CasinoGoose {party} --seed 4 --json"), "auto").last()
    };
    assert_eq!(play("--party"), play(""));
}

#[test]
fn undo_saves_and_links_give_the_same_position() {
    let (sandbox, start) = (example(), "battle Company WorkGang --set Goblin.count=4 --seed 3 --json");
    let game = sandbox.pipe(start, "attack 2 attack foreman\nsave it").ok().position();
    assert_eq!(sandbox.pipe(start, "attack 2 attack foreman attack\nundo").ok().position(), game);
    assert_eq!(sandbox.run("load it --json").ok().position(), game);
    let link = sandbox.pipe("load it --json", "link").ok().last()["link"].clone();
    assert_eq!(
        Sandbox::new().pipe("--json", format!("load {}", link.as_str().unwrap())).ok().position(),
        game
    );
    let hint = sandbox.pipe("load it --json", "hint").ok().last()["hint"]["move"].clone();
    assert!(game["legal"].as_array().unwrap().contains(&hint), "{hint}");
}

#[test]
fn six_against_six_and_a_crowd_fit_one_screen() {
    for (sides, shown) in
        [("Company,Curate:2 Ogre:2,Foreman:4", "Foreman 6"), ("Ogre:9 Goblin:90,Foreman", "Goblin ×90")]
    {
        let run = example().pipe(&format!("battle {sides} --party --seed 1"), "status");
        let screen = run.ok().says(shown).out.rsplit("BATTLE").next().unwrap();
        assert!(screen.lines().count() < 24 && screen.lines().all(|it| it.chars().count() <= 80), "{screen}");
    }
}

#[test]
fn sim_reports_each_member() {
    let sandbox = cast(["life = 3\nstrategy = 'hit'", "life = 30\nstrategy = 'hit'", "life = 6"]);
    let sim = sandbox.run("sim A,B C:2 --party --battles 10 --json").ok().last();
    assert_eq!(json!([sim["win_rate"], sim["rounds"], sim["nobody_falls"]]), json!([1.0, 3.0, 0.0]));
    let members = ["name", "side", "fell", "damage"].map(|field| each(&sim["members"], field));
    let sides = ["hero", "hero", "enemy", "enemy"];
    assert_eq!(
        json!(members),
        json!([["A", "B", "C", "C"], sides, [1.0, 0.0, 1.0, 1.0], [3.0, 9.0, 0.0, 6.0]])
    );
}

#[test]
fn settings_reach_one_member_and_the_number_of_a_kind() {
    let game = cast(["", "", ""]).melee("A:2 B,C --set 2.life=5 --set B.count=3 --set C.life=4", "");
    assert_eq!(lives(&game), json!([[10, 5], [10, 10, 10, 4]]));
    let sim = example()
        .run("sim Company Ambush --vary Goblin.count=3..9 --target 75% --battles 2000 --seed 1 --json");
    assert_eq!(sim.ok().last()["target"]["value"], 6);
    example().run("sim Company Ambush --set Goblin.count=0").fails(2, "would leave a side with nobody");
    example().run("sim Company Goblin:101 --party").fails(2, "past the limit of 100");
}

#[test]
fn queues_that_look_like_parties_get_a_note() {
    let sandbox = cast(["", "", ""]);
    for command in ["sim --battles 10", "odds"] {
        sandbox.run(&format!("{command} A,B B,C")).ok().says("fight one at a time");
        assert!(!sandbox.run(&format!("{command} A,B B,C --party")).ok().out.contains("one at a time"));
    }
    sandbox.creature("Team", "party = ['A', 'B']");
    let is_noted =
        |fight| sandbox.run(&format!("sim {fight} --battles 10")).ok().out.contains("one at a time");
    assert_eq!(["Team C:3", "C:3 Team", "Team C --vary C.count=1..2"].map(is_noted), [true; 3]);
    assert_eq!(["Team C", "Team Team", "Team C:3 --party", "A C:3"].map(is_noted), [false; 4]);
}

#[test]
fn a_party_is_a_foe_in_the_long_games_and_an_entrant() {
    let sandbox = cast(["life = 30", "life = 3", ""]);
    sandbox.creature("Pair", "party = ['B:2']");
    let places = "[places.home]\nexits.north = 'cave'\n[places.cave]\nbattle = 'Pair'\nend = true";
    sandbox.write("a.toml", format!("name = 'Cave'\nhero = 'A'\n{places}"));
    sandbox.write("g.toml", "name = 'Stairs'\nheroes = 'A'\n[[acts]]\nfloors = ['easy']\neasy = 'Pair'");
    for (game, way_in) in [("adventure a.toml", "n"), ("gauntlet g.toml", "1\n1")] {
        sandbox.pipe(game, format!("{way_in}\nhint\nhit 2\nsave it")).ok();
        let after = sandbox.run("load it --json").ok().last();
        assert_eq!(lives(&after), json!([[27], [3, 0]]), "{game}");
        sandbox.pipe("load it", "hit\nexpect won").ok();
    }
    let tournament = sandbox.run("tournament A Pair B --json").ok().last();
    assert_eq!(each(&tournament["ranking"], "name"), json!(["A", "Pair", "B"]));
}

#[test]
fn mistakes_in_a_party_are_named() {
    for (body, cause) in [
        ("party = []", "this list is empty"),
        ("party = ['A']\nlife = 3", "has no stats"),
        ("party = ['A']\narray = ['A']", "party"),
        ("array = ['Pair', 'A']", "Pair"),
        ("extends = 'A'\ncommands.hit.target = 'everybody'", "`everybody` is no target"),
        ("extends = 'A'\naim = 'target.life + lfe'", "did you mean `life`"),
    ] {
        let sandbox = cast(["", "", ""]);
        sandbox.creature("Pair", "party = ['B:2']").creature("Odd", body).run("check").fails(1, cause);
    }
}

#[test]
fn a_hint_to_leave_is_only_for_the_hero_who_can() {
    let still = "life = 9\nstrength = 0\ncharisma = 0\nweapon = 0";
    let sandbox = Sandbox::new();
    sandbox.creature("Brute", &format!("{still}\ncommands.smash.gain.life = 0"));
    sandbox.creature("Hare", &format!("{still}\ncommands.bolt.leave = true")).creature("Wall", still);
    let objects = sandbox.pipe("battle Brute,Hare Wall --party --json", "hint\nsmash\nhint").objects();
    let speaks_of_bolting = |at: usize| objects[at]["hint"]["reason"].as_str().unwrap().contains("bolt");
    assert_eq!([1, 3].map(speaks_of_bolting), [false, true]);
}

#[test]
fn the_limit_on_a_battle_of_parties_is_told_in_moves() {
    let run = Sandbox::new().run("sim Rabbit:3 Rabbit:3 --party --max-turns 3 --battles 200 --seed 1");
    assert!(run.out.contains("the limit of 3 moves"), "{}", run.out);
}

#[test]
fn a_crowd_has_a_range_of_places_only_if_it_fills_them() {
    let shown = |foes| Sandbox::new().run(&format!("battle Rabbit {foes} --party")).out;
    assert!(shown("Dragon:4,TeaLady:3").contains("1-4"));
    let mixed = shown("Dragon,TeaLady,Dragon,TeaLady,Dragon,TeaLady,Dragon");
    assert!(mixed.contains("1…") && !mixed.contains("1-7"), "{mixed}");
}
