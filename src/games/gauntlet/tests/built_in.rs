//! The gauntlet that is shipped. `cargo bench -- gauntlet` measures its balance.

use std::collections::BTreeSet;

use super::begin;
use crate::diagnostic::Source;
use crate::dice::SeededDice;
use crate::games::gauntlet::course::Tier;
use crate::games::gauntlet::file::{self, BUILT_IN};
use crate::games::gauntlet::floors::{Path, lay_out};
use crate::games::gauntlet::game::GauntletGame;
use crate::page::USUAL_WIDTH;
use crate::registry::Registry;
use crate::session::Playthrough;
use crate::watch::Unwatched;

#[test]
fn it_has_no_warnings_and_every_foe_shows_its_rule_and_its_intent() {
    let found = file::check(Source::named("built in", BUILT_IN), &Registry::built_in());
    assert_eq!(found.iter().map(|it| it.message()).collect::<Vec<_>>(), [""; 0]);
    let course = file::built_in();
    for foe in course.acts.iter().flat_map(|act| act.foes.iter().flatten()).map(|foes| foes.only().unwrap()) {
        assert!(foe.file.intent.is_some() && foe.description().is_some(), "{}", foe.name);
    }
}

#[test]
fn its_bosses_are_heirs_of_the_classic_six() {
    let (course, registry) = (file::built_in(), Registry::built_in());
    let bosses = course.acts.iter().flat_map(|act| act.pool(Tier::Boss));
    let parents: Vec<_> = bosses.map(|boss| boss.only().unwrap().parent.clone().unwrap()).collect();
    let mut classics = Vec::new();
    let array = registry.lineup("DwemthysArray", Default::default()).unwrap();
    array.for_each_run(&mut |classic, _| classics.push(classic.name.clone()));
    assert_eq!(parents, classics);
}

#[test]
fn every_foe_is_met_on_some_seed_and_none_twice_on_one() {
    let (course, mut met) = (file::built_in(), BTreeSet::new());
    for seed in 0..30 {
        let paths = lay_out(&course, &[], seed).into_iter().flat_map(|floor| floor.paths);
        let foes: Vec<_> = paths
            .filter_map(|path| if let Path::Fight(_, foes) = path { Some(foes.to_string()) } else { None })
            .collect();
        assert_eq!(BTreeSet::from_iter(&foes).len(), foes.len());
        met.extend(foes);
    }
    assert_eq!(met.len(), 30);
}

/// With life enough to meet every foe, and to gather a build.
#[test]
fn random_play_meets_no_error_and_shows_at_any_width() {
    let sturdy =
        BUILT_IN.replace("extends = \"Complainant\"\n", "extends = \"Complainant\"\non.hit.damage = 0\n");
    let course = file::parse(Source::named("sturdy", &sturdy), &Registry::built_in()).unwrap();
    for seed in 0..40 {
        let game = GauntletGame::new(course.clone(), Default::default(), seed);
        let (mut game, mut dice) = (Playthrough::new(Box::new(game)), SeededDice::new(seed));
        while game.outcome().is_none() {
            let legal = game.legal();
            let said = game.hear([&*legal[dice.index(legal.len())], "build"]);
            assert!(!said.contains("error"), "seed {seed}: {said}");
            assert!(
                !game.view().page(dice.index(USUAL_WIDTH)).lines().is_empty() || game.outcome().is_some()
            );
        }
    }
}

#[test]
fn hints_take_each_hero_to_the_last_floor() {
    for hero in ["1", "2", "3"] {
        let mut game = begin(BUILT_IN, 1);
        game.hear([hero]);
        while game.outcome().is_none() {
            let hint = game.hint(&Unwatched).unwrap();
            game.hear([hint.json["move"].as_str().unwrap()]);
        }
        assert_eq!(game.json()["floor"], 12, "hero {hero}");
    }
}
