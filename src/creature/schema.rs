//! How the parts of a creature file are written out, and described to editors.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::file::CreatureFile;
use super::table::Table;
use crate::diagnostic::Passage;
use crate::formula::{Formula, Strategy, Template};

/// The JSON Schema of creature files, in the draft that editors know best.
pub fn schema() -> serde_json::Value {
    let settings =
        schemars::generate::SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<CreatureFile>().to_value()
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<T: JsonSchema> JsonSchema for Table<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Table of {}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "additionalProperties": generator.subschema_for::<T>() })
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

        impl JsonSchema for $parsed {
            fn schema_name() -> Cow<'static, str> {
                stringify!($parsed).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $types })
            }
        }
    )*};
}

written_as! {
    Passage: "string", |passage| passage.text().into();
    Strategy: "string", |strategy| strategy.to_string().into();
    Template: "string", |template| template.passage.text().into();
    Formula: ["integer", "string"], |formula| {
        formula.text().parse().map_or_else(|_| formula.text().into(), toml::Value::Integer)
    };
}
