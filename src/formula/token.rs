//! Splits a formula into numbers, words and symbols.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::notation::{number, starts_with_a_die};
use super::problem::FormulaProblem;
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::is_odd_space;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    /// The parser reads their text, since what it means depends on the brackets around it.
    Dice,
    /// In lower case, with any dots.
    Word(String),
    Symbol(&'static str),
}

/// The longer of two that start alike comes first.
const SYMBOLS: [&str; 15] = ["**", "==", "!=", "<=", ">=", "+", "-", "*", "/", "%", "<", ">", "(", ")", ","];

/// Whether a formula would read this as one name without dots.
pub fn is_word(text: &str) -> bool {
    text.trim_start_matches('_').starts_with(char::is_alphabetic) && text.chars().all(continues_word)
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
        let follows_a_bracket = text[..text.len() - rest.len()].ends_with(')');
        let symbol = match follows_a_bracket && explodes(rest) {
            true => Some("!"),
            false => SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol)),
        };
        let starts_word = first.is_alphanumeric() || first == '_';
        let length = match symbol {
            Some(symbol) => symbol.len(),
            None if starts_word => word_length(rest),
            None => first.len_utf8(),
        };
        let start = text.len() - rest.len();
        let (range, word) = (start..start + length, &rest[..length]);
        let blame = |problem| passage.part(range.clone()).blame(problem);
        if tokens.len() == limits::FORMULA_TOKENS {
            return Err(blame(FormulaProblem::TooManyTokens));
        }
        let token = match symbol {
            Some(symbol) => Token::Symbol(symbol),
            None if first.is_ascii_digit() && !word.contains(['d', 'D']) => {
                Token::Number(number(word).map_err(blame)?)
            }
            None if first.is_ascii_digit() || starts_word && word.contains(['%', '!']) => Token::Dice,
            None if starts_word => Token::Word(spell_word(word)),
            None => return Err(blame(stray(first))),
        };
        tokens.push((token, range));
        rest = &rest[length..];
    }
}

/// The `%` of `d%` is part of the word unless an operand follows. So is the `!` of `d6!` with all after it, but
/// not that of `d6!=3`.
fn word_length(text: &str) -> usize {
    let plain = |text: &str| text.find(|it| !continues_word(it) && it != '.').unwrap_or(text.len());
    let mut length = plain(text);
    let die = |length: usize| text[..length].trim_start_matches(|it: char| it.is_ascii_digit());
    let is_operand = |next: &str| {
        let word = next.split(|it| !continues_word(it)).next().unwrap_or_default();
        next.starts_with('(') || !["", "and", "or"].contains(&word)
    };
    if die(length).eq_ignore_ascii_case("d")
        && text[length..].strip_prefix('%').is_some_and(|next| !is_operand(next.trim_start()))
    {
        length += 1;
    }
    while starts_with_a_die(die(length)) && explodes(&text[length..]) {
        length += 1 + plain(&text[length + 1..]);
    }
    length
}

fn explodes(rest: &str) -> bool {
    rest.starts_with("!==") || rest.starts_with('!') && !rest.starts_with("!=")
}

/// The first `rand`, `hits(…)` or dice in a formula. A die such as `d20` is a name until it is linked.
pub fn first_roll(passage: &Passage) -> Option<Passage> {
    let tokens = tokens(passage).ok()?;
    let rolls = |&index: &usize| match &tokens[index..] {
        [(Token::Word(word), _), (Token::Symbol("("), _), ..] => {
            ["rand", "dice", "hits", "d"].contains(&&**word)
        }
        [(Token::Dice, _), ..] => true,
        _ => false,
    };
    (0..tokens.len()).find(rolls).map(|index| passage.part(tokens[index].1.clone()))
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
