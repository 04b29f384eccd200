//! What every later release must keep: stored files open, and seeds give the same games.
//! A change to a fixture or to the catalogue's snapshot breaks somebody's files.

use serde_json::{Value, json};

use crate::gauntlet::WALK;
use crate::sandbox::Sandbox;

/// One side of a battle, less the fields that the snapshots do not hold.
fn side(game: &Value, side: &str) -> Value {
    let mut side = game[side].clone();
    side.as_object_mut().unwrap().shift_remove("start_life");
    side
}

#[test]
fn saves_of_format_1_open() {
    let positions = ["battle", "hangman", "puzzle"].map(|mode| {
        let sandbox = Sandbox::new();
        sandbox
            .import(&format!("tests/fixtures/{mode}-1.dw"))
            .run(&format!("load {mode}-1.dw --json"))
            .ok()
            .position()
    });
    let [battle, hangman, puzzle] = positions;
    let kept = json!([
        battle["turns"],
        side(&battle, "hero"),
        side(&battle, "enemy"),
        hangman["pattern"],
        hangman["lives"],
        puzzle["tiles"],
        puzzle["moves"]
    ]);
    insta::assert_snapshot!(kept);
}

#[test]
fn an_adventure_saved_in_format_1_opens() {
    let game =
        Sandbox::new().import("tests/fixtures/adventure-1.dw").run("load adventure-1.dw --json").ok().last();
    let kept = json!([
        game["place"],
        game["enemy"]["name"],
        game["turns"],
        game["hero"]["life"],
        game["enemy"]["life"]
    ]);
    assert_eq!(kept, json!(["grotto", "ScubaArgentine", 2, 35, 21]));
}

#[test]
fn scores_and_word_lists_of_format_1_open() {
    let sandbox = Sandbox::new();
    sandbox.write("home/scores.json", include_str!("../fixtures/scores-1.json"));
    sandbox.write("home/words/pets.txt", include_str!("../fixtures/words-1.txt"));
    sandbox.pipe("hangman --words pets --player bo", "gerbil").ok();
    insta::assert_snapshot!(sandbox.run("scores").ok().out);
}

#[test]
fn a_creature_file_of_format_1_with_every_field_plays_the_same() {
    let sandbox = Sandbox::new();
    let end = sandbox
        .import("tests/fixtures/creature-1.toml")
        .pipe("battle creature-1.toml creature-1.toml --seed 1 --json", "auto")
        .ok()
        .last();
    insta::assert_snapshot!(json!([end["turns"], side(&end, "hero"), side(&end, "enemy")]));
}

#[test]
fn the_catalogue_of_seeds_never_changes() {
    let mut catalogue = String::new();
    for seed in [0, 1, 42, 9_007_199_254_740_991, u64::MAX] {
        let lines = "auto random\nrestart\nsim Rabbit Rabbit --strategy random --battles 100\n\
                     hangman\nq\nz\nx\nj\nv\nk\nw\nf\ny\nb\nstatus\npuzzle\npuzzle 2x5 --difficulty easy\npuzzle 4 --difficulty hard";
        let objects = Sandbox::new().pipe(&format!("--seed {seed} --set life=200 --json"), lines).objects();
        let [battle, restarted, sim, hangman] = [1, 2, 3, 15].map(|line| &objects[line]);
        let entry = json!({
            "battle": [battle["turns"], battle["enemy"]["rank"], battle["enemy"]["life"]],
            "next seed": restarted["seed"],
            "sim": [sim["wins"], sim["turns"], sim["winning_seed"]],
            "word": hangman["word"],
            "boards": objects[16..].iter().map(|puzzle| &puzzle["tiles"]).collect::<Vec<_>>(),
        });
        catalogue += &format!("{seed}: {entry}\n");
    }
    insta::assert_snapshot!(catalogue);
}

