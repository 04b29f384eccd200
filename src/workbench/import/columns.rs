//! What each column of a table becomes: a field, a trait or a note.

use std::str::FromStr;

use super::problem::ImportProblem;
use super::table::Table;
use crate::creature::{CreatureFile, Definition, STATS, word};
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::sorting::Arrange;
use crate::text::{excerpt, fold};

/// What other games call life. Such a column is taken only if nothing else gives any.
const LIFE: [&str; 4] = ["hp", "hitpoints", "health", "maxhp"];

/// `--column FIELD=HEADER`.
#[derive(Clone)]
pub struct Choice {
    field: String,
    pub header: String,
}

impl FromStr for Choice {
    type Err = ImportProblem;

    fn from_str(text: &str) -> Result<Self, ImportProblem> {
        let (field, header) = text.split_once('=').ok_or(ImportProblem::NotAColumnOption)?;
        Ok(Self { field: field.trim().into(), header: header.trim().into() })
    }
}

/// The use of one column. A column may have several.
pub struct Filling {
    pub column: usize,
    /// Of the field, in a creature's file.
    pub path: Vec<String>,
    /// It was asked for, or there is no creature without it, so it is never set aside.
    pub is_needed: bool,
    /// For a note that might have been something else.
    pub why: Option<String>,
}

impl Filling {
    pub fn fills(&self, key: &str) -> bool {
        self.path[0] == key
    }

    pub fn is_a_number(&self) -> bool {
        self.fills("traits") || STATS.iter().any(|stat| self.fills(stat))
    }

    pub fn set_aside(&mut self, table: &Table, why: String) {
        // Its column tells it from any other note of that header.
        let is_twin = table.headers.iter().filter(|it| **it == table.headers[self.column]).count() > 1;
        let mark = if is_twin { format!(" ({})", self.column + 1) } else { String::new() };
        self.path = vec!["notes".into(), table.headers[self.column].clone() + &mark];
        self.why = Some(why).filter(|why| !why.is_empty());
    }

    fn clashes_with(&self, path: &[String]) -> bool {
        self.path.starts_with(path) || path.starts_with(&self.path)
    }
}

/// The name comes first.
pub fn assign(
    table: &Table,
    choices: &[Choice],
    parent: Option<&Definition>,
) -> Result<Vec<Filling>, Diagnostic> {
    let mut plan = Plan { table, fillings: Vec::new() };
    for Choice { field, header } in choices {
        let unknown = || {
            Diagnostic::from(ImportProblem::NoSuchHeader(header.clone(), table.headers.clone()))
                .suggest(header, &table.headers)
        };
        let column = table
            .headers
            .iter()
            .position(|it| it == header)
            .or_else(|| plan.headed(&[&fold(header)]))
            .ok_or_else(unknown)?;
        let path = field_path(field).or_else(|| trait_path(field).filter(|_| !field.contains('.')));
        let path = path.ok_or_else(|| ImportProblem::NoSuchField(field.clone()))?;
        if !plan.fill(column, path, true) {
            return Err(ImportProblem::FilledTwice(field.clone()).into());
        }
    }
    for column in plan.unused() {
        if let Some(path) = field_path(&table.headers[column]) {
            let is_needed = path == ["name"] || path == ["life"];
            plan.fill(column, path, is_needed);
        }
    }
    let has_life =
        plan.fills("life") || plan.fills("extends") || parent.is_some_and(|it| !it.leaves_open("life"));
    if !has_life {
        let column = plan.headed(&LIFE).ok_or_else(|| ImportProblem::NoLife(table.headers.clone()))?;
        plan.fill(column, vec!["life".into()], true);
    }
    if !plan.fills("name") {
        let column = plan.unused().into_iter().find(|&column| plan.first_of_no_number(column).is_some());
        plan.fill(column.ok_or(ImportProblem::NoName)?, vec!["name".into()], true);
    }
    let inherited = parent.map_or(0, |parent| parent.values().count() - STATS.len());
    plan.unused().into_iter().for_each(|column| plan.take_as_it_is(column, limits::TRAITS - inherited));
    sort(&mut plan.fillings);
    Ok(plan.fillings)
}

