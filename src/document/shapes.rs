//! The lists and tables that the struct of any file can be built from.

use schemars::{JsonSchema, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::decoder::Decoder;
use super::node::Node;
use crate::diagnostic::{Diagnostic, Passage, Problem, Span};

/// Implements `Deserialize` for types that read their own node. A row gives a type and how it is read.
macro_rules! by_hand {
    ($($([$($generics:tt)+])? for $value:ty = $read:expr;)+) => {$(
        impl<'de, $($($generics)+)?> serde::Deserialize<'de> for $value {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::document::Decoder::by_hand(deserializer, $read)
            }
        }
    )+};
}

/// Implements `JsonSchema` for types that are read by hand. A row gives a type and its schema.
macro_rules! described {
    ($($([$($generics:tt)+])? for $value:ty = $schema:expr;)+) => {$(
        impl<$($($generics)+)?> schemars::JsonSchema for $value {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($value).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let schema: fn(&mut schemars::SchemaGenerator) -> schemars::Schema = $schema;
                schema(generator)
            }
        }
    )+};
}

pub(crate) use {by_hand, described};

/// A value with its place, for what can be said of it only once the rest of the file is known.
pub struct Placed<T> {
    pub value: T,
    pub span: Span,
    /// Whether it was read without an error. If not, a field that it lacks may only be misspelt.
    pub is_sound: bool,
}

impl<T> Placed<T> {
    pub fn blame(&self, problem: impl Problem) -> Diagnostic {
        Diagnostic::from(problem).at(&self.span)
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Placed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let placed = Decoder::by_hand(deserializer, |node, decoder| {
            let (span, errors) = (node.span.clone(), decoder.findings.errors());
            let value = decoder.read(node);
            Ok(value.map(|value| Self { value, span, is_sound: decoder.findings.errors() == errors }))
        })?;
        placed.ok_or_else(|| serde::de::Error::custom("this cannot be read"))
    }
}

/// A list in square brackets, less the items that cannot be read.
pub struct List<T>(pub Vec<T>);

/// A list, or one item alone.
pub struct OneOrMore<T>(pub Vec<T>);

/// A table whose keys an author chooses, in the order written.
pub struct Entries<T>(pub Vec<(Passage, T)>);

/// A text, or the table that says more.
pub enum TextOr<T> {
    Text(Passage),
    Table(Placed<T>),
}

fn read_all<T: DeserializeOwned>(nodes: Vec<Node>, decoder: &mut Decoder) -> Vec<T> {
    nodes.into_iter().filter_map(|node| decoder.read(node)).collect()
}

by_hand! {
    for Node = |node, _| Ok(node);
    for Passage = |node, _| Ok(node.text()?);
    [T: DeserializeOwned] for List<T> = |node, decoder| Ok(Self(read_all(node.into_list()?, decoder)));
    [T: DeserializeOwned] for OneOrMore<T> = |node, decoder| Ok(Self(read_all(node.into_items(), decoder)));
    [T: DeserializeOwned] for Entries<T> = |node, decoder| {
        Ok(Self(node.into_table()?.into_iter().filter_map(|(key, node)| Some((key, decoder.read(node)?))).collect()))
    };
    [T: DeserializeOwned] for TextOr<T> = |node, decoder| {
        let table = node.is_table().then(|| decoder.read(node.clone())).flatten();
        table.map_or_else(|| Ok(Self::Text(node.text()?)), |table| Ok(Self::Table(table)))
    };
}

described! {
    for Node = |_| true.into();
    for Passage = |_| json_schema!({ "type": "string" });
    [T: JsonSchema] for Placed<T> = |generator| generator.subschema_for::<T>();
    [T: JsonSchema] for List<T> = |generator| generator.subschema_for::<Vec<T>>();
    [T: JsonSchema] for OneOrMore<T> =
        |generator| json_schema!({ "anyOf": [generator.subschema_for::<T>(), generator.subschema_for::<Vec<T>>()] });
    [T: JsonSchema] for Entries<T> =
        |generator| json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<T>() });
    [T: JsonSchema] for TextOr<T> =
        |generator| json_schema!({ "anyOf": [{ "type": "string" }, generator.subschema_for::<T>()] });
}
