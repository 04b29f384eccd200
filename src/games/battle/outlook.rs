//! Looking a turn or two ahead: the lives that each move would leave, and the intents to come. It plays on
//! copies with dice of its own, so it tells nothing of the game's.

use indexmap::IndexSet;
use serde::Serialize;

use super::preview::{Attack, play};
use super::side::Threat;
use crate::combat::{Creature, Ending, Order, Place, Position, Referee, Side, Silent, Turn};
use crate::dice::SeededDice;
use crate::outcome::Conclusion;
use crate::text::list;

/// Enough to meet both ends of a d6 and a d4 together, all but once in a thousand times.
const SAMPLES: usize = 180;
/// How many intents after the next one are looked for.
const HORIZON: usize = 2;
/// Where a turn can lead to more positions than this, nothing beyond it is called certain.
const MOST_POSITIONS: usize = 400;

/// Of a larger party, only the next intents and the sum of the lives are shown.
const FEW_FOES: usize = 4;

/// How things would stand when the hero next has a choice. Each pair is the least and the most.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outlook {
    pub life: [i64; 2],
    /// Of all the foes that stand.
    pub enemy_life: [i64; 2],
    /// In a small party, the same for each foe that stands now.
    pub enemy_lives: Vec<[i64; 2]>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Verdict {
    #[serde(rename = "loses")]
    Loses,
    #[serde(rename = "may lose")]
    MayLose,
    #[serde(rename = "wins")]
    Wins,
    #[serde(rename = "may win")]
    MayWin,
    #[serde(rename = "draws")]
    Draws,
    /// One foe of several goes.
    #[serde(rename = "fells one")]
    Fells,
}

impl Verdict {
    pub fn words(self) -> &'static str {
        ["loses", "may lose", "wins", "may win", "draws", "fells one"][self as usize]
    }
}

impl Outlook {
    /// Nothing, if the move would fail.
    pub fn new(position: &Position, order: Order) -> Option<Self> {
        let crowd = position.everywhere().count().div_ceil(4);
        let ends = positions_after(position, order, SAMPLES / crowd, &mut SeededDice::new(0))?;
        let range = |figure: &dyn Fn(&Position) -> i64| {
            Some([ends.iter().map(figure).min()?, ends.iter().map(figure).max()?])
        };
        let share = |conclusion| {
            let count =
                ends.iter().filter(|end| end.ending().map(Ending::conclusion) == Some(conclusion)).count();
            (count > 0, count == ends.len())
        };
        // The gravest comes first.
        let verdict = match [Conclusion::Lost, Conclusion::Won, Conclusion::Drawn].map(share) {
            [(_, true), ..] => Some(Verdict::Loses),
            [(true, _), ..] => Some(Verdict::MayLose),
            [_, (_, true), _] => Some(Verdict::Wins),
            [_, (true, _), _] => Some(Verdict::MayWin),
            [.., (_, true)] => Some(Verdict::Draws),
            _ => ends.iter().all(|end| foes_left(end) < foes_left(position)).then_some(Verdict::Fells),
        };
        let foes = position.standing(Side::Enemy);
        let of_foe = |foe| {
            range(&|end| if end.standing(Side::Enemy).has(foe) { end.at(foe).life().max(0) } else { 0 })
        };
        let is_small = (2..=FEW_FOES).contains(&foes.len());
        let enemy_lives = foes.filter(|_| is_small).filter_map(of_foe).collect();
        Some(Self {
            life: range(&|end| end.hero.life().max(0))?,
            enemy_life: range(&enemy_life)?,
            enemy_lives,
            verdict,
        })
    }
}

pub fn enemy_life(position: &Position) -> i64 {
    position.standing(Side::Enemy).fold(0, |sum, place| sum.saturating_add(position.at(place).life().max(0)))
}

fn foes_left(position: &Position) -> usize {
    position.standing(Side::Enemy).map(|place| position.at(place)).map(|it| it.size() - it.rank() + 1).sum()
}

/// What the foes will do after their next moves, a turn at a time, for as long as neither the hero nor the dice can
/// change it. Among parties it holds for those who are still standing by then.
pub fn later_intents(position: &Position) -> Vec<Threat> {
    let (mut positions, mut intents, dice) = (vec![position.clone()], Vec::new(), &mut SeededDice::new(0));
    while position.places(Side::Enemy).len() <= FEW_FOES && intents.len() < HORIZON {
        positions = a_turn_later(positions, dice).unwrap_or_default();
        let standing = position.standing(Side::Enemy).map(|foe| shared_intent(&positions, foe, dice));
        let Some(intent) = standing.collect::<Option<Vec<_>>>().and_then(together) else { break };
        intents.push(intent);
    }
    intents
}

/// Wherever a turn can lead, short of the end of the battle.
fn a_turn_later(mut positions: Vec<Position>, dice: &mut SeededDice) -> Option<Vec<Position>> {
    let (mut later, samples) = (IndexSet::new(), (SAMPLES / 4 / positions.len()).max(2));
    for _ in 0..MOST_POSITIONS {
        let Some(position) = positions.pop() else { return Some(Vec::from_iter(later)) };
        for order in Referee::new(position.cast()).orders(&position).ok()? {
            let ends = positions_after(&position, order, samples, dice)?
                .into_iter()
                .filter(|end| end.outcome().is_none());
            if position.command(order).is_free { positions.extend(ends) } else { later.extend(ends) }
        }
    }
    None
}

/// The intents of several foes as one.
fn together(intents: Vec<Threat>) -> Option<Threat> {
    let names = IndexSet::<_>::from_iter(intents.iter().map(|intent| &intent.name));
    let harms = intents.iter().filter_map(|intent| intent.harm);
    let harm = harms.reduce(|sum, harm| [0, 1].map(|end| sum[end].saturating_add(harm[end])));
    (!names.is_empty()).then(|| Threat { name: list(names, "and"), harm, target: None })
}

/// With all the harm that it could do in any of them.
fn shared_intent(positions: &[Position], foe: Place, dice: &mut SeededDice) -> Option<Threat> {
    let positions = Vec::from_iter(positions.iter().filter(|it| it.standing(Side::Enemy).has(foe)));
    let name = |position: &Position| Some(Threat::with_harm(position, foe, || None)?.name);
    let (first, intended) = (positions.first()?, name(positions.first()?)?);
    if positions.iter().any(|other| name(other).as_ref() != Some(&intended)) {
        return None;
    }
    let mut referee = Referee::new(first.cast());
    let trials = positions.iter().cycle().take(SAMPLES.max(positions.len()));
    let harms =
        trials.filter_map(|it| play(Attack::Answer(foe), &mut referee, &mut Position::clone(it), dice));
    let range = harms.fold([i64::MAX, 0], |[least, most], harm| [least.min(harm), most.max(harm)]);
    Threat::with_harm(first, foe, || (range[1] > 0).then_some(range))
}

/// The different positions that an order leads to, in so many tries.
fn positions_after(
    position: &Position,
    order: Order,
    tries: usize,
    dice: &mut SeededDice,
) -> Option<IndexSet<Position>> {
    let (mut ends, mut referee) = (IndexSet::new(), Referee::new(position.cast()));
    for _ in 0..tries {
        let (mut end, unrolled) = (position.clone(), dice.clone());
        Turn::new(&mut referee, &mut end, dice, &mut Silent).obey(order).ok()?;
        ends.insert(end);
        if *dice == unrolled {
            break;
        }
    }
    Some(ends)
}
