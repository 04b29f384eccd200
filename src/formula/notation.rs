//! Dice as people write them: `2d6`, `d%`, `3d6!`, `4dF`, `4d6k3`, `4d6dl1`.

use super::handful::{Die, Handful, Keep};
use super::problem::FormulaProblem;
use crate::limits;
use crate::text::excerpt;

const FUDGE: Handful = Handful { die: Die::Fudge, ..Handful::one(3) };

/// The die that a name such as `d20` stands for, where no trait has that name.
pub fn die_named(name: &str) -> Option<Handful> {
    match name.strip_prefix('d')? {
        "f" => Some(FUDGE),
        sides => sides.parse().ok().filter(|&sides| sides > 0).map(Handful::one),
    }
}

/// Whether it starts as one die does, with no count in front.
pub fn starts_with_a_die(word: &str) -> bool {
    word.strip_prefix(['d', 'D']).is_some_and(|rest| {
        rest.starts_with(|it: char| it.is_ascii_digit() || it == '%') || rest.eq_ignore_ascii_case("f")
    })
}

/// A whole roll. With no count in front it is of one die.
pub fn handful(text: &str) -> Result<Handful, FormulaProblem> {
    let (count, _) = text.split_once(['d', 'D']).ok_or(FormulaProblem::MalformedNumber)?;
    let (kind, count) = (kind(text)?, if count.is_empty() { 1 } else { number(count)? });
    if count > limits::DICE_IN_A_ROLL {
        return Err(FormulaProblem::TooManyDice);
    }
    let handful = Handful { count: count as u16, ..kind };
    match kind.keep {
        Keep::All => Ok(handful),
        Keep::Highest(kept) | Keep::Lowest(kept) if count < kept.into() => {
            Err(FormulaProblem::KeepsTooMany(count))
        }
        _ if handful.kept().is_empty() => Err(FormulaProblem::KeepsTooMany(count)),
        _ if count > limits::DICE_TO_SORT as i64 => Err(FormulaProblem::TooManyToSort),
        _ => Ok(handful),
    }
}

/// All that the text says from its `d` on.
pub fn kind(text: &str) -> Result<Handful, FormulaProblem> {
    let lower = text.to_ascii_lowercase();
    let (_, rest) = lower.split_once('d').ok_or(FormulaProblem::MalformedNumber)?;
    let digits = rest.find(|it: char| !it.is_ascii_digit() && !"_.".contains(it)).unwrap_or(rest.len());
    let (plain, suffix) = match rest.split_at_checked(1) {
        Some(("f", suffix)) => (FUDGE, suffix),
        Some(("%", suffix)) => (Handful::one(100), suffix),
        _ => (Handful::one(number(&rest[..digits])?), &rest[digits..]),
    };
    if plain.sides == 0 {
        return Err(FormulaProblem::DieWithoutSides);
    }
    let (die, keep) = match suffix.strip_prefix('!').or(suffix.strip_suffix('!')) {
        Some(keep) if plain.die == Die::Plain => (Die::Exploding, keep),
        _ => (plain.die, suffix),
    };
    let (word, number) = keep.split_at(keep.find(|it: char| it.is_ascii_digit()).unwrap_or(keep.len()));
    let keep = match (word, if number.is_empty() { Ok(1) } else { number.parse() }) {
        _ if keep.is_empty() => Keep::All,
        ("k" | "kh", Ok(kept)) => Keep::Highest(kept),
        ("kl", Ok(kept)) => Keep::Lowest(kept),
        ("dl", Ok(dropped)) => Keep::AllButLowest(dropped),
        ("dh", Ok(dropped)) => Keep::AllButHighest(dropped),
        _ => return Err(FormulaProblem::UnknownDice(excerpt(text), way_to_write(word))),
    };
    Ok(Handful { die, keep, ..plain })
}

/// For the suffixes of other dice rollers.
fn way_to_write(suffix: &str) -> &'static str {
    match suffix {
        "r" | "ro" | "rr" | "ir" => {
            r#"to roll a 1 again, write `roll = { first = "d6" }` and then `if(roll.first == 1, d6, roll.first)`"#
        }
        "cs" | "s" | "t" | "f" | "cf" => {
            "to count the dice that reach a number, write `hits(count, sides, target)`"
        }
        "!" | "x" | "xo" | "e" | "ie" => "a die that is rolled again on its top face, and added up, is `d6!`",
        "p" => {
            "for one that loses 1 each time, write `roll = { die = \"d6!\" }` and then `roll.die - roll.die / 6`"
        }
        "" => "a die explodes on its top face alone, as `d6!`",
        "d" | "l" | "h" | "b" | "w" => {
            "`4d6dl1` drops the lowest and `4d6dh1` the highest; `kh` and `kl` keep them"
        }
        "min" | "mi" | "max" | "ma" => "a die that shows at least 2 is `max(d6, 2)`",
        "a" | "adv" | "dis" => "the better of two is `2d20kh1`, and the worse `2d20kl1`",
        _ => {
            "there are `d20`, `2d6`, `d%`, `d6!`, `4dF`, `4d6kh3`, `4d6dl1`, `(count)d(sides)` and `hits(count, sides, target)`"
        }
    }
}

pub fn number(text: &str) -> Result<i64, FormulaProblem> {
    if text.contains('.') {
        return Err(FormulaProblem::Fraction);
    }
    text.replace('_', "").parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        std::num::IntErrorKind::PosOverflow => FormulaProblem::NumberTooLarge,
        _ => FormulaProblem::MalformedNumber,
    })
}
