//! A creature or an array, complete and verified. Definitions are immutable and shared.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;

use super::file::{Command, CreatureFile, FORMAT};
use super::table::Table;
use super::value::{CommandName, FirstValue, Members, Stat};
use crate::diagnostic::Passage;
use crate::formula::{Formula, Strategy};

#[derive(Debug)]
pub struct Definition {
    pub name: String,
    pub origin: Origin,
    pub form: Form,
    pub parent: Option<String>,
    /// For each field, trait or key that it did not set itself, the ancestor that did.
    pub inherited: IndexMap<String, String>,
    /// With all that it inherits filled in.
    pub file: CreatureFile,
    /// How many parents or arrays lie beneath it, along the longest way down.
    pub depth: usize,
}

#[derive(Debug)]
pub enum Form {
    /// The first value of each stat, then of each custom trait.
    Creature(IndexMap<String, i64>),
    Array(Lineup),
}

/// Nested arrays stay nested, so its memory does not grow with its size.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub(super) members: Vec<Member>,
    pub(super) size: usize,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub definition: Arc<Definition>,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    BuiltIn,
    /// The path as it was given.
    File(PathBuf),
    /// Within another file, or at the prompt.
    Defined,
}

impl Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn => formatter.write_str("built in"),
            Self::File(path) => path.display().fmt(formatter),
            Self::Defined => formatter.write_str("defined in place"),
        }
    }
}

impl Definition {
    /// One that rests on no other.
    pub fn new(name: String, origin: Origin, form: Form, file: CreatureFile) -> Self {
        Self { name, origin, form, parent: None, inherited: IndexMap::new(), file, depth: 0 }
    }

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
        let keyed = |(key, command): (&Passage, _)| Some((key.text().chars().next()?, command));
        let own: Vec<_> = Table::entries(&self.file.commands).filter_map(keyed).collect();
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
        let commands = self.commands().into_iter().map(|(_, command)| Cow::Borrowed(command));
        commands.chain(self.each_turn().map(Cow::Owned)).collect()
    }

    pub fn strategy(&self) -> Option<&Strategy> {
        self.file.strategy.as_deref()
    }

    pub fn answer(&self) -> Option<&Strategy> {
        self.file.answer.as_ref()
    }

    pub fn strategies(&self) -> impl Iterator<Item = &Strategy> {
        self.strategy().into_iter().chain(self.answer())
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
        let learnt = learnt.into_iter().map(|(key, command)| (*key, command));
        for (key, command) in self.commands().into_iter().chain(learnt) {
            Table::put(&mut file.commands, Passage::typed(&key.to_string()), command.clone());
        }
        for (name, &value) in &values {
            let name = Passage::typed(name);
            let number = Formula::number(value, name.span());
            if let Some((_, stat)) = file.stats_mut().find(|(stat, _)| *stat == name.text()) {
                *stat = Some(Stat(number));
                continue;
            }
            Table::put(&mut file.traits, name, FirstValue(number));
        }
        Self::new(self.name.clone(), Origin::Defined, Form::Creature(values), file)
    }

    /// A file that needs no parent. An array's members go by the given `members`.
    pub fn to_toml(&self, members: Option<Vec<String>>) -> String {
        let array = members.map(|members| Members(members.iter().map(|it| Passage::typed(it)).collect()));
        let file = CreatureFile { format: Some(FORMAT), extends: None, array, ..self.file.clone() };
        toml::to_string(&file).expect("a creature file holds only texts, numbers and tables")
    }
}

static STRIKE: LazyLock<Command> = LazyLock::new(|| Command {
    name: Some(CommandName(Passage::typed("strike"))),
    fight: Formula::parse(Passage::typed("weapon")).ok(),
    ..Command::default()
});
