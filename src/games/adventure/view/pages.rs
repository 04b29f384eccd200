//! What an adventure says about itself.

use super::position;
use super::scene::look;
use crate::games::adventure::journey::Journey;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::prose;
use crate::page::{Page, Tone};
use crate::session::Topic;
use crate::text::{count, thousands};

pub fn page(topic: Topic, journey: &Journey, encounter: Option<&Encounter>, width: usize) -> Page {
    let mut page = match topic {
        Topic::Opening => return opening(journey),
        Topic::Recap if encounter.is_none() => return look(journey, None),
        Topic::Status if let Some(encounter) = encounter => return encounter.game().page(topic, width),
        Topic::Recap | Topic::Status => return Page::default(),
        Topic::Position => return position::page(journey, encounter, width),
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
    page.append(prose(&journey.world.opening));
    page.say(Tone::Dim.of("Try `look`, `x THING`, `take THING`, `north` or `n`, `i`, `map` and `help`."));
    page.gap().append(look(journey, None));
    page
}

fn ending(journey: &Journey) -> Page {
    let (world, tally) = (&journey.world, journey.tally);
    let mut page = prose(&world.ending);
    page.say(Tone::Good.of("You win!").plain(format_args!(
        " You saw {} of {}, and overcame {} with {} and {}.",
        thousands(journey.seen().count()),
        count(world.places.len(), "place"),
        count(tally.wins, "challenge"),
        count(tally.defeats, "defeat"),
        count(tally.escapes, "escape"),
    )));
    page
}

fn help() -> Page {
    let mut page = Page::default();
    page.commands([
        ("go north, n", "walk; likewise s, e, w, up and down"),
        ("go PLACE, back", "return to a place on the map, or to the last one"),
        ("look, l", "describe this place again"),
        ("examine, x", "look closely at a thing"),
        ("take THING", "pick it up, or choose it"),
        ("inventory, i", "what you carry, and what you can do"),
        ("map, m", "the places that you have seen"),
    ]);
    page
}

fn help_in_a_challenge() -> Page {
    let mut page = Page::default();
    page.commands([
        ("flee", "go back one place, and try again later"),
        ("look, examine", "these cost no turn"),
        ("inventory, map", "nor do these"),
    ]);
    page
}

fn rules() -> Page {
    let mut page = Page::from(Tone::Strong.of("The rules of the adventure"));
    for rule in [
        "A battle, a riddle or a lock bars its place until you win it. Then it stays won.",
        "Wounds and spent supplies go with you from fight to fight. A safe place restores them.",
        "Life above your full measure wears off when the fight ends.",
        "`flee` takes you back one place. The challenge starts afresh next time.",
        "Defeat returns you to the last safe place, with all that you carry.",
        "Items work by themselves and are never lost. No choice shuts you out of the end.",
        "`undo` takes back a move within a battle or a lock, and nothing else.",
    ] {
        page.hang(2, format!("- {rule}"));
    }
    page
}
