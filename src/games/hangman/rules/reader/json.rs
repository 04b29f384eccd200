//! Lists in JSON: an array of words or of records, or an object that holds one.

use std::fmt;

use indexmap::IndexSet;
use serde::de::{Deserializer, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::columns::{Column, Columns, WordRow};
use super::entry::{ListEntry, ListError, MOST_NAMED, ReadResult, Remark, Sink};
use super::sample::SAMPLE;
use crate::text::{excerpt, list, printable};

/// The fields in which services put what was asked for, and those in which they complain.
const PAYLOADS: [&str; 7] = ["words", "word", "data", "results", "result", "items", "list"];
const ERRORS: [&str; 3] = ["error", "errors", "fault"];
const MESSAGES: [&str; 7] = ["message", "messages", "msg", "detail", "details", "reason", "warnings"];
/// An object with this many keys and no list is a dictionary. With fewer, it may be a message.
const MANY_KEYS: usize = 20;

/// The JSON that the text is, under any comments.
pub fn find(text: &str) -> Option<&str> {
    let (text, mut rest) = (text.trim_start(), text.trim_start());
    while rest.starts_with('#') || rest.starts_with("//") {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    // Under a comment, a bracket may open a phrase.
    let inside = rest.strip_prefix(['[', '{'])?.trim_start();
    (rest.len() == text.len() || inside.starts_with(['"', '“', '[', '{', ']', '}'])).then_some(rest)
}

pub fn read(text: &str, asked: Option<&Column>, sink: Sink) -> ReadResult {
    // Word processors leave no-break spaces, which JSON does not count as spaces.
    let text = text.replace(|character: char| !character.is_ascii() && character.is_whitespace(), " ");
    let broken = |error: serde_json::Error| {
        if text.contains(['“', '”']) {
            ListError::CurlyQuotes
        } else {
            ListError::BrokenJson(error.to_string())
        }
    };
    let mut json = serde_json::Deserializer::from_str(&text);
    let mut elements = Elements::new(sink);
    if text.starts_with('[') {
        json.deserialize_seq(&mut elements).and_then(|()| json.end()).map_err(broken)?;
        return elements.finish(asked);
    }
    let mut values: Vec<Value> = json.into_iter().collect::<Result<_, _>>().map_err(broken)?;
    if let [Value::Object(only)] = &mut values[..] {
        return object(std::mem::take(only), asked, elements);
    }
    // JSON Lines
    values.into_iter().for_each(|value| elements.push(value));
    elements.finish(asked)
}

fn object(fields: Map<String, Value>, asked: Option<&Column>, mut elements: Elements) -> ReadResult {
    let is_small = fields.len() < MANY_KEYS;
    let is_error = |(key, value): (&String, &Value)| is_among(key, &ERRORS) && says_something(value);
    if is_small && fields.iter().any(is_error) {
        return Err(ListError::Complaint);
    }
    let is_word = |key: &String| key.eq_ignore_ascii_case("word") || asked.is_some_and(|it| it.is_named(key));
    if is_small && fields.iter().any(|(key, value)| is_word(key) && value.is_string()) {
        elements.push(fields.into());
        return elements.finish(asked);
    }
    let mut found = lists(&fields);
    if found.is_empty() {
        if is_small && asked != Some(&Column::Number(1)) {
            let is_message = fields.keys().any(|key| is_among(key, &MESSAGES));
            return Err(if is_message { ListError::Complaint } else { ListError::JsonObject });
        }
        fields
            .iter()
            .for_each(|(key, value)| (elements.sink)(ListEntry::Text(key, value.as_str().unwrap_or(""))));
        return Ok(Some(Remark::Took("the keys as words, and any text beside them as clues".into())));
    }
    let named = found.iter().find(|(key, _)| asked.is_some_and(|asked| asked.is_named(key))).copied();
    let payload = PAYLOADS.iter().find_map(|name| found.iter().find(|(key, _)| is_among(key, &[name])));
    if let Some(only) = named.or(payload.copied()) {
        found = vec![only];
    }
    found.iter().flat_map(|(_, values)| *values).for_each(|value| elements.push(value.clone()));
    let names = || found.iter().take(MOST_NAMED).map(|(key, _)| format!("`{}`", printable(&excerpt(key))));
    match asked.filter(|_| named.is_none()) {
        Some(asked @ Column::Name(_)) if elements.has_words => Err(asked.missing(names())),
        asked => {
            let place = list(names().chain((found.len() > MOST_NAMED).then(|| "more".into())), "and");
            Ok(Some(Remark::Took(match elements.finish(asked)? {
                Some(Remark::Took(columns)) => format!("{columns}, in {place}"),
                _ => format!("the words in {place}"),
            })))
        }
    }
}

/// The arrays in an object, however deep, by their keys.
fn lists(fields: &Map<String, Value>) -> Vec<(&str, &[Value])> {
    let mut found = Vec::new();
    for (key, value) in fields.iter().filter(|(key, _)| !is_among(key, &ERRORS) && !is_among(key, &MESSAGES))
    {
        match value {
            Value::Array(values) => found.push((key.as_str(), values.as_slice())),
            Value::Object(fields) => found.extend(lists(fields)),
            _ => {}
        }
    }
    found
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// Some services send an empty `error` with every reply.
fn says_something(value: &Value) -> bool {
    !["null", "false", "0", "\"\"", "[]", "{}"].contains(&value.to_string().as_str())
}

/// The elements of an array. Words are passed on as they come, so that not all of them are held.
struct Elements<'a> {
    sink: Sink<'a>,
    has_words: bool,
    records: Vec<Value>,
}

impl<'a> Elements<'a> {
    fn new(sink: Sink<'a>) -> Self {
        Self { sink, has_words: false, records: Vec::new() }
    }

    fn push(&mut self, element: Value) {
        self.has_words |= element.is_string();
        match &element {
            Value::String(word) => (self.sink)(ListEntry::Text(word, "")),
            Value::Object(_) | Value::Array(_) => self.records.push(element),
            other => (self.sink)(ListEntry::Other(other)),
        }
    }

    /// Records count only where there are no plain words.
    fn finish(self, asked: Option<&Column>) -> ReadResult {
        if self.has_words || self.records.is_empty() {
            self.records.iter().for_each(|record| (self.sink)(ListEntry::Other(record)));
            return Ok(None);
        }
        let top = || self.records.iter().take(SAMPLE);
        let keys: IndexSet<&String> = top().filter_map(Value::as_object).flat_map(Map::keys).collect();
        let header: WordRow = keys.into_iter().take(SAMPLE).cloned().collect();
        let complains = |key: &String| is_among(key, &ERRORS) || is_among(key, &MESSAGES);
        if asked.is_none()
            && header.iter().any(complains)
            && !header.iter().any(|key| is_among(key, &["word"]))
        {
            return Err(ListError::Complaint);
        }
        let row = |record: &Value| match record {
            Value::Array(cells) => cells.iter().map(cell).collect(),
            _ => header.iter().map(|key| cell(&record[key])).collect::<WordRow>(),
        };
        let columns = Columns::choose(&header, &top().map(row).collect::<Vec<_>>(), asked)?;
        self.records.iter().for_each(|record| columns.take(&row(record), self.sink));
        Ok(Some(columns.remark))
    }
}

/// Of several definitions, the first will do.
fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(values) => values.first().map(cell).unwrap_or_default(),
        _ => String::new(),
    }
}

impl<'de> Visitor<'de> for &mut Elements<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of words")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element()? {
            self.push(element);
        }
        Ok(())
    }
}
