//! A table's headers and rows, from a spreadsheet or from JSON.

use indexmap::IndexSet;
use serde_json::Value;

use super::problem::ImportProblem;
use crate::limits;
use crate::sorting::Arrange;
use crate::text::fold;

const SEPARATORS: [u8; 4] = *b"\t;,|";
/// How far down the headers may be, under a title.
const TOP: usize = 10;
/// What people write in a cell that has nothing to say.
const BLANKS: [&str; 6] = ["", "-", "–", "—", "n/a", "null"];

#[derive(Default)]
pub struct Table {
    pub headers: Vec<String>,
    pub rows: Vec<Row>,
    /// Where semicolons part the cells, `1,200` may be a fraction.
    pub has_decimal_commas: bool,
}

pub struct Row {
    /// Such as "line 7".
    pub place: String,
    /// Each with its column, in order. Blank ones are left out.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&str> {
        let place = self.cells.binary_search_by_key(&column, |&(column, _)| column).ok()?;
        Some(&self.cells[place].1)
    }
}

impl Table {
    /// The row of headers is the first that has one of those `expected`, if any has.
    pub fn read(text: &str, expected: &[&str]) -> Result<Self, ImportProblem> {
        let mut start = text.chars().filter(|it| !it.is_whitespace());
        let is_json =
            matches!((start.next(), start.next()), (Some('[' | '{'), Some('{' | '[' | '"' | ']' | '}')));
        let table = if is_json { Self::from_json(text)? } else { Self::from_spreadsheet(text, expected)? };
        match (table.rows.len(), table.headers.len()) {
            (0, _) => Err(ImportProblem::NoRows),
            (..=limits::TABLE_ROWS, ..=limits::TABLE_COLUMNS) => Ok(table),
            (rows, columns) => Err(ImportProblem::LargeTable(rows, columns)),
        }
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = (&Row, &str)> {
        self.rows.iter().filter_map(move |row| Some((row, row.cell(column)?)))
    }

    /// Such as `12`, `+5`, `1,200`, `12.0`, `3E+02` or `135 (18d10 + 36)`.
    pub fn whole_number(&self, cell: &str) -> Option<i64> {
        let number =
            cell.split_once('(').filter(|_| cell.ends_with(')')).map_or(cell, |(number, _)| number).trim();
        let (point, comma) = if self.has_decimal_commas { (',', ' ') } else { ('.', ',') };
        let number = match number.rsplit_once([point, '.']) {
            Some((whole, "0" | "00")) => whole,
            _ => number,
        };
        let mut groups = number.split([comma, '\u{a0}', '\u{202f}']);
        let first = groups.next()?.replace('−', "-");
        let digits = groups.try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))?;
        let in_full = || {
            digits
                .parse::<f64>()
                .ok()
                .filter(|it| digits.contains("E+") && it.fract() == 0.0 && it.abs() < 1e15)
        };
        digits.parse().ok().or_else(|| in_full().map(|it| it as i64))
    }

    fn from_spreadsheet(text: &str, expected: &[&str]) -> Result<Self, ImportProblem> {
        let is_expected =
            |row: &Row| row.cells.iter().any(|(_, cell)| expected.iter().any(|it| fold(it) == fold(cell)));
        let merit = |&separator: &u8| {
            let top: Vec<Row> = rows(text, separator, true).take(2 * TOP).collect();
            let widths = top.iter().map(|row| row.cells.len());
            // Prose has commas too, but not the same number in every row.
            let agreement = widths
                .clone()
                .map(|width| (widths.clone().filter(|&it| it == width && it > 1).count(), width))
                .max();
            (top.iter().take(TOP).any(|row| row.cells.len() > 1 && is_expected(row)), agreement)
        };
        let separator = SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(b',');
        let mut all: Vec<Row> = rows(text, separator, true).collect();
        let least = all.iter().take(TOP).map(|row| row.cells.len()).max().unwrap_or(0).max(2) - 1;
        let is_a_row = |line: &str| line.matches(char::from(separator)).count() >= least;
        let holds_rows = |row: &&Row| row.cells.iter().any(|(_, cell)| cell.lines().skip(1).any(is_a_row));
        if separator == b'\t' && all.iter().any(|row| holds_rows(&row)) {
            // Not every program that writes tabs gives quotes a meaning.
            all = rows(text, separator, false).collect();
        } else if text.matches('"').count() % 2 == 1
            && let Some(row) = all.iter().find(holds_rows)
        {
            return Err(ImportProblem::OpenQuote(row.place.clone()));
        }
        let top = &all[..TOP.min(all.len())];
        let widest = top.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_wide = |row: &Row| 2 * row.cells.len() > widest;
        let at = top
            .iter()
            .position(|row| is_expected(row) && (row.cells.len() > 1 || widest == 1))
            .or_else(|| top.iter().position(is_wide));
        let heading =
            all.drain(..=at.ok_or(ImportProblem::NoRows)?).next_back().ok_or(ImportProblem::NoRows)?;
        all.retain(|row| row.cells != heading.cells);
        all.pop_if(|row| {
            row.cells.iter().take(1).any(|(_, cell)| ["total", "totals", "sum"].contains(&&*fold(cell)))
        });
        let width = heading.cells.last().map_or(0, |(column, _)| column + 1);
        let header = |column| heading.cell(column).map_or_else(|| format!("column {}", column + 1), one_line);
        Ok(Self {
            headers: (0..width).map(header).collect(),
            rows: all,
            has_decimal_commas: separator == b';',
        })
    }

    fn from_json(text: &str) -> Result<Self, ImportProblem> {
        let values =
            serde_json::Deserializer::from_str(text).into_iter::<Value>().collect::<Result<Vec<_>, _>>();
        let values = values.map_err(|error| ImportProblem::BrokenJson(error.to_string()))?;
        let records = if let [only] = &values[..] {
            records(only)
        } else {
            values.iter().map(|it| (None, it)).collect()
        };
        let (mut headers, mut rows) = (IndexSet::new(), Vec::new());
        for (number, (key, record)) in (1..).zip(records) {
            let mut cells = Vec::from_iter(
                key.filter(|_| !has_a_name(record)).map(|key| ("name".to_owned(), key.to_owned())),
            );
            flatten("", record, &mut cells);
            cells.retain(|(_, cell)| !is_blank(cell));
            let mut cells: Vec<_> =
                cells.into_iter().map(|(header, cell)| (headers.insert_full(header).0, cell)).collect();
            cells.arrange_by_key(|&(column, _)| column);
            rows.push(Row { place: format!("record {number}"), cells });
        }
        Ok(Self { headers: headers.into_iter().collect(), rows, has_decimal_commas: false })
    }
}

