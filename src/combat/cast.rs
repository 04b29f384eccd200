//! All about a battle that never changes: each kind of creature in it, linked and ready.

use std::sync::Arc;

use super::action::{Action, LinkedRule};
use super::event::Side;
use super::row::Row;
use super::slots::{Read, Slots};
use crate::creature::{Command, Definition, Step};
use crate::diagnostic::Diagnostic;
use crate::formula::Formula;

#[derive(Debug)]
pub struct Cast {
    pub slots: Slots,
    pub species: Vec<Species>,
    /// The most changes that any one action makes.
    pub most_changes: usize,
    /// Whether anybody has an `each_turn`.
    pub has_closing_steps: bool,
}

/// A place in [`Cast::species`].
pub type SpeciesId = usize;

/// One kind of creature.
#[derive(Debug)]
pub struct Species {
    pub definition: Arc<Definition>,
    pub name: String,
    /// Its row of numbers when it emerges.
    pub first_values: Row,
    /// In the order written.
    pub commands: Vec<KeyedCommand>,
    /// The places of the commands, sorted by key.
    pub by_key: Vec<usize>,
    /// Empty if it gives the plain blow.
    pub answer: Vec<LinkedRule>,
    pub each_turn: Option<Action>,
}

#[derive(Debug)]
pub struct KeyedCommand {
    pub key: char,
    /// A command without a name is named by its key.
    pub name: String,
    pub written: Command,
    pub action: Action,
}

impl Cast {
    pub fn link(definitions: &[Arc<Definition>]) -> Result<Self, Diagnostic> {
        let commands: Vec<_> = definitions.iter().flat_map(|definition| definition.actions()).collect();
        let inflicted =
            commands.iter().flat_map(|command| command.changes()).filter(|(step, ..)| *step == Step::Inflict);
        let declared = definitions.iter().flat_map(|definition| definition.values()).map(|(name, _)| name);
        let slots = Slots::new(declared.chain(inflicted.map(|(_, name, _)| name.text())))?;
        let species = definitions.iter().map(|it| Species::link(it, &slots)).collect::<Result<_, _>>()?;
        let most_changes = commands.iter().map(|command| command.changes().count()).max().unwrap_or(0);
        let has_closing_steps = definitions.iter().any(|definition| definition.each_turn().is_some());
        Ok(Self { slots, species, most_changes, has_closing_steps })
    }
}

impl Species {
    fn link(definition: &Arc<Definition>, slots: &Slots) -> Result<Self, Diagnostic> {
        let mut first_values = Row::zeros(slots.width());
        for (slot, value) in definition.values().filter_map(|(name, value)| Some((slots.get(name)?, value))) {
            first_values[slot.index()] = value;
            first_values[slot.start().index()] = value;
        }
        let mut commands = Vec::new();
        for (key, written) in definition.commands() {
            let action = Action::link(written, slots)?;
            commands.push(KeyedCommand { key, name: written.name_or(key), written: written.clone(), action });
        }
        let mut by_key: Vec<usize> = (0..commands.len()).collect();
        by_key.sort_by_key(|&place| commands[place].key);
        let mut species = Self {
            definition: definition.clone(),
            name: definition.name.clone(),
            first_values,
            commands,
            by_key,
            answer: Vec::new(),
            each_turn: definition.each_turn().map(|steps| Action::link(&steps, slots)).transpose()?,
        };
        if let Some(answer) = definition.answer() {
            species.answer = LinkedRule::link_all(answer, slots, |typed| species.find(typed))?;
        }
        Ok(species)
    }

    /// What its commands do on this side. A foe with no `answer` never uses them.
    pub fn command_actions(&self, side: Side) -> impl Iterator<Item = &Action> {
        let is_used = side == Side::Hero || !self.answer.is_empty();
        self.commands.iter().filter(move |_| is_used).map(|command| &command.action)
    }

    pub fn answer_conditions(&self) -> impl Iterator<Item = &Formula<Read>> {
        self.answer.iter().flat_map(|rule| &rule.condition)
    }

    /// The place of the command with this key or name.
    pub fn find(&self, typed: &str) -> Option<usize> {
        self.commands.iter().position(|command| command.written.answers_to(command.key, typed))
    }
}
