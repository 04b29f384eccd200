//! Reads the names and the prose in the file of a long game.

use schemars::{JsonSchema, json_schema};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::problem::CampaignProblem;
use crate::creature::CreatureFile;
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source, Span};
use crate::document::{self, Format, Node, by_hand, described};
use crate::formula::spell_word;
use crate::games::puzzle::rules::Size;
use crate::limits;
use crate::registry::{OtherFormat, Registry};
use crate::session::{Documents, Session};
use crate::text::fold;

const CREATURE_HELP: &str = "`battle FILE` fights it, and `gauntlet --with FILE` mixes it in";

/// A text of this name that was defined in place, as in a save, or else the file. With it come the creatures
/// that it can name.
pub fn source(name: &str, session: &mut Session) -> Result<(Source, Registry), Error> {
    let (path, mut registry) = (session.folder().locate(name), session.registry.clone());
    if let Some(defined) = session.notes.get::<Documents>().0.get(&fold(name)) {
        return Ok((defined.clone(), registry));
    }
    registry.borrow_beside(&*session.host, &path);
    Ok((Source::read(&*session.host, &path, limits::TOML_BYTES)?, registry))
}

/// A whole file, unless it is not TOML, is plainly not of this kind, or is in a later format. With it come the
/// keys that the unknown ones at its top were probably slips for.
pub fn file<T: DeserializeOwned>(
    source: Source,
    (kind, format): (&OtherFormat, Format),
    findings: &mut Findings,
) -> Option<(T, Span, Vec<&'static str>)> {
    let root = findings.keep(document::parse(source).map_err(|unreadable| unreadable.error))?;
    let (top, has) = (root.span.clone(), |key: &&str| root.get(key).is_some());
    let other = OtherFormat::of(&root).filter(|it| it.noun != kind.noun).map(|it| (it.noun, it.help));
    let creature =
        ["life", "extends", "array", "party"].iter().any(has).then_some(("a creature", CREATURE_HELP));
    if let Some((noun, help)) = other.or(creature).filter(|_| !has(&kind.keys[0])) {
        findings.add(root.blame(CampaignProblem::OtherKind(noun, kind.noun, help)));
        return None;
    }
    format.read(root, findings).map(|(file, meant)| (file, top, meant))
}

/// The `[[creatures]]` of a file, which the registry reads.
#[derive(Default)]
pub struct Creatures(pub Vec<Node>);

/// A name that can be shown and typed.
pub struct Label(pub String);

/// The file's own name, by which a save starts it.
pub struct Title(pub String);

/// A text with a paragraph to a line.
pub struct Paragraphs(pub String);

/// The names in a list of texts, or in one text with commas between.
#[derive(Default)]
pub struct Names(pub Vec<Passage>);

pub struct LockSize(pub Size);

by_hand! {
    for Creatures = |node, _| Ok(Self(node.into_list().map_err(|it| it.help("begin each creature with [[creatures]]"))?));
    for Label = |node, _| Ok(Self(name(&node)?));
    for Title = |node, _| match name(&node)? {
        title if title.starts_with('-') => Err(node.blame(CampaignProblem::TitleLikeOption).into()),
        title => Ok(Self(title)),
    };
    for Paragraphs = |node, _| Ok(Self(reflow(node.text()?.text())));
    for Names = |node, _| Ok(Self(names(node)?));
    for LockSize = |node, _| {
        let size = node.number_or_text()?;
        size.text().trim().parse::<Size>().map(Self).map_err(|error| at(&size, error))
    };
}

described! {
    for Creatures = |_| json_schema!({ "type": "array", "items": { "$ref": "#/definitions/creature" } });
    for Label = |_| json_schema!({ "type": "string" });
    for Title = |_| json_schema!({ "type": "string" });
    for Paragraphs = |_| json_schema!({ "type": "string" });
    for Names = |_| json_schema!({ "type": ["string", "array"], "items": { "type": "string" } });
    for LockSize = |_| json_schema!({ "type": ["string", "integer"] });
}

/// The JSON Schema of a long game's file, with that of the creatures in it.
pub fn schema<T: JsonSchema>() -> Value {
    let mut schema = document::schema::<T>();
    schema["definitions"]["creature"] = document::schema::<CreatureFile>();
    schema
}

impl Paragraphs {
    pub fn or_empty(field: &Option<Self>) -> String {
        field.as_ref().map(|Self(text)| text.clone()).unwrap_or_default()
    }

    pub fn on_one_line(field: &Option<Self>) -> String {
        Self::or_empty(field).replace('\n', " ")
    }
}

impl Names {
    pub fn of(field: &Option<Self>) -> &[Passage] {
        field.as_ref().map_or(&[], |Self(names)| names)
    }
}

fn name(node: &Node) -> Result<String, Diagnostic> {
    Ok(document::name(&node.text()?)?.text().to_owned())
}

/// What a test calls it, such as `has.lamp`.
pub fn flag(prefix: &str, id: &Passage) -> String {
    format!("{prefix}.{}", spell_word(id.text()).replace([' ', '-'], "_"))
}

/// A paragraph to a line, so that text wraps to the player's screen and not the author's.
pub fn reflow(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

fn names(node: Node) -> Result<Vec<Passage>, Diagnostic> {
    let written = match node.text() {
        Ok(text) => vec![text],
        Err(_) => node.into_list()?.iter().map(Node::text).collect::<Result<_, _>>()?,
    };
    let mut names = Vec::new();
    for passage in written {
        let mut start = 0;
        for piece in passage.text().split(',') {
            names.push(passage.part(start..start + piece.len()).trim());
            start += piece.len() + 1;
        }
    }
    Ok(names)
}

/// Gives another game's error its place in this file.
pub fn at(written: &Passage, error: impl Into<Error>) -> Error {
    error.into().map(|each| each.at(&written.span()))
}
