//! Applies a stencil to a row of a plane. This is where the time goes, so every loop runs over whole
//! slices, for the compiler to vectorise, and all is inlined into the caller that picks the vectors' width.
//! The loops are by index, since without link-time optimisation a chain of `zip`s is left as calls.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::plane::{Band, Bound, Layer};
use super::sheet::{Area, hull, overlap};
use crate::odds::outcomes::{Branch, SheetId, Shift, Stretch, Tap};

/// Adding this and taking it away turns the tiniest values into 0, before processors slow down for them.
const SIEVE: f32 = 1e-8;
/// Anything higher is 1 but for rounding, which over a long fight would wear a certainty away.
const CERTAIN: f32 = 1.0 - 2.0 * f32::EPSILON;
/// A command replaces another only for more than rounding can give. One that merely waits can come to
/// equal the one that wins but never passes it, so play by these commands makes progress.
const REAL_GAIN: f32 = 1.000_001;
/// The fixed cost of a tap, in values added.
const TAP_WORK: u64 = 64;
const BRANCH_OVERHEAD: u64 = 1_400;
const TAP_OVERHEAD: u64 = 30;

/// The scratch space for working out rows.
#[derive(Default)]
pub struct RowUpdater {
    /// Counts the values added.
    pub work: u64,
    /// What it took to get at the branches and their taps. Where rows are short, that is most of the time.
    pub overhead: u64,
    sum: Vec<f32>,
    best: Vec<f32>,
    doubled: [Vec<f32>; 2],
    /// By a sheet and the shifts of the foe's life that it adds up.
    running_sums: FxHashMap<(SheetId, Range<i32>), RunningSum>,
    /// For each branch in a pass, what it gets from other rows, which is the same in the next pass.
    from_other_rows: Vec<Vec<f32>>,
    pass: Pass,
    /// The branches that this pass has done.
    branches: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pass {
    #[default]
    Only,
    First,
    /// Over the same cells as the last, and quicker.
    Again,
}

/// How some values have risen.
#[derive(Clone, Default)]
pub struct Rise {
    /// Those that rose by more than the tolerance.
    pub columns: Range<i32>,
    pub most: f32,
}

/// The sum of some rows, which slides up the sheet as the sweep does.
#[derive(Default)]
struct RunningSum {
    rows: Range<i32>,
    exact: Vec<f64>,
    rounded: Vec<f32>,
}

impl RowUpdater {
    /// To be called before each sweep, which must then go from the lowest row upwards.
    pub fn rewind(&mut self) {
        self.running_sums.clear();
    }

    /// Brings some columns of one row up to date, in each sheet of a group.
    #[inline(always)]
    pub fn pass(
        &mut self,
        band: &mut Band,
        (row, columns): (i32, Range<i32>),
        tolerance: f32,
        pass: Pass,
    ) -> Rise {
        (self.pass, self.branches) = (pass, 0);
        let mut all = Rise::default();
        for place in 0..band.group.len() {
            let rise = self.update(band, place, (row, columns.clone()), tolerance);
            all = Rise { columns: hull(&all.columns, &rise.columns), most: all.most.max(rise.most) };
        }
        all
    }

    #[inline(always)]
    fn update(
        &mut self,
        band: &mut Band,
        place: usize,
        (row, columns): (i32, Range<i32>),
        tolerance: f32,
    ) -> Rise {
        let (sheets, id) = (band.sheets, band.group[place]);
        let sheet = &sheets[id as usize];
        let columns = overlap(&columns, &sheet.area.columns);
        let Some(whole) = sheet.area.row(row).filter(|_| !columns.is_empty()) else { return Rise::default() };
        let Some(stencil) = sheet.stencil(row) else { return Rise::default() };
        let start = whole.start + (columns.start - sheet.area.columns.start) as usize;
        let places = start..start + columns.len();
        let Layer { values, commands, .. } = &band.own[place];
        let is_chosen = !commands.is_empty();
        self.best.clear();
        if is_chosen {
            self.best.extend_from_slice(&values[places.clone()]);
        }
        for branch in &stencil.branches {
            self.weigh(band, branch, row, &columns);
            if is_chosen {
                let commands = &mut band.own[place].commands[places.clone()];
                let (best, sums) = (&mut self.best[..commands.len()], &self.sum[..commands.len()]);
                for at in 0..commands.len() {
                    let (best, chosen, sum) = (&mut best[at], &mut commands[at], sums[at]);
                    let is_better = sum > *best * if *chosen == branch.command { 1.0 } else { REAL_GAIN };
                    // As a choice between two values, this would compile to a masked store too.
                    *best += if is_better { sum - *best } else { 0.0 };
                    *chosen = if is_better { branch.command } else { *chosen };
                }
            } else if self.best.is_empty() {
                self.best = std::mem::replace(&mut self.sum, std::mem::take(&mut self.best));
            } else {
                for (best, &sum) in self.best.iter_mut().zip(&self.sum) {
                    *best = f32::from_bits(best.to_bits().min(sum.to_bits()));
                }
            }
        }
        if let Some(below) = band.period.and_then(|period| sheet.area.row(row - period)) {
            let below = &band.own[place].values[below][start - whole.start..];
            for (best, &below) in self.best.iter_mut().zip(below) {
                *best = higher(*best, below);
            }
        }
        raise(&mut band.own[place].values[places], &self.best, columns.start, tolerance)
    }

