//! A Pratt parser for formulas. From the loosest binding to the tightest:
//!
//! ```text
//! a or b
//! a and b
//! not a
//! a == b   a != b   a < b   a <= b   a > b   a >= b      (these do not chain)
//! a + b    a - b
//! a * b    a / b    a % b
//! -a
//! a ** b                                                 (groups to the right)
//! 12   2d6   (a)d6!   1d(a)   enemy.life   (a)
//! rand(a)   dice(count, sides)   hits(count, sides, target)
//! abs(a)   min(a, b…)   max(a, b…)   floor(a / b)   ceil(a / b)   if(test, a, b)
//! ```

use std::iter::Peekable;
use std::ops::Range;

use super::Name;
use super::expression::{Expression, Leaf, Operation};
use super::handful::{Die, Handful};
use super::notation::{self, starts_with_a_die};
use super::operator::Operator;
use super::problem::FormulaProblem;
use super::token::{Token, tokens};
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::excerpt;

const FUNCTIONS: [&str; 9] = ["rand", "abs", "min", "max", "if", "dice", "hits", "floor", "ceil"];
/// The rest may name a trait too.
const RESERVED_FUNCTIONS: usize = 5;

/// As it was written, before any folding.
pub struct Comparison {
    pub passage: Passage,
    pub operator: Operator,
    pub sides: [Expression; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Loosest,
    Or,
    And,
    Comparison,
    Sum,
    Product,
    Power,
}

pub fn parse(passage: &Passage) -> Result<Expression, Diagnostic> {
    FormulaParser::new(passage, None)?.whole()
}

pub fn comparisons(passage: &Passage) -> Result<Vec<Comparison>, Diagnostic> {
    let mut parser = FormulaParser::new(passage, Some(Vec::new()))?;
    parser.whole()?;
    Ok(parser.comparisons.unwrap_or_default())
}

struct FormulaParser<'a> {
    passage: &'a Passage,
    tokens: Peekable<std::vec::IntoIter<(Token, Range<usize>)>>,
    depth: usize,
    /// Only if somebody has asked for them.
    comparisons: Option<Vec<Comparison>>,
}

impl<'a> FormulaParser<'a> {
    fn new(passage: &'a Passage, comparisons: Option<Vec<Comparison>>) -> Result<Self, Diagnostic> {
        Ok(Self { passage, tokens: tokens(passage)?.into_iter().peekable(), depth: 0, comparisons })
    }

    fn whole(&mut self) -> Result<Expression, Diagnostic> {
        let expression = self.tighter_than(Binding::Loosest)?;
        match self.tokens.peek() {
            None => Ok(expression),
            Some((Token::Symbol(","), _)) => Err(self.here().blame(FormulaProblem::StrayComma)),
            Some(_) => Err(self.expected("an operator")),
        }
    }

    /// An operand, with every following operator that binds tighter than `floor`.
    fn tighter_than(&mut self, floor: Binding) -> Result<Expression, Diagnostic> {
        let start = self.offset();
        let mut left = self.operand()?;
        let mut compared = false;
        while let Some((binding, operator)) = self.infix().filter(|(binding, _)| *binding > floor) {
            if binding == Binding::Comparison && std::mem::replace(&mut compared, true) {
                return Err(self.here().blame(FormulaProblem::ChainedComparison));
            }
            self.tokens.next();
            let right = match binding {
                Binding::Power => self.nested(Binding::Product)?,
                _ => self.tighter_than(binding)?,
            };
            if let Some(operator) =
                operator.filter(|_| binding == Binding::Comparison && self.comparisons.is_some())
            {
                let (passage, sides) =
                    (self.passage.part(start..self.offset()).trim(), [left.clone(), right.clone()]);
                self.comparisons.get_or_insert_default().push(Comparison { passage, operator, sides });
            }
            let truth = |test| Expression::apply(Operator::NotEqual, test, Expression::Number(0));
            left = match (operator, binding) {
                (Some(operator), _) => Expression::apply(operator, left, right),
                (None, Binding::And) => Operation::If([left, truth(right), Expression::Number(0)]).into(),
                (None, _) => Operation::If([left, Expression::Number(1), truth(right)]).into(),
            };
        }
        Ok(left)
    }

    fn nested(&mut self, floor: Binding) -> Result<Expression, Diagnostic> {
        if self.depth == limits::NESTING {
            return Err(self.here().blame(FormulaProblem::FormulaTooDeep));
        }
        self.depth += 1;
        let expression = self.tighter_than(floor);
        self.depth -= 1;
        expression
    }

