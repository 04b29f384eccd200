//! Strategies: lists of rules, of which the first that applies is played.
//!
//! ```text
//! strategy = rule { (";" | line end) rule }        `#` starts a comment
//! rule     = (key | command name | "random") [ "if" formula ]
//! ```

use super::problem::FormulaProblem;
use super::{Formula, spell_word};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::limits;
use crate::text::excerpt;

#[derive(Clone, Debug)]
pub struct Strategy {
    pub rules: Vec<Clause>,
    pub passage: Passage,
}

/// One rule as it is written.
#[derive(Clone, Debug)]
pub struct Clause {
    pub play: Play,
    pub condition: Option<Formula>,
    pub passage: Passage,
}

#[derive(Clone, Debug)]
pub enum Play {
    Random,
    /// A key or a name.
    Command(Passage),
}

impl Strategy {
    /// A foe's answer, whose conditions may roll the game's dice.
    pub fn parse(passage: Passage) -> Result<Self, Error> {
        let mut findings = Findings::default();
        let mut rules = Vec::new();
        for (index, text) in split(&passage).enumerate() {
            if index == limits::RULES {
                findings.add(text.blame(FormulaProblem::TooManyRules));
                break;
            }
            rules.extend(findings.keep(Clause::parse(text)));
        }
        findings.into_result()?;
        if rules.is_empty() {
            return Err(passage.blame(FormulaProblem::EmptyStrategy).into());
        }
        Ok(Self { rules, passage })
    }

    pub fn parse_for_hero(passage: Passage) -> Result<Self, Error> {
        let strategy = Self::parse(passage)?;
        strategy.conditions().try_for_each(|condition| condition.forbid_dice("a hero's condition"))?;
        Ok(strategy)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Formula> {
        self.rules.iter().filter_map(|rule| rule.condition.as_ref())
    }

    /// The keys and names that the rules play.
    pub fn commands(&self) -> impl Iterator<Item = &Passage> {
        self.rules.iter().filter_map(|rule| match &rule.play {
            Play::Command(command) => Some(command),
            Play::Random => None,
        })
    }
}

/// On one line.
impl std::fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let rules: Vec<&str> = self.rules.iter().map(|rule| rule.passage.text()).collect();
        formatter.write_str(&rules.join("; "))
    }
}

/// The text of each rule.
fn split(passage: &Passage) -> impl Iterator<Item = Passage> {
    let mut start = 0;
    let mut in_comment = false;
    let pieces = passage.text().split_inclusive([';', '\n', '#']).filter_map(move |piece| {
        let rule =
            (!in_comment).then(|| passage.part(start..start + piece.trim_end_matches([';', '#']).len()));
        start += piece.len();
        in_comment = piece.ends_with('#') || in_comment && !piece.ends_with('\n');
        rule
    });
    pieces.map(|rule| rule.trim()).filter(|rule| !rule.text().is_empty())
}

impl Clause {
    fn parse(passage: Passage) -> Result<Self, Diagnostic> {
        let (command, rest) = match passage.text().chars().next() {
            Some(key) if !key.is_alphanumeric() => {
                (passage.part(0..key.len_utf8()), passage.rest(key.len_utf8()).trim())
            }
            _ => passage.split_word(),
        };
        let play = match spell_word(command.text()).as_str() {
            "random" => Play::Random,
            "best" => return Err(command.blame(FormulaProblem::BestAsRule)),
            "if" => return Err(command.blame(FormulaProblem::RuleWithoutCommand)),
            _ => Play::Command(command),
        };
        let word_end =
            rest.text().find(|character: char| !character.is_alphanumeric()).unwrap_or(rest.text().len());
        let condition = match rest.text() {
            "" => None,
            text if text[..word_end].eq_ignore_ascii_case("if") => {
                Some(Formula::parse(rest.rest(word_end).trim())?)
            }
            text if text.starts_with("--") => {
                return Err(rest.blame(FormulaProblem::OptionAfterCommand(excerpt(text))));
            }
            text => return Err(rest.blame(FormulaProblem::TextAfterCommand(excerpt(text)))),
        };
        Ok(Self { play, condition, passage })
    }
}
