use std::sync::Arc;

use serde_json::{Value, json};

use crate::creature::{Definition, Form};
use crate::diagnostic::{Error, problems};
use crate::games::battle::sheet::{label, portrait, steps, summary_json};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Command, Done, Entry, Group, Operand, Report, Session};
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

impl Command for Show {
    fn run(&self, session: &mut Session) -> Done {
        session.report(show(&*one_creature(session, &self.name.join(" "))?))
    }
}

problems! { enum ShowProblem { Invalid { NotOneCreature => "expected one name or one file, not a lineup"; } }}

pub fn one_creature(session: &Session, name: &str) -> Result<Arc<Definition>, Error> {
    Ok(session
        .registry
        .lineup(name, session.scope.folder())?
        .only()
        .ok_or(ShowProblem::NotOneCreature)?
        .clone())
}

fn show(definition: &Definition) -> Report {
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
