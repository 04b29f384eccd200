//! What can be wrong with an adventure's file, its routes aside.

use crate::diagnostic::problems;
use crate::games::adventure::direction::Compass;
use crate::limits::PHRASE_BYTES;
use crate::text::list;

problems! { pub enum WorldProblem {
    Unknown {
        UnknownDirection(word: String) => "`{word}` is not a direction",
            ("the directions are {}", list(Compass::ALL.map(Compass::name), "and"));
        UnsetFlag(name: String) => "no action sets `{name}`", "a flag is whatever stands in some action's `set`";
        UnknownFact(name: String) => "nothing here is called `{name}`",
            "a formula reads has.ITEM, flag.NAME, at.PLACE, seen.PLACE, won.PLACE and the hero's traits";
        UnknownDifficulty => "expected `easy`, `normal` or `hard`";
    }
    Invalid {
        MissingPlaces => "this adventure has no places", "add one, such as [places.burrow]";
        ExitToNowhere => "this exit leads nowhere", "add `to = \"…\"`";
        ItemPlacedTwice(item: String, home: String) => "`{item}` is already in `{home}`", "there is only one of each item";
        SecondChallenge => "a place holds only one challenge", "give this one a place of its own";
        BattleWithoutFoe => "this battle has no foe";
        IncompleteRiddle => "a riddle needs a `word` and a `clue`";
        BoardWithDifficulty => "a `board` is not shuffled, so it has no difficulty";
        NothingToTell => "this has no `text`";
        ActionWithoutPhrase => "nothing takes this action", "add `on = \"pull lever\"`, or a list of such phrases";
        UntypablePhrase => "this is no phrase for a player to type", "begin it with a verb, and keep it within {PHRASE_BYTES} bytes";
        SolvedBoard => "this board is already solved";
    }
    Warning {
        BracesStay(inside: String, why: String) => "`{{{inside}}}` stays as it is written: {why}", "`{{{{` is a brace";
        ChoiceOfOne => "a choice of one is no choice", "offer more, or list it under `items`";
    }
}}