#[test]
fn a_pack_with_every_reaction_plays_and_loads_the_same() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/fixtures/creature-1-reactions.toml").import("tests/fixtures/battle-1-reactions.dw");
    let play = |seed| {
        let command =
            format!("battle Monograms Monograms --creatures creature-1-reactions.toml --seed {seed} --json");
        sandbox.pipe(&command, "auto").ok().position()
    };
    assert_eq!(sandbox.run("load battle-1-reactions.dw --json").ok().position(), play(1));
    let ends = [0, 1, 42]
        .map(play)
        .map(|end| json!([end["turns"], side(&end, "hero"), side(&end, "enemy")]).to_string());
    insta::assert_snapshot!(ends.join("\n"));
}

#[test]
fn a_gauntlet_of_format_1_plays_and_loads_the_same() {
    let sandbox = Sandbox::new();
    let end = |game: Value| json!(["outcome", "floor", "score", "inventory"].map(|field| &game[field]));
    let played = sandbox
        .import("tests/fixtures/gauntlet-1.toml")
        .pipe("gauntlet gauntlet-1.toml --seed 3 --json", WALK);
    let loaded = ["gauntlet-1.dw", "gauntlet-1-built-in.dw", "daily-1.dw"].map(|save| {
        let game =
            sandbox.import(&format!("tests/fixtures/{save}")).run(&format!("load {save} --json")).ok().last();
        json!([side(&game, "hero"), side(&game, "enemy"), end(game)]).to_string()
    });
    insta::assert_snapshot!(format!("{}\n{}", end(played.ok().last()), loaded.join("\n")));
}

#[test]
fn a_ticket_of_format_1_keeps_its_run_ranked() {
    let sandbox = Sandbox::new();
    let is_ranked = || sandbox.run("load gauntlet-1-built-in.dw --json").ok().last()["ranked"].clone();
    sandbox.import("tests/fixtures/gauntlet-1-built-in.dw");
    assert_eq!(is_ranked(), false);
    sandbox.import("tests/fixtures/gauntlet-1-built-in.ranked");
    assert_eq!(is_ranked(), true);
}

#[test]
fn scores_of_runs_and_streaks_open() {
    let sandbox = Sandbox::new();
    let scores = sandbox
        .write("home/scores.json", include_str!("../fixtures/scores-1-runs.json"))
        .run("scores --json")
        .ok()
        .last();
    let [run, daily] = ["gauntlet", "daily"].map(|board| &scores[board][0]);
    assert_eq!(
        json!([run["player"], run["score"], run["hero"], daily["best_streak"]]),
        json!(["ann", 10, "Rabbit", 1])
    );
}

/// On each floor it tries the same few lines, of which some are mistakes.
#[test]
fn the_catalogue_of_runs_and_dates_never_changes() {
    let mut catalogue = String::new();
    for (seed, hero) in [(0, 1), (1, 2), (42, 3), (9_007_199_254_740_991, 1), (u64::MAX, 2)] {
        let lines = format!("{hero}\n{}", "easy\nrest\nboss\ngive up\n3\nauto\n".repeat(20));
        let objects = Sandbox::new().pipe(&format!("gauntlet --seed {seed} --json"), lines).objects();
        let choices = objects.iter().flat_map(|game| game["choices"].as_array()).flatten();
        let met: Vec<&str> = choices.filter_map(|choice| choice["name"].as_str()).skip(3).collect();
        let end = objects.iter().rfind(|game| game["score"].is_u64()).unwrap();
        catalogue += &format!(
            "{seed}: {} {}\n",
            met.join(" "),
            json!([end["floor"], end["score"], end["enemy"]["life"]])
        );
    }
    for date in ["2027-01-01", "2028-02-29"] {
        let lines = format!("daily word --date {date}\ngive up\ndaily board --date {date}");
        let games = Sandbox::new().pipe(&format!("daily --date {date} --json"), lines).ok().objects();
        catalogue += &format!("{date}: {}\n", json!([games[0]["seed"], games[2]["word"], games[3]["tiles"]]));
    }
    insta::assert_snapshot!(catalogue);
}