    /// How the next token binds, if it stands between operands. `and` and `or` have no operator.
    fn infix(&mut self) -> Option<(Binding, Option<Operator>)> {
        let (binding, operator) = match &self.tokens.peek()?.0 {
            Token::Word(word) if word == "or" => return Some((Binding::Or, None)),
            Token::Word(word) if word == "and" => return Some((Binding::And, None)),
            Token::Symbol("==") => (Binding::Comparison, Operator::Equal),
            Token::Symbol("!=") => (Binding::Comparison, Operator::NotEqual),
            Token::Symbol("<") => (Binding::Comparison, Operator::Less),
            Token::Symbol("<=") => (Binding::Comparison, Operator::LessOrEqual),
            Token::Symbol(">") => (Binding::Comparison, Operator::Greater),
            Token::Symbol(">=") => (Binding::Comparison, Operator::GreaterOrEqual),
            Token::Symbol("+") => (Binding::Sum, Operator::Add),
            Token::Symbol("-") => (Binding::Sum, Operator::Subtract),
            Token::Symbol("*") => (Binding::Product, Operator::Multiply),
            Token::Symbol("/") => (Binding::Product, Operator::Divide),
            Token::Symbol("%") => (Binding::Product, Operator::Remainder),
            Token::Symbol("**") => (Binding::Power, Operator::Power),
            _ => return None,
        };
        Some((binding, Some(operator)))
    }

    fn operand(&mut self) -> Result<Expression, Diagnostic> {
        let passage = self.here();
        let starts_operand = |(token, _): &(Token, _)| match token {
            Token::Symbol(symbol) => ["(", "-", "+"].contains(symbol),
            Token::Word(word) => word != "and" && word != "or",
            Token::Number(_) | Token::Dice => true,
        };
        let Some((token, _)) = self.tokens.next_if(starts_operand) else {
            return Err(self.expected("a number or a name"));
        };
        let zero = Expression::Number(0);
        match token {
            Token::Number(number) => Ok(Expression::Number(number)),
            Token::Dice => match passage.text().strip_suffix(['d', 'D']) {
                Some(count) if !count.contains(['d', 'D']) && self.take("(") => {
                    let count = notation::number(count).map_err(|problem| passage.blame(problem))?;
                    self.sides_in_brackets(Expression::Number(count))
                }
                _ => Ok(Operation::Dice(notation::handful(passage.text()).map_err(|it| passage.blame(it))?)
                    .into()),
            },
            Token::Symbol("-") => {
                Ok(Expression::apply(Operator::Subtract, zero, self.nested(Binding::Product)?))
            }
            Token::Symbol("+") => self.nested(Binding::Product),
            Token::Symbol(_) => {
                let inner = self.nested(Binding::Loosest)?;
                self.close()?;
                self.perhaps_a_count(inner)
            }
            Token::Word(word) if word == "not" => {
                Ok(Expression::apply(Operator::Equal, self.nested(Binding::And)?, zero))
            }
            Token::Word(word) if word == "d" && self.take("(") => {
                self.sides_in_brackets(Expression::Number(1))
            }
            Token::Word(word) if matches!(&*word, "floor" | "ceil") && self.take("(") => {
                self.rounded(&passage, word == "ceil")
            }
            Token::Word(function) if self.take("(") => self.call(&function, &passage),
            Token::Word(function) if FUNCTIONS[..RESERVED_FUNCTIONS].contains(&function.as_str()) => {
                Err(passage.blame(FormulaProblem::MissingBrackets(function)))
            }
            Token::Word(path) => Ok(Expression::Leaf(Name { path, passage }, Leaf::Read)),
        }
    }

    /// What has just stood in brackets is a count if dice follow it.
    fn perhaps_a_count(&mut self, count: Expression) -> Result<Expression, Diagnostic> {
        let next = self.here();
        if next.text().eq_ignore_ascii_case("d") {
            self.tokens.next();
            return if self.take("(") { self.sides_in_brackets(count) } else { Err(self.expected("`(`")) };
        }
        if !starts_with_a_die(next.text()) {
            return Ok(count);
        }
        self.tokens.next();
        let kind = notation::kind(next.text()).map_err(|problem| next.blame(problem))?;
        Ok(Operation::DiceOf(kind, [count, Expression::Number(kind.sides)]).into())
    }

