//! The creature file format. The comments on the fields are what editors show for them.
//!
//! A field that is declared here is read, inherited, saved and put in the schema.

use std::collections::HashSet;

use super::keys::{key_or_word, mark};
use super::notes::AuthorsNotes;
use super::problem::CreatureProblem;
use super::reserved::STATS;
use super::section::{Field, section};
use super::speech::Speech;
use super::table::{Table, TableValue};
use super::target::{Aim, Target};
use super::value::{CommandName, Condition, Cost, FirstValue, HeroStrategy, Members, Stat};
use super::value::{ExitCondition, Followers, Kinds};
use crate::diagnostic::Passage;
use crate::document::{Decoder, DocumentProblem, Node};
use crate::formula::{Formula, Strategy, Template};

pub const FORMAT: u32 = 1;

section! {
    /// A creature, or an array or a party of them, for dwemthy.
    #[schemars(title = "dwemthy creature")]
    pub struct CreatureFile {
        /// The version of the format.
        #[schemars(range(min = 1, max = FORMAT))]
        pub format: Option<u32>,
        /// What it is called. Names match whatever their case, spaces, `-` or `_`.
        pub name: Option<Passage>,
        /// A creature from which to inherit all that this file does not set.
        pub extends: Option<Passage>,
        /// It is only a parent. It may lack stats, and is never fought. Its heirs are not abstract.
        pub r#abstract: Option<bool>,
        /// A sentence or two, shown when it emerges.
        pub description: Option<Passage>,
        /// A small picture of several lines.
        pub art: Option<Passage>,
        /// The members of an array, in order, each `Name` or `Name:count`. An array has no stats.
        pub array: Option<Members>,
        /// In place of `array`: members who all fight at once. One that is an array takes one place.
        pub party: Option<Members>,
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
        /// An `answer` that is decided a turn ahead, and shown to the player.
        pub intent: Option<Strategy>,
        /// Worked out each turn, once the hero has chosen. The higher acts first. It reads `command.KIND`,
        /// of the hero's choice or the foe's intent.
        pub initiative: Option<Formula>,
        /// Whom it goes for in a party: a formula such as `-target.life`, of which the highest is taken, or
        /// `random`. Otherwise the first.
        pub aim: Option<Aim>,
        /// What is said when it dies, written like `say`.
        pub last_words: Option<Speech>,
        /// Numbers of its own, such as `bombs = 3`. One that starts with `_` is never shown.
        pub traits: Option<Table<FirstValue>>,
        /// Its commands, each under its name or its key: one punctuation mark other than `# ; : ? " ' \ -`.
        pub commands: Option<Table<Command>>,
        /// Steps that run at the end of every turn.
        pub each_turn: Option<Hook>,
        /// How it reacts.
        pub on: Option<Hooks>,
        /// Hooks for whoever has the trait of that name above 0, on either side.
        pub effects: Option<Table<Effect>>,
        /// Anything that you like. `show` prints it, and the rules never read it.
        pub notes: Option<AuthorsNotes>,
    }
}

