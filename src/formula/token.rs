//! Splits a formula into numbers, words and symbols.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::handful::{Handful, Keep};
use super::problem::FormulaProblem;
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::{excerpt, is_odd_space};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i64),
    Dice(Handful),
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
        let symbol = SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol));
        let starts_word = first.is_alphanumeric() || first == '_';
        let length = match symbol {
            Some(symbol) => symbol.len(),
            None if starts_word => word_length(rest),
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
            None if rest[..length].eq_ignore_ascii_case("d%") => number_or_dice("1d%").map_err(blame)?,
            None if starts_word && rest[..length].ends_with('!') => {
                return Err(blame(FormulaProblem::UnknownDice(excerpt(&rest[..length]))));
            }
            None if starts_word => Token::Word(spell_word(&rest[..length])),
            None => return Err(blame(stray(first))),
        };
        tokens.push((token, range));
        rest = &rest[length..];
    }
}

/// The `%` of `d%` is part of the word unless an operand follows. So is the `!` of `d6!`, so that the
/// error can say that exploding dice are unknown.
fn word_length(text: &str) -> usize {
    let (word, rest) = text.split_at(text.find(|it| !continues_word(it) && it != '.').unwrap_or(text.len()));
    let die = word.trim_start_matches(|it: char| it.is_ascii_digit()).to_ascii_lowercase();
    let is_operand = |next: &str| {
        let word = next.split(|it| !continues_word(it)).next().unwrap_or_default();
        next.starts_with('(') || !["", "and", "or"].contains(&word)
    };
    let is_percentile =
        die == "d" && rest.strip_prefix('%').is_some_and(|next| !is_operand(next.trim_start()));
    let explodes = die_named(&die).is_some() && rest.starts_with('!') && !rest.starts_with("!=");
    word.len() + usize::from(is_percentile || explodes)
}

/// The sides of the die that a name such as `d20` stands for, where no trait has that name.
pub fn die_named(name: &str) -> Option<i64> {
    name.strip_prefix('d')?.parse().ok().filter(|&sides| sides > 0)
}

/// The first `rand`, `dice(…)` or dice in a formula. A die such as `d20` is a name until it is linked.
pub fn first_roll(passage: &Passage) -> Option<Passage> {
    let tokens = tokens(passage).ok()?;
    let rolls = |&index: &usize| match &tokens[index..] {
        [(Token::Word(word), _), (Token::Symbol("("), _), ..] => word == "rand" || word == "dice",
        [(Token::Dice(_), _), ..] => true,
        _ => false,
    };
    (0..tokens.len()).find(rolls).map(|index| passage.part(tokens[index].1.clone()))
}

fn number_or_dice(text: &str) -> Result<Token, FormulaProblem> {
    let lower = text.to_ascii_lowercase();
    let Some((count, rest)) = lower.split_once('d') else { return number(text).map(Token::Number) };
    let end = rest.find(|it: char| !it.is_ascii_digit() && !"_.%".contains(it)).unwrap_or(rest.len());
    let (sides, suffix) = rest.split_at(end);
    let count = number(count)?;
    let kept = |kept: &str| if kept.is_empty() { Some(1) } else { kept.parse::<u8>().ok() };
    let keep = match suffix.split_at_checked(2) {
        _ if suffix.is_empty() => Keep::All,
        Some(("kh", rest)) if let Some(kept) = kept(rest) => Keep::Highest(kept),
        Some(("kl", rest)) if let Some(kept) = kept(rest) => Keep::Lowest(kept),
        _ => return Err(FormulaProblem::UnknownDice(excerpt(text))),
    };
    match (if sides == "%" { 100 } else { number(sides)? }, keep) {
        (0, _) => Err(FormulaProblem::DieWithoutSides),
        _ if count > limits::DICE_IN_A_ROLL => Err(FormulaProblem::TooManyDice),
        (_, Keep::Highest(kept) | Keep::Lowest(kept)) if !(1..=count).contains(&kept.into()) => {
            Err(FormulaProblem::KeepsTooMany(count))
        }
        (_, Keep::Highest(_) | Keep::Lowest(_)) if count > limits::DICE_TO_SORT as i64 => {
            Err(FormulaProblem::TooManyToSort)
        }
        (sides, keep) => Ok(Token::Dice(Handful { count: count as u16, sides, keep })),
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
