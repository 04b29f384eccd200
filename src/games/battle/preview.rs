//! What a move is likely to do as things stand. The dice are its own, and tell nothing of the game's.

use serde::Serialize;

use super::sheet::in_words;
use crate::combat::{
    Battle, Body, Creature, Harm, KeyedCommand, Order, Phase, Place, Position, Referee, Side, Silent, Stage,
    Turn,
};
use crate::dice::SeededDice;
use crate::formula::Fault;
use crate::page::{Line, Tone};
use crate::session::{MoveOption, MoveTarget};
use crate::text::thousands;

const SAMPLES: usize = 400;

/// One creature's part of a turn.
#[derive(Clone, Copy)]
pub enum Attack {
    Ordered(Order),
    /// By the foe in this place.
    Answer(Place),
}

/// One of the hero's commands, tried out.
#[derive(Serialize)]
pub struct Preview<'a> {
    #[serde(rename = "move")]
    line: String,
    name: &'a str,
    #[serde(skip)]
    pub order: Order,
    /// The least and the most that is likely.
    damage: [i64; 2],
    #[serde(skip)]
    position: &'a Position,
    #[serde(skip)]
    pub rises: Vec<String>,
    #[serde(skip)]
    pub refusal: Option<String>,
}

impl<'a> Preview<'a> {
    /// Those that the hero is offered, unless the battle is over.
    pub fn all(battle: &'a Battle) -> Vec<Self> {
        let offered = battle.hero().species().offered().filter(|_| battle.outcome().is_none());
        offered.map(|(number, _)| Self::new(battle, number.into())).collect()
    }

    /// Among parties, each aimed command for each target that it can take.
    pub fn targeted(battle: &'a Battle) -> Result<Vec<Self>, Fault> {
        let position = battle.position();
        let is_asked = !position.is_a_duel() && battle.outcome().is_none();
        let orders = if is_asked { Referee::new(position.cast()).orders(position)? } else { Vec::new() };
        Ok(orders
            .into_iter()
            .filter(|order| order.target.is_some())
            .map(|order| Self::new(battle, order))
            .collect())
    }

    pub fn new(battle: &'a Battle, order: Order) -> Self {
        let position = battle.position();
        // A `when` that has no answer refuses its own command, and does not hide the rest.
        let refusal = position
            .refusal(order)
            .map_or_else(|error| Some(error.message()), |it| it.map(|it| it.to_string()));
        let (damage, rises) = match refusal {
            None => (likely_harm(position, Attack::Ordered(order)), rises(position, order)),
            Some(_) => Default::default(),
        };
        Self {
            line: position.line(order),
            name: &position.command(order).name,
            order,
            damage: damage.unwrap_or_default(),
            position,
            rises,
            refusal,
        }
    }

    fn command(&self) -> &'a KeyedCommand {
        self.position.command(self.order)
    }

    /// Nothing, for a command that is no attack.
    fn harm(&self) -> Option<[i64; 2]> {
        (self.refusal.is_none() && (self.damage != [0; 2] || self.command().action.blow.is_some()))
            .then_some(self.damage)
    }

    pub fn does(&self) -> String {
        in_words(&self.command().written)
    }

    pub fn into_option(self) -> MoveOption {
        let does = self.does();
        let target = |place: Place| MoveTarget {
            command: self.command().line(),
            side: place.side().word(),
            place: place.number(),
        };
        MoveOption {
            damage: self.harm(),
            target: self.order.target.map(target),
            refused: self.refusal,
            ..MoveOption::new(self.line, self.position.describe(self.order), does)
        }
    }
}

/// The hero's keys, each with its likely damage and what it raises. A refused one is dim.
pub(super) fn keys(previews: &[Preview]) -> Line {
    let mut line = Line::default();
    for preview in previews {
        let (key, name) = (preview.command().key, preview.name);
        if preview.refusal.is_some() {
            line = line.and(Tone::Dim, format_args!("  {key}\u{a0}({name})"));
            continue;
        }
        let results = preview.harm().map(spell).into_iter().chain(preview.rises.iter().cloned());
        let result: String = results.map(|it| format!(" {it}")).collect();
        let unbroken = |text: String| text.replace(' ', "\u{a0}");
        line = line
            .plain("  ")
            .and(Tone::Key, key)
            .plain(unbroken(format!(" {name}")))
            .and(Tone::Strong, unbroken(result));
    }
    line
}

