//! From a TOML tree to a creature file, noting all that is wrong with it on its own.

use super::definition::STATS;
use super::file::{Command, CreatureFile, EachTurn, Effects, FORMAT, Table};
use super::reserved::is_reserved;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Fields, Node};
use crate::formula::{Formula, Strategy, Template, is_word, spell_word};
use crate::limits;
use crate::text::{excerpt, fold, is_hidden};

/// The keys that land in the wrong table when they are added at the end of a file.
const TOP_KEYS: [&str; 9] =
    ["life", "strength", "charisma", "weapon", "strategy", "answer", "description", "art", "extends"];
const LONGEST_NAME: usize = 64;

/// As much of the file as makes sense, or only its name if it is in an unknown format.
pub fn creature_file(root: Node, findings: &mut Findings) -> Result<CreatureFile, Option<String>> {
    let (start, is_named) = (root.span.clone(), root.get("name").is_some());
    let mut fields = Fields::of(root, findings);
    let format = fields.take("format", |node| node.format(FORMAT));
    let is_other_format = fields.findings.errors() > 0;
    let name = fields.take("name", |node| creature_name(node.text()?));
    if is_other_format {
        // The rest may be perfectly good in that format.
        return Err(name.map(|name| name.text().to_owned()));
    }
    let mut stat = |stat| fields.node(stat).map(|node| amount(&node, Some("a stat"), fields.findings));
    let [life, strength, charisma, weapon] = STATS.map(&mut stat);
    let mut file = CreatureFile {
        format,
        name,
        life,
        strength,
        charisma,
        weapon,
        extends: fields.text("extends"),
        description: fields.text("description"),
        art: fields.text("art"),
        array: fields.node("array").map(|node| members(node, fields.findings)),
        strategy: fields.take("strategy", |node| Strategy::parse_for_hero(node.text()?)),
        answer: fields.take("answer", |node| Strategy::parse(node.text()?)),
        traits: fields.node("traits").map(|node| traits(node, fields.findings)),
        commands: fields.node("commands").map(|node| commands(node, fields.findings)),
        each_turn: fields.node("each_turn").map(|node| each_turn(node, fields.findings)),
    };
    let meant = fields.finish(&[]);
    if !is_named && !meant.contains(&"name") {
        findings.add(Diagnostic::error("this creature has no name").at(&start).help("add `name = \"…\"`"));
    }
    // A misspelt stat is one mistake, not also a missing stat.
    if file.array.is_none() {
        for (_, stat) in STATS.iter().zip(file.stats_mut()).filter(|(name, _)| meant.contains(name)) {
            stat.get_or_insert_with(|| Formula::number(1, start.clone()));
        }
    }
    Ok(file)
}

pub fn creature_name(name: Passage) -> Result<Passage, Diagnostic> {
    let name = name.trim();
    let text = name.text();
    let fault = if text.contains(is_hidden) {
        "a name cannot hold a control character".to_owned()
    } else if fold(text).is_empty() {
        "a name cannot be empty".to_owned()
    } else if text.chars().count() > LONGEST_NAME {
        format!("this name is past the limit of {LONGEST_NAME} characters")
    } else if text.contains([',', ':']) || text.starts_with('-') || text.to_lowercase().ends_with(".toml") {
        "a lineup could not tell this name apart: it cannot hold `,` or `:`, start with `-` or end in `.toml`"
            .to_owned()
    } else {
        return Ok(name);
    };
    Err(name.error(fault))
}

/// A formula, `diceless` being what to call it if it may not roll. A faulty one is noted and
/// reads as 1, so that what depends on it is not blamed as well.
fn amount(node: &Node, diceless: Option<&str>, findings: &mut Findings) -> Formula {
    let formula = node.number_or_text().and_then(|passage| match diceless {
        Some(role) => Formula::parse_without_dice(passage, role),
        None => Formula::parse(passage),
    });
    findings.keep(formula).unwrap_or_else(|| Formula::number(1, node.span.clone()))
}

fn members(node: Node, findings: &mut Findings) -> Vec<Passage> {
    let empty =
        Diagnostic::error("this array is empty").at(&node.span).help("it needs at least one creature");
    let items = node.into_list().and_then(|items| if items.is_empty() { Err(empty) } else { Ok(items) });
    findings.keep(items).iter().flatten().filter_map(|item| findings.keep(item.text())).collect()
}

