//! The gauntlet that is shipped. `sim gauntlet` measures its balance.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{begin, begin_on, course};
use crate::creature::Table;
use crate::diagnostic::Source;
use crate::dice::SeededDice;
use crate::games::gauntlet::course::Tier;
use crate::games::gauntlet::file::{self, BUILT_IN};
use crate::games::gauntlet::floors::{Path, lay_out};
use crate::games::gauntlet::survey::{Bot, Survey};
use crate::page::USUAL_WIDTH;
use crate::registry::Registry;
use crate::text::wrap;
use crate::watch::{Unwatched, Watch};

#[test]
fn it_has_no_warnings_and_every_foe_shows_its_rule_and_its_intent() {
    let found = file::check(Source::named("built in", BUILT_IN), &Registry::built_in());
    assert_eq!(found.iter().map(|it| it.message()).collect::<Vec<_>>(), [""; 0]);
    for foes in file::built_in().whole.acts.iter().flat_map(|act| act.foes.iter().flatten()) {
        assert!(foes.only().unwrap().description().is_some(), "{foes}");
        foes.for_each_run(&mut |foe, _| assert!(foe.file.intent.is_some(), "{}", foe.name));
    }
}

#[test]
fn the_bosses_of_level_0_are_heirs_of_the_classic_six() {
    let (course, registry) = (course(BUILT_IN, 0), Registry::built_in());
    let bosses = course.acts.iter().flat_map(|act| act.pool(Tier::Boss));
    let parents: Vec<_> = bosses.map(|boss| boss.only().unwrap().parent.clone().unwrap()).collect();
    let mut classics = Vec::new();
    let array = registry.lineup("DwemthysArray", Default::default()).unwrap();
    array.for_each_run(&mut |classic, _| classics.push(classic.name.clone()));
    assert_eq!(parents, classics);
}

#[test]
fn every_foe_is_met_on_some_seed_and_none_twice_on_one() {
    for (level, all) in [(0, 30), (3, 48)] {
        let (course, mut met) = (course(BUILT_IN, level), BTreeSet::new());
        for seed in 0..30 {
            let paths = lay_out(&course, &[], seed).into_iter().flat_map(|floor| floor.paths);
            let foes: Vec<_> = paths
                .filter_map(
                    |path| if let Path::Fight(_, foes) = path { Some(foes.to_string()) } else { None },
                )
                .collect();
            assert_eq!(BTreeSet::from_iter(&foes).len(), foes.len());
            met.extend(foes);
        }
        assert_eq!(met.len(), all);
    }
}

#[test]
fn from_level_1_a_hero_finds_each_command_under_one_key_that_any_keyboard_has() {
    let mut keys = HashMap::new();
    for contender in (1..=10).flat_map(|level| course(BUILT_IN, level).contenders.clone()) {
        let taught = contender.rewards.iter().flat_map(|reward| Table::entries(&reward.item.lesson.commands));
        for (key, command) in taught.filter(|(_, command)| !command.is_hidden()) {
            let first = keys.entry(command.name_or(' ')).or_insert(key.text().to_owned());
            assert!(
                first == key.text() && first.len() == 1,
                "{} is under {first} and {}",
                command.name_or(' '),
                key.text()
            );
        }
    }
}

/// With life enough to meet every foe, and to gather a build.
#[test]
fn random_play_meets_no_error_and_every_fight_fits_80_by_24() {
    let sturdy =
        BUILT_IN.replace("extends = \"Complainant\"\n", "extends = \"Complainant\"\non.hit.damage = 0\n");
    let courses = [0, 3, 10].map(|level| course(&sturdy, level));
    for seed in 0..24 {
        let (mut game, mut dice) =
            (begin_on(courses[seed as usize % 3].clone(), seed), SeededDice::new(seed));
        while game.outcome().is_none() {
            let legal = game.legal();
            let said = game.hear([&*legal[dice.index(legal.len())], "build"]);
            assert!(!said.contains("error"), "seed {seed}: {said}");
            let view = game.view();
            assert!(!view.page(dice.index(USUAL_WIDTH)).lines().is_empty() || game.outcome().is_some());
            let screen = view.page(USUAL_WIDTH).to_string();
            let height: usize = screen.lines().map(|line| wrap(line, USUAL_WIDTH, 4).lines().count()).sum();
            assert!(height < 24, "seed {seed}:\n{screen}");
        }
    }
}

#[test]
fn hints_take_each_hero_to_the_last_act() {
    for hero in ["1", "2", "3"] {
        let mut game = begin(BUILT_IN, 1);
        game.hear([hero]);
        while game.outcome().is_none() {
            let hint = game.hint(&Unwatched).unwrap();
            game.hear([hint.json["move"].as_str().unwrap()]);
        }
        assert_eq!(game.json()["act"], 3, "hero {hero}");
    }
}

#[test]
fn the_bot_called_hint_plays_what_hint_says() {
    let (course, watch) = (course(BUILT_IN, 3), Arc::new(Unwatched) as Arc<dyn Watch>);
    let mut alone = crate::games::gauntlet::Course::clone(&course);
    alone.contenders.truncate(1);
    let survey = Survey::take(&alone.into(), Bot::Hint, 1, 7, &watch).unwrap();

    let mut game = begin_on(course, crate::dice::Stream::Simulation.seed(7, 0));
    game.hear(["1"]);
    let mut taken = BTreeSet::new();
    while game.outcome().is_none() {
        let (is_a_reward, hint) = (game.json()["choosing"] == "reward", game.hint(&Unwatched).unwrap().json);
        taken.extend(is_a_reward.then(|| hint["name"].as_str().unwrap().to_owned()));
        game.hear([hint["move"].as_str().unwrap()]);
    }
    let by_the_bot = survey.rewards.into_values().filter(|it| it.taken > 0).map(|it| it.name);
    assert!(taken.len() > 3);
    assert_eq!(BTreeSet::from_iter(by_the_bot), taken);
}
