//! Reads the names and the prose in the file of a long game.

use super::problem::CampaignProblem;
use crate::diagnostic::{Diagnostic, Error, Passage};
use crate::document::{self, Fields, Node};
use crate::formula::spell_word;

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

/// Gives another game's error its place in this file.
pub fn at(written: &Passage, error: impl Into<Error>) -> Error {
    error.into().map(|each| each.at(&written.span()))
}
