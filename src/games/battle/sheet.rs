//! Creatures on paper: `list` and `show`.

use serde_json::{Value, json};

use crate::creature::{Command, Definition, Form, STATS};
use crate::modes::Report;
use crate::page::{Align, Line, Page, Tone};
use crate::registry::Registry;
use crate::text::{count, excerpt, thousands};

/// Below this, `list` gives a name a line to itself.
const ROOMY: usize = 72;
/// A picture is small, whatever its file says.
const ART_LINES: usize = 12;
const ART_COLUMNS: usize = 76;

pub fn list(registry: &Registry, width: usize) -> Report {
    let all = registry.all();
    let rows = all.iter().map(|(draft, definition)| {
        let summary = match definition.as_deref() {
            None => Tone::Bad.of("broken: see `check`"),
            Some(Definition { form: Form::Array(lineup), .. }) => {
                format!("an array of {}", thousands(lineup.size())).into()
            }
            Some(creature) => creature
                .values()
                .take(STATS.len())
                .map(|(_, value)| format!("{value:>5}"))
                .collect::<String>()
                .into(),
        };
        let parent = definition.as_ref().and_then(|definition| definition.parent.as_ref());
        let parent = parent.map(|parent| format!(", extends {parent}")).unwrap_or_default();
        [
            Tone::Strong.of(excerpt(&draft.name)),
            summary,
            Tone::Dim.of(format_args!("{}{parent}", draft.origin)),
        ]
    });
    let heading = ["", " life  str  cha  wpn", "from"].map(|title| Tone::Dim.of(title));
    let mut page = Page::default();
    if width >= ROOMY {
        page.table([Align::Left; 3], std::iter::once(heading).chain(rows));
    } else {
        let [_, stats, _] = heading;
        page.draw(stats);
        for [name, stats, origin] in rows {
            page.hang(2, name.plain("  ").then(origin)).draw(stats);
        }
    }
    let creatures = all.iter().map(|(draft, definition)| match definition {
        Some(definition) => summary_json(definition),
        None => json!({ "name": draft.name, "source": draft.origin.to_string(), "broken": true }),
    });
    Report { json: json!({ "creatures": creatures.collect::<Value>() }), page }
}

pub fn show(definition: &Definition) -> Report {
    let parent = definition.parent.as_ref().map(|parent| format!(", extends {parent}")).unwrap_or_default();
    let mut page = Page::from(
        Tone::Strong.of(&definition.name).and(Tone::Dim, format_args!("  {}{parent}", definition.origin)),
    );
    page.append(portrait(definition));
    let noted = |line: Line, field: &str| match definition.inherited.get(field) {
        Some(giver) => line.and(Tone::Dim, format_args!("  (inherited from {giver})")),
        None => line,
    };
    let row = |field: &str, text: String| [field.into(), noted(text.into(), field)];
    let mut rows: Vec<[Line; 2]> =
        definition.values().map(|(name, value)| row(name, thousands(value))).collect();
    if let Form::Array(lineup) = &definition.form {
        rows.push(row("members", lineup.spell(|member| member.name.clone()).join(", ")));
        rows.push(row("in all", count(lineup.size(), "creature")));
    }
    rows.extend(definition.strategy().map(|strategy| row("strategy", strategy.to_string())));
    rows.extend(definition.answer().map(|answer| row("answer", answer.to_string())));
    rows.extend(definition.each_turn().map(|each_turn| row("each_turn", steps(&each_turn))));
    rows.extend(
        definition
            .commands()
            .iter()
            .map(|(key, command)| [label(*key, command), noted(steps(command).into(), &key.to_string())]),
    );
    page.table([Align::Left; 2], rows);

    let commands = definition.commands().into_iter().map(|(key, command)| {
        let mut json = json!({ "key": key, "name": command.name_or(key) });
        let Value::Object(steps) = json!(command) else { return json };
        steps.into_iter().filter(|(_, step)| !step.is_null()).for_each(|(name, step)| json[name] = step);
        json
    });
    let mut json = summary_json(definition);
    json["description"] = definition.description().into();
    json["commands"] = commands.collect();
    json["strategy"] = json!(definition.strategy());
    json["answer"] = json!(definition.answer());
    json["inherited"] = definition.inherited.iter().map(|(field, giver)| (field, giver.as_str())).collect();
    Report { page, json }
}

fn summary_json(definition: &Definition) -> Value {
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
