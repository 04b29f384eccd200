//! A creature or an array, complete and verified. Definitions are immutable and shared.

use std::borrow::Cow;
use std::sync::LazyLock;

use indexmap::IndexMap;

use super::draft::Origin;
use super::file::{Command, CreatureFile, FORMAT, Table};
use super::lineup::Lineup;
use crate::diagnostic::Passage;
use crate::formula::{Formula, Strategy, spell_word};

pub const STATS: [&str; 4] = ["life", "strength", "charisma", "weapon"];

#[derive(Debug)]
pub struct Definition {
    pub name: String,
    pub origin: Origin,
    pub form: Form,
    pub parent: Option<String>,
    /// For each field, trait or key that it did not set itself, the ancestor that did.
    pub inherited: IndexMap<String, String>,
    /// With all that it inherits filled in.
    pub(super) file: CreatureFile,
    /// How many parents or arrays lie beneath it, along the longest way down.
    pub(super) depth: usize,
}

#[derive(Debug)]
pub enum Form {
    /// The first value of each stat, then of each custom trait.
    Creature(IndexMap<String, i64>),
    Array(Lineup),
}

impl Definition {
    pub fn description(&self) -> Option<&str> {
        self.file.description.as_ref().map(|description| description.text().trim())
    }

    pub fn art(&self) -> Option<&str> {
        self.file.art.as_ref().map(Passage::text)
    }

    /// Stats and custom traits. An array has none.
    pub fn values(&self) -> impl Iterator<Item = (&str, i64)> {
        let values = match &self.form {
            Form::Creature(values) => Some(values),
            Form::Array(_) => None,
        };
        values.into_iter().flatten().map(|(name, value)| (name.as_str(), *value))
    }

    pub fn value(&self, name: &str) -> Option<i64> {
        self.values().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// In the order written, each with its key.
    pub fn commands(&self) -> Vec<(char, &Command)> {
        let key = |key: &Passage| key.text().chars().next().unwrap_or_default();
        let own: Vec<_> =
            Table::entries(&self.file.commands).map(|(mark, command)| (key(mark), command)).collect();
        match self.form {
            Form::Creature(_) if own.is_empty() => vec![('!', &STRIKE)],
            _ => own,
        }
    }

    pub fn each_turn(&self) -> Option<Command> {
        self.file.each_turn.clone().map(Command::from)
    }

    /// Its commands and its `each_turn`.
    pub fn actions(&self) -> Vec<Cow<'_, Command>> {
        self.commands()
            .into_iter()
            .map(|(_, command)| Cow::Borrowed(command))
            .chain(self.each_turn().map(Cow::Owned))
            .collect()
    }

    pub fn strategy(&self) -> Option<&Strategy> {
        self.file.strategy.as_ref()
    }

    pub fn answer(&self) -> Option<&Strategy> {
        self.file.answer.as_ref()
    }

    /// How many creatures it stands for.
    pub fn size(&self) -> usize {
        match &self.form {
            Form::Creature(_) => 1,
            Form::Array(lineup) => lineup.size(),
        }
    }

    /// This creature with other first values, and with `learnt` in place of any commands on the same
    /// keys. The caller has verified those against it.
    pub fn grown<'a>(
        &self,
        values: IndexMap<String, i64>,
        learnt: impl IntoIterator<Item = &'a (char, Command)>,
    ) -> Self {
        let mut file = CreatureFile { commands: None, traits: None, ..self.file.clone() };
        for (key, command) in
            self.commands().into_iter().chain(learnt.into_iter().map(|(key, command)| (*key, command)))
        {
            Table::put(&mut file.commands, Passage::typed(&key.to_string()), command.clone());
        }
        for (name, &value) in &values {
            let name = Passage::typed(name);
            let number = Formula::number(value, name.span());
            match STATS.iter().position(|stat| *stat == name.text()) {
                Some(stat) => *file.stats_mut()[stat] = Some(number),
                None => Table::put(&mut file.traits, name, number),
            }
        }
        Self {
            name: self.name.clone(),
            origin: Origin::Defined,
            form: Form::Creature(values),
            parent: None,
            inherited: IndexMap::new(),
            file,
            depth: 0,
        }
    }

    /// A file that needs no parent. An array's members go by the given `members`.
    pub fn to_toml(&self, members: Option<Vec<String>>) -> String {
        let array = members.map(|members| members.iter().map(|member| Passage::typed(member)).collect());
        let file = CreatureFile { format: Some(FORMAT), extends: None, array, ..self.file.clone() };
        toml::to_string(&file).expect("a creature file holds only texts, numbers and tables")
    }
}

static STRIKE: LazyLock<Command> = LazyLock::new(|| Command {
    name: Some(Passage::typed("strike")),
    fight: Formula::parse(Passage::typed("weapon")).ok(),
    ..Command::default()
});

impl Command {
    pub fn name_or(&self, key: char) -> String {
        self.name.as_ref().map_or_else(|| key.to_string(), |name| name.text().to_owned())
    }

    /// Whether `typed` is this command's name or its `key`.
    pub fn answers_to(&self, key: char, typed: &str) -> bool {
        typed.parse() == Ok(key) || self.name.as_ref().is_some_and(|name| name.text() == spell_word(typed))
    }
}
