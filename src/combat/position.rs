//! All about a battle that changes, but for the dice.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::array::{DwemthysArray, Roster, SpeciesRun};
use super::cast::Cast;
use super::creature::{Body, Creature};
use super::ending::Ending;
use super::event::Figure;
use super::melee::{Melee, Task};
use super::place::{Place, Places, Side};
use super::slots::Slot;
use super::species::{Species, SpeciesId};
use super::view::Pair;
use crate::creature::{Definition, Lineup};
use crate::diagnostic::Error;
use crate::outcome::Outcome;

/// The rules know only two seats, `hero` and `enemy`. Among parties, whichever two are to meet are moved
/// into them. Between moves they hold the hero who is to move, and the first foe that stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position<C = DwemthysArray> {
    pub hero: C,
    pub enemy: C,
    /// Whether the first creatures have come forward, which may take dice.
    pub is_open: bool,
    /// How it ended, if the last of a side went from it alive.
    pub parting: Option<Ending>,
    /// Nothing in a duel, where each side has one place.
    pub melee: Option<Box<Melee>>,
}

impl Position {
    pub fn opening(hero: &Lineup, enemy: &Lineup) -> Result<Self, Error> {
        let mut definitions = IndexMap::new();
        // The sides share no species, so that one can be recast without the other.
        let mut roster = |side: Side, queue: &Lineup| {
            let mut runs: Vec<SpeciesRun> = Vec::new();
            queue.for_each_run(&mut |definition, count| {
                let entry = definitions.entry((side, Arc::as_ptr(definition)));
                let species = entry.index() as u32;
                entry.or_insert_with(|| definition.clone());
                let last_rank = runs.last().map_or(0, |run| run.last_rank) + count as u32;
                runs.pop_if(|run| run.species == species);
                runs.push(SpeciesRun { species, last_rank });
            });
            Roster { runs, presets: Vec::new() }
        };
        let rosters = [(Side::Hero, hero), (Side::Enemy, enemy)]
            .map(|(side, lineup)| lineup.places().iter().map(|queue| roster(side, queue)).collect());
        let definitions: Vec<_> = definitions.into_values().collect();
        Self::assemble(&definitions, rosters, [hero, enemy].map(Lineup::is_a_party))
    }

    /// From a roster for each place on each side.
    pub(super) fn assemble(
        definitions: &[Arc<Definition>],
        mut rosters: [Vec<Roster>; 2],
        parties: [bool; 2],
    ) -> Result<Self, Error> {
        let is_a_duel = rosters.iter().all(|side| side.len() == 1);
        let cast = Arc::new(Cast::link(definitions, parties, is_a_duel)?);
        let mut benches = Side::BOTH.map(|side| {
            let array = |(index, roster)| DwemthysArray::new(cast.clone(), roster, Place::new(side, index));
            rosters[side as usize].drain(..).enumerate().map(array).collect::<Vec<_>>()
        });
        let (stand_in, names) = (benches[0][0].clone(), Melee::count_names(&benches));
        let [hero, enemy] =
            benches.each_mut().map(|bench| std::mem::replace(&mut bench[0], stand_in.clone()));
        let melee = (!is_a_duel).then(|| Melee::new(benches, names).into());
        Ok(Self { hero, enemy, is_open: !cast.has_opening, parting: None, melee })
    }

    pub fn cast(&self) -> &Arc<Cast> {
        self.hero.cast()
    }

    pub(super) fn definitions(&self) -> Vec<Arc<Definition>> {
        self.cast().species.iter().map(|species| species.definition.clone()).collect()
    }

    /// The same position, with each species of one side rewritten. They must keep their traits and commands.
    pub fn recast(&self, side: Side, rewrite: impl Fn(&Definition) -> Definition) -> Result<Self, Error> {
        let (mut definitions, mut position) = (self.definitions(), self.clone());
        for member in self.members(side) {
            definitions[member] = rewrite(&definitions[member]).into();
        }
        let cast = Arc::new(Cast::link(&definitions, self.cast().is_a_party, self.is_a_duel())?);
        for place in self.everywhere() {
            position.at_mut(place).current_mut().cast = cast.clone();
        }
        Ok(position)
    }

