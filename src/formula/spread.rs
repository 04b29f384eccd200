//! Every value of a formula, with its chance. Equal values merge after each operator, so five
//! `(d20 > 10)` added up have six outcomes, and not 3,200,000.

use std::collections::BTreeMap;

use super::expression::{Expression, Leaf, Operation};
use super::handful::{Handful, Keep};
use super::operator::{Operator, Undefined};
use super::{NoDice, Values};
use crate::dice::{Spread, merge_equal};

/// The most steps for one formula.
const MOST_WORK: u64 = 1 << 22;

/// Values in order, each with its chance.
type Chances = Vec<(i64, f64)>;

/// Nothing if there are too many.
pub fn of<N>(expression: &Expression<N>, values: &impl Values<N>) -> Result<Option<Spread>, Undefined> {
    let mut lister = Lister { values, work: 0 };
    match lister.list(expression) {
        Ok(values) => Ok(Some(Spread { values, work: lister.work })),
        Err(Unlisted::TooWide) => Ok(None),
        Err(Unlisted::Undefined(cause)) => Err(cause),
    }
}

enum Unlisted {
    TooWide,
    Undefined(Undefined),
}

impl From<Undefined> for Unlisted {
    fn from(cause: Undefined) -> Self {
        Self::Undefined(cause)
    }
}

struct Lister<'a, V> {
    values: &'a V,
    work: u64,
}

