//! What can be wrong with a creature as a whole, or between creatures.

use std::path::PathBuf;

use super::OtherFormat;
use crate::creature::{KEYS, Origin, STATS};
use crate::diagnostic::{Diagnostic, problems};
use crate::limits::{EFFECTS, FOLDERS, NESTING};
use crate::text::{count, list, thousands};

const ORDER: &str = "the steps run in this order: when, cost, roll, drain, inflict, gain, set, say, leave, yield, spare, the blow, then";

problems! { pub enum RegistryProblem {
    Unknown {
        UnknownCreature(name: String) => "there is no creature named `{name}`";
        UnknownTrait(creature: String, name: String) => "{creature} has no trait `{name}`",
            "declare it under [traits]; the other side's go behind `enemy.`";
        UnknownCommand(creature: String, name: String) => "{creature} has no command `{name}`";
        StrayHook(key: String, hook: &'static str) => "unknown key `{key}`", "did you mean `{hook}`?";
        LooseCreature => "this file began as one creature, so it cannot have `creatures`",
            "put [[creatures]] above the first one too, and write its [traits] as [creatures.traits], and so on";
        StrayTrait(key: String) => "unknown key `{key}`",
            ("the stats are {}; any other number goes under [traits]", list(STATS, "and"));
        UnknownInParent(parent: String, name: String) => "{parent} has no `{name}`";
        NotYetMoved(step: &'static str, name: String) => "no `{step}` of `{name}` comes before this", "{ORDER}";
    }
    Invalid {
        NotACreature(format: &'static OtherFormat) => ("this is {}, not a creature", format.noun), ("{}", format.help);
        NotTomlFile(path: PathBuf) => ("{} is not TOML, which is how creatures are written", path.display()), "`import` makes creatures of a table, and `new NAME` writes one to start from";
        AmbiguousName =>
            "a lineup could not tell this name apart: it cannot hold `,` or `:`, start with `-` or end in `.toml`";
        DuplicateName(one: String, other: String, name: String) => "{one} and {other} both define `{name}`",
            "two files at one depth of a folder cannot share a name";
        TwinsInAPack(name: String) => "this pack already has a creature named `{name}`";
        MissingStat(creature: String, stat: &'static str) => "{creature} has no `{stat}`",
            "add `{stat} = 10` above the first [table], or inherit it with `extends`";
        NameWithoutParent(name: String) => "expected a whole number, found `{name}`",
            "a first value may be a formula only over the values of a parent, with `extends`";
        StartsDead(creature: String, life: String) => "life is {life}, so {creature} would start dead",
            "life must be at least 1";
        OneOrTheOther(one: &'static str, other: &'static str) => "`{other}` stands in place of `{one}`, so only one can be set";
        BlowInHook(hook: &'static str) => "`{hook}` has no blow to change, and hooks deal none",
            "`gain = {{ life = -1 }}` hurts whoever has the hook or the effect, and `drain = {{ life = 1 }}` the other side";
        OutOfItsHook(name: String, hooks: &'static str) => "only {hooks} can read `{name}`";
        DieOutOfPlace(die: String) => "`{die}` cannot be rolled here",
            r#"`when`, `cost` and `say` roll no dice; the other steps may, as in `damage = "if({die} > 1, 5, 0)"`"#;
        HiddenCommand(name: String) => "`{name}` is hidden, so a hero cannot choose it";
        PackAsOne(names: Vec<String>) => ("this is a pack of {}, not one", count(names.len(), "creature")),
            ("load it with `--creatures PATH`, then name one: {}", list(names.iter().take(8), "or"));
        LooseTable(key: &'static str) => "in a pack, `{key}` must say whose it is",
            "write [creatures.{key}…] in place of [{key}…], and it belongs to the creature above";
        NotOneCreature => "expected one name or one file, not a lineup";
        EmptyPack => "this pack holds no creatures", "begin each with [[creatures]]";
        NegativeCost => "a cost cannot be negative", "use `gain`";
        FieldInArray => "an array or a party has no stats, traits, commands or steps of its own",
            "beside `name` and its members, it may have only `description`, `art` and `[notes]`";
        PartyInArray(name: String) => "{name} is a party, and cannot wait in an array", "write `party` in place of `array`";
        ArrayAsParent(name: String) => "`{name}` is an array or a party, and only a creature can be extended";
        Cycle(names: Vec<String>) => ("this makes a cycle: {}", names.join(" → "));
    }
    Limit {
        NestedTooDeep => "this nests deeper than the limit of {NESTING}";
        TooManyEffects => "this is past the limit of {EFFECTS} effects";
        TooManyCommands => ("this is past the limit of {} commands", KEYS.chars().count());
        TooManyFolders(top: PathBuf) => ("{} holds more than the limit of {} folders", top.display(), thousands(FOLDERS));
    }
    Io { UnreadablePath(path: PathBuf, cause: String) => ("{} cannot be read: {cause}", path.display()); }
    Warning {
        AlwaysFails(fault: Diagnostic) => ("{}", fault.message());
        AlwaysZero(name: String) => "no creature has or inflicts `{name}`, so it is always 0";
        MakesNewTrait(name: String, meant: String) => "nobody declares the trait `{name}`, so this makes a new one", "did you mean `{meant}`?";
        NeverRead(name: String) => "nobody declares the trait `{name}`, and this creature never reads it",
            ("the stats are {}", list(STATS, "and"));
        UnknownKind(kind: String) => "no command has the kind `{kind}`, so it is always 0";
        UnknownIntent(name: String) => "no creature with an `intent` has a command `{name}`, so it is always 0";
        IdleEffect(name: String) => "no creature has, gains or inflicts `{name}`, so this effect never applies";
        FreeForNothing => "this command is free and costs nothing, so it can be played without end", "give it a `cost` or a `when`";
        ReadsTheOldValue(reader: &'static str, writer: &'static str, name: String) =>
            "`{reader}` runs before the `{writer}` above it, so it reads the old `{name}`",
            "for a number that this command works out and then uses, write `roll = {{ {name} = … }}` and read `roll.{name}`";
        RunsEarlier(first: &'static str, second: &'static str, name: String) =>
            "`{first}` changes `{name}` before the `{second}` above it runs", "{ORDER}";
        EndlessStun(name: String) => "nothing lowers `{name}`, so this stun never ends",
            "with `skips = true` in place of `stuns`, each lost move lowers it by 1";
        NeverPlayed(name: String) => "`{name}` is hidden, and nothing plays it", "name it in a `then`, an `answer` or an `intent`";
        IdleRefusal => "this is never said", "only `when` and `cost` refuse a command";
        RuleAfterRandom => "this rule never plays", "the `random` before it always does";
        LastGoodKept(file: Origin, name: String) => "{file} is broken, so the last good version of {name} is kept";
    }
}}
