//! Creatures on paper.

use serde_json::{Value, json};

use crate::creature::{Command, Definition, Form, STATS};
use crate::page::{Line, Page, Tone};

/// A picture is small, whatever its file says.
const ART_LINES: usize = 12;
const ART_COLUMNS: usize = 76;

pub fn summary_json(definition: &Definition) -> Value {
    let mut json = json!({ "name": definition.name, "source": definition.origin.to_string(), "extends": definition.parent });
    for stat in STATS {
        json[stat] = definition.value(stat).into();
    }
    json["traits"] = definition.values().skip(STATS.len()).collect();
    if let Form::Array(lineup) = &definition.form {
        json["array"] = lineup.spell(|member| member.name.clone()).into();
        json["size"] = lineup.size().into();
    }
    json
}

/// Its picture and its description, between blank lines.
pub fn portrait(definition: &Definition) -> Page {
    let mut page = Page::default();
    page.gap();
    for line in definition.art().unwrap_or_default().trim_matches('\n').lines().take(ART_LINES) {
        page.draw(Tone::Picture.of(format_args!("  {line:.ART_COLUMNS$}")));
    }
    if let Some(description) = definition.description() {
        page.hang(2, Tone::Dim.of(format_args!("  {description}")));
    }
    if page.lines().len() > 1 {
        page.gap();
    }
    page
}

pub fn label(key: char, command: &Command) -> Line {
    Tone::Key.of(key).plain(format_args!(" {}", command.name.as_ref().map_or("", |name| name.text())))
}

/// What a command does, spelt out.
pub fn steps(command: &Command) -> String {
    let when = command.when.iter().map(|when| format!("when {}", when.text()));
    let changes = command
        .changes()
        .map(|(step, name, amount)| format!("{} {} = {}", step.word(), name.text(), amount.text()));
    let fight = command.fight.iter().map(|fight| format!("fight = {}", fight.text()));
    let steps: Vec<String> = when.chain(changes).chain(fight).collect();
    if steps.is_empty() { "let a turn pass".to_owned() } else { steps.join("; ") }
}
