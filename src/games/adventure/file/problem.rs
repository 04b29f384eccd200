//! What can be wrong with an adventure's file, its routes aside.

use crate::diagnostic::problems;
use crate::document::LONGEST_NAME;
use crate::games::adventure::direction::Direction;
use crate::limits::{PLACES, TRAITS};
use crate::text::{list, thousands};

problems! { pub enum WorldProblem {
    Unknown {
        UnknownId(noun: &'static str, id: String) => "there is no {noun} called `{id}`", "describe it under [{noun}s.{id}]";
        UndefinedCreature(name: String) => "there is no creature named `{name}`",
            "define it under [[creatures]], or name one that `list` shows";
        UnknownDirection(word: String) => "`{word}` is not a direction",
            ("the directions are {}", list(Direction::ALL.map(Direction::name), "and"));
        UnknownDifficulty => "expected `easy`, `normal` or `hard`";
    }
    Invalid {
        NotAnAdventure => "this is a creature, not an adventure", "`battle FILE` fights it";
        TitleLikeOption => "a name that starts with `-` would be taken for an option";
        MissingPlaces => "this adventure has no places", "add one, such as [places.burrow]";
        UntypableId(id: String) => "`{id}` is no key for a player to type",
            "use at most {LONGEST_NAME} letters, digits, spaces, `-` and `_`";
        DuplicateId(noun: &'static str, id: String) => "there is already one {noun} called `{id}`";
        DuplicateCreature(name: String) => "`{name}` is defined twice";
        BrokenCreature(name: String) => "`{name}` cannot be used until its own file is mended";
        ArrayAsHero => "an adventure's hero is one creature, not an array";
        ExitToNowhere => "this exit leads nowhere", "add `to = \"…\"`";
        ItemPlacedTwice(item: String, home: String) => "`{item}` is already in `{home}`", "there is only one of each item";
        NameInGain(name: String) => "expected a whole number, found `{name}`";
        SecondChallenge => "a place holds only one challenge", "give this one a place of its own";
        BattleWithoutFoe => "this battle has no foe";
        IncompleteRiddle => "a riddle needs a `word` and a `clue`";
        BoardWithDifficulty => "a `board` is not shuffled, so it has no difficulty";
        SolvedBoard => "this board is already solved";
    }
    Limit {
        TooManyIds(noun: &'static str) => ("this is past the limit of {} {noun}s", thousands(PLACES));
        TooManyGains => "this takes the hero past the limit of {TRAITS} traits";
    }
    Warning {
        ChoiceOfOne => "a choice of one is no choice", "offer more, or list it under `items`";
        GivesNewTrait(name: String, meant: String) => "this gives a new trait, `{name}`", "did you mean `{meant}`?";
    }
}}
