//! Writes each row as a creature, and keeps those that load.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use super::columns::{Filling, sort};
use super::table::{Row, Table};
use crate::creature::{Definition, Origin, STATS};
use crate::diagnostic::{Error, Source};
use crate::document::LONGEST_NAME;
use crate::registry::{Draft, Registry};
use crate::text::{excerpt, fold, is_hidden};
use crate::{crew, limits};

/// The fields that hold words, even where a cell has only digits.
const WORDS: [&str; 8] = ["name", "extends", "description", "art", "help", "say", "refuse", "last_words"];
const LISTS: [&str; 2] = ["then", "kind"];

pub struct Writer<'a> {
    pub table: &'a Table,
    pub fillings: Vec<Filling>,
    pub parent: Option<&'a Definition>,
}

#[derive(Default)]
pub struct Pack {
    /// Each under its `[[creatures]]`.
    pub creatures: Vec<String>,
    /// As the table has it, and as the pack does.
    pub renamed: Vec<(String, String)>,
    /// Each with its place and its fault, in words.
    pub bad_rows: Vec<String>,
}

/// One row as TOML.
struct Written {
    name: String,
    text: String,
    /// Where each filling stands in the text, by its place among them.
    lines: Vec<(usize, Range<usize>)>,
}

/// Why a row makes no creature.
struct Fault {
    filling: Option<usize>,
    words: String,
}

impl Writer<'_> {
    /// A column that only happens to have a field's name, and spoils most of its rows, is set aside.
    pub fn write(&mut self, registry: &Registry) -> Pack {
        loop {
            let rows = self.load(registry);
            let mut has_changed = false;
            for (place, filling) in
                self.fillings.iter_mut().enumerate().filter(|(_, it)| !it.is_needed && !it.fills("notes"))
            {
                let faults =
                    rows.iter().filter_map(|row| row.as_ref().err()).filter(|it| it.filling == Some(place));
                if 2 * faults.count() > self.table.column(filling.column).count() {
                    filling
                        .set_aside(self.table, format!("it does not read as `{}`", filling.path.join(".")));
                    has_changed = true;
                }
            }
            if !has_changed {
                return self.gather(rows);
            }
            sort(&mut self.fillings);
        }
    }

    /// The stats that neither the table nor the parent gives, and which are therefore 0.
    pub fn missing_stats(&self) -> impl Iterator<Item = &'static str> {
        STATS
            .into_iter()
            .filter(|stat| !self.inherits(stat) && !self.fillings.iter().any(|it| it.fills(stat)))
    }

    fn inherits(&self, name: &str) -> bool {
        self.parent.is_some_and(|parent| parent.value(name).is_some() && !parent.leaves_open(name))
    }

    fn gather(&self, rows: Vec<Result<Written, Fault>>) -> Pack {
        let mut pack = Pack::default();
        for (row, written) in self.table.rows.iter().zip(rows) {
            let name = row.cell(self.fillings[0].column);
            match written {
                Ok(written) => {
                    pack.renamed.extend(
                        name.filter(|name| *name != written.name).map(|it| (it.into(), written.name)),
                    );
                    pack.creatures.push(written.text);
                }
                Err(Fault { filling, words }) => {
                    let name = name.map(|name| format!(" ({})", excerpt(name))).unwrap_or_default();
                    let header = filling.map(|it| {
                        format!("under `{}`, ", excerpt(&self.table.headers[self.fillings[it].column]))
                    });
                    pack.bad_rows.push(format!("{}{name}: {}{words}", row.place, header.unwrap_or_default()));
                }
            }
        }
        pack
    }

    /// Writes every row, and then reads it as `check` would.
    fn load(&self, registry: &Registry) -> Vec<Result<Written, Fault>> {
        let mut names = HashSet::from_iter(self.parent.map(|parent| fold(&parent.name)));
        let mut rows: Vec<_> = self.table.rows.iter().map(|row| self.creature(row, &mut names)).collect();
        let parse = |written: &Written| {
            Draft::parse_all(Source::typed(&written.text), Origin::Defined).swap_remove(0)
        };
        let mut registry = registry.clone();
        let drafts: Vec<Arc<Draft>> =
            crew::map(rows.iter().flatten(), parse).into_iter().map(|it| registry.admit(it)).collect();
        for (row, loaded) in rows.iter_mut().filter(|row| row.is_ok()).zip(registry.resolve_each(&drafts)) {
            if let (Ok(written), Err(error)) = (&*row, loaded) {
                *row = Err(written.fault(&error));
            }
        }
        rows
    }

    fn creature(&self, row: &Row, names: &mut HashSet<String>) -> Result<Written, Fault> {
        let fault = |filling, words: &str| Fault { filling, words: words.into() };
        if row.cells.last().is_some_and(|&(column, _)| column >= self.table.headers.len()) {
            return Err(fault(None, "it has more cells than there are headers"));
        }
        let given = row.cell(self.fillings[0].column).unwrap_or_default();
        let name = free_name(given, names).ok_or_else(|| fault(None, "it has no name"))?;
        let mut written =
            Written { text: format!("[[creatures]]\nname = {}\n", quoted(&name)), name, lines: Vec::new() };
        let own_parent =
            self.fillings.iter().find(|it| it.fills("extends")).and_then(|it| row.cell(it.column));
        if own_parent.is_none() {
            self.parent
                .iter()
                .for_each(|parent| _ = writeln!(written.text, "extends = {}", quoted(&parent.name)));
            self.missing_stats()
                .filter(|&stat| stat != "life")
                .for_each(|stat| _ = writeln!(written.text, "{stat} = 0"));
        }
        for (place, filling) in self.fillings.iter().enumerate().skip(1) {
            let key = &filling.path[filling.path.len() - 1];
            let value = match row.cell(filling.column) {
                Some(cell) => self.value(filling, cell).map_err(|words| fault(Some(place), &words))?,
                None if !filling.is_a_number() || own_parent.is_some() || self.inherits(key) => continue,
                None if filling.fills("life") => return Err(fault(Some(place), "it has nothing")),
                None => "0".to_owned(),
            };
            let (start, path) =
                (written.text.len(), Vec::from_iter(filling.path.iter().map(|step| bare_or_quoted(step))));
            let _ = writeln!(written.text, "{} = {value}", path.join("."));
            written.lines.push((place, start..written.text.len()));
        }
        if written.text.len() > limits::TOML_BYTES { Err(fault(None, "it is too long")) } else { Ok(written) }
    }

    fn value(&self, filling: &Filling, cell: &str) -> Result<String, String> {
        let key = &*filling.path[filling.path.len() - 1];
        Ok(match self.table.whole_number(cell) {
            Some(number) if filling.is_a_number() => number.to_string(),
            // With a parent, it may be a formula over the parent's.
            None if filling.is_a_number() && !cell.to_lowercase().contains(key) => {
                return Err(format!("`{}` is no whole number", excerpt(cell)));
            }
            Some(number)
                if number.to_string() == cell && (filling.fills("notes") || !WORDS.contains(&key)) =>
            {
                cell.to_owned()
            }
            _ if LISTS.contains(&key) && !filling.fills("notes") => {
                toml::Value::from(Vec::from_iter(cell.split(',').map(str::trim))).to_string()
            }
            _ => quoted(cell),
        })
    }
}

