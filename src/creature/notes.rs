//! `[notes]`: whatever an author wants to keep beside a creature.

use serde_json::{Map, Value};

use super::section::Field;
use crate::document::by_hand;

#[derive(Clone, Debug, Default, serde::Serialize, schemars::JsonSchema)]
#[serde(transparent)]
pub struct AuthorsNotes(pub Map<String, Value>);

by_hand! {
    for AuthorsNotes = |node, _| {
        Ok(Self(node.into_table()?.into_iter().map(|(key, note)| (key.text().into(), note.to_json())).collect()))
    };
}

impl Field for AuthorsNotes {
    const IS_TABLE: bool = true;

    /// Note by note.
    fn inherit(own: &mut Option<Self>, parents: &Option<Self>, key: &str) -> Vec<String> {
        let Some(parents) = parents else { return Vec::new() };
        let written = own.replace(parents.clone()).unwrap_or_default().0;
        let taken = parents.0.keys().filter(|note| !written.contains_key(*note));
        let taken = taken.map(|note| format!("{key}.{note}")).collect();
        own.get_or_insert_default().0.extend(written);
        taken
    }
}
