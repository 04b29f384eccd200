//! The numbers that one side's formulas can see.

use std::cmp::Ordering;

use super::creature::Body;
use super::melee::Melee;
use super::place::Side;
use super::slots::{Bank, Read, Slot};
use crate::formula::{Purpose, Values};

/// A creature, and the one that its formulas call `enemy`.
pub struct Pair<'a, C> {
    pub side: Side,
    pub own: &'a C,
    pub enemy: &'a C,
    /// By reference, so that a duel does not pay to look into it.
    pub melee: &'a Option<Box<Melee>>,
}

impl<C> Clone for Pair<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for Pair<'_, C> {}

pub struct View<'a, C> {
    pub pair: Pair<'a, C>,
    pub workspace: &'a [i64],
}

impl<C> Clone for View<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for View<'_, C> {}

impl<C: Body> View<'_, C> {
    #[inline(always)]
    fn head_count(&self, read: &Read) -> i64 {
        std::hint::cold_path();
        let own = self.pair.own.place().side();
        let side = if read.index == Read::HEAD_COUNTS[0].index { own } else { own.other() };
        match self.pair.melee {
            Some(melee) => melee.head_count(side).into(),
            None => 1,
        }
    }
}

impl<C: Body> Values<Read> for View<'_, C> {
    const HEEDS_PURPOSE: bool = C::HEEDS_PURPOSE;

    #[inline(always)]
    fn of(&self, read: &Read) -> i64 {
        self.of_for(read, Purpose::Value)
    }

    #[inline(always)]
    fn of_for(&self, read: &Read, purpose: Purpose) -> i64 {
        match read.bank {
            Bank::Own => self.pair.own.get_for(read.slot(), purpose),
            Bank::Enemy => self.pair.enemy.get_for(read.slot(), purpose),
            Bank::Workspace => match self.workspace.get(usize::from(read.index)) {
                Some(&moved) => moved,
                None => self.head_count(read),
            },
        }
    }

    /// A solver takes the hero's life a stretch at a time, so that is the one not to read outright.
    fn compare(&self, left: &Read, right: &Read) -> Ordering {
        let against = |read, value| self.of_for(read, Purpose::Range(value, value)).cmp(&value);
        if right.target(self.pair.side) == Some((Side::Hero, Slot::LIFE)) {
            against(right, self.of(left)).reverse()
        } else {
            against(left, self.of(right))
        }
    }
}