impl Written {
    fn fault(&self, error: &Error) -> Fault {
        let first = error.diagnostics().first();
        let span = first.and_then(|it| it.span.as_ref()).filter(|span| span.source().text == self.text);
        let line =
            span.and_then(|span| self.lines.iter().find(|(_, line)| line.contains(&span.range().start)));
        Fault {
            filling: line.map(|&(filling, _)| filling),
            words: first.map(|it| it.message()).unwrap_or_default(),
        }
    }
}

/// The nearest that a lineup can hold and nobody has taken: `Dragon, Adult Red` is `Dragon Adult Red`.
fn free_name(given: &str, taken: &mut HashSet<String>) -> Option<String> {
    let words = given.split(|it: char| it.is_whitespace() || is_hidden(it) || matches!(it, ',' | ':'));
    let plain = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let plain = plain.trim_start_matches(['-', ' ']);
    if fold(plain).is_empty() {
        return None;
    }
    // A number that is no less than the count of names is seldom taken, so thousands of namesakes stay quick.
    let numbers = (2..10).chain(taken.len().max(10)..).map(|number| format!(" {number}"));
    let marked =
        |mark: String| format!("{}{mark}", format!("{plain:.*}", LONGEST_NAME - mark.len()).trim_end());
    [String::new()].into_iter().chain(numbers).map(marked).find(|name| taken.insert(fold(name)))
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn bare_or_quoted(key: &str) -> String {
    let is_bare =
        !key.is_empty() && key.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '_' | '-'));
    if is_bare { key.to_owned() } else { quoted(key) }
}
