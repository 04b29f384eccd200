//! One kind of creature, linked and ready.

use std::sync::Arc;

use super::action::{Action, LinkedRule, LinkedSpeech};
use super::event::Side;
use super::link::Linker;
use super::row::Row;
use super::slots::{Read, Slots};
use crate::creature::{ChainLink, Command, Definition, Routine, Trigger, WAIT_KEY};
use crate::diagnostic::Diagnostic;
use crate::formula::Formula;

/// A place among a cast's species.
pub type SpeciesId = usize;

/// By [`Trigger`].
pub type HookTable = [Vec<Arc<Action>>; Trigger::ALL.len()];

#[derive(Debug)]
pub struct Species {
    pub definition: Arc<Definition>,
    pub name: String,
    /// Its row of numbers when it emerges.
    pub first_values: Row,
    /// In the order written, the hidden ones too, and last of all `wait`.
    pub commands: Vec<KeyedCommand>,
    /// The places of the commands that can be chosen, sorted by key.
    pub by_key: Vec<usize>,
    /// Its `answer` or its `intent`. Empty if it gives the plain blow.
    pub answer: Vec<LinkedRule>,
    pub shows_intent: bool,
    pub initiative: Option<Formula<Read>>,
    /// Those of every effect in the battle, and then its own.
    pub hooks: HookTable,
    pub last_words: LinkedSpeech,
}

#[derive(Debug)]
pub struct KeyedCommand {
    pub key: char,
    /// The key, if it has no other.
    pub name: String,
    pub written: Command,
    pub action: Action,
    /// Itself, and all that follows it by `then`.
    pub chain: Vec<ChainLink>,
    /// A bit for each.
    pub kinds: i64,
    pub is_free: bool,
    /// What stands in the slot of the intent when this is it.
    pub as_intent: i64,
}

impl KeyedCommand {
    pub fn is_waiting(&self) -> bool {
        self.key == WAIT_KEY
    }

    /// What a player types for it.
    pub fn line(&self) -> String {
        if self.is_waiting() { self.name.clone() } else { self.key.into() }
    }
}

impl Species {
    /// `hooks` are those of the effects.
    pub(super) fn link(
        definition: &Arc<Definition>,
        slots: &Slots,
        mut hooks: HookTable,
    ) -> Result<Self, Diagnostic> {
        let (linker, file) = (Linker::new(slots, Some(definition)), &definition.file);
        let mut first_values = Row::zeros(slots.width());
        for (slot, value) in definition.values().filter_map(|(name, value)| Some((slots.get(name)?, value))) {
            first_values[slot.index()] = value;
            first_values[slot.start().index()] = value;
        }
        let (mut written, waiting) = (definition.commands(), Command::waiting());
        written.push((WAIT_KEY, &waiting));
        let mut commands = Vec::new();
        for (place, &(key, command)) in written.iter().enumerate() {
            let name = command.name_or(key);
            commands.push(KeyedCommand {
                key,
                action: linker.action(&Routine::of(command))?,
                chain: ChainLink::chain(&written, place)?,
                kinds: command
                    .kinds()
                    .filter_map(|kind| slots.kind_named(kind))
                    .fold(0, |all, bit| all | 1 << bit),
                is_free: command.is_free(),
                as_intent: slots.intent_named(&name).unwrap_or(0),
                written: command.clone(),
                name,
            });
        }
        let mut by_key: Vec<usize> =
            (0..commands.len()).filter(|&place| !written[place].1.is_hidden()).collect();
        by_key.sort_by_key(|&place| commands[place].key);
        for hook in file.hooks() {
            hooks[hook.trigger.unwrap_or(Trigger::EachTurn) as usize].push(linker.action(&hook)?.into());
        }
        // A foe never takes the hero's `wait`.
        let own = &written[..written.len() - 1];
        let find = |typed: &str| own.iter().position(|(key, command)| command.answers_to(*key, typed));
        Ok(Self {
            definition: definition.clone(),
            name: definition.name.clone(),
            first_values,
            answer: definition.answer().map_or(Ok(Vec::new()), |answer| linker.rules(answer, find))?,
            shows_intent: file.intent.is_some(),
            initiative: file.initiative.as_ref().map(|it| linker.formula(it)).transpose()?,
            last_words: linker.speech(file.last_words.as_ref())?,
            commands,
            by_key,
            hooks,
        })
    }

    /// The commands that a hero can choose from, in the order written, each with its place.
    pub fn offered(&self) -> impl Iterator<Item = (usize, &KeyedCommand)> {
        self.commands.iter().enumerate().filter(|(_, command)| !command.written.is_hidden())
    }

    /// The place of the command with this key or name, unless it is hidden.
    pub fn find(&self, typed: &str) -> Option<usize> {
        self.offered()
            .find(|(_, command)| command.written.answers_to(command.key, typed))
            .map(|(place, _)| place)
    }

    /// The place of the command that this number in the slot of the intent stands for.
    pub fn intended(&self, intent: i64) -> Option<usize> {
        self.commands.iter().position(|command| intent != 0 && command.as_intent == intent)
    }

    /// The place of the move that is left to a hero who has no other.
    #[inline(always)]
    pub fn waiting(&self) -> usize {
        self.commands.len() - 1
    }

    /// The commands that it may use on this side. A foe with no `answer` uses none.
    pub fn playable(&self, side: Side) -> &[KeyedCommand] {
        if side == Side::Hero || !self.answer.is_empty() { &self.commands } else { &[] }
    }

    pub fn answer_conditions(&self) -> impl Iterator<Item = &Formula<Read>> {
        self.answer.iter().flat_map(|rule| &rule.condition)
    }

    /// Whether it uses only commands that take one turn and roll their blows, and its own `each_turn`.
    pub(super) fn is_plain(&self) -> bool {
        let is_plain = |action: &Action| action.rolls.is_empty();
        let reacts = |trigger| trigger != Trigger::EachTurn && !self.hooks[trigger as usize].is_empty();
        !self.shows_intent
            && self.initiative.is_none()
            && self.last_words.lines.is_empty()
            && !Trigger::ALL.into_iter().any(reacts)
            && self.hooks.iter().flatten().all(|hook| is_plain(hook))
            && self.commands.iter().all(|it| {
                is_plain(&it.action) && it.written.damage.is_none() && it.chain.len() == 1 && !it.is_free
            })
    }
}
