//! The part of a battle's Markov decision process that is covered, and what is known of it.

use std::collections::{BTreeMap, BTreeSet};

use super::bounds::Bounds;
use super::plane::{Bound, Layer, Plane};
use super::sheet::{Area, Sheet};
use crate::combat::{Side, Slot};
use crate::odds::budget::price;
use crate::odds::budget::{Culprit, Cutoff};
use crate::odds::outcomes::{Branch, Cell, FARTHEST, LOST, Layout, Lives, SheetId, Stencil, Tracer, WON};
use crate::sorting::Arrange;

pub struct Grid<'a> {
    pub tracer: Tracer<'a>,
    pub sheets: Vec<Sheet>,
    pub wins: Plane,
    pub losses: Plane,
    /// How often room has been asked for.
    pub requests: u64,
    pub most_bytes: u64,
    /// Sheets with rows that may have no stencil yet.
    untraced: BTreeSet<SheetId>,
    cells: u64,
    /// Those of the cells and the stencils.
    bytes: u64,
}

impl<'a> Grid<'a> {
    pub fn new(tracer: Tracer<'a>, most_bytes: u64) -> Self {
        let mut sheets = vec![Sheet::default(), Sheet::default()];
        sheets.iter_mut().for_each(|end| end.grow(Area::ONE_CELL));
        let (wins, losses) = (Plane::new(WON), Plane::new(LOST));
        Self {
            tracer,
            sheets,
            wins,
            losses,
            requests: 0,
            untraced: BTreeSet::new(),
            cells: 0,
            bytes: 0,
            most_bytes,
        }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes + self.tracer.bytes() + self.sheets.len() as u64 * price::SHEET
    }

    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        self.sheets.get(cell.sheet as usize).is_some_and(|sheet| sheet.area.place(cell).is_some())
    }

    /// Asks for room for a cell, and finds its stencil if there is some. A large growth must be asked for
    /// often, so that the memory goes where it does most good.
    pub fn cover(&mut self, cell: Cell) -> Result<(), Cutoff> {
        self.add_new_sheets();
        if !self.covers(cell) {
            if cell.foe.abs().max(cell.hero.abs()) > FARTHEST {
                return Err(Cutoff::TooWide(Culprit::Life));
            }
            // A request earns a share of a usual sheet, which shrinks as the memory fills.
            let credit =
                64 + self.cells / self.sheets.len() as u64 / (2 + 24 * self.bytes() / self.most_bytes.max(1));
            let sheet = &mut self.sheets[cell.sheet as usize];
            let area = sheet.area.reaching(cell);
            if area.cells() > self.most_bytes {
                return Err(Cutoff::Spent);
            }
            self.requests += 1;
            sheet.credit += credit;
            let Some(left) = sheet.credit.checked_sub(area.cells() - sheet.area.cells()) else {
                return Ok(());
            };
            sheet.credit = left;
            self.grow(cell.sheet, area)?;
        }
        self.trace(cell.sheet, cell.foe)
    }

    fn grow(&mut self, id: SheetId, area: Area) -> Result<(), Cutoff> {
        let (added, is_choice) =
            (area.cells() - self.sheets[id as usize].area.cells(), self.tracer.is_choice(id));
        let held = [&self.wins, &self.losses].into_iter().filter(|plane| plane.is_held);
        self.claim(added.saturating_mul(held.map(|plane| plane.bytes_in_a_cell(is_choice)).sum()))?;
        let sheet = &mut self.sheets[id as usize];
        for plane in [&mut self.wins, &mut self.losses].into_iter().filter(|plane| plane.is_held) {
            plane.grow(id, &sheet.area, &area, is_choice);
        }
        self.bytes -= sheet.bytes();
        sheet.grow(area);
        self.bytes += sheet.bytes();
        self.cells += added;
        self.untraced.insert(id);
        Ok(())
    }

    /// If there is no room for the wins, the upper bound can still go on alone.
    fn hold_wins(&mut self) {
        let ids = || WON + 1..self.sheets.len() as SheetId;
        let bytes =
            |id| self.sheets[id as usize].area.cells() * self.wins.bytes_in_a_cell(self.tracer.is_choice(id));
        let (ids, bytes) = (ids(), ids().map(bytes).sum());
        if self.claim(bytes).is_ok() {
            self.wins.is_held = true;
            for id in ids {
                self.wins.grow(
                    id,
                    &Area::default(),
                    &self.sheets[id as usize].area,
                    self.tracer.is_choice(id),
                );
            }
        }
    }

    fn claim(&mut self, bytes: u64) -> Result<(), Cutoff> {
        if self.bytes().saturating_add(bytes) > self.most_bytes {
            return Err(Cutoff::Spent);
        }
        self.bytes += bytes;
        Ok(())
    }

    /// Finds a stencil for every row that is covered.
    pub fn trace_all(&mut self) -> Result<(), Cutoff> {
        while let Some(&id) = self.untraced.first() {
            self.sheets[id as usize].area.rows.clone().try_for_each(|row| self.trace(id, row))?;
            self.untraced.remove(&id);
        }
        if !self.wins.is_held && self.sheets.iter().any(|sheet| sheet.targets.contains(&WON)) {
            self.hold_wins();
        }
        Ok(())
    }

    fn trace(&mut self, id: SheetId, row: i32) -> Result<(), Cutoff> {
        let added = self.sheets[id as usize].trace(id, row, &mut self.tracer);
        self.add_new_sheets();
        self.bytes += added?;
        self.claim(0)
    }

    fn add_new_sheets(&mut self) {
        let count = self.tracer.states.len();
        self.sheets.resize_with(count, Sheet::default);
        for plane in [&mut self.wins, &mut self.losses] {
            plane.layers.resize_with(count, Layer::default);
        }
    }

    /// Nothing if the cell is not covered, or its row not traced.
    #[inline]
    pub fn stencil(&self, cell: Cell) -> Option<&Stencil> {
        self.sheets.get(cell.sheet as usize).filter(|_| self.covers(cell))?.stencil(cell.foe)
    }

    #[inline]
    pub fn bounds(&self, cell: Cell) -> Bounds {
        Bounds::between(self.wins.at(&self.sheets, cell), self.losses.at(&self.sheets, cell))
    }

    pub fn after(&self, cell: Cell, branch: &Branch) -> Bounds {
        let [won, lost] = [&self.wins, &self.losses].map(|plane| plane.after(&self.sheets, cell, branch));
        Bounds::between(won, lost)
    }

    /// Each sheet with any cells.
    pub fn covered(&self) -> impl Iterator<Item = (&[i64], &Area)> {
        let sheets =
            (0..).zip(&self.sheets).skip(WON as usize + 1).filter(|(_, sheet)| sheet.area.cells() > 0);
        sheets.map(|(id, sheet)| (self.tracer.states.row(id), &sheet.area))
    }

    /// The traits that range most widely, and so make the grid large.
    pub fn culprit(&self) -> Culprit {
        let layout = &self.tracer.states.layout;
        let mut ranges: BTreeMap<(usize, usize), (Side, Slot, i64, i64)> = BTreeMap::new();
        for (row, area) in self.covered() {
            let ranks = Side::BOTH.map(|side| (side, Slot::RANK, Layout::rank(row, side) as i64));
            let lives = [(Side::Hero, &area.columns), (Side::Enemy, &area.rows)].into_iter();
            let lives = lives.filter(|_| layout.lives != Lives::Sparse).flat_map(|(side, lives)| {
                [lives.start, lives.end - 1].map(|life| (side, Slot::LIFE, life.max(1).into()))
            });
            for (side, slot, value) in lives.chain(ranks).chain(layout.traits(row)) {
                let range = ranges.entry((side as usize, slot.index())).or_insert((side, slot, value, value));
                (range.2, range.3) = (range.2.min(value), range.3.max(value));
            }
        }
        let slots = &layout.opening.cast().slots;
        let named = ranges.into_values().filter(|&(.., low, high)| low < high).filter_map(
            |(side, slot, low, high)| {
                let name = slots.iter().chain([("rank", Slot::RANK)]).find(|&(_, known)| known == slot)?.0;
                Some((
                    high.abs_diff(low),
                    (side, name.to_owned(), (slot != Slot::LIFE).then_some(low..=high)),
                ))
            },
        );
        let mut named: Vec<_> = named.collect();
        named.arrange_by_key(|&(width, _)| std::cmp::Reverse(width));
        Culprit::Traits(named.into_iter().take(4).map(|(_, named)| named).collect())
    }
}
