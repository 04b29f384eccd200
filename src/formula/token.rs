//! Splits a formula into numbers, words and symbols.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::problem::FormulaProblem;
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::is_odd_space;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Dice {
        count: u16,
        sides: i64,
    },
    /// In lower case, with any dots.
    Word(String),
    Symbol(&'static str),
}

/// The longer of two that start alike comes first.
const SYMBOLS: [&str; 15] = ["**", "==", "!=", "<=", ">=", "+", "-", "*", "/", "%", "<", ">", "(", ")", ","];

/// Whether a formula would read this as one name without dots.
pub fn is_word(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(continues_word)
}

/// The one spelling under which a word is compared.
pub fn spell_word(word: &str) -> String {
    if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase().nfc().collect() }
}

fn continues_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || is_combining_mark(character)
}

pub fn tokens(passage: &Passage) -> Result<Vec<(Token, Range<usize>)>, Diagnostic> {
    let text = passage.text();
    let mut tokens = Vec::new();
    let mut rest = text;
    loop {
        rest =
            rest.trim_start_matches(|character: char| character.is_whitespace() || is_odd_space(character));
        let Some(first) = rest.chars().next() else { return Ok(tokens) };
        let symbol = SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol));
        let length = match symbol {
            Some(symbol) => symbol.len(),
            None if first.is_alphanumeric() => {
                rest.find(|character| !continues_word(character) && character != '.').unwrap_or(rest.len())
            }
            None => first.len_utf8(),
        };
        let start = text.len() - rest.len();
        let range = start..start + length;
        let blame = |problem| passage.part(range.clone()).blame(problem);
        if tokens.len() == limits::FORMULA_TOKENS {
            return Err(blame(FormulaProblem::TooManyTokens));
        }
        let token = match symbol {
            Some(symbol) => Token::Symbol(symbol),
            None if first.is_ascii_digit() => number_or_dice(&rest[..length]).map_err(blame)?,
            None if first.is_alphanumeric() => Token::Word(spell_word(&rest[..length])),
            None => return Err(blame(stray(first))),
        };
        tokens.push((token, range));
        rest = &rest[length..];
    }
}

/// The first `rand` or dice in a formula.
pub fn first_roll(passage: &Passage) -> Option<Passage> {
    let rolls = |token: &Token| {
        matches!(token, Token::Dice { .. }) || matches!(token, Token::Word(word) if word == "rand")
    };
    tokens(passage).ok()?.into_iter().find(|(token, _)| rolls(token)).map(|(_, range)| passage.part(range))
}

fn number_or_dice(text: &str) -> Result<Token, FormulaProblem> {
    let Some((count, sides)) = text.split_once(['d', 'D']) else {
        return number(text).map(Token::Number);
    };
    match (number(count)?, number(sides)?) {
        (_, 0) => Err(FormulaProblem::DieWithoutSides),
        (count @ ..=limits::DICE_IN_A_ROLL, sides) => Ok(Token::Dice { count: count as u16, sides }),
        _ => Err(FormulaProblem::TooManyDice),
    }
}

fn number(text: &str) -> Result<i64, FormulaProblem> {
    if text.contains('.') {
        return Err(FormulaProblem::Fraction);
    }
    text.replace('_', "").parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        std::num::IntErrorKind::PosOverflow => FormulaProblem::NumberTooLarge,
        _ => FormulaProblem::MalformedNumber,
    })
}

fn stray(character: char) -> FormulaProblem {
    let meant = match character {
        '=' => "==",
        '&' => "and",
        '|' => "or",
        '!' => "not",
        '^' => "**",
        '×' => "*",
        '÷' => "/",
        '−' | '–' | '—' => "-",
        '≤' => "<=",
        '≥' => ">=",
        _ => return FormulaProblem::StraySymbol(character),
    };
    FormulaProblem::MistakenSymbol(character, meant)
}
