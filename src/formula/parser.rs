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
//! 12   2d6   d%   4d6kh3   enemy.life   (a)
//! rand(a)   dice(count, sides)   abs(a)   min(a, b…)   max(a, b…)   if(test, a, b)
//! ```

use std::iter::Peekable;
use std::ops::Range;

use super::Name;
use super::expression::{Expression, Leaf, Operation};
use super::operator::Operator;
use super::problem::FormulaProblem;
use super::token::{Token, tokens};
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::excerpt;

const FUNCTIONS: [&str; 5] = ["rand", "abs", "min", "max", "if"];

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
    let mut parser = FormulaParser { passage, tokens: tokens(passage)?.into_iter().peekable(), depth: 0 };
    let expression = parser.tighter_than(Binding::Loosest)?;
    match parser.tokens.peek() {
        None => Ok(expression),
        Some(_) => Err(parser.expected("an operator")),
    }
}

struct FormulaParser<'a> {
    passage: &'a Passage,
    tokens: Peekable<std::vec::IntoIter<(Token, Range<usize>)>>,
    depth: usize,
}

impl FormulaParser<'_> {
    /// An operand, with every following operator that binds tighter than `floor`.
    fn tighter_than(&mut self, floor: Binding) -> Result<Expression, Diagnostic> {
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
            Token::Number(_) | Token::Dice(_) => true,
        };
        let Some((token, _)) = self.tokens.next_if(starts_operand) else {
            return Err(self.expected("a number or a name"));
        };
        let zero = Expression::Number(0);
        match token {
            Token::Number(number) => Ok(Expression::Number(number)),
            Token::Dice(handful) => Ok(Operation::Dice(handful).into()),
            Token::Symbol("-") => {
                Ok(Expression::apply(Operator::Subtract, zero, self.nested(Binding::Product)?))
            }
            Token::Symbol("+") => self.nested(Binding::Product),
            Token::Symbol(_) => {
                let inner = self.nested(Binding::Loosest)?;
                self.close().map(|()| inner)
            }
            Token::Word(word) if word == "not" => {
                Ok(Expression::apply(Operator::Equal, self.nested(Binding::And)?, zero))
            }
            Token::Word(function) if self.take("(") => self.call(&function, &passage),
            Token::Word(function) if FUNCTIONS.contains(&function.as_str()) => {
                Err(passage.blame(FormulaProblem::MissingBrackets(function)))
            }
            Token::Word(path) => Ok(Expression::Leaf(Name { path, passage }, Leaf::Read)),
        }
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
                |it| Ok(Operation::DiceOf(it).into()),
            ),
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

    /// The next token, or the end.
    fn here(&mut self) -> Passage {
        let end = self.passage.text().len();
        self.passage.part(self.tokens.peek().map_or(end..end, |(_, range)| range.clone()))
    }

    fn expected(&mut self, wanted: &'static str) -> Diagnostic {
        let found = self.here();
        match found.text() {
            "" => found.blame(FormulaProblem::UnexpectedEnd(wanted)),
            text => found.blame(FormulaProblem::UnexpectedToken(wanted, excerpt(text))),
        }
    }
}
