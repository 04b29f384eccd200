//! The phases of a turn, and how one packs into two numbers.

use super::event::Side::{self, Enemy, Hero};

/// What comes next in a turn. With the position, it is all that the rest of the turn depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The hero's command in this place, which must not be one that would be refused.
    Command(usize),
    Blow {
        attacker: Side,
        weapon: i64,
    },
    Magick {
        victim: Side,
    },
    Answer,
    EachTurn(Side),
}

impl Phase {
    /// Kinds are numbered from 0, in the order in which a turn goes through them.
    pub const KINDS: usize = 8;

    /// The hero's attack draws an answer, and the answer draws no further one.
    #[inline(always)]
    pub(super) fn after_attack(attacker: Side) -> Self {
        if attacker == Hero { Self::Answer } else { Self::EachTurn(Hero) }
    }

    /// Gives its kind, and its command or weapon if it has one.
    #[inline]
    pub fn pack(self) -> (usize, i64) {
        match self {
            Self::Command(command) => (0, command as i64),
            Self::Blow { attacker, weapon } => (1 + 3 * attacker as usize, weapon),
            Self::Magick { victim } => (2 + 3 * victim.other() as usize, 0),
            Self::Answer => (3, 0),
            Self::EachTurn(side) => (6 + side as usize, 0),
        }
    }

    #[inline]
    pub fn unpack(kind: usize, detail: i64) -> Self {
        match kind {
            0 => Self::Command(detail as usize),
            1 => Self::Blow { attacker: Hero, weapon: detail },
            2 => Self::Magick { victim: Enemy },
            3 => Self::Answer,
            4 => Self::Blow { attacker: Enemy, weapon: detail },
            5 => Self::Magick { victim: Hero },
            6 => Self::EachTurn(Hero),
            _ => Self::EachTurn(Enemy),
        }
    }
}
