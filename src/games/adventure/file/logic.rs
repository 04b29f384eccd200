//! Reads formulas and prose, and finds what their names stand for.

use indexmap::{IndexMap, IndexSet};

use super::format::{ProseFile, TellingFile};
use super::problem::WorldProblem;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Node, TextOr};
use crate::formula::{Formula, Name, Piece, Term, Whose, spell_word};
use crate::games::adventure::logic::{Fact, FlagId, Prose};
use crate::games::adventure::state::ChallengeCounts;
use crate::games::campaign::Index;
use crate::games::campaign::reading::{flag, reflow};
use crate::text::excerpt;

/// Every name that a formula may use.
pub struct Glossary {
    pub facts: IndexMap<String, Fact>,
    pub flags: usize,
    traits: IndexSet<String>,
}

impl Glossary {
    /// `flags` are the keys of every `set`, and `traits` all that the hero has or can gain.
    pub fn new<'a>(
        places: &Index,
        items: &Index,
        flags: &[Passage],
        traits: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut facts = IndexMap::new();
        let mut name = |prefix, ids: &mut dyn Iterator<Item = &Passage>, fact: fn(usize) -> Fact| {
            for (number, id) in ids.enumerate() {
                facts.entry(flag(prefix, id)).or_insert(fact(number));
            }
        };
        name("at", &mut places.ids(), Fact::At);
        name("has", &mut items.ids(), Fact::Has);
        name("seen", &mut places.ids(), Fact::Seen);
        name("won", &mut places.ids(), Fact::Won);
        name("flag", &mut flags.iter(), Fact::Flag);
        let traits = traits.flat_map(|name| [name.to_owned(), format!("start.{name}")]);
        Self {
            facts,
            flags: flags.len(),
            traits: traits.chain(ChallengeCounts::NAMES.map(String::from)).collect(),
        }
    }

    pub fn flag(&self, name: &Passage) -> Option<FlagId> {
        let Some(&Fact::Flag(flag)) = self.facts.get(&flag("flag", name)) else { return None };
        Some(flag)
    }

    /// A whole number, `true`, `false` or a text.
    pub fn formula(&self, node: &Node) -> Result<Formula<Fact>, Diagnostic> {
        let written =
            node.boolean().map(|truth| Passage::new(i64::from(truth).to_string(), node.span.clone()));
        self.link(written.or_else(|_| node.number_or_text())?)
    }

    fn link(&self, written: Passage) -> Result<Formula<Fact>, Diagnostic> {
        Formula::parse_without_dice(written, "an adventure's formula")?
            .link(&mut |name| self.fact(name).map(Term::Name))
    }

    fn fact(&self, name: &Name) -> Result<Fact, Diagnostic> {
        let of_the_hero = || self.traits.get(&name.path).cloned().map(Fact::Hero);
        self.facts.get(&name.path).cloned().or_else(of_the_hero).ok_or_else(|| {
            let problem = if name.path.starts_with("flag.") {
                WorldProblem::UnsetFlag
            } else {
                WorldProblem::UnknownFact
            };
            let prefixed = ["flag", "has"].map(|prefix| format!("{prefix}.{}", name.path));
            let error = name.passage.blame(problem(excerpt(&name.path)));
            match prefixed.iter().find(|it| self.facts.contains_key(*it)) {
                Some(meant) => error.suggest(meant, [meant]),
                None => error.suggest(&name.path, self.facts.keys().chain(&self.traits)),
            }
        })
    }

    /// A faulty one is noted, and gives nothing.
    pub fn condition(&self, when: &Option<Node>, findings: &mut Findings) -> Option<Formula<Fact>> {
        findings.keep(self.formula(when.as_ref()?))
    }

    pub fn prose(&self, written: Option<&ProseFile>, findings: &mut Findings) -> Prose {
        let telling = |written: &TextOr<TellingFile>| match written {
            TextOr::Text(text) => Some((None, self.pieces(text, findings))),
            TextOr::Table(table) => {
                let (TellingFile { when, text }, errors) = (&table.value, findings.errors());
                let when = self.condition(when, findings);
                if text.is_none() && table.is_sound && findings.errors() == errors {
                    findings.add(table.blame(WorldProblem::NothingToTell));
                }
                Some((when, self.pieces(text.as_ref()?, findings)))
            }
        };
        Prose(written.iter().flat_map(|it| &it.0).filter_map(telling).collect())
    }

    /// Prose was plain text before it had blanks, so braces that hold no formula stay as they are.
    fn pieces(&self, written: &Passage, findings: &mut Findings) -> Vec<Piece<Fact>> {
        let (text, mut pieces) = (reflow(written.text()), Vec::new());
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once('{') {
            pieces.push(Piece::Text(before.replace("}}", "}")));
            let inside =
                after.find(['{', '}']).filter(|&end| after[end..].starts_with('}')).map(|end| &after[..end]);
            let blank = inside.and_then(|inside| {
                Some((self.blank(inside, written, findings)?, &after[inside.len() + 1..]))
            });
            let (piece, left) =
                blank.unwrap_or((Piece::Text("{".into()), after.strip_prefix('{').unwrap_or(after)));
            pieces.push(piece);
            rest = left;
        }
        pieces.push(Piece::Text(if pieces.is_empty() { rest.to_owned() } else { rest.replace("}}", "}") }));
        pieces
    }

    fn blank(&self, inside: &str, written: &Passage, findings: &mut Findings) -> Option<Piece<Fact>> {
        if spell_word(inside.trim()) == "name" {
            return Some(Piece::Name(Whose::Own));
        }
        let at = written.text().find(&format!("{{{inside}}}"));
        let passage = at.map_or_else(
            || Passage::new(inside, written.span()),
            |at| written.part(at + 1..at + 1 + inside.len()),
        );
        let warn = |why: Diagnostic| {
            findings.add(passage.blame(WorldProblem::BracesStay(excerpt(inside), why.message())))
        };
        self.link(passage.clone()).map(Piece::Value).map_err(warn).ok()
    }
}
