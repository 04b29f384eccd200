//! Hangman and the puzzle, where they meet the prompt.

use serde_json::json;

use crate::sandbox::{Sandbox, repository};

#[test]
fn a_bare_word_is_a_guess_unless_it_is_a_command() {
    let objects =
        Sandbox::new().pipe("hangman --word help --json", "help\nkelp\nh\nguess help").ok().objects();
    let seen: Vec<_> = objects.iter().map(|it| json!([it["pattern"], it["lives"], it["word"]])).collect();
    assert_eq!(
        json!(seen),
        json!([
            ["____", 6, null],
            ["____", 6, null],
            ["____", 5, null],
            ["h___", 5, null],
            ["help", 5, "help"]
        ])
    );
}

#[test]
fn a_built_in_word_that_is_also_a_command_wins_as_it_is_typed() {
    let sandbox = Sandbox::new();
    let commands = sandbox.commands();
    let words = ["easy", "normal", "hard"]
        .map(|grade| std::fs::read_to_string(repository(&format!("words/{grade}.txt"))).unwrap())
        .concat();
    let is_a_command =
        |word: &&str| commands.contains(&word.to_string()) || ["exit", "guess", "define"].contains(word);
    let both: Vec<&str> = words.split_whitespace().filter(is_a_command).collect();
    assert!(both.contains(&"review"));
    for word in both {
        assert_eq!(
            sandbox.pipe(&format!("hangman --word {word} --json"), word).last()["outcome"],
            "won",
            "{word}"
        );
    }
}

#[test]
fn a_word_list_says_what_it_skipped_or_why_it_is_unusable() {
    let sandbox = Sandbox::new();
    sandbox
        .write("w.json", "[\"ox\", \"a\", 3]")
        .pipe("hangman --words w.json", "ox")
        .complains("skipped")
        .says("You win");
    sandbox.write("w.txt", "1\n2\n").run("hangman --words w.txt").fails(2, "w.txt holds no usable word");
}

#[test]
fn switching_modes_loses_nothing() {
    let objects = Sandbox::new()
        .pipe(
            "--seed 1 --set life=99 --json",
            "%\nstatus\nhangman\ne\nstatus\npuzzle\nresume battle\nmenu\n2",
        )
        .ok()
        .objects();
    assert_eq!([&objects[2], &objects[5]], [&objects[7], &objects[9]]);
    Sandbox::new()
        .pipe("menu", "3\nresume hangman")
        .says("1  Battle")
        .says("PUZZLE")
        .complains("no hangman is open");
}

#[test]
fn a_solution_from_the_shell_wins_at_the_prompt() {
    let board = "8 6 7 2 5 4 3 0 1";
    let solution = Sandbox::new().run(&format!("solve {board} --json")).ok().last();
    assert_eq!((solution["moves"].as_array().unwrap().len(), &solution["optimal"]), (31, &json!(true)));
    let moves = solution["moves"].to_string().replace(['[', ']'], "");
    Sandbox::new()
        .pipe(&format!("puzzle --board '{board}'"), format!("{moves}\nexpect won and moves == 31"))
        .ok();
}

#[test]
fn solve_reads_a_board_a_line_and_goes_on_past_a_bad_one() {
    let run = Sandbox::new().pipe("solve - --json", "1 2 0 3\n\n2 1 3 0\n1,2,3/4,_,5\n");
    let answers: Vec<_> =
        run.fails(2, "1 board could not be solved").objects().iter().map(|it| it["moves"].clone()).collect();
    assert_eq!(json!(answers), json!([[3], null, [5]]));
}

/// Boards this hard need the pattern databases, which a wrong entry would make disagree.
#[test]
fn a_hard_fifteen_puzzle_and_its_mirror_image_need_the_same_moves() {
    let sandbox = Sandbox::new();
    let tiles = sandbox.run("puzzle 4 --seed 1 --json").last()["tiles"].as_array().unwrap().clone();
    let tiles: Vec<usize> = tiles.iter().map(|tile| tile.as_u64().unwrap() as usize).collect();
    let across = |cell: usize| cell % 4 * 4 + cell / 4;
    let mirrored: Vec<usize> =
        (0..16).map(|cell| tiles[across(cell)].checked_sub(1).map_or(0, |home| across(home) + 1)).collect();
    let solved = sandbox
        .pipe("solve - --json", format!("{tiles:?}\n{mirrored:?}").replace(['[', ']'], ""))
        .ok()
        .objects();
    let [one, other] = [0, 1]
        .map(|board| (solved[board]["moves"].as_array().unwrap().len(), solved[board]["optimal"] == true));
    assert!(one == other && one.0 > 40 && one.1, "{one:?} {other:?}");
}

#[test]
fn a_solution_says_whether_it_is_the_shortest() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("solve 1 2 3 4 0 6 7 5 8").ok().out, "2 moves, the fewest possible:\n5 8\n");
    assert_eq!(
        sandbox.run("solve 1 2 3 4 0 6 7 5 8 --json").last(),
        serde_json::json!({ "moves": [5, 8], "optimal": true })
    );
    sandbox.pipe("puzzle 5 --seed 1", "solve --optimal").ok().says("may not be the shortest");
}

#[test]
fn a_reserved_command_is_no_guess_whatever_space_follows_it() {
    let sandbox = Sandbox::new();
    sandbox.pipe("hangman --word abcdefgh", "save\tmine\nexpect lives == 6").ok().says("Saved");
}

#[test]
fn a_guess_may_be_in_curled_quotes() {
    Sandbox::new().pipe("hangman --word hare", "“hare”\nexpect won").ok();
}

#[test]
fn the_legal_guesses_of_a_word_in_kana_include_the_voiced_ones() {
    let game = Sandbox::new().run("hangman --word ばら --json").ok().last();
    assert!(game["legal"].as_array().unwrap().contains(&"ば".into()), "{game}");
}
