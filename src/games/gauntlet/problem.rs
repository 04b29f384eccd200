//! Why a move cannot be made, or a guest cannot come.

use std::path::PathBuf;

use crate::diagnostic::problems;
use crate::limits::FLOORS;
use crate::text::{excerpt, list};

problems! { pub enum GauntletProblem {
    Syntax {
        NotOnOffer(typed: String, last: usize) => ("`{}` is not one of the choices", excerpt(typed)),
            ("type {}, or a name; `status` shows them again", if *last == 1 { "1".into() } else { format!("a number from 1 to {last}") });
        BadPlacing(typed: String) => ("expected NAME:ACT:easy or NAME:ACT:hard, found `{}`", excerpt(typed));
    }
    Unknown {
        NoSuchLevel(level: usize, top: usize) => "this gauntlet has no level {level}",
            ("{}", if *top == 0 { "it has only level 0".into() } else { format!("its levels go from 0 to {top}") });
        NoSuchTwist(name: String, known: Vec<String>) => ("this gauntlet has no twist called `{}`", excerpt(name)),
            ("it has {}", if known.is_empty() { "none".into() } else { list(known, "and") });
    }
    Invalid {
        NoGuests(path: PathBuf) => ("{} holds no creature to mix in", path.display());
        NoRoomForGuests => "this gauntlet has no easy or hard foes to mix others with";
    }
    Refused {
        NoBuild => "you are nobody yet", "choose a hero first";
        TopLevel => "no level follows that one", "`restart` plays it again, perhaps with another hero";
    }
    Limit { TooManyGuests(found: usize) => "{found} creatures are past the limit of {FLOORS} to mix in"; }
    Warning {
        LeftOut(name: String, why: String) => "{name} is left out: {why}";
        Outclassing(name: String) => "{name} is far stronger than any foe here",
            "it waits with the hardest, on a path that nobody has to take";
    }
}}
