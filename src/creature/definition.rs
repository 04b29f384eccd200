//! A creature, an array or a party, complete and verified. Definitions are immutable and shared.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;

use super::file::Effect;
use super::file::{Command, CreatureFile, FORMAT};
use super::keys;
use super::reserved::STATS;
use super::table::Table;
use super::value::{CommandName, FirstValue, Members, Stat};
use crate::diagnostic::Passage;
use crate::formula::{Formula, Strategy};

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
pub enum Form {
    /// The first value of each stat, then of each custom trait.
    Creature(IndexMap<String, i64>),
    /// An array or a party.
    Group(Lineup),
}

/// Nested arrays stay nested, so its memory does not grow with its size.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub(super) members: Vec<Member>,
    pub(super) size: usize,
    /// Whether its members fight all at once, and not in a queue.
    pub(super) is_a_party: bool,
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

    pub fn is_abstract(&self) -> bool {
        self.file.r#abstract == Some(true)
    }

    /// Whether this is a stat that an abstract creature leaves to its heirs. Its value is then of no meaning.
    pub fn leaves_open(&self, name: &str) -> bool {
        let CreatureFile { life, strength, charisma, weapon, .. } = &self.file;
        STATS
            .into_iter()
            .zip([life, strength, charisma, weapon])
            .any(|(stat, it)| stat == name && it.is_none())
    }

    /// Stats and custom traits. An array has none.
    pub fn values(&self) -> impl Iterator<Item = (&str, i64)> {
        let values = match &self.form {
            Form::Creature(values) => Some(values),
            Form::Group(_) => None,
        };
        values.into_iter().flatten().map(|(name, value)| (name.as_str(), *value))
    }

    pub fn value(&self, name: &str) -> Option<i64> {
        self.values().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// One that it declares, as a value or by having an effect of that name.
    pub fn has_trait(&self, name: &str) -> bool {
        self.value(name).is_some() || Table::keys(&self.file.effects).any(|effect| effect == name)
    }

    /// In the order written, each with its key.
    pub fn commands(&self) -> Vec<(char, &Command)> {
        let written: Vec<_> =
            Table::entries(&self.file.commands).map(|(key, it)| (key.text(), it.is_hidden())).collect();
        let keyed = keys::assign(&written).into_iter().zip(Table::entries(&self.file.commands));
        match self.form {
            Form::Creature(_) if written.is_empty() => vec![('!', &STRIKE)],
            _ => keyed.filter_map(|(key, (_, command))| Some((key?, command))).collect(),
        }
    }

    pub fn strategy(&self) -> Option<&Strategy> {
        self.file.strategy.as_deref()
    }

    /// Its `answer` or its `intent`.
    pub fn answer(&self) -> Option<&Strategy> {
        self.file.intent.as_ref().or(self.file.answer.as_ref())
    }

    pub fn strategies(&self) -> impl Iterator<Item = &Strategy> {
        self.strategy().into_iter().chain(self.answer())
    }

    pub fn is_a_party(&self) -> bool {
        matches!(&self.form, Form::Group(lineup) if lineup.is_a_party)
    }

    /// How many creatures it stands for.
    pub fn size(&self) -> usize {
        match &self.form {
            Form::Creature(_) => 1,
            Form::Group(lineup) => lineup.size(),
        }
    }

    /// This creature with these rules in place of its `intent`, or else as its `answer`.
    pub fn answering_by(&self, rules: &Strategy) -> Self {
        let mut changed = self.clone();
        let file = &mut changed.file;
        *(if file.intent.is_some() { &mut file.intent } else { &mut file.answer }) = Some(rules.clone());
        changed
    }

    /// This creature with the command in this place always refused.
    pub fn refusing(&self, place: usize) -> Self {
        let mut changed = self.clone();
        if let Some((_, command)) = changed.file.commands.as_mut().and_then(|table| table.0.get_mut(place)) {
            *command = command.refused("it is left out");
        }
        changed
    }

    /// This creature with other first values, and with all that these lessons add. Their commands
    /// replace its own, and their hooks come before its own. The caller has verified each against it.
    pub fn grown<'a>(
        &self,
        mut values: IndexMap<String, i64>,
        lessons: impl Iterator<Item = &'a CreatureFile>,
    ) -> Self {
        let mut file = CreatureFile { traits: None, ..self.file.clone() };
        if Table::keys(&file.commands).next().is_none() {
            Table::put(&mut file.commands, Passage::typed("!"), STRIKE.clone());
        }
        for (number, lesson) in lessons.enumerate() {
            for (key, command) in Table::entries(&lesson.commands) {
                Table::put(&mut file.commands, key.clone(), command.clone());
            }
            for (name, effect) in Table::entries(&lesson.effects) {
                Table::put(&mut file.effects, name.clone(), effect.clone());
            }
            // As an effect that only this creature has, one lesson's hook does not displace another's.
            if lesson.hooks().next().is_some() {
                let (name, on, each_turn) =
                    (format!("_lesson {number}"), lesson.on.clone(), lesson.each_turn.clone());
                Table::put(
                    &mut file.effects,
                    Passage::typed(&name),
                    Effect { on, each_turn, ..Effect::default() },
                );
                values.insert(name, 1);
            }
            file.initiative = lesson.initiative.clone().or(file.initiative);
            file.last_words = lesson.last_words.clone().or(file.last_words);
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

    /// A file that needs no parent, with all that a game needs. A group's members go by the given `members`.
    pub fn to_toml(&self, members: Option<Vec<String>>) -> String {
        let members = members.map(|members| Members(members.iter().map(|it| Passage::typed(it)).collect()));
        let (array, party) = if self.is_a_party() { (None, members) } else { (members, None) };
        let file = CreatureFile {
            format: Some(FORMAT),
            extends: None,
            notes: None,
            array,
            party,
            ..self.file.clone()
        };
        toml::to_string(&file).expect("a creature file holds only texts, numbers and tables")
    }
}

static STRIKE: LazyLock<Command> = LazyLock::new(|| Command {
    name: Some(CommandName(Passage::typed("strike"))),
    fight: Formula::parse(Passage::typed("weapon")).ok(),
    ..Command::default()
});
