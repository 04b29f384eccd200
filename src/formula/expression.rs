//! The tree of a formula, and its value.

use std::sync::Arc;

use super::handful::Handful;
use super::operator::{Operator, Undefined};
use super::{Name, Purpose, Values};
use crate::dice::Dice;

/// The shapes that most formulas have are [`Leaf`]s, which are worked out without a call.
/// The `repr`s give each enum a plain tag, which is quicker to test than one packed into a field.
#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Expression<N = Name> {
    Number(i64),
    Leaf(N, Leaf),
    Operation(Arc<Operation<N>>),
}

/// What is done with a name's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Leaf {
    Read,
    /// `rand(charisma)`
    Roll,
    /// `life < 60`, and any other comparison with a number that asks for one range, ends included.
    Within(i64, i64),
}

impl Leaf {
    #[inline(always)]
    fn purpose(self) -> Purpose {
        if let Self::Within(low, high) = self { Purpose::Range(low, high) } else { Purpose::Value }
    }
}

#[derive(Clone, Debug)]
pub enum Operation<N> {
    /// Such as `2d6`.
    Dice(Handful),
    /// Dice of this kind, with their count and their sides.
    DiceOf(Handful, [Expression<N>; 2]),
    /// How many dice reach a number: their count, their sides and that number.
    Hits([Expression<N>; 3]),
    Rand(Expression<N>),
    Abs(Expression<N>),
    Apply(Operator, [Expression<N>; 2]),
    /// A test and its two branches. `and` and `or` are made of this.
    If([Expression<N>; 3]),
}

/// What a name turns out to stand for.
pub enum Term<N> {
    Name(N),
    Number(i64),
    Dice(Handful),
    /// Whether the name has this value.
    Equals(N, i64),
    /// One bit of the name's value.
    Bit(N, usize),
}

impl<N> Term<N> {
    fn under(self, leaf: Leaf) -> Expression<N> {
        let with = |operator, left, right| Expression::apply(operator, left, Expression::Number(right));
        let value = match self {
            Self::Name(name) => return Expression::Leaf(name, leaf),
            Self::Number(number) => Expression::Number(number),
            Self::Dice(handful) => Operation::Dice(handful).into(),
            Self::Equals(name, value) => Expression::Leaf(name, Leaf::Within(value, value)),
            Self::Bit(name, bit) => with(Operator::Bit, Expression::Leaf(name, Leaf::Read), bit as i64),
        };
        match leaf {
            Leaf::Read => value,
            Leaf::Roll => Operation::Rand(value).into(),
            Leaf::Within(i64::MIN, high) => with(Operator::LessOrEqual, value, high),
            Leaf::Within(low, i64::MAX) => with(Operator::GreaterOrEqual, value, low),
            Leaf::Within(only, _) => with(Operator::Equal, value, only),
        }
    }
}

impl<N> From<Operation<N>> for Expression<N> {
    /// In the simplest form that means the same.
    fn from(operation: Operation<N>) -> Self {
        match operation {
            Operation::Apply(operator, [Self::Number(left), Self::Number(right)])
                if let Ok(result) = operator.apply(left, right) =>
            {
                Self::Number(result)
            }
            Operation::Apply(operator, [Self::Leaf(name, Leaf::Read), Self::Number(right)])
                if let Some((low, high)) = operator.range(right) =>
            {
                Self::Leaf(name, Leaf::Within(low, high))
            }
            Operation::Rand(Self::Leaf(name, Leaf::Read)) => Self::Leaf(name, Leaf::Roll),
            operation => Self::Operation(Arc::new(operation)),
        }
    }
}

impl<N> Expression<N> {
    pub fn apply(operator: Operator, left: Self, right: Self) -> Self {
        Operation::Apply(operator, [left, right]).into()
    }

    #[inline(always)]
    pub fn evaluate<E>(
        &self,
        values: &impl Values<N>,
        dice: &mut impl Dice,
        blame: impl FnOnce(Undefined) -> E,
    ) -> Result<i64, E> {
        match self {
            Self::Leaf(name, leaf) => {
                let value = values.of_for(name, leaf.purpose());
                Ok(match *leaf {
                    Leaf::Read => value,
                    Leaf::Roll => dice.roll(value),
                    Leaf::Within(low, high) => ((low <= value) & (value <= high)).into(),
                })
            }
            Self::Number(number) => Ok(*number),
            Self::Operation(operation) => {
                std::hint::cold_path();
                // Only this arm needs the values in memory, and the copy keeps the others from paying for it.
                let values = *values;
                dice.lend(
                    #[inline(always)]
                    |dice| operation.evaluate(&values, dice),
                )
                .map_err(blame)
            }
        }
    }

