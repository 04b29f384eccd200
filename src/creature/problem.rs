//! What can be wrong with one value of a creature file, or with a lineup.

use crate::diagnostic::problems;
use crate::document::LONGEST_NAME;
use crate::limits::{CHAIN, LINEUP, PARTY, TRAITS};
use crate::text::thousands;

problems! { pub enum CreatureProblem {
    Syntax {
        NotAWord(text: String, role: &'static str) => "`{text}` cannot name {role}",
            "use one word of at most {LONGEST_NAME} letters, digits and `_`, such as `fire_breath`";
        NotAKey(text: String) => "`{text}` cannot be a command's key",
            r#"use one word, as in [commands.lunge], or one punctuation mark other than # ; : ? " ' \ -, as in [commands."!"]"#;
        NotACount(text: String) => ("expected a count from 1 to {}, found `{text}`", thousands(LINEUP));
    }
    Unknown {
        UnknownName(path: String) => "unknown name `{path}`",
            "names look like `life`, `start.life`, `rank`, `enemy.life`, `gain.life`, `roll.die` or `hit.damage`";
    }
    Invalid {
        ReservedWord(word: String, role: &'static str) => "`{word}` is a reserved word, and cannot name {role}";
        MisplacedTrait(key: String) => "`{key}` is not a custom trait", "move it above the first [table]";
        DuplicateCommandName(first: String, second: String, name: String) => "`{first}` and `{second}` are both named `{name}`";
        NamedTwice(word: String) => "this command is named `{word}` already", "a `name` goes with a key, as in [commands.\"!\"]";
        RolledFirstValue(role: &'static str) => "{role} cannot roll dice",
            r#"give it a number here, and roll it when the creature comes forward: `on.emerge.set = {{ NAME = "3d6" }}`"#;
        NothingToSay => "this line has no `text`";
        ChainCycle(names: Vec<String>) => ("these commands would follow each other for ever: {}", names.join(" → "));
        Abstract(name: String) => "{name} is abstract, so it cannot fight", "name a creature that extends it";
        NotATarget(text: String) => "`{text}` is no target", r#"write "enemy", "ally", "enemies" or "allies""#;
        EmptyArray => "this list is empty", "it needs at least one creature";
    }
    Limit {
        ChainTooLong(name: String) => "`{name}` leads to more than the limit of {CHAIN} commands";
        PartyTooLarge(places: usize) => ("{} places are past the limit of {PARTY} in a party", thousands(places)),
            "a member that is an array takes one place, however long it is";
        TooManyTraits => "this is past the limit of {TRAITS} traits";
        LineupTooLong(size: u128) =>
            ("{} creatures are past the limit of {} in a lineup", thousands(size), thousands(LINEUP));
    }
}}
