//! The seven pictures of the gallows.

use crate::games::hangman::rules::LIVES;
use crate::page::{Line, Tone};

pub const WIDTH: usize = 12;

/// A digit marks the part that appears with that many lives lost.
#[rustfmt::skip]
const PICTURE: [&str; 7] = [
    " ,------.   ",
    " |/     |   ",
    " |      1   ",
    " |     324  ",
    " |     5 6  ",
    " |          ",
    "=#=======   ",
];
const PARTS: [char; LIVES] = ['O', '|', '/', '\\', '/', '\\'];

pub fn picture(lives: usize) -> Vec<Line> {
    let drawn = &PARTS[..LIVES - lives];
    let tone = if lives == 0 { Tone::Bad } else { Tone::Strong };
    let stroke = |line: Line, character: char| match character.to_digit(10) {
        Some(part) => line.and(tone, drawn.get(part as usize - 1).unwrap_or(&' ')),
        None => line.and(Tone::Dim, character),
    };
    PICTURE.iter().map(|row| row.chars().fold(Line::default(), stroke)).collect()
}

#[cfg(test)]
mod tests {
    use super::{PICTURE, picture};

    #[test]
    fn each_life_lost_adds_a_part() {
        let row = |row: usize| (0..=6).rev().map(|lives| picture(lives)[row].to_string()).collect::<String>();
        let strip: Vec<String> = (0..PICTURE.len()).map(|index| row(index).trim_end().to_owned()).collect();
        insta::assert_snapshot!(strip.join("\n"), @r"
         ,------.    ,------.    ,------.    ,------.    ,------.    ,------.    ,------.
         |/     |    |/     |    |/     |    |/     |    |/     |    |/     |    |/     |
         |           |      O    |      O    |      O    |      O    |      O    |      O
         |           |           |      |    |     /|    |     /|\   |     /|\   |     /|\
         |           |           |           |           |           |     /     |     / \
         |           |           |           |           |           |           |
        =#=======   =#=======   =#=======   =#=======   =#=======   =#=======   =#=======
        ");
    }
}