    /// Each species on this side, once, in the order of the cast.
    pub fn members(&self, side: Side) -> Vec<SpeciesId> {
        let all: BTreeSet<_> = self.places(side).flat_map(|place| self.at(place).members()).collect();
        all.into_iter().collect()
    }

    pub fn species(&self, side: Side) -> impl Iterator<Item = &Species> {
        self.members(side).into_iter().map(|id| &self.cast().species[id])
    }

    pub fn places(&self, side: Side) -> Places {
        Places::up_to(side, self.melee.as_ref().map_or(1, |melee| melee.benches[side as usize].len()))
    }

    /// The places of both sides.
    pub fn everywhere(&self) -> impl Iterator<Item = Place> + use<> {
        self.places(Side::Hero).chain(self.places(Side::Enemy))
    }

    /// The life that this member of a party has taken from the other side so far.
    pub fn dealt_by(&self, place: Place) -> i64 {
        self.melee.as_ref().map_or(0, |melee| melee.record(place).dealt)
    }

    /// How many answers a hero's move draws, and so how much work it is.
    pub fn foes_to_a_hero(&self) -> u64 {
        self.places(Side::Enemy).len().div_ceil(self.places(Side::Hero).len()) as u64
    }

    /// In a duel, that is its one place to the end.
    #[inline]
    pub fn standing(&self, side: Side) -> Places {
        self.melee.as_ref().map_or_else(|| self.places(side), |melee| melee.standing(side))
    }

    /// How many creatures this side still has, a wounded one counting for its share of life.
    pub fn creatures_left(&self, side: Side) -> f64 {
        let left = |array: &DwemthysArray| {
            (array.size() - array.rank()) as f64
                + array.life() as f64 / array.get(Slot::LIFE.start()).max(1) as f64
        };
        self.standing(side).map(|place| left(self.at(place))).sum()
    }

    /// The life of all on this side, less those who wait in its arrays.
    #[inline]
    pub fn life(&self, side: Side) -> i64 {
        if self.is_a_duel() {
            return self.side(side).life();
        }
        self.places(side).fold(0, |sum, place| sum.saturating_add(self.at(place).life()))
    }

    #[inline]
    pub fn at(&self, place: Place) -> &DwemthysArray {
        match &self.melee {
            Some(melee) if !self.is_seated(place) => &melee.benches[place.side() as usize][place.index()],
            _ if self.hero.place() == place => &self.hero,
            _ => &self.enemy,
        }
    }

    #[inline]
    pub fn at_mut(&mut self, place: Place) -> &mut DwemthysArray {
        let is_seated = self.is_seated(place);
        match &mut self.melee {
            Some(melee) if !is_seated => &mut melee.benches[place.side() as usize][place.index()],
            _ if self.hero.place() == place => &mut self.hero,
            _ => &mut self.enemy,
        }
    }

