//! TOML as people really write it, read into a tree that knows where everything stands.
//!
//! Every kind of file is a struct that derives `Deserialize`, and is read from this tree by its [`Format`].

mod decoder;
mod fields;
mod node;
mod problem;
mod scanner;
mod shapes;

pub use decoder::{Decoder, Format, decode};
pub use node::Node;
pub use problem::DocumentProblem;
pub use scanner::Scanner;
pub use shapes::{Entries, List, OneOrMore, Placed, TextOr};
pub(crate) use shapes::{by_hand, described};

use toml::de::{DeTable, DeValue};

use crate::diagnostic::{Diagnostic, Passage, Source, Span};
use crate::text::{excerpt, fold, is_hidden, is_odd_space};

pub const LONGEST_NAME: usize = 64;

/// A text that is not TOML.
#[derive(Debug)]
pub struct Unreadable {
    pub error: Diagnostic,
    /// As much as could be made out.
    pub salvage: Option<Box<Node>>,
}

impl From<Diagnostic> for Unreadable {
    fn from(error: Diagnostic) -> Self {
        Self { error, salvage: None }
    }
}

pub fn parse(mut source: Source) -> Result<Node, Unreadable> {
    if !source.text.is_ascii() && source.text.contains(is_odd_space) {
        source.text = Scanner::default().clean(&source.text);
    }
    let file = Span::from(source);
    let (table, errors) = DeTable::parse_recoverable(file.text());
    let root = Node::new(&file, 0..0, DeValue::Table(table.into_inner()));
    // One slip in the syntax sets off many errors, and only the first is real.
    match errors.into_iter().min_by_key(|error| error.span().map(|range| range.start)) {
        None => Ok(root),
        Some(error) => Err(Unreadable { error: syntax_error(&file, error), salvage: Some(root.into()) }),
    }
}

fn syntax_error(file: &Span, error: toml::de::Error) -> Diagnostic {
    if error.message().contains("recursion limit") && error.span().is_none_or(|range| range.end == 0) {
        // The parser does not say where, and the likeliest line is the one with the most steps in it.
        let steps = |line: &&str| line.matches(['.', '[', '{']).count();
        let deepest =
            file.text().lines().filter(|line| !line.trim_start().starts_with('#')).max_by_key(steps);
        let start = deepest.and_then(|line| file.text().find(line)).unwrap_or(0);
        return Diagnostic::from(DocumentProblem::TooDeep).at(&file.part(start..start + 1));
    }
    let range = error.span().unwrap_or(0..0);
    let before = &file.text()[..file.text().floor_char_boundary(range.start)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = file.text()[line_start..].lines().next().unwrap_or_default();
    if let Some(quote) =
        misplaced_curly_quote(&file.text()[..line_start], line).map(|quote| line_start + quote)
    {
        return Diagnostic::from(DocumentProblem::CurlyQuotes).at(&file.part(quote..quote + 1));
    }
    let problem = if error.message().contains("recurs") {
        DocumentProblem::TooDeep
    } else if file.text().lines().any(|line| line.trim_start().starts_with("```")) {
        DocumentProblem::CodeFence(error)
    } else if line.starts_with("[commands.") && !line.contains(['"', '\'']) {
        DocumentProblem::UnquotedKey(error)
    } else if error.message().contains("must be quoted") {
        match file.part(range.clone()).text() {
            "" => DocumentProblem::NoValue,
            value => DocumentProblem::UnquotedValue(excerpt(value)),
        }
    } else {
        DocumentProblem::NotToml(error)
    };
    Diagnostic::from(problem).at(&file.part(range))
}

/// The JSON Schema of a kind of file, in the draft that editors know best.
pub fn schema<T: schemars::JsonSchema>() -> serde_json::Value {
    let settings =
        schemars::generate::SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// A name that can be shown and typed, without the spaces around it.
pub fn name(written: &Passage) -> Result<Passage, Diagnostic> {
    let name = written.trim();
    match name.text() {
        text if text.contains(is_hidden) => Err(name.blame(DocumentProblem::ControlCodeInName)),
        text if fold(text).is_empty() => Err(name.blame(DocumentProblem::EmptyName)),
        text if text.chars().count() > LONGEST_NAME => Err(name.blame(DocumentProblem::NameTooLong)),
        _ => Ok(name),
    }
}

/// One that stands where a straight quote was needed. Within a sound string it is only text.
fn misplaced_curly_quote(before: &str, line: &str) -> Option<usize> {
    let (mut scanner, mut scanned, mut last) = (Scanner::default(), 0, None);
    scanner.clean(before);
    for (at, _) in line.match_indices(['“', '”', '‘', '’', '„', '‚']) {
        scanner.clean(&line[std::mem::replace(&mut scanned, at)..at]);
        if !scanner.is_inside() {
            return Some(at);
        }
        last = Some(at);
    }
    scanner.clean(&line[scanned..]);
    // It was meant to close the string that is left open.
    last.filter(|&at| scanner.is_in_a_short_string() && !line[at..].contains(char::is_alphabetic))
}
