//! The part of one sheet that the solver covers: a rectangle of the two lives, and its stencils.

use std::ops::Range;

use crate::odds::budget::Cutoff;
use crate::odds::outcomes::{Cell, SheetId, Stencil, Tracer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The foe's life.
    pub rows: Range<i32>,
    /// The hero's.
    pub columns: Range<i32>,
}

impl Area {
    pub const ONE_CELL: Self = Self { rows: 1..2, columns: 1..2 };

    pub fn cells(&self) -> u64 {
        self.rows.len() as u64 * self.columns.len() as u64
    }

    /// Where a cell's value is kept, row after row.
    #[inline]
    pub fn place(&self, cell: Cell) -> Option<usize> {
        (self.rows.contains(&cell.foe) && self.columns.contains(&cell.hero)).then(|| {
            (cell.foe - self.rows.start) as usize * self.columns.len()
                + (cell.hero - self.columns.start) as usize
        })
    }

    /// Where a row's values are kept.
    #[inline]
    pub fn row(&self, row: i32) -> Option<Range<usize>> {
        let start = self.place(Cell { sheet: 0, foe: row, hero: self.columns.start })?;
        Some(start..start + self.columns.len())
    }

    /// With room for this cell, and a margin beyond it so that growing is rare.
    pub fn reaching(&self, cell: Cell) -> Self {
        Self { rows: reaching(&self.rows, cell.foe), columns: reaching(&self.columns, cell.hero) }
    }

    /// Moves values to their places in a larger area.
    pub fn transplant<T: Copy>(&self, values: &[T], larger: &Self, blank: T) -> Vec<T> {
        let mut moved = vec![blank; larger.cells() as usize];
        for (foe, row) in self.rows.clone().zip(values.chunks(self.columns.len().max(1))) {
            if let Some(place) = larger.place(Cell { sheet: 0, foe, hero: self.columns.start }) {
                moved[place..][..row.len()].copy_from_slice(row);
            }
        }
        moved
    }
}

fn reaching(lives: &Range<i32>, life: i32) -> Range<i32> {
    let Range { start, end } = hull(lives, &(life..life + 1));
    let margin = (end - start) / 8;
    match life {
        _ if lives.is_empty() || lives.contains(&life) => start..end,
        // Most phases cannot begin with a creature dead.
        1.. if life == start => (start - margin).max(1)..end,
        _ if life == start => start - margin..end,
        _ => start..end + margin,
    }
}

#[inline]
pub fn hull(one: &Range<i32>, other: &Range<i32>) -> Range<i32> {
    match (one.is_empty(), other.is_empty()) {
        (true, _) => other.clone(),
        (_, true) => one.clone(),
        _ => one.start.min(other.start)..one.end.max(other.end),
    }
}

#[inline]
pub fn overlap(one: &Range<i32>, other: &Range<i32>) -> Range<i32> {
    one.start.max(other.start)..one.end.min(other.end)
}

#[derive(Debug, Default)]
pub struct Sheet {
    pub area: Area,
    /// The sheets that its stencils lead to.
    pub targets: Vec<SheetId>,
    /// The cells by which it may grow.
    pub credit: u64,
    stencils: Vec<Stencil>,
    /// The place of each row's stencil.
    rows: Vec<u32>,
}

impl Sheet {
    const UNTRACED: u32 = u32::MAX;

    pub fn grow(&mut self, area: Area) {
        let (mut rows, count) = (vec![Self::UNTRACED; area.rows.len()], self.stencils.len());
        self.stencils.retain(|stencil| overlap(&stencil.columns, &area.columns) == area.columns);
        if count > 0 && count == self.stencils.len() {
            rows[(self.area.rows.start - area.rows.start) as usize..][..self.rows.len()]
                .copy_from_slice(&self.rows);
        }
        (self.area, self.rows) = (area, rows);
    }

    /// The row must be covered. It has no stencil until it is traced.
    #[inline]
    pub fn stencil(&self, row: i32) -> Option<&Stencil> {
        self.stencils.get(self.rows[(row - self.area.rows.start) as usize] as usize)
    }

    /// Finds or makes the stencil of a row. Gives how many bytes that has added.
    pub fn trace(&mut self, id: SheetId, row: i32, tracer: &mut Tracer) -> Result<u64, Cutoff> {
        let place = &mut self.rows[(row - self.area.rows.start) as usize];
        if *place != Self::UNTRACED {
            return Ok(0);
        }
        if let Some(known) = self.stencils.iter().rposition(|stencil| stencil.serves(row)) {
            *place = known as u32;
            return Ok(0);
        }
        tracer.meter().spend(self.stencils.len() as u64 / 64)?;
        let stencil = tracer.trace(id, row, self.area.columns.clone())?;
        self.targets.extend(stencil.branches.iter().flat_map(|branch| &branch.targets));
        self.targets.sort_unstable();
        self.targets.dedup();
        self.targets.shrink_to_fit();
        *place = self.stencils.len() as u32;
        let bytes = stencil.bytes();
        if self.stencils.is_empty() {
            // Most sheets have one, and there may be very many sheets.
            self.stencils.reserve_exact(1);
        }
        self.stencils.push(stencil);
        Ok(bytes)
    }

    pub fn bytes(&self) -> u64 {
        4 * self.rows.len() as u64 + self.stencils.iter().map(Stencil::bytes).sum::<u64>()
    }
}
