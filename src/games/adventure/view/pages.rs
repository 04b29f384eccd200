//! What an adventure says about itself.

use super::scene::{look, told};
use crate::games::adventure::journey::{Discoveries, Journey};
use crate::games::campaign::Encounter;
use crate::page::{Page, Tone};
use crate::session::Topic;
use crate::text::{count, list, thousands};

pub fn page(topic: Topic, journey: &Journey, encounter: Option<&Encounter>, width: usize) -> Page {
    let mut page = match topic {
        Topic::Opening => return opening(journey),
        Topic::Recap if encounter.is_none() => return look(journey, None),
        Topic::Status if let Some(encounter) = encounter => return encounter.game().page(topic, width),
        Topic::Recap | Topic::Status => return Page::default(),
        Topic::Ending => return ending(journey),
        Topic::Help | Topic::Rules => Page::default(),
    };
    if let Some(encounter) = encounter {
        page.append(encounter.game().page(topic, width)).gap();
    }
    page.append(match (topic, encounter) {
        (Topic::Help, Some(_)) => help_in_a_challenge(),
        (Topic::Help, None) => help(),
        _ => rules(),
    });
    page
}

fn opening(journey: &Journey) -> Page {
    let mut page = Page::from(Tone::Strong.of(&journey.world.name));
    page.append(told(&journey.world.opening, journey));
    page.say(Tone::Dim.of("Try `x THING`, `take THING`, `talk to SOMEBODY`, `north`, `map` and `help`."));
    page.gap().append(look(journey, None));
    page
}

fn ending(journey: &Journey) -> Page {
    let (tally, ends) = (journey.tally, journey.world.ends());
    let mut page = told(&journey.world.ending, journey);
    page.say(Tone::Good.of("You win!").plain(format_args!(
        " You overcame {} with {} and {}.",
        count(tally.wins, "challenge"),
        count(tally.defeats, "defeat"),
        count(tally.escapes, "escape"),
    )));
    let others =
        if ends > 1 { format!(" This was one of {}.", count(ends, "ending")) } else { String::new() };
    page.say(found(journey) + &others);
    page
}

pub fn found(journey: &Journey) -> String {
    let found @ Discoveries { places, items, secrets } = journey.found();
    let shares = [(places, "place"), (items, "item"), (secrets, "secret")]
        .into_iter()
        .filter(|((_, all), _)| *all > 0);
    let shares = shares.map(|((found, all), noun)| format!("{} of {}", thousands(found), count(all, noun)));
    format!("You have found {}%: {}.", found.percent(), list(shares, "and"))
}

fn help() -> Page {
    let mut page = Page::default();
    page.commands([
        ("go north, n", "walk; also s e w u d"),
        ("go PLACE, back", "return to a place"),
        ("look, l", "describe this place"),
        ("examine, x", "look at a thing"),
        ("take, drop", "a thing, or `all`"),
        ("talk to, ask", "`ask heron about tea`"),
        ("give, show, use", "`give tea to aunt`; try other verbs too"),
        ("again, g", "once more; `it` and `then` work too"),
        ("inventory, i", "what you have"),
        ("map, m", "where you have been"),
    ]);
    page
}

fn help_in_a_challenge() -> Page {
    let mut page = Page::default();
    page.commands([
        ("flee", "go back one place, and try again later"),
        ("x foe", "its numbers and its rule, in a battle"),
        ("look, examine", "these cost no turn"),
        ("inventory, map", "nor do these"),
    ]);
    page
}

fn rules() -> Page {
    let mut page = Page::from(Tone::Strong.of("The rules of the adventure"));
    page.bullets([
        "A battle, a riddle or a lock bars its place until you win it. Then it stays won.",
        "Wounds and spent supplies go with you from fight to fight. A safe place restores them.",
        "Life above your full measure wears off when the fight ends.",
        "`flee` takes you back one place. The challenge starts afresh next time.",
        "Defeat returns you to the last safe place, with all that you carry.",
        "Keys and armour work by themselves. Other things are for giving, showing and using.",
        "`take` fetches what you have dropped, from anywhere. Nothing that you do shuts you out of the end.",
        "`undo` takes back a move within a battle or a lock, and nothing else.",
    ]);
    page
}
