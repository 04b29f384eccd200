//! One creature as it stands: its life bar, its traits, its way through its array, and what it means to do.

use indexmap::IndexMap;
use serde::Serialize;

use super::preview::{Attack, likely_harm, spell};
use super::sheet;
use crate::combat::{
    Body, Creature, DwemthysArray, KeyedCommand, LinkedEffect, Place, Position, Referee, Side, Slot,
};
use crate::creature::{STATS, is_bookkeeping};
use crate::page::{Line, Tone};
use crate::text::thousands;

/// The longest array that is drawn member by member.
const BEADS: usize = 12;

/// The creature that stands in front, or the last to fall.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SideView<'a> {
    pub name: &'a str,
    pub rank: usize,
    pub size: usize,
    pub life: i64,
    pub strength: i64,
    pub charisma: i64,
    pub weapon: i64,
    pub start_life: i64,
    pub traits: IndexMap<&'a str, i64>,
    /// Those in force, in a battle that has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<Vec<&'a str>>,
    /// For a foe that shows its intent: the command, or nothing for the plain blow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intent: Option<Option<&'a str>>,
    /// The numbers to show beside its name.
    #[serde(skip)]
    pub marks: Vec<(Tone, &'a str, i64)>,
    /// How it went from the battle alive, if it did.
    #[serde(skip)]
    pub gone: Option<&'static str>,
}

/// What a picture of one side needs beside its numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Portrait<'a> {
    art: String,
    description: &'a str,
    /// For each effect in force, what it does.
    effects: IndexMap<&'a str, String>,
    /// The names of the next few in its array.
    queue: Vec<&'a str>,
}

impl<'a> Portrait<'a> {
    pub(super) fn new(side: &'a DwemthysArray) -> Self {
        let definition = &side.species().definition;
        let waiting = (side.rank() + 1..).map_while(|rank| side.species_at(rank)).take(BEADS);
        Self {
            art: sheet::picture(definition).to_string(),
            description: definition.description().unwrap_or_default(),
            effects: effects(side)
                .map(|it| (it.name.as_str(), sheet::effect(&it.name, &it.written)))
                .collect(),
            queue: waiting.map(|species| side.cast().species[species].name.as_str()).collect(),
        }
    }
}

/// What the foe will do next, and how much that is likely to hurt.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Threat {
    pub name: String,
    pub harm: Option<[i64; 2]>,
    /// Among parties, whom it is aimed at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
}

impl<'a> SideView<'a> {
    pub(super) fn new(side: &'a DwemthysArray) -> Self {
        let (cast, traits, mut marks) = (side.cast(), side.traits(), Vec::new());
        for (name, slot) in cast.slots.iter().take(STATS.len()).skip(1) {
            if side.get(slot) != side.get(slot.start()) {
                marks.push((Tone::Plain, name, side.get(slot)));
            }
        }
        for &(name, value) in &traits {
            match cast.effects.iter().any(|effect| effect.name == name) {
                true if value <= 0 => {}
                true => marks.push((Tone::Magick, name, value)),
                false => marks.push((Tone::Plain, name, value)),
            }
        }
        Self {
            name: side.name(),
            rank: side.rank(),
            size: side.size(),
            life: side.life(),
            strength: side.get(Slot::STRENGTH),
            charisma: side.get(Slot::CHARISMA),
            weapon: side.get(Slot::WEAPON),
            start_life: side.get(Slot::LIFE.start()),
            traits: traits.into_iter().collect(),
            effects: (!cast.effects.is_empty()).then(|| effects(side).map(|it| it.name.as_str()).collect()),
            intent: (side.species().shows_intent && side.place().side() == Side::Enemy)
                .then(|| intended(side).map(|it| it.name.as_str())),
            marks,
            gone: None,
        }
    }

    pub(super) fn life_bar(&self, width: usize) -> Line {
        let share = self.life as f64 / self.start_life.max(1) as f64;
        bar(share, width, if share > 1.0 / 3.0 { Tone::Good } else { Tone::Bad })
    }

