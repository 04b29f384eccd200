//! Lets `#[derive(Deserialize)]` read a [`Node`], with every error reported in its place.
//!
//! serde stops at the first error and knows no places. So here an error is noted in the findings,
//! and the faulty field reads as if it had been left out. Structs, `Option`, `bool` and a
//! format's number are derived as usual, and any other type reads its own node through [`Decoder::by_hand`]. `flatten` and
//! `untagged` cannot be used, since they copy the values out of the tree.

use std::cell::Cell;
use std::mem::take;

use serde::de::value::Error as SerdeError;
use serde::de::{DeserializeSeed, Error as _, IgnoredAny, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use super::fields::{Advice, Fields};
use super::{DocumentProblem, Node};
use crate::diagnostic::{Diagnostic, Error, Findings};

#[derive(Default)]
pub struct Decoder {
    pub findings: Findings,
    /// The keys that land in the wrong table when they are added at the end of a file.
    pub top_keys: &'static [&'static str],
    /// The node on its way to a type that reads it by hand.
    handed: Option<Node>,
    /// Until the struct of a file's top has been matched to its keys.
    format: Option<Format>,
    meant: Vec<&'static str>,
}

/// What is known of a kind of file, beyond the struct of its top.
#[derive(Clone, Copy)]
pub struct Format {
    /// What to call one that has no `name`, if it needs one.
    pub noun: Option<&'static str>,
    pub newest: u32,
    /// The keys that land in the wrong table when they are added at the end of a file.
    pub top_keys: &'static [&'static str],
    /// The keys to list first, for somebody who has written an unknown one.
    pub first_keys: &'static [&'static str],
    pub advice: Advice,
}

impl Format {
    pub const fn new(noun: Option<&'static str>, newest: u32, top_keys: &'static [&'static str]) -> Self {
        Self { noun, newest, top_keys, first_keys: &[], advice: |_, _| None }
    }

    /// A whole file, and the keys that the unknown ones at its top were probably slips for. It gives nothing
    /// for a file in another version of the format, where the rest may be perfectly good.
    pub fn read<'de, T: Deserialize<'de>>(
        self,
        root: Node,
        findings: &mut Findings,
    ) -> Option<(T, Vec<&'static str>)> {
        findings.keep(root.get("format").map(|node| node.format(self.newest)).transpose())?;
        let nameless = self.noun.filter(|_| root.get("name").is_none());
        let nameless = nameless.map(|noun| root.blame(DocumentProblem::MissingName(noun)));
        let mut decoder = Decoder {
            findings: take(findings),
            top_keys: self.top_keys,
            format: Some(self),
            ..Decoder::default()
        };
        let file = decoder.read(root);
        *findings = decoder.findings;
        if let Some(error) = nameless.filter(|_| !decoder.meant.contains(&"name")) {
            findings.add(error);
        }
        Some((file?, decoder.meant))
    }
}

thread_local! {
    /// `Deserialize` takes no context, so the decoder waits here while derived code runs.
    static WAITING: Cell<Decoder> = Cell::default();
}

/// A part of a file.
pub fn decode<'de, T: Deserialize<'de>>(node: Node, findings: &mut Findings) -> Option<T> {
    let mut decoder = Decoder { findings: take(findings), ..Decoder::default() };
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

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, SerdeError> {
        visitor.visit_u32(Decoder::by_hand(self, |node, _| Ok(node.format(u32::MAX)?))?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, SerdeError> {
        visitor.visit_map(Decoder::resume(|decoder| {
            let findings = &mut decoder.findings;
            let Some(Format { first_keys, advice, .. }) = decoder.format.take() else {
                return KnownFields(Fields::of(self, keys, decoder.top_keys, |_, _| None, findings).known);
            };
            let keys = first_keys.iter().chain(keys.iter().filter(|key| !first_keys.contains(key)));
            let fields = Fields::of(self, &Vec::from_iter(keys.copied()), &[], advice, findings);
            decoder.meant = fields.meant;
            KnownFields(fields.known)
        }))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct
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
        let door: Door = super::decode(root, &mut findings).unwrap();
        assert!(matches!(door, Door { is_open: None, is_oak: Some(true), inner: None, is_real: true }));
        let messages: Vec<String> = findings.into_sorted().iter().map(Diagnostic::message).collect();
        assert_eq!(messages, ["expected true or false, found a number", "missing field `is_real`"]);
    }
}
