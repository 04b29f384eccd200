//! What players of text adventures type.

use super::direction::Direction;
use super::world::World;
use crate::games::campaign::ItemId;

/// The one way to flee that no riddle's word and no creature's command can take over. Saves use it.
pub const GO_BACK: &str = "go back";

/// The move that goes this way.
pub fn go(direction: Direction) -> String {
    format!("go {}", direction.name())
}

/// The move that takes this item.
pub fn take(world: &World, item: ItemId) -> String {
    format!("take {}", world.items[item].id.text())
}

/// A noun is as it was typed, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Look,
    Inventory,
    Map,
    Examine(&'a str),
    Go(Direction),
    /// To a place that has been seen.
    Travel(&'a str),
    Back,
    Take(&'a str),
    /// A verb that other adventures have, with what to say to it.
    Idle(&'static str),
}

impl<'a> Request<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        if let Some(direction) = Direction::named(line) {
            return Some(Self::Go(direction));
        }
        let (verb, noun) = first_word(line);
        let after = |particles: &[&str]| match first_word(noun) {
            (first, rest) if particles.iter().any(|it| first.eq_ignore_ascii_case(it)) => rest,
            _ => noun,
        };
        Some(match (verb.to_lowercase().as_str(), noun) {
            ("look" | "l" | "exits" | "search", _) if after(&["around", "round"]).is_empty() => Self::Look,
            ("look" | "l" | "examine" | "x" | "inspect" | "read" | "search", _) => {
                Self::Examine(after(&["at", "in", "under"]))
            }
            ("talk" | "speak" | "ask" | "greet", _) => Self::Examine(after(&["to", "with"])),
            ("inventory" | "inv" | "i", "") => Self::Inventory,
            ("map" | "m", "") => Self::Map,
            ("flee" | "retreat" | "escape" | "back" | "leave", "") => Self::Back,
            ("go" | "walk" | "climb" | "enter" | "hop", _) => match after(&["to"]) {
                _ if noun.eq_ignore_ascii_case("back") => Self::Back,
                place => Direction::named(place).map_or(Self::Travel(place), Self::Go),
            },
            ("take" | "get" | "grab" | "choose" | "wear" | "buy", _) => Self::Take(noun),
            ("pick", _) => Self::Take(after(&["up"])),
            (verb, _) => Self::Idle(idle_reply(verb)?),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

fn idle_reply(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "use" | "open" | "unlock" | "light" | "give" | "equip" => {
            "No need. Whatever you carry works by itself, and doors can tell."
        }
        "drop" | "throw" => "You have grown attached. Everything you take is yours for good.",
        "attack" | "fight" | "kill" | "hit" => {
            "Fights start by themselves, and go by the keys that `i` lists."
        }
        "rest" | "sleep" | "wait" => "Time passes, and does not wave. Safe places mend you as you walk in.",
        "eat" | "drink" => "You are too nervous. You can only ever eat in a fight.",
        "jump" | "dance" | "sing" | "shout" => "You do. It is noted.",
        "xyzzy" | "plugh" => "A hollow voice says, \"Wrong cave.\"",
        _ => return None,
    })
}
