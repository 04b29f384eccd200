//! What happens in a turn, for whoever listens.

use serde::Serialize;

use super::place::{Place, Side};
use super::species::SpeciesId;
use crate::creature::Step;

/// Something that a creature did or suffered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// What it was.
    #[serde(flatten)]
    pub deed: Deed,
    /// The creature's side.
    pub side: Side,
    /// The creature's name.
    pub name: String,
    /// The creature's rank in its array, from 1.
    pub rank: usize,
    /// The creature's place on its side, from 1, unless the battle is a duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    #[serde(skip)]
    pub(crate) scene: Scene,
}

/// What a narrator needs to know of the moment, which has passed by the time that it speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub subject: Figure,
    /// Whom it was dealing with.
    pub other: Figure,
    /// Nothing in a duel.
    pub round: Option<u64>,
}

/// Who stands somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub place: Place,
    pub species: SpeciesId,
}

/// The kinds of [`Event`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Deed {
    /// It used one of its commands.
    #[non_exhaustive]
    Command {
        /// The command's key.
        key: char,
        /// The command's name.
        command: String,
    },
    /// One of its traits was changed, by its own command or the other side's.
    #[non_exhaustive]
    Change {
        /// The step that changed it.
        step: Step,
        /// The trait's name.
        #[serde(rename = "trait")]
        what: String,
        /// What was added to the trait, or taken if it is negative.
        by: i64,
        /// The trait's new value.
        value: i64,
        /// The effect that did it, if one did.
        #[serde(skip_serializing_if = "Option::is_none")]
        effect: Option<String>,
    },
    /// It spoke a line of narration.
    #[non_exhaustive]
    Say {
        /// The line, with its blanks filled in.
        line: String,
    },
    /// It took a blow.
    #[non_exhaustive]
    Hit {
        /// Before magick.
        damage: i64,
        /// What its hooks took off the blow.
        #[serde(skip_serializing_if = "is_zero")]
        blocked: i64,
    },
    /// Its magick softened the blow.
    #[non_exhaustive]
    Magick {
        /// The life that it got back.
        life: i64,
    },
    /// It died.
    Death,
    /// It left the battle.
    Leave,
    /// It gave up.
    Yield,
    /// The other side spared it.
    Spare,
    /// It took the place of the one that died or went.
    Emerge,
    /// It was the last of its side.
    Fall,
    /// It would have died, and a hook saved it.
    #[non_exhaustive]
    Survive {
        /// The life that it has now.
        life: i64,
    },
    /// It lost its move.
    #[non_exhaustive]
    Forfeit {
        /// The effect that stuns it, unless its command had come to be refused.
        effect: Option<String>,
    },
}

fn is_zero(number: &i64) -> bool {
    *number == 0
}

/// Where the rules send their events. An event is made only if the sink asks for it.
pub trait EventSink {
    const LISTENS: bool = false;

    #[inline(always)]
    fn tell(&mut self, _event: impl FnOnce() -> Event) {}

    /// The other side has taken this much life, by a blow or a step.
    #[inline(always)]
    fn harm(&mut self, _victim: Side, _life: i64) {}
}

/// Asks for no events, so the code that would make them compiles away.
pub struct Silent;

impl EventSink for Silent {}

/// Adds up the life that each side has had taken, before magick.
#[derive(Default)]
pub struct Harm(pub [i64; 2]);

impl EventSink for Harm {
    #[inline(always)]
    fn harm(&mut self, victim: Side, life: i64) {
        self.0[victim as usize] = self.0[victim as usize].saturating_add(life);
    }
}

impl EventSink for Vec<Event> {
    const LISTENS: bool = true;

    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
