//! What can go wrong with a line, whatever its command.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::diagnostic::problems;
use crate::limits;
use crate::text::{byte_size, excerpt, list, thousands};

problems! { pub enum SessionProblem {
    Syntax {
        Usage(complaint: String) => "{complaint}";
        Expected(usage: &'static str) => "expected `{usage}`";
        ExpectedCount(found: String) => ("expected a count, found `{}`", excerpt(found));
        UnclosedQuote => "this quote is never closed";
        UnclosedLongQuote => "this \"\"\" is never closed";
        UnclosedDefine => "this `define` has no `end`";
        MisplacedDefine => "`define` starts a line of its own, in a script or at the prompt";
        CrowdedDefine => "the TOML of a `define` starts on the next line";
        StrayEnd => "this `end` closes no `define`";
        NotUtf8 => "this line is not valid UTF-8";
        DamagedLink => "this link is cut off or damaged", "ask for it again, and copy all of it";
        NewerLink => "this link is of a kind newer than this program", "upgrade dwemthy, or reload the page";
        SaveCutShort(name: String) => "{name} is cut short: this save has no `end`";
    }
    Unknown {
        NoFigure(name: String) => "`{name}` is no number in that answer", "`--json` shows what it is";
        NoSuchValue(name: String) => ("nothing here has `{}`", excerpt(name));
        NoSuchSave(path: PathBuf) => ("there is no save at {}", path.display()), "`save NAME` makes one";
        NoSaves => "there is no save to go back to", "`save` makes one, and `load NAME` opens any";
        NoOtherGame => "no other game is open", "`load` opens a saved one, and `menu` lists them all";
        NotOpen(game: String) => "no {game} is open", "`{game}` starts one";
    }
    Invalid {
        BarredFromScripts(deed: &'static str) => "a script cannot {deed}",
            "scripts may come from strangers; type this at the prompt, or pipe it in";
        MisplacedSet(commands: BTreeSet<&'static str>) =>
            ("`--set` goes with {}", list(commands.iter().map(|name| format!("`{name}`")), "or"));
        NothingToSet => "`--set` goes with creatures, and this game has none";
        SeededAlready => "the game in play has its seed already", "`restart --seed N` begins it again on another";
        BadName(name: String) => ("`{}` will not do as a name", excerpt(name)),
            r#"it cannot be empty, start with a dot, or hold a control code or any of / \ : * ? " < > |"#;
        BadPlayer(longest: usize) => "a player's name has 1 to {longest} characters, and no control codes";
        NothingToSave => "no game is open, so there is nothing to save or send";
        UnknownSaveFormat(found: u64, known: u64) => (
            "save format {found} is {} this program, which reads format {known}",
            if found > known { "newer than" } else { "unknown to" }
        );
        WorkshopLink => "this link is to the workshop, which is on the page", "open it in a browser, where its files can be downloaded";
        EmptyLink => "there is no game in this link", "it should go on after a `#`, so it may be cut off";
        NoGameInLink(line: String) => ("`{}` starts no game, so it is no link", excerpt(line)),
            "it may be cut off, or be from a newer dwemthy";
        StartsNoGame(path: PathBuf) => ("{} starts no game", path.display());
        Departure(turn: u64) => ("the replay departs from the record at turn {}", thousands(turn)),
            "the save has been edited or damaged";
        NotOverwritten(path: PathBuf) => (
            "{} is kept: it is damaged, added to, newer than this program, or not a save", path.display()
        ), "choose another name, or remove that file";
        DamagedScores(path: PathBuf, why: String) =>
            ("{} is damaged ({why}); it is kept as it is, so mend it or move it away", path.display());
        NewerScores(path: PathBuf, format: u64) =>
            ("{} is in format {format}, newer than this program; it is kept as it is", path.display());
    }
    Refused {
        GameOver => "this game is over", "`restart` begins another";
        NothingFollows => "no level follows this game", "`restart` plays it again";
        NotWonYet => "the next level follows a win", "`--level` starts any level at once";
        NothingToUndo => "there is nothing to undo";
    }
    Limit {
        LongLine => ("this line is longer than the limit of {}", byte_size(limits::LINE_BYTES));
        LargeSave => ("this save would be past the limit of {}", byte_size(limits::SCRIPT_BYTES));
        LargeLink => ("what this link holds is past the limit of {}", byte_size(limits::LINK_BYTES));
        LongLink => ("this link would be past the limit of {}", byte_size(limits::LINE_BYTES)), "send a `save` in its place";
        DeepRepeat => ("`repeat` nests deeper than the limit of {}", limits::NESTING);
        DeepScripts => ("scripts nest deeper than the limit of {}", limits::NESTING);
        DeepLoops(limit: usize) => "loops and scripts together nest deeper than the limit of {limit}";
        LongRun(limit: u64, what: &'static str) => ("stopped at the limit of {} {what} for one line", thousands(limit)),
            "`--max-turns` raises the limit";
        RaisedLimit(limit: u64) => ("a script cannot raise the limit of {} turns", thousands(limit)),
            "give `--max-turns` to `run` itself";
        ManyAutosaves(limit: usize) => "there are {limit} automatic saves of this game already";
    }
    Io {
        NoDataFolder => "there is no data folder";
        CannotRead(name: String, why: String) => "{name} {why}";
        CannotWrite(path: PathBuf, why: String) => ("cannot write {}: {why}", path.display());
        CannotPrint(why: String) => "cannot write the output: {why}";
    }
    Warning {
        NotKept(why: String) => "history, scores or progress cannot be kept: {why}",
            "DWEMTHY_HOME names another data folder";
        NotRecorded(why: String) => "this game is not recorded: {why}";
        NoGameToTest(name: String) => "no game has been started, so `{name}` is that of the usual one, unplayed",
            "a `sim` is tested by `rate 45%..55%`, `sim.wins`, `sim.losses` or `sim.turns`";
        WentOnElsewhere => "this run has gone on in another window, or its save has changed, so this copy is unranked";
        NoCreaturesIn(path: PathBuf) => ("there are no creatures in {}", path.display()), "they are written in files that end in .toml";
        BrokenCreaturesIn(path: PathBuf) => ("{} has errors, and what they touch cannot be used", path.display()), "`check` explains them";
        PassedOver(why: String) => "{why}";
        BeenHereBefore(save: String) => "you have been here before: `load {save}` goes on from there";
    }
}}
