//! What holds for any play, and for any map.

use std::collections::{BTreeSet, HashMap};

use proptest::collection::vec;
use proptest::prelude::proptest;
use proptest::sample::select;

use super::play::YARD;
use super::{context, replayed, start};
use crate::diagnostic::Source;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::start::Adventure;
use crate::registry::Registry;
use crate::session::Topic;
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

/// Tries every step and every taking, and gives whether each state that it meets can still win.
fn can_always_be_won(start: Journey) -> bool {
    let key = |it: &Journey| (it.here, it.inventory.iter().copied().collect::<BTreeSet<_>>());
    let (mut states, mut pending) = (HashMap::new(), vec![start]);
    while let Some(journey) = pending.pop() {
        let mut next = Vec::new();
        for exit in journey.place().exits.iter().filter(|_| !journey.is_won()) {
            let mut moved = journey.clone();
            next.extend(moved.go(exit.direction).is_ok().then_some(moved));
        }
        for &item in journey.loose_items().iter().chain(journey.offer()) {
            let mut richer = journey.clone();
            richer.take(item);
            next.push(richer);
        }
        if states
            .insert(key(&journey), (journey.is_won(), next.iter().map(key).collect::<Vec<_>>()))
            .is_none()
        {
            pending.extend(next);
        }
    }
    let mut winning = BTreeSet::new();
    while let Some((state, _)) = states.iter().find(|(state, (is_won, next))| {
        !winning.contains(state) && (*is_won || next.iter().any(|it| winning.contains(it)))
    }) {
        winning.insert(state);
    }
    winning.len() == states.len()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_play_replays_from_its_record(lines in vec(select(&LINES[..]), 0..60), seed: u64, width in 0..100_usize) {
        let mut mode = start(YARD, &Registry::built_in(), seed);
        for line in lines {
            if line == "undo" { drop(mode.undo(context())) } else { drop(mode.hear([line])) }
        }
        let twin = replayed(&mode, seed);
        assert_eq!((twin.json(), twin.values(), twin.log()), (mode.json(), mode.values(), mode.log()));
        assert_eq!(twin.page(Topic::Position, width), mode.page(Topic::Position, width));
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn a_map_that_passes_the_checks_can_always_be_won(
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
        if let Ok(adventure) = Adventure::parse(Source::typed(&toml), &Registry::built_in()) {
            assert!(can_always_be_won(Journey::new(adventure.world)), "{toml}");
        }
    }
}
