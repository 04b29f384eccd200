//! The game as it stands: gallows, blanks, keyboard, lives and what has been tried.

use serde::Serialize;

use super::{gallows, keyboard};
use crate::games::hangman::rules::{Evidence, LIVES, Round, SeenCell};
use crate::outcome::Outcome;
use crate::page::{Align, Line, Page, Tone};
use crate::session::View;
use crate::text::count;

const MARGIN: &str = "  ";
/// Where the column beside the gallows starts.
const BESIDE: usize = MARGIN.len() + gallows::WIDTH + 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HangmanView<'a> {
    pattern: String,
    lives: usize,
    guesses: Vec<String>,
    misses: Vec<String>,
    wrong_words: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    /// Once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    word: Option<&'a str>,
    #[serde(skip)]
    evidence: Evidence<'a>,
}

impl<'a> HangmanView<'a> {
    pub fn new(round: &'a Round, clue: Option<&'a str>) -> Self {
        let (evidence, secret) = (round.evidence(), round.secret().as_str());
        let misses = evidence.tried.iter().filter(|&&letter| !evidence.is_hit(letter));
        Self {
            // The word itself puts Hangul's letters back into syllables.
            pattern: if round.outcome() == Some(Outcome::Won) {
                secret.to_owned()
            } else {
                evidence.pattern()
            },
            lives: round.lives(),
            guesses: round.guesses().iter().map(ToString::to_string).collect(),
            misses: misses.map(ToString::to_string).collect(),
            wrong_words: evidence.wrong_words.iter().map(|word| word.as_str()).collect(),
            clue,
            word: round.outcome().map(|_| secret),
            evidence,
        }
    }
}

impl View for HangmanView<'_> {
    fn page(&self, width: usize) -> Page {
        let (evidence, clue, picture) = (&self.evidence, self.clue, gallows::picture(self.lives));
        let rows = if width >= BESIDE + keyboard::WIDTH {
            let mut panel = board(evidence, width - BESIDE);
            panel.extend([Line::default(), Line::from(" ").then(lives(self.lives))]);
            side_by_side(picture, panel)
        } else {
            let mut rows = side_by_side(picture, vec![Line::default(), lives(self.lives)]);
            rows.push(Line::default());
            rows.extend(board(evidence, width.saturating_sub(MARGIN.len())));
            rows
        };
        let mut page = Page::default();
        for row in rows {
            page.draw(Line::from(MARGIN).then(row));
        }
        if clue.is_some() || !self.guesses.is_empty() {
            page.gap().append(notes(clue, evidence));
        }
        page
    }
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
    use super::{HangmanView, Page, View};
    use crate::games::hangman::rules::Round;

    fn page(round: &Round, clue: Option<&str>, width: usize) -> Page {
        HangmanView::new(round, clue).page(width)
    }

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
