//! Reads the names and the prose in the file of a long game.

use super::problem::CampaignProblem;
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source};
use crate::document::{self, Fields, Node};
use crate::formula::spell_word;
use crate::games::puzzle::rules::Size;
use crate::limits;
use crate::registry::OtherFormat;
use crate::session::{Documents, Session};
use crate::text::fold;

const CREATURE_HELP: &str = "`battle FILE` fights it, and `gauntlet --with FILE` mixes it in";

/// A text of this name that was defined in place, as in a save, or else the file.
pub fn source(name: &str, session: &mut Session) -> Result<Source, Error> {
    match session.notes.get::<Documents>().0.get(&fold(name)) {
        Some(defined) => Ok(defined.clone()),
        None => Ok(Source::read(&session.scope.path(name), limits::TOML_BYTES)?),
    }
}

/// The top of a file, unless it is plainly not of this kind, or is in a format later than `newest`.
pub fn top<'f>(
    root: Node,
    kind: &OtherFormat,
    newest: u32,
    findings: &'f mut Findings,
) -> Option<Fields<'f>> {
    let has = |key: &&str| root.get(key).is_some();
    let other = OtherFormat::of(&root).filter(|it| it.noun != kind.noun).map(|it| (it.noun, it.help));
    let creature = ["life", "extends", "array"].iter().any(has).then_some(("a creature", CREATURE_HELP));
    if let Some((noun, help)) = other.or(creature).filter(|_| !has(&kind.keys[0])) {
        findings.add(root.blame(CampaignProblem::OtherKind(noun, kind.noun, help)));
        return None;
    }
    let mut fields = Fields::of(root, findings);
    fields.take("format", |node| node.format(newest));
    // The rest may be perfectly good in that format.
    (fields.findings.errors() == 0).then_some(fields)
}

/// The `[[creatures]]` of a file.
pub fn creatures(fields: &mut Fields) -> Vec<Node> {
    let read =
        |node: Node| node.into_list().map_err(|error| error.help("begin each creature with [[creatures]]"));
    fields.take("creatures", read).unwrap_or_default()
}

/// The file's name, by which a save starts it.
pub fn title(node: &Node) -> Result<String, Diagnostic> {
    let title = name(node)?;
    if title.starts_with('-') { Err(node.blame(CampaignProblem::TitleLikeOption)) } else { Ok(title) }
}

pub fn name(node: &Node) -> Result<String, Diagnostic> {
    Ok(document::name(&node.text()?)?.text().to_owned())
}

/// What a test calls it, such as `has.lamp`.
pub fn flag(prefix: &str, id: &Passage) -> String {
    format!("{prefix}.{}", spell_word(id.text()).replace([' ', '-'], "_"))
}

pub fn prose(fields: &mut Fields, key: &'static str) -> String {
    fields.text(key).map(|text| reflow(text.text())).unwrap_or_default()
}

/// A paragraph to a line, so that text wraps to the player's screen and not the author's.
pub fn reflow(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

/// The names in a list of texts, or in one text with commas between.
pub fn texts(node: Node) -> Result<Vec<Passage>, Diagnostic> {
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

/// Of a lock.
pub fn size(node: &Node) -> Result<Size, Error> {
    let size = node.number_or_text()?;
    size.text().trim().parse::<Size>().map_err(|error| at(&size, error))
}

/// Gives another game's error its place in this file.
pub fn at(written: &Passage, error: impl Into<Error>) -> Error {
    error.into().map(|each| each.at(&written.span()))
}
