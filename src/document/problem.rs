//! What can be wrong with a TOML file, whatever it describes.

use super::LONGEST_NAME;
use crate::diagnostic::problems;
use crate::text::list;

problems! { pub enum DocumentProblem {
    Syntax {
        NotToml(error: toml::de::Error) => ("{}", error.message());
        CodeFence(error: toml::de::Error) => ("{}", error.message()),
            "this file holds a Markdown code fence (```); keep only what is inside it";
        UnquotedKey(error: toml::de::Error) => ("{}", error.message()), "put the key in quotes: [commands.\"^\"]";
        UnquotedValue(value: String) => "only a number, true or false can go without quotes", "write \"{value}\"";
        NoValue => "there is no value after this `=`";
        CurlyQuotes => "curly quotes do not quote in TOML", "use straight quotes: \"like this\"";
    }
    Unknown {
        UnknownKey(key: String, known: Vec<&'static str>) => "unknown key `{key}`",
            ("the keys here are {}", list(known, "and"));
        MisplacedKey(key: String) => "unknown key `{key}`", "move it above the first [table]";
        UnknownFormat(newest: u32) => "there is no such format; the newest is {newest}";
        NewerFormat(format: u32, newest: u32) =>
            "format {format} is newer than this program, which reads format {newest}", "upgrade dwemthy";
    }
    Invalid {
        WrongType(wanted: &'static str, found: &'static str) => "expected {wanted}, found {found}";
        BooleanForNumber => "expected a whole number, found true or false", "use 1 for true and 0 for false";
        WrongShape(error: serde::de::value::Error) => "{error}";
        SetTwice(key: String) => "`{key}` is set twice";
        MissingName(noun: &'static str) => "this {noun} has no name", "add `name = \"…\"`";
        EmptyName => "a name cannot be empty";
        ControlCodeInName => "a name cannot hold a control character";
    }
    Limit {
        TooDeep => "this key or value nests deeper than the limit of 80 levels";
        IntegerTooLarge => "this number is too large for 64 bits";
        NameTooLong => "this name is past the limit of {LONGEST_NAME} characters";
    }
}}
