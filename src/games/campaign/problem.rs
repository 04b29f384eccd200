//! What can be wrong with the creatures, items and names in the file of a long game.

use crate::diagnostic::problems;
use crate::document::LONGEST_NAME;
use crate::limits::{PLACES, TRAITS};
use crate::text::thousands;

problems! { pub enum CampaignProblem {
    Unknown {
        UnknownId(noun: &'static str, id: String) => "there is no {noun} called `{id}`", "describe it under [{noun}s.{id}]";
        UndefinedCreature(name: String) => "there is no creature named `{name}`",
            "define it under [[creatures]], or name one that `list` shows";
    }
    Invalid {
        OtherKind(found: &'static str, wanted: &'static str, help: &'static str) => "this is {found}, not {wanted}", "{help}";
        TitleLikeOption => "a name that starts with `-` would be taken for an option";
        UntypableId(id: String) => "`{id}` is no key for a player to type",
            "use at most {LONGEST_NAME} letters, digits, spaces, `-` and `_`";
        DuplicateId(noun: &'static str, id: String) => "there is already one {noun} called `{id}`";
        DuplicateCreature(name: String) => "`{name}` is defined twice";
        BrokenCreature(name: String) => "`{name}` cannot be used until its own file is mended";
        ArrayAsHero => "the hero is one creature, not an array or a party";
        NameInGain(name: String) => "expected a whole number, found `{name}`";
    }
    Limit {
        TooManyIds(noun: &'static str) => ("this is past the limit of {} {noun}s", thousands(PLACES));
        TooManyGains => "this takes the hero past the limit of {TRAITS} traits";
    }
    Warning {
        GivesNewTrait(name: String, meant: String) => "this gives a new trait, `{name}`", "did you mean `{meant}`?";
    }
}}
