//! The two sides as they stand: life bars, traits, and progress through an array.

use super::{intent, sheet};
use crate::combat::{Battle, Body, Creature, DwemthysArray, LinkedEffect, Position, Slot};
use crate::creature::{STATS, is_bookkeeping};
use crate::page::{Align, Line, Page, Tone};
use crate::text::thousands;

/// Below this, a name gets a line to itself.
const ROOMY: usize = 64;
const BAR: usize = 16;
/// The longest array that is drawn member by member.
const BEADS: usize = 12;

pub fn page(battle: &Battle, width: usize) -> Page {
    let position = battle.position();
    let sides = [&position.hero, &position.enemy];
    let mut page = Page::default();
    if width >= ROOMY {
        page.table(
            [Align::Left, Align::Right, Align::Left],
            sides.map(|side| [life_bar(side), life(side), label(side)]),
        );
    } else {
        for side in sides {
            page.hang(2, label(side)).table([Align::Left; 2], [[life_bar(side), life(side)]]);
        }
    }
    if let Some(intent) = intent::line(position) {
        page.hang(8, Line::from("  ").then(intent));
    }
    if position.outcome().is_none() && battle.must_wait().is_ok_and(|must| must) {
        page.hang(2, Line::from("  You can only ").and(Tone::Key, "wait").plain("."));
    }
    page
}

/// Those that hold for it now, and are not bookkeeping.
pub fn effects(side: &DwemthysArray) -> impl Iterator<Item = &LinkedEffect> {
    side.cast().effects.iter().filter(|effect| side.get(effect.slot) > 0 && !is_bookkeeping(&effect.name))
}

/// What the effects in force do, and what the foe's intent is.
pub fn explanations(position: &Position) -> Page {
    let mut in_force: Vec<&LinkedEffect> = effects(&position.hero).chain(effects(&position.enemy)).collect();
    in_force.sort_by_key(|effect| &effect.name);
    in_force.dedup_by_key(|effect| effect.slot);
    let effects =
        in_force.iter().map(|it| [Tone::Magick.of(&it.name), sheet::effect(&it.name, &it.written).into()]);
    let intent = intent::command(position).filter(|_| position.outcome().is_none());
    let intent = intent.filter(|it| sheet::is_plain_words(&sheet::about(&it.written)));
    let intent = intent.map(|it| [Tone::Notice.of(&it.name), sheet::about(&it.written).into()]);
    let mut page = Page::default();
    page.table([Align::Left; 2], effects.chain(intent));
    page
}

/// `share` of `width` cells. Anything at all shows as one.
pub fn bar(share: f64, width: usize, tone: Tone) -> Line {
    let filled = ((share * width as f64).round() as usize).max(usize::from(share > 0.0)).min(width);
    tone.of("█".repeat(filled)).and(Tone::Dim, "·".repeat(width - filled))
}

fn life_bar(side: &DwemthysArray) -> Line {
    let share = side.life() as f64 / side.get(Slot::LIFE.start()).max(1) as f64;
    bar(share, BAR, if share > 1.0 / 3.0 { Tone::Good } else { Tone::Bad })
}

fn life(side: &DwemthysArray) -> Line {
    Tone::Strong
        .of(thousands(side.life()))
        .and(Tone::Dim, format_args!("/{}", thousands(side.get(Slot::LIFE.start()))))
}

fn label(side: &DwemthysArray) -> Line {
    let mut line = Tone::Strong.of(side.name());
    if side.size() > 1 {
        line = line.plain(format_args!("  {} of {}", thousands(side.rank()), thousands(side.size())));
    }
    if (2..=BEADS).contains(&side.size()) {
        let fallen = side.rank() - usize::from(side.life() > 0);
        let standing = if side.life() > 0 { "@" } else { "" };
        line = line.and(
            Tone::Dim,
            format_args!(" [{}{standing}{}]", "x".repeat(fallen), "o".repeat(side.size() - side.rank())),
        );
    }
    let stats = side.cast().slots.iter().take(STATS.len()).skip(1);
    let changed = stats
        .filter(|&(_, slot)| side.get(slot) != side.get(slot.start()))
        .map(|(name, slot)| (name, side.get(slot)));
    changed.chain(side.traits()).fold(line, |line, (name, value)| {
        match side.cast().effects.iter().any(|effect| effect.name == name) {
            true if value <= 0 => line,
            true => line.and(Tone::Magick, format_args!("  {name}\u{a0}{}", thousands(value))),
            false => line.plain(format_args!("  {name}\u{a0}{}", thousands(value))),
        }
    })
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
