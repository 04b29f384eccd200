//! The tree of a formula, and its value.

use super::operator::{Operator, Undefined};
use super::{Name, Values};
use crate::dice::Dice;

/// The shapes that most formulas have are [`Leaf`]s, which are worked out without a call.
/// The `repr`s give each enum a plain tag, which is quicker to test than one packed into a field.
#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Expression<N = Name> {
    Number(i64),
    Leaf(N, Leaf),
    Operation(Box<Operation<N>>),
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

#[derive(Clone, Debug)]
pub enum Operation<N> {
    /// Such as `2d6`.
    Dice {
        count: u16,
        sides: i64,
    },
    Rand(Expression<N>),
    Abs(Expression<N>),
    Apply(Operator, [Expression<N>; 2]),
    /// A test and its two branches. `and` and `or` are made of this.
    If([Expression<N>; 3]),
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
            operation => Self::Operation(Box::new(operation)),
        }
    }
}

impl<N> Expression<N> {
    pub fn apply(operator: Operator, left: Self, right: Self) -> Self {
        Operation::Apply(operator, [left, right]).into()
    }

    #[inline(always)]
    pub fn evaluate(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Leaf(name, leaf) => {
                let value = values.of(name);
                Ok(match *leaf {
                    Leaf::Read => value,
                    Leaf::Roll => dice.roll(value),
                    Leaf::Within(low, high) => ((low <= value) & (value <= high)).into(),
                })
            }
            // Only this arm needs the values in memory, and the copy keeps the others from paying for it.
            Self::Operation(operation) => operation.evaluate(&{ *values }, dice),
        }
    }

    pub fn link<M, E>(&self, resolve: &mut impl FnMut(&N) -> Result<M, E>) -> Result<Expression<M>, E> {
        let operation = match self {
            Self::Number(number) => return Ok(Expression::Number(*number)),
            Self::Leaf(name, leaf) => return Ok(Expression::Leaf(resolve(name)?, *leaf)),
            Self::Operation(operation) => match &**operation {
                &Operation::Dice { count, sides } => Operation::Dice { count, sides },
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
            Self::Dice { .. } => &[],
            Self::Rand(inner) | Self::Abs(inner) => std::slice::from_ref(inner),
            Self::Apply(_, operands) => operands,
            Self::If(parts) => parts,
        }
    }

    fn evaluate(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Dice { count, sides } => dice.roll_sum(*count, *sides).ok_or(Undefined::Overflow),
            Self::Rand(sides) => sides.evaluate(values, dice).map(|sides| dice.roll(sides)),
            Self::Abs(inner) => inner.evaluate(values, dice)?.checked_abs().ok_or(Undefined::Overflow),
            Self::Apply(operator, [left, right]) => {
                operator.apply(left.evaluate(values, dice)?, right.evaluate(values, dice)?)
            }
            Self::If([test, yes, no]) => {
                if test.evaluate(values, dice)? != 0 { yes } else { no }.evaluate(values, dice)
            }
        }
    }
}
