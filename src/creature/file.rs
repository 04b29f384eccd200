//! The creature file format. The comments on the fields are what editors show for them.
//!
//! A field that is declared here is read, inherited, saved and put in the schema.

use super::problem::CreatureProblem;
use super::reserved::STATS;
use super::section::{Field, section};
use super::table::{Entry, Table};
use super::value::{CommandName, Condition, Cost, FirstValue, HeroStrategy, Members, Stat};
use crate::diagnostic::{Diagnostic, Passage};
use crate::document::{Decoder, Node};
use crate::formula::{Formula, Strategy, Template};
use crate::text::excerpt;

pub const FORMAT: u32 = 1;

section! {
    /// A creature, or an array of them, for dwemthy.
    #[schemars(title = "dwemthy creature", extend("required" = ["name"]))]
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
        pub array: Option<Members>,
        /// It is dead at 0. With `extends`, any stat may be a formula over the parent's.
        pub life: Option<Stat>,
        /// A blow deals `rand(strength + the weapon used)`.
        pub strength: Option<Stat>,
        /// Rolled when it is hit, for a chance of healing magick.
        pub charisma: Option<Stat>,
        /// The weapon of its plain answering blow.
        pub weapon: Option<Stat>,
        /// How it plays as a hero on autopilot, such as `% if life < 60; ^`. Otherwise `random`.
        pub strategy: Option<HeroStrategy>,
        /// How it answers as a foe, with its own commands in place of the plain blow.
        pub answer: Option<Strategy>,
        /// Numbers of its own, such as `bombs = 3`.
        pub traits: Option<Table<FirstValue>>,
        /// Its commands, each under its key: one punctuation mark other than `# ; : ? " ' \ -`.
        pub commands: Option<Table<Command>>,
        /// Steps that run at the end of every turn.
        pub each_turn: Option<EachTurn>,
    }
}

/// Declares a section that has the shared steps in place of its `..steps`.
macro_rules! with_steps {
    (pub struct $section:ident $(: $whole:ident)? {
        $($(#[$doc:meta])* pub $field:ident: Option<$type:ty>,)* ..steps $($after:tt)*
    }) => {
        section! { pub struct $section $(: $whole)? {
            $($(#[$doc])* pub $field: Option<$type>,)*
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
            $($after)*
        }}
    };
}

with_steps! { pub struct Command {
    /// One word, which can be typed in place of the key.
    pub name: Option<CommandName>,
    /// What `help` says of it.
    pub help: Option<Passage>,
    /// A condition without dice. If it is false, the command is refused.
    pub when: Option<Condition>,
    /// Own traits to spend, without dice. If any is short, the command is refused.
    pub cost: Option<Table<Cost>>,
    /// What to say when the command is refused.
    pub refuse: Option<Template>,
    ..steps
    /// The weapon for a blow. With or without one, the enemy then answers.
    pub fight: Option<Formula>,
}}

with_steps! { pub struct EachTurn: Command {
    /// A condition without dice. If it is false, nothing happens.
    pub when: Option<Condition>,
    ..steps
}}

impl CreatureFile {
    /// The fields that say which file this is, and so are never inherited.
    pub const IDENTITY: [&str; 3] = ["format", "name", "array"];

    pub fn stats_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Option<Stat>)> {
        STATS.into_iter().zip([&mut self.life, &mut self.strength, &mut self.charisma, &mut self.weapon])
    }
}

impl Entry for Command {
    fn read_table(entries: Vec<(Passage, Node)>, decoder: &mut Decoder) -> Table<Self> {
        let command = |(key, node)| {
            decoder.read(node).and_then(|it| Some((decoder.findings.keep(command_key(key))?, it)))
        };
        Table(entries.into_iter().filter_map(command).collect())
    }

    /// A command without a name changes only the steps that it mentions.
    fn amend(&mut self, parents: &Self) {
        if self.name.is_none() {
            self.fill(parents);
        }
    }
}

fn command_key(key: Passage) -> Result<Passage, Diagnostic> {
    let is_mark = |mark: char| mark.is_ascii_punctuation() || "¡¢£¤¥§©«¬®°±¶·»¿×÷€".contains(mark);
    match key.text().parse() {
        Ok(mark) if is_mark(mark) && !r#"#;:?"'\-"#.contains(mark) => Ok(key),
        _ => Err(key.blame(CreatureProblem::NotAKey(excerpt(key.text())))),
    }
}
