//! Narration: one line, or a list of which the first that holds is said.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::problem::CreatureProblem;
use super::section::{Field, section};
use super::value::Condition;
use crate::diagnostic::Passage;
use crate::document::{Decoder, Node};
use crate::formula::{Formula, Template};

#[derive(Clone, Debug)]
pub struct Speech(Vec<Saying>);

section! { pub struct Saying {
    /// A condition without dice. If it is false, the next line is tried.
    pub when: Option<Condition>,
    /// `{name}`, `{enemy.name}` and any `{formula}` without dice are filled in.
    pub text: Option<Template>,
}}

impl Speech {
    /// Each with its condition.
    pub fn lines(&self) -> impl Iterator<Item = (Option<&Formula>, &Template)> {
        self.0.iter().filter_map(|saying| Some((saying.when.as_deref(), saying.text.as_ref()?)))
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.lines().flat_map(|(condition, text)| condition.into_iter().chain(text.formulas()))
    }
}

impl Field for Speech {}

impl<'de> Deserialize<'de> for Speech {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Decoder::by_hand(deserializer, |node, decoder| {
            let saying = |node: Node| {
                if !node.is_table() {
                    return Some(Saying { when: None, text: Some(decoder.read(node)?) });
                }
                if node.get("text").is_none() {
                    decoder.findings.add(node.blame(CreatureProblem::NothingToSay));
                }
                decoder.read(node)
            };
            Ok(Self(node.into_items().into_iter().filter_map(saying).collect()))
        })
    }
}

impl Serialize for Speech {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.as_slice() {
            [Saying { when: None, text }] => text.serialize(serializer),
            sayings => sayings.serialize(serializer),
        }
    }
}

impl JsonSchema for Speech {
    fn schema_name() -> Cow<'static, str> {
        "Speech".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut saying = generator.subschema_for::<Saying>();
        saying.insert("required".into(), ["text"].into());
        let line = json_schema!({ "anyOf": [{ "type": "string" }, saying] });
        json_schema!({ "anyOf": [line, { "type": "array", "items": line }] })
    }
}
