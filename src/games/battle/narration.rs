//! A turn's events, in words.

use serde_json::json;

use super::sheet::portrait;
use crate::combat::{Battle, Deed, Event, Figure, Scene, Side, Species};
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

/// Tells the events of one move, or of the opening.
pub fn tell(events: &[Event], battle: &Battle, seed: u64, story: &mut Story) {
    let (position, mut narrator) = (battle.position(), Narrator { battle, seed, command: None, said: None });
    for (index, event) in events.iter().enumerate() {
        let Scene { subject, other, round } = event.scene;
        let array = position.at(subject.place);
        let is_new_kind =
            event.deed == Deed::Emerge && array.species_at(event.rank - 1) != Some(subject.species);
        let weight = match event.deed {
            Deed::Fall => Weight::Milestone,
            Deed::Death | Deed::Leave | Deed::Yield | Deed::Spare | Deed::Emerge
                if array.size() * position.places(event.side).len() <= FEW || is_new_kind =>
            {
                Weight::Milestone
            }
            _ => Weight::Detail,
        };
        let is_abridged = story.is_abridged();
        story.tell(weight, || {
            let mut json = json!(event);
            json["turn"] = round.unwrap_or(battle.turns()).into();
            if round.is_some() {
                json["label"] = position.label(subject).into();
                json["other"] = json!({ "side": other.place.side(), "place": other.place.number() });
            }
            (json, narrator.words(event, &events[index + 1..], is_new_kind, is_abridged))
        });
        match &event.deed {
            Deed::Command { command, .. } => {
                (narrator.command, narrator.said) = (Some((event.scene, command.as_str())), None)
            }
            Deed::Say { line } => narrator.said = Some(line),
            _ => {}
        }
    }
}

struct Narrator<'a> {
    battle: &'a Battle,
    seed: u64,
    /// The latest to be used before the event in hand.
    command: Option<(Scene, &'a str)>,
    /// The latest line since then.
    said: Option<&'a str>,
}

impl<'a> Narrator<'a> {
    fn words(&self, event: &Event, later: &[Event], is_new_kind: bool, is_abridged: bool) -> Page {
        let (Scene { subject, other, round }, position) = (event.scene, self.battle.position());
        let (name, size) = (self.name(subject, other), position.at(subject.place).size());
        let using = |figure: Figure| {
            self.command
                .filter(|(then, _)| (then.subject.place, then.round) == (figure.place, round))
                .map(|(_, it)| it)
        };
        let is_by = |event: &Event, figure: Figure| event.scene.subject.place == figure.place;
        let (harm, help) =
            if event.side == Side::Hero { (Tone::Bad, Tone::Good) } else { (Tone::Good, Tone::Bad) };
        let mut page = Page::default();
        let line = match &event.deed {
            Deed::Command { key, command } => {
                let used = self.species(subject).commands.iter().find(|it| it.key == *key);
                let mut own = later.iter().take_while(|later| !matches!(later.deed, Deed::Command { .. }));
                let is_said = own.any(|it| is_by(it, subject) && matches!(it.deed, Deed::Say { .. }));
                match used {
                    Some(used) if used.is_waiting() => Line::from(format!("{name} waits.")),
                    Some(used) if used.action.blow.is_some() || is_said && used.written.say.is_some() => {
                        return page;
                    }
                    // The parts of a longer move speak through what they do.
                    Some(used) if used.written.is_hidden() && using(subject).is_some() => {
                        return page;
                    }
                    Some(used) if used.is_aimed && used.side_reached(event.side) == other.place.side() => {
                        Line::from(format!("{name} uses {command} on {}.", self.name(other, subject)))
                    }
                    _ => Line::from(format!("{name} uses {command}.")),
                }
            }
            Deed::Change { step, what, by, value, effect } => {
                // A command for an ally may be used on its own user.
                let is_for_an_ally = |command: &str| {
                    self.species(subject)
                        .commands
                        .iter()
                        .any(|it| it.name == command && it.written.reaches_itself())
                };
                let actor = if step.is_on_enemy() && !using(subject).is_some_and(is_for_an_ally) {
                    other
                } else {
                    subject
                };
                let is_of_these_steps = |later: &&Event| matches!(&later.deed, Deed::Change { effect: other, .. } if other == effect);
                let mut rest = later.iter().skip_while(is_of_these_steps);
                let (next, is_dying) =
                    (rest.next(), rest.next().is_some_and(|it| is_by(it, actor) && it.deed == Deed::Death));
                let are_last_words = is_dying && !self.species(actor).last_words.lines.is_empty();
                let is_said = !are_last_words
                    && next.is_some_and(|next| is_by(next, actor) && matches!(next.deed, Deed::Say { .. }));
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
            // A command for several says its line to each.
            Deed::Say { line } if round.is_some() && self.said == Some(line) => return page,
            Deed::Say { line } => Line::from(line),
            Deed::Hit { damage, blocked } => {
                let attacker = self.name(other, subject);
                let (subject, object) = match using(other) {
                    Some(command) => (format!("{attacker}'s {command}"), name.clone()),
                    None if using(subject).is_some() => (attacker, "back".to_owned()),
                    None => (attacker, name.clone()),
                };
                let hits = Line::from(format!("{subject} hits {object} for ")).and(harm, thousands(damage));
                match (damage, blocked) {
                    (0, 0) if round.is_some() => Line::from(format!("{subject} misses {name}.")),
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
                // Going round the list by rank and place, no two in a row die alike.
                let first = Stream::Flavour.dice(self.seed, event.side as u64).index(DEATHS.len());
                let when = if is_abridged {
                    format!("Turn {}: ", thousands(round.unwrap_or(self.battle.turns())))
                } else {
                    String::new()
                };
                Tone::Dim.of(when).and(
                    harm,
                    format_args!(
                        "{name} {}",
                        DEATHS[(first + event.rank + subject.place.index()) % DEATHS.len()]
                    ),
                )
            }
            Deed::Leave => Tone::Notice.of(format_args!("{name} leaves, in one piece.")),
            Deed::Yield => harm.of(format_args!("{name} yields, and would like that minuted.")),
            Deed::Spare => harm.of(format_args!("{name} is spared, and goes home to think about it.")),
            Deed::Emerge => {
                let line = help.of(format_args!(
                    "{name} emerges, {} of {}.",
                    thousands(event.rank),
                    thousands(size)
                ));
                if is_new_kind && !is_abridged {
                    page.say(line).append(portrait(&self.species(subject).definition));
                    return page;
                }
                line
            }
            Deed::Fall if size == 1 && position.places(event.side).len() == 1 => return page,
            Deed::Fall if position.parting.is_some() || round.is_some() => {
                Line::from("That was the last of them.")
            }
            Deed::Fall => harm.of("That was the last of them. The array has fallen."),
        };
        line.into()
    }

    fn species(&self, figure: Figure) -> &'a Species {
        &self.battle.position().cast().species[figure.species]
    }

    /// In a duel of namesakes, the enemy's has a mark of its own.
    fn name(&self, figure: Figure, other: Figure) -> String {
        let (position, name) = (self.battle.position(), &self.species(figure).name);
        let is_a_double =
            position.is_a_duel() && figure.place.side() == Side::Enemy && self.species(other).name == *name;
        if is_a_double { format!("Enemy {name}") } else { position.label(figure) }
    }
}