pub fn spell(harm: [i64; 2]) -> String {
    let [low, high] = harm.map(thousands);
    if low == high { low } else { format!("{low} to {high}") }
}

/// The range of what an attack takes from the other side, if it takes anything. Misses and rare large
/// hits are left out.
pub fn likely_harm(position: &Position, attack: Attack) -> Option<[i64; 2]> {
    let (mut trial, mut dice, mut harms) = (position.clone(), SeededDice::new(0), Vec::new());
    let mut referee = Referee::new(position.cast());
    // A crowd takes longer to copy, and has more attacks to try.
    for _ in 0..SAMPLES.min(SAMPLES * 12 / position.everywhere().count()) {
        trial.restore(position);
        let unrolled = dice.clone();
        harms.extend(Some(play(attack, &mut referee, &mut trial, &mut dice)?).filter(|&harm| harm > 0));
        if dice == unrolled {
            break;
        }
    }
    harms.sort_unstable();
    let (&least, &most, tail) = (harms.first()?, harms.last()?, harms.len() / 16);
    let (low, high) = (harms[tail], harms[harms.len() - 1 - tail]);
    // An extreme that is near the rest is no rarity.
    let near = (high - low) / 3;
    Some([if low - least <= near { least } else { low }, if most - high <= near { most } else { high }])
}

/// Such as "+7 cover", for each trait on either side that an order raises.
pub fn rises(position: &Position, order: Order) -> Vec<String> {
    let (mut after, dice) = (position.clone(), &mut SeededDice::new(0));
    play(Attack::Ordered(order), &mut Referee::new(position.cast()), &mut after, dice);
    let rises = Side::BOTH.into_iter().flat_map(|side| {
        let (before, after) = (position.side(side), after.at(position.side(side).place()));
        let life = (side == Side::Hero).then(|| ("life", after.life()));
        let traits = life.into_iter().chain(after.traits()).filter(|_| after.rank() == before.rank());
        traits.map(|(name, now)| (now.saturating_sub(before.value(name).unwrap_or(0)), name))
    });
    rises.filter(|&(by, _)| by > 0).map(|(by, name)| format!("+{} {name}", thousands(by))).collect()
}

/// Plays one side's part of a turn, and gives the life that it takes from the other.
pub(super) fn play(
    attack: Attack,
    referee: &mut Referee,
    position: &mut Position,
    dice: &mut SeededDice,
) -> Option<i64> {
    let (actor, attack) = match attack {
        Attack::Ordered(order) if position.is_a_duel() => (Side::Hero, Phase::unanswered(order.command)),
        Attack::Answer(_) if position.is_a_duel() => (Side::Enemy, Phase::new(Stage::Answer, Side::Enemy)),
        _ => return play_in_a_party(attack, referee, position, dice),
    };
    let (mut harm, mut next) = (Harm::default(), Some(attack));
    while let Some(phase) = next.filter(|phase| phase.stage != Stage::EachTurn) {
        next = Turn::new(referee, position, dice, &mut harm).step(phase).ok()?;
    }
    Some(harm.0[actor.other() as usize])
}

fn play_in_a_party(
    attack: Attack,
    referee: &mut Referee,
    position: &mut Position,
    dice: &mut SeededDice,
) -> Option<i64> {
    let actor = if let Attack::Answer(foe) = attack { foe } else { position.hero.place() };
    let (before, sink) = (position.dealt_by(actor), &mut Silent);
    let mut turn = Turn::new(referee, position, dice, sink);
    match attack {
        Attack::Ordered(order) => turn.take_one_step(Some(order)).ok()?,
        Attack::Answer(foe) => turn.rehearse(foe).ok()?,
    }
    Some(position.dealt_by(actor) - before)
}
