//! Finds where the grid must grow, by the sampled walks of bounded RTDP (McMahan and others).
//!
//! A walk follows the outcomes that hold the most doubt. A hopeful one plays the commands that hold the
//! upper bound up, and a cautious one those that earn the lower. No trait is capped in advance: the grid grows
//! wherever a walk leaves it.

use rustc_hash::FxHashMap;

use super::bounds::Bounds;
use super::end_component::EndComponent;
use super::grid::Grid;
use super::plane::Bound;
use crate::dice::{Dice, SeededDice};
use crate::odds::budget::Cutoff;
use crate::odds::outcomes::{Branch, Cell, LOST, WON};

pub struct Scout {
    /// In the budget's unit, one value added. Looking at an outcome is charged as many of those.
    pub work: u64,
    pub end_components: Vec<EndComponent>,
    /// The place of each member's end component.
    membership: FxHashMap<Cell, usize>,
    /// Where walks were given up for going round and round.
    circling: Vec<Cell>,
    /// The seed is fixed, so that the result follows from the position alone.
    dice: SeededDice,
}

impl Scout {
    const WORK_IN_A_LOOK: u64 = 40;
    /// A walk ends once it accounts for less than this share of the doubt that it began with.
    const LEAST_SHARE: f64 = 1.0 / 32.0;
    /// After so many steps, and one for each sheet, in which no life is lower than ever, a walk is going
    /// in circles.
    const CIRCLE: usize = 4_000;
    const LONGEST_WALK: usize = 200_000;
    const MOST_EDGES: usize = 4_000_000;

    pub fn new() -> Self {
        let (end_components, membership, circling) = Default::default();
        Self { work: 0, end_components, membership, circling, dice: SeededDice::new(2005) }
    }

    /// One walk, which starts with the command if there is one, and stops if the grid has `most_bytes`.
    pub fn walk(
        &mut self,
        grid: &mut Grid,
        (mut cell, mut command): (Cell, Option<u8>),
        most_bytes: u64,
    ) -> Result<(), Cutoff> {
        let (mut share, mut lowest, mut latest_low) = (1.0, cell, 0);
        let is_cautious = self.dice.roll(2) == 0;
        for step in 0..Self::LONGEST_WALK + grid.sheets.len() {
            if cell.foe < lowest.foe || cell.hero < lowest.hero {
                (lowest.foe, lowest.hero, latest_low) =
                    (cell.foe.min(lowest.foe), cell.hero.min(lowest.hero), step);
            }
            if step > latest_low + Self::CIRCLE + grid.sheets.len() {
                self.circling.push(cell);
                break;
            }
            if cell.sheet <= WON || share < Self::LEAST_SHARE || grid.bytes() > most_bytes {
                return Ok(());
            }
            if let Some(&place) = self.membership.get(&cell).filter(|_| command.is_none()) {
                let exit = self.end_components[place].best_exit(&grid.losses, &grid.sheets, &mut self.work);
                let Some((exit, _)) = exit else { return Ok(()) };
                (cell, command) = (exit.0, Some(exit.1));
            }
            grid.cover(cell)?;
            let Some(stencil) = grid.stencil(cell) else { return Ok(()) };
            if let Some((_, fault)) = stencil.faults.iter().find(|(columns, _)| columns.contains(&cell.hero))
            {
                return Err(Cutoff::Fault(fault.clone()));
            }
            let own = grid.bounds(cell);
            let appeal = |branch| match (is_cautious, own.low > 0.0) {
                (false, _) => hope(own, 1.0 - grid.losses.after(&grid.sheets, cell, branch)),
                (true, true) => promise(own, grid.wins.after(&grid.sheets, cell, branch)),
                (true, false) => force(cell, branch),
            };
            let branch = match (command, &stencil.branches[..]) {
                (Some(command), all) => all.iter().find(|branch| branch.command == command),
                (None, [only]) => Some(only),
                (None, all) => self.pick(all.iter().map(|branch| (branch, appeal(branch)))).0,
            };
            let Some(branch) = branch else { return Ok(()) };
            let mut looks = 0;
            let outcomes = branch.outcomes(cell).inspect(|_| looks += 1);
            let (next, doubt) =
                self.pick(outcomes.map(|(next, chance)| (next, chance * grid.bounds(next).gap())));
            self.work += Self::WORK_IN_A_LOOK * (16 + looks * (1 + stencil.branches.len() as u64));
            let Some(next) = next else { return Ok(()) };
            if command.take().is_none() {
                share *= (doubt / own.gap()).min(1.0);
            }
            cell = next;
        }
        Ok(())
    }

    /// One of the options, each as often as its weight says, and the sum of the weights.
    #[inline]
    fn pick<T>(&mut self, options: impl Iterator<Item = (T, f64)>) -> (Option<T>, f64) {
        const STEPS: i64 = 1 << 40;
        // The option in hand is kept until the sum passes a mark, which spares a roll for each.
        let (mut picked, mut sum, mut mark) = (None, 0.0, 0.0);
        options.for_each(|(option, weight)| {
            sum += weight;
            if sum > mark {
                (picked, mark) = (Some(option), sum * STEPS as f64 / (1 + self.dice.roll(STEPS)) as f64);
            }
        });
        (picked, sum)
    }

    /// Looks for end components around the walks that went in circles. Gives whether it found more.
    pub fn look_into_circles(&mut self, grid: &Grid) -> bool {
        let mut starts = std::mem::take(&mut self.circling);
        if starts.is_empty() {
            return false;
        }
        // Those that are known may be part of larger ones by now.
        starts.extend(self.end_components.iter().flat_map(|known| &known.members));
        let found = EndComponent::find_all(grid, &starts, Self::MOST_EDGES, &mut self.work);
        let members = found
            .iter()
            .enumerate()
            .flat_map(|(place, it)| it.members.iter().map(move |&cell| (cell, place)));
        let membership: FxHashMap<Cell, usize> = members.collect();
        let is_news = (membership.len(), found.len()) != (self.membership.len(), self.end_components.len());
        (self.end_components, self.membership) = (found, membership);
        is_news
    }
}

/// Most for the command with the highest upper bound, since that is what holds the cell's own up, and
/// nothing for one that is proved worse than another.
fn hope(own: Bounds, high: f64) -> f64 {
    ((high - own.low) / own.gap().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0).powi(16)
}

/// Most for the command with the highest lower bound, which is the likeliest to raise the cell's own.
fn promise(own: Bounds, low: f64) -> f64 {
    let shortfall = (own.low - low) / own.low.min(own.gap()).max(f64::MIN_POSITIVE);
    (1.0 - shortfall).clamp(0.0, 1.0).powi(16)
}

/// Most for the command that takes most life off the foe, for want of any known way to win.
fn force(cell: Cell, branch: &Branch) -> f64 {
    let taken = |(next, chance): (Cell, f64)| {
        if next.sheet == LOST { 0.0 } else { chance * f64::from(1 + (cell.foe - next.foe).max(0)) }
    };
    branch.outcomes(cell).map(taken).sum::<f64>().powi(8)
}
