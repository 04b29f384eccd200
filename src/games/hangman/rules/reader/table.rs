//! Rows of cells, as a spreadsheet saves them or as people type them.

use super::columns::{Column, Columns, WordRow, clue_heading, word_heading};
use super::entry::{ListEntry, ListError, ReadResult, Remark, Sink};
use super::sample::{SAMPLE, is_number, is_phrase, most};
use crate::text::{excerpt, printable, unquoted};

const SEPARATORS: [&str; 9] = ["\t", ";", ",", "|", ":", "=", " - ", " – ", " — "];
/// How far down a header may be, under a title.
const TOP: usize = 10;

pub struct WordTable<'a> {
    text: &'a str,
    separator: &'static str,
    /// Whether it can only be a table. If not, it may be phrases with punctuation in them.
    pub is_certain: bool,
    /// Whether a quote opens a cell that runs to the next one, as in CSV.
    has_quoting: bool,
}

impl<'a> WordTable<'a> {
    /// By the separator that a header has, or else most of the sampled `lines`.
    pub fn find(text: &'a str, lines: &[&str], asked: Option<&Column>) -> Option<Self> {
        let with = |separator: &'static str| {
            if !lines.iter().any(|line| line.contains(separator)) {
                return None;
            }
            let table = Self::with(text, separator);
            let (top, is_shared) = (table.top(), most(lines, |line| line.contains(separator)));
            let is_headed =
                top.iter().any(|row| names_both(row)) || is_shared && header(&top, asked).is_some();
            let is_certain = is_headed || most(lines, |line| has_cells(line, separator));
            (is_certain || is_shared).then_some((is_headed, Self { is_certain, ..table }))
        };
        let tables = SEPARATORS.into_iter().filter_map(with);
        tables.min_by_key(|(is_headed, table)| (!is_headed, !table.is_certain)).map(|(_, table)| table)
    }

    pub fn with(text: &'a str, separator: &'static str) -> Self {
        let table = Self { text, separator, is_certain: false, has_quoting: true };
        // Spreadsheets quote with tabs too, but never a cell that holds whole rows.
        let swallows_rows = || table.rows().flatten().any(|cell| cell.contains('\n') && cell.contains('\t'));
        Self { has_quoting: separator != "\t" || !text.contains('"') || !swallows_rows(), ..table }
    }

    /// Whether a text of one line is a run of words, and not one phrase with a comma in it.
    pub fn is_a_run(&self) -> bool {
        let cells = self.top().concat();
        if names_both(&cells) {
            return false;
        }
        let is_long = cells.len() > 5 || cells.len() > 2 && !most(&cells, |cell| is_phrase(cell));
        is_long && !cells.iter().any(|cell| is_number(cell))
            || self.is_certain && cells.iter().all(|cell| !is_phrase(cell) && !is_number(cell))
    }

    pub fn read(&self, asked: Option<&Column>, sink: Sink) -> ReadResult {
        let top = self.top();
        let at = header(&top, asked).filter(|_| asked != Some(&Column::All));
        let header = at.map_or(&[][..], |at| &top[at]);
        let body = || self.rows().skip(at.map_or(0, |at| at + 1));
        let sample: Vec<WordRow> = body().take(SAMPLE).collect();
        let columns = Columns::choose(header, &sample, asked)?;

        let width = if at.is_some() { Some(header.len()) } else { sample.iter().map(Vec::len).min() };
        let last_clue = columns.clue.filter(|clue| width.is_some_and(|width| clue + 1 >= width));
        let has_odd_quote = self.text.matches('"').count() % 2 == 1;
        let (mut rows, mut long_cell) = (body().filter(|row| row != header).peekable(), None);
        while let Some(mut row) = rows.next() {
            if let Some(label) = total(&row).filter(|_| rows.peek().is_none()) {
                sink(ListEntry::Total(label));
                break;
            }
            let holds_rows = |cell: &String| cell.lines().skip(1).any(|line| has_cells(line, self.separator));
            if long_cell.is_none() && row.iter().any(holds_rows) {
                long_cell = Some(printable(&excerpt(row[0].lines().next().unwrap_or_default())));
            }
            if has_odd_quote && row.iter().any(|cell| cell.contains('\n')) {
                let first = row[0].lines().next().unwrap_or_default();
                return Err(ListError::OpenQuote(printable(&excerpt(first))));
            }
            // People do not quote a clue for the sake of a comma in it.
            if let Some(clue) = last_clue.filter(|clue| clue + 1 < row.len()) {
                let pieces: WordRow = row.drain(clue..).filter(|piece| !piece.is_empty()).collect();
                row.push(pieces.join(&format!("{} ", self.separator.trim_end())));
            }
            columns.take(&row, sink);
        }
        Ok(Some(match (columns.remark, long_cell) {
            (Remark::Took(what), Some(row)) => {
                Remark::Took(format!("{what}; a quote (\") in the row of `{row}` takes in the rows after it"))
            }
            (remark, _) => remark,
        }))
    }

    fn top(&self) -> Vec<WordRow> {
        self.rows().take(TOP).collect()
    }

    /// Less comments and empty rows.
    fn rows(&self) -> Box<dyn Iterator<Item = WordRow> + 'a> {
        let rows: Box<dyn Iterator<Item = WordRow>> = match self.separator {
            " " => Box::new(self.text.lines().map(|line| cells(line.split_whitespace()))),
            dash if dash.len() > 1 => Box::new(self.text.lines().map(move |line| cells(line.split(dash)))),
            sign => {
                let mut builder = csv::ReaderBuilder::new();
                builder
                    .delimiter(sign.as_bytes()[0])
                    .has_headers(false)
                    .flexible(true)
                    .quoting(self.has_quoting)
                    .comment(Some(b'#'));
                // Rows of any length are allowed, and the text is UTF-8 already, so none can fail.
                let records = builder.from_reader(self.text.as_bytes()).into_records().flatten();
                Box::new(records.map(|record| cells(record.iter())))
            }
        };
        // A header may call its first column `#`.
        let comments =
            self.text.lines().map(str::trim).take_while(|line| line.is_empty() || line.starts_with('#'));
        let heads = |line: &&str| {
            self.separator != " " && line.strip_prefix('#').is_some_and(|it| it.starts_with(self.separator))
        };
        let header = comments.last().filter(heads).map(|line| cells(line.split(self.separator)));
        let rows = rows.filter(|row| row.iter().any(|cell| !cell.is_empty()) && !row[0].starts_with('#'));
        Box::new(header.into_iter().chain(rows))
    }
}

