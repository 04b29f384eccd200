//! What can go wrong in setting up a battle and playing it.

use crate::diagnostic::problems;
use crate::limits::{EFFECTS, ESCAPES, FREE_MOVES, TRAITS_IN_A_BATTLE};
use crate::text::{excerpt, list_at_most, thousands};

problems! { pub enum CombatProblem {
    Syntax {
        NotASetting => "expected TRAIT=NUMBER, such as life=100 or enemy.life=5";
        SettingNotANumber => "the value must be a whole number of 64 bits";
    }
    Unknown {
        NoSuchCommand(creature: String, typed: String) => ("{creature} has no command `{}`", excerpt(typed));
        NobodyCalled(words: String, choices: Vec<String>) => ("`{}` names no target", excerpt(words)),
            ("the targets are {}", list_at_most(6, choices));
        NobodyHasTrait(name: String) => ("nobody in this battle has `{}`", excerpt(name));
        NobodyToSet(path: String) => ("`{}` reaches nobody in this battle", excerpt(path)),
            "before a trait can come `enemy.`, and then `all.`, a rank or a place such as `2.` or a creature's name";
        NoTraitToSet(creature: String, name: String) => ("{creature} has no trait `{}` to set", excerpt(name)),
            "the hero's life is `life`, and the foe's is `enemy.life`";
    }
    Invalid {
        ReadBeforeItsStep => "only the later steps of a command can read this";
        RivalEffects(name: String, one: String, other: String) => "{one} and {other} mean different things by the effect `{name}`",
            "rename one, or let both inherit it from one parent";
        CountTooLate(setting: String) => "`{setting}` cannot change a battle that has begun", "name the hero and the foe";
        CountTooLow(setting: String) => "`{setting}` would leave a side with nobody";
        StartsDead(setting: String, creature: String) =>
            "with `{setting}`, {creature} would start dead: life must be at least 1";
    }
    Refused {
        BattleOver => "the battle is over";
        Untimely(command: String, when: String) => "{command} can be used only when `{when}`";
        Short(command: String, price: i64, what: String, creature: String, has: i64) =>
            "{command} costs {price} {what}, and {creature} has {has}";
        Stunned(creature: String, effect: String) => "{creature} cannot act, because of {effect}", "`wait` lets the turn pass";
        NoNeedToWait(creature: String) => "{creature} can wait only when it can do nothing else";
        WrongSide(command: String, meant: &'static str, creature: String) => "{command} is for {meant}, and {creature} is not one";
        IsOut(creature: String) => "{creature} is out of the battle";
        NeedsAnother(command: String) => "{command} is for an ally other than its user";
        Refused(words: String) => "{words}";
    }
    Limit {
        TooManyTraits => ("this battle is past the limit of {} different traits", thousands(TRAITS_IN_A_BATTLE));
        TooManyEffects => "this battle is past the limit of {EFFECTS} different effects";
        TooManyKinds => "this battle is past the limit of {EFFECTS} different kinds";
        EndlessFreeMoves(command: String) =>
            ("`{command}` would pass the limit of {} free commands in a row", thousands(FREE_MOVES)),
            "a free command needs a `cost` or a `when` that ends the run";
        EndlessDeaths(creature: String) => "{creature} cheats death more than the limit of {ESCAPES} times at once",
            "its `on.death` and the other side's keep each other going; give one a `cost`";
    }
    Arithmetic { SumOverflows(sum: &'static str, creature: String) => "overflow in `{sum}` of {creature}"; }
}}

impl std::error::Error for CombatProblem {}
