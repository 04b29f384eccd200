//! The ways in which an adventure's map can leave a player stuck.

use super::search::STEPS;
use crate::diagnostic::problems;
use crate::text::thousands;

problems! { pub enum RouteProblem {
    Invalid {
        ChallengeAtStart => "the adventure starts here, so this place cannot hold a challenge",
            "a player needs somewhere to flee to";
        EndAtStart => "the adventure would end where it starts";
        MissingEnd => "there is no way to the end", "give some place `end = true`";
        UnreachableEnd(place: String) => "there is no way to the end, `{place}`";
        UnreachablePlace(place: String) => "`{place}` cannot be reached",
            "no exit leads here from the start; an exit goes one way only";
        UnplacedKey(key: String) => "this exit needs `{key}`, which is in no place";
        UnreachableKey(key: String, home: String) => "this exit needs `{key}`, which cannot be reached", "it is in `{home}`";
        KeyBehindItsLock(key: String, home: String) => "`{key}` lies behind its own lock", "it is in `{home}`";
        FatalChoice(item: String) => "a player who chooses `{item}` cannot reach the end",
            "an exit needs an item that was given up; offer it outside the choice, or add another way";
        NeverOpens => "this exit can never be taken", "nothing that a player can do meets its `needs` and its `when`";
        NeverTaken => "this action can never be taken", "nothing that a player can do meets its `when`, or an earlier action always comes first";
        FatalAction => "a player who does this can be left with no way to the end",
            "give it a `when` that waits for whatever is wanted later, or add another way";
        OneWayTrap(place: String) => "a player can be stranded past this exit, in `{place}`",
            "add a way back, or make this exit need the item or the flag that is wanted further on";
    }
    Warning {
        Unproved => ("nobody is proved safe from being stranded: the search stopped at its limit of {} steps", thousands(STEPS)),
            "have fewer puzzles open at once, or fewer values for a flag that opens something";
        UnplacedItem(item: String) => "`{item}` is in no place", "list it under a place's `items`, `reward` or `choice`, or an action's `reward`";
    }
}}