    /// Any two, wherever they are, for formulas that change nothing.
    #[inline]
    pub(super) fn between(&self, own: Place, other: Place) -> Pair<'_, DwemthysArray> {
        Pair { side: own.side(), own: self.at(own), enemy: self.at(other), melee: &self.melee }
    }

    /// Becomes a copy of another position of the same battle, without allocating.
    #[inline]
    pub fn restore(&mut self, other: &Self) {
        if let Some(theirs) = &other.melee {
            std::hint::cold_path();
            self.seat(other.seated());
            self.melee.iter_mut().for_each(|own| own.restore(theirs));
        }
        self.restore_seats(other);
    }

    /// Takes up a battle between parties, given who stands in each place and what is left of the round.
    pub fn resume<'a>(
        &mut self,
        creatures: impl Iterator<Item = Option<&'a DwemthysArray>>,
        agenda: &[Task],
    ) {
        let mut standing = Side::BOTH.map(|side| self.places(side));
        for (place, creature) in self.everywhere().zip(creatures) {
            match creature {
                Some(creature) => self.at_mut(place).current_mut().restore(creature.current()),
                None => standing[place.side() as usize].remove(place),
            }
        }
        if let Some(melee) = &mut self.melee {
            melee.standing = standing;
            agenda.clone_into(&mut melee.agenda);
        }
        self.seat_for_the_next_move();
    }

    /// Seats the two who are seated between moves. If a side is gone, the seats then tell how it ended.
    pub(super) fn seat_for_the_next_move(&mut self) {
        let Some(melee) = &self.melee else { return };
        let fronts = [melee.mover().unwrap_or_else(|| melee.front(Side::Hero)), melee.front(Side::Enemy)];
        if melee.is_over() {
            let mut fates =
                fronts.into_iter().filter(|&it| !melee.stands(it)).filter_map(|it| melee.record(it).fate);
            self.parting = fates.find(|fate| !fate.is_a_death());
        } else {
            self.parting = None;
        }
        self.seat(fronts);
    }

    /// Moves two different creatures into the seats.
    #[inline]
    pub(super) fn seat(&mut self, wanted: [Place; 2]) {
        let seated = self.seated();
        if seated == wanted {
            return;
        }
        let Self { hero, enemy, melee: Some(melee), .. } = self else { return };
        // Both get up before either sits down, since they may be changing seats.
        for places in [seated, wanted] {
            for (side, seat) in [&mut *hero, &mut *enemy].into_iter().enumerate() {
                if seated[side] != wanted[side] {
                    std::mem::swap(
                        seat,
                        &mut melee.benches[places[side].side() as usize][places[side].index()],
                    );
                }
            }
        }
    }

    #[inline]
    fn seated(&self) -> [Place; 2] {
        [self.hero.place(), self.enemy.place()]
    }

    #[inline]
    fn is_seated(&self, place: Place) -> bool {
        self.hero.place() == place || self.enemy.place() == place
    }
}

impl<C: Creature> Position<C> {
    #[inline(always)]
    pub fn is_a_duel(&self) -> bool {
        self.melee.is_none()
    }

    /// The one in this seat, and the one in the other.
    #[inline(always)]
    pub(super) fn pair(&self, side: Side) -> Pair<'_, C> {
        Pair { side, own: self.side(side), enemy: self.side(side.other()), melee: &self.melee }
    }

    /// What to call somebody. Among parties, a namesake has its number, or is marked as the enemy.
    pub fn label(&self, Figure { place, species }: Figure) -> String {
        let name = &self.hero.cast().species[species].name;
        let Some(melee) = &self.melee else { return name.clone() };
        let [heroes, foes] = melee.namesakes(name);
        let (mark, namesakes) = match place.side() {
            Side::Hero => ("", heroes),
            Side::Enemy => (if heroes > 0 { "Enemy " } else { "" }, foes),
        };
        if namesakes > 1 { format!("{mark}{name} {}", place.number()) } else { format!("{mark}{name}") }
    }

    /// All that a duel needs of [`Position::restore`].
    #[inline]
    pub fn restore_seats(&mut self, other: &Position<impl Creature>) {
        (self.is_open, self.parting) = (other.is_open, other.parting);
        self.hero.current_mut().restore(other.hero.current());
        self.enemy.current_mut().restore(other.enemy.current());
    }

    /// If both sides fall at once, the hero has lost.
    #[inline(always)]
    pub fn ending(&self) -> Option<Ending> {
        if self.hero.is_dead() {
            Some(Ending::HeroDied)
        } else if self.enemy.is_dead() {
            Some(Ending::EnemyDied)
        } else {
            self.parting
        }
    }

    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    #[inline(always)]
    pub fn has_a_death(&self) -> bool {
        self.hero.is_dead() || self.enemy.is_dead()
    }

    /// Without `RICH`, for a cast in which nobody can go alive.
    #[inline(always)]
    pub fn is_over<const RICH: bool>(&self) -> bool {
        self.has_a_death() || RICH && self.parting.is_some()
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
