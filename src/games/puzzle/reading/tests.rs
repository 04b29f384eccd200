use super::{Expected, ListReader, Listed};

fn shown(Listed { line, reading }: Listed) -> String {
    let board = reading.and_then(|reading| reading.board());
    format!("{line}: {}", board.map_or_else(|error| error.message(), |board| board.to_string()))
}

fn listed(text: &str) -> Vec<String> {
    let mut reader = ListReader::new(Expected::default());
    let boards: Vec<Listed> = text.lines().flat_map(|line| reader.push(line)).collect();
    boards.into_iter().chain(reader.finish()).map(shown).collect()
}

#[test]
fn every_layout_gives_the_same_board_whole_or_a_line_at_a_time() {
    for text in [
        "867254301",
        "8672543_1",
        "867/254/301",
        "867 254 301",
        "867\n254\n301",
        "[[8, 6, 7], [2, 5, 4], [3, 0, 1]]",
        "8 6 7\n2 5 4 # the middle\n3 0 1",
        "3\n8 6 7\n2 5 4\n3 0 1",
        "3 3\n8 6 7\n2 5 4\n3 0 1",
        "3x3\n8 6 7 2 5 4 3 0 1",
        "12 8 6 7 2 5 4 3 0 1",
        "9. 867254301",
        "12 8 6 7 2 5 4 3 0 1 21 31",
        "far\t8 6 7 2 5 4 3 0 1\t31",
        "1,\"8 6 7 2 5 4 3 0 1\",31",
    ] {
        let whole = Listed { line: 1, reading: Expected::default().read(text) };
        assert_eq!(shown(whole), "1: 8 6 7 / 2 5 4 / 3 0 1", "{text}");
        assert_eq!(listed(text), ["1: 8 6 7 / 2 5 4 / 3 0 1"], "{text}");
    }
}

#[test]
fn a_board_does_not_end_where_its_first_rows_make_a_smaller_one() {
    assert_eq!(listed("1 2 3\n4 5 0\n6 7 8\n1 2 3\n4 0 5"), ["1: 1 2 3 / 4 5 0 / 6 7 8", "4: 1 2 3 / 4 0 5"]);
}

#[test]
fn each_bad_board_is_one_entry() {
    assert_eq!(
        listed("1 2 3 4 5 6 7 0\n1 2 3 4 5 6 0 7\n1 2 0 3\n1 2 3\n4 5 3\n7 8 0"),
        [
            "1: a square board cannot have 8 cells; check for a missing tile, or put `/` between the rows",
            "2: a square board cannot have 8 cells; check for a missing tile, or put `/` between the rows",
            "3: 1 2 / 0 3",
            "4: the board repeats 3 and lacks 6",
        ]
    );
}

#[test]
fn an_index_that_could_be_a_tile_is_settled_by_the_lines_before_it() {
    assert_eq!(listed("9 1 2 3 4 5 6 7 0 8"), ["1: the first number, 9, may be an index or a tile"]);
    assert_eq!(listed("8 1 2 3 4 5 6 7 0 8\n9 1 2 3 4 5 6 7 0 8")[1], "2: 1 2 3 / 4 5 6 / 7 0 8");
}
