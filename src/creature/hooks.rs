//! The occasions on which a creature acts without a command.

use std::borrow::Cow;

use super::file::{Command, CreatureFile, Effect, Hook, Hooks};
use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Emerge,
    Strike,
    Hit,
    Dealt,
    EnemyCommand,
    Death,
    EachTurn,
}

impl Trigger {
    pub const ALL: [Self; 7] =
        [Self::Emerge, Self::Strike, Self::Hit, Self::Dealt, Self::EnemyCommand, Self::Death, Self::EachTurn];

    /// As a file spells it.
    pub fn key(self) -> &'static str {
        ["on.emerge", "on.strike", "on.hit", "on.dealt", "on.enemy_command", "on.death", "each_turn"]
            [self as usize]
    }

    pub fn is_about_a_blow(self) -> bool {
        self.resizes_a_blow() || self == Self::Dealt
    }

    pub fn resizes_a_blow(self) -> bool {
        matches!(self, Self::Strike | Self::Hit)
    }
}

/// A command or a hook. A hook is a command with fewer steps.
pub struct Routine<'a> {
    pub command: Cow<'a, Command>,
    pub trigger: Option<Trigger>,
    /// The effect whose hook it is.
    pub effect: Option<&'a str>,
}

impl<'a> Routine<'a> {
    pub fn of(command: &'a Command) -> Self {
        Self { command: Cow::Borrowed(command), trigger: None, effect: None }
    }
}

impl CreatureFile {
    /// Its own, and not those of its effects.
    pub fn hooks(&self) -> impl Iterator<Item = Routine<'_>> {
        hooks(&self.on, &self.each_turn, None)
    }

    /// Every command and hook that it declares, those of its effects too.
    pub fn routines(&self) -> impl Iterator<Item = Routine<'_>> {
        let commands = Table::entries(&self.commands).map(|(_, command)| Routine::of(command));
        let effects = Table::entries(&self.effects).flat_map(|(name, effect)| effect.hooks(name.text()));
        commands.chain(self.hooks()).chain(effects)
    }
}

impl Effect {
    pub fn hooks<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Routine<'a>> {
        hooks(&self.on, &self.each_turn, Some(name))
    }
}

fn hooks<'a>(
    on: &'a Option<Hooks>,
    each_turn: &'a Option<Hook>,
    effect: Option<&'a str>,
) -> impl Iterator<Item = Routine<'a>> {
    Trigger::ALL.into_iter().filter_map(move |trigger| {
        let hook = match trigger {
            Trigger::Emerge => &on.as_ref()?.emerge,
            Trigger::Strike => &on.as_ref()?.strike,
            Trigger::Hit => &on.as_ref()?.hit,
            Trigger::Dealt => &on.as_ref()?.dealt,
            Trigger::EnemyCommand => &on.as_ref()?.enemy_command,
            Trigger::Death => &on.as_ref()?.death,
            Trigger::EachTurn => each_turn,
        };
        Some(Routine { command: Cow::Owned(hook.clone()?.into()), trigger: Some(trigger), effect })
    })
}
