//! A turn's events, in words.

use serde_json::json;

use super::sheet::portrait;
use crate::combat::{Battle, Deed, Event, Side, Species, SpeciesId};
use crate::creature::{Step, is_bookkeeping};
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
    let mut narrator = Narrator {
        battle,
        seed,
        standing: standing.map(|species| &cast.species[species]),
        using: [None; 2],
        has_begun: [false; 2],
    };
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
        narrator.has_begun[event.side as usize] |= matches!(event.deed, Deed::Command { .. });
    }
}

/// Each pair is the hero's, then the enemy's.
struct Narrator<'a> {
    battle: &'a Battle,
    seed: u64,
    standing: [&'a Species; 2],
    using: [Option<&'a str>; 2],
    /// Whether it has used a command in this turn, before the event in hand.
    has_begun: [bool; 2],
}

impl Narrator<'_> {
    fn words(&self, event: &Event, later: &[Event], is_new_kind: bool, is_abridged: bool) -> Page {
        let (name, size) = (self.name(event.side), self.battle.position().side(event.side).size());
        let (harm, help) =
            if event.side == Side::Hero { (Tone::Bad, Tone::Good) } else { (Tone::Good, Tone::Bad) };
        let mut page = Page::default();
        let line = match &event.deed {
            Deed::Command { key, command } => {
                let used = self.standing[event.side as usize].commands.iter().find(|it| it.key == *key);
                let mut own = later.iter().take_while(|later| !matches!(later.deed, Deed::Command { .. }));
                let is_said = own.any(|it| it.side == event.side && matches!(it.deed, Deed::Say { .. }));
                match used {
                    Some(used) if used.is_waiting() => Line::from(format!("{name} waits.")),
                    Some(used) if used.action.blow.is_some() || is_said && used.written.say.is_some() => {
                        return page;
                    }
                    // The parts of a longer move speak through what they do.
                    Some(used) if used.written.is_hidden() && self.has_begun[event.side as usize] => {
                        return page;
                    }
                    _ => Line::from(format!("{name} uses {command}.")),
                }
            }
            Deed::Change { step, what, by, value, effect } => {
                let actor = if step.is_on_enemy() { event.side.other() } else { event.side };
                let is_of_these_steps = |later: &&Event| matches!(&later.deed, Deed::Change { effect: other, .. } if other == effect);
                let mut rest = later.iter().skip_while(is_of_these_steps);
                let (next, is_dying) =
                    (rest.next(), rest.next().is_some_and(|it| it.side == actor && it.deed == Deed::Death));
                let are_last_words = is_dying && !self.standing[actor as usize].last_words.lines.is_empty();
                let is_said = !are_last_words
                    && next.is_some_and(|next| next.side == actor && matches!(next.deed, Deed::Say { .. }));
                let is_a_rescue =
                    what == "life" && next.is_some_and(|next| matches!(next.deed, Deed::Survive { .. }));
                let is_an_effect = self.battle.position().cast().effects.iter().any(|it| it.name == *what);
                let verb = if *by > 0 { "gains" } else { "loses" };
                let change = format!("{name} {verb} {} {what}", thousands(by.unsigned_abs()));
                Tone::Dim.of(match effect.as_ref().filter(|effect| !is_bookkeeping(effect)) {
                    _ if is_said || is_a_rescue || *by == 0 || *step == Step::Cost => return page,
                    _ if is_an_effect && what != "life" && *by < 0 && *value <= 0 => {
                        format!("{name}'s {what} wears off.")
                    }
                    // The bar shows an effect counting down.
                    Some(effect) if effect == what && what != "life" => return page,
                    Some(effect) => format!("{change} ({effect})."),
                    None => change + ".",
                })
            }
            Deed::Survive { life } => {
                help.of(format_args!("{name} ought to be dead, and gets up with {} life.", thousands(life)))
            }
            Deed::Forfeit { effect: Some(effect) } => Line::from(format!("{name} cannot act ({effect}).")),
            Deed::Forfeit { effect: None } => Line::from(format!("{name} is too late, and loses its move.")),
            Deed::Say { line } => Line::from(line),
            Deed::Hit { damage, blocked } => {
                let attacker = self.name(event.side.other());
                let (subject, object) = match self.using[event.side.other() as usize] {
                    Some(command) => (format!("{attacker}'s {command}"), name.clone()),
                    None if self.has_begun[event.side as usize] => (attacker, "back".to_owned()),
                    None => (attacker, name.clone()),
                };
                let hits = Line::from(format!("{subject} hits {object} for ")).and(harm, thousands(damage));
                match (damage, blocked) {
                    (0, 0) => Line::from(format!("{subject} misses.")),
                    (0, _) => {
                        Line::from(format!("{subject} lands, and {name} blocks all {}.", thousands(blocked)))
                    }
                    (_, 0) => hits.plain("."),
                    _ => hits.plain(format_args!(", with {} blocked.", thousands(blocked))),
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
