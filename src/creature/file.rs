//! The creature file format. The comments on the fields are what editors show for them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::diagnostic::Passage;
use crate::formula::{Formula, Strategy, Template};

pub const FORMAT: u32 = 1;

/// A creature, or an array of them, for dwemthy.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(title = "dwemthy creature", deny_unknown_fields, extend("required" = ["name"]))]
pub struct CreatureFile {
    /// The version of the format.
    #[schemars(range(min = 1, max = FORMAT))]
    pub format: Option<u32>,
    /// What it is called. Names match whatever their case, spaces, `-` or `_`.
    pub name: Option<Passage>,
    /// A creature from which to inherit all that this file does not set.
    pub extends: Option<Passage>,
    /// A sentence or two, shown when it emerges.
    pub description: Option<Passage>,
    /// A small picture of several lines.
    pub art: Option<Passage>,
    /// The members of an array, in order, each `Name` or `Name:count`. An array has no stats.
    pub array: Option<Vec<Passage>>,
    /// It is dead at 0. With `extends`, any stat may be a formula over the parent's.
    pub life: Option<Formula>,
    /// A blow deals `rand(strength + the weapon used)`.
    pub strength: Option<Formula>,
    /// Rolled when it is hit, for a chance of healing magick.
    pub charisma: Option<Formula>,
    /// The weapon of its plain answering blow.
    pub weapon: Option<Formula>,
    /// How it plays as a hero on autopilot, such as `% if life < 60; ^`. Otherwise `random`.
    pub strategy: Option<Strategy>,
    /// How it answers as a foe, with its own commands in place of the plain blow.
    pub answer: Option<Strategy>,
    /// Numbers of its own, such as `bombs = 3`.
    pub traits: Option<Table<Formula>>,
    /// Its commands, each under its key: one punctuation mark other than `# ; : ? " ' \ -`.
    pub commands: Option<Table<Command>>,
    /// Steps that run at the end of every turn.
    pub each_turn: Option<EachTurn>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Command {
    /// One word, which can be typed in place of the key.
    pub name: Option<Passage>,
    /// What `help` says of it.
    pub help: Option<Passage>,
    /// A condition without dice. If it is false, the command is refused.
    pub when: Option<Formula>,
    /// Own traits to spend, without dice. If any is short, the command is refused.
    pub cost: Option<Table<Formula>>,
    /// What to say when the command is refused.
    pub refuse: Option<Template>,
    #[serde(flatten)]
    pub effects: Effects,
    /// The weapon for a blow. With or without one, the enemy then answers.
    pub fight: Option<Formula>,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct EachTurn {
    /// A condition without dice. If it is false, nothing happens.
    pub when: Option<Formula>,
    #[serde(flatten)]
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Effects {
    /// Amounts taken off the enemy's traits, down to 0 at most.
    pub drain: Option<Table<Formula>>,
    /// Amounts added to the enemy's traits. One that it lacks starts at 0.
    pub inflict: Option<Table<Formula>>,
    /// Amounts added to own traits.
    pub gain: Option<Table<Formula>>,
    /// New values for own traits.
    pub set: Option<Table<Formula>>,
    /// A line of narration. `{name}`, `{enemy.name}` and any `{formula}` without dice are filled in.
    pub say: Option<Template>,
}

/// The steps of a command that change a trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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

impl CreatureFile {
    /// In the order of [`super::STATS`].
    pub fn stats_mut(&mut self) -> [&mut Option<Formula>; 4] {
        [&mut self.life, &mut self.strength, &mut self.charisma, &mut self.weapon]
    }
}

impl Command {
    /// Every change to a trait, in the order in which they run.
    pub fn changes(&self) -> impl Iterator<Item = (Step, &Passage, &Formula)> {
        let Effects { drain, inflict, gain, set, .. } = &self.effects;
        [
            (Step::Cost, &self.cost),
            (Step::Drain, drain),
            (Step::Inflict, inflict),
            (Step::Gain, gain),
            (Step::Set, set),
        ]
        .into_iter()
        .flat_map(|(step, table)| Table::entries(table).map(move |(key, amount)| (step, key, amount)))
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let templates = self.refuse.iter().chain(&self.effects.say).flat_map(Template::formulas);
        self.when.iter().chain(self.changes().map(|(.., amount)| amount)).chain(templates).chain(&self.fight)
    }
}

/// `each_turn` is a command with fewer steps.
impl From<EachTurn> for Command {
    fn from(EachTurn { when, effects }: EachTurn) -> Self {
        Self { when, effects, ..Self::default() }
    }
}

/// Entries in the order written.
#[derive(Clone, Debug)]
pub struct Table<T>(pub Vec<(Passage, T)>);

impl<T> Table<T> {
    /// A table that is left out is an empty one.
    pub fn entries(table: &Option<Self>) -> impl Iterator<Item = (&Passage, &T)> {
        table.iter().flat_map(|table| &table.0).map(|(key, value)| (key, value))
    }

    /// Replaces the entry of this key in its place, or adds one.
    pub fn put(table: &mut Option<Self>, key: Passage, value: T) {
        let entries = &mut table.get_or_insert(Self(Vec::new())).0;
        match entries.iter_mut().find(|(other, _)| other.text() == key.text()) {
            Some(entry) => *entry = (key, value),
            None => entries.push((key, value)),
        }
    }
}