/// As the fields stand in a creature's file.
pub fn sort(fillings: &mut [Filling]) {
    fillings.arrange_by_key(|it| CreatureFile::KEYS.iter().position(|(key, _)| it.fills(key)));
}

struct Plan<'a> {
    table: &'a Table,
    fillings: Vec<Filling>,
}

impl Plan<'_> {
    /// Gives whether the field was free.
    fn fill(&mut self, column: usize, path: Vec<String>, is_needed: bool) -> bool {
        let is_free = !self.fillings.iter().any(|it| it.clashes_with(&path));
        self.fillings.extend(is_free.then_some(Filling { column, path, is_needed, why: None }));
        is_free
    }

    fn fills(&self, key: &str) -> bool {
        self.fillings.iter().any(|it| it.fills(key))
    }

    fn headed(&self, folded: &[&str]) -> Option<usize> {
        self.table.headers.iter().position(|header| folded.contains(&&*fold(header)))
    }

    fn unused(&self) -> Vec<usize> {
        let mut is_used = vec![false; self.table.headers.len()];
        self.fillings.iter().for_each(|it| is_used[it.column] = true);
        (0..is_used.len()).filter(|&column| !is_used[column]).collect()
    }

    /// The first cell that is no whole number, and where it is.
    fn first_of_no_number(&self, column: usize) -> Option<String> {
        let (row, cell) =
            self.table.column(column).find(|(_, cell)| self.table.whole_number(cell).is_none())?;
        Some(format!("{} has `{}`", row.place, excerpt(cell)))
    }

    /// As a trait if it can be one, and else as a note.
    fn take_as_it_is(&mut self, column: usize, most_traits: usize) {
        let (table, header) = (self.table, &self.table.headers[column]);
        let is_in_a_list = header.split('.').skip(1).any(|step| step.parse::<usize>().is_ok());
        let why = match self.first_of_no_number(column) {
            _ if table.column(column).next().is_none() => return,
            _ if is_in_a_list || table.column(column).all(|(_, cell)| table.whole_number(cell).is_none()) => {
                String::new()
            }
            Some(odd_one) => odd_one,
            None if self.fillings.iter().filter(|it| it.fills("traits")).count() >= most_traits => {
                format!("past the limit of {} traits", limits::TRAITS)
            }
            None if trait_path(header).is_some_and(|path| self.fill(column, path, false)) => return,
            None => "it cannot name a trait".to_owned(),
        };
        let mut note = Filling { column, path: Vec::new(), is_needed: false, why: None };
        note.set_aside(table, why);
        self.fillings.push(note);
    }
}

/// Nothing, unless the text is the path of a field that a cell can fill.
fn field_path(text: &str) -> Option<Vec<String>> {
    let (first, rest) = text.split_once('.').map_or((text, None), |(first, rest)| (first, Some(rest)));
    let &(key, is_table) = CreatureFile::KEYS
        .iter()
        .find(|(key, _)| fold(key) == fold(first) && !["format", "array", "party"].contains(key))?;
    match (key, rest) {
        (_, None) if !is_table => Some(vec![key.into()]),
        ("traits", Some(name)) => trait_path(name),
        ("notes", Some(note)) => Some(vec![key.into(), note.into()]),
        (_, Some(rest)) if is_table => Some(
            [key]
                .into_iter()
                .chain(rest.split('.'))
                .map(|step| step.trim().to_lowercase().replace(' ', "_"))
                .collect(),
        ),
        _ => None,
    }
}

/// `Armor Class` is `traits.armor_class`, and `Rank`, which is reserved, `traits.rank_`.
fn trait_path(header: &str) -> Option<Vec<String>> {
    let words: Vec<&str> =
        header.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty()).collect();
    let names =
        ["", "_"].into_iter().filter_map(|mark| word(&Passage::typed(&(words.join("_") + mark)), "").ok());
    let name =
        names.map(|name| name.text().to_owned()).find(|name| name != "name" && !STATS.contains(&&**name))?;
    Some(vec!["traits".into(), name])
}
