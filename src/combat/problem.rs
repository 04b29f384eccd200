//! What can go wrong in setting up a battle and playing it.

use crate::diagnostic::problems;
use crate::limits::TRAITS_IN_A_BATTLE;
use crate::text::{excerpt, thousands};

problems! { pub enum CombatProblem {
    Syntax {
        NotASetting => "expected TRAIT=NUMBER, such as life=100 or enemy.life=5";
        SettingNotANumber => "the value must be a whole number of 64 bits";
    }
    Unknown {
        NoSuchCommand(creature: String, typed: String) => ("{creature} has no command `{}`", excerpt(typed));
        NobodyHasTrait(name: String) => ("nobody in this battle has `{}`", excerpt(name));
        NoTraitToSet(creature: String, name: String) => ("{creature} has no trait `{}` to set", excerpt(name)),
            "the hero's life is `life`, and the foe's is `enemy.life`";
    }
    Invalid {
        ReadBeforeItsStep => "only the later steps of a command can read this";
        StartsDead(setting: String, creature: String) =>
            "with `{setting}`, {creature} would start dead: life must be at least 1";
    }
    Refused {
        BattleOver => "the battle is over";
        Untimely(command: String, when: String) => "{command} can be used only when `{when}`";
        Short(command: String, price: i64, what: String, creature: String, has: i64) =>
            "{command} costs {price} {what}, and {creature} has {has}";
        Refused(words: String) => "{words}";
    }
    Limit { TooManyTraits => ("this battle is past the limit of {} different traits", thousands(TRAITS_IN_A_BATTLE)); }
    Arithmetic { SumOverflows(sum: &'static str, creature: String) => "overflow in `{sum}` of {creature}"; }
}}

impl std::error::Error for CombatProblem {}
