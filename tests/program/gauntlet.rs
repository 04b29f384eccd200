//! The gauntlet, through the program.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Reaches every stage of the fixture, and its end.
pub const WALK: &str = "2\nhard\n!\n!\n!\n2\nlock\nhint\ngive up\nriddle\no\nx\n1\nrest\nboss\nauto";

#[test]
fn a_save_in_any_stage_resumes_exactly() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/fixtures/gauntlet-1.toml");
    let (lines, mut stages) = (Vec::from_iter(WALK.lines()), BTreeSet::new());
    let play = |command: &str, lines: &[&str]| {
        sandbox.pipe(&format!("{command} --json"), lines.join("\n") + "\nstatus").ok().position()
    };
    let whole = play("gauntlet gauntlet-1.toml --seed 3", &lines);
    assert!(whole["outcome"].is_string(), "{whole}");
    for cut in 0..=lines.len() {
        let saved = play("gauntlet gauntlet-1.toml --seed 3", &[&lines[..cut], &["save here"]].concat());
        assert_eq!(play("load here", &[]), saved);
        assert_eq!(play("load here", &lines[cut..]), whole);
        stages.insert(saved["stage"].to_string() + saved["choosing"].as_str().unwrap_or_default());
    }
    assert_eq!(stages.len(), 6, "{stages:?}");
}

#[test]
fn a_program_can_play_by_its_fields() {
    let objects = Sandbox::new().pipe("gauntlet --seed 1 --json", "1\n1\nhint").ok().objects();
    let fields = |game: &Value| {
        json!(["mode", "floor", "floors", "stage", "score", "ranked", "legal"].map(|it| &game[it]))
    };
    assert_eq!(fields(&objects[1]), json!(["gauntlet", 1, 12, "choice", 0, false, ["1", "2"]]));
    assert_eq!(fields(&objects[2]), json!(["gauntlet", 1, 12, "battle", 0, false, ["^", "/", "%", "*"]]));
    assert_eq!(objects[2]["commands"][3], json!({ "move": "*", "name": "bomb", "damage": [9, 9] }));
    assert!(objects[2]["enemy"]["intent"].is_string());
    assert!(objects[3]["legal"].as_array().unwrap().contains(&objects[3]["hint"]["move"]));
}

#[test]
fn a_death_offers_a_review_of_the_run() {
    let run =
        Sandbox::new().pipe("gauntlet --seed 1", "2\nhard\nauto %; ^\n1\nhard\nauto %; ^\nstatus\nreview");
    run.says("You lose.").says("`review` goes over the run.").says("life lost on each floor");
    let lines = "2\nhard\nauto %; ^\n1\nhard\nauto %; ^\nreview";
    let review = Sandbox::new().pipe("gauntlet --seed 1 --json", lines).ok().last();
    assert!(review["luck"].is_number() && review["run"]["floors"][0]["lost"].is_i64(), "{review}");
}

#[test]
fn guests_wait_at_their_depth_and_a_save_keeps_them_there() {
    let sandbox = Sandbox::new();
    let creature = |name: &str, life, bite, more: &str| {
        let body = format!(
            "life = {life}\nstrength = 0\ncharisma = 0\nweapon = 0\nanswer = 'bite'\ncommands.bite.damage = {bite}"
        );
        sandbox.write(&format!("mine/{name}.toml"), format!("name = '{name}'\n{body}\n{more}"));
    };
    // The first shares its name with a creature that the gauntlet builds on.
    creature("Dragon", 10, 3, "");
    creature("Bear", 45, 7, "");
    creature("Comet", 900, 90, "");
    creature("Rival", 10, 3, "effects.cover.stuns = true");
    let run = sandbox.pipe("gauntlet --with mine --seed 1", "1\neasy\nsave run");
    run.says("Visiting The Car Park: Dragon (easy).").says("You face Dragon.");
    run.complains("Rival is left out").complains("Comet is far stronger");
    run.says("Visiting The Attics: Bear (easy) and Comet (hard).");
    std::fs::remove_dir_all(sandbox.path("mine")).unwrap();
    let loaded = sandbox.run("load run --json").ok().last();
    assert_eq!(
        json!([loaded["enemy"]["name"], loaded["enemy"]["life"], loaded["ranked"]]),
        json!(["Dragon", 10, false])
    );
    sandbox.run("gauntlet --with mine").fails(2, "mine");
}

#[test]
fn only_the_built_in_gauntlet_is_ranked_and_it_joins_older_scores() {
    let sandbox = Sandbox::new();
    sandbox
        .write("home/scores.json", include_str!("../fixtures/scores-1.json"))
        .import("tests/fixtures/gauntlet-1.toml");
    let before = sandbox.run("scores --json").ok().last();
    for command in ["gauntlet gauntlet-1.toml", "gauntlet --seed 1", "gauntlet --with creatures", "gauntlet"]
    {
        sandbox
            .creature("Imp", "extends = 'Rabbit'")
            .pipe(&format!("{command} --player cy"), "1\n1\nauto\nretire")
            .ok();
    }
    let mut after = sandbox.run("scores --json").ok().last();
    let best = after["gauntlet"].take();
    assert_eq!(json!([best[0]["player"], best[0]["score"], best[0]["games"]]), json!(["cy", 10, 1]));
    after["gauntlet"] = json!([]);
    assert_eq!(after, before);
}