    pub(super) fn life(&self) -> Line {
        Tone::Strong.of(thousands(self.life)).and(Tone::Dim, format_args!("/{}", thousands(self.start_life)))
    }

    pub(super) fn label(&self, name: &str) -> Line {
        let &Self { rank, size, life, .. } = self;
        let mut line = Tone::Strong.of(name);
        if let Some(gone) = self.gone {
            line = line.and(Tone::Notice, format_args!(" ({gone})"));
        }
        if size > 1 {
            line = line.plain(format_args!("  {} of {}", thousands(rank), thousands(size)));
        }
        if (2..=BEADS).contains(&size) {
            let (fallen, standing) =
                if life > 0 && self.gone.is_none() { (rank - 1, "@") } else { (rank, "") };
            line = line.and(
                Tone::Dim,
                format_args!(" [{}{standing}{}]", "x".repeat(fallen), "o".repeat(size - rank)),
            );
        }
        for &(tone, name, value) in &self.marks {
            line = line.and(tone, format_args!("  {name}\u{a0}{}", thousands(value)));
        }
        line
    }
}

impl Threat {
    /// Nothing, for a foe that does not show its intent.
    pub fn new(position: &Position, foe: Place) -> Option<Self> {
        Self::with_harm(position, foe, || likely_harm(position, Attack::Answer(foe)))
    }

    pub(super) fn with_harm(
        position: &Position,
        foe: Place,
        harm: impl FnOnce() -> Option<[i64; 2]>,
    ) -> Option<Self> {
        let (mut referee, species) = (Referee::new(position.cast()), position.at(foe).species());
        if !species.shows_intent {
            return None;
        }
        let (command, target) = match position.is_a_duel() {
            true => (referee.intended_answer(position).ok().flatten(), None),
            false => referee
                .intended_order(position, foe)
                .map_or((None, None), |(it, at)| (it.map(|it| it.command), at)),
        };
        let (name, strikes, target) = match command.map(|command| &species.commands[command]) {
            _ if let Some(effect) = referee.stuns_on(position.at(foe)).next() => {
                (format!("nothing ({})", effect.name), false, None)
            }
            Some(command) => (command.name.clone(), command.action.blow.is_some(), target),
            None => ("a blow".to_owned(), true, target),
        };
        let harm = harm().or(strikes.then_some([0; 2]));
        Some(Self { name, harm, target: target.map(|target| position.name_at(target)) })
    }

    pub fn words(&self) -> String {
        let target = self.target.iter().map(|target| format!(" at {target}"));
        let harm = self.harm.into_iter().map(|harm| format!(", {}", spell(harm)));
        [self.name.clone()].into_iter().chain(target).chain(harm).collect()
    }
}

/// The command that a foe intends. Nothing stands for the plain blow too.
pub(super) fn intended(foe: &DwemthysArray) -> Option<&KeyedCommand> {
    foe.intended().map(|number| &foe.species().commands[number])
}

/// Those that hold for it now, and are not bookkeeping.
pub(super) fn effects(side: &DwemthysArray) -> impl Iterator<Item = &LinkedEffect> {
    side.cast().effects.iter().filter(|effect| side.get(effect.slot) > 0 && !is_bookkeeping(&effect.name))
}

/// `share` of `width` cells. Anything at all shows as one.
pub fn bar(share: f64, width: usize, tone: Tone) -> Line {
    let filled = ((share * width as f64).round() as usize).max(usize::from(share > 0.0)).min(width);
    tone.of("█".repeat(filled)).and(Tone::Dim, "·".repeat(width - filled))
}

#[cfg(test)]
mod tests {
    use super::{Tone, bar};

    #[test]
    fn a_bar_fits_any_width() {
        let bars =
            [(0.01, 3), (2.0, 3), (0.5, 0)].map(|(share, width)| bar(share, width, Tone::Good).to_string());
        assert_eq!(bars, ["█··", "███", ""]);
    }
}
