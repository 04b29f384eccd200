//! The phases of a turn, and how one packs into two numbers.

use super::place::Side::{self, Enemy, Hero};

/// What comes next in a turn. With the position, it is all that the rest of the turn depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phase {
    pub stage: Stage,
    /// Who is acting.
    pub side: Side,
    /// The command that began the attack. It is left out once nothing depends on it.
    pub(super) command: Option<u8>,
    /// How far along that command's chain of `then` the attack has come.
    pub(super) link: u8,
    /// No reaction or `then` follows: either somebody has died, or `round.rs` sees to those.
    pub(super) is_cut_short: bool,
    pub(super) sequel: Sequel,
    /// Of a blow.
    pub weapon: i64,
}

/// It has a word to itself, so that the compiler can follow it through a plain turn and drop the rest of the phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u64)]
pub enum Stage {
    /// The first two creatures come forward.
    Opening,
    /// The hero has chosen a command, which must not be one that would be refused.
    Chosen,
    /// A command that had to wait: for the foe's move, or for the command before it in a chain.
    Command,
    Blow,
    Magick,
    Answer,
    EachTurn,
}

/// What follows the attack in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sequel {
    Closing,
    Answer,
    /// Nothing: the command was free, or this is a meeting among parties.
    Choice,
    /// The foe was quicker, and this command of the hero's is waiting.
    Hero(u8),
}

impl Phase {
    /// Every kind of phase, in the order in which a plain turn goes through them.
    pub const KINDS: [(Stage, Side); 11] = [
        (Stage::Opening, Hero),
        (Stage::Chosen, Hero),
        (Stage::Command, Hero),
        (Stage::Blow, Hero),
        (Stage::Magick, Hero),
        (Stage::Answer, Enemy),
        (Stage::Command, Enemy),
        (Stage::Blow, Enemy),
        (Stage::Magick, Enemy),
        (Stage::EachTurn, Hero),
        (Stage::EachTurn, Enemy),
    ];
    pub const OPENING: Self = Self::new(Stage::Opening, Hero);
    /// How many bits [`Self::pack`] needs for its first number, of which the kind is the lowest four.
    pub const BITS: u32 = 23;

    #[inline(always)]
    pub const fn new(stage: Stage, side: Side) -> Self {
        Self { stage, side, command: None, link: 0, is_cut_short: false, sequel: Sequel::Closing, weapon: 0 }
    }

    /// The start of a turn in which the hero plays the command in this place.
    #[inline(always)]
    pub fn chosen(command: usize) -> Self {
        Self { command: Some(command as u8), ..Self::new(Stage::Chosen, Hero) }
    }

    /// The hero's command in this place by itself, with neither initiative nor an answer.
    pub fn unanswered(command: usize) -> Self {
        Self { stage: Stage::Command, ..Self::chosen(command) }
    }

    /// One attack among parties, which no answer, reaction or `then` follows. Nothing stands for the plain blow.
    pub(super) fn meeting(side: Side, command: Option<usize>) -> Self {
        let command = command.map(|command| command as u8);
        Self { command, is_cut_short: true, sequel: Sequel::Choice, ..Self::new(Stage::Blow, side) }
    }

    /// Its place in [`Self::KINDS`].
    #[inline]
    pub fn kind(self) -> usize {
        let enemy = self.side as usize;
        match self.stage {
            Stage::Opening | Stage::Chosen => self.stage as usize,
            Stage::Command | Stage::Blow | Stage::Magick => self.stage as usize + 4 * enemy,
            Stage::Answer => 5,
            Stage::EachTurn => 9 + enemy,
        }
    }

    /// Six bits hold any command, since there are few keys, and any link, since chains are limited.
    #[inline]
    pub fn pack(self) -> (i64, i64) {
        let sequel = match self.sequel {
            Sequel::Closing => 0,
            Sequel::Answer => 1,
            Sequel::Choice => 2,
            Sequel::Hero(command) => 3 + command,
        };
        let fields = [self.is_cut_short.into(), sequel, self.link, self.command.map_or(0, |it| it + 1)];
        (
            fields.into_iter().fold(0, |bits, field| bits << 6 | i64::from(field)) << 4 | self.kind() as i64,
            self.weapon,
        )
    }

    #[inline]
    pub fn unpack(bits: i64, weapon: i64) -> Self {
        let (stage, side) = Self::KINDS[bits as usize % 16];
        let [command, link, sequel, is_cut_short] = [4, 10, 16, 22].map(|shift| (bits >> shift) as u8 % 64);
        let sequel = match sequel {
            0 => Sequel::Closing,
            1 => Sequel::Answer,
            2 => Sequel::Choice,
            _ => Sequel::Hero(sequel - 3),
        };
        Self {
            stage,
            side,
            command: command.checked_sub(1),
            link,
            is_cut_short: is_cut_short != 0,
            sequel,
            weapon,
        }
    }
}
