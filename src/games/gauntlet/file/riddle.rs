//! Reads `[[riddles]]`.

use super::TOP_KEYS;
use super::problem::CourseProblem;
use crate::diagnostic::Findings;
use crate::document::{Fields, Node};
use crate::games::campaign::Encounter;
use crate::games::campaign::reading::{at, prose, texts};
use crate::games::gauntlet::course::Riddle;

pub fn read(node: Node, findings: &mut Findings) -> Option<Riddle> {
    let (incomplete, errors) = (node.blame(CourseProblem::IncompleteRiddle), findings.errors());
    let mut fields = Fields::of(node, findings);
    let (clue, words) = (prose(&mut fields, "clue"), fields.take("words", texts).unwrap_or_default());
    fields.finish(&TOP_KEYS);
    if (clue.is_empty() || words.is_empty()) && findings.errors() == errors {
        findings.add(incomplete);
    }
    for word in &words {
        findings.keep(Encounter::riddle(word.text()).map_err(|error| at(word, error)));
    }
    let words = words.iter().map(|word| word.text().to_owned()).collect();
    (findings.errors() == errors).then(|| Riddle { clue: clue.replace('\n', " "), words })
}
