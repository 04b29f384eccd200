//! Lists in JSON: an array of words or of records, or an object that holds one. Values stay as text
//! until they are wanted, since a tree of them takes thirty times the memory.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexSet;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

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
/// How far into an object a list is looked for.
const DEEPEST: usize = 8;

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
    let values = serde_json::Deserializer::from_str(&text).into_iter();
    let values: Vec<&RawValue> = values.collect::<Result<_, _>>().map_err(broken)?;
    let mut elements = Elements::new(sink);
    match values[..] {
        [only] if is_object(only) => return object(only, asked, elements),
        [only] => each_part(only, &mut |_, element| elements.push(element)),
        // JSON Lines
        _ => values.into_iter().for_each(|value| elements.push(value)),
    }
    elements.finish(asked)
}

fn object<'j>(object: &'j RawValue, asked: Option<&Column>, mut elements: Elements<'_, 'j>) -> ReadResult {
    let fields = first_parts(object, MANY_KEYS);
    let is_small = fields.len() < MANY_KEYS;
    if is_small && fields.iter().any(|(key, value)| is_among(key, &ERRORS) && says_something(value)) {
        return Err(ListError::Complaint);
    }
    let is_word = |key: &str| key.eq_ignore_ascii_case("word") || asked.is_some_and(|it| it.is_named(key));
    if is_small && fields.iter().any(|(key, value)| is_word(key) && string(value).is_some()) {
        elements.push(object);
        return elements.finish(asked);
    }
    let mut found = Vec::new();
    gather_lists(object, DEEPEST, &mut found);
    if found.is_empty() {
        if is_small && asked != Some(&Column::Number(1)) {
            let is_message = fields.iter().any(|(key, _)| is_among(key, &MESSAGES));
            return Err(if is_message { ListError::Complaint } else { ListError::JsonObject });
        }
        each_part(object, &mut |key, value| {
            (elements.sink)(ListEntry::Text(&key, &string(value).unwrap_or_default()))
        });
        return Ok(Some(Remark::Took("the keys as words, and any text beside them as clues".into())));
    }
    let named = found.iter().position(|(key, _)| asked.is_some_and(|asked| asked.is_named(key)));
    let payload = PAYLOADS.iter().find_map(|name| found.iter().position(|(key, _)| is_among(key, &[name])));
    if let Some(only) = named.or(payload) {
        found = vec![found.swap_remove(only)];
    }
    found.iter().for_each(|(_, list)| each_part(list, &mut |_, element| elements.push(element)));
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

/// The arrays in an object, by their keys.
fn gather_lists<'j>(object: &'j RawValue, depth: usize, found: &mut Vec<(Cow<'j, str>, &'j RawValue)>) {
    each_part(object, &mut |key, value| match value {
        _ if is_among(&key, &ERRORS) || is_among(&key, &MESSAGES) => {}
        list if is_array(list) => found.push((key, list)),
        inner if is_object(inner) && depth > 0 => gather_lists(inner, depth - 1, found),
        _ => {}
    });
}

fn is_among(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// Some services send an empty `error` with every reply.
fn says_something(value: &RawValue) -> bool {
    !["null", "false", "0", "\"\"", "[]", "{}"].contains(&&*value.get().replace(char::is_whitespace, ""))
}

/// The elements of an array. Words are passed on as they come.
struct Elements<'a, 'j> {
    sink: Sink<'a>,
    has_words: bool,
    records: Vec<&'j RawValue>,
}

impl<'a, 'j> Elements<'a, 'j> {
    fn new(sink: Sink<'a>) -> Self {
        Self { sink, has_words: false, records: Vec::new() }
    }

    fn push(&mut self, element: &'j RawValue) {
        if let Some(word) = string(element) {
            self.has_words = true;
            (self.sink)(ListEntry::Text(&word, ""));
        } else if is_object(element) || is_array(element) {
            self.records.push(element);
        } else {
            (self.sink)(ListEntry::Other(element.get()));
        }
    }

    /// Records count only where there are no plain words.
    fn finish(self, asked: Option<&Column>) -> ReadResult {
        if self.has_words || self.records.is_empty() {
            self.records.iter().for_each(|record| (self.sink)(ListEntry::Other(record.get())));
            return Ok(None);
        }
        let top = || self.records.iter().copied().take(SAMPLE);
        let fields = top().filter(|record| is_object(record)).flat_map(|record| first_parts(record, SAMPLE));
        let mut keys: IndexSet<Cow<str>> = fields.map(|(key, _)| key).collect();
        keys.truncate(SAMPLE);
        let header: WordRow = keys.iter().map(|key| key.to_string()).collect();
        let complains = |key: &String| is_among(key, &ERRORS) || is_among(key, &MESSAGES);
        if asked.is_none()
            && header.iter().any(complains)
            && !header.iter().any(|key| is_among(key, &["word"]))
        {
            return Err(ListError::Complaint);
        }
        let row = |record: &RawValue| {
            let mut row = if is_array(record) { Vec::new() } else { vec![String::new(); keys.len()] };
            each_part(record, &mut |key, value| match keys.get_index_of(&*key) {
                _ if is_array(record) => row.push(cell(value)),
                Some(column) => row[column] = cell(value),
                None => {}
            });
            row
        };
        let columns = Columns::choose(&header, &top().map(row).collect::<Vec<_>>(), asked)?;
        self.records.iter().for_each(|record| columns.take(&row(record), self.sink));
        Ok(Some(columns.remark))
    }
}

/// Of several definitions, the first will do.
fn cell(mut value: &RawValue) -> String {
    for _ in 0..DEEPEST {
        if is_array(value)
            && let Some((_, first)) = first_parts(value, 1).pop()
        {
            value = first;
        }
    }
    let is_number = value.get().starts_with(|it: char| it.is_ascii_digit() || it == '-');
    if is_number { value.get().to_owned() } else { string(value).unwrap_or_default().into_owned() }
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

#[derive(Deserialize)]
struct JsonText<'j>(#[serde(borrow)] Cow<'j, str>);

fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    value.get().starts_with('"').then(|| serde_json::from_str(value.get()).ok().map(|JsonText(text)| text))?
}

fn first_parts(value: &RawValue, most: usize) -> Vec<(Cow<'_, str>, &RawValue)> {
    let mut parts = Vec::new();
    each_part(value, &mut |key, part| parts.extend((parts.len() < most).then_some((key, part))));
    parts
}

/// Visits the fields of an object, or the elements of an array, which have empty keys.
fn each_part<'j>(value: &'j RawValue, visit: &mut dyn FnMut(Cow<'j, str>, &'j RawValue)) {
    if is_array(value) || is_object(value) {
        // It has been parsed once already.
        let _ = serde_json::Deserializer::from_str(value.get()).deserialize_any(Parts(visit));
    }
}

struct Parts<'a, 'j>(&'a mut dyn FnMut(Cow<'j, str>, &'j RawValue));

impl<'j> Visitor<'j> for Parts<'_, 'j> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'j>>(self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element()? {
            self.0("".into(), element);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'j>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some((JsonText(key), value)) = fields.next_entry()? {
            self.0(key, value);
        }
        Ok(())
    }
}
