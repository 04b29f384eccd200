//! The order in which sheets are swept: first what cannot be returned from, such as fewer bombs or a
//! later rank.

use super::components::components;
use super::end_component::EndComponent;
use super::plane::{Band, Layer, Plane};
use super::row::RowUpdater;
use super::sheet::Sheet;
use super::sweep::{Effort, Sweeps, Swept, sweep};
use crate::combat::Side;
use crate::crew;
use crate::odds::outcomes::{LOST, Layout, SheetId, States, WON};

/// The covered sheets, in groups that all lead to each other. A group leads only to lower tiers, so
/// those of one tier can be swept side by side, and give the same values on any number of cores.
pub struct Schedule<'a> {
    sheets: &'a [Sheet],
    states: &'a States,
    /// So much more life never makes the last foe easier.
    period: Option<i32>,
    order: Vec<SheetId>,
    /// By sheet: its group, and its place there.
    groups: Vec<u32>,
    places: Vec<u32>,
    /// By group.
    tiers: Vec<u32>,
}

impl<'a> Schedule<'a> {
    /// Ordering a sheet and seeing whether it is stale take as long as adding this many values.
    const WORK_IN_A_SHEET: u64 = 2_000;

    pub fn new(sheets: &'a [Sheet], states: &'a States, period: Option<i32>) -> Self {
        let groups = components(sheets.len(), |id| &sheets[id].targets);
        let group = |id: SheetId| groups[id as usize] as usize;
        let is_covered = |&id: &SheetId| sheets[id as usize].area.cells() > 0;
        let mut order: Vec<SheetId> = (WON + 1..sheets.len() as SheetId).rev().filter(is_covered).collect();
        order.sort_by_key(|&id| (group(id), Layout::lateness(states.row(id))));
        let (mut places, mut tiers) = (vec![0; sheets.len()], vec![0; sheets.len()]);
        for members in order.chunk_by(|&one, &other| group(one) == group(other)) {
            (0..).zip(members).for_each(|(place, &id)| places[id as usize] = place);
            let targets = members.iter().flat_map(|&id| &sheets[id as usize].targets);
            tiers[group(members[0])] = 1 + targets.map(|&target| tiers[group(target)]).max().unwrap_or(0);
        }
        order.sort_by_key(|&id| tiers[group(id)]);
        Self { sheets, states, period, order, groups, places, tiers }
    }

    /// Gives some sweeps to each group that has anything to learn.
    pub fn run(&self, plane: &mut Plane, end_components: &[EndComponent], effort: Effort) -> Swept {
        let mut end_components: Vec<&EndComponent> = end_components.iter().collect();
        end_components.sort_by_key(|it| (self.group(it.members[0].sheet), it.members[0].foe));
        let work = Self::WORK_IN_A_SHEET * self.order.len() as u64;
        let (mut all, mut has_moved) = (
            Swept { work, overhead: 0, has_moved: false, has_settled: true },
            vec![false; self.sheets.len()],
        );
        if !plane.is_held {
            return all;
        }
        let tier = |id: SheetId| self.tiers[self.group(id) as usize];
        for tier in self.order.chunk_by(|&one, &other| tier(one) == tier(other)) {
            let mut due: Vec<(&[SheetId], Vec<Layer>)> = Vec::new();
            for group in tier.chunk_by(|&one, &other| self.group(one) == self.group(other)) {
                let is_stale = |&id: &SheetId| {
                    plane.layers[id as usize].settled_to.is_none_or(|settled| settled > effort.tolerance)
                        || self.sheets[id as usize].targets.iter().any(|&target| has_moved[target as usize])
                };
                if group.iter().any(is_stale) || !self.within(group, &end_components).is_empty() {
                    due.push((
                        group,
                        group.iter().map(|&id| std::mem::take(&mut plane.layers[id as usize])).collect(),
                    ));
                }
            }
            let effort = Effort { work: effort.work.saturating_sub(all.work + all.overhead), ..effort };
            let results = crew::map_with(&mut due, |updater: &mut RowUpdater, (group, own)| {
                let period = self.period.filter(|_| plane.goal == LOST && self.is_against_last_foe(group[0]));
                let band =
                    Band { sheets: self.sheets, group, own, rest: plane, places: &self.places, period };
                let end_components = self.within(group, &end_components);
                sweep(Sweeps { band, end_components, effort, updater })
            });
            for ((group, layers), swept) in due.into_iter().zip(results) {
                (all.work, all.has_settled) = (all.work + swept.work, all.has_settled && swept.has_settled);
                all.overhead += swept.overhead;
                for (&id, layer) in group.iter().zip(layers) {
                    has_moved[id as usize] = swept.has_moved;
                    plane.layers[id as usize] =
                        Layer { settled_to: swept.has_settled.then_some(effort.tolerance), ..layer };
                }
            }
        }
        all
    }

    fn group(&self, sheet: SheetId) -> u32 {
        self.groups[sheet as usize]
    }

    fn is_against_last_foe(&self, sheet: SheetId) -> bool {
        Layout::rank(self.states.row(sheet), Side::Enemy) == self.states.layout.opening.enemy.size()
    }

    fn within<'e>(&self, group: &[SheetId], sorted: &'e [&'e EndComponent]) -> &'e [&'e EndComponent] {
        let up_to = |group| sorted.partition_point(|it| self.group(it.members[0].sheet) < group);
        &sorted[up_to(self.group(group[0]))..up_to(self.group(group[0]) + 1)]
    }
}