/// Less the empty ones.
fn rows(text: &str, separator: u8, has_quoting: bool) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).quoting(has_quoting);
    // Rows of any length are allowed, and the text is UTF-8 already, so none can fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    let row = move |record: csv::StringRecord| {
        let (start, line) = record.position().map_or((0, 1), |it| (it.byte() as usize, it.line() as usize));
        // A record's place is that of any blank lines before it.
        let line = line + text[start..].bytes().take_while(|&byte| byte == b'\n').count();
        let cells = record.iter().map(str::trim).enumerate().filter(|(_, cell)| !is_blank(cell));
        Row {
            place: format!("line {line}"),
            cells: cells.map(|(column, cell)| (column, cell.to_owned())).collect(),
        }
    };
    records.map(row).filter(|row| !row.cells.is_empty())
}

fn is_blank(cell: &str) -> bool {
    BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn has_a_name(record: &Value) -> bool {
    record
        .as_object()
        .is_some_and(|fields| fields.iter().any(|(key, name)| fold(key) == "name" && name.is_string()))
}

/// The longest list of objects in it, or the most objects under their names, each with any such name.
fn records(value: &Value) -> Vec<(Option<&str>, &Value)> {
    let fields = match value {
        Value::Array(items) if items.iter().any(Value::is_object) => {
            return items.iter().map(|it| (None, it)).collect();
        }
        Value::Object(fields) => fields,
        _ => return Vec::new(),
    };
    let is_a_wrapper = |part: &Value| {
        part.as_object().is_some_and(|it| it.values().all(|it| it.is_object() || it.is_array()))
    };
    if fields.values().all(|it| it.is_object() && !is_a_wrapper(it)) {
        return fields.iter().map(|(key, record)| (Some(&**key), record)).collect();
    }
    let lists = fields.values().filter(|part| part.is_array() || is_a_wrapper(part));
    // One creature has numbers of its own beside any lists.
    let is_one = has_a_name(value) && fields.values().filter(|it| it.is_number()).count() > 1;
    match lists.map(records).max_by_key(Vec::len) {
        Some(longest) if !longest.is_empty() && !is_one => longest,
        _ => vec![(None, value)],
    }
}

/// A part of an object goes under its path, and one of a list of objects under its number.
fn flatten(path: &str, value: &Value, cells: &mut Vec<(String, String)>) {
    let within =
        |key: &str| if path.is_empty() { one_line(key) } else { format!("{path}.{}", one_line(key)) };
    let text =
        |value: &Value| value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, part)| flatten(&within(key), part, cells)),
        _ if path.is_empty() => {}
        Value::Array(items) if items.iter().any(Value::is_object) => {
            (1..).zip(items).for_each(|(number, part)| flatten(&within(&number.to_string()), part, cells));
        }
        Value::Array(items) => {
            cells.push((path.into(), items.iter().map(text).collect::<Vec<_>>().join(", ")))
        }
        _ => cells.push((path.into(), text(value))),
    }
}