/// Declares a section that has the shared steps in place of its `..steps`.
macro_rules! with_steps {
    (pub struct $section:ident $(: $whole:ident)? {
        $($(#[$doc:meta])* pub $field:ident: Option<$type:ty>,)* ..steps $($after:tt)*
    }) => {
        section! { pub struct $section $(: $whole)? {
            $($(#[$doc])* pub $field: Option<$type>,)*
            /// Numbers for these steps alone, never narrated. Later steps read them as `roll.NAME`.
            pub roll: Option<Table<Formula>>,
            /// Amounts taken off the enemy's traits, down to 0 at most.
            pub drain: Option<Table<Formula>>,
            /// Amounts added to the enemy's traits. One that it lacks starts at 0.
            pub inflict: Option<Table<Formula>>,
            /// Amounts added to own traits.
            pub gain: Option<Table<Formula>>,
            /// New values for own traits.
            pub set: Option<Table<Formula>>,
            /// A line of narration, or a list of lines and `{ when, text }` of which the first that holds is said.
            /// `{name}`, `{enemy.name}` and any `{formula}` without dice are filled in.
            pub say: Option<Speech>,
            /// `true`, or a condition that may roll dice: it leaves the battle. If it was the last of its side, that is a draw.
            pub leave: Option<ExitCondition>,
            /// The same, but it gives up. If it was the last of its side, that side has lost.
            pub r#yield: Option<ExitCondition>,
            /// The same, but the enemy goes. If that was the last of its side, that side has lost.
            pub spare: Option<ExitCondition>,
            $($after)*
        }}
    };
}

with_steps! { pub struct Command {
    /// One word, which can be typed in place of the key.
    pub name: Option<CommandName>,
    /// What `help` says of it.
    pub help: Option<Passage>,
    /// Whom it reaches: one `enemy` (the default), one `ally` (itself included), all `enemies` or all `allies`.
    pub target: Option<Target>,
    /// In place of its creature's `aim`.
    pub aim: Option<Aim>,
    /// A condition without dice, judged for each target. If it is false for all, the command is refused.
    pub when: Option<Condition>,
    /// Own traits to spend, without dice. If any is short, the command is refused.
    pub cost: Option<Table<Cost>>,
    /// What to say when the command is refused.
    pub refuse: Option<Template>,
    ..steps
    /// The weapon for a blow. With or without one, the enemy then answers.
    pub fight: Option<Formula>,
    /// In place of `fight`: a blow of exactly this size. 0 or less is a miss.
    pub damage: Option<Formula>,
    /// A word or a list of words, which hooks read as `hit.KIND` or `command.KIND`.
    pub kind: Option<Kinds>,
    /// Own commands that follow before the other side acts. A refused one is skipped.
    pub then: Option<Followers>,
    /// The hero chooses again after it, and no turn passes.
    pub free: Option<bool>,
    /// Only `then`, `answer` and `intent` can play it.
    pub hidden: Option<bool>,
}}

with_steps! { pub struct Hook: Command {
    /// A condition without dice. If it is false, nothing happens.
    pub when: Option<Condition>,
    /// Own traits to spend, without dice. If any is short, nothing happens.
    pub cost: Option<Table<Cost>>,
    ..steps
    /// In `on.strike` and `on.hit` only: the blow's new size, down to 0.
    pub damage: Option<Formula>,
}}

section! { pub struct On {
    /// When it comes forward, at the opening too. Its `set` also sets the first value.
    pub emerge: Option<Hook>,
    /// When its blow is about to land. It reads `hit.damage` and `hit.KIND`.
    pub strike: Option<Hook>,
    /// When a blow is about to land on it. It reads `hit.damage` and `hit.KIND`.
    pub hit: Option<Hook>,
    /// When its blow has landed, even one that kills. It reads `hit.damage` and `hit.KIND`.
    pub dealt: Option<Hook>,
    /// After each command of the other side, with its blow. It reads `command.KIND`.
    pub enemy_command: Option<Hook>,
    /// When it would die. If its life is then above 0, it lives.
    pub death: Option<Hook>,
}}

section! { pub struct Effect {
    /// What `status` and `show` say of it.
    pub help: Option<Passage>,
    /// Its bearer cannot act.
    pub stuns: Option<bool>,
    /// Its bearer loses its next move, which lowers the trait by 1.
    pub skips: Option<bool>,
    /// Steps that its bearer takes at the end of every turn.
    pub each_turn: Option<Hook>,
    /// How its bearer reacts.
    pub on: Option<Hooks>,
}}

/// An `[on]` that is inherited hook by hook.
#[derive(Clone, Debug, Default, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
#[serde(transparent)]
pub struct Hooks(On);

impl std::ops::Deref for Hooks {
    type Target = On;

    fn deref(&self) -> &On {
        &self.0
    }
}

impl Field for Hooks {
    const IS_TABLE: bool = true;

    fn inherit(own: &mut Option<Self>, parents: &Option<Self>, key: &str) -> Vec<String> {
        let taken =
            parents.iter().flat_map(|parents| own.get_or_insert_default().0.inherit_all(parents, &[]));
        taken.map(|hook| format!("{key}.{hook}")).collect()
    }
}

impl CreatureFile {
    /// The fields that say which file this is, and so are never inherited.
    pub const IDENTITY: [&str; 4] = ["format", "name", "array", "party"];

    /// Those of its `array` or its `party`.
    pub fn members(&self) -> Option<&Members> {
        self.array.as_ref().or(self.party.as_ref())
    }

    pub fn stats_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Option<Stat>)> {
        STATS.into_iter().zip([&mut self.life, &mut self.strength, &mut self.charisma, &mut self.weapon])
    }
}

impl TableValue for Effect {}

impl TableValue for Command {
    fn read_table(entries: Vec<(Passage, Node)>, decoder: &mut Decoder) -> Table<Self> {
        let mut seen = HashSet::new();
        let command = |(key, node)| {
            let (mut command, key): (Self, _) =
                (decoder.read(node)?, decoder.findings.keep(key_or_word(key))?);
            if !seen.insert(key.text().to_owned()) {
                decoder.findings.add(key.blame(DocumentProblem::SetTwice(key.text().into())));
                return None;
            }
            if mark(key.text()).is_none()
                && let Some(name) =
                    command.name.replace(CommandName(key.clone())).filter(|it| it.text() != key.text())
            {
                decoder.findings.add(name.blame(CreatureProblem::NamedTwice(key.text().into())));
            }
            Some((key, command))
        };
        Table(entries.into_iter().filter_map(command).collect())
    }

    fn stands_under(&self, word: &str) -> bool {
        self.name.as_ref().is_some_and(|name| name.text() == word)
    }

    /// A command changes only the steps that it mentions, unless it gives a key a new name.
    fn amend(&mut self, key: &str, parents: &Self) {
        if self.name.is_none() || mark(key).is_none() {
            let blow = [self.fight.clone(), self.damage.clone()];
            self.fill(parents);
            if blow.iter().any(Option::is_some) {
                [self.fight, self.damage] = blow;
            }
        }
    }
}
