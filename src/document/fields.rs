//! Takes a table's fields by name, and reports the ones that nobody took.

use super::{DocumentProblem, Node};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::text::{closest, excerpt, fold};

pub struct Fields<'a> {
    /// Each with its folded key.
    left: Vec<(String, Passage, Node)>,
    asked: Vec<&'static str>,
    pub findings: &'a mut Findings,
}

impl<'a> Fields<'a> {
    /// What is not a table is reported, and has no fields.
    pub fn of(node: Node, findings: &'a mut Findings) -> Self {
        let entries = findings.keep(node.into_table()).unwrap_or_default();
        let left = entries.into_iter().map(|(key, value)| (fold(key.text()), key, value)).collect();
        Self { left, asked: Vec::new(), findings }
    }

    /// The field of this name, whatever its case.
    pub fn node(&mut self, name: &'static str) -> Option<Node> {
        if !self.asked.contains(&name) {
            self.asked.push(name);
        }
        let folded = name.replace('_', "");
        let mut matches = self.left.extract_if(.., |(key, ..)| *key == folded);
        let (_, _, first) = matches.next()?;
        for (_, key, _) in matches {
            self.findings.add(key.blame(DocumentProblem::SetTwice(name.into())));
        }
        Some(first)
    }

    /// The field as `read` understands it. A failure is noted and gives nothing.
    pub fn take<T, E: Into<Error>>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(Node) -> Result<T, E>,
    ) -> Option<T> {
        let node = self.node(name)?;
        self.findings.keep(read(node))
    }

    pub fn text(&mut self, name: &'static str) -> Option<Passage> {
        self.take(name, |node| node.text())
    }

    /// Reports the fields left over for which the caller has better advice than [`Self::finish`].
    pub fn explain(&mut self, advice: impl Fn(&Passage, &Node) -> Option<Diagnostic>) {
        self.left.retain(|(_, key, node)| advice(key, node).map(|it| self.findings.add(it)).is_none());
    }

    /// Reports the fields left over, and gives the names that they were probably slips for.
    /// `above` are the keys of the file's top, which TOML puts in the last table opened.
    pub fn finish(self, above: &[&str]) -> Vec<&'static str> {
        let mut meant = Vec::new();
        for (folded, key, _) in &self.left {
            if self.findings.is_full() {
                break;
            }
            meant.extend(closest(folded, self.asked.iter().copied()));
            self.findings.add(if above.iter().any(|top| fold(top) == *folded) {
                key.blame(DocumentProblem::MisplacedKey(excerpt(key.text())))
            } else {
                let unknown = DocumentProblem::UnknownKey(excerpt(key.text()), self.asked.clone());
                key.blame(unknown).suggest(folded, &self.asked)
            });
        }
        meant
    }
}
