//! The game as it stands: gallows, blanks, keyboard, lives and what has been tried.

use super::{gallows, keyboard};
use crate::games::hangman::rules::{Evidence, LIVES, Round, SeenCell};
use crate::page::{Align, Line, Page, Tone};
use crate::text::count;

const MARGIN: &str = "  ";
/// Where the column beside the gallows starts.
const BESIDE: usize = MARGIN.len() + gallows::WIDTH + 2;

pub fn page(game: &Round, clue: Option<&str>, width: usize) -> Page {
    let (evidence, picture) = (game.evidence(), gallows::picture(game.lives()));
    let rows = if width >= BESIDE + keyboard::WIDTH {
        let mut panel = board(&evidence, width - BESIDE);
        panel.extend([Line::default(), Line::from(" ").then(lives(game.lives()))]);
        side_by_side(picture, panel)
    } else {
        let mut rows = side_by_side(picture, vec![Line::default(), lives(game.lives())]);
        rows.push(Line::default());
        rows.extend(board(&evidence, width.saturating_sub(MARGIN.len())));
        rows
    };
    let mut page = Page::default();
    for row in rows {
        page.draw(Line::from(MARGIN).then(row));
    }
    if clue.is_some() || !game.guesses().is_empty() {
        page.gap().append(notes(clue, &evidence));
    }
    page
}

fn side_by_side(left: Vec<Line>, right: Vec<Line>) -> Vec<Line> {
    let cell = |column: &[Line], row: usize| column.get(row).cloned().unwrap_or_default();
    let row = |row| match right.get(row) {
        Some(beside) => cell(&left, row).padded(BESIDE - MARGIN.len(), Align::Left).then(beside.clone()),
        None => cell(&left, row),
    };
    (0..left.len().max(right.len())).map(row).collect()
}

fn board(evidence: &Evidence, width: usize) -> Vec<Line> {
    [blanks(evidence, width), vec![Line::default()], keyboard::rows(evidence)].concat()
}

/// The word spaced out, with its length. A phrase breaks between its words where it can.
fn blanks(evidence: &Evidence, width: usize) -> Vec<Line> {
    const WORD_GAP: &str = "  ";
    let spaced = |place: &SeenCell| Line::from(" ").and(Tone::Strong, place.text());
    let words =
        evidence.places.split(|place| place.text() == " ").map(|word| word.iter().map(spaced).collect());
    let letters = evidence.places.iter().filter(|place| !place.is_sign()).count();
    let length = vec![Tone::Dim.of(format_args!(" ({})", count(letters, "letter")))];

    let (mut rows, mut row) = (Vec::new(), Line::default());
    for word in words.chain([length]) {
        let needed = WORD_GAP.len() + word.iter().map(Line::width).sum::<usize>();
        match row.width() {
            0 => {}
            used if used + needed > width => rows.push(std::mem::take(&mut row)),
            _ => row = row.plain(WORD_GAP),
        }
        for cell in word {
            if row.width() + cell.width() > width {
                rows.push(std::mem::take(&mut row));
            }
            row = row.then(cell);
        }
    }
    rows.push(row);
    rows
}

fn lives(lives: usize) -> Line {
    let tone = if lives > 2 { Tone::Good } else { Tone::Bad };
    let gauge = Line::from("Lives ").and(tone, "♥".repeat(lives)).and(Tone::Dim, "·".repeat(LIVES - lives));
    gauge.plain(format_args!(" {lives} of {LIVES}"))
}

fn notes(clue: Option<&str>, evidence: &Evidence) -> Page {
    let mut rows = Vec::from_iter(clue.map(|clue| [Tone::Dim.of("Clue"), Line::from(clue)]));
    if !evidence.tried.is_empty() {
        let letters = evidence.tried.iter().map(|&letter| {
            if evidence.is_hit(letter) { Tone::Good } else { Tone::Bad }.of(format_args!("{letter} "))
        });
        rows.push([Tone::Dim.of("Tried"), letters.fold(Line::default(), Line::then)]);
    }
    if !evidence.wrong_words.is_empty() {
        let words: Vec<&str> = evidence.wrong_words.iter().map(|word| word.as_str()).collect();
        rows.push([Tone::Dim.of("Wrong words"), Tone::Bad.of(words.join(", "))]);
    }
    let mut page = Page::default();
    page.table([Align::Left; 2], rows);
    page
}

#[cfg(test)]
mod tests {
    use super::page;
    use crate::games::hangman::rules::Round;

    const ENTRIES: [&str; 5] = ["t", "a", "e", "cabbage", "s"];

    #[test]
    fn a_wide_screen_has_the_board_beside_the_gallows() {
        insta::assert_snapshot!(page(&Round::after("lettuce", &ENTRIES), None, 80), @r"
         ,------.      _ e t t _ _ e   (7 letters)
         |/     |
         |      O      q  w [e] r [t] y  u  i  o  p
         |     /|       ·  ·  d  f  g  h  j  k  l
         |                z  x  c  v  b  n  m
         |
        =#=======      Lives ♥♥♥··· 3 of 6

        Tried        a e s t
        Wrong words  cabbage
        ");
    }

    #[test]
    fn a_narrow_screen_has_it_below() {
        insta::assert_snapshot!(page(&Round::after("lettuce", &ENTRIES), None, 40), @r"
         ,------.
         |/     |     Lives ♥♥♥··· 3 of 6
         |      O
         |     /|
         |
         |
        =#=======

         _ e t t _ _ e   (7 letters)

         q  w [e] r [t] y  u  i  o  p
          ·  ·  d  f  g  h  j  k  l
            z  x  c  v  b  n  m

        Tried        a e s t
        Wrong words  cabbage
        ");
    }

    #[test]
    fn a_phrase_breaks_between_words_and_another_alphabet_is_named() {
        insta::assert_snapshot!(page(&Round::after("Тише едешь - дальше будешь, мой заяц", &["е", "и", "ю"]), None, 60), @r"
         ,------.      _ и _ е   е _ е _ _   -   _ _ _ _ _ е
         |/     |      _ _ _ е _ _ ,   _ _ _   _ _ _ _
         |      O      (28 letters)
         |
         |             Guess Cyrillic letters.
         |
        =#=======      Lives ♥♥♥♥♥· 5 of 6

        Tried  е и ю
        ");
    }

    #[test]
    fn the_longest_words_fit_the_screen() {
        for secret in ["w".repeat(80), "兎".repeat(80), "ox ".repeat(26)] {
            for width in [40, 46, 80] {
                let page = page(&Round::after(&secret, &[&secret]), None, width);
                assert!(
                    page.lines().len() < 24 && page.lines().iter().all(|(line, _)| line.width() <= width)
                );
            }
        }
    }
}
