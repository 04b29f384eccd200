//! Gauss-Seidel sweeps over one group of sheets, from the foe's lowest life upwards.

use std::ops::Range;

use super::end_component::EndComponent;
use super::plane::Band;
use super::row::{Pass, Rise, RowUpdater};
use super::sheet::hull;
use crate::watch::Watch;

/// How many sweeps a group gets before the next has its turn.
const MOST_SWEEPS: usize = 16;
/// One sweep in so many takes in every cell. The rest keep within a margin of the values that are moving.
const WHOLE_EVERY: usize = 8;
const MARGIN: i32 = 32;

/// When to stop sweeping.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// Values that rise by less have settled.
    pub tolerance: f32,
    pub work: u64,
    pub watch: &'a dyn Watch,
}

#[derive(Clone, Copy)]
pub struct Swept {
    pub work: u64,
    pub overhead: u64,
    pub has_moved: bool,
    pub has_settled: bool,
}

pub struct Sweeps<'a> {
    pub band: Band<'a>,
    pub end_components: &'a [&'a EndComponent],
    pub effort: Effort<'a>,
    pub updater: &'a mut RowUpdater,
}

/// Uses wider vectors where the processor has them, which changes no value.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn sweep(sweeps: Sweeps) -> Swept {
    sweeps.run()
}

impl Sweeps<'_> {
    #[inline(always)]
    fn run(mut self) -> Swept {
        let Band { sheets, group, .. } = self.band;
        let areas = || group.iter().map(|&id| &sheets[id as usize].area);
        let rows = areas().fold(0..0, |all, area| hull(&all, &area.rows));
        let columns = areas().fold(0..0, |all, area| hull(&all, &area.columns));
        let is_circular = group.len() > 1 || sheets[group[0] as usize].targets.contains(&group[0]);
        // The columns of each row that moved in the last sweep.
        let mut moving: Vec<Range<i32>> = vec![0..0; rows.len()];
        let mut swept = Swept { work: 0, overhead: 0, has_moved: false, has_settled: false };
        (self.updater.work, self.updater.overhead) = (0, 0);
        for sweep in 0..MOST_SWEEPS {
            let is_spent = self.updater.work + self.updater.overhead > self.effort.work;
            if swept.has_settled || is_spent || self.effort.watch.interrupted() {
                break;
            }
            let is_whole = sweep.is_multiple_of(WHOLE_EVERY) || moving.iter().all(Range::is_empty);
            let (mut below, mut single_passes) = (0..0, if is_circular { 0 } else { rows.len() });
            self.updater.rewind();
            self.updater.work += 8 * (rows.len() * group.len()) as u64;
            for (row, moving) in rows.clone().zip(&mut moving) {
                let near = hull(moving, &below);
                if is_whole || !near.is_empty() {
                    let due = if is_whole { columns.clone() } else { near.start - MARGIN..near.end + MARGIN };
                    below = self.work_on(row, due, &mut single_passes);
                    *moving = below.clone();
                }
            }
            let mut is_moving = !moving.iter().all(Range::is_empty);
            for component in self.end_components {
                is_moving |=
                    component.deflate(&mut self.band, &mut self.updater.work) > self.effort.tolerance;
            }
            swept.has_moved |= is_moving;
            swept.has_settled = !is_circular || (is_whole && !is_moving);
        }
        Swept { work: self.updater.work, overhead: self.updater.overhead, ..swept }
    }

    /// Turns that leave the foe's life as it was, such as healing, go round within one row. So a row gets
    /// more passes while they pay, and where they do not, the next few rows get `single_passes`. Gives the
    /// columns that moved.
    #[inline(always)]
    fn work_on(&mut self, row: i32, columns: Range<i32>, single_passes: &mut usize) -> Range<i32> {
        const MORE_PASSES: usize = 3;
        const PAYING_SHARE: f32 = 0.25;
        let tolerance = self.effort.tolerance;
        let pass = if *single_passes > 0 { Pass::Only } else { Pass::First };
        *single_passes = single_passes.saturating_sub(1);
        let Rise { columns: mut moved, most: mut latest } =
            self.updater.pass(&mut self.band, (row, columns.clone()), tolerance, pass);
        for more in 0..if pass == Pass::First { MORE_PASSES } else { 0 } {
            if latest <= tolerance {
                break;
            }
            let rise = self.updater.pass(&mut self.band, (row, columns.clone()), tolerance, Pass::Again);
            moved = hull(&moved, &rise.columns);
            if rise.most < PAYING_SHARE * latest {
                *single_passes = if more == 0 { 16 } else { 0 };
                break;
            }
            latest = rise.most;
        }
        moved
    }
}
