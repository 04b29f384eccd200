//! One value of a TOML file.

use std::ops::Range;

use toml::de::DeValue;

use super::problem::DocumentProblem;
use crate::diagnostic::{Diagnostic, Passage, Problem, Span};
use crate::text::folds_to;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    Text(String),
    /// Nothing, if it is too large.
    Integer(Option<i64>),
    List(Vec<Node>),
    Table(Vec<(Passage, Node)>),
    Boolean(bool),
    /// Such as `0x`.
    NoDigits,
    Fraction,
    Date,
}

impl Node {
    pub(super) fn new(file: &Span, range: Range<usize>, value: DeValue) -> Self {
        let node = |value: toml::Spanned<DeValue>| Self::new(file, value.span(), value.into_inner());
        let content = match value {
            DeValue::String(text) => Content::Text(text.into_owned()),
            DeValue::Integer(it) if it.as_str().is_empty() => Content::NoDigits,
            DeValue::Integer(it) => Content::Integer(i64::from_str_radix(it.as_str(), it.radix()).ok()),
            DeValue::Array(items) => Content::List(items.into_iter().map(node).collect()),
            DeValue::Table(entries) => {
                let key = |key: toml::Spanned<std::borrow::Cow<str>>| {
                    Passage::new(&**key.get_ref(), file.part(key.span()))
                };
                Content::Table(entries.into_iter().map(|(name, value)| (key(name), node(value))).collect())
            }
            DeValue::Boolean(truth) => Content::Boolean(truth),
            DeValue::Float(_) => Content::Fraction,
            DeValue::Datetime(_) => Content::Date,
        };
        Self { span: file.part(range), content }
    }

    /// A table put together from parts of a file, which keep their places in it.
    pub fn table(span: Span, entries: Vec<(Passage, Self)>) -> Self {
        Self { span, content: Content::Table(entries) }
    }

    /// The value under `key`, if this is a table that has it.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Content::Table(entries) = &self.content else { return None };
        entries.iter().find(|(name, _)| folds_to(name.text(), key)).map(|(_, value)| value)
    }

    /// The same, taken out of the table.
    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let Content::Table(entries) = &mut self.content else { return None };
        Some(entries.remove(entries.iter().position(|(name, _)| folds_to(name.text(), key))?).1)
    }

    /// How many keys it has, if it is a table.
    pub fn entries(&self) -> usize {
        if let Content::Table(entries) = &self.content { entries.len() } else { 0 }
    }

    /// Every key and every text within it.
    pub fn gather_texts<'a>(&'a self, texts: &mut Vec<&'a str>) {
        match &self.content {
            Content::Text(text) => texts.push(text),
            Content::List(items) => items.iter().for_each(|item| item.gather_texts(texts)),
            Content::Table(entries) => {
                for (key, value) in entries {
                    texts.push(key.text());
                    value.gather_texts(texts);
                }
            }
            _ => {}
        }
    }

    /// A number that JSON cannot hold, or a date, is given as it was written.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.content {
            Content::Text(text) => text.as_str().into(),
            &Content::Integer(Some(number)) => number.into(),
            &Content::Boolean(truth) => truth.into(),
            Content::List(items) => items.iter().map(Self::to_json).collect(),
            Content::Table(entries) => {
                entries.iter().map(|(key, value)| (key.text(), value.to_json())).collect()
            }
            Content::Fraction if let Ok(number) = self.span.text().parse() => {
                serde_json::Value::Number(number)
            }
            _ => self.span.text().into(),
        }
    }

    /// The text under `name`, if there is one.
    pub fn name(&self) -> Option<String> {
        Some(self.get("name")?.text().ok()?.text().to_owned())
    }

    pub fn text(&self) -> Result<Passage, Diagnostic> {
        match &self.content {
            Content::Text(text) => Ok(Passage::new(text, self.span.clone())),
            _ => Err(self.expected("text in quotes")),
        }
    }

    /// A whole number or a text, since `"10"` is as good as `10`.
    pub fn number_or_text(&self) -> Result<Passage, Diagnostic> {
        match &self.content {
            Content::Integer(Some(number)) => Ok(Passage::new(number.to_string(), self.span.clone())),
            Content::Integer(None) => Err(self.blame(DocumentProblem::IntegerTooLarge)),
            Content::Boolean(_) => Err(self.blame(DocumentProblem::BooleanForNumber)),
            _ => self.text().map_err(|_| self.expected("a whole number")),
        }
    }

    pub fn boolean(&self) -> Result<bool, Diagnostic> {
        match &self.content {
            Content::Boolean(truth) => Ok(*truth),
            Content::Text(text) => text.to_lowercase().parse().map_err(|_| self.expected("true or false")),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.content, Content::Table(_))
    }

    /// The items of a list. Any other value is a list of one.
    pub fn into_items(self) -> Vec<Self> {
        if let Content::List(items) = self.content { items } else { vec![self] }
    }

    pub fn into_list(self) -> Result<Vec<Self>, Diagnostic> {
        match self.content {
            Content::List(items) => Ok(items),
            _ => Err(self.expected("a list in square brackets")),
        }
    }

    pub fn into_table(self) -> Result<Vec<(Passage, Self)>, Diagnostic> {
        match self.content {
            Content::Table(entries) => Ok(entries),
            _ => Err(self.expected("a table, such as `{ life = 1 }`")),
        }
    }

    /// The version of a file's format, which must be at most `newest`.
    pub fn format(&self, newest: u32) -> Result<u32, Diagnostic> {
        let written = self.number_or_text()?;
        match written.text().trim().parse() {
            Ok(format) if (1..=newest).contains(&format) => Ok(format),
            Ok(format @ 1..) => Err(written.blame(DocumentProblem::NewerFormat(format, newest))),
            _ => Err(written.blame(DocumentProblem::UnknownFormat(newest))),
        }
    }

    pub fn blame(&self, problem: impl Problem) -> Diagnostic {
        Diagnostic::from(problem).at(&self.span)
    }

    fn expected(&self, wanted: &'static str) -> Diagnostic {
        let found = match self.content {
            Content::Text(_) => "text",
            Content::Integer(_) => "a number",
            Content::List(_) => "a list",
            Content::Table(_) => "a table",
            Content::Boolean(_) => "true or false",
            Content::NoDigits => "a prefix with no digits after it",
            Content::Fraction => "a fraction",
            Content::Date => "a date",
        };
        self.blame(DocumentProblem::WrongType(wanted, found))
    }
}

impl From<&Passage> for Node {
    fn from(passage: &Passage) -> Self {
        Self { span: passage.span(), content: Content::Text(passage.text().to_owned()) }
    }
}
