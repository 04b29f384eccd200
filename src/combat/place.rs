//! The two sides, the places on each, and an order to a creature in one.

use serde::Serialize;

/// One of the two sides of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
// It takes a whole word, so that a `Phase` has no padding to copy.
#[repr(usize)]
pub enum Side {
    /// The side whose commands the player chooses.
    Hero,
    /// The side that answers.
    Enemy,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Hero, Self::Enemy];

    /// As JSON spells it.
    pub(crate) fn word(self) -> &'static str {
        ["hero", "enemy"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Hero => Self::Enemy,
            Self::Enemy => Self::Hero,
        }
    }
}

/// Where one creature or array stands. They sort as ties are broken: by number, heroes before foes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    const FIRST_FOE: u8 = 128;

    #[inline]
    pub fn new(side: Side, index: usize) -> Self {
        Self(side as u8 * Self::FIRST_FOE + index as u8)
    }

    #[inline]
    pub fn side(self) -> Side {
        if self.0 < Self::FIRST_FOE { Side::Hero } else { Side::Enemy }
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % Self::FIRST_FOE)
    }

    /// What a player calls it.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    /// As a row of numbers holds it, where 0 is nobody.
    pub(super) fn pack(place: Option<Self>) -> i64 {
        place.map_or(0, |place| i64::from(place.0) + 1)
    }

    pub(super) fn unpack(number: i64) -> Option<Self> {
        u8::try_from(number - 1).ok().map(Self)
    }
}

/// Some of the places on one side. It iterates over them in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Places {
    side: Side,
    bits: u128,
}

impl Places {
    pub fn up_to(side: Side, count: usize) -> Self {
        Self { side, bits: (1 << count) - 1 }
    }

    pub fn only(place: Place) -> Self {
        Self { side: place.side(), bits: 1 << place.index() }
    }

    #[inline]
    pub fn first(&self) -> Option<Place> {
        (self.bits != 0).then(|| Place::new(self.side, self.bits.trailing_zeros() as usize))
    }

    #[inline(always)]
    pub(super) fn head_count(&self) -> u32 {
        self.bits.count_ones()
    }

    /// It is quicker than counting them.
    #[inline]
    pub fn are_several(&self) -> bool {
        self.bits & self.bits.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn has(&self, place: Place) -> bool {
        place.side() == self.side && self.bits >> place.index() & 1 == 1
    }

    #[inline]
    pub fn remove(&mut self, place: Place) {
        self.bits &= !(u128::from(place.side() == self.side) << place.index());
    }
}

impl Iterator for Places {
    type Item = Place;

    #[inline]
    fn next(&mut self) -> Option<Place> {
        self.first().inspect(|_| self.bits &= self.bits - 1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.head_count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Places {}

/// One of a creature's commands, and whom to use it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Its number among the creature's commands.
    pub command: usize,
    /// Without one, the command aims itself. A duel needs none.
    pub target: Option<Place>,
}

impl From<usize> for Order {
    #[inline(always)]
    fn from(command: usize) -> Self {
        Self { command, target: None }
    }
}
