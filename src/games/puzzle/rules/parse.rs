//! Boards as people type them: numbers split by spaces or commas, `/` between rows, and 0, `_` or `x`
//! for the blank. A square board needs no `/`.

use std::str::FromStr;

use super::{BLANK, Board, BoardError, Goal, Size, Tile};

/// The words of a list that is split by spaces or commas.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || character == ',')
        .filter(|word| !word.is_empty())
}

/// The numbers of one row. A lone word such as `213` is a digit a tile, and one of 16 is hexadecimal.
pub fn row(text: &str) -> Result<Vec<usize>, BoardError> {
    let text = text.replace(['[', ']', '(', ')', '{', '}'], " ");
    match Vec::from_iter(words(&text))[..] {
        [word] => digits(word).ok_or_else(|| BoardError::NotATile(word.to_owned())),
        ref several => several.iter().map(|word| number(word)).collect(),
    }
}

fn number(word: &str) -> Result<usize, BoardError> {
    if ["_", "x", "X", "*"].contains(&word) {
        Ok(BLANK.into())
    } else {
        word.parse().map_err(|_| BoardError::NotATile(word.to_owned()))
    }
}

fn digits(word: &str) -> Option<Vec<usize>> {
    let radix = if word.len() == 16 { 16 } else { 10 };
    // In a short word an `x` is more likely a size's.
    let blanks: &[char] = if word.len() > 5 { &['_', 'x', 'X'] } else { &['_'] };
    word.replace(blanks, "0").chars().map(|digit| Some(digit.to_digit(radix)? as usize)).collect()
}

/// Each tile and the blank, once, row by row. It may not be solvable.
#[derive(Clone, Debug)]
pub struct Arrangement {
    size: Size,
    tiles: Vec<Tile>,
}

impl Arrangement {
    /// It must be of the `expected` size, if there is one. Then it needs no `/`.
    pub fn parse(text: &str, expected: Option<Size>) -> Result<Self, BoardError> {
        Self::from_rows(text.split(['/', ';', ']', ')', '}']), expected)
            // `213 456 780` is a word a row.
            .or_else(|error| Self::from_rows(words(text), expected).map_err(|_| error))
    }

    fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str>,
        expected: Option<Size>,
    ) -> Result<Self, BoardError> {
        let rows = rows.map(row).filter(|row| !row.as_ref().is_ok_and(Vec::is_empty));
        let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
        let size = shape(&rows, expected)?;
        Ok(Self { size, tiles: each_once(size, &rows.concat())? })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn towards(&self, goal: Goal) -> Result<Board, BoardError> {
        let board = |goal| Board::arranged(self.size, self.tiles.clone(), goal);
        board(goal).ok_or_else(|| match board(goal.other()) {
            Some(_) => BoardError::OtherGoal(goal.other()),
            None => BoardError::Unsolvable,
        })
    }

    /// The same puzzle with its tiles numbered in the order of `target`, so that they are to ascend.
    pub fn matching(&self, target: &Self) -> Result<Board, BoardError> {
        if self.size != target.size {
            return Err(BoardError::WrongShape(target.size, self.size));
        }
        let order = target.order();
        let number =
            |tile: &Tile| order.iter().position(|it| it == tile).map_or(BLANK, |place| place as Tile + 1);
        let goal = match target.tiles.iter().position(|&tile| tile == BLANK).unwrap_or_default() {
            0 => Goal::BlankFirst,
            cell if cell == order.len() => Goal::BlankLast,
            cell => Goal::Between(cell as u8),
        };
        Board::arranged(self.size, self.tiles.iter().map(number).collect(), goal)
            .ok_or(BoardError::Unsolvable)
    }

    /// Its tiles, less the blank.
    pub fn order(&self) -> Vec<Tile> {
        self.tiles.iter().copied().filter(|&tile| tile != BLANK).collect()
    }
}

impl Board {
    pub(crate) fn parse(text: &str, expected: Option<Size>) -> Result<Self, BoardError> {
        Arrangement::parse(text, expected)?.towards(Goal::BlankLast)
    }
}

#[cfg(test)]
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text, None)
    }
}

/// `4`, or `3x5` for rows by columns.
impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |side: &str| side.trim().parse().map_err(|_| BoardError::NotASize(text.to_owned()));
        sized(side(rows)?, side(columns)?)
    }
}

fn sized(rows: usize, columns: usize) -> Result<Size, BoardError> {
    Size::new(rows, columns).ok_or(BoardError::OutOfRange(rows, columns))
}

