//! One bound for every cell that is covered.
//!
//! Interval iteration (Haddad and Monmege) works on two: how often the battle is sure to be won, and
//! how often it is sure to be lost. Both are 0 outside the grid and only ever rise, so they hold
//! however little is covered and whenever the work stops. Neither reads the other.

use super::sheet::{Area, Sheet};
use crate::odds::outcomes::{Branch, Cell, LOST, SheetId, WON};

/// In place of a command, while no way to win is known.
pub const NO_COMMAND: u8 = u8::MAX;

pub struct Plane {
    /// The end of the battle whose chance it holds.
    pub goal: SheetId,
    pub layers: Vec<Layer>,
    /// It takes no memory until some way to its goal is known, since all its values are 0.
    pub is_held: bool,
}

/// A plane's share of one sheet.
#[derive(Default)]
pub struct Layer {
    /// Single precision halves the memory and doubles the speed, and errs in the sixth decimal.
    pub values: Vec<f32>,
    /// For wins on a sheet of choices, the command that earns each value.
    pub commands: Vec<u8>,
    /// The tolerance to which it has settled, unless it has more to learn.
    pub settled_to: Option<f32>,
}

impl Plane {
    pub fn new(goal: SheetId) -> Self {
        let end = |sheet| Layer { values: vec![f32::from(sheet == goal)], ..Layer::default() };
        Self { goal, layers: [LOST, WON].map(end).into(), is_held: goal == LOST }
    }

    pub fn bytes_in_a_cell(&self, is_choice: bool) -> u64 {
        4 + u64::from(is_choice && self.goal == WON)
    }

    pub fn grow(&mut self, sheet: SheetId, from: &Area, to: &Area, is_choice: bool) {
        let layer = &mut self.layers[sheet as usize];
        layer.values = from.transplant(&layer.values, to, 0.0);
        if is_choice && self.goal == WON {
            layer.commands = from.transplant(&layer.commands, to, NO_COMMAND);
        }
        layer.settled_to = None;
    }
}

/// Somewhere to read one bound of every cell.
pub trait Bound {
    fn values(&self, sheet: SheetId) -> &[f32];

    fn after(&self, sheets: &[Sheet], cell: Cell, branch: &Branch) -> f64 {
        let mut sum = 0.0;
        for (target, tap) in branch.taps().filter(|(_, tap)| tap.columns.contains(&cell.hero)) {
            let (area, values) = (&sheets[target as usize].area, self.values(target));
            let mut found = 0.0;
            for (next, _) in tap.outcomes(cell) {
                found += area
                    .place(next)
                    .and_then(|place| values.get(place))
                    .map_or(0.0, |&value| f64::from(value));
            }
            sum += f64::from(tap.chance()) * found;
        }
        sum
    }

    #[inline]
    fn at(&self, sheets: &[Sheet], cell: Cell) -> f64 {
        let place = sheets[cell.sheet as usize].area.place(cell);
        place.and_then(|place| self.values(cell.sheet).get(place)).map_or(0.0, |&value| value.into())
    }
}

impl Bound for Plane {
    #[inline]
    fn values(&self, sheet: SheetId) -> &[f32] {
        &self.layers[sheet as usize].values
    }
}

/// The layers of one group of sheets, taken out of their plane so that other groups can be swept meanwhile.
pub struct Band<'a> {
    pub sheets: &'a [Sheet],
    pub group: &'a [SheetId],
    pub own: &'a mut [Layer],
    pub rest: &'a Plane,
    /// Each sheet's place in its group.
    pub places: &'a [u32],
    /// Each value is at least the one that is this many rows below it.
    pub period: Option<i32>,
}

impl Band<'_> {
    #[inline(always)]
    pub fn place(&self, sheet: SheetId) -> Option<usize> {
        Some(self.places[sheet as usize] as usize).filter(|&place| self.group.get(place) == Some(&sheet))
    }
}

impl Bound for Band<'_> {
    #[inline(always)]
    fn values(&self, sheet: SheetId) -> &[f32] {
        self.place(sheet).map_or_else(|| self.rest.values(sheet), |place| &self.own[place].values)
    }
}
