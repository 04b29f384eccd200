//! Puzzle boards as people have them, for `solve` and `puzzle --board` alike.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::sandbox::{Run, Sandbox};

fn moves(run: &Run) -> Value {
    run.objects().iter().map(|answer| answer["moves"].clone()).collect()
}

#[test]
fn a_layout_means_the_same_typed_in_a_file_and_on_a_pipe() {
    let sandbox = Sandbox::new();
    for (text, told) in [
        ("123406758", ""),
        ("1 2 3\n4 0 6\n7 5 8", ""),
        ("3\r\n1 2 3\r\n4 0 6\r\n7 5 8\r\n", ""),
        ("17 1 2 3 4 0 6 7 5 8", "first number as an index"),
        ("id\ttiles\tbest\n1\t1 2 3 4 0 6 7 5 8\t2", "column 2"),
    ] {
        sandbox.write("my boards.txt", text);
        let operands = [format!("'{text}'"), "'my boards.txt'".to_owned()];
        let solves = operands.iter().map(|operand| sandbox.run(&format!("solve {operand} --json")));
        for run in solves.chain([sandbox.pipe("solve - --json", text)]) {
            assert_eq!((run.status, run.err.is_empty()), (0, told.is_empty()), "{run:?}");
            assert_eq!(moves(run.complains(told)), json!([[5, 8]]), "{text}");
        }
        for operand in operands {
            let run = sandbox.run(&format!("puzzle --board {operand} --json"));
            assert_eq!(run.complains(told).last()["tiles"], json!([1, 2, 3, 4, 0, 6, 7, 5, 8]));
        }
    }
}

#[test]
fn two_rows_of_eight_are_square_only_when_asked() {
    let (sandbox, rows) = (Sandbox::new(), "'1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15'");
    let run = sandbox.run(&format!("puzzle --board {rows} --json"));
    assert_eq!(run.complains("a 2x8 board").complains("--size 4").last()["rows"], 2);
    assert_eq!(sandbox.run(&format!("puzzle --size 4 --board {rows} --json")).ok().last()["rows"], 4);
    sandbox.run(&format!("solve --size 4 {rows}")).ok();
    sandbox.run("solve '1 2 3 4 5\n6 7 0 8'").ok().says("1 move");
}

#[test]
fn a_file_may_hold_many_boards_and_is_found_beside_its_script() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/many", "1 2\n0 3\n\n2 1 3 0\n123405\n1 2 3\n4 5 6\n7 0 8\n")
        .write("in/a.dw", "solve many");
    let run = sandbox.run("solve in/many --json");
    assert_eq!(moves(run.fails(2, "2 boards could not be solved")), json!([[3], null, null, [8]]));
    sandbox.run("run in/a.dw").fails(2, "line 4: this board cannot be solved");
    sandbox.run("puzzle --board in/many").fails(2, "4 boards");
    sandbox.run("solve absent.txt").fails(2, "does not exist");
}

#[test]
fn the_blank_may_belong_first() {
    let (sandbox, board) = (Sandbox::new(), "'1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15'");
    for command in ["solve", "puzzle --board"] {
        sandbox.run(&format!("{command} {board}")).fails(2, "--goal blank-first");
    }
    assert!(!sandbox.run("solve 213456780").fails(2, "cannot be solved").err.contains("--goal"));
    assert_eq!(moves(sandbox.run(&format!("solve --goal blank-first {board} --json")).ok()), json!([[5, 1]]));
    let start = format!("puzzle --goal blank-first --board {board}");
    sandbox.pipe(&start, "hint\n5\nsave half").ok().says("blank first").says("Slide 5 down");
    sandbox.pipe("load half", "expect home == 14\n1\nexpect won").ok().says("fewest possible");
}

#[test]
fn a_bot_that_waits_is_answered_even_for_a_bad_board() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("solve - --json");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut asks, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (board, answer) in [("1 2 0 3", "[3]"), ("1 2 3 4 5 6 7 0", "error"), ("123456708", "[8]")] {
        writeln!(asks, "{board}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains(answer), "{board}");
    }
    drop(asks);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn answers_keep_their_order_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "867254301\n1 2 0 3\nnonsense\n8 11 10 9/3 4 5 6/2 1 7 0\n".repeat(5));
    let [one, many] = ["1", "7"].map(|threads| {
        sandbox
            .command("solve list --optimal --json")
            .env("RAYON_NUM_THREADS", threads)
            .output()
            .unwrap()
            .stdout
    });
    assert_eq!((one.lines().count(), &one), (20, &many));
}
