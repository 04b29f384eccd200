//! `--csv`: an answer as rows for a spreadsheet.

use serde_json::Value;

use crate::diagnostic::problems;
use crate::page::Page;
use crate::session::{Done, Report, Session};

problems! { enum CsvProblem {
    Invalid { WithJson => "`--csv` and `--json` cannot both have the output"; }
    Warning { Partial => "interrupted: these rows are what was worked out so far"; }
}}

#[derive(clap::Args)]
pub struct Csv {
    /// Print rows for a spreadsheet, and nothing else
    #[arg(long)]
    csv: bool,
}

impl Csv {
    pub fn validate(&self, session: &Session) -> Done {
        if self.csv && session.reply.json { Err(CsvProblem::WithJson.into()) } else { Ok(()) }
    }

    /// Gives the report, or the rows in its place. They are objects with the same fields.
    pub fn give(&self, session: &mut Session, mut report: Report, rows: impl Iterator<Item = Value>) -> Done {
        if self.csv {
            let text = spreadsheet(rows);
            report.page = Page::verbatim(&text);
            report.json["csv"] = text.into();
            if session.context.watch.interrupted() {
                session.warn(CsvProblem::Partial);
            }
        }
        session.report(report)
    }
}

/// Only a battle that somebody can leave has that column, so other tables keep their shape.
pub fn with_draws_if(can_be_drawn: bool, mut row: Value) -> Value {
    if let Some(fields) = row.as_object_mut().filter(|_| !can_be_drawn) {
        fields.shift_remove("draws");
    }
    row
}

fn spreadsheet(rows: impl Iterator<Item = Value>) -> String {
    const IN_MEMORY: &str = "rows of any length can be written to memory";
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for (number, row) in rows.enumerate() {
        let cells = cells("", &row);
        if number == 0 {
            writer.write_record(cells.iter().map(|(heading, _)| as_text(heading))).expect(IN_MEMORY);
        }
        writer.write_record(cells.iter().map(|(_, cell)| cell)).expect(IN_MEMORY);
    }
    let text = String::from_utf8_lossy(&writer.into_inner().expect(IN_MEMORY)).into_owned();
    // Excel reads UTF-8 only behind this mark, which other readers may trip over.
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// Each with its heading. An object gives its fields, and an interval its two ends.
fn cells(heading: &str, value: &Value) -> Vec<(String, String)> {
    let cell = match value {
        Value::Object(fields) => return fields.iter().flat_map(|(name, field)| cells(name, field)).collect(),
        Value::Array(ends) => {
            let named = ["low", "high"].into_iter().zip(ends);
            return named.flat_map(|(end, value)| cells(&format!("{heading}_{end}"), value)).collect();
        }
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        // No figure here is good to more places, and JSON would give a small one an exponent.
        Value::Number(number) if let Some(number) = number.as_f64().filter(|_| number.is_f64()) => {
            format!("{number:.6}").trim_end_matches('0').trim_end_matches('.').to_owned()
        }
        other => other.to_string(),
    };
    vec![(heading.to_owned(), cell)]
}

/// A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let text = text.replace(['\n', '\r'], " ");
    let is_like_a_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_like_a_formula { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::spreadsheet;

    #[test]
    fn text_stays_text_and_numbers_stay_numbers() {
        let row = json!({ "name": "=Big, \"so\"", "values": { "@x.life": -5 }, "interval": [0.000_012_3, 100.0], "none": null });
        assert_eq!(
            spreadsheet([row].into_iter()),
            "name,'@x.life,interval_low,interval_high,none\n\"'=Big, \"\"so\"\"\",-5,0.000012,100,\n"
        );
        assert_eq!(spreadsheet([json!({ "name": "Zoë" })].into_iter()), "\u{feff}name\nZoë\n");
    }
}
