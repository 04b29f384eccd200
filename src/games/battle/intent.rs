//! What the foe means to do next, and how much that is likely to hurt.

use crate::combat::{Body, Harm, KeyedCommand, Phase, Position, Referee, Side, Stage, Turn};
use crate::dice::SeededDice;
use crate::page::{Line, Tone};
use crate::text::thousands;

const SAMPLES: usize = 400;

/// The command that the foe intends. Nothing stands for the plain blow too.
pub fn command(position: &Position) -> Option<&KeyedCommand> {
    let foe = position.enemy.species();
    foe.intended(position.enemy.get(position.cast().slots.intent())).map(|place| &foe.commands[place])
}

/// Such as "next: lunge, 7 to 14", for a foe that shows its intent.
pub fn line(position: &Position) -> Option<Line> {
    if !position.enemy.species().shows_intent || position.outcome().is_some() {
        return None;
    }
    let mut referee = Referee::new(position.cast());
    let name = match referee.intended_answer(position) {
        _ if let Some(effect) = referee.stun(position, Side::Enemy) => format!("nothing ({})", effect.name),
        Ok(Some(place)) => position.enemy.species().commands[place].name.clone(),
        _ => "a blow".to_owned(),
    };
    let harm = match likely_harm(position, &mut referee) {
        Some((low, high)) if low == high => format!(", {}", thousands(low)),
        Some((low, high)) => format!(", {} to {}", thousands(low), thousands(high)),
        None => String::new(),
    };
    Some(Tone::Dim.of("next: ").and(Tone::Notice, name + &harm))
}

/// The range of what the answer takes from the hero as it stands now, if it takes anything. Misses and
/// rare large hits are left out. The dice are its own, and tell nothing of the game's.
fn likely_harm(position: &Position, referee: &mut Referee) -> Option<(i64, i64)> {
    let (mut trial, mut dice, mut harms) = (position.clone(), SeededDice::new(0), Vec::new());
    for _ in 0..SAMPLES {
        trial.restore(position);
        let (mut harm, mut next) = (Harm::default(), Some(Phase::new(Stage::Answer, Side::Enemy)));
        while let Some(phase) = next.filter(|phase| phase.stage != Stage::EachTurn) {
            next = Turn::new(referee, &mut trial, &mut dice, &mut harm).step(phase).ok()?;
        }
        harms.extend(Some(harm.0[Side::Hero as usize]).filter(|&harm| harm > 0));
    }
    harms.sort_unstable();
    let (&least, &most, tail) = (harms.first()?, harms.last()?, harms.len() / 16);
    let (low, high) = (harms[tail], harms[harms.len() - 1 - tail]);
    // An extreme that is near the rest is no rarity.
    let near = (high - low) / 3;
    Some((if low - least <= near { least } else { low }, if most - high <= near { most } else { high }))
}
