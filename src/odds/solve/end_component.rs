//! Maximal end components: the sets of cells in which a battle can go on for ever.
//!
//! Cells that only lead to each other would keep each other's upper bounds at 1, though a battle
//! that never ends is no win. Deflation (Kelmendi and others) lowers them to the worth of the best
//! exit.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::components::components;
use super::grid::Grid;
use super::plane::{Band, Bound};
use super::sheet::Sheet;
use crate::odds::outcomes::{Cell, WON};

/// Cells that all lead to each other, and that the dice alone never leave.
pub struct EndComponent {
    pub members: Vec<Cell>,
    /// The commands by which the hero can leave.
    exits: Vec<(Cell, u8)>,
}

/// A branch that keeps to the cells found so far.
struct Stay {
    command: u8,
    targets: Vec<u32>,
}

impl EndComponent {
    /// Looking at one outcome takes as long as adding this many values.
    const WORK_IN_AN_EDGE: u64 = 200;

    /// Those that lie within so many edges of the starts.
    pub fn find_all(grid: &Grid, starts: &[Cell], mut edges: usize, work: &mut u64) -> Vec<Self> {
        let mut cells: IndexSet<Cell, FxBuildHasher> = starts.iter().copied().collect();
        let mut stays: Vec<Vec<Stay>> = Vec::new();
        while let Some(&cell) = cells.get_index(stays.len()) {
            let stencil = grid.stencil(cell).filter(|it| edges > 0 && it.faults.is_empty());
            let mut own = Vec::new();
            for branch in stencil.iter().flat_map(|stencil| &stencil.branches) {
                edges = edges.saturating_sub(branch.taps.len());
                if branch.outcomes(cell).all(|(next, _)| next.sheet > WON && grid.covers(next)) {
                    let targets = branch.outcomes(cell).map(|(next, _)| cells.insert_full(next).0 as u32);
                    own.push(Stay { command: branch.command, targets: targets.collect() });
                }
            }
            let found: usize = own.iter().map(|stay| stay.targets.len()).sum();
            edges = edges.saturating_sub(found);
            *work += Self::WORK_IN_AN_EDGE * found as u64;
            stays.push(own);
        }
        let labels = drop_leaks(&mut stays, work);
        let mut members: Vec<usize> = (0..stays.len()).filter(|&node| !stays[node].is_empty()).collect();
        members.sort_by_key(|&node| labels[node]);
        let component = |members: &[usize]| {
            let exits = members.iter().flat_map(|&node| {
                let (cell, stays) = (cells[node], &stays[node]);
                let commands =
                    grid.stencil(cell).into_iter().flat_map(|it| &it.branches).map(|it| it.command);
                commands
                    .filter(|&command| stays.iter().all(|it| it.command != command))
                    .map(move |it| (cell, it))
            });
            Self { members: members.iter().map(|&node| cells[node]).collect(), exits: exits.collect() }
        };
        members.chunk_by(|&one, &other| labels[one] == labels[other]).map(component).collect()
    }

    /// The exit that is least sure to lose, and how sure that is.
    pub fn best_exit(
        &self,
        losses: &impl Bound,
        sheets: &[Sheet],
        work: &mut u64,
    ) -> Option<((Cell, u8), f64)> {
        let worth = |&(cell, command): &(Cell, u8)| {
            let branches =
                sheets[cell.sheet as usize].stencil(cell.foe).into_iter().flat_map(|it| &it.branches);
            let branch = branches.into_iter().find(|branch| branch.command == command);
            *work += Self::WORK_IN_AN_EDGE * branch.map_or(0, |branch| branch.taps.len() as u64);
            ((cell, command), branch.map_or(0.0, |branch| losses.after(sheets, cell, branch)))
        };
        self.exits.iter().map(worth).min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// Makes every member as sure to lose as the best exit is. Gives the most that any rose.
    pub fn deflate(&self, losses: &mut Band, work: &mut u64) -> f32 {
        let sheets = losses.sheets;
        let lost = self.best_exit(losses, sheets, work).map_or(1.0, |(_, lost)| lost.min(1.0) as f32);
        *work += Self::WORK_IN_AN_EDGE * self.members.len() as u64;
        let rises = self.members.iter().filter_map(|&cell| {
            let place = sheets[cell.sheet as usize].area.place(cell)?;
            let value = &mut losses.own[losses.place(cell.sheet)?].values[place];
            Some(lost - std::mem::replace(value, value.max(lost)))
        });
        rises.fold(0.0, f32::max)
    }
}

/// Drops every branch that may leave its strongly connected component, until none does. Gives the labels
/// of the components.
fn drop_leaks(stays: &mut [Vec<Stay>], work: &mut u64) -> Vec<u32> {
    loop {
        let targets: Vec<Vec<u32>> =
            stays.iter().map(|own| own.iter().flat_map(|stay| &stay.targets).copied().collect()).collect();
        let mut labels = components(stays.len(), |node| &targets[node]);
        let mut has_dropped = false;
        // A leak spreads against the edges, and those run in both directions along the list.
        for node in (0..stays.len()).rev().chain(0..stays.len()) {
            let before = stays[node].len();
            stays[node].retain(|stay| stay.targets.iter().all(|&next| labels[next as usize] == labels[node]));
            has_dropped |= stays[node].len() < before;
            if stays[node].is_empty() {
                labels[node] = u32::MAX;
            }
            *work += 32 * (1 + targets[node].len() as u64);
        }
        if !has_dropped {
            return labels;
        }
    }
}
