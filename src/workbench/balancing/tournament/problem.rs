//! What can go wrong in a tournament.

use std::path::PathBuf;

use crate::diagnostic::problems;
use crate::limits::ENTRANTS;
use crate::text::{count, excerpt, thousands};

problems! { pub enum TournamentProblem {
    Unknown { NothingToTune(name: String) => "no entrant has the trait `{name}`", "`--tune` takes a stat, or a trait of a single creature"; }
    Invalid {
        NoCreatures(path: PathBuf) => ("there are no creatures in {}", path.display()),
            "a creature's file ends in .toml, and `new NAME` writes one; those within a gauntlet or an adventure do not count";
        Alone(name: String) => ("a tournament needs two creatures or more, and has only {}", excerpt(name)),
            "name another beside it; `list` shows them all";
        Stuck(hero: String) => "no rule of the strategy applies to {hero}, so its battles stop unfinished",
            "end the strategy with a rule that can always be played, such as `random`";
        Stalemate => "its battles come to a stalemate, in which no life can change", "can either hurt the other, and go on doing so?";
    }
    Limit {
        Crowd(size: usize) => ("{} are past the limit of {ENTRANTS} in a tournament", count(size, "creature"));
        Endless(turns: u64) => ("no battle ended within {}", count(turns, "turn")),
            "does either hurt faster than the other heals? `--max-turns` raises the limit";
    }
    Warning {
        Unplayed(hero: String, foe: String, more: usize, why: String) => (
            "{hero} against {foe}{}: {why}",
            if *more > 0 { format!(", and {} more", thousands(more)) } else { String::new() }
        );
    }
}}
