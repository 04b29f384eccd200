//! What can go wrong in hangman, and with its lists of words.

use std::path::PathBuf;

use super::rules::{Length, ListError, WordError};
use crate::diagnostic::problems;
use crate::text::{count, excerpt};

const FREE: &str = "that cost nothing; type one letter, or the whole word";

const HEADER: &str = "a header goes in quotes, as in `--header \"X-Api-Key: KEY\"`";

problems! { pub enum HangmanProblem {
    Syntax {
        NoGuess => "guess what?", "type a letter, a word, or `guess WORD`";
        ControlKey => "an arrow or control key is not a guess", "{FREE}";
        UnusableGuess(entry: String, why: WordError) => ("`{}` {why}", excerpt(entry)), "{FREE}";
        UnusableSecret(why: WordError) => "the word to guess {why}";
        UnusableList(name: String, why: ListError) => ("{} {why}", excerpt(name));
        AmbiguousList(name: String, why: ListError) => ("{} {why}", excerpt(name)),
            "choose with `--column N` or `--column NAME`; `--column all` takes every cell, and `--column line` whole lines";
        BadHeader => "a header must be a name, a colon and a value, in ASCII", "{HEADER}";
        AddressLast => "the address comes before the name", "`words fetch URL NAME`";
        StrayWords => "there is more here than an address and a name", "{HEADER}";
    }
    Refused {
        StraySpace(entry: String) => ("`{}` has a space, and the word has none", excerpt(entry)), "{FREE}";
        StraySign(sign: String) => "`{sign}` is not a letter", "{FREE}";
        WrongLength(entry: String, guessed: usize, needed: usize) =>
            ("`{}` has {}, and the word has {needed}", excerpt(entry), count(guessed, "letter")), "{FREE}";
        NoHint => "no hint: no listed word fits, and I know no more of this alphabet",
            "with `--words FILE`, words and hints come from a list in any language";
    }
    Invalid {
        NoUndo => "hangman has no undo: you would still know what the guess told you", "`hint` is the honest way to cheat";
        NoSecret => "no word was given", "`hangman` alone deals one";
        NoWordFits(filters: Vec<String>, lengths: Length) => ("no word in the list fits `{}`", filters.join(" ")),
            "its words have {lengths} letters";
        NewerList(path: PathBuf, format: u32) => ("{} is in format {format}, newer than this program", path.display()),
            "it is kept as it is";
        DamagedList(path: PathBuf) => ("{} is damaged, or was not stored by `words fetch`", path.display()),
            "it is kept as it is";
    }
    Io { CannotFetch(url: String, why: String) => "cannot fetch {url}: {why}"; }
    Warning {
        SkippedWords(name: String, usable: usize, skipped: String) =>
            ("{} has {}; skipped {skipped}", excerpt(name), count(usable, "usable word"));
        WholeLines(name: String, what: &'static str, column: &'static str) =>
            ("{} may be {what}, but each line was taken whole", excerpt(name)),
            "if it is, add `--column {column}`; if not, `--column line` says so";
    }
    Note {
        Took(name: String, what: String) => ("from {}, took {what}", excerpt(name)),
            "`--column N|NAME|line` chooses otherwise";
    }
}}
