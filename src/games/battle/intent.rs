//! What the foe means to do next, and how much that is likely to hurt.

use super::preview::{likely_harm, spell};
use crate::combat::{Body, KeyedCommand, Phase, Position, Referee, Side, Stage};
use crate::page::{Line, Tone};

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
    let harm = likely_harm(position, Phase::new(Stage::Answer, Side::Enemy));
    let harm = harm.map(|harm| format!(", {}", spell(&harm))).unwrap_or_default();
    Some(Tone::Dim.of("next: ").and(Tone::Notice, name + &harm))
}
