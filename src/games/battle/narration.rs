//! A turn's events, in words.

use serde_json::json;

use super::sheet::portrait;
use crate::combat::{Battle, Deed, Event, Side, Species, SpeciesId};
use crate::creature::Step;
use crate::dice::Stream;
use crate::page::{Line, Page, Tone};
use crate::session::{Story, Weight};
use crate::text::thousands;

/// In a longer lineup, one more death is no milestone.
const FEW: usize = 12;

const DEATHS: [&str; 7] = [
    "is dead, and was not expecting it.",
    "dies, with a noise like a dropped accordion.",
    "is dead. A small hat rolls away.",
    "dies in the middle of a thought.",
    "has died, and asks that nobody make a fuss.",
    "is dead, to a professional standard.",
    "dies, and is returned to the pool of unused nouns.",
];

/// Tells the turn just played. `standing` are the hero and the enemy who began it.
pub fn tell(events: &[Event], standing: [SpeciesId; 2], battle: &Battle, seed: u64, story: &mut Story) {
    let cast = battle.position().cast();
    let mut narrator =
        Narrator { battle, seed, standing: standing.map(|species| &cast.species[species]), using: [None; 2] };
    for (index, event) in events.iter().enumerate() {
        let side = battle.position().side(event.side);
        let before = narrator.standing[event.side as usize];
        match &event.deed {
            Deed::Command { command, .. } => narrator.using[event.side as usize] = Some(command),
            Deed::Emerge => {
                narrator.standing[event.side as usize] =
                    side.species_at(event.rank).map_or(before, |id| &cast.species[id])
            }
            _ => {}
        }
        let is_new_kind = !std::ptr::eq(before, narrator.standing[event.side as usize]);
        let weight = match event.deed {
            Deed::Fall => Weight::Milestone,
            Deed::Death | Deed::Emerge if side.size() <= FEW || is_new_kind => Weight::Milestone,
            _ => Weight::Detail,
        };
        let is_abridged = story.is_abridged();
        story.tell(weight, || {
            let mut json = json!(event);
            json["turn"] = battle.turns().into();
            (json, narrator.words(event, &events[index + 1..], is_new_kind, is_abridged))
        });
    }
}

/// Each pair is the hero's, then the enemy's.
struct Narrator<'a> {
    battle: &'a Battle,
    seed: u64,
    standing: [&'a Species; 2],
    using: [Option<&'a str>; 2],
}

impl Narrator<'_> {
    fn words(&self, event: &Event, later: &[Event], is_new_kind: bool, is_abridged: bool) -> Page {
        let (name, size) = (self.name(event.side), self.battle.position().side(event.side).size());
        let (harm, help) =
            if event.side == Side::Hero { (Tone::Bad, Tone::Good) } else { (Tone::Good, Tone::Bad) };
        let mut page = Page::default();
        let line = match &event.deed {
            Deed::Command { key, command } => {
                let commands = &self.standing[event.side as usize].commands;
                if commands
                    .iter()
                    .any(|it| it.key == *key && (it.action.say.is_some() || it.action.fight.is_some()))
                {
                    return page;
                }
                Line::from(format!("{name} uses {command}."))
            }
            Deed::Change { step, what, by, .. } => {
                let actor = if step.is_on_enemy() { event.side.other() } else { event.side };
                let next = later.iter().find(|later| !matches!(later.deed, Deed::Change { .. }));
                let is_said =
                    next.is_some_and(|next| next.side == actor && matches!(next.deed, Deed::Say { .. }));
                if is_said || *by == 0 || *step == Step::Cost {
                    return page;
                }
                let verb = if *by > 0 { "gains" } else { "loses" };
                Tone::Dim.of(format_args!("{name} {verb} {} {what}.", thousands(by.unsigned_abs())))
            }
            Deed::Say { line } => Line::from(line),
            Deed::Hit { damage } => {
                let attacker = self.name(event.side.other());
                let (subject, object) = match self.using[event.side.other() as usize] {
                    Some(command) => (format!("{attacker}'s {command}"), name),
                    None => (attacker, "back".to_owned()),
                };
                match damage {
                    0 => Line::from(format!("{subject} misses.")),
                    _ => Line::from(format!("{subject} hits {object} for "))
                        .and(harm, thousands(damage))
                        .plain("."),
                }
            }
            Deed::Magick { life } => {
                Tone::Magick.of(format_args!("Magick! {name} gets {} life back.", thousands(life)))
            }
            Deed::Death => {
                // Going round the list by rank, no two in a row die alike.
                let first = Stream::Flavour.dice(self.seed, event.side as u64).index(DEATHS.len());
                let when = if is_abridged {
                    format!("Turn {}: ", thousands(self.battle.turns()))
                } else {
                    String::new()
                };
                Tone::Dim
                    .of(when)
                    .and(harm, format_args!("{name} {}", DEATHS[(first + event.rank) % DEATHS.len()]))
            }
            Deed::Emerge => {
                let line = help.of(format_args!(
                    "{name} emerges, {} of {}.",
                    thousands(event.rank),
                    thousands(size)
                ));
                if is_new_kind && !is_abridged {
                    page.say(line).append(portrait(&self.standing[event.side as usize].definition));
                    return page;
                }
                line
            }
            Deed::Fall if size == 1 => return page,
            Deed::Fall => harm.of("That was the last of them. The array has fallen."),
        };
        line.into()
    }

    /// In a duel of namesakes, the enemy's has a mark of its own.
    fn name(&self, side: Side) -> String {
        match self.standing {
            [hero, enemy] if side == Side::Enemy && hero.name == enemy.name => {
                format!("Enemy {}", enemy.name)
            }
            standing => standing[side as usize].name.clone(),
        }
    }
}
