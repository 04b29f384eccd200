//! What can be wrong with a gauntlet's file.

use std::ops::RangeInclusive;

use crate::diagnostic::problems;
use crate::games::gauntlet::course::PathKind;
use crate::limits::FLOORS;
use crate::text::{count, excerpt, list};

problems! { pub enum CourseProblem {
    Unknown {
        UnknownPath(word: String) => ("`{}` is not a kind of path", excerpt(word)),
            ("the kinds are {}", list(PathKind::all().map(PathKind::name), "and"));
        UnknownHero(name: String) => ("`{}` is not one of the `heroes`", excerpt(name));
    }
    Invalid {
        MissingActs => "this gauntlet has no acts", "add one, beginning with [[acts]]";
        MissingHeroes => "this gauntlet has no hero";
        MissingFloors => "this act has no floors", "add `floors = [\"easy, hard, rest\", \"boss\"]`";
        EmptyFloor => "this floor has no path";
        NoFoes(tier: &'static str) => "this path needs a foe, and the act has none under `{tier}`";
        NoRiddles => "this path needs a riddle, and the file has none", "add one, beginning with [[riddles]]";
        IncompleteRiddle => "a riddle needs a `clue` and some `words`";
        OutOfRange(range: RangeInclusive<i64>) => ("expected a whole number from {} to {}", range.start(), range.end());
        UnstatedRule => "players need to be told what this adds", "say it in a `rule`";
        NoSuchAct(acts: usize) => ("this changes an act that is not there, for the gauntlet has {}", count(acts, "act"));
        TwistedActs => "a twist goes on top of any level, and cannot change the acts";
        NotAStat(name: String) => ("`{}` is not one of a foe's four stats", excerpt(name)),
            "what a foe gains may depend on its life, strength, charisma and weapon, and on no dice";
        Lacking(level: usize, what: String) => "level {level} has {what}", "see the `level` and `until` of its creatures";
        TooFewMoves(shuffle: usize) => "a lock that is shuffled {shuffle} times may need more moves than this";
    }
    Limit { TooMany(what: &'static str) => "this is past the limit of {FLOORS} {what}"; }
    Warning {
        UnmetFoes(tier: &'static str) => "no floor of this act has a `{tier}` path, so these are never met";
        NeverAppears(name: String, top: usize) => "`{name}` appears at no level from 0 to {top}";
    }
}}
