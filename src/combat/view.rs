//! The numbers that one side's formulas can see.

use std::cmp::Ordering;

use super::creature::Body;
use super::event::Side;
use super::slots::{Bank, Read, Slot};
use crate::formula::{Purpose, Values};

pub struct View<'a, C> {
    /// Whose formulas they are.
    pub side: Side,
    pub own: &'a C,
    pub enemy: &'a C,
    pub moved: &'a [i64],
}

impl<C> Clone for View<'_, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for View<'_, C> {}

impl<C: Body> Values<Read> for View<'_, C> {
    #[inline(always)]
    fn of(&self, read: &Read) -> i64 {
        self.of_for(read, Purpose::Value)
    }

    #[inline(always)]
    fn of_for(&self, read: &Read, purpose: Purpose) -> i64 {
        match read.bank {
            Bank::Own => self.own.get_for(read.slot(), purpose),
            Bank::Enemy => self.enemy.get_for(read.slot(), purpose),
            Bank::Moved => self.moved[usize::from(read.index)],
        }
    }

    /// A solver takes the hero's life a stretch at a time, so that is the one not to read outright.
    fn compare(&self, left: &Read, right: &Read) -> Ordering {
        let against = |read, value| self.of_for(read, Purpose::Range(value, value)).cmp(&value);
        if right.target(self.side) == Some((Side::Hero, Slot::LIFE)) {
            against(right, self.of(left)).reverse()
        } else {
            against(left, self.of(right))
        }
    }
}
