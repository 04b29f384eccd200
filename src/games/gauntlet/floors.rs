//! Lays out a course for one seed. No choice changes it, so two players of one seed face the same paths.

use std::sync::Arc;

use super::course::{Course, PathKind, Riddle, Tier};
use crate::creature::{Definition, Lineup};
use crate::dice::{SeededDice, Stream};

/// Of the paths that a floor may offer, where there are no lanes.
const MOST_PATHS: usize = 3;

pub struct Floor {
    pub act: usize,
    pub paths: Vec<Path>,
}

pub enum Path {
    Fight(Tier, Lineup),
    Rest,
    Riddle { clue: String, word: String },
    Lock,
}

/// One of the player's own creatures, and where it waits.
#[derive(Clone)]
pub struct Guest {
    pub definition: Arc<Definition>,
    pub act: usize,
    pub tier: Tier,
}

impl Path {
    pub fn kind(&self) -> PathKind {
        match self {
            Self::Fight(tier, _) => PathKind::Fight(*tier),
            Self::Rest => PathKind::Rest,
            Self::Riddle { .. } => PathKind::Riddle,
            Self::Lock => PathKind::Lock,
        }
    }
}

/// No foe or riddle comes twice until all have come once, and the guests come first.
pub fn lay_out(course: &Course, guests: &[Guest], seed: u64) -> Vec<Floor> {
    let guests = shuffled(guests, &mut Stream::Floors.dice(seed, 1));
    let dice = &mut Stream::Floors.dice(seed, 0);
    let mut riddles = shuffled(&course.riddles, dice).into_iter().cycle();
    let mut floors = Vec::new();
    for (number, act) in course.acts.iter().enumerate() {
        let mut pools = Tier::ALL.map(|tier| {
            let guests = guests.iter().filter(move |guest| (guest.act, guest.tier) == (number, tier));
            let residents = shuffled(act.pool(tier), dice).into_iter().cloned();
            guests.map(|guest| Lineup::of(guest.definition.clone())).chain(residents).cycle()
        });
        for kinds in &act.floors {
            let mut kinds = kinds.clone();
            if course.terms.lanes.is_some() {
                dice.shuffle(&mut kinds);
            }
            while kinds.len() > course.terms.lanes.unwrap_or(MOST_PATHS) {
                kinds.remove(dice.index(kinds.len()));
            }
            let paths = kinds.into_iter().filter_map(|kind| match kind {
                PathKind::Fight(tier) => Some(Path::Fight(tier, pools[tier as usize].next()?)),
                PathKind::Rest => Some(Path::Rest),
                PathKind::Riddle => riddles.next().map(|Riddle { clue, words }| Path::Riddle {
                    clue: clue.clone(),
                    word: words[dice.index(words.len())].clone(),
                }),
                PathKind::Lock => Some(Path::Lock),
            });
            floors.push(Floor { act: number, paths: paths.collect() });
        }
    }
    floors
}

pub fn shuffled<T>(items: impl IntoIterator<Item = T>, dice: &mut SeededDice) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    dice.shuffle(&mut items);
    items
}