    /// Leaves the worth of a branch in `sum`.
    #[inline(always)]
    fn weigh(&mut self, band: &Band, branch: &Branch, row: i32, columns: &Range<i32>) {
        self.sum.clear();
        if self.pass == Pass::Again {
            self.sum.extend_from_slice(&self.from_other_rows[self.branches]);
        } else {
            self.sum.extend(std::iter::repeat_n(0.0, columns.len()));
            self.add_up(band, branch, false, row, columns);
        }
        if self.pass == Pass::First {
            self.from_other_rows.resize(self.from_other_rows.len().max(self.branches + 1), Vec::new());
            self.from_other_rows[self.branches].clone_from(&self.sum);
        }
        self.add_up(band, branch, true, row, columns);
        self.branches += 1;
        self.overhead += BRANCH_OVERHEAD + TAP_OVERHEAD * branch.taps.len() as u64;
        self.work += 4 * (columns.len() + branch.taps.len()) as u64;
    }

    /// Adds to `sum` the taps that read this same row, or else the others.
    #[inline(always)]
    fn add_up(&mut self, band: &Band, branch: &Branch, in_this_row: bool, row: i32, columns: &Range<i32>) {
        let mut batch = PendingRows { start: 0, rows: [(&[], 0.0); 4], count: 0 };
        for (target, tap) in branch.taps() {
            let within = overlap(&tap.columns, columns);
            if within.is_empty() || matches!(tap.foe, Shift::By(0)) != in_this_row {
                continue;
            }

            let (area, values) = (&band.sheets[target as usize].area, band.values(target));
            self.work += TAP_WORK + within.len() as u64;
            let offset = |column: i32| (column - columns.start) as usize;
            let sum = &mut self.sum[offset(within.start)..offset(within.end)];
            match (tap.stretch, tap.foe) {
                (Stretch::Foe(count), Shift::By(least)) => {
                    let running = self.running_sums.entry((target, least..least + count)).or_default();
                    self.work += running.slide(area, values, row + least..row + least + count);
                    add_row(sum, &within, &running.rounded, &area.columns, tap);
                }
                (stretch, foe) => {
                    let Some(source) = area.row(foe.of(row)).map(|places| &values[places]) else { continue };
                    match (stretch, tap.hero) {
                        (Stretch::Hero(count), Shift::By(least)) => {
                            let reach = within.start + least..within.end + least + count - 1;
                            self.work +=
                                add_windows(sum, source, &area.columns, reach, tap, &mut self.doubled);
                        }
                        (_, Shift::By(shift)) => {
                            let (columns, source) = aligned(&within, shift, source, &area.columns);
                            if !source.is_empty() {
                                batch.push(&mut self.sum, offset(columns.start), source, tap.chance());
                            }
                        }
                        (_, Shift::To(_)) => add_row(sum, &within, source, &area.columns, tap),
                    }
                }
            }
        }
        batch.flush(&mut self.sum);
    }
}

/// Of the `columns`, those that land within a source row when shifted, and the values that they land on.
#[inline(always)]
fn aligned<'a>(
    columns: &Range<i32>,
    shift: i32,
    source: &'a [f32],
    covered: &Range<i32>,
) -> (Range<i32>, &'a [f32]) {
    let columns = overlap(columns, &(covered.start - shift..covered.end - shift));
    let start = if columns.is_empty() { 0 } else { (columns.start + shift - covered.start) as usize };
    (columns.clone(), &source[start..start + columns.len()])
}

#[inline(always)]
fn add(sum: &mut [f32], source: &[f32], chance: f32) {
    let length = sum.len().min(source.len());
    let (sum, source) = (&mut sum[..length], &source[..length]);
    for at in 0..length {
        sum[at] += chance * source[at];
    }
}

/// As `resize`, which is not inlined, and so is called only when there is something to add.
#[inline(always)]
fn fit(values: &mut Vec<f32>, length: usize) {
    if values.len() < length { values.resize(length, 0.0) } else { values.truncate(length) }
}

/// Adds one row, shifted as the tap says, to the sums of these columns.
#[inline(always)]
fn add_row(sum: &mut [f32], columns: &Range<i32>, source: &[f32], covered: &Range<i32>, tap: &Tap) {
    match tap.hero {
        Shift::By(shift) => {
            let (landing, source) = aligned(columns, shift, source, covered);
            if !source.is_empty() {
                add(&mut sum[(landing.start - columns.start) as usize..], source, tap.chance());
            }
        }
        Shift::To(life) if covered.contains(&life) => {
            let share = tap.chance() * source[(life - covered.start) as usize];
            if share > 0.0 {
                for sum in sum {
                    *sum += share;
                }
            }
        }
        Shift::To(_) => {}
    }
}