#[test]
fn a_relic_without_help_is_offered_with_its_hooks() {
    let file = "name = 'G'\nheroes = 'Dragon'\nitems.tie.on.hit.damage = 0\nacts = [{ floors = ['easy', 'easy'], easy = 'Rabbit' }]";
    let run = Sandbox::new().write("g.toml", file).pipe("gauntlet g.toml --seed 1", "1\n1\nauto");
    run.says("tie (on.hit: damage = 0)");
}

const TWO_LEVELS: &str = "name = 'G'\nheroes = 'Dragon, Rabbit'\nitems.tie.gain.life = 1\n\
    acts = [{ floors = ['easy', 'easy'], easy = 'Post' }]\nlevels = [{ rule = 'Teeth.', foes.life = 1 }]\n\
    [[creatures]]\nname = 'Post'\nextends = 'Rabbit'\nlife = 300\nanswer = 'fall'\ncommands.fall.damage = 100";

#[test]
fn a_win_leads_to_the_next_level_even_from_a_save_alone() {
    let (sandbox, win) = (Sandbox::new(), "1\n1\nauto\n1\n1\nauto");
    sandbox
        .write("g.toml", TWO_LEVELS)
        .pipe("gauntlet g.toml --seed 1", "next\nsave run")
        .complains("follows a win");
    std::fs::remove_file(sandbox.path("g.toml")).unwrap();
    let run = sandbox.pipe("load run", format!("{win}\nnext\nexpect level == 1\nsave up\n{win}\nnext"));
    run.says("`next` plays level 1. Teeth.").complains("no level follows");
    assert_eq!(sandbox.run("load up --json").ok().last()["level"], 1);
    sandbox.run("gauntlet --level 11").fails(2, "its levels go from 0 to 10");
    sandbox.run("gauntlet --twist mayflie").fails(2, "Mayfly");
}

#[test]
fn a_link_to_a_level_is_a_few_words() {
    Sandbox::new().pipe("gauntlet --level 4 --seed 9", "link").says("#gauntlet%20--level");
}

#[test]
fn odds_tell_sure_wins_apart_by_life() {
    let odds = Sandbox::new().pipe("gauntlet --seed 11 --json", "1\n1\n/ ^\nodds").ok().last();
    let moves = odds["moves"].as_array().unwrap();
    let costs = BTreeSet::from_iter(moves.iter().map(|it| it["life_cost"].as_f64().unwrap().round() as i64));
    assert!(moves.iter().all(|it| it["win"] == 1.0) && costs.len() > 1, "{odds}");
}

#[test]
fn sim_plays_whole_runs_the_same_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    sandbox.write("g.toml", TWO_LEVELS);
    let sim = |more: &str| {
        sandbox.run(&format!("sim g.toml --level 1 --battles 20 --seed 1 --json {more}")).ok().last()
    };
    let survey = sim("--threads 1");
    assert_eq!(survey, sim("--threads 3"));
    let heroes =
        json!([{ "name": "Dragon", "runs": 20, "wins": 20 }, { "name": "Rabbit", "runs": 20, "wins": 0 }]);
    assert_eq!(
        json!([survey["win_rate"], survey["heroes"], survey["deaths"]]),
        json!([0.5, heroes, [20, 0]])
    );
    let tie = &survey["rewards"][0];
    assert_eq!(json!([tie["name"], tie["offered"], tie["taken"], tie["wins"]]), json!(["tie", 20, 20, 20]));
    let script = "sim g.toml --battles 20\nexpect sim.heroes.rabbit.wins == 0\nexpect rate 60%..";
    sandbox.write("t.dw", script).run("check t.dw").ok();
    sandbox.run("run t.dw --seed 1").fails(1, "the rate is 50").says("No run was won as Rabbit.");
}

#[test]
fn sim_makes_a_hopeless_gauntlet_plain_and_refuses_what_is_for_battles() {
    let sandbox = Sandbox::new();
    let frail = include_str!("../../gauntlets/the-short-way-up.toml")
        .replace("life = 40", "life = 1")
        .replace("life = 39", "life = 1");
    sandbox
        .write("frail.toml", frail)
        .run("sim frail.toml --seed 1")
        .ok()
        .says("No run was won, and none got past floor");
    sandbox.run("sim gauntlet --strategy best").fails(2, "careful, hint or random");
    sandbox.run("sim gauntlet --set life=9").fails(2, "`--set` goes with a battle");
    sandbox.run("sim Dragon --level 1").fails(2, "go with a gauntlet");
}