fn shape(rows: &[Vec<usize>], expected: Option<Size>) -> Result<Size, BoardError> {
    match (rows, expected) {
        ([], _) => Err(BoardError::Empty),
        ([all], Some(size)) if all.len() == size.cells() => Ok(size),
        ([all], Some(size)) => Err(BoardError::WrongCount(size, all.len())),
        ([all], None) => match all.len().isqrt() {
            side if side * side == all.len() => sized(side, side),
            _ => Err(BoardError::NotSquare(all.len())),
        },
        ([first, ..], _) => {
            if let Some((row, odd)) = (1..).zip(rows).find(|(_, row)| row.len() != first.len()) {
                return Err(BoardError::Ragged(row, odd.len(), first.len()));
            }
            match (sized(rows.len(), first.len())?, expected) {
                (found, Some(expected)) if found != expected => Err(BoardError::WrongShape(expected, found)),
                (found, _) => Ok(found),
            }
        }
    }
}

fn each_once(size: Size, numbers: &[usize]) -> Result<Vec<Tile>, BoardError> {
    let missing = || (BLANK..=size.last_tile()).filter(|&tile| !numbers.contains(&tile.into())).collect();
    let check = |(at, &number): (usize, &usize)| match number {
        tile if tile >= size.cells() => Err(BoardError::TooHigh(size, tile, missing())),
        tile if numbers[..at].contains(&tile) => Err(BoardError::Repeated(tile as Tile, missing())),
        tile => Ok(tile as Tile),
    };
    numbers.iter().enumerate().map(check).collect()
}

#[cfg(test)]
mod tests {
    use crate::games::puzzle::rules::{Board, Size};

    #[test]
    fn a_board_can_be_written_in_many_ways() {
        for text in ["8 6 7 2 5 4 3 0 1", "8,6,7/2,5,4/3,_,1", " 8, 6,\t7 / 2 5\u{a0}4 / 3 0 1 /"] {
            assert_eq!(text.parse::<Board>().unwrap().to_string(), "8 6 7 / 2 5 4 / 3 0 1");
        }
    }

    #[test]
    fn a_size_shapes_a_board_or_refuses_it() {
        let read =
            |text| Board::parse(text, "2x3".parse().ok()).map_or_else(|e| e.to_string(), |b| b.to_string());
        assert_eq!(read("1 2 3 4 0 5"), "1 2 3 / 4 0 5");
        assert_eq!(read("1 2 3 0"), "a 2x3 board has 6 cells, not 4");
        assert_eq!(read("1 2/3 4/0 5"), "the board is 3x2, not 2x3");
    }

    #[test]
    fn a_bad_board_is_refused_with_its_reason() {
        let huge = "1 ".repeat(169);
        let texts = [
            " / ",
            "0",
            &huge,
            "1 2 \u{1b} 0",
            "1 2 -3 0",
            "1 2 3 4 0",
            "1 2 3 / 0",
            "1 2 3 4",
            "1 2 2 0",
            "1 0 0 3",
            "1 1 1 1 1 1 1 1 0",
            "2 1 3 0",
        ];
        insta::assert_snapshot!(texts.map(|text| text.parse::<Board>().unwrap_err().to_string()).join("\n"), @"
        the board has no tiles; list them row by row, like `8 6 7 2 5 4 3 0 1`
        a board is from 2x2 to 12x12, not 1x1
        a board is from 2x2 to 12x12, not 13x13
        `␛` is not a tile; use numbers, with 0 or `_` for the blank
        `-3` is not a tile; use numbers, with 0 or `_` for the blank
        a square board cannot have 5 cells; check for a missing tile, or put `/` between the rows
        row 2 has 1 cell, but row 1 has 3
        a 2x2 board has no tile 4, and this one lacks the blank (0 or `_`)
        the board repeats 2 and lacks 3
        the board repeats the blank (0 or `_`) and lacks 2
        the board repeats 1 and lacks 2, 3, 4, 5, 6 and 2 more
        this board cannot be solved: sliding never swaps just two tiles, and it is one such swap off
        ");
    }

    #[test]
    fn a_size_is_one_side_or_rows_by_columns() {
        let read = |text: &str| text.parse::<Size>().map_or_else(|e| e.to_string(), |size| size.to_string());
        insta::assert_snapshot!(["4", "3x5", "12×2", "1", "3X13", "3x", "big"].map(read).join("\n"), @"
        4x4
        3x5
        12x2
        a board is from 2x2 to 12x12, not 1x1
        a board is from 2x2 to 12x12, not 3x13
        `3x` is not a size; try `4`, or `3x5` for 3 rows of 5
        `big` is not a size; try `4`, or `3x5` for 3 rows of 5
        ");
    }
}
