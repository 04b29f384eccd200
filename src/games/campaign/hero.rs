//! The hero between fights.

use std::sync::Arc;

use indexmap::IndexMap;

use super::item::Item;
use crate::combat::{Body, Creature, Position};
use crate::creature::{Definition, Lineup, STATS, is_bookkeeping};
use crate::diagnostic::Error;
use crate::games::battle::Matchup;

const LIFE: &str = STATS[0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub now: i64,
    /// After a rest. In a battle it is the trait's `start.` value.
    pub full: i64,
}

/// The stats, then the custom traits.
#[derive(Clone, Debug)]
pub struct Hero(IndexMap<String, Level>);

impl Hero {
    pub fn new(definition: &Definition) -> Self {
        Self(definition.values().map(|(name, full)| (name.to_owned(), Level { now: full, full })).collect())
    }

    pub fn levels(&self) -> impl Iterator<Item = (&str, Level)> {
        self.0.iter().map(|(name, level)| (name.as_str(), *level))
    }

    /// As a test names them.
    pub fn values(&self) -> impl Iterator<Item = (String, i64)> {
        self.levels().flat_map(|(name, it)| [(name.to_owned(), it.now), (format!("start.{name}"), it.full)])
    }

    pub fn life(&self) -> Level {
        self.0[LIFE]
    }

    /// Within its full measure, and no less than none.
    pub fn set_life(&mut self, life: i64) {
        self.0[LIFE].now = life.min(self.life().full).max(0);
    }

    /// Less its bookkeeping.
    pub fn shown(&self) -> impl Iterator<Item = (&str, Level)> {
        self.levels().filter(|(name, _)| !is_bookkeeping(name))
    }

    /// What a fight can leave short: life and the custom traits.
    pub fn supplies(&self) -> impl Iterator<Item = (&str, Level)> {
        self.levels().filter(|(name, _)| is_supply(name))
    }

    /// The creature that it began as, in full health and with all that these items have given it.
    pub fn fighter<'a>(&self, born: &Definition, items: impl Iterator<Item = &'a Item>) -> Definition {
        let values = self.levels().map(|(name, level)| (name.to_owned(), level.full)).collect();
        born.grown(values, items.map(|item| &item.lesson))
    }

    /// Its [`Self::fighter`] before these foes, wounds and all.
    pub fn facing(&self, fighter: Definition, foes: &Lineup) -> Result<(Position, Matchup), Error> {
        let hero = Lineup::of(Arc::new(fighter));
        let matchup = Matchup { hero, enemy: foes.clone(), settings: Vec::new() };
        let mut position = matchup.opening()?;
        for (name, level) in self.supplies() {
            if let Some(slot) = position.cast().slots.get(name) {
                position.hero.set(slot, level.now);
            }
        }
        Ok((position, matchup))
    }

    pub fn receive(&mut self, item: &Item) {
        self.gain(item, 1);
    }

    pub fn give_up(&mut self, item: &Item) {
        self.gain(item, -1);
    }

    /// No item kills, and none takes away more than there is.
    fn gain(&mut self, item: &Item, times: i64) {
        for (name, amount) in &item.gain {
            let level = self.0.entry(name.clone()).or_insert(Level { now: 0, full: 0 });
            for value in [&mut level.now, &mut level.full] {
                let floor = if name == LIFE { 1 } else { (*value).min(0) };
                *value = value.saturating_add(amount.saturating_mul(times)).max(floor);
            }
        }
    }

    /// Keeps what a fight has cost. What it gave beyond the full measure fades, or a feeble foe
    /// could be milked for life.
    pub fn carry_over(&mut self, fighter: &impl Creature) {
        for (name, level) in self.0.iter_mut().filter(|(name, _)| is_supply(name)) {
            level.now = fighter.value(name).unwrap_or(level.now).min(level.full);
        }
    }

    /// Gives whether there was anything to restore.
    pub fn rest(&mut self) -> bool {
        let was_short = self.0.values().any(|level| level.now != level.full);
        self.0.values_mut().for_each(|level| level.now = level.full);
        was_short
    }
}

fn is_supply(name: &str) -> bool {
    name == LIFE || !STATS.contains(&name)
}
