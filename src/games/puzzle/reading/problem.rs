//! What was guessed about a text, and what is wrong with it beyond any one board.

use crate::diagnostic::problems;
use crate::games::puzzle::rules::Size;
use crate::limits;
use crate::text::{byte_size, excerpt, thousands};

problems! { pub enum Taken { Warning {
    Index(size: Size) => "took the first number as an index, and the next tiles as a {size} board";
    Column(place: usize) => "took column {place} as the board, and passed over the others";
    Header(line: String) => ("passed over `{}` as a header", excerpt(line));
    Oblong(size: Size) => ("took each line as a row, which makes a {size} board"),
        ("for a square one, use `--size {}`", size.cells().isqrt());
}}}

problems! { pub enum ReadingProblem { Invalid {
    IndexOrTile(first: String, size: Size) => "the first number, {first}, may be an index or a tile",
        "use `--size {size}` if it is an index; if it is a tile, give that size or put `/` between the rows";
    SeveralBoards(boards: usize) => "there are {boards} boards here, and a game takes one";
} Limit {
    LongBoard => ("there is no board here, for none takes more than {}", byte_size(limits::LINE_BYTES));
    LongList => ("a file of boards may have {} lines", thousands(limits::BOARD_LINES)), "`solve -` takes any number";
}}}
