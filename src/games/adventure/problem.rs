//! Why a move cannot be made.

use crate::diagnostic::problems;
use crate::text::excerpt;

problems! { pub enum AdventureProblem {
    Syntax {
        Nonsense(line: String) => ("`{}` means nothing here", excerpt(line)),
            "try `look`, `go`, `take`, `examine`, `inventory`, `map` or `hint`";
        NoNoun(verb: &'static str) => "{verb} what?";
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
        Unvisited(place: String) => ("you have not been to `{}`", excerpt(place));
        NothingToFight => "there is nothing here to fight";
        NothingToTake => "there is nothing here to take";
        OnlyOne => "you may take only one";
        HeldAlready(item: String) => "you already have {item}";
        Scenery => "that is needed here, for atmosphere";
        Unseen(noun: String, verb: &'static str) => ("you see no `{}` to {verb}", excerpt(noun));
        Ambiguous(noun: String) => ("`{}` could be more than one thing", excerpt(noun));
        NoUndo => "what is done is done: `undo` works only within a battle or a lock",
            "`back` retraces a step, and a defeat costs you nothing but the walk";
    }
}}
