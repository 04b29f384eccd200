//! What holds for any play, and for any map.

use std::collections::{BTreeSet, HashMap};

use proptest::collection::vec;
use proptest::prelude::proptest;
use proptest::sample::select;

use super::checks::findings;
use super::parser::FERRY;
use super::play::YARD;
use super::{context, replayed, start};
use crate::diagnostic::Source;
use crate::games::adventure::file::Scrutiny;
use crate::games::adventure::game::AdventureGame;
use crate::games::adventure::start::Adventure;
use crate::registry::Registry;
use crate::session::Game;
use crate::testing::seeded;

const LINES: [&str; 30] = [
    "n",
    "n",
    "s",
    "e",
    "w",
    "up",
    "down",
    "go hedge",
    "go home",
    "back",
    "flee",
    "go back",
    "undo",
    "^",
    "*%/",
    "chop",
    "map",
    "look",
    "i",
    "x foe",
    "take all",
    "take red",
    "take blue",
    "3",
    "1 2",
    "a",
    "guess cat",
    "",
    "go",
    "x \u{301}",
];

/// Tries every legal move, and gives whether each state that it meets can still win.
fn can_always_be_won(adventure: Adventure) -> bool {
    let key = |game: &AdventureGame| {
        let state = &game.journey.state;
        format!("{:?}", (state.here, &state.items, &state.flags))
    };
    let (mut states, mut pending) = (HashMap::new(), vec![AdventureGame::new(adventure.world, 0)]);
    while let Some(game) = pending.pop() {
        if states.contains_key(&key(&game)) {
            continue;
        }
        let after = |line: String| {
            let mut next = game.clone();
            next.apply(&line, &mut context()).unwrap();
            next
        };
        let next: Vec<_> = game
            .options()
            .into_iter()
            .filter(|it| it.refused.is_none() && game.outcome().is_none())
            .map(|it| it.line)
            .map(after)
            .collect();
        states.insert(key(&game), (game.outcome().is_some(), next.iter().map(key).collect::<Vec<_>>()));
        pending.extend(next);
    }
    let mut winning = BTreeSet::new();
    while let Some((state, _)) = states.iter().find(|(state, (is_won, next))| {
        !winning.contains(state) && (*is_won || next.iter().any(|it| winning.contains(it)))
    }) {
        winning.insert(state);
    }
    winning.len() == states.len()
}

fn assert_the_check_is_exact(toml: &str) {
    let said: Vec<String> = findings(toml).iter().filter(|it| it.is_error()).map(|it| it.message()).collect();
    let is_safe = can_always_be_won(
        Adventure::parse(Source::typed(toml), &Registry::built_in(), Scrutiny::Trusting).unwrap(),
    );
    if said.iter().any(|it| it.contains("a player") || it.contains("no way to the end")) {
        assert!(!is_safe, "{said:?}\n{toml}");
    } else if said.is_empty() {
        assert!(is_safe, "{toml}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_play_replays_from_its_record(lines in vec(select(&LINES[..]), 0..60), seed: u64, width in 0..100_usize) {
        let mut game = start(YARD, &Registry::built_in(), seed);
        for line in lines {
            if line == "undo" { drop(game.undo(context())) } else { drop(game.hear([line])) }
        }
        let twin = replayed(&game, seed);
        assert_eq!((twin.json(), twin.values(), twin.log()), (game.json(), game.values(), game.log()));
        assert_eq!(twin.view().page(width), game.view().page(width));
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_map_of_keys_is_said_to_strand_a_player_exactly_if_it_can(
        exits in vec((0..5_usize, 0..10_usize), 12),
        homes in vec((0..4_usize, select(&["items", "reward", "choice"][..])), 3),
    ) {
        let mut toml = "name = 'T'\nitems = { k0 = {}, k1 = {}, k2 = {} }\n".to_owned();
        for (place, exits) in exits.chunks(3).enumerate() {
            toml += &format!("[places.p{place}]\n");
            for (direction, (to, key)) in ["n", "s", "e"].into_iter().zip(exits) {
                let needs = if *key < 3 { format!(", needs = 'k{key}'") } else { String::new() };
                toml += &format!("exits.{direction} = {{ to = 'p{to}'{needs} }}\n");
            }
            for how in ["items", "reward", "choice"] {
                let here = (0..3).filter(|&item| homes[item] == (place, how)).map(|item| format!("k{item}"));
                toml += &format!("{how} = {:?}\n", here.collect::<Vec<_>>());
            }
        }
        toml += "[places.p4]\nend = true";
        assert_the_check_is_exact(&toml);
    }
}

const CONDITIONS: [&str; 9] = ["1", "1", "1", "1", "has.k0", "has.k1", "flag.a", "not flag.a", "flag.b == 1"];
const EFFECTS: [&str; 9] = [
    "text = 'No.'",
    "set.a = 1",
    "set.a = 'not flag.a'",
    "set.b = 'min(flag.b + 1, 2)'",
    "remove = 'k0'",
    "reward = 'k1'",
    "remove = 'k1', set.a = 1",
    "move = 'p0'",
    "move = 'p2', remove = 'k0'",
];
const PHRASES: [&str; 5] = ["pull lever", "pull lever", "use k0", "go north", "take k0"];
const WORDS: [&str; 26] = [
    "take", "drop", "give", "ask", "use", "x", "pay", "go", "it", "all", "except", "and", "then", "to",
    "about", "coin", "ferryman", "rake", "cap", "red", "n", "s", ".", "g", "é", "",
];

proptest! {
    #![proptest_config(seeded(600))]

    /// The search leaves out what cannot matter and takes whole zones at once. This takes no shortcuts.
    #[test]
    fn a_world_with_actions_is_said_to_strand_a_player_exactly_if_it_can(
        exits in vec((0..4_usize, select(&CONDITIONS[..])), 6),
        actions in vec((select(&PHRASES[..]), select(&CONDITIONS[..]), select(&EFFECTS[..])), 4),
        homes in (0..3_usize, select(&["items", "reward"][..])),
    ) {
        let action = |(on, when, effect): &(&str, &str, &str)| format!("{{ on = '{on}', when = '{when}', {effect} }}");
        // The last is never taken. It only declares the flags, and makes this a world with conditions.
        let mut toml = format!(
            "name = 'T'\nitems.k1 = {{}}\nitems.k0.actions = [{}, {{ on = 'n', when = 0, set = {{ a = 1, b = 1 }} }}]\n",
            action(&actions[3]),
        );
        for (place, exits) in exits.chunks(2).enumerate() {
            toml += &format!("[places.p{place}]\nactions = [{}]\n", action(&actions[place]));
            for (direction, (to, when)) in ["n", "s"].into_iter().zip(exits) {
                let when = if *when == "1" { String::new() } else { format!(", when = '{when}'") };
                toml += &format!("exits.{direction} = {{ to = 'p{to}'{when} }}\n");
            }
            toml += &if homes.0 == place { format!("{} = 'k0'\n", homes.1) } else { String::new() };
        }
        toml += "[places.p3]\nend = true";
        assert_the_check_is_exact(&toml);
    }

    #[test]
    fn any_words_in_any_order_replay_from_their_record(lines in vec(vec(select(&WORDS[..]), 1..6), 0..25)) {
        let mut game = start(FERRY, &Registry::built_in(), 1);
        lines.iter().for_each(|words| drop(game.hear([&*words.join(" ")])));
        let twin = replayed(&game, 1);
        assert_eq!((twin.values(), twin.log()), (game.values(), game.log()));
    }
}