    /// From after the bracket of `d(`.
    fn sides_in_brackets(&mut self, count: Expression) -> Result<Expression, Diagnostic> {
        let sides = self.nested(Binding::Loosest)?;
        self.close()?;
        let die = if self.take("!") { Die::Exploding } else { Die::Plain };
        Ok(Operation::DiceOf(Handful { die, ..Handful::one(1) }, [count, sides]).into())
    }

    /// From after the bracket of `floor(` or `ceil(`. There are no fractions, so the one division must come last.
    fn rounded(&mut self, function: &Passage, is_up: bool) -> Result<Expression, Diagnostic> {
        let negated = |value| Expression::apply(Operator::Subtract, Expression::Number(0), value);
        let mut dividend = self.nested(Binding::Product)?;
        while let Some((Binding::Product, Some(operator))) = self.infix() {
            self.tokens.next();
            let right = self.nested(Binding::Product)?;
            match operator {
                Operator::Divide if !self.take(")") => break,
                Operator::Divide if is_up => {
                    return Ok(negated(Expression::apply(operator, negated(dividend), right)));
                }
                Operator::Divide => return Ok(Expression::apply(operator, dividend, right)),
                _ => dividend = Expression::apply(operator, dividend, right),
            }
        }
        Err(function.blame(FormulaProblem::NeedsAQuotient(function.text().to_lowercase())))
    }

    fn call(&mut self, function: &str, passage: &Passage) -> Result<Expression, Diagnostic> {
        let mut arguments = vec![self.nested(Binding::Loosest)?];
        while self.take(",") {
            arguments.push(self.nested(Binding::Loosest)?);
        }
        self.close()?;
        let wrong = |problem| Err(passage.blame(problem));
        match function {
            "rand" | "abs" if arguments.len() != 1 => wrong(FormulaProblem::NeedsOneValue(function.into())),
            "dice" => arguments.try_into().map_or_else(
                |_| wrong(FormulaProblem::NeedsCountAndSides),
                |it| Ok(Operation::DiceOf(Handful::one(1), it).into()),
            ),
            "hits" => arguments
                .try_into()
                .map_or_else(|_| wrong(FormulaProblem::NeedsATarget), |it| Ok(Operation::Hits(it).into())),
            "min" | "max" if arguments.len() < 2 => wrong(FormulaProblem::NeedsTwoValues(function.into())),
            "rand" => Ok(Operation::Rand(arguments.remove(0)).into()),
            "abs" => Ok(Operation::Abs(arguments.remove(0)).into()),
            "min" | "max" => {
                let operator = if function == "min" { Operator::Min } else { Operator::Max };
                let first = arguments.remove(0);
                Ok(arguments.into_iter().fold(first, |left, right| Expression::apply(operator, left, right)))
            }
            "if" if let Ok(parts) = arguments.try_into() => Ok(Operation::If(parts).into()),
            "if" => wrong(FormulaProblem::NeedsThreeValues),
            _ => Err(passage
                .blame(FormulaProblem::UnknownFunction(excerpt(function)))
                .suggest(function, FUNCTIONS)),
        }
    }

    fn take(&mut self, symbol: &'static str) -> bool {
        self.tokens.next_if(|(token, _)| *token == Token::Symbol(symbol)).is_some()
    }

    fn close(&mut self) -> Result<(), Diagnostic> {
        if self.take(")") { Ok(()) } else { Err(self.expected("`)`")) }
    }

    /// Where the next token starts.
    fn offset(&mut self) -> usize {
        self.tokens.peek().map_or(self.passage.text().len(), |(_, range)| range.start)
    }

    /// The next token, or the end.
    fn here(&mut self) -> Passage {
        let end = self.passage.text().len();
        self.passage.part(self.tokens.peek().map_or(end..end, |(_, range)| range.clone()))
    }

    fn expected(&mut self, wanted: &'static str) -> Diagnostic {
        let found = self.here();
        match found.text() {
            "" if self.passage.text().trim_end().ends_with('%') => found.blame(FormulaProblem::Percentage),
            "" => found.blame(FormulaProblem::UnexpectedEnd(wanted)),
            "!" => found.blame(FormulaProblem::MistakenSymbol('!', "not")),
            text if starts_with_a_die(text) => found.blame(FormulaProblem::BareCount(excerpt(text))),
            text => found.blame(FormulaProblem::UnexpectedToken(wanted, excerpt(text))),
        }
    }
}
