//! The ways in which a battle can end.

use std::fmt::{self, Display};

use super::place::Side;
use crate::creature::Exit;
use crate::outcome::{Conclusion, Outcome};

/// What became of the last creature to go from a battle. It is shown as in JSON, such as `hero.died`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A win.
    EnemyDied,
    /// A win.
    EnemyYielded,
    /// A win.
    EnemySpared,
    /// A draw.
    EnemyLeft,
    /// A draw.
    HeroLeft,
    /// A loss.
    HeroSpared,
    /// A loss.
    HeroYielded,
    /// A loss, even if the enemy died at the same moment.
    HeroDied,
}

impl Ending {
    /// The foe's endings mirror the hero's, which [`Self::for_side`] relies on.
    pub(crate) const ALL: [Self; 8] = [
        Self::EnemyDied,
        Self::EnemyYielded,
        Self::EnemySpared,
        Self::EnemyLeft,
        Self::HeroLeft,
        Self::HeroSpared,
        Self::HeroYielded,
        Self::HeroDied,
    ];

    /// `side` is the one that goes.
    pub(crate) fn by(exit: Exit, side: Side) -> Self {
        match (side, exit) {
            (Side::Hero, Exit::Leave) => Self::HeroLeft,
            (Side::Hero, Exit::Yield) => Self::HeroYielded,
            (Side::Hero, Exit::Spare) => Self::HeroSpared,
            (Side::Enemy, Exit::Leave) => Self::EnemyLeft,
            (Side::Enemy, Exit::Yield) => Self::EnemyYielded,
            (Side::Enemy, Exit::Spare) => Self::EnemySpared,
        }
    }

    /// The same fate, for a creature of this side.
    pub(crate) fn for_side(self, side: Side) -> Self {
        if self.side() == side { self } else { Self::ALL[Self::ALL.len() - 1 - self as usize] }
    }

    pub(crate) fn is_a_death(self) -> bool {
        matches!(self, Self::HeroDied | Self::EnemyDied)
    }

    /// Whether nobody won. [`Outcome`] calls that `Lost`.
    pub fn is_a_draw(self) -> bool {
        self.conclusion() == Conclusion::Drawn
    }

    /// The side that has nobody left.
    pub fn side(self) -> Side {
        if self as usize <= Self::EnemyLeft as usize { Side::Enemy } else { Side::Hero }
    }

    #[inline]
    pub(crate) fn conclusion(self) -> Conclusion {
        match self {
            Self::EnemyDied | Self::EnemyYielded | Self::EnemySpared => Conclusion::Won,
            Self::EnemyLeft | Self::HeroLeft => Conclusion::Drawn,
            Self::HeroSpared | Self::HeroYielded | Self::HeroDied => Conclusion::Lost,
        }
    }

    #[inline]
    pub(crate) fn outcome(self) -> Outcome {
        if self.conclusion() == Conclusion::Won { Outcome::Won } else { Outcome::Lost }
    }

    /// What the creature did, as it would follow its name.
    pub(crate) fn deed(self) -> &'static str {
        match self {
            Self::EnemyDied | Self::HeroDied => "died",
            Self::EnemyYielded | Self::HeroYielded => "yielded",
            Self::EnemySpared | Self::HeroSpared => "spared",
            Self::EnemyLeft | Self::HeroLeft => "left",
        }
    }
}

impl Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.side().word(), self.deed())
    }
}

impl serde::Serialize for Ending {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