/// A quote that follows a space, or a single one, is still there after the CSV reader.
fn cells<'a>(pieces: impl Iterator<Item = &'a str>) -> WordRow {
    pieces.map(|piece| unquoted(piece.trim()).to_owned()).collect()
}

/// Whether the separator stands where prose would not have it: prose has `well, well` and `20,000 leagues`.
fn has_cells(line: &str, separator: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    line.match_indices(separator).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + separator.len()..]);
        match separator {
            "\t" | "|" => true,
            "," | ";" if after.is_empty() => !is_phrase(before),
            "," | ";" if after.starts_with(' ') => before.ends_with('"'),
            "," | ";" => !(before.ends_with(is_digit) && after.starts_with(is_digit)),
            _ => false,
        }
    })
}

/// The label of a row that has nothing else but sums.
fn total(row: &[String]) -> Option<&str> {
    let mut texts = row.iter().filter(|cell| !cell.is_empty() && !is_number(cell));
    let label = texts.next().filter(|_| texts.next().is_none() && row.len() > 1)?;
    let is_a_label = ["total", "totals", "grand total", "sum"]
        .contains(&label.trim_end_matches(':').to_lowercase().as_str());
    is_a_label.then_some(label)
}

fn names_both(row: &[String]) -> bool {
    word_heading(row).is_some() && clue_heading(row).is_some()
}

/// Which of the `top` rows names the columns.
fn header(top: &[WordRow], asked: Option<&Column>) -> Option<usize> {
    let is_asked = |row: &WordRow| asked.is_some_and(|asked| row.iter().any(|cell| asked.is_named(cell)));
    top.iter().position(|row| is_asked(row) || names_both(row)).or_else(|| {
        let at = top.iter().position(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1)?;
        let (row, below) = (&top[at], &top[at + 1..]);
        let heads_numbers = |at: usize| {
            below.len() > 1 && below.iter().all(|row| row.get(at).is_some_and(|cell| is_number(cell)))
        };
        let is_named = word_heading(row).or(clue_heading(row)).is_some() || (0..row.len()).any(heads_numbers);
        let is_a_name = |cell: &String| !is_number(cell) && cell.split_whitespace().count() <= 3;
        (is_named && !below.is_empty() && row.iter().all(is_a_name)).then_some(at)
    })
}
