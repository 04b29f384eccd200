//! One value of a TOML file.

use std::ops::Range;

use toml::de::DeValue;

use crate::diagnostic::{Diagnostic, Passage, Span};
use crate::text::fold;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    value: Value,
}

#[derive(Clone, Debug)]
enum Value {
    Text(String),
    /// Nothing, if it is too large.
    Integer(Option<i64>),
    List(Vec<Node>),
    Table(Vec<(Passage, Node)>),
    Boolean(bool),
    Fraction,
    Date,
}

impl Node {
    pub(super) fn new(file: &Span, range: Range<usize>, value: DeValue) -> Self {
        let node = |value: toml::Spanned<DeValue>| Self::new(file, value.span(), value.into_inner());
        let value = match value {
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Integer(number) => {
                Value::Integer(i64::from_str_radix(number.as_str(), number.radix()).ok())
            }
            DeValue::Array(items) => Value::List(items.into_iter().map(node).collect()),
            DeValue::Table(entries) => {
                let key = |key: toml::Spanned<std::borrow::Cow<str>>| {
                    Passage::new(&**key.get_ref(), file.part(key.span()))
                };
                Value::Table(entries.into_iter().map(|(name, value)| (key(name), node(value))).collect())
            }
            DeValue::Boolean(truth) => Value::Boolean(truth),
            DeValue::Float(_) => Value::Fraction,
            DeValue::Datetime(_) => Value::Date,
        };
        Self { span: file.part(range), value }
    }

    /// A table put together from parts of a file, which keep their places in it.
    pub fn table(span: Span, entries: Vec<(Passage, Self)>) -> Self {
        Self { span, value: Value::Table(entries) }
    }

    /// The value under `key`, if this is a table that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Value::Table(entries) = &self.value else { return None };
        entries.iter().find(|(name, _)| fold(name.text()) == key).map(|(_, value)| value)
    }

    /// The text under `name`, if there is one.
    pub fn name(&self) -> Option<String> {
        Some(self.get("name")?.text().ok()?.text().to_owned())
    }

    pub fn text(&self) -> Result<Passage, Diagnostic> {
        match &self.value {
            Value::Text(text) => Ok(Passage::new(text, self.span.clone())),
            _ => Err(self.expected("text in quotes")),
        }
    }

    /// A whole number or a text, since `"10"` is as good as `10`.
    pub fn number_or_text(&self) -> Result<Passage, Diagnostic> {
        match &self.value {
            Value::Integer(Some(number)) => Ok(Passage::new(number.to_string(), self.span.clone())),
            Value::Integer(None) => {
                Err(Diagnostic::error("this number is too large for 64 bits").at(&self.span))
            }
            Value::Boolean(_) => Err(self.expected("a whole number").help("use 1 for true and 0 for false")),
            _ => self.text().map_err(|_| self.expected("a whole number")),
        }
    }

    pub fn boolean(&self) -> Result<bool, Diagnostic> {
        match &self.value {
            Value::Boolean(truth) => Ok(*truth),
            Value::Text(text) => text.to_lowercase().parse().map_err(|_| self.expected("true or false")),
            _ => Err(self.expected("true or false")),
        }
    }

    /// Drops entries, if this is a table.
    pub fn retain(&mut self, mut keep: impl FnMut(&Passage, &Self) -> bool) {
        if let Value::Table(entries) = &mut self.value {
            entries.retain(|(key, value)| keep(key, value));
        }
    }

    pub fn into_list(self) -> Result<Vec<Self>, Diagnostic> {
        match self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.expected("a list in square brackets")),
        }
    }

    pub fn into_table(self) -> Result<Vec<(Passage, Self)>, Diagnostic> {
        match self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.expected("a table, such as `{ life = 1 }`")),
        }
    }

    /// The version of a file's format, which must be at most `newest`.
    pub fn format(&self, newest: u32) -> Result<u32, Diagnostic> {
        let written = self.number_or_text()?;
        match written.text().trim().parse() {
            Ok(format) if (1..=newest).contains(&format) => Ok(format),
            Ok(format @ 1..) => Err(written
                .error(format_args!(
                    "format {format} is newer than this program, which reads format {newest}"
                ))
                .help("upgrade dwemthy")),
            _ => Err(written.error(format_args!("there is no such format; the newest is {newest}"))),
        }
    }

    fn expected(&self, what: &str) -> Diagnostic {
        let found = match self.value {
            Value::Text(_) => "text",
            Value::Integer(_) => "a number",
            Value::List(_) => "a list",
            Value::Table(_) => "a table",
            Value::Boolean(_) => "true or false",
            Value::Fraction => "a fraction",
            Value::Date => "a date",
        };
        Diagnostic::error(format_args!("expected {what}, found {found}")).at(&self.span)
    }
}

impl From<&Passage> for Node {
    fn from(passage: &Passage) -> Self {
        Self { span: passage.span(), value: Value::Text(passage.text().to_owned()) }
    }
}
