//! Formulas, and the two things made of them: strategies and lines of narration.
//!
//! Each is parsed with its names as written, then *linked*: whoever knows what the names mean
//! swaps them for something quick to read.

mod expression;
mod handful;
mod interval;
mod notation;
mod operator;
mod parser;
mod problem;
mod spread;
mod strategy;
mod template;
mod token;

pub use expression::Term;
pub use interval::Interval;
pub use notation::{die_named, starts_with_a_die};
pub use strategy::{Play, Strategy};
pub use template::{Piece, Template, Whose};
pub use token::{is_word, spell_word};

use std::cmp::Ordering;

use crate::diagnostic::{Diagnostic, Error, Passage, Span};
use crate::dice::Dice;
use crate::text::excerpt;
use expression::{Expression, Leaf};
use operator::{Operator, Undefined};
use problem::FormulaProblem;

/// The words that have a meaning of their own in a formula.
pub const WORDS: [&str; 11] =
    ["abs", "and", "enemy", "if", "max", "min", "not", "or", "rand", "rank", "start"];

/// A name as written, such as `enemy.start.life`.
#[derive(Clone, Debug)]
pub struct Name {
    /// In lower case.
    pub path: String,
    pub passage: Passage,
}

#[derive(Clone, Debug)]
pub struct Formula<N = Name> {
    expression: Expression<N>,
    passage: Passage,
}

impl Formula {
    pub fn parse(passage: Passage) -> Result<Self, Diagnostic> {
        // The least number has no positive to be the negative of, and must still be read back from a save.
        let least = |error| passage.text().parse().map(Expression::Number).map_err(|_| error);
        Ok(Self { expression: parser::parse(&passage).or_else(least)?, passage })
    }

    /// A number that stands for what is written at `span`.
    pub fn number(number: i64, span: Span) -> Self {
        Self { expression: Expression::Number(number), passage: Passage::new(number.to_string(), span) }
    }

    /// Parses a formula that must not roll dice, `role` being what to call it if it does.
    pub fn parse_without_dice(passage: Passage, role: &str) -> Result<Self, Diagnostic> {
        let formula = Self::parse(passage)?;
        formula.forbid_dice(role)?;
        Ok(formula)
    }

    pub fn forbid_dice(&self, role: &str) -> Result<(), Diagnostic> {
        if !self.expression.rolls() {
            return Ok(());
        }
        let roll = token::first_roll(&self.passage);
        Err(roll.as_ref().unwrap_or(&self.passage).blame(FormulaProblem::DiceForbidden(role.into())))
    }

    /// The value of a formula without dice, given the value of each name.
    pub fn compute(&self, value: impl Fn(&Name) -> Result<i64, Diagnostic>) -> Result<i64, Error> {
        Ok(self
            .link(&mut |name| value(name).map(Term::Number))?
            .evaluate(&|value: &i64| *value, &mut NoDice)?)
    }
}

impl<N> Formula<N> {
    pub fn passage(&self) -> &Passage {
        &self.passage
    }

    pub fn text(&self) -> &str {
        self.passage.text()
    }