    /// For a part of a larger expression, whose values and dice are in memory already.
    #[inline(always)]
    pub fn value(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Leaf(name, Leaf::Read) => Ok(values.of(name)),
            Self::Operation(operation) => operation.evaluate(values, dice),
            Self::Leaf(..) => self.value_apart(values, dice),
        }
    }

    #[inline(never)]
    fn value_apart(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        self.evaluate(values, dice, |cause| cause)
    }

    pub fn link<M, E>(&self, resolve: &mut impl FnMut(&N) -> Result<Term<M>, E>) -> Result<Expression<M>, E> {
        let operation = match self {
            Self::Number(number) => return Ok(Expression::Number(*number)),
            Self::Leaf(name, leaf) => return Ok(resolve(name)?.under(*leaf)),
            Self::Operation(operation) => match &**operation {
                &Operation::Dice(handful) => Operation::Dice(handful),
                Operation::DiceOf(kind, [count, sides]) => {
                    Operation::DiceOf(*kind, [count.link(resolve)?, sides.link(resolve)?])
                }
                Operation::Hits([count, sides, target]) => {
                    Operation::Hits([count.link(resolve)?, sides.link(resolve)?, target.link(resolve)?])
                }
                Operation::Rand(sides) => Operation::Rand(sides.link(resolve)?),
                Operation::Abs(inner) => Operation::Abs(inner.link(resolve)?),
                Operation::Apply(operator, [left, right]) => {
                    Operation::Apply(*operator, [left.link(resolve)?, right.link(resolve)?])
                }
                Operation::If([test, yes, no]) => {
                    Operation::If([test.link(resolve)?, yes.link(resolve)?, no.link(resolve)?])
                }
            },
        };
        Ok(operation.into())
    }

    pub fn rolls(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Leaf(_, leaf) => *leaf == Leaf::Roll,
            Self::Operation(operation) => {
                matches!(
                    **operation,
                    Operation::Dice(_) | Operation::DiceOf(..) | Operation::Hits(_) | Operation::Rand(_)
                ) || operation.parts().iter().any(Self::rolls)
            }
        }
    }

    /// Whether it, or any part of it, applies an operator to operands that pass the test.
    pub fn applies(&self, test: &impl Fn(Operator, &[Self; 2]) -> bool) -> bool {
        let Self::Operation(operation) = self else { return false };
        matches!(&**operation, Operation::Apply(operator, operands) if test(*operator, operands))
            || operation.parts().iter().any(|part| part.applies(test))
    }

    /// What it divides by, if it is a quotient.
    pub fn divisor(&self) -> Option<&Self> {
        let Self::Operation(operation) = self else { return None };
        if let Operation::Apply(Operator::Divide, [_, divisor]) = &**operation { Some(divisor) } else { None }
    }

    pub fn collect_names<'a>(&'a self, names: &mut Vec<&'a N>) {
        match self {
            Self::Number(_) => {}
            Self::Leaf(name, _) => names.push(name),
            Self::Operation(operation) => operation.parts().iter().for_each(|part| part.collect_names(names)),
        }
    }
}

impl<N> Operation<N> {
    fn parts(&self) -> &[Expression<N>] {
        match self {
            Self::Dice(_) => &[],
            Self::Rand(inner) | Self::Abs(inner) => std::slice::from_ref(inner),
            Self::Apply(_, operands) | Self::DiceOf(_, operands) => operands,
            Self::If(parts) | Self::Hits(parts) => parts,
        }
    }

    /// Each kind has a function of its own, so that a small one does not pay for the registers of a large one.
    #[inline(always)]
    fn evaluate(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Apply(operator, operands) => apply(*operator, operands, values, dice),
            Self::If(parts) => choose(parts, values, dice),
            Self::Dice(handful) => roll(handful, dice),
            _ => self.evaluate_the_rest(values, dice),
        }
    }

    #[inline(never)]
    fn evaluate_the_rest(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::DiceOf(kind, [count, sides]) => {
                roll(&kind.of(count.value(values, dice)?, sides.value(values, dice)?)?, dice)
            }
            Self::Hits([count, sides, target]) => {
                let pool = Handful::one(1).of(count.value(values, dice)?, sides.value(values, dice)?)?;
                let target = target.value(values, dice)?;
                Ok((0..pool.count).map(|_| i64::from(dice.roll(pool.sides) + 1 >= target)).sum())
            }
            Self::Rand(sides) => sides.value(values, dice).map(|sides| dice.roll(sides)),
            Self::Abs(inner) => inner.value(values, dice)?.checked_abs().ok_or(Undefined::Overflow),
            Self::Apply(..) | Self::If(_) | Self::Dice(_) => self.evaluate(values, dice),
        }
    }
}

#[inline(never)]
fn roll(handful: &Handful, dice: &mut impl Dice) -> Result<i64, Undefined> {
    handful.roll(dice).ok_or(Undefined::Overflow)
}

#[inline(never)]
fn choose<N>(
    [test, yes, no]: &[Expression<N>; 3],
    values: &impl Values<N>,
    dice: &mut impl Dice,
) -> Result<i64, Undefined> {
    let test = match test {
        &Expression::Leaf(ref name, leaf @ Leaf::Within(low, high)) => {
            (low..=high).contains(&values.of_for(name, leaf.purpose()))
        }
        test => test.value(values, dice)? != 0,
    };
    if test { yes } else { no }.value(values, dice)
}

#[inline(never)]
fn apply<N, V: Values<N>>(
    operator: Operator,
    operands: &[Expression<N>; 2],
    values: &V,
    dice: &mut impl Dice,
) -> Result<i64, Undefined> {
    use Expression::{Leaf as Name, Number};
    match (operator, operands) {
        (_, [Name(left, Leaf::Read), Name(right, Leaf::Read)])
            if V::HEEDS_PURPOSE && operator.range(0).is_some() =>
        {
            operator.apply(values.compare(left, right) as i64, 0)
        }
        (Operator::Remainder, [Name(name, Leaf::Read), Number(divisor @ 1..)]) if V::HEEDS_PURPOSE => {
            Ok(values.of_for(name, Purpose::Remainder(*divisor)).rem_euclid(*divisor))
        }
        (_, [left, right]) => operator.apply(left.value(values, dice)?, right.value(values, dice)?),
    }
}
