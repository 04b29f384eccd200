//! The least and the most that a formula can come to, by interval arithmetic. The truth may be narrower.

use super::expression::{Expression, Leaf, Operation};
use super::handful::{Die, Handful};
use super::operator::Operator;
use super::parser::{self, Comparison};
use super::problem::FormulaProblem;
use super::{Formula, Name};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i64,
    pub most: i64,
}

/// What is known of each name.
type Names<'a> = &'a dyn Fn(&Name) -> Interval;

impl Formula {
    pub fn interval(&self, names: Names) -> Interval {
        Interval::of(&self.expression, names)
    }

    /// A warning for each comparison that cannot fail, or cannot hold.
    pub fn foregone_comparisons(&self, names: Names) -> Vec<Diagnostic> {
        if !self.text().contains(['<', '>', '=']) {
            return Vec::new();
        }
        let warning = |Comparison { passage, operator, sides }| {
            let [left, right] = sides.each_ref().map(|side| Interval::of(side, names));
            let holds = left.verdict(operator, right)?;
            let warning = passage.blame(FormulaProblem::Foregone(holds, format!("{left} with {right}")));
            Some(match &sides {
                [Expression::Operation(dice), Expression::Number(target)]
                    if let Operation::Dice(Handful { count: count @ 2.., sides, .. }) = **dice
                        && matches!(operator, Operator::Greater | Operator::GreaterOrEqual)
                        && *target <= sides =>
                {
                    let target = target + i64::from(operator == Operator::Greater);
                    warning.help(format_args!("dice are added up; to count those that reach {target}, write `hits({count}, {sides}, {target})`"))
                }
                _ => warning,
            })
        };
        parser::comparisons(&self.passage).into_iter().flatten().filter_map(warning).collect()
    }
}

impl Interval {
    pub const ANY: Self = Self { least: i64::MIN, most: i64::MAX };
    const TRUTH: Self = Self { least: 0, most: 1 };

    /// The narrowest that holds them all.
    fn around<const N: usize>(values: [i64; N]) -> Self {
        let (least, most) = (values.into_iter().min(), values.into_iter().max());
        Self { least: least.unwrap_or(0), most: most.unwrap_or(0) }
    }

    fn of(expression: &Expression, names: Names) -> Self {
        let of = |part| Self::of(part, names);
        let roll = |sides: Self| Self::around([0, sides.most.max(1) - 1]);
        let operation = match expression {
            &Expression::Number(number) => return Self::around([number]),
            Expression::Leaf(name, Leaf::Read) => return names(name),
            Expression::Leaf(name, Leaf::Roll) => return roll(names(name)),
            Expression::Leaf(_, Leaf::Within(..)) => return Self::TRUTH,
            Expression::Operation(operation) => &**operation,
        };
        match operation {
            &Operation::Dice(handful) => handful.into(),
            Operation::DiceOf(kind, [count, sides]) => {
                let (count, sides) = (of(count), of(sides));
                let ends = [kind.of(count.least, sides.least), kind.of(count.most, sides.most)];
                match ends.map(|end| end.map(Self::from)) {
                    [Ok(low), Ok(high)] => Self::around([low.least, high.least, high.most]),
                    _ if kind.die == Die::Fudge => Self::ANY,
                    _ => Self { least: 0, ..Self::ANY },
                }
            }
            Operation::Hits([count, sides, target]) => {
                Self::around([0, if of(target).least > of(sides).most { 0 } else { of(count).most.max(0) }])
            }
            Operation::Rand(sides) => roll(of(sides)),
            Operation::Abs(inner) => {
                let Self { least, most } = of(inner);
                Self::around([0, least.saturating_abs(), most.saturating_abs()])
            }
            Operation::If([_, yes, no]) => {
                let (yes, no) = (of(yes), of(no));
                Self::around([yes.least, yes.most, no.least, no.most])
            }
            Operation::Apply(operator, [left, right]) => of(left).apply(*operator, of(right)),
        }
    }

    fn apply(self, operator: Operator, other: Self) -> Self {
        // These are at their extremes where their operands are.
        let corners = |apply: fn(i64, i64) -> i64| {
            let [[a, b], [c, d]] =
                [self.least, self.most].map(|left| [other.least, other.most].map(|right| apply(left, right)));
            Self::around([a, b, c, d])
        };
        match operator {
            Operator::Add => corners(i64::saturating_add),
            Operator::Subtract => corners(i64::saturating_sub),
            Operator::Multiply => corners(i64::saturating_mul),
            Operator::Min => corners(i64::min),
            Operator::Max => corners(i64::max),
            Operator::Divide if other.least > 0 => corners(i64::div_euclid),
            Operator::Remainder if other.least > 0 => Self::around([0, other.most - 1]),
            Operator::Divide | Operator::Remainder | Operator::Power => Self::ANY,
            _ => Self::TRUTH,
        }
    }

    /// What a comparison must give, if it can give only one thing.
    fn verdict(self, operator: Operator, other: Self) -> Option<bool> {
        let signs = [
            (-1, self.least < other.most),
            (0, self.least <= other.most && other.least <= self.most),
            (1, self.most > other.least),
        ];
        let mut results =
            signs.into_iter().filter(|&(_, can_be)| can_be).map(|(sign, _)| operator.apply(sign, 0) == Ok(1));
        let first = results.next()?;
        results.all(|result| result == first).then_some(first)
    }
}

impl From<Handful> for Interval {
    fn from(handful: Handful) -> Self {
        let (least, most) = match handful.die {
            Die::Plain => (1, handful.sides),
            Die::Exploding => (1, handful.sides.saturating_mul(1 + limits::EXPLOSIONS as i64)),
            Die::Fudge => (-1, 1),
        };
        Self::around([least, most].map(|face| face.saturating_mul(handful.kept().len() as i64)))
    }
}

impl std::fmt::Display for Interval {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        // What is left of an unknown number after some arithmetic is still huge.
        let is_known = |end: i64| end.unsigned_abs() < 1 << 40;
        match *self {
            Self { least, most } if least == most => write!(formatter, "{least}"),
            Self { least, most } if !is_known(most) => write!(formatter, "at least {least}"),
            Self { least, most } if !is_known(least) => write!(formatter, "at most {most}"),
            Self { least, most } => write!(formatter, "{least} to {most}"),
        }
    }
}
