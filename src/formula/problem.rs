//! What can be wrong with a formula, a strategy or a line of narration.

use crate::diagnostic::problems;
use crate::limits::{DICE_IN_A_ROLL, DICE_TO_SORT, FORMULA_TOKENS, NESTING, RULES};
use crate::text::thousands;

problems! { pub enum FormulaProblem {
    Syntax {
        StraySymbol(symbol: char) => "`{symbol}` means nothing in a formula";
        MistakenSymbol(symbol: char, meant: &'static str) => ("{}", Self::StraySymbol(*symbol)), "did you mean `{meant}`?";
        Fraction => "formulas have whole numbers only, no fractions", "multiply, then divide: `x * 3 / 2`";
        MalformedNumber => "this is neither a number nor dice such as `2d6`";
        UnexpectedToken(wanted: &'static str, found: String) => "expected {wanted}, found `{found}`";
        UnexpectedEnd(wanted: &'static str) => "expected {wanted}, but the formula ends";
        BareCount(dice: String) => "expected an operator, found `{dice}`", "a count that is worked out goes in brackets, as in `(level){dice}`";
        StrayComma => "expected an operator, found `,`", "`;` starts the next rule, `and` joins tests, and a number has no commas";
        Percentage => "formulas have no percentages, and `%` is the remainder", "for half of the first life, write `start.life / 2`";
        ChainedComparison => "comparisons do not chain", "write `a < b and b < c`";
        MissingBrackets(function: String) => "`{function}` needs brackets, as in `{function}(…)`";
        UnclosedBrace => "this `{{` is never closed", "`{{{{` is a brace";
        RuleWithoutCommand => "a rule starts with its command", "write `% if life < 60`";
        TextAfterCommand(found: String) => "expected `if` or the end of the rule, found `{found}`",
            "a rule plays one command, and `;` starts the next rule";
        OptionAfterCommand(found: String) => ("{}", Self::TextAfterCommand(found.clone())),
            "`help auto` lists the options";
    }
    Unknown {
        UnknownDice(text: String, way: &'static str) => "there are no such dice as `{text}`", "{way}";
        UnknownFunction(name: String) => "there is no function `{name}`", "the functions are rand, dice, hits, abs, min, max, floor, ceil and if";
    }
    Invalid {
        DieWithoutSides => "a die needs at least one side";
        DiceForbidden(role: String) => "{role} cannot roll dice";
        NeedsOneValue(function: String) => "`{function}` takes one value";
        NeedsTwoValues(function: String) => "`{function}` takes two values or more";
        NeedsCountAndSides => "`dice` takes two values: `dice(count, sides)`";
        NeedsATarget => "`hits` takes three values: `hits(count, sides, target)`";
        NeedsAQuotient(function: String) => "`{function}` takes one division, which must come last",
            "formulas have no fractions, so for half of a, plus 1, write `{function}(a / 2) + 1`";
        KeepsTooMany(count: i64) => "this roll can keep from 1 to {count} of its dice";
        NeedsThreeValues => "`if` takes three values: `if(test, a, b)`";
        EmptyStrategy => "a strategy needs at least one rule", "`random` is one";
        BestAsRule => "`best` cannot be a rule", "it is a whole strategy, which only a hero can be given, by `auto` or `--strategy`";
    }
    Limit {
        TooManyTokens => ("this formula is past the limit of {} tokens", thousands(FORMULA_TOKENS));
        TooManyDice => ("this roll is past the limit of {} dice", thousands(DICE_IN_A_ROLL));
        TooManyToSort => "a roll that keeps only some of its dice is limited to {DICE_TO_SORT}";
        TooManyDiceIn(formula: String) => ("{} in `{formula}`", Self::TooManyDice);
        TooManyToSortIn(formula: String) => ("{} in `{formula}`", Self::TooManyToSort);
        TooManyRules => ("this strategy is past the limit of {} rules", thousands(RULES));
        FormulaTooDeep => "this formula nests deeper than the limit of {NESTING}";
        NumberTooLarge => "this number is too large for 64 bits";
    }
    Arithmetic {
        Overflow(formula: String) => "overflow in `{formula}`";
        DivisionByZero(formula: String) => "division by zero in `{formula}`";
        NegativePower(formula: String) => "a negative power in `{formula}`";
    }
    Warning {
        Foregone(holds: bool, sides: String) => ("this {}, since it compares {sides}", if *holds { "cannot fail" } else { "cannot hold" });
    }
}}
