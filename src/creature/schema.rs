//! How the parts of a creature file are written out, and described to editors.

use schemars::{JsonSchema, json_schema};
use serde::{Serialize, Serializer};

use super::file::CreatureFile;
use super::keys::KEYS;
use super::reserved::{RESERVED, STATS};
use super::table::Table;
use super::target::Aim;
use super::value::ExitCondition;
use crate::diagnostic::Passage;
use crate::document::{self, Entries, LONGEST_NAME, described};
use crate::formula::{self, Formula, Strategy, Template};
use crate::limits;
use serde_json::json;

/// Editors' patterns know no Unicode letters, so this only rules ASCII in or out.
const WORD: &str = r"^_*[^\s!-@\[-`{-~][^\s!-/:-@\[-^`{-~]*$";

/// The JSON Schema of creature files.
pub fn schema() -> serde_json::Value {
    let mut schema = document::schema::<CreatureFile>();
    let not_one_creature = json!({ "anyOf": [{ "required": ["array"] }, { "required": ["party"] }, { "required": ["creatures"] }] });
    schema["properties"]["creatures"] = json!({ "description": "Several creatures in one file.", "type": "array", "minItems": 1, "items": { "$ref": "#" } });
    schema["anyOf"] = json!([
        { "required": ["name", "life", "strength", "charisma", "weapon"], "not": not_one_creature },
        { "required": ["name", "extends"], "not": not_one_creature },
        { "required": ["name", "abstract"], "not": not_one_creature },
        { "required": ["name", "array"], "propertyNames": { "enum": ["format", "name", "array", "description", "art", "notes"] } },
        { "required": ["name", "party"], "propertyNames": { "enum": ["format", "name", "party", "description", "art", "notes"] } },
        { "required": ["creatures"], "propertyNames": { "enum": ["format", "creatures"] } },
    ]);
    schema["not"] = json!({ "required": ["answer", "intent"] });
    let command = &mut schema["properties"]["commands"]["additionalProperties"];
    command["not"] = json!({ "required": ["fight", "damage"] });
    for word_or_list in ["kind", "then"] {
        command["properties"][word_or_list]["type"] = json!(["string", "array"]);
    }
    let not_traits: Vec<&str> =
        RESERVED.into_iter().chain(formula::WORDS).chain(STATS).chain(["name"]).collect();
    for (field, rule, value) in [
        ("name", "pattern", json!(r"^\s*[^-,:\s][^,:]*$")),
        ("name", "maxLength", json!(LONGEST_NAME)),
        ("life", "minimum", json!(1)),
        ("array", "minItems", json!(1)),
        ("party", "minItems", json!(1)),
        ("traits", "maxProperties", json!(limits::TRAITS)),
        ("traits", "propertyNames", json!({ "pattern": WORD, "not": { "enum": not_traits } })),
        (
            "commands",
            "propertyNames",
            json!({ "anyOf": [{ "enum": Vec::from_iter(KEYS.chars()) }, { "pattern": WORD }] }),
        ),
    ] {
        schema["properties"][field][rule] = value;
    }
    schema
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

described! { [T: JsonSchema] for Table<T> = |generator| generator.subschema_for::<Entries<T>>(); }

impl Serialize for Passage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}

/// A parsed text is written as it was read, and described by the JSON types that it may take.
macro_rules! written_as {
    ($($parsed:ty: $types:tt, $written:expr;)*) => {$(
        impl Serialize for $parsed {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let written: fn(&Self) -> toml::Value = $written;
                written(self).serialize(serializer)
            }
        }

        described! { for $parsed = |_| json_schema!({ "type": $types }); }
    )*};
}

written_as! {
    Strategy: "string", |strategy| strategy.to_string().into();
    Aim: ["integer", "string"], |aim| aim.text().into();
    Template: "string", |template| template.passage.text().into();
    ExitCondition: ["boolean", "integer", "string"], |condition| {
        condition.0.constant().map_or_else(|| condition.0.text().into(), |number| (number != 0).into())
    };
    Formula: ["integer", "string"], |formula| {
        formula.text().parse().map_or_else(|_| formula.text().into(), toml::Value::Integer)
    };
}
