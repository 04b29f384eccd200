//! Why a move cannot be made.

use super::language::nouns::bare;
use crate::diagnostic::problems;
use crate::text::excerpt;

problems! { pub enum AdventureProblem {
    Syntax {
        Nonsense(line: String) => ("`{}` means nothing here", excerpt(line)),
            "try `look`, `go`, `take`, `examine`, `talk to`, `use`, `inventory`, `map` or `hint`";
        NoNoun(verb: String) => "{verb} what?";
        NoPerson(words: String) => ("{} to whom?", excerpt(words));
        NothingToRepeat => "there is nothing to do again";
        NoDestination => "go where?";
    }
    Refused {
        AdventureOver => "this adventure is over", "`restart` begins it again";
        Barred(challenge: &'static str) => "that must wait until this {challenge} is over", "win it first, or `flee`";
        NoExit(way: &'static str) => "there is no way {way} from here";
        Locked(way: &'static str, key: String) => "to go {way} you need {key}";
        TurnedBack(words: String, key: String) => "{words}", "you need {key}";
        ThereAlready => "you are there already";
        NoRoute => "you know of no way back there";
        Unvisited(place: String) => ("you have not been to `{}`", excerpt(&bare(place)));
        NothingToFight => "there is nothing here to fight";
        NothingTo(verb: String) => "there is nothing here to {verb}";
        NotCarried(noun: String) => ("you have no `{}`", excerpt(&bare(noun)));
        Absent(noun: String) => ("you see no `{}` here", excerpt(&bare(noun)));
        NoWayBy => "that is no way to go, or not by that name";
        Shut(way: &'static str) => "the way {way} is shut, for now";
        ShutWith(words: String) => "{words}";
        TooLate(played: String) => ("it is too late for `{}`", excerpt(played));
        OnlyOne => "you may take only one";
        HeldAlready(item: String) => "you already have {item}";
        Scenery => "that is needed here, for atmosphere";
        Unseen(noun: String, verb: String) => ("you see no `{}` to {verb}", excerpt(&bare(noun)));
        Ambiguous(choices: String) => "which do you mean: {choices}?";
        NoUndo => "what is done is done: `undo` works only within a battle or a lock",
            "`back` retraces a step, and a defeat costs you nothing but the walk";
    }
}}
