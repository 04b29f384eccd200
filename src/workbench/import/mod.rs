//! `import`: a table of creatures as a pack.

mod columns;
mod pack;
mod problem;
mod table;

use std::sync::Arc;

use serde_json::{Value, json};

use super::show::one_creature;
use crate::creature::{Definition, Form};
use crate::diagnostic::Source;
use crate::limits;
use crate::page::Page;
use crate::session::{Done, Entry, Group, Report, Runnable, Session};
use crate::text::{count, excerpt, list, list_at_most, printable};
use columns::{Choice, Filling};
use pack::{Pack, Writer};
use problem::ImportProblem;
use table::Table;

/// Of anything that the account lists.
const MOST_NAMED: usize = 20;

inventory::submit! { Entry::new::<Import>("import TABLE", Group::Creatures).scriptable() }

/// Print a pack made from a CSV, TSV or JSON table with a creature a row
#[derive(clap::Args)]
struct Import {
    #[arg(value_name = "TABLE", value_hint = clap::ValueHint::FilePath)]
    path: String,
    /// Every creature inherits from this one
    #[arg(long, value_name = "PARENT")]
    extends: Option<String>,
    /// Fill a field from a column, such as life=HP or commands.bite.damage=Bite
    #[arg(long = "column", value_name = "FIELD=HEADER")]
    choices: Vec<Choice>,
}

impl Runnable for Import {
    fn run(&self, session: &mut Session) -> Done {
        let source =
            Source::read(&*session.host, &session.folder().locate(&self.path), limits::SCRIPT_BYTES)?;
        let expected: Vec<&str> = self.choices.iter().map(|it| &*it.header).chain(["name", "life"]).collect();
        let (table, parent) = (Table::read(&source.text, &expected)?, self.parent(session)?);
        let fillings = columns::assign(&table, &self.choices, parent.as_deref())?;
        let mut writer = Writer { table: &table, fillings, parent: parent.as_deref() };
        let pack = writer.write(&session.registry);
        if pack.creatures.is_empty() {
            return Err(
                ImportProblem::OnlyBadRows(pack.bad_rows.into_iter().next().unwrap_or_default()).into()
            );
        }
        let account = account(&writer, &pack);
        let left_out = pack.bad_rows.iter().map(|row| format!("Left out {row}."));
        let comments = account
            .iter()
            .cloned()
            .chain(left_out)
            .map(|line| format!("# {}\n", printable(&line.replace('\n', " "))));
        let text = format!("{}\n{}", comments.collect::<String>(), pack.creatures.join("\n"));
        if text.len() > limits::PACK_BYTES {
            return Err(ImportProblem::LargePack.into());
        }
        let page = Page::verbatim(&text);
        session.report(Report { page, json: json(&writer, &pack, text) })?;
        account.into_iter().for_each(|words| session.warn(ImportProblem::Account(words)));
        pack.bad_rows
            .iter()
            .take(MOST_NAMED)
            .for_each(|row| session.warn(ImportProblem::BadRow(row.clone())));
        if let Some(more @ 1..) = pack.bad_rows.len().checked_sub(MOST_NAMED) {
            session.warn(ImportProblem::MoreBadRows(more));
        }
        Ok(())
    }
}

impl Import {
    fn parent(&self, session: &Session) -> Done<Option<Arc<Definition>>> {
        let Some(parent) = &self.extends else { return Ok(None) };
        // The pack will know it only by name.
        let parent = one_creature(session, &one_creature(session, parent)?.name)?;
        match parent.form {
            Form::Group(_) => Err(ImportProblem::ArrayAsParent(parent.name.clone()).into()),
            Form::Creature(_) => Ok(Some(parent)),
        }
    }
}

/// What was taken and what was set aside, a sentence a line.
fn account(writer: &Writer, pack: &Pack) -> Vec<String> {
    let header = |filling: &Filling| excerpt(&writer.table.headers[filling.column]);
    let taken = |filling: &Filling| {
        let field = filling.path[usize::from(filling.fills("traits"))..].join(".");
        if field.eq_ignore_ascii_case(&header(filling)) {
            field
        } else {
            format!("{field} (from {})", header(filling))
        }
    };
    let (mut fields, mut traits, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for filling in &writer.fillings {
        match &filling.why {
            // Those with a reason may be a surprise, so they are never cut from the list.
            Some(why) => notes.insert(0, format!("{} ({why})", header(filling))),
            None if filling.fills("notes") => notes.push(header(filling)),
            None if filling.fills("traits") => traits.push(taken(filling)),
            None => fields.push(taken(filling)),
        }
    }
    let renamed = pack.renamed.iter().map(|(old, new)| format!("`{}` to `{new}`", excerpt(old)));
    let renamed = Vec::from_iter((!pack.renamed.is_empty()).then(|| list_at_most(3, renamed)));
    let zeros: Vec<String> =
        writer.missing_stats().filter(|&stat| stat != "life").map(String::from).collect();
    let mut lines =
        vec![format!("Took {}, with {}.", count(pack.creatures.len(), "creature"), list(fields, "and"))];
    for (opening, items) in [
        ("Traits:", traits),
        ("With no column, and so 0:", zeros),
        ("Set aside as notes:", notes),
        ("Renamed", renamed),
    ] {
        lines.extend((!items.is_empty()).then(|| format!("{opening} {}.", list_at_most(MOST_NAMED, &items))));
    }
    lines
}

fn json(writer: &Writer, pack: &Pack, text: String) -> Value {
    let column = |it: &Filling| json!({ "header": writer.table.headers[it.column], "field": it.path.join("."), "why": it.why });
    json!({
        "pack": text,
        "creatures": pack.creatures.len(),
        "columns": writer.fillings.iter().map(column).collect::<Value>(),
        "renamed": pack.renamed.iter().map(|(from, to)| json!({ "from": from, "to": to })).collect::<Value>(),
        "left_out": pack.bad_rows,
    })
}
