use std::sync::Arc;

use clap::Parser;
use insta::assert_snapshot;
use serde_json::json;

use super::PuzzleGame;
use super::start::PuzzleDealer;
use crate::outcome::Outcome;
use crate::session::{Context, Deal, Dealer, Notes, Playthrough, Seeds, Topic};
use crate::watch::Unwatched;

#[derive(Parser)]
struct TypedLine {
    #[command(flatten)]
    options: PuzzleDealer,
}

fn options(words: &[impl AsRef<str>]) -> PuzzleDealer {
    TypedLine::try_parse_from(words.iter().map(AsRef::as_ref)).unwrap().options
}

fn game(board: &str) -> Playthrough {
    Playthrough::new(Box::new(PuzzleGame::new(board.parse().unwrap())))
}

fn deal(dealer: &mut PuzzleDealer, seed: u64) -> Deal {
    dealer.deal(Seeds::given(seed), &mut Notes::default()).unwrap()
}

fn shuffled(size: &str) -> Playthrough {
    deal(&mut options(&["puzzle", size]), 1).game
}

fn context() -> Context {
    Context::new(Arc::new(Unwatched), 1_000)
}

fn play(game: &mut Playthrough, line: &str) {
    game.play(line, &mut context()).unwrap();
}

#[test]
fn numbers_directions_and_pushes_move_tiles_and_undo_takes_back_a_line() {
    let mut game = game("8 6 7 2 5 4 3 0 1");
    play(&mut game, "6");
    play(&mut game, "LEFT, up 6");
    assert_eq!(
        game.json(),
        json!({ "tiles": [8, 7, 4, 2, 0, 6, 3, 5, 1], "moves": 5, "rows": 3, "columns": 3, "home": [false, false, false, false, false, true, false, false, false] })
    );
    assert_eq!(game.log(), "5\n6\n7\n4\n6\n");
    game.undo(self::context()).unwrap();
    assert_eq!(game.json()["tiles"], json!([8, 0, 7, 2, 6, 4, 3, 5, 1]));
    assert_snapshot!(format!("{:?}\n{:?}", game.values(), game.vocabulary()), @r#"
    [("moves", 2), ("rows", 3), ("columns", 3), ("home", 0), ("blank", 1)]
    ["up", "left", "right", "5", "6", "7", "8"]
    "#);
    game.undo(self::context()).unwrap();
    assert!(game.undo(self::context()).is_err());
}

#[test]
fn an_impossible_move_is_explained_and_not_counted() {
    let mut game = game("8 6 7 2 5 4 3 0 1");
    let lines = ["8", "9", "0", "99999999999999999999", "up", "lfet", "\u{1b}[A", ",", "1 left 1"];
    let errors = lines.map(|line| game.play(line, &mut context()).unwrap_err().to_string());
    assert_snapshot!(errors.join("\n"), @"
    error: tile 8 is not in the blank's row or column
      help: you can slide 1, 3, 5 or 6
    error: there is no tile 9; they run from 1 to 8
      help: you can slide 1, 3, 5 or 6
    error: there is no tile 0; they run from 1 to 8
      help: you can slide 1, 3, 5 or 6
    error: there is no tile 99999999999999999999; they run from 1 to 8
      help: you can slide 1, 3, 5 or 6
    error: nothing can slide up: there is no tile below the blank
      help: you can slide 1, 3, 5 or 6
    error: `lfet` is not a tile or a direction
      help: did you mean `left`?
    error: `␛[A` is not a tile or a direction
      help: type a tile's number, or `up`, `down`, `left` or `right`
    error: type a tile's number or a direction
    error: nothing can slide left: there is no tile to the right of the blank
      help: you can slide 1, 3, 4 or 7
    ");
    assert_eq!(game.log(), "1\n");
}

#[test]
fn each_slide_spends_a_turn() {
    let mut game = game("8 6 7 2 5 4 3 0 1");
    assert!(game.play("6 7", &mut Context::new(Arc::new(Unwatched), 2)).is_err());
    assert_eq!(game.json()["moves"], 2);
}

#[test]
fn the_winning_move_drops_the_rest_and_is_compared_with_the_fewest() {
    let (mut game, mut context) = (game("1 2 3 4 5 6 7 0 8"), context());
    game.play("8 6 3", &mut context).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_snapshot!(json!(context.story.take_events()), @r#"[{"type":"slide","tile":8,"direction":"left","text":""},{"keys":2,"moves":2,"type":"dropped","text":"That ended it: 2 moves dropped."}]"#);
    assert_snapshot!(game.page(Topic::Ending, 80), @"Solved in 1 move! That is the fewest possible. The tiles are a little afraid.");
    assert!(game.play("8", &mut context).is_err() && game.hint(&Unwatched).is_err());
    game.undo(self::context()).unwrap();
    play(&mut game, "7 8");
    assert_snapshot!(game.page(Topic::Ending, 80), @"Solved in 3 moves! The fewest possible is 1; the other 2 were scenery.");
}

#[test]
fn following_hints_finishes_even_after_straying() {
    for size in ["2", "3", "6x5"] {
        let mut game = shuffled(size);
        let mut remaining = u64::MAX;
        for turn in 0.. {
            let Ok(hint) = game.hint(&Unwatched) else { break };
            assert!(hint.json["remaining"].as_u64().unwrap() < remaining);
            remaining = hint.json["remaining"].as_u64().unwrap();
            let mut word = hint.json["direction"].as_str().unwrap().to_owned();
            if [1, 9].contains(&turn) {
                word = game.vocabulary().into_iter().find(|other| *other != word).unwrap();
                remaining = u64::MAX;
            }
            play(&mut game, &word);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn hints_say_whether_they_are_the_shortest() {
    assert_snapshot!(game("1 2 3 4 0 6 7 5 8").hint(&Unwatched).unwrap().page, @"Slide 5 up. The shortest way home is 2 moves.");
    let hint = deal(&mut options(&["puzzle", "6x5"]), 1).game.hint(&Unwatched).unwrap().page.to_string();
    assert!(hint.contains("may not be the shortest"), "{hint}");
}

#[test]
fn a_recipe_deals_its_board_once_and_then_shuffles() {
    let mut first = deal(&mut options(&["puzzle", "3x4", "--difficulty", "hard"]), 5).game;
    let command = first.recipe().command;
    assert_snapshot!(command.join("|"), @"puzzle|3x4|--difficulty|hard|--dealt|8 11 10 9 / 3 4 5 6 / 2 1 7 0");
    play(&mut first, "right");
    let mut loaded = options(&command);
    let Deal { game, is_fair, .. } = deal(&mut loaded, 5);
    let mut again = game;
    first.log().lines().for_each(|line| play(&mut again, line));
    assert_eq!((again.json(), is_fair), (first.json(), true));
    assert_ne!(deal(&mut loaded, 6).game.recipe().command, command);
}

#[test]
fn a_chosen_board_lasts_and_only_fair_shuffles_are_ranked() {
    let mut chosen = options(&["puzzle", "2x3", "--board", "1 2 3 4 0 5"]);
    for seed in [1, 2] {
        assert_eq!(deal(&mut chosen, seed).game.recipe().command, ["puzzle", "--board", "1 2 3 / 4 0 5"]);
    }
    let mut planted = options(&["puzzle", "--dealt", "1 2 3 4 5 6 7 0 8"]);
    assert!(!deal(&mut chosen, 1).is_fair && !deal(&mut planted, 1).is_fair);
    assert!(deal(&mut planted, 2).is_fair && deal(&mut PuzzleDealer::default(), 1).is_fair);
    assert!(!deal(&mut options(&["puzzle", "--difficulty", "easy"]), 1).is_fair);
    assert!(options(&["puzzle", "--board", "1 2 3 0"]).deal(Seeds::given(1), &mut Notes::default()).is_err());
}

#[test]
fn the_board_is_boxed_and_sheds_its_lines_as_the_screen_narrows() {
    let game = game("1 2 3 4 / 5 11 0 8 / 9 6 7 10");
    assert_snapshot!([80, 14, 12, 11].map(|width| game.view().page(width).to_string()).join("\n"), @"
    ┌────┬────┬────┬────┐
    │  1*│  2*│  3*│  4*│
    ├────┼────┼────┼────┤
    │  5*│ 11 │  _ │  8*│
    ├────┼────┼────┼────┤
    │  9*│  6 │  7 │ 10 │
    └────┴────┴────┴────┘
    0 moves, 7 of 11 home (*)
    ┌────────────┐
    │ 1* 2* 3* 4*│
    │ 5*11  _  8*│
    │ 9* 6  7 10 │
    └────────────┘
    0 moves, 7 of 11 home (*)
     1* 2* 3* 4*
     5*11  _  8*
     9* 6  7 10
    0 moves, 7 of 11 home (*)
     1*  3*
       2*  4*
     5*  _
      11   8*
     9*  7
       6  10
    0 moves, 7 of 11 home (*)
    ");
}

#[test]
fn every_board_fits_the_screen_and_keeps_its_height() {
    for size in (2..=12).flat_map(|rows| (2..=12).map(move |columns| format!("{rows}x{columns}"))) {
        let mut game = shuffled(&size);
        for (width, most_lines) in [(80, 15), (40, 25)] {
            let before = game.view().page(width);
            let word = game.vocabulary().remove(0);
            play(&mut game, &word);
            assert_eq!(game.view().page(width).lines().len(), before.lines().len());
            assert!(before.lines().len() <= most_lines, "{size}");
            assert!(before.lines().iter().all(|(line, _)| line.width() <= width), "{size}");
        }
    }
}