/// A word that may name a trait or a command, in its one spelling.
fn word(written: &Passage, role: &str) -> Result<Passage, Diagnostic> {
    let word = spell_word(written.text());
    if !is_word(&word) || word.chars().count() > LONGEST_NAME {
        let error = written.error(format_args!("`{}` cannot name {role}", excerpt(written.text())));
        Err(error.help(format_args!(
            "use one word of at most {LONGEST_NAME} letters, digits and `_`, such as `fire_breath`"
        )))
    } else if is_reserved(&word) {
        Err(written.error(format_args!("`{word}` is a reserved word, and cannot name {role}")))
    } else {
        Ok(Passage::new(word, written.span()))
    }
}

/// A table from traits to amounts.
fn amounts(node: Node, diceless: Option<&str>, most: usize, findings: &mut Findings) -> Table<Formula> {
    let mut table: Vec<(Passage, Formula)> = Vec::new();
    for (index, (key, value)) in findings.keep(node.into_table()).into_iter().flatten().enumerate() {
        if index == most {
            findings.add(key.error(format_args!("this is past the limit of {} traits", limits::TRAITS)));
            break;
        }
        let Some(name) = findings.keep(word(&key, "a trait")) else { continue };
        if table.iter().any(|(other, _)| other.text() == name.text()) {
            findings.add(key.error(format_args!("`{}` is set twice", name.text())));
        }
        table.push((name, amount(&value, diceless, findings)));
    }
    Table(table)
}

fn traits(mut node: Node, findings: &mut Findings) -> Table<Formula> {
    node.retain(|key, value| {
        let name = spell_word(key.text());
        // A trait may well be called `answer`, if it is a number or grows from its parent's.
        let is_prose = value
            .text()
            .is_ok_and(|text| text.text().trim().parse::<i64>().is_err() && !text.text().contains(&name));
        let is_misplaced =
            STATS.contains(&&*name) || name == "name" || TOP_KEYS.contains(&&*name) && is_prose;
        if is_misplaced {
            findings.add(
                key.error(format_args!("`{name}` is not a custom trait"))
                    .help("move it above the first [table]"),
            );
        }
        !is_misplaced
    });
    amounts(node, Some("a trait's first value"), limits::TRAITS, findings)
}

fn commands(node: Node, findings: &mut Findings) -> Table<Command> {
    let entries = findings.keep(node.into_table()).into_iter().flatten();
    let commands = entries.filter_map(|(key, node)| {
        let command = command(node, findings);
        findings.keep(check_key(&key)).map(|()| (key, command))
    });
    Table(commands.collect())
}

fn check_key(key: &Passage) -> Result<(), Diagnostic> {
    let is_mark = |mark: char| mark.is_ascii_punctuation() || "¡¢£¤¥§©«¬®°±¶·»¿×÷€".contains(mark);
    match key.text().parse() {
        Ok(mark) if is_mark(mark) && !r#"#;:?"'\-"#.contains(mark) => Ok(()),
        _ => Err(key
            .error(format_args!("`{}` cannot be a command's key", excerpt(key.text())))
            .help(r#"a key is one punctuation mark other than # ; : ? " ' \ -, as in [commands."!"]; a word goes in its `name`"#)),
    }
}

fn command(node: Node, findings: &mut Findings) -> Command {
    let mut fields = Fields::of(node, findings);
    let command = Command {
        name: fields.take("name", |node| word(&node.text()?.trim(), "a command")),
        help: fields.text("help"),
        when: condition(&mut fields),
        cost: step(&mut fields, "cost", Some("a cost")),
        refuse: fields.take("refuse", |node| Template::parse(node.text()?)),
        effects: effects(&mut fields),
        fight: fields.node("fight").map(|node| amount(&node, None, fields.findings)),
    };
    fields.finish(&TOP_KEYS);
    command
}

fn each_turn(node: Node, findings: &mut Findings) -> EachTurn {
    let mut fields = Fields::of(node, findings);
    let each_turn = EachTurn { when: condition(&mut fields), effects: effects(&mut fields) };
    fields.finish(&TOP_KEYS);
    each_turn
}

fn condition(fields: &mut Fields) -> Option<Formula> {
    fields.node("when").map(|node| amount(&node, Some("`when`"), fields.findings))
}

fn effects(fields: &mut Fields) -> Effects {
    Effects {
        drain: step(fields, "drain", None),
        inflict: step(fields, "inflict", None),
        gain: step(fields, "gain", None),
        set: step(fields, "set", None),
        say: fields.take("say", |node| Template::parse(node.text()?)),
    }
}

fn step(fields: &mut Fields, name: &'static str, diceless: Option<&str>) -> Option<Table<Formula>> {
    fields.node(name).map(|node| amounts(node, diceless, limits::TRAITS + STATS.len(), fields.findings))
}
