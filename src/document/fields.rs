//! Matches a table's keys to the fields of a struct, and reports those that match none.

use super::{DocumentProblem, Node};
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::text::{closest, excerpt, fold};

/// Advice on an unknown key that is better than the usual, if there is any.
pub type Advice = fn(&Passage, &Node) -> Option<Diagnostic>;

pub struct Fields {
    /// Each under the struct's own spelling of its key.
    pub known: Vec<(&'static str, Node)>,
    /// The keys that the unknown ones were probably slips for.
    pub meant: Vec<&'static str>,
}

impl Fields {
    /// Keys match whatever their case. What is not a table is reported, and has no fields. `above` are the keys
    /// of the file's top, which TOML puts in the last table opened.
    pub fn of(
        node: Node,
        keys: &[&'static str],
        above: &[&str],
        advice: Advice,
        findings: &mut Findings,
    ) -> Self {
        let mut fields = Self { known: Vec::new(), meant: Vec::new() };
        for (key, value) in findings.keep(node.into_table()).unwrap_or_default() {
            let folded = fold(key.text());
            match keys.iter().find(|known| known.bytes().filter(|&it| it != b'_').eq(folded.bytes())) {
                Some(&known) if fields.known.iter().any(|&(other, _)| other == known) => {
                    findings.add(key.blame(DocumentProblem::SetTwice(known.into())))
                }
                Some(&known) => fields.known.push((known, value)),
                None if findings.is_full() => {}
                None if let Some(better) = advice(&key, &value) => findings.add(better),
                None => {
                    fields.meant.extend(closest(&folded, keys));
                    findings.add(if above.iter().any(|top| fold(top) == folded) {
                        key.blame(DocumentProblem::MisplacedKey(excerpt(key.text())))
                    } else {
                        key.blame(DocumentProblem::UnknownKey(excerpt(key.text()), keys.to_vec()))
                            .suggest(&folded, keys)
                    });
                }
            }
        }
        fields
    }
}
