//! What can be wrong with a creature as a whole, or between creatures.

use std::path::PathBuf;

use super::OtherFormat;
use crate::creature::{Origin, Step};
use crate::diagnostic::{Diagnostic, problems};
use crate::limits::{FOLDERS, NESTING};
use crate::text::thousands;

problems! { pub enum RegistryProblem {
    Unknown {
        UnknownCreature(name: String) => "there is no creature named `{name}`";
        UnknownTrait(creature: String, name: String) => "{creature} has no trait `{name}`",
            "declare it under [traits]; the other side's go behind `enemy.`";
        UnknownCommand(creature: String, name: String) => "{creature} has no command `{name}`";
        UnknownInParent(parent: String, name: String) => "{parent} has no `{name}`";
        NotYetMoved(step: Step, name: String) => ("no `{}` of `{name}` comes before this", step.word()),
            "the steps run in this order: when, cost, drain, inflict, gain, set, say, fight";
    }
    Invalid {
        NotACreature(format: &'static OtherFormat) => ("this is {}, not a creature", format.noun), ("{}", format.help);
        AmbiguousName =>
            "a lineup could not tell this name apart: it cannot hold `,` or `:`, start with `-` or end in `.toml`";
        DuplicateName(one: String, other: String, name: String) => "{one} and {other} both define `{name}`",
            "two files at one depth of a folder cannot share a name";
        MissingStat(creature: String, stat: &'static str) => "{creature} has no `{stat}`",
            "add `{stat} = 10` above the first [table], or inherit it with `extends`";
        NameWithoutParent(name: String) => "expected a whole number, found `{name}`",
            "a first value may be a formula only over the values of a parent, with `extends`";
        StartsDead(creature: String, life: String) => "life is {life}, so {creature} would start dead",
            "life must be at least 1";
        NegativeCost => "a cost cannot be negative", "use `gain`";
        FieldInArray => "an array has no stats, traits, commands or steps of its own",
            "beside `name` and `array`, it may have only `description` and `art`";
        ArrayAsParent(name: String) => "`{name}` is an array, and only a creature can be extended";
        Cycle(names: Vec<String>) => ("this makes a cycle: {}", names.join(" → "));
    }
    Limit {
        NestedTooDeep => "this nests deeper than the limit of {NESTING}";
        TooManyFolders(top: PathBuf) => ("{} holds more than the limit of {} folders", top.display(), thousands(FOLDERS));
    }
    Io { UnreadablePath(path: PathBuf, cause: String) => ("{} cannot be read: {cause}", path.display()); }
    Warning {
        AlwaysFails(fault: Diagnostic) => ("{}", fault.message());
        AlwaysZero(name: String) => "no creature has or inflicts `{name}`, so it is always 0";
        InflictsNewTrait(name: String, meant: &'static str) => "this inflicts a new trait, `{name}`", "did you mean `{meant}`?";
        IdleRefusal => "this is never said", "only `when` and `cost` refuse a command";
        RuleAfterRandom => "this rule never plays", "the `random` before it always does";
        LastGoodKept(file: Origin, name: String) => "{file} is broken, so the last good version of {name} is kept";
    }
}}