/// Adds a moving window of the source, whose positions together span `reach`. Windows of 2, 4, 8… values
/// are each made from the last, which unlike a running total vectorises and cancels no digits. Gives the work.
#[inline(always)]
fn add_windows(
    sum: &mut [f32],
    source: &[f32],
    covered: &Range<i32>,
    reach: Range<i32>,
    tap: &Tap,
    [windows, wider]: &mut [Vec<f32>; 2],
) -> u64 {
    let (mut windows, mut wider) = (windows, wider);
    let count = reach.len() + 1 - sum.len();
    let (known, source) = aligned(&reach, 0, source, covered);
    if source.is_empty() {
        return 0;
    }
    windows.clear();
    fit(windows, (known.start - reach.start) as usize);
    windows.extend_from_slice(source);
    fit(windows, reach.len());
    let (mut width, mut done) = (1, 0);
    loop {
        if count & width != 0 {
            add(sum, &windows[done..], tap.chance());
            done += width;
        }
        if done == count {
            return reach.len() as u64 * u64::from(2 + count.ilog2());
        }
        let length = windows.len() - width;
        fit(wider, length);
        let (both, left, right) = (&mut wider[..length], &windows[..length], &windows[width..][..length]);
        for at in 0..length {
            both[at] = left[at] + right[at];
        }
        (windows, wider) = (wider, windows);
        width *= 2;
    }
}

/// Rows that wait to be added to the same columns. Four at once take little longer than one.
struct PendingRows<'a> {
    start: usize,
    rows: [(&'a [f32], f32); 4],
    count: usize,
}

impl<'a> PendingRows<'a> {
    #[inline(always)]
    fn push(&mut self, sum: &mut [f32], start: usize, row: &'a [f32], chance: f32) {
        if self.count == self.rows.len() || (start, row.len()) != (self.start, self.rows[0].0.len()) {
            self.flush(sum);
        }
        (self.start, self.rows[self.count]) = (start, (row, chance));
        self.count += 1;
    }

    #[inline(always)]
    fn flush(&mut self, sum: &mut [f32]) {
        match self.rows[..std::mem::take(&mut self.count)] {
            [(a, p), (b, q), (c, r), (d, s)] => {
                let length = a.len();
                let (sum, b, c, d) =
                    (&mut sum[self.start..][..length], &b[..length], &c[..length], &d[..length]);
                for at in 0..length {
                    sum[at] += (p * a[at] + q * b[at]) + (r * c[at] + s * d[at]);
                }
            }
            ref rows => {
                for &(row, chance) in rows {
                    add(&mut sum[self.start..], row, chance);
                }
            }
        }
    }
}

impl RunningSum {
    /// The rows lie below the sweep, so none changes while it is in the sum. Gives the work.
    #[inline(always)]
    fn slide(&mut self, area: &Area, values: &[f32], rows: Range<i32>) -> u64 {
        let rows = overlap(&rows, &area.rows);
        if rows == self.rows && !self.exact.is_empty() {
            return 0;
        }
        if self.exact.is_empty() || rows.start >= self.rows.end || self.rows.is_empty() {
            self.exact.clear();
            self.exact.resize(area.columns.len(), 0.0);
            self.rows = rows.start..rows.start;
        }
        let mut passes = 1;
        for (changing, sign) in [(self.rows.start..rows.start, -1.0), (self.rows.end..rows.end, 1.0)] {
            for places in changing.filter_map(|row| area.row(row)) {
                for (sum, &value) in self.exact.iter_mut().zip(&values[places]) {
                    *sum += sign * f64::from(value);
                }
                passes += 3;
            }
        }
        fit(&mut self.rounded, self.exact.len());
        for (rounded, &exact) in self.rounded.iter_mut().zip(&self.exact) {
            // Adding and taking away may leave a speck where there is nothing.
            *rounded = if exact < 1e-12 { 0.0 } else { exact as f32 };
        }
        self.rows = rows;
        passes * self.exact.len() as u64
    }
}

/// Chances order as their bits do. A plain comparison would compile to a masked store, which is slow.
#[inline(always)]
fn higher(one: f32, other: f32) -> f32 {
    f32::from_bits(one.to_bits().max(other.to_bits()))
}

/// Values never fall. The columns that rose are given in whole blocks.
#[inline(always)]
fn raise(values: &mut [f32], new: &[f32], first_column: i32, tolerance: f32) -> Rise {
    const BLOCK: usize = 64;
    let mut rise = Rise::default();
    let length = values.len().min(new.len());
    for block in 0..length.div_ceil(BLOCK) {
        let (start, end, mut most) = (block * BLOCK, length.min((block + 1) * BLOCK), 0);
        let (values, new, column) = (&mut values[start..end], &new[start..end], first_column + start as i32);
        for at in 0..values.len() {
            let new = higher(values[at], if new[at] > CERTAIN { 1.0 } else { new[at] + SIEVE - SIEVE });
            most = (new - std::mem::replace(&mut values[at], new)).to_bits().max(most);
        }
        if f32::from_bits(most) > tolerance {
            rise.columns = hull(&rise.columns, &(column..column + values.len() as i32));
        }
        rise.most = higher(rise.most, f32::from_bits(most));
    }
    rise
}
