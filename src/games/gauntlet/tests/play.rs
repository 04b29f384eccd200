//! The rules, on a small gauntlet.

use serde_json::json;

use super::{SMALL, begin};
use crate::games::common::among;
use crate::outcome::Outcome;
use crate::session::{Playthrough, Topic};
use crate::watch::Unwatched;

fn after(lines: &str) -> Playthrough {
    let mut game = begin(SMALL, 1);
    let said = game.hear(lines.split(';'));
    assert!(!said.contains("error"), "{said}");
    game
}

fn standing(game: &Playthrough) -> [i64; 3] {
    let value = among(game.values());
    ["floor", "life", "score"].map(|name| value(name).unwrap())
}

fn choices(game: &Playthrough) -> Vec<String> {
    game.json()["choices"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
}

fn hint(game: &mut Playthrough) -> String {
    game.hint(&Unwatched).unwrap().json["move"].as_str().unwrap().to_owned()
}

#[test]
fn wounds_carry_and_supplies_do_not() {
    let mut game = after("boxer;easy;bomb punch;take jab");
    assert_eq!(standing(&game), [2, 14, 10]);
    game.hear(["rest", "boss"]);
    // A quarter for the rest, and what is left to gain for the end of the act.
    assert_eq!(standing(&game), [3, 20, 10]);
    assert_eq!((&game.json()["hero"]["traits"]["bombs"], game.legal().len()), (&json!(1), 4));
}

#[test]
fn a_hard_foe_offers_the_rare_reward_and_an_easy_one_a_reward_of_each_kind() {
    assert_eq!(choices(&after("1;easy;punch punch")), ["jab", "pie", "pin"]);
    assert_eq!(choices(&after("1;hard;bomb duck punch duck punch duck punch"))[0], "axe");
    assert!(!choices(&after("1;easy;punch punch;pie;riddle;ox")).contains(&"pie".into()));
}

#[test]
fn a_win_scores_the_life_that_is_left_and_offers_nothing() {
    let game = after(
        "1;hard;bomb duck punch duck punch duck punch;axe;riddle;ox;pie;boss;duck duck punch punch axe",
    );
    assert_eq!((game.outcome(), standing(&game)), (Some(Outcome::Won), [3, 18, 25 + 15 + 50 + 100 + 60]));
    insta::assert_snapshot!(game.page(Topic::Ending, 80), @r"
    You win!
      Build  Boxer, with axe and pie
      Life   ██ ▅
      Score  250
      Seed   1
    ");
}

#[test]
fn death_ends_the_run_and_drops_the_rest_of_the_line() {
    let mut game = begin(SMALL, 1);
    let said = game.hear(["1", "hard", "punch punch duck punch punch", "1"]);
    assert_eq!((game.outcome(), &game.json()["stage"]), (Some(Outcome::Lost), &json!("battle")));
    assert!(said.contains("1 key dropped") && said.contains("this game is over"), "{said}");
}

#[test]
fn a_lost_gamble_takes_its_stake_and_may_take_the_last() {
    assert_eq!(standing(&after("1;lock;give up")), [2, 16, 0]);
    assert_eq!(standing(&after("1;lock;give up;riddle;give up")), [3, 6 + 2, 0]);
    let game = after("1;hard;punch punch punch duck punch;1;riddle;a;b;c;d;e;f");
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert!(game.page(Topic::Ending, 80).to_string().contains("You staked your life on floor 2 of 3"));
}

#[test]
fn a_lock_opens_on_its_last_move_and_no_push_goes_past_it() {
    for seed in 0..20 {
        let mut game = begin(SMALL, seed);
        game.hear(["1", "lock"]);
        let start = game.json()["tiles"].clone();
        for _ in 0..2 {
            let tile = hint(&mut game);
            game.hear([&*tile]);
        }
        assert_eq!(standing(&game), [1, 20, 15], "{start}");
        for (first, second) in (1..=5).flat_map(|first| (1..=5).map(move |second| (first, second))) {
            let mut game = begin(SMALL, seed);
            game.hear(["1", "lock", &format!("{first} {second}")]);
            assert!(game.history.len() <= 2 + 2, "{start}: {}", game.log());
        }
    }
}

#[test]
fn words_of_its_own_give_way_in_a_riddle() {
    let mut game = begin(&SMALL.replace("\"ox\"", "\"build\""), 1);
    let said = game.hear(["1", "lock", "give up", "riddle", "i", "inventory", "retire", "build"]);
    assert!(said.contains("`i` occurs once") && said.contains("bombs"), "{said}");
    assert_eq!((game.outcome(), standing(&game)), (None, [2, 16, 15]));
}

#[test]
fn a_choice_that_is_not_on_offer_changes_nothing() {
    let mut game = after("1");
    for line in ["0", "4", "-1", "boss", "take", "1.0", "ogre rat"] {
        assert!(game.hear([line]).contains("is not one of the choices"), "{line}");
    }
    assert_eq!(game.log(), "1\n");
}

#[test]
fn hints_spare_life_where_any_play_would_win() {
    let mut game = after("1;hard");
    while game.inner().is_some() {
        let key = hint(&mut game);
        game.hear([&*key]);
    }
    assert_eq!(standing(&game), [1, 20, 25]);
}

#[test]
fn hints_weigh_rewards_and_paths() {
    // This ogre cannot be ducked, so the axe is worth more than a pie.
    let mut game = begin(&SMALL.replace("wind.set._wound = 1", "wind.drain.life = 3"), 1);
    game.hear(["1", "hard", "punch punch punch punch"]);
    assert_eq!(
        (choices(&game), hint(&mut game)),
        (["axe", "pie", "pin"].map(String::from).into(), "1".into())
    );
    let wounded = &mut after("1;hard;punch punch punch duck punch;2");
    let place: usize = hint(wounded).parse().unwrap();
    assert_eq!(choices(wounded)[place - 1], "Sit down");
}
