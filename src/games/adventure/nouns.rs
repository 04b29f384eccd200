//! Finds the thing that a player means.

use super::problem::AdventureProblem;
use crate::diagnostic::Diagnostic;
use crate::text::{fold, list};

pub struct Noun<'a, T> {
    /// Unique, so that a save can name it.
    pub id: &'a str,
    pub name: &'a str,
    pub thing: T,
}

/// By its id, its name, or any part of its name. Nothing, if none fits.
pub fn find<T: Copy>(typed: &str, nouns: &[Noun<T>]) -> Result<Option<T>, Diagnostic> {
    let is_article =
        |word: &&str| ["the", "a", "an", "my", "some"].iter().any(|it| word.eq_ignore_ascii_case(it));
    let bare = fold(&typed.split_whitespace().skip_while(is_article).collect::<String>());
    let whole = fold(typed);
    let exact = (nouns.iter().find(|noun| fold(noun.id) == whole))
        .or_else(|| nouns.iter().find(|noun| fold(noun.id) == bare || fold(noun.name) == whole));
    if exact.is_some() || bare.chars().count() < 3 {
        return Ok(exact.map(|noun| noun.thing));
    }
    let partial: Vec<_> = nouns.iter().filter(|noun| fold(noun.name).contains(&bare)).collect();
    match partial.as_slice() {
        [] => Ok(None),
        [only] => Ok(Some(only.thing)),
        several => Err(Diagnostic::from(AdventureProblem::Ambiguous(typed.into()))
            .help(format_args!("say {}", some_of(several.iter().map(|noun| noun.id))))),
    }
}

/// The first few, as things to type.
pub fn some_of<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    list(ids.take(8).map(|id| format!("`{id}`")), "or")
}
