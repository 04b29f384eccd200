//! The tables whose keys an author chooses. The type of the entries says which keys will do.

use serde::de::DeserializeOwned;

use super::problem::CreatureProblem;
use super::reserved::STATS;
use super::section::Field;
use super::value::{Cost, FirstValue, word};
use crate::diagnostic::Passage;
use crate::document::{Decoder, DocumentProblem, Node, by_hand};
use crate::formula::{Formula, spell_word};
use crate::limits;

/// Entries in the order written.
#[derive(Clone, Debug)]
pub struct Table<T>(pub Vec<(Passage, T)>);

impl<T> Table<T> {
    /// A table that is left out is an empty one.
    pub fn entries(table: &Option<Self>) -> impl Iterator<Item = (&Passage, &T)> {
        table.iter().flat_map(|table| &table.0).map(|(key, value)| (key, value))
    }

    pub fn keys(table: &Option<Self>) -> impl Iterator<Item = &str> {
        Self::entries(table).map(|(key, _)| key.text())
    }

    /// Replaces the entry of this key in its place, or adds one.
    pub fn put(table: &mut Option<Self>, key: Passage, value: T) {
        let entries = &mut table.get_or_insert(Self(Vec::new())).0;
        match entries.iter_mut().find(|(other, _)| other.text() == key.text()) {
            Some(entry) => *entry = (key, value),
            None => entries.push((key, value)),
        }
    }
}

by_hand! {
    [T: TableValue] for Table<T> = |node, decoder| {
        Ok(T::read_table(decoder.findings.keep(node.into_table()).unwrap_or_default(), decoder))
    };
}

impl<T: TableValue> Field for Table<T> {
    const IS_TABLE: bool = true;

    fn place<'a>(&'a self, _: Option<&Passage>) -> Option<&'a Passage> {
        self.0.first().map(|(key, _)| key)
    }

    /// A table is inherited entry by entry, and the parent's keep their order.
    fn inherit(own: &mut Option<Self>, parents: &Option<Self>, _: &str) -> Vec<String> {
        let mut taken: Vec<String> = Self::keys(parents).map(String::from).collect();
        for (mut key, mut entry) in std::mem::replace(own, parents.clone()).into_iter().flat_map(|it| it.0) {
            let is_same =
                |(other, it): &(&Passage, &T)| other.text() == key.text() || it.stands_under(key.text());
            if let Some((parents_key, parents)) = Self::entries(parents).find(is_same) {
                // An heir may change one command under its key and again under its name.
                let so_far = Self::entries(own).find(|(other, _)| other.text() == parents_key.text());
                entry.amend(key.text(), so_far.map_or(parents, |(_, it)| it));
                taken.retain(|name| name != parents_key.text());
                if parents_key.text() != key.text() {
                    key = parents_key.clone();
                }
            }
            Self::put(own, key, entry);
        }
        taken
    }
}

/// What a [`Table`] can hold. Unless the type says otherwise, each entry is under a trait or a stat.
pub trait TableValue: Clone + DeserializeOwned {
    fn read_table(entries: Vec<(Passage, Node)>, decoder: &mut Decoder) -> Table<Self> {
        by_trait(entries, limits::TRAITS + STATS.len(), decoder)
    }

    /// Whether an heir's entry under this word means this one, whatever its key.
    fn stands_under(&self, _word: &str) -> bool {
        false
    }

    /// Keeps what it wants of the parent's entry under the same key.
    fn amend(&mut self, _key: &str, _parents: &Self) {}
}

impl TableValue for Formula {}
impl TableValue for Cost {}

impl TableValue for FirstValue {
    fn read_table(mut entries: Vec<(Passage, Node)>, decoder: &mut Decoder) -> Table<Self> {
        entries.retain(|(key, value)| {
            let name = spell_word(key.text());
            // A trait may well be called `answer`, if it is a number or grows from its parent's.
            let is_prose = |text: Passage| {
                text.text().trim().parse::<i64>().is_err() && !spell_word(text.text()).contains(&name)
            };
            // The fields that came later were always free to name a trait.
            let is_newer = ["intent", "initiative", "last_words", "abstract"].contains(&&*name);
            let is_misplaced = STATS.contains(&&*name)
                || name == "name"
                || !is_newer && decoder.top_keys.contains(&&*name) && value.text().is_ok_and(is_prose);
            if is_misplaced {
                decoder.findings.add(key.blame(CreatureProblem::MisplacedTrait(name)));
            }
            !is_misplaced
        });
        by_trait(entries, limits::TRAITS, decoder)
    }
}

fn by_trait<T: TableValue>(entries: Vec<(Passage, Node)>, most: usize, decoder: &mut Decoder) -> Table<T> {
    let excess = entries.get(most).map(|(key, _)| key.blame(CreatureProblem::TooManyTraits));
    let mut table: Vec<(Passage, T)> = Vec::new();
    for (key, value) in entries.into_iter().take(most) {
        let Some(name) = decoder.findings.keep(word(&key, "a trait")) else { continue };
        if table.iter().any(|(other, _)| other.text() == name.text()) {
            decoder.findings.add(key.blame(DocumentProblem::SetTwice(name.text().into())));
        }
        table.extend(decoder.read(value).map(|value| (name, value)));
    }
    excess.into_iter().for_each(|error| decoder.findings.add(error));
    Table(table)
}
