//! The outcomes of one phase for a whole row of a sheet, as shifts of the two lives.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::layout::Cell;
use super::states::SheetId;
use crate::formula::Fault;
use crate::odds::budget::price;

/// Two sheets of one cell stand for the ends of a battle. A hero that is stuck has lost.
pub const LOST: SheetId = 0;
pub const WON: SheetId = 1;

#[derive(Debug)]
pub struct Stencil {
    /// It serves the rows in this range that are a multiple of `period` away from `row`.
    pub rows: RangeInclusive<i64>,
    pub period: i64,
    pub row: i32,
    pub columns: Range<i32>,
    /// One for each command if the hero is to choose, and else one in all.
    pub branches: Vec<Branch>,
    /// Columns where the rules have no answer. That is an error only if play can get there.
    pub faults: Vec<(Range<i32>, Fault)>,
    /// Whether the hero's life matters in any way but that it may run out.
    pub reads_heros_life: bool,
}

#[derive(Debug)]
pub struct Branch {
    pub command: u8,
    pub targets: Box<[SheetId]>,
    /// The chances of those that apply to a column add up to 1. Many sheets have the same.
    pub taps: Arc<[Tap]>,
}

/// One term of the weighted sum that gives a cell its value, named after the taps of a digital filter. It says which
/// cell to read, as a shift of the two lives on some sheet, and with what chance. It may stand for a whole stretch of
/// equally likely outcomes, and applies to some of the row's columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tap {
    pub columns: Range<i32>,
    /// Its place among the targets of the branch.
    pub(super) target: u32,
    pub foe: Shift,
    pub hero: Shift,
    pub stretch: Stretch,
    /// The bits of each outcome's chance.
    pub(super) chance: u32,
}

/// What becomes of a life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shift {
    By(i32),
    To(i32),
}

/// How many outcomes a tap stands for, each with one more life than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stretch {
    One,
    /// These all leave the foe with less life than it had.
    Foe(i32),
    Hero(i32),
}

impl Stencil {
    pub fn serves(&self, row: i32) -> bool {
        self.rows.contains(&row.into()) && i64::from(row - self.row) % self.period == 0
    }

    /// Less its taps, which are shared.
    pub fn bytes(&self) -> u64 {
        let branch = |branch: &Branch| price::BRANCH + (4 * branch.targets.len() as u64).max(32);
        price::STENCIL + self.branches.iter().map(branch).sum::<u64>()
    }

    pub fn taps(&self) -> impl Iterator<Item = (SheetId, &Tap)> {
        self.branches.iter().flat_map(Branch::taps)
    }
}

impl Branch {
    /// Each with its target.
    #[inline(always)]
    pub fn taps(&self) -> impl Iterator<Item = (SheetId, &Tap)> {
        self.taps.iter().map(|tap| (self.targets[tap.target as usize], tap))
    }

    /// Where it leads from one cell, and how often.
    #[inline]
    pub fn outcomes(&self, from: Cell) -> impl Iterator<Item = (Cell, f64)> {
        self.taps()
            .filter(move |(_, tap)| tap.columns.contains(&from.hero))
            .flat_map(move |(sheet, tap)| tap.outcomes(Cell { sheet, ..from }))
    }
}

impl Tap {
    #[inline(always)]
    pub fn chance(&self) -> f32 {
        f32::from_bits(self.chance)
    }

    /// The lives that it leads to, on the same sheet.
    #[inline]
    pub fn outcomes(&self, from: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let first = Cell { foe: self.foe.of(from.foe), hero: self.hero.of(from.hero), ..from };
        let (count, down, across) = match self.stretch {
            Stretch::One => (1, 0, 0),
            Stretch::Foe(count) => (count, 1, 0),
            Stretch::Hero(count) => (count, 0, 1),
        };
        let cell =
            move |step| Cell { foe: first.foe + step * down, hero: first.hero + step * across, ..first };
        (0..count).map(move |step| (cell(step), self.chance().into()))
    }
}

impl Shift {
    #[inline]
    pub fn of(self, life: i32) -> i32 {
        match self {
            Self::By(change) => life + change,
            Self::To(life) => life,
        }
    }

    pub(super) fn plus(self, more: i32) -> Self {
        match self {
            Self::By(change) => Self::By(change + more),
            Self::To(life) => Self::To(life + more),
        }
    }
}
