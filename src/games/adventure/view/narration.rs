//! A move's events, in words.

use serde_json::{Value, json};

use super::scene::{self, offerings, told};
use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::journey::{Journey, JourneyEvent, Verdict};
use crate::games::adventure::logic::ActionId;
use crate::games::adventure::state::Whereabouts;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::{answer, effects, lessons, prose};
use crate::outcome::Conclusion;
use crate::page::{Line, Page, Tone, USUAL_WIDTH};
use crate::session::{Story, Topic, Weight};
use crate::text::{count, list};

/// `journey` is as the events left it.
pub fn tell(events: &[JourneyEvent], journey: &Journey, story: &mut Story) {
    for &event in events {
        story.tell(Weight::Milestone, || words(event, journey));
    }
    let reveals = |event: &JourneyEvent| {
        matches!(
            event,
            JourneyEvent::Arrived { is_new: true, .. } | JourneyEvent::Ended { verdict: Verdict::Won, .. }
        )
    };
    if events.iter().any(reveals) && !journey.is_won() && !story.is_full() {
        let page = offerings(journey);
        if !page.lines().is_empty() {
            answer("offer", page, story);
        }
    }
}

/// Its text, and then what came of it.
pub fn action(action: ActionId, events: &[JourneyEvent], journey: &Journey, story: &mut Story) {
    story.tell(Weight::Milestone, || (json!({ "type": "action" }), scene::action(journey, action)));
    tell(events, journey, story);
}

pub fn beginning(journey: &Journey, encounter: &Encounter, story: &mut Story) {
    story.tell(Weight::Milestone, || {
        let mut page = told(&journey.place().before, journey);
        match encounter {
            // The position lists the keys, so a battle needs only to show who is there.
            Encounter::Battle(battle) => page.append(battle.introduction()),
            _ => page.gap().append(encounter.game().page(Topic::Opening, USUAL_WIDTH)),
        };
        if matches!(journey.challenge(), Some(Challenge::Riddle { .. })) {
            page.say(
                Tone::Dim.of("Even `i` and `n` are guesses here, but `inventory`, `look` and `flee` work."),
            );
        } else if journey.tally.wins == 0 {
            page.say(Tone::Dim.of("`help` explains the moves, `hint` advises, and `flee` backs out."));
        }
        (json!({ "type": "challenge", "kind": journey.challenge().map(Challenge::kind) }), page)
    });
}

/// What the inner game has to say of its end, if it came to one.
pub fn result(encounter: &Encounter, story: &mut Story) {
    let ending = || encounter.game().page(Topic::Ending, USUAL_WIDTH);
    let page = match (encounter, encounter.game().conclusion()) {
        (_, None) => return,
        // Hangman would give the word away, and the riddle is still to be won.
        (Encounter::Riddle { .. }, Some(Conclusion::Lost)) => {
            Tone::Bad.of("You lose.").plain(" The riddle keeps its word.").into()
        }
        // The place has its own words for a victory, so the battle gives only the figures.
        (Encounter::Battle(_), Some(Conclusion::Won)) => {
            ending().lines().first().map(|(verdict, _)| verdict.clone().into()).unwrap_or_default()
        }
        (Encounter::Battle(_), Some(Conclusion::Drawn)) => {
            Tone::Notice.of("A draw.").plain(" The way is still barred, and you go back.").into()
        }
        (Encounter::Battle(_), _) => {
            let mut page = ending();
            page.say(Tone::Dim.of("`review` says how much of that was the dice."));
            page
        }
        _ => ending(),
    };
    answer("result", page, story);
}

fn words(event: JourneyEvent, journey: &Journey) -> (Value, Page) {
    let world = &journey.world;
    let mut page = Page::default();
    let json = match event {
        JourneyEvent::Arrived { place, is_new } => {
            let place = &world.places[place];
            if is_new {
                page.say(Tone::Strong.of(&place.name)).append(told(&place.description, journey));
            } else {
                page.say(Tone::Dim.of(format_args!("{}, again.", place.name)));
            }
            json!({ "type": "arrive", "place": place.id.text() })
        }
        JourneyEvent::Ended { place, verdict } => {
            let place = &world.places[place];
            let after = journey.scene().tell(&place.after).unwrap_or_default();
            let (kind, text) = match verdict {
                Verdict::Won => ("victory", &*after),
                Verdict::Lost => ("defeat", "Somebody carries you to safety, mends you, and leaves no name."),
                Verdict::Fled => ("escape", "You remember an appointment."),
            };
            if verdict != Verdict::Fled && !text.is_empty() {
                page.gap();
            }
            page.append(prose(text));
            json!({ "type": kind, "place": place.id.text() })
        }
        JourneyEvent::Received(item) => {
            let item = &world.items[item];
            page.hang(2, Tone::Good.of(format_args!("You have {}.", item.name)).then(effects(item)));
            page.append(lessons(item));
            json!({ "type": "item", "item": item.id.text() })
        }
        JourneyEvent::Forwent(place) => {
            let gone = world.places[place]
                .choice
                .iter()
                .filter(|&&item| journey.state.items[item] == Whereabouts::Untouched);
            let gone: Vec<&str> = gone.map(|&item| world.items[item].id.text()).collect();
            if !gone.is_empty() {
                page.say(Tone::Dim.of(format_args!("Farewell, {}.", list(&gone, "and"))));
            }
            json!({ "type": "forgo", "items": gone })
        }
        JourneyEvent::Fetched(item) | JourneyEvent::Dropped(item) | JourneyEvent::UsedUp(item) => {
            let (name, id) = (&world.items[item].name, world.items[item].id.text());
            let (kind, line) = match event {
                JourneyEvent::Fetched(_) => ("item", Tone::Good.of(format_args!("You have {name} again."))),
                JourneyEvent::Dropped(_) => ("drop", Line::from(format!("You put down {name}."))),
                _ => ("remove", Tone::Dim.of(format_args!("You no longer have {name}."))),
            };
            page.say(line);
            json!({ "type": kind, "item": id })
        }
        JourneyEvent::FoundSecret => {
            page.say(Tone::Magick.of(format_args!(
                "That is {} of {}.",
                journey.secrets.len(),
                count(world.secrets(), "secret")
            )));
            json!({ "type": "secret" })
        }
        JourneyEvent::Rested => {
            page.say(Tone::Good.of("It is safe here. You rest until you are whole."));
            json!({ "type": "rest" })
        }
    };
    (json, page)
}
