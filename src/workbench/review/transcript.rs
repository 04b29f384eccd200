//! Finds the latest battle in a game's moves. It may be one within a longer game, and long over.

use std::collections::VecDeque;

use crate::combat::{Battle, Position};
use crate::diagnostic::Error;
use crate::games::battle::BattleGame;
use crate::odds::Move;
use crate::session::{Context, Playthrough};

/// Of a longer battle, only the end is kept.
const MOST_MOVES: usize = 200;

pub struct Transcript {
    pub moves: Vec<Move>,
    /// The turn of each move, from 1.
    pub turns: Vec<u64>,
    /// How many moves came before these.
    pub skipped: u64,
    pub end: Position,
}

impl Transcript {
    /// A battle in which nobody has moved counts only if there is no other.
    pub fn of_latest_battle(game: &Playthrough, unheard: Context) -> Result<Option<Self>, Error> {
        let (mut kept, mut skipped) = (VecDeque::new(), 0);
        let mut end: Option<Battle> = game.playing().map(|game: &BattleGame| game.battle.clone());
        game.retrace(unheard, |game, played| {
            let Some(BattleGame { battle, .. }) = game.playing() else { return };
            // The longer game drops a battle as it ends, so the move is made on a copy. Fleeing is none of its moves.
            let mut next = battle.clone();
            let (Ok(order), Ok(events)) = (battle.position().read(played), next.play(played)) else { return };
            // An order without a target is judged by the one that it took.
            let taken = events.first().map(|first| battle.position().target_in(order, first));
            let order = taken.unwrap_or(order);
            if battle.is_untouched() {
                (kept, skipped) = Default::default();
            } else if kept.len() == MOST_MOVES {
                kept.pop_front();
                skipped += 1;
            }
            kept.push_back((Move { position: battle.position().clone(), order }, battle.turns() + 1));
            end = Some(next);
        })?;
        let (moves, turns) = kept.into_iter().unzip();
        Ok(end.map(|end| Self { moves, turns, skipped, end: end.position().clone() }))
    }
}