impl<V> Lister<'_, V> {
    fn list<N>(&mut self, expression: &Expression<N>) -> Result<Chances, Unlisted>
    where
        V: Values<N>,
    {
        let operation = match expression {
            Expression::Leaf(name, Leaf::Roll) => return self.die(0, self.values.of(name)),
            Expression::Operation(operation) if expression.rolls() => &**operation,
            _ => return Ok(vec![(expression.value(self.values, &mut NoDice)?, 1.0)]),
        };
        match operation {
            &Operation::Dice(handful) => self.handful(handful),
            Operation::DiceOf([count, sides]) => {
                let (counts, sides) = (self.list(count)?, self.list(sides)?);
                self.after(&counts, |this, count| {
                    this.after(&sides, |this, sides| this.handful(Handful::of(count, sides)?))
                })
            }
            Operation::Rand(sides) => {
                let sides = self.list(sides)?;
                self.after(&sides, |this, sides| this.die(0, sides))
            }
            Operation::Abs(inner) => {
                let inner = self.list(inner)?;
                self.pairs(&inner, &[(0, 1.0)], |value, _| value.checked_abs().ok_or(Undefined::Overflow))
            }
            Operation::Apply(operator, [left, right]) => {
                if let Some(truths) = self.compare_one_die(*operator, left, right) {
                    return Ok(truths);
                }
                let (left, right) = (self.list(left)?, self.list(right)?);
                self.pairs(&left, &right, |left, right| operator.apply(left, right))
            }
            Operation::If([test, yes, no]) => {
                let truths =
                    self.list(test)?.into_iter().map(|(value, chance)| ((value != 0).into(), chance));
                self.after(&merged(truths.collect()), |this, truth| {
                    this.list(if truth != 0 { yes } else { no })
                })
            }
        }
    }

    /// `rand(1000000) < 950000` needs no list of faces.
    fn compare_one_die<N>(
        &self,
        operator: Operator,
        left: &Expression<N>,
        right: &Expression<N>,
    ) -> Option<Chances> {
        let (Expression::Operation(die), &Expression::Number(right)) = (left, right) else { return None };
        let (first, last) = match **die {
            Operation::Rand(Expression::Number(sides @ 1..)) => (0, sides - 1),
            Operation::Dice(Handful { count: 1, sides, keep: Keep::All }) => (1, sides),
            _ => return None,
        };
        let (low, high) = operator.range(right)?;
        let sides = last - first + 1;
        let holding = high.min(last).saturating_sub(low.max(first) - 1).max(0);
        Some(merged(vec![(0, (sides - holding) as f64 / sides as f64), (1, holding as f64 / sides as f64)]))
    }

    fn spend(&mut self, work: u64) -> Result<(), Unlisted> {
        self.work = self.work.saturating_add(work);
        if self.work > MOST_WORK { Err(Unlisted::TooWide) } else { Ok(()) }
    }

    fn die(&mut self, first: i64, sides: i64) -> Result<Chances, Unlisted> {
        let sides = sides.max(1);
        self.spend(sides as u64)?;
        Ok((first..first + sides).map(|face| (face, 1.0 / sides as f64)).collect())
    }

    /// The values of something whose own spread depends on an earlier value.
    fn after(
        &mut self,
        earlier: &[(i64, f64)],
        mut later: impl FnMut(&mut Self, i64) -> Result<Chances, Unlisted>,
    ) -> Result<Chances, Unlisted> {
        let mut all = Vec::new();
        for &(value, reached) in earlier {
            let values = later(self, value)?;
            self.spend(values.len() as u64)?;
            all.extend(values.into_iter().map(|(value, chance)| (value, reached * chance)));
        }
        Ok(merged(all))
    }

    fn pairs(
        &mut self,
        left: &[(i64, f64)],
        right: &[(i64, f64)],
        apply: impl Fn(i64, i64) -> Result<i64, Undefined>,
    ) -> Result<Chances, Unlisted> {
        self.spend(left.len() as u64 * right.len() as u64)?;
        let pairs = left.iter().flat_map(|left| right.iter().map(move |right| (left, right)));
        let results = pairs.map(|(left, right)| Ok((apply(left.0, right.0)?, left.1 * right.1)));
        Ok(merged(results.collect::<Result<_, Undefined>>()?))
    }

    fn handful(&mut self, Handful { count, sides, keep }: Handful) -> Result<Chances, Unlisted> {
        let count = usize::from(count);
        let values = (sides.max(0) as u64).saturating_mul(count as u64);
        match keep {
            Keep::All if count == 0 => Ok(vec![(0, 1.0)]),
            Keep::All if count == 1 => self.die(1, sides),
            Keep::All => {
                // These are plain additions, and several times quicker than other steps.
                self.spend(values.saturating_pow(2) / 8)?;
                Ok(merged((count as i64..).zip(sums(count, sides as usize)).collect()))
            }
            Keep::Highest(kept) => self.best_of(count, kept.into(), (1..=sides).rev()),
            Keep::Lowest(kept) => self.best_of(count, kept.into(), 1..=sides),
        }
    }

    /// Deals the dice out to the faces, from the best, and adds up the first few.
    fn best_of(
        &mut self,
        count: usize,
        kept: usize,
        faces: impl Iterator<Item = i64>,
    ) -> Result<Chances, Unlisted> {
        let sides = faces.size_hint().0;
        self.spend(sides as u64)?;
        let (mut dealt, mut totals) = (BTreeMap::from([((0, 0), 1.0)]), Vec::new());
        for (passed, face) in faces.enumerate() {
            self.spend((dealt.len() * count) as u64)?;
            let share = 1.0 / (sides - passed) as f64;
            for ((placed, sum), reached) in std::mem::take(&mut dealt) {
                let (left, mut ways) = (count - placed, 1.0);
                for showing in 0..=left {
                    let chance = reached
                        * ways
                        * share.powi(showing as i32)
                        * (1.0 - share).powi((left - showing) as i32);
                    let sum = sum + face * showing.min(kept - placed) as i64;
                    if placed + showing >= kept {
                        totals.push((sum, chance));
                    } else {
                        *dealt.entry((placed + showing, sum)).or_default() += chance;
                    }
                    ways *= (left - showing) as f64 / (showing + 1) as f64;
                }
            }
        }
        Ok(merged(totals))
    }
}

/// The chance of each sum, from the least.
fn sums(count: usize, sides: usize) -> Vec<f64> {
    (0..count).fold(vec![1.0], |fewer, _| {
        let reaching = |sum: usize| &fewer[(sum + 1).saturating_sub(sides)..fewer.len().min(sum + 1)];
        (0..fewer.len() + sides - 1).map(|sum| reaching(sum).iter().sum::<f64>() / sides as f64).collect()
    })
}

fn merged(mut values: Chances) -> Chances {
    values.retain(|&(_, chance)| chance > 0.0);
    merge_equal(&mut values);
    values
}
