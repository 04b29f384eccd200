//! A command as the steps that it runs.

use super::file::Command;
use super::speech::Speech;
use super::table::Table;
use super::target::{Aim, Target};
use super::value::{CommandName, Condition};
use crate::diagnostic::Passage;
use crate::formula::{Formula, Template, spell_word};

/// The steps of a command that change a trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Spends one's own trait.
    Cost,
    /// Takes from the enemy's trait.
    Drain,
    /// Adds to the enemy's trait.
    Inflict,
    /// Adds to one's own trait.
    Gain,
    /// Gives one's own trait a new value.
    Set,
}

impl Step {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Cost => "cost",
            Self::Drain => "drain",
            Self::Inflict => "inflict",
            Self::Gain => "gain",
            Self::Set => "set",
        }
    }

    pub(crate) fn is_on_enemy(self) -> bool {
        matches!(self, Self::Drain | Self::Inflict)
    }
}

/// The steps by which a creature goes from a battle alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Leave,
    Yield,
    /// It is the enemy that goes.
    Spare,
}

impl Exit {
    pub fn word(self) -> &'static str {
        ["leave", "yield", "spare"][self as usize]
    }
}

impl Command {
    /// Each with its condition, in the order in which they are tried. One that is `false` is left out.
    pub fn exits(&self) -> impl Iterator<Item = (Exit, &Formula)> {
        let all = [(Exit::Leave, &self.leave), (Exit::Yield, &self.r#yield), (Exit::Spare, &self.spare)];
        let written = all.into_iter().filter_map(|(exit, condition)| Some((exit, &condition.as_ref()?.0)));
        written.filter(|(_, condition)| condition.constant() != Some(0))
    }

    pub fn name_or(&self, key: char) -> String {
        self.name.as_ref().map_or_else(|| key.to_string(), |name| name.text().to_owned())
    }

    /// Whether `typed` is this command's name or its `key`.
    pub fn answers_to(&self, key: char, typed: &str) -> bool {
        typed.parse() == Ok(key) || self.name.as_ref().is_some_and(|name| name.text() == spell_word(typed))
    }

    /// Every change to a trait, in the order in which they run.
    pub fn changes(&self) -> impl Iterator<Item = (Step, &Passage, &Formula)> {
        let Self { cost, drain, inflict, gain, set, .. } = self;
        let rest = [(Step::Drain, drain), (Step::Inflict, inflict), (Step::Gain, gain), (Step::Set, set)];
        let rest = rest.map(|(step, table)| Table::entries(table).map(move |(key, it)| (step, key, it)));
        Table::entries(cost).map(|(key, it)| (Step::Cost, key, &it.0)).chain(rest.into_iter().flatten())
    }

    /// Every formula in the order in which they run, each with the part that it is.
    pub fn parts(&self) -> Vec<(Part<'_>, &Formula)> {
        let changes = self.changes().map(|(step, name, amount)| (Part::Change(step, name), amount));
        let mut parts: Vec<_> = changes.collect();
        let rolls = Table::entries(&self.roll).map(|(name, roll)| (Part::Roll(name), roll));
        let costs = Table::entries(&self.cost).count();
        parts.splice(costs..costs, rolls);
        let refusal = self.refuse.iter().flat_map(Template::formulas).map(|blank| (Part::Words, blank));
        parts.splice(..0, self.when.iter().map(|when| (Part::When, &when.0)).chain(refusal));
        parts.splice(..0, self.aim.iter().filter_map(Aim::formula).map(|aim| (Part::Aim, aim)));
        parts.extend(self.say.iter().flat_map(Speech::formulas).map(|blank| (Part::Words, blank)));
        parts.extend(self.exits().map(|(exit, condition)| (Part::Exit(exit), condition)));
        parts.extend(self.fight.iter().map(|it| (Part::Blow("fight"), it)));
        parts.extend(self.damage.iter().map(|it| (Part::Blow("damage"), it)));
        parts
    }

    pub fn kinds(&self) -> impl Iterator<Item = &str> {
        self.kind.iter().flat_map(|kinds| &kinds.0).map(Passage::text)
    }

    pub fn target(&self) -> Target {
        self.target.unwrap_or_default()
    }

    /// Nobody deals itself a blow, or spares itself.
    pub fn reaches_itself(&self) -> bool {
        let spares = self.exits().any(|(exit, _)| exit == Exit::Spare);
        self.target().is_friendly() && self.fight.is_none() && self.damage.is_none() && !spares
    }

    /// This command, always refused in these words.
    pub fn refused(&self, words: &str) -> Self {
        let words = Passage::typed(words);
        let never = Condition(Formula::number(0, words.span()));
        Self { when: Some(never), refuse: Template::parse(words).ok(), ..self.clone() }
    }

    pub fn is_free(&self) -> bool {
        self.free == Some(true)
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden == Some(true)
    }

    /// The move of a hero who has no other.
    pub fn waiting() -> Self {
        Self { name: Some(CommandName(Passage::typed("wait"))), hidden: Some(true), ..Self::default() }
    }
}

/// What a formula of a command is for.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Aim,
    When,
    Change(Step, &'a Passage),
    Roll(&'a Passage),
    /// In `refuse` or `say`.
    Words,
    Exit(Exit),
    /// Under this key.
    Blow(&'static str),
}

impl Part<'_> {
    pub fn key(self) -> &'static str {
        match self {
            Self::Aim => "aim",
            Self::When => "when",
            Self::Change(step, _) => step.word(),
            Self::Roll(_) => "roll",
            Self::Words => "say",
            Self::Exit(exit) => exit.word(),
            Self::Blow(key) => key,
        }
    }

    pub fn may_roll(self) -> bool {
        !matches!(self, Self::When | Self::Words | Self::Change(Step::Cost, _))
    }
}
