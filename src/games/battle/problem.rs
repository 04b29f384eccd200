//! What can go wrong in a battle at the prompt, beside what the rules refuse.

use crate::diagnostic::problems;
use crate::text::{excerpt, list};

problems! { pub enum BattleProblem {
    Unknown {
        NotACommand(typed: String, hero: String, keys: Vec<String>) => ("`{}` is not a command", excerpt(typed)),
            ("{hero} knows {}, and `help` says more", keys.join(" "));
    }
    Refused {
        WithWhat(commands: Vec<String>) => "with what?", ("{} will do", list(commands, "or"));
    }
}}
