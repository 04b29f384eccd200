//! Lets `#[derive(Deserialize)]` read a [`Node`], with every error reported in its place.
//!
//! serde stops at the first error and knows no places. So here an error is noted in the findings,
//! and the faulty field reads as if it had been left out. Structs, `Option` and `bool` are derived
//! as usual, and any other type reads its own node through [`Decoder::by_hand`]. `flatten` and
//! `untagged` cannot be used, since they copy the values out of the tree.

use std::cell::Cell;
use std::mem::take;

use serde::de::value::Error as SerdeError;
use serde::de::{DeserializeSeed, Error as _, IgnoredAny, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::{DocumentProblem, Fields, Node};
use crate::diagnostic::{Diagnostic, Error, Findings};

#[derive(Default)]
pub struct Decoder {
    pub findings: Findings,
    /// The keys that land in the wrong table when they are added at the end of a file.
    pub top_keys: &'static [&'static str],
    /// The node on its way to a type that reads it by hand.
    handed: Option<Node>,
}

thread_local! {
    /// `Deserialize` takes no context, so the decoder waits here while derived code runs.
    static WAITING: Cell<Decoder> = Cell::default();
}

pub fn decode<'de, T: Deserialize<'de>>(
    node: Node,
    top_keys: &'static [&str],
    findings: &mut Findings,
) -> Option<T> {
    let mut decoder = Decoder { findings: take(findings), top_keys, handed: None };
    let value = decoder.read(node);
    *findings = decoder.findings;
    value
}

impl Decoder {
    /// The value, or nothing once the failure is noted.
    pub fn read<'de, T: Deserialize<'de>>(&mut self, node: Node) -> Option<T> {
        let (span, errors) = (node.span.clone(), self.findings.errors());
        WAITING.set(take(self));
        let value = T::deserialize(node);
        *self = WAITING.take();
        match value {
            // serde has complaints of its own, such as a missing field.
            Err(error) if self.findings.errors() == errors => {
                self.findings.keep(Err(Diagnostic::from(DocumentProblem::WrongShape(error)).at(&span)))
            }
            value => value.ok(),
        }
    }

    /// The body of `deserialize` for a type that needs the node itself.
    pub fn by_hand<'de, D: Deserializer<'de>, T>(
        deserializer: D,
        read: impl FnOnce(Node, &mut Self) -> Result<T, Error>,
    ) -> Result<T, D::Error> {
        IgnoredAny::deserialize(deserializer)?;
        let value = Self::resume(|decoder| {
            let value = read(decoder.handed.take()?, decoder);
            decoder.findings.keep(value)
        });
        value.ok_or_else(|| D::Error::custom("this cannot be read"))
    }

    fn resume<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        let mut decoder = WAITING.take();
        let value = work(&mut decoder);
        WAITING.set(decoder);
        value
    }
}

impl<'de> Deserializer<'de> for Node {
    type Error = SerdeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, SerdeError> {
        Decoder::resume(|decoder| decoder.handed = Some(self));
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, SerdeError> {
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, SerdeError> {
        visitor.visit_bool(Decoder::by_hand(self, |node, _| Ok(node.boolean()?))?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, SerdeError> {
        visitor.visit_map(Decoder::resume(|decoder| {
            let mut fields = Fields::of(self, &mut decoder.findings);
            let known = keys.iter().filter_map(|&key| Some((key, fields.node(key)?))).collect();
            fields.finish(decoder.top_keys);
            KnownFields(known)
        }))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

/// The fields that a struct has yet to take, each under the struct's own spelling of its key.
struct KnownFields(Vec<(&'static str, Node)>);

impl<'de> MapAccess<'de> for KnownFields {
    type Error = SerdeError;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, SerdeError> {
        self.0.first().map(|(key, _)| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, SerdeError> {
        seed.deserialize(self.0.remove(0).1)
    }

    /// Derived code calls this one. After a fault it tries again with nothing, which an `Option` accepts.
    fn next_value<V: Deserialize<'de>>(&mut self) -> Result<V, SerdeError> {
        let value = Decoder::resume(|decoder| decoder.read(self.0.remove(0).1));
        value.map_or_else(|| V::deserialize(().into_deserializer()), Ok)
    }
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::{Diagnostic, Findings, Source};

    #[derive(serde::Deserialize)]
    struct Door {
        is_open: Option<bool>,
        is_oak: Option<bool>,
        inner: Option<Box<Door>>,
        is_real: bool,
    }

    #[test]
    fn a_faulty_field_is_noted_and_the_rest_are_still_read() {
        let text = "is_open = 3\nIs-Oak = 'True'\ninner = {}\nis_real = true";
        let (root, mut findings) =
            (crate::document::parse(Source::typed(text)).unwrap(), Findings::default());
        let door: Door = super::decode(root, &[], &mut findings).unwrap();
        assert!(matches!(door, Door { is_open: None, is_oak: Some(true), inner: None, is_real: true }));
        let messages: Vec<String> = findings.into_sorted().iter().map(Diagnostic::message).collect();
        assert_eq!(messages, ["expected true or false, found a number", "missing field `is_real`"]);
    }
}
