//! What can be wrong with an adventure's file, its routes aside.

use crate::diagnostic::problems;
use crate::games::adventure::direction::Direction;
use crate::text::list;

problems! { pub enum WorldProblem {
    Unknown {
        UnknownDirection(word: String) => "`{word}` is not a direction",
            ("the directions are {}", list(Direction::ALL.map(Direction::name), "and"));
        UnknownDifficulty => "expected `easy`, `normal` or `hard`";
    }
    Invalid {
        NotAnAdventure => "this is a creature, not an adventure", "`battle FILE` fights it";
        MissingPlaces => "this adventure has no places", "add one, such as [places.burrow]";
        ExitToNowhere => "this exit leads nowhere", "add `to = \"…\"`";
        ItemPlacedTwice(item: String, home: String) => "`{item}` is already in `{home}`", "there is only one of each item";
        SecondChallenge => "a place holds only one challenge", "give this one a place of its own";
        BattleWithoutFoe => "this battle has no foe";
        IncompleteRiddle => "a riddle needs a `word` and a `clue`";
        BoardWithDifficulty => "a `board` is not shuffled, so it has no difficulty";
        SolvedBoard => "this board is already solved";
    }
    Warning {
        ChoiceOfOne => "a choice of one is no choice", "offer more, or list it under `items`";
    }
}}
