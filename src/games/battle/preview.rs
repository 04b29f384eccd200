//! What a move is likely to do as things stand. The dice are its own, and tell nothing of the game's.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::combat::{
    Battle, Body, Creature, Harm, KeyedCommand, Phase, Position, Referee, Side, Stage, Turn,
};
use crate::dice::SeededDice;
use crate::page::{Line, Tone};
use crate::text::thousands;

const SAMPLES: usize = 400;

/// The hero's keys, each with its likely damage and what it raises. A refused one is dim.
pub fn keys(battle: &Battle) -> Line {
    commands(battle).fold(Line::default(), |line, (place, command, is_usable)| {
        let (key, name, position) = (command.key, &command.name, battle.position());
        if !is_usable {
            return line.and(Tone::Dim, format_args!("  {key}\u{a0}({name})"));
        }
        let harm = likely_harm(position, Phase::unanswered(place)).map(|harm| spell(&harm));
        let futile = command.action.blow.as_ref().map(|_| "0".to_owned());
        let results = harm.or(futile).into_iter().chain(rises(position, place));
        let result: String = results.map(|it| format!(" {it}")).collect();
        let unbroken = |text: String| text.replace(' ', "\u{a0}");
        line.plain("  ")
            .and(Tone::Key, key)
            .plain(unbroken(format!(" {name}")))
            .and(Tone::Strong, unbroken(result))
    })
}

/// The hero's usable commands, each with the least and the most of its likely damage.
pub fn json(battle: &Battle) -> Value {
    let json = |(place, command, _): (usize, &KeyedCommand, bool)| {
        let harm = likely_harm(battle.position(), Phase::unanswered(place)).unwrap_or(0..=0);
        json!({ "move": command.line(), "name": command.name, "damage": [harm.start(), harm.end()] })
    };
    commands(battle).filter(|&(.., is_usable)| is_usable).map(json).collect()
}

fn commands(battle: &Battle) -> impl Iterator<Item = (usize, &KeyedCommand, bool)> {
    let offered = battle.hero().species().offered().filter(|_| battle.outcome().is_none());
    offered.map(|(place, command)| (place, command, matches!(battle.refusal(place), Ok(None))))
}

pub fn spell(harm: &RangeInclusive<i64>) -> String {
    let [low, high] = [harm.start(), harm.end()].map(thousands);
    if low == high { low } else { format!("{low} to {high}") }
}

/// The range of what an attack takes from the other side, if it takes anything. Misses and rare large
/// hits are left out.
pub fn likely_harm(position: &Position, attack: Phase) -> Option<RangeInclusive<i64>> {
    let (mut trial, mut dice, mut harms) = (position.clone(), SeededDice::new(0), Vec::new());
    let mut referee = Referee::new(position.cast());
    for _ in 0..SAMPLES {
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
    Some(if low - least <= near { least } else { low }..=if most - high <= near { most } else { high })
}

/// Such as "+7 cover", for each trait on either side that a command raises.
fn rises(position: &Position, command: usize) -> Vec<String> {
    let (mut after, dice) = (position.clone(), &mut SeededDice::new(0));
    play(Phase::unanswered(command), &mut Referee::new(position.cast()), &mut after, dice);
    let rises = Side::BOTH.into_iter().flat_map(|side| {
        let (before, after) = (position.side(side), after.side(side));
        let life = (side == Side::Hero).then(|| ("life", after.life()));
        let traits = life.into_iter().chain(after.traits()).filter(|_| after.rank() == before.rank());
        traits.map(|(name, now)| (now.saturating_sub(before.value(name).unwrap_or(0)), name))
    });
    rises.filter(|&(by, _)| by > 0).map(|(by, name)| format!("+{} {name}", thousands(by))).collect()
}

/// Plays one side's part of a turn, and gives the life that it takes from the other.
fn play(attack: Phase, referee: &mut Referee, position: &mut Position, dice: &mut SeededDice) -> Option<i64> {
    let (mut harm, mut next) = (Harm::default(), Some(attack));
    while let Some(phase) = next.filter(|phase| phase.stage != Stage::EachTurn) {
        next = Turn::new(referee, position, dice, &mut harm).step(phase).ok()?;
    }
    Some(harm.0[attack.side.other() as usize])
}
