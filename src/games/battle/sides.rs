//! The two sides as they stand: life bars, traits, and progress through an array.

use crate::combat::{Body, Creature, DwemthysArray, Position, Slot};
use crate::creature::STATS;
use crate::page::{Align, Line, Page, Tone};
use crate::text::thousands;

/// Below this, a name gets a line to itself.
const ROOMY: usize = 64;
const BAR: usize = 16;
/// The longest array that is drawn member by member.
const BEADS: usize = 12;

pub fn page(position: &Position, width: usize) -> Page {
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
    page
}

/// `share` of `width` cells. Anything at all shows as one.
pub fn bar(share: f64, width: usize, tone: Tone) -> Line {
    let filled = ((share * width as f64).round() as usize).clamp(usize::from(share > 0.0), width);
    tone.of("█".repeat(filled)).and(Tone::Dim, "·".repeat(width - filled))
}

fn life_bar(side: &DwemthysArray) -> Line {
    let share = side.life() as f64 / side.get(Slot::LIFE.start()) as f64;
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
    changed
        .chain(side.traits())
        .fold(line, |line, (name, value)| line.plain(format_args!("  {name} {}", thousands(value))))
}
