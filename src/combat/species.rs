//! One kind of creature, linked and ready.

use std::sync::Arc;

use super::action::{Action, LinkedRule, LinkedSpeech};
use super::link::Linker;
use super::place::{Order, Place, Side};
use super::row::Row;
use super::slots::{Read, Slots};
use crate::creature::{Aim, ChainLink, Command, Definition, Routine, Trigger, WAIT_KEY};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::formula::{Fault, Formula, Strategy};
use crate::sorting::Arrange;

/// An index among a cast's species.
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
    /// Of its plain blow.
    pub aim: Option<Aim<Read>>,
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
    /// Among parties, the action for when it is its own target. In a duel, that is `action` itself.
    pub on_itself: Option<Action>,
    /// Its own, or else its creature's.
    pub aim: Option<Aim<Read>>,
    /// Whether there is a choice of target that makes a difference.
    pub is_aimed: bool,
    /// Whether it may be refused for one target and not for another.
    pub refusal_depends_on_target: bool,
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

    /// The order for it, given its number. It names the target only where that matters.
    pub fn order(&self, number: usize, target: Place) -> Order {
        Order { command: number, target: self.is_aimed.then_some(target) }
    }

    pub fn side_reached(&self, from: Side) -> Side {
        if self.written.target().is_friendly() { from } else { from.other() }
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
        for (number, &(key, command)) in written.iter().enumerate() {
            let name = command.name_or(key);
            let (action, on_itself) = actions(command, linker, slots)?;
            commands.push(KeyedCommand {
                key,
                refusal_depends_on_target: action.refusal_depends_on_target(),
                action,
                on_itself,
                aim: command.aim.as_ref().or(file.aim.as_ref()).map(|aim| linker.aim(aim)).transpose()?,
                is_aimed: false,
                chain: ChainLink::chain(&written, number)?,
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
        for number in (0..commands.len()).filter(|_| !slots.is_a_duel) {
            let is_for_one = |command: &KeyedCommand| !command.written.target().is_several();
            let links = commands[number].chain.iter().map(|link| &commands[link.command]);
            let is_aimed = links.filter(|it| is_for_one(it)).any(|it| it.action.concerns_its_target());
            commands[number].is_aimed = is_aimed && is_for_one(&commands[number]);
        }
        let mut by_key: Vec<usize> =
            (0..commands.len()).filter(|&number| !written[number].1.is_hidden()).collect();
        by_key.arrange_by_key(|&number| commands[number].key);
        for hook in file.hooks() {
            hooks[hook.trigger.unwrap_or(Trigger::EachTurn) as usize].push(linker.action(&hook)?.into());
        }
        // A foe never takes the hero's `wait`.
        let own = &written[..written.len() - 1];
        let find = |typed: &str| {
            let number = own.iter().position(|(key, command)| command.answers_to(*key, typed))?;
            Some((number, own[number].1))
        };
        Ok(Self {
            definition: definition.clone(),
            name: definition.name.clone(),
            first_values,
            answer: definition.answer().map_or(Ok(Vec::new()), |answer| linker.rules(answer, find))?,
            shows_intent: file.intent.is_some(),
            initiative: file.initiative.as_ref().map(|it| linker.initiative(it)).transpose()?,
            aim: file.aim.as_ref().map(|aim| linker.aim(aim)).transpose()?,
            last_words: linker.speech(file.last_words.as_ref())?,
            commands,
            by_key,
            hooks,
        })
    }

    /// The commands that a hero can choose from, in the order written, each with its number.
    pub fn offered(&self) -> impl Iterator<Item = (usize, &KeyedCommand)> {
        self.commands.iter().enumerate().filter(|(_, command)| !command.written.is_hidden())
    }

    /// The number of the command with this key or name, unless it is hidden.
    pub fn find(&self, typed: &str) -> Option<usize> {
        self.offered()
            .find(|(_, command)| command.written.answers_to(command.key, typed))
            .map(|(number, _)| number)
    }

    /// What the rule `random` plays: any command that is offered and usable, with equal chances.
    #[inline(always)]
    pub(super) fn pick_evenly<'a>(
        &'a self,
        dice: &mut impl Dice,
        mut is_usable: impl FnMut(&'a KeyedCommand) -> Result<bool, Fault>,
    ) -> Result<Option<usize>, Fault> {
        // There are fewer than 64 punctuation marks that can be keys.
        let (mut usable, mut count) = ([0_u8; 64], 0);
        for &command in &self.by_key {
            if is_usable(&self.commands[command])? {
                usable[count] = command as u8;
                count += 1;
            }
        }
        Ok((count > 0).then(|| usable[dice.roll(count as i64) as usize].into()))
    }

    /// The rules of a strategy, for this species as a hero.
    pub(super) fn rules(&self, strategy: &Strategy, slots: &Slots) -> Result<Vec<LinkedRule>, Diagnostic> {
        let find = |typed: &str| self.find(typed).map(|number| (number, &self.commands[number].written));
        Linker::new(slots, None).rules(strategy, find)
    }

    /// The number of the move that is left to a hero who has no other.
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
        let is_plain = |action: &Action| action.rolls.is_empty() && action.exits.is_empty();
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

/// A command's `action` and its `on_itself`.
fn actions(command: &Command, linker: Linker, slots: &Slots) -> Result<(Action, Option<Action>), Diagnostic> {
    let routine = Routine::of(command);
    let on_itself = command.reaches_itself().then(|| linker.reflexive().action(&routine)).transpose()?;
    Ok(match on_itself {
        Some(on_itself) if slots.is_a_duel => (on_itself, None),
        None if slots.is_a_duel && command.target().is_friendly() => {
            (linker.action(&Routine::of(&command.refused("{name} has no ally to use that on")))?, None)
        }
        on_itself => (linker.action(&routine)?, on_itself),
    })
}
