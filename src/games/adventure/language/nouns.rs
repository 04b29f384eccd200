//! Finds the thing that a player means.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::text::{fold, list};

const FILLERS: [&str; 12] = ["the", "a", "an", "my", "some", "your", "his", "her", "this", "that", "s", "of"];
/// A word of this length may stand for a longer one: `photo` for `photograph`.
const SHORTEST_START: usize = 4;

#[derive(Clone, Copy)]
pub struct Noun<'a, T> {
    /// Unique, so that a save can name it.
    pub id: &'a str,
    pub name: &'a str,
    pub thing: T,
}

/// Those that fit best: by id, by name, by whole words, or else by any part of the name.
pub fn candidates<'a, T: Copy>(typed: &str, nouns: &[Noun<'a, T>]) -> Vec<Noun<'a, T>> {
    let (whole, bare) = (fold(typed), fold(&bare(typed)));
    let exact = (nouns.iter().find(|noun| fold(noun.id) == whole))
        .or_else(|| nouns.iter().find(|noun| fold(noun.id) == bare || fold(noun.name) == whole));
    if let Some(&exact) = exact {
        return vec![exact];
    }
    let wanted = stems(typed);
    let those = |fits: &dyn Fn(&Noun<T>) -> bool| {
        Some(nouns.iter().copied().filter(|noun| fits(noun)).collect::<Vec<_>>())
            .filter(|found| !found.is_empty())
    };
    those(&|noun| {
        !wanted.is_empty() && noun.name.split(',').chain([noun.id]).any(|name| stems(name) == wanted)
    })
    .or_else(|| those(&|noun| covers(&noun.stems(), &wanted, str::eq)))
    .or_else(|| those(&|noun| covers(&noun.stems(), &wanted, are_akin)))
    .or_else(|| those(&|noun| bare.chars().count() >= 3 && fold(noun.name).contains(&bare)))
    .unwrap_or_default()
}

/// Less any articles at its start.
pub fn bare(noun: &str) -> String {
    let is_filler = |word: &&str| FILLERS.iter().any(|it| word.eq_ignore_ascii_case(it));
    noun.split_whitespace().skip_while(is_filler).collect::<Vec<_>>().join(" ")
}

impl<T> Noun<'_, T> {
    fn stems(&self) -> Vec<String> {
        [stems(self.id), stems(self.name)].concat()
    }

    pub fn answers_to(&self, words: &str) -> bool {
        covers(&self.stems(), &stems(words), str::eq)
    }
}

/// Whether each of the words of `noun` is in `text`.
pub fn describes(noun: &str, text: &str) -> bool {
    covers(&stems(text), &stems(noun), are_akin)
}

/// The same for any two sentences that differ only in their articles, plurals and prepositions.
pub fn key<'a>(verb: &str, nouns: impl IntoIterator<Item = &'a str>) -> String {
    let nouns: Vec<String> = nouns.into_iter().map(|noun| stems(noun).join(" ")).collect();
    format!("{verb} {}", nouns.join("/"))
}

/// Its words in lower case and in the singular, less any articles. `MunicipalGoose` is two.
pub fn stems(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut was_lower = false;
    for character in text.chars() {
        let is_a_gap = character.is_whitespace() || character.is_ascii_punctuation() || character == '’';
        if is_a_gap || was_lower && character.is_uppercase() {
            words.push(String::new());
        }
        words.last_mut().into_iter().for_each(|word| word.extend((!is_a_gap).then_some(character)));
        was_lower = character.is_lowercase();
    }
    let words =
        words.iter().map(|word| fold(word)).filter(|word| !word.is_empty() && !FILLERS.contains(&&**word));
    words.map(|word| singular(&word).to_owned()).collect()
}

/// Near enough, since both sides of any comparison go through it.
fn singular(word: &str) -> &str {
    match word.strip_suffix("es") {
        Some(stem) if ["ch", "sh", "x", "ss"].iter().any(|end| stem.ends_with(end)) => stem,
        _ => word.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s')).unwrap_or(word),
    }
}

fn are_akin(word: &str, wanted: &str) -> bool {
    let (word, wanted) = (unaccented(word), unaccented(wanted));
    word == wanted || wanted.chars().count() >= SHORTEST_START && word.starts_with(&*wanted)
}

/// Not every keyboard has accents.
fn unaccented(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        word.into()
    } else {
        word.nfd().filter(|it| !('\u{300}'..='\u{36f}').contains(it)).collect()
    }
}

fn covers(words: &[String], wanted: &[String], fits: fn(&str, &str) -> bool) -> bool {
    !wanted.is_empty() && wanted.iter().all(|wanted| words.iter().any(|word| fits(word, wanted)))
}

/// The first few, as things to type.
pub fn some_of<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    list(ids.take(8).map(|id| format!("`{id}`")), "or")
}
