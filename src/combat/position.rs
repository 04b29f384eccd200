//! All about a battle that changes, but for the dice.

use std::sync::Arc;

use indexmap::IndexMap;

use super::array::{DwemthysArray, SpeciesRun};
use super::cast::Cast;
use super::creature::{Body, Creature};
use super::event::Side;
use super::species::Species;
use crate::creature::{Definition, Lineup};
use crate::diagnostic::Error;
use crate::outcome::Outcome;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position<C = DwemthysArray> {
    pub hero: C,
    pub enemy: C,
    /// Whether the first two creatures have come forward, which may take dice.
    pub is_open: bool,
}

impl Position {
    pub fn opening(hero: &Lineup, enemy: &Lineup) -> Result<Self, Error> {
        let mut definitions = IndexMap::new();
        // The sides share no species, so that one can be recast without the other.
        let [hero, enemy] = [(Side::Hero, hero), (Side::Enemy, enemy)].map(|(side, lineup)| {
            let mut runs: Vec<SpeciesRun> = Vec::new();
            lineup.for_each_run(&mut |definition, count| {
                let entry = definitions.entry((side, Arc::as_ptr(definition)));
                let species = entry.index() as u32;
                entry.or_insert_with(|| definition.clone());
                let last_rank = runs.last().map_or(0, |run| run.last_rank) + count as u32;
                runs.pop_if(|run| run.species == species);
                runs.push(SpeciesRun { species, last_rank });
            });
            runs
        });
        let cast = Arc::new(Cast::link(&definitions.into_values().collect::<Vec<_>>())?);
        let is_open = !cast.has_opening;
        Ok(Self {
            is_open,
            hero: DwemthysArray::new(cast.clone(), hero),
            enemy: DwemthysArray::new(cast, enemy),
        })
    }

    pub fn cast(&self) -> &Arc<Cast> {
        self.hero.cast()
    }

    /// The same position, with each species of one side rewritten. They must keep their traits and commands.
    pub fn recast(&self, side: Side, rewrite: impl Fn(&Definition) -> Definition) -> Result<Self, Error> {
        let mut definitions: Vec<_> = self.cast().species.iter().map(|it| it.definition.clone()).collect();
        for member in self.side(side).members() {
            definitions[member] = rewrite(&definitions[member]).into();
        }
        let (cast, mut position) = (Arc::new(Cast::link(&definitions)?), self.clone());
        for side in Side::BOTH {
            position.side_mut(side).current_mut().cast = cast.clone();
        }
        Ok(position)
    }

    /// Each species in this side's lineup, once.
    pub fn species(&self, side: Side) -> impl Iterator<Item = &Species> {
        self.side(side).members().into_iter().map(|id| &self.cast().species[id])
    }
}

impl<C: Creature> Position<C> {
    /// Becomes a copy of another position of the same battle, without allocating.
    #[inline]
    pub fn restore(&mut self, other: &Position<impl Creature>) {
        self.is_open = other.is_open;
        self.hero.current_mut().restore(other.hero.current());
        self.enemy.current_mut().restore(other.enemy.current());
    }

    /// If both sides fall at once, the hero has lost.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        if self.hero.is_dead() {
            Some(Outcome::Lost)
        } else if self.enemy.is_dead() {
            Some(Outcome::Won)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn side(&self, side: Side) -> &C {
        match side {
            Side::Hero => &self.hero,
            Side::Enemy => &self.enemy,
        }
    }

    #[inline(always)]
    pub fn side_mut(&mut self, side: Side) -> &mut C {
        match side {
            Side::Hero => &mut self.hero,
            Side::Enemy => &mut self.enemy,
        }
    }
}