    /// Its value, if it is a plain number.
    pub fn constant(&self) -> Option<i64> {
        match self.expression {
            Expression::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it could overflow or divide by zero.
    pub fn can_fail(&self) -> bool {
        matches!(self.expression, Expression::Operation(_))
    }

    /// From left to right.
    pub fn names(&self) -> Vec<&N> {
        let mut names = Vec::new();
        self.expression.collect_names(&mut names);
        names
    }

    /// Whether it multiplies a quotient, which has been rounded down by then. `life / 10 * 10` does not
    /// count, since it means to round.
    pub fn scales_a_quotient(&self) -> bool {
        let scales = |quotient: &Expression<N>, factor: &Expression<N>| match (quotient.divisor(), factor) {
            (Some(Expression::Number(divisor)), Expression::Number(factor)) => divisor != factor,
            (divisor, _) => divisor.is_some(),
        };
        self.expression.applies(&|operator, [left, right]| {
            matches!(operator, Operator::Multiply) && (scales(left, right) || scales(right, left))
        })
    }

    /// Whether it divides one name by another, in a pair that passes the test.
    pub fn divides(&self, test: impl Fn(&N, &N) -> bool) -> bool {
        self.expression.applies(&|operator, operands| match (operator, operands) {
            (
                Operator::Divide,
                [Expression::Leaf(dividend, Leaf::Read), Expression::Leaf(divisor, Leaf::Read)],
            ) => test(dividend, divisor),
            _ => false,
        })
    }

    pub fn link<M, E>(&self, resolve: &mut impl FnMut(&N) -> Result<Term<M>, E>) -> Result<Formula<M>, E> {
        Ok(Formula { expression: self.expression.link(resolve)?, passage: self.passage.clone() })
    }

    /// Rolls from left to right. `and`, `or` and `if` roll only the parts that they need.
    #[inline(always)]
    pub fn evaluate<D: Dice>(&self, values: &impl Values<N>, dice: &mut D) -> Result<i64, Fault> {
        if D::DRAWS && self.expression.rolls() {
            return dice
                .draw(self.text(), || spread::of(&self.expression, values))
                .map_err(|cause| self.fault(cause));
        }
        self.expression.evaluate(values, dice, |cause| self.fault(cause))
    }

    /// Whether it is not 0. Most conditions ask whether one name is within a range.
    #[inline(always)]
    pub fn holds(&self, values: &impl Values<N>, dice: &mut impl Dice) -> Result<bool, Fault> {
        if let Expression::Leaf(ref name, Leaf::Within(low, high)) = self.expression {
            return Ok((low..=high).contains(&values.of_for(name, Purpose::Range(low, high))));
        }
        std::hint::cold_path();
        Ok(self.evaluate(values, dice)? != 0)
    }

    /// As [`Self::evaluate`], for a caller whose dice are in memory anyway, and whose formulas are often more than a leaf.
    /// It does not [lend](Dice::lend) them, so it is not for the hero's own dice, whose rolls depend on that.
    #[inline(always)]
    pub fn evaluate_in_place<D: Dice>(&self, values: &impl Values<N>, dice: &mut D) -> Result<i64, Fault> {
        if D::DRAWS {
            return self.evaluate(values, dice);
        }
        self.expression.value(values, dice).map_err(|cause| self.fault(cause))
    }

    /// The fault of a value that does not fit where this formula's result was added to it.
    pub fn overflow(&self) -> Fault {
        self.fault(Undefined::Overflow)
    }

    #[cold]
    fn fault(&self, cause: Undefined) -> Fault {
        let problem = match cause {
            Undefined::Overflow => FormulaProblem::Overflow,
            Undefined::DivisionByZero => FormulaProblem::DivisionByZero,
            Undefined::NegativePower => FormulaProblem::NegativePower,
            Undefined::TooManyDice => FormulaProblem::TooManyDiceIn,
            Undefined::TooManyToSort => FormulaProblem::TooManyToSortIn,
        };
        self.passage.blame(problem(excerpt(self.text()))).into()
    }
}

/// What the names of a linked formula stand for.
pub trait Values<N>: Copy {
    /// If not, nobody need work out what a value is for.
    const HEEDS_PURPOSE: bool = false;

    fn of(&self, name: &N) -> i64;

    /// The same, but it says what the value is for, so that a solver can tell which other
    /// values would have gone the same way.
    #[inline(always)]
    fn of_for(&self, name: &N, _: Purpose) -> i64 {
        self.of(name)
    }

    #[inline(always)]
    fn compare(&self, left: &N, right: &N) -> Ordering {
        self.of(left).cmp(&self.of(right))
    }
}

/// All that matters of a value that is read.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Value,
    /// Whether it is below this range, in it or above it. The ends are included.
    Range(i64, i64),
    /// By a number above 0.
    Remainder(i64),
}

impl<N, F: Copy + Fn(&N) -> i64> Values<N> for F {
    fn of(&self, name: &N) -> i64 {
        self(name)
    }
}

/// For formulas that were checked to roll nothing.
pub struct NoDice;

impl Dice for NoDice {
    fn roll(&mut self, _: i64) -> i64 {
        unreachable!("a formula that may not roll is refused when it is parsed")
    }
}

/// Arithmetic that has no answer. Boxed, to keep the results of the hot path in registers.
#[derive(Clone, Debug)]
pub struct Fault(Box<Diagnostic>);

impl From<Diagnostic> for Fault {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(diagnostic))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::from(*fault.0)
    }
}

#[cfg(test)]
mod tests;
