//! `--tune`: coordinate descent. Each entrant in turn, the furthest from even first, gets the value of the
//! trait at which it wins as often as it loses, against the others as they stand.

use super::pairs::{Pairs, Tuning};
use super::problem::TournamentProblem;
use crate::combat::Creature;
use crate::creature::Form;
use crate::diagnostic::{Diagnostic, Error};
use crate::formula::spell_word;
use crate::sim::{Point, SampleSize, seek};
use crate::sorting::Arrange;
use crate::text::excerpt;
use crate::watch::Watch;
use crate::workbench::balancing::sharing::share_out;

const MOST_ROUNDS: usize = 8;
/// An entrant this near to even is left alone.
const NEAR: f64 = 0.01;
/// One entrant's score is known to within about this, whatever the size of the pack.
const MARGIN: f64 = 0.005;
/// No value moves further from 0 than this many times the largest that any entrant began with.
const REACH: i64 = 16;

/// The pack as it was before tuning.
pub struct Untuned {
    pub values: Vec<Option<i64>>,
    pub spread: f64,
}

/// The values that the entrants have now. An array has none.
pub fn current_values(pairs: &Pairs, typed: &str) -> Result<Tuning, Error> {
    let name = spell_word(typed.trim());
    let single = |entrant: usize| {
        pairs.entrants[entrant].lineup.only().filter(|it| matches!(it.form, Form::Creature(_)))
    };
    let value = |entrant| {
        single(entrant)?.value(&name)?;
        pairs.opening(entrant, entrant).ok()?.hero.value(&name)
    };
    let values: Vec<Option<i64>> = (0..pairs.entrants.len()).map(value).collect();
    if values.iter().all(Option::is_none) {
        let known = (0..values.len()).filter_map(single).flat_map(|it| it.values()).map(|(known, _)| known);
        return Err(Diagnostic::from(TournamentProblem::NothingToTune(excerpt(typed)))
            .suggest(&name, known)
            .into());
    }
    Ok(Tuning { name, values })
}

/// Leaves `pairs` with the most even tuning that it found, which may be the present one.
pub fn tune(pairs: &mut Pairs, mut tuning: Tuning, watch: &dyn Watch) -> Result<Untuned, Error> {
    let mut trial = pairs.clone();
    if let SampleSize::Until { turns, .. } = pairs.size {
        // A score is the mean of many pairs, so each can be rough.
        let margin = MARGIN * (2.0 * pairs.entrants.len() as f64).sqrt();
        trial.size = SampleSize::Until { margin, turns: turns / 20 };
    }
    let farthest = tuning
        .values
        .iter()
        .flatten()
        .fold(4, |most, it| it.saturating_abs().max(most))
        .saturating_mul(REACH);
    let (values, mut spreads, mut least) = (tuning.values.clone(), Vec::new(), f64::MAX);
    for round in 0..=MOST_ROUNDS {
        trial.tuning = Some(tuning.clone());
        let (standings, _) = trial.standings(watch);
        watch.check()?;
        spreads.push(standings.spread());
        if standings.spread() < least {
            (pairs.tuning, least) = (Some(tuning.clone()), standings.spread());
        }
        if round == MOST_ROUNDS || least < 2.0 * NEAR {
            break;
        }
        let (before, mut order) = (tuning.clone(), standings.ranking());
        let distance = |entrant| standings.score(entrant).map_or(0.0, |score| (score - 0.5).abs());
        order.arrange_by(|&one, &other| distance(other).total_cmp(&distance(one)));
        for entrant in order {
            let (Some(value), Some(first)) = (tuning.values[entrant], values[entrant]) else { continue };
            let lowest = if tuning.name == "life" {
                1
            } else if first < 0 {
                -farthest
            } else {
                0
            };
            let even = evenest(value, [lowest, farthest], |value| {
                tuning.values[entrant] = Some(value);
                trial.tuning = Some(tuning.clone());
                Ok(Point { value, rate: share(&trial, entrant, watch)?, margin: 0.0 })
            })?;
            tuning.values[entrant] = Some(even);
        }
        if tuning == before {
            break;
        }
    }
    Ok(Untuned { values, spread: spreads[0] })
}

/// Its share of its battles in both seats, where one that nobody won counts as half. A pair that cannot be played
/// counts as even.
fn share(pairs: &Pairs, entrant: usize, watch: &dyn Watch) -> Result<f64, Error> {
    let others = pairs.entrants.len() - 1;
    let leads = share_out(("tuning", 2 * others), watch, |job, watch| {
        let other = job / 2 + usize::from(job / 2 >= entrant);
        let (hero, foe, sign) = if job % 2 == 0 { (entrant, other, 1.0) } else { (other, entrant, -1.0) };
        pairs.play(hero, foe, watch).map_or(0.0, |result| sign * (result.heros_share() - result.foes_share()))
    });
    watch.check()?;
    Ok(0.5 + leads.into_iter().flatten().sum::<f64>() / (4 * others) as f64)
}

/// Steps out both ways, twice as far each time, until the share passes a half, and then bisects. If it never
/// does, it gives the nearest value that is nearly as good as any.
fn evenest(
    from: i64,
    [lowest, highest]: [i64; 2],
    mut measure: impl FnMut(i64) -> Result<Point, Error>,
) -> Result<i64, Error> {
    let miss = |point: &Point| (point.rate - 0.5).abs();
    let start = measure(from)?;
    let (mut best, mut ends, mut step) =
        (start, vec![(start, 1_i64), (start, -1)], 1 + from.saturating_abs() / 16);
    while miss(&best) > NEAR && !ends.is_empty() {
        for (last, direction) in std::mem::take(&mut ends) {
            let value = from.saturating_add(step * direction).clamp(lowest.min(from), highest.max(from));
            if value == last.value {
                continue;
            }
            let next = measure(value)?;
            if (last.rate - 0.5) * (next.rate - 0.5) <= 0.0 {
                let gap = if direction > 0 { [last, next] } else { [next, last] };
                return Ok(seek(&gap, 0.5, &mut measure)?.map_or(value, |point| point.value));
            }
            if miss(&next) < miss(&best) - MARGIN {
                best = next;
            }
            // Where it only gets worse, there is no need to go on.
            if miss(&next) < miss(&best) + NEAR {
                ends.push((next, direction));
            }
        }
        step = step.saturating_mul(2);
    }
    Ok(best.value)
}

#[cfg(test)]
mod tests {
    use super::{Point, evenest};

    #[test]
    fn the_search_goes_either_way_and_leaves_alone_what_does_not_matter() {
        let found = |from, rate: fn(f64) -> f64| {
            evenest(from, [1, 1_000], |value| {
                Ok(Point { value, rate: rate(value as f64).clamp(0.0, 1.0), margin: 0.0 })
            })
            .unwrap()
        };
        assert_eq!(found(10, |life| (life - 300.0) / 20.0), 310);
        assert_eq!(found(90, |curse| 1.0 - curse / 40.0), 20);
        assert_eq!(found(90, |_| 0.2), 90);
    }
}
