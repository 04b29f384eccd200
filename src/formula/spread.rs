//! Every value of a formula, with its chance. Equal values merge after each operator, so five
//! `(d20 > 10)` added up have six outcomes, and not 3,200,000.

use std::collections::BTreeMap;

use super::expression::{Expression, Leaf, Operation};
use super::handful::{Die, Handful, Keep};
use super::operator::{Operator, Undefined};
use super::{NoDice, Values};
use crate::dice::{Spread, merge_equal};
use crate::limits;

/// The most steps for one formula.
const MOST_WORK: u64 = 1 << 22;

/// Exploding dice have a long thin tail. Where it is rarer than this, it counts as the last value that is not.
const RAREST: f64 = 1e-12;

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
            Operation::DiceOf(kind, [count, sides]) => {
                let (counts, sides) = (self.list(count)?, self.list(sides)?);
                self.after(&counts, |this, count| {
                    this.after(&sides, |this, sides| this.handful(kind.of(count, sides)?))
                })
            }
            Operation::Hits([count, sides, target]) => {
                let (counts, sides, targets) = (self.list(count)?, self.list(sides)?, self.list(target)?);
                self.after(&counts, |this, count| {
                    this.after(&sides, |this, sides| {
                        let pool = Handful::one(1).of(count, sides)?;
                        this.after(&targets, |this, target| this.hits(pool, target))
                    })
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
            Operation::Dice(Handful { count: 1, sides, die: Die::Plain, keep: Keep::All }) => (1, sides),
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

    fn handful(&mut self, handful: Handful) -> Result<Chances, Unlisted> {
        let (count, kept) = (usize::from(handful.count), handful.kept());
        if kept.is_empty() {
            return Ok(vec![(0, 1.0)]);
        }
        let mut faces = self.faces(handful)?;
        let sums = match kept.len() {
            _ if count == 1 => faces,
            all if all == count => self.sums(&faces, count, handful.die == Die::Exploding)?,
            some => {
                if kept.start > 0 {
                    faces.reverse();
                }
                self.best_of(count, some, &faces)?
            }
        };
        Ok(if handful.die == Die::Exploding { without_tail(sums) } else { sums })
    }

    /// Of one of its dice.
    fn faces(&mut self, Handful { sides, die, .. }: Handful) -> Result<Chances, Unlisted> {
        let once = self.die(if die == Die::Fudge { -1 } else { 1 }, sides)?;
        if die != Die::Exploding {
            return Ok(once);
        }
        let (mut faces, mut reached) = (Vec::new(), 1.0);
        for explosions in 0..=limits::EXPLOSIONS {
            self.spend(sides as u64)?;
            let is_last = explosions == limits::EXPLOSIONS || reached / (sides as f64) < RAREST;
            let showing = &once[..once.len() - usize::from(!is_last)];
            faces.extend(
                showing.iter().map(|(face, chance)| (explosions as i64 * sides + face, reached * chance)),
            );
            if is_last {
                break;
            }
            reached /= sides as f64;
        }
        Ok(faces)
    }

    /// Of so many dice with these faces.
    fn sums(&mut self, faces: &[(i64, f64)], count: usize, has_a_tail: bool) -> Result<Chances, Unlisted> {
        let (least, most) = (faces[0].0, faces[faces.len() - 1].0);
        // By how much they exceed the least that there could be.
        let mut sums = vec![1.0];
        for _ in 0..count {
            // These are plain additions, and several times quicker than other steps.
            self.spend(sums.len() as u64 * faces.len() as u64 / 4)?;
            let mut more = vec![0.0; sums.len() + (most - least) as usize];
            for (face, chance) in faces {
                for (sum, reached) in more[(face - least) as usize..].iter_mut().zip(&sums) {
                    *sum += reached * chance;
                }
            }
            while has_a_tail && let Some(rare) = more.pop_if(|chance| *chance < RAREST * RAREST.sqrt()) {
                *more.last_mut().expect("the chances add up to 1") += rare;
            }
            sums = more;
        }
        Ok(merged((least * count as i64..).zip(sums).collect()))
    }

    /// A binomial distribution.
    fn hits(&mut self, Handful { count, sides, .. }: Handful, target: i64) -> Result<Chances, Unlisted> {
        let sides = sides.max(1);
        let missing = target.saturating_sub(1).clamp(0, sides);
        let faces =
            [(0, missing), (1, sides - missing)].map(|(hit, faces)| (hit, faces as f64 / sides as f64));
        self.sums(&faces, count.into(), false)
    }

    /// Deals the dice out to the faces, from the best, and adds up the first few.
    fn best_of(&mut self, count: usize, kept: usize, faces: &[(i64, f64)]) -> Result<Chances, Unlisted> {
        // The chance of each face or a worse one.
        let mut remaining = vec![0.0; faces.len() + 1];
        for (place, (_, chance)) in faces.iter().enumerate().rev() {
            remaining[place] = remaining[place + 1] + chance;
        }
        let (mut dealt, mut totals) = (BTreeMap::from([((0, 0), 1.0)]), BTreeMap::new());
        for (&(face, chance), remaining) in faces.iter().zip(remaining) {
            let share = chance / remaining;
            for ((placed, sum), reached) in std::mem::take(&mut dealt) {
                let (left, mut ways) = (count - placed, 1.0);
                // However many more show it, the sum is the same.
                let mut enough = 0.0;
                for showing in 0..=left {
                    let chance = reached
                        * ways
                        * share.powi(showing as i32)
                        * (1.0 - share).powi((left - showing) as i32);
                    if placed + showing >= kept {
                        enough += chance;
                    } else if chance > RAREST * RAREST {
                        *dealt.entry((placed + showing, sum + face * showing as i64)).or_default() += chance;
                    }
                    ways *= (left - showing) as f64 / (showing + 1) as f64;
                }
                *totals.entry(sum + face * (kept - placed) as i64).or_default() += enough;
                self.spend(left as u64)?;
            }
        }
        Ok(merged(totals.into_iter().collect()))
    }
}

fn without_tail(mut values: Chances) -> Chances {
    while let Some((_, rare)) = values.pop_if(|(_, chance)| *chance < RAREST) {
        values.last_mut().expect("the chances add up to 1").1 += rare;
    }
    values
}

fn merged(mut values: Chances) -> Chances {
    values.retain(|&(_, chance)| chance > 0.0);
    merge_equal(&mut values);
    values
}