/// With life enough to reach the roof, random play meets every foe and reward, and their numbers show in its totals.
#[test]
fn the_catalogue_of_levels_and_twists_never_changes() {
    let (sandbox, mut catalogue) = (Sandbox::new(), String::new());
    let sturdy = include_str!("../../gauntlets/the-short-way-up.toml")
        .replace("slots = 2", "slots = 2\ngain.life = 900");
    sandbox.write("sturdy.toml", sturdy);
    let twists =
        ["crockery", "bubble-wrap", "urn-trouble", "mayfly", "hoarder", "alternate-tuesdays", "brambles"];
    let levels = (1..=10).map(|level| format!("--level {level}"));
    for setup in levels.chain(twists.map(|twist| format!("--level 3 --twist {twist}"))) {
        let survey = sandbox
            .run(&format!("sim sturdy.toml {setup} --strategy random --battles 40 --seed 1 --json"))
            .ok()
            .last();
        let sum = |list: &str, field: &str| {
            survey[list].as_array().unwrap().iter().map(|it| it[field].as_i64().unwrap()).sum::<i64>()
        };
        catalogue += &format!(
            "{setup}: {} {} {}\n",
            survey["wins"],
            sum("rewards", "offered"),
            sum("foes", "life_taken")
        );
    }
    for date in ["2027-01-01", "2027-01-02", "2028-02-29"] {
        let game = Sandbox::new().run(&format!("daily twist --date {date} --json")).ok().last();
        catalogue += &format!(
            "{date}: {}\n",
            json!([game["seed"], game["level"], game["twist"]["name"], game["choices"][0]["name"]])
        );
    }
    insta::assert_snapshot!(catalogue);
}

#[test]
fn an_adventure_with_actions_and_its_scores_open() {
    let sandbox = Sandbox::new();
    sandbox.write("home/scores.json", include_str!("../fixtures/scores-1-adventures.json"));
    let lines =
        "expect at.heap and turns == 1 and secrets == 6 and flag.knocks == 4 and not has.rake\nscores";
    let run =
        sandbox.import("tests/fixtures/adventure-1-actions.dw").pipe("load adventure-1-actions.dw", lines);
    run.ok().says("Yes").says("di  100% found, 1 ending in 1 game");
}

#[test]
fn links_of_format_1_open() {
    let positions = include_str!("../fixtures/links-1.txt").lines().map(|link| {
        let game = Sandbox::new().pipe("--json", format!("load {link}")).ok().position();
        let [hero, enemy] = ["hero", "enemy"].map(|side| [&game[side]["name"], &game[side]["life"]]);
        json!([game["mode"], game["seed"], hero, enemy, game["place"], game["pattern"], game["tiles"]])
            .to_string()
    });
    insta::assert_snapshot!(positions.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_pack_with_every_ending_and_every_die_plays_the_same() {
    let sim = Sandbox::new()
        .import("tests/fixtures/creature-1-endings.toml")
        .run("sim Tiger:2 Tiger:2 --creatures creature-1-endings.toml --battles 1000 --seed 1 --json")
        .ok()
        .last();
    insta::assert_snapshot!(json!([sim["turns"], sim["endings"]]));
}

#[test]
fn parties_play_and_load_the_same() {
    let sandbox = Sandbox::new();
    sandbox.import("tests/fixtures/creature-1-parties.toml").import("tests/fixtures/battle-1-parties.dw");
    let sim = sandbox
        .run("sim Wedding Wedding --creatures creature-1-parties.toml --battles 1000 --seed 1 --json")
        .ok()
        .last();
    let game = sandbox.run("load battle-1-parties.dw --json").ok().last();
    let lives =
        |side: &str| game[side].as_array().unwrap().iter().map(|it| it["life"].clone()).collect::<Value>();
    insta::assert_snapshot!(json!([
        sim["wins"],
        sim["draws"],
        sim["turns"],
        game["turns"],
        lives("heroes"),
        lives("enemies")
    ]));
}
