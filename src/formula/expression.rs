//! The tree of a formula, and its value.

use super::Values;
use super::operator::{Operator, Undefined};
use crate::dice::Dice;

#[derive(Clone, Debug)]
pub enum Expression<N> {
    Number(i64),
    Name(N),
    /// Such as `2d6`.
    Dice {
        count: u16,
        sides: i64,
    },
    Rand(Box<Self>),
    Abs(Box<Self>),
    Apply(Operator, Box<[Self; 2]>),
    /// A test and its two branches. `and` and `or` are made of this.
    If(Box<[Self; 3]>),
}

impl<N> Expression<N> {
    pub fn apply(operator: Operator, left: Self, right: Self) -> Self {
        if let (Self::Number(left), Self::Number(right)) = (&left, &right)
            && let Ok(result) = operator.apply(*left, *right)
        {
            return Self::Number(result);
        }
        Self::Apply(operator, Box::new([left, right]))
    }

    /// Most operands are leaves, which are read here without a call.
    #[inline(always)]
    pub fn evaluate(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => Ok(values.of(name)),
            _ => self.evaluate_branch(values, dice),
        }
    }

    fn evaluate_branch(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<i64, Undefined> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => Ok(values.of(name)),
            Self::Dice { count, sides } => {
                (0..*count).try_fold(0, |sum, _| Operator::Add.apply(sum, dice.roll(*sides) + 1))
            }
            Self::Rand(sides) => sides.evaluate(values, dice).map(|sides| dice.roll(sides)),
            Self::Abs(inner) => inner.evaluate(values, dice)?.checked_abs().ok_or(Undefined::Overflow),
            Self::Apply(operator, operands) => {
                operator.apply(operands[0].evaluate(values, dice)?, operands[1].evaluate(values, dice)?)
            }
            Self::If(parts) => {
                let [test, yes, no] = &**parts;
                if test.evaluate(values, dice)? != 0 { yes } else { no }.evaluate(values, dice)
            }
        }
    }

    pub fn link<M, E>(&self, resolve: &mut impl FnMut(&N) -> Result<M, E>) -> Result<Expression<M>, E> {
        Ok(match self {
            Self::Number(number) => Expression::Number(*number),
            Self::Name(name) => Expression::Name(resolve(name)?),
            &Self::Dice { count, sides } => Expression::Dice { count, sides },
            Self::Rand(sides) => Expression::Rand(Box::new(sides.link(resolve)?)),
            Self::Abs(inner) => Expression::Abs(Box::new(inner.link(resolve)?)),
            Self::Apply(operator, operands) => {
                Expression::apply(*operator, operands[0].link(resolve)?, operands[1].link(resolve)?)
            }
            Self::If(parts) => {
                let [test, yes, no] = &**parts;
                Expression::If(Box::new([test.link(resolve)?, yes.link(resolve)?, no.link(resolve)?]))
            }
        })
    }

    pub fn collect_names<'a>(&'a self, names: &mut Vec<&'a N>) {
        match self {
            Self::Number(_) | Self::Dice { .. } => {}
            Self::Name(name) => names.push(name),
            Self::Rand(inner) | Self::Abs(inner) => inner.collect_names(names),
            Self::Apply(_, operands) => operands.iter().for_each(|operand| operand.collect_names(names)),
            Self::If(parts) => parts.iter().for_each(|part| part.collect_names(names)),
        }
    }
}
