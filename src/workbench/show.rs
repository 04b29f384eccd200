use std::sync::Arc;

use serde_json::{Value, json};

use crate::creature::{CreatureFile, Definition, Form, Table, Trigger, is_bookkeeping};
use crate::diagnostic::Error;
use crate::games::battle::sheet::{effect, label, portrait, steps, summary_json};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Done, Entry, Group, Operand, Report, Runnable, Session, merged};
use crate::text::{count, thousands};

inventory::submit! { Entry {
    operand: Operand::Creature,
    ..Entry::new::<Show>("show NAME", Group::Creatures).scriptable()
}}

/// Show a creature's stats and commands
#[derive(clap::Args)]
struct Show {
    #[arg(required = true)]
    name: Vec<String>,
}

impl Runnable for Show {
    fn run(&self, session: &mut Session) -> Done {
        let name = self.name.join(" ");
        let in_play = session.table.current().and_then(|open| open.game.creature(&name));
        session.report(show(&*in_play.map_or_else(|| one_creature(session, &name), Ok)?))
    }
}

pub fn one_creature(session: &Session, name: &str) -> Result<Arc<Definition>, Error> {
    session.registry.definition(name, session.folder())
}

fn show(definition: &Definition) -> Report {
    let parent = definition.parent.as_ref().map(|parent| format!(", extends {parent}")).unwrap_or_default();
    let role = if definition.is_abstract() { ", abstract" } else { "" };
    let mut page = Page::from(
        Tone::Strong
            .of(&definition.name)
            .and(Tone::Dim, format_args!("  {}{parent}{role}", definition.origin)),
    );
    page.append(portrait(definition));
    let noted = |line: Line, field: &str| match definition.inherited.get(field) {
        Some(giver) => line.and(Tone::Dim, format_args!("  (inherited from {giver})")),
        None => line,
    };
    let row = |field: &str, text: String| [field.into(), noted(text.into(), field)];
    let mut rows: Vec<[Line; 2]> = definition
        .values()
        .filter(|(name, _)| !is_bookkeeping(name) && !definition.leaves_open(name))
        .map(|(name, value)| row(name, thousands(value)))
        .collect();
    if let Form::Group(lineup) = &definition.form {
        rows.push(row(
            if lineup.is_a_party() { "party" } else { "members" },
            lineup.spell(|member| member.name.clone()).join(", "),
        ));
        rows.push(row("in all", count(lineup.size(), "creature")));
    }
    rows.extend(definition.strategy().map(|strategy| row("strategy", strategy.to_string())));
    let file = &definition.file;
    rows.extend(file.answer.iter().map(|answer| row("answer", answer.to_string())));
    rows.extend(file.intent.iter().map(|intent| row("intent", intent.to_string())));
    rows.extend(file.initiative.iter().map(|initiative| row("initiative", initiative.text().to_owned())));
    rows.extend(file.aim.iter().map(|aim| row("aim", aim.text().to_owned())));
    rows.extend(file.hooks().map(|hook| row(hook.trigger.map_or("", Trigger::key), steps(&hook.command))));
    let written_under = Table::keys(&file.commands).chain(["!"]);
    for ((key, command), under) in definition.commands().into_iter().zip(written_under) {
        let shown_key = if command.is_hidden() && command.name.is_some() { ' ' } else { key };
        rows.push([label(shown_key, command), noted(steps(command).into(), under)]);
    }
    for (name, written) in Table::entries(&file.effects) {
        rows.push([Tone::Magick.of(name.text()), noted(effect(name.text(), written).into(), name.text())]);
    }
    page.table([Align::Left; 2], rows);
    if let Some(notes) = file.notes.as_ref().filter(|notes| !notes.0.is_empty()) {
        page.say(Tone::Strong.of("Notes"));
        for (key, note) in &notes.0 {
            let text = note.as_str().map_or_else(|| note.to_string(), |text| text.trim().replace('\n', " "));
            page.hang(4, noted(Tone::Dim.of(format_args!("  {key}: ")).plain(text), &format!("notes.{key}")));
        }
    }

    let commands = definition.commands().into_iter().map(|(key, command)| {
        merged(json!({ "key": key, "name": command.name_or(key) }), without_nulls(json!(command)))
    });
    let mut json = summary_json(definition);
    json["description"] = definition.description().into();
    json["commands"] = commands.collect();
    json["strategy"] = json!(definition.strategy());
    json["answer"] = json!(file.answer);
    let CreatureFile { intent, initiative, aim, last_words, each_turn, on, effects, notes, .. } = file;
    let more = json!({
        "intent": intent, "initiative": initiative, "last_words": last_words, "each_turn": each_turn, "on": on, "effects": effects,
        "notes": notes, "aim": aim,
    });
    let mut json = merged(json, without_nulls(more));
    json["inherited"] = definition.inherited.iter().map(|(field, giver)| (field, giver.as_str())).collect();
    Report { page, json }
}

/// Less the fields that are not set, at any depth.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, it)| !it.is_null())
            .map(|(key, it)| (key, without_nulls(it)))
            .collect(),
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        value => value,
    }
}
