//! What a battle between parties has beside the two creatures that meet: everybody else, and what is left
//! of the round.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::array::DwemthysArray;
use super::creature::Body;
use super::ending::Ending;
use super::place::{Place, Places, Side};

#[derive(Clone, Debug)]
pub struct Melee {
    /// By side and place. Each of the two that are seated has left a stand-in here.
    pub(super) benches: [Vec<DwemthysArray>; 2],
    pub(super) standing: [Places; 2],
    /// The last is the next. When it is empty, a round begins.
    pub(super) agenda: Vec<Task>,
    // The rest is a record, on which nothing that is still to come depends.
    pub(super) rounds_begun: u64,
    pub(super) records: [Vec<Record>; 2],
    /// By side, the latest to go out.
    pub(super) last_out: [Place; 2],
    names: Arc<Names>,
}

/// For each name, how many places on each side hold somebody of it.
type Names = HashMap<String, [usize; 2]>;

/// How one place has fared.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    /// What became of its last creature, once nobody stands there.
    pub fate: Option<Ending>,
    /// The life that it has taken from the other side, before magick.
    pub dealt: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(pub(super) Chore, pub(super) Place);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Chore {
    Emerge,
    Act,
    EachTurn,
    FormIntent,
}

impl Melee {
    /// Everybody is on the bench, and has yet to come forward.
    pub(super) fn new(benches: [Vec<DwemthysArray>; 2], names: Names) -> Self {
        let standing = Side::BOTH.map(|side| Places::up_to(side, benches[side as usize].len()));
        let [heroes, foes] = standing.clone();
        let entrances = heroes.chain(foes.clone()).map(|place| Task(Chore::Emerge, place));
        let mut agenda: Vec<Task> =
            entrances.chain(foes.map(|place| Task(Chore::FormIntent, place))).collect();
        agenda.reverse();
        Self {
            records: benches.each_ref().map(|bench| vec![Record::default(); bench.len()]),
            last_out: Side::BOTH.map(|side| Place::new(side, 0)),
            rounds_begun: 0,
            names: names.into(),
            benches,
            standing,
            agenda,
        }
    }

    pub(super) fn count_names(benches: &[Vec<DwemthysArray>; 2]) -> Names {
        let mut names = Names::new();
        for array in benches.iter().flatten() {
            for species in array.members() {
                let name = array.cast().species[species].name.clone();
                names.entry(name).or_default()[array.place().side() as usize] += 1;
            }
        }
        names
    }

    pub(super) fn namesakes(&self, name: &str) -> [usize; 2] {
        self.names.get(name).copied().unwrap_or_default()
    }

    #[inline]
    pub fn standing(&self, side: Side) -> Places {
        self.standing[side as usize].clone()
    }

    #[inline(always)]
    pub(super) fn head_count(&self, side: Side) -> u32 {
        self.standing[side as usize].head_count()
    }

    #[inline]
    pub fn stands(&self, place: Place) -> bool {
        self.standing[place.side() as usize].has(place)
    }

    /// The first that stands, or else the last to go.
    #[inline]
    pub fn front(&self, side: Side) -> Place {
        self.standing[side as usize].first().unwrap_or(self.last_out[side as usize])
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.standing.iter().any(|places| places.first().is_none())
    }

    /// The hero whose move it is, if that is what comes next.
    #[inline]
    pub fn mover(&self) -> Option<Place> {
        match self.agenda.last() {
            Some(&Task(Chore::Act, place)) if place.side() == Side::Hero && !self.is_over() => Some(place),
            _ => None,
        }
    }

    pub fn agenda(&self) -> &[Task] {
        &self.agenda
    }

    /// Those who have yet to act in this round, in order.
    pub fn still_to_act(&self) -> impl Iterator<Item = Place> {
        self.agenda.iter().rev().filter(|task| task.0 == Chore::Act && !self.is_over()).map(|task| task.1)
    }

    /// The round in which a battle ends counts as played.
    pub fn rounds_played(&self) -> u64 {
        self.rounds_begun.saturating_sub((!self.is_over()).into())
    }

    pub fn record(&self, place: Place) -> Record {
        self.records[place.side() as usize][place.index()]
    }

    pub(super) fn credit(&mut self, dealer: Place, victim: Place, life: i64) {
        if dealer.side() != victim.side() {
            let Record { dealt, .. } = &mut self.records[dealer.side() as usize][dealer.index()];
            *dealt = dealt.saturating_add(life);
        }
    }

    /// Nobody stands there any more.
    pub(super) fn retire(&mut self, place: Place, fate: Ending) {
        let side = place.side() as usize;
        self.standing[side].remove(place);
        self.agenda.retain(|task| task.1 != place);
        (self.records[side][place.index()].fate, self.last_out[side]) =
            (Some(fate.for_side(place.side())), place);
    }

    /// Becomes a copy of another in which the same two are seated, without allocating.
    pub(super) fn restore(&mut self, other: &Self) {
        for (own, theirs) in self.benches.iter_mut().flatten().zip(other.benches.iter().flatten()) {
            own.current_mut().restore(theirs.current());
        }
        self.agenda.clone_from(&other.agenda);
        for (own, theirs) in self.records.iter_mut().zip(&other.records) {
            own.copy_from_slice(theirs);
        }
        self.standing.clone_from(&other.standing);
        (self.rounds_begun, self.last_out) = (other.rounds_begun, other.last_out);
    }

    fn state(&self) -> (&[Vec<DwemthysArray>; 2], &[Places; 2], &[Task]) {
        (&self.benches, &self.standing, &self.agenda)
    }
}

impl PartialEq for Melee {
    fn eq(&self, other: &Self) -> bool {
        self.state() == other.state()
    }
}

impl Eq for Melee {}

impl Hash for Melee {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.state().hash(hasher);
    }
}
