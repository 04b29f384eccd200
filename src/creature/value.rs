//! The values of a creature file. A field's type says what the field accepts.

use schemars::JsonSchema;
use serde::Serialize;

use super::problem::CreatureProblem;
use super::reserved::is_reserved;
use super::section::Field;
use super::target::Aim;
use crate::diagnostic::{Diagnostic, Passage};
use crate::document::{Decoder, LONGEST_NAME, Node, by_hand};
use crate::formula::{Formula, Strategy, Template, is_word, spell_word};
use crate::text::excerpt;

/// A row gives a type, how it is read, and where it stands. `struct` declares a stricter form of another.
macro_rules! values {
    ($(struct $value:ident($inner:ty) = $read:expr;)+) => {$(
        #[derive(Clone, Debug, Serialize, JsonSchema)]
        #[serde(transparent)]
        pub struct $value(pub $inner);

        impl std::ops::Deref for $value {
            type Target = $inner;
            fn deref(&self) -> &$inner { &self.0 }
        }

        values! { $value = $read, |it| it.0.place(None); }
    )+};
    ($($value:ty = $read:expr, $place:expr;)+) => {$(
        by_hand! { for $value = $read; }

        impl Field for $value {
            fn place<'a>(&'a self, _: Option<&Passage>) -> Option<&'a Passage> {
                ($place as fn(&Self) -> Option<&Passage>)(self)
            }
        }
    )+};
}

/// `true`, or a formula that may roll dice.
#[derive(Clone, Debug)]
pub struct ExitCondition(pub Formula);

impl Field for Passage {
    fn place<'a>(&'a self, _: Option<&Passage>) -> Option<&'a Passage> {
        Some(self)
    }
}

values! {
    Formula = |node, decoder| Ok(formula(&node, None, decoder)), |it| Some(it.passage());
    ExitCondition = |node, decoder| Ok(Self(match node.boolean() {
        Ok(truth) => Formula::number(truth.into(), node.span),
        Err(_) => formula(&node, None, decoder),
    })), |it| Some(it.0.passage());
    Template = |node, _| Ok(Self::parse(node.text()?)?), |it| Some(&it.passage);
    Strategy = |node, _| Self::parse(node.text()?), |it| Some(&it.passage);
}

values! {
    struct Stat(Formula) = |node, decoder| Ok(Self(first_value(&node, "a stat", decoder)));
    struct FirstValue(Formula) = |node, decoder| Ok(Self(first_value(&node, "a trait's first value", decoder)));
    struct Cost(Formula) = |node, decoder| Ok(Self(formula(&node, Some("a cost"), decoder)));
    struct Condition(Formula) = |node, decoder| Ok(Self(formula(&node, Some("`when`"), decoder)));
    struct HeroStrategy(Strategy) = |node, _| Strategy::parse_for_hero(node.text()?).map(Self);
    struct CommandName(Passage) = |node, _| Ok(Self(command_name(&node.text()?.trim())?));
    struct Followers(Vec<Passage>) = |node, decoder| Ok(Self(texts(node, decoder, |text| Ok(text.trim()))));
    struct Kinds(Vec<Passage>) = |node, decoder| Ok(Self(texts(node, decoder, kind)));
    struct Members(Vec<Passage>) = |node, decoder| Ok(Self(members(node, decoder)));
}

by_hand! { for Aim = |node, decoder| Ok(match node.text() {
    Ok(text) if text.text().trim().eq_ignore_ascii_case("random") => Self::Random,
    _ => Self::Highest(formula(&node, None, decoder)),
}); }

/// `diceless` is what to call the formula if it may not roll. A faulty one is noted and reads as 1,
/// so that what depends on it is not blamed as well.
fn formula(node: &Node, diceless: Option<&str>, decoder: &mut Decoder) -> Formula {
    let formula = node.number_or_text().and_then(|passage| match diceless {
        Some(role) => Formula::parse_without_dice(passage, role),
        None => Formula::parse(passage),
    });
    decoder.findings.keep(formula).unwrap_or_else(|| Formula::number(1, node.span.clone()))
}

fn first_value(node: &Node, role: &'static str, decoder: &mut Decoder) -> Formula {
    let value = formula(node, None, decoder);
    if value.forbid_dice(role).is_ok() {
        return value;
    }
    decoder.findings.add(value.passage().blame(CreatureProblem::RolledFirstValue(role)));
    Formula::number(1, node.span.clone())
}

/// One text, or a list of them.
fn texts(
    node: Node,
    decoder: &mut Decoder,
    read: fn(&Passage) -> Result<Passage, Diagnostic>,
) -> Vec<Passage> {
    node.into_items()
        .iter()
        .filter_map(|item| decoder.findings.keep(item.text().and_then(|it| read(&it))))
        .collect()
}

fn kind(written: &Passage) -> Result<Passage, Diagnostic> {
    match spell_word(written.text().trim()) {
        word if word == "damage" => Err(written.blame(CreatureProblem::ReservedWord(word, "a kind"))),
        word if is_word(&word) => Ok(Passage::new(word, written.span())),
        _ => Err(written.blame(CreatureProblem::NotAWord(excerpt(written.text()), "a kind"))),
    }
}

/// A faulty list still makes its file an array, so that it is not also blamed for having no stats.
fn members(node: Node, decoder: &mut Decoder) -> Vec<Passage> {
    let empty = node.blame(CreatureProblem::EmptyArray);
    let items = node.into_list().and_then(|items| if items.is_empty() { Err(empty) } else { Ok(items) });
    decoder.findings.keep(items).into_iter().flatten().filter_map(|item| decoder.read(item)).collect()
}

pub fn command_name(written: &Passage) -> Result<Passage, Diagnostic> {
    // A strategy would take the `_` for a key.
    if written.text().starts_with('_') {
        return Err(written.blame(CreatureProblem::NotAWord(excerpt(written.text()), "a command")));
    }
    word(written, "a command")
}

/// A word that may name a trait or a command, in its one spelling.
pub fn word(written: &Passage, role: &'static str) -> Result<Passage, Diagnostic> {
    let word = spell_word(written.text());
    if !is_word(&word) || word.chars().count() > LONGEST_NAME {
        Err(written.blame(CreatureProblem::NotAWord(excerpt(written.text()), role)))
    } else if is_reserved(&word) {
        Err(written.blame(CreatureProblem::ReservedWord(word, role)))
    } else {
        Ok(Passage::new(word, written.span()))
    }
}
