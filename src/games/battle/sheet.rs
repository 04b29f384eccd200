//! Creatures on paper.

use serde_json::{Value, json};

use crate::creature::{Command, Definition, Form, Routine, STATS};
use crate::creature::{Effect, Exit, Part, Step, Trigger, is_bookkeeping};
use crate::diagnostic::Passage;
use crate::page::{Line, Page, Tone};
use crate::text::list;

/// A picture is small, whatever its file says.
const ART_LINES: usize = 12;
const ART_COLUMNS: usize = 76;

pub fn summary_json(definition: &Definition) -> Value {
    let mut json = json!({ "name": definition.name, "source": definition.origin.to_string(), "extends": definition.parent });
    for stat in STATS {
        json[stat] = definition.value(stat).filter(|_| !definition.leaves_open(stat)).into();
    }
    if definition.is_abstract() {
        json["abstract"] = true.into();
    }
    json["traits"] =
        definition.values().skip(STATS.len()).filter(|(name, _)| !is_bookkeeping(name)).collect();
    if let Form::Group(lineup) = &definition.form {
        json[if lineup.is_a_party() { "party" } else { "array" }] =
            lineup.spell(|member| member.name.clone()).into();
        json["size"] = lineup.size().into();
    }
    json
}

pub fn picture(definition: &Definition) -> Page {
    let mut page = Page::default();
    for line in definition.art().unwrap_or_default().trim_matches('\n').lines().take(ART_LINES) {
        page.draw(Tone::Picture.of(format_args!("  {line:.ART_COLUMNS$}")));
    }
    page
}

/// Its picture and its description, between blank lines.
pub fn portrait(definition: &Definition) -> Page {
    let mut page = Page::default();
    page.gap().append(picture(definition));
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

/// What its author says of it, or else its steps.
pub fn about(command: &Command) -> String {
    command.help.as_ref().map_or_else(|| steps(command), |help| help.text().to_owned())
}

/// What its author says of it, or else the gist of its steps, with no formula.
pub fn in_words(command: &Command) -> String {
    if let Some(help) = &command.help {
        return help.text().to_owned();
    }
    let mut deeds = Vec::new();
    for (step, name, _) in command.changes().filter(|(_, name, _)| !is_bookkeeping(name.text())) {
        let verb = match step {
            Step::Cost => "spends",
            Step::Drain => "drains",
            Step::Inflict => "inflicts",
            Step::Gain => "gains",
            Step::Set => "changes its",
        };
        deeds.push(format!("{verb} {}", name.text()));
    }
    deeds.extend(command.exits().map(|(exit, condition)| match (exit, condition.constant()) {
        (Exit::Spare, Some(_)) => "spares the other side".to_owned(),
        (Exit::Spare, None) => "may spare the other side".to_owned(),
        (_, Some(_)) => format!("{}s", exit.word()),
        (_, None) => format!("may {}", exit.word()),
    }));
    deeds.extend((command.fight.is_some() || command.damage.is_some()).then(|| "deals a blow".to_owned()));
    let whom = ["", ", for an ally", ", for every foe", ", for every ally"][command.target() as usize];
    if deeds.is_empty() { "lets a turn pass".to_owned() } else { list(deeds, "and") + whom }
}

/// Steps or rules that name a creature's bookkeeping would explain nothing.
pub fn is_plain_words(text: &str) -> bool {
    !text.split(|it: char| !it.is_alphanumeric() && it != '_').any(is_bookkeeping)
}

/// What a command or a hook does, spelt out.
pub fn steps(command: &Command) -> String {
    let mut steps = Vec::from_iter(command.target.map(|target| format!("target {}", target.word())));
    steps.extend(command.aim.iter().map(|aim| format!("aim {}", aim.text())));
    for (part, formula) in command.parts() {
        steps.push(match part {
            Part::When => format!("when {}", formula.text()),
            Part::Change(_, name) | Part::Roll(name) => {
                format!("{} {} = {}", part.key(), name.text(), formula.text())
            }
            Part::Blow(key) => format!("{key} = {}", formula.text()),
            Part::Exit(exit) if formula.constant().is_some() => exit.word().to_owned(),
            Part::Exit(exit) => format!("{} if {}", exit.word(), formula.text()),
            Part::Aim | Part::Words => continue,
        });
    }
    steps.extend(command.kind.iter().map(|_| format!("kind {}", list(command.kinds(), "and"))));
    steps.extend(
        command.then.iter().map(|then| format!("then {}", list(then.iter().map(Passage::text), "and"))),
    );
    if steps.is_empty() {
        let idle = if command.is_free() { "nothing" } else { "let a turn pass" };
        steps.push(if command.say.is_some() { "say a line" } else { idle }.to_owned());
    }
    steps.extend(
        [("free", command.is_free()), ("hidden", command.is_hidden())]
            .iter()
            .filter(|it| it.1)
            .map(|it| it.0.to_owned()),
    );
    steps.join("; ")
}

/// When a hook runs, and its steps.
pub fn hook(hook: Routine) -> String {
    format!("{}: {}", hook.trigger.map_or("", Trigger::key), steps(&hook.command))
}

/// What its author says of an effect, or else its hooks.
pub fn effect(name: &str, effect: &Effect) -> String {
    let stuns = match (effect.skips, effect.stuns) {
        (Some(true), _) => Some("its bearer loses that many moves".to_owned()),
        (_, Some(true)) => Some("its bearer cannot act".to_owned()),
        _ => None,
    };
    let hooks = effect.hooks(name).map(hook);
    let spelt_out = || stuns.into_iter().chain(hooks).collect::<Vec<_>>().join(". ");
    effect.help.as_ref().map_or_else(spelt_out, |help| help.text().to_owned())
}
