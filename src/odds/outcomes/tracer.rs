//! Makes stencils, by running the rules once for each stretch of lives that they cannot tell apart.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::layout::{Cell, FARTHEST, Layout, Lives, narrow};
use super::probe::{Leeway, Probe};
use super::states::{SheetId, States};
use super::stencil::{Branch, LOST, Shift, Stencil, Stretch, Tap, WON};
use super::stepper::{Stepper, Transition};
use crate::combat::{Autopilot, Body, Creature, Phase, Position, Side};
use crate::dice::merge_equal;
use crate::odds::budget::price;
use crate::odds::budget::{Culprit, Cutoff, Meter};
use crate::outcome::Outcome;

/// A sheet, and what becomes of the foe's life and of the hero's.
type Landing = (SheetId, Shift, Shift);

const DEFEAT: Landing = (LOST, Shift::To(1), Shift::To(1));
const VICTORY: Landing = (WON, Shift::To(1), Shift::To(1));

pub struct Tracer<'a> {
    pub states: States,
    /// With none, the hero has a free choice.
    strategy: Option<&'a Autopilot>,
    stepper: Stepper<'a>,
    from: Position,
    landings: Vec<(Landing, f64)>,
    shared: FxHashSet<Arc<[Tap]>>,
    shared_bytes: u64,
}

impl<'a> Tracer<'a> {
    pub fn new(
        opening: &'a Position,
        lives: Lives,
        strategy: Option<&'a Autopilot>,
        meter: Meter<'a>,
    ) -> Self {
        let (states, stepper) =
            (States::new(Layout::new(opening, lives), WON + 1), Stepper::new(opening, meter));
        Self {
            states,
            strategy,
            stepper,
            from: opening.clone(),
            landings: Vec::new(),
            shared: FxHashSet::default(),
            shared_bytes: 0,
        }
    }

    /// The cell of a position between turns, or before the first.
    pub fn locate(&mut self, position: &Position) -> Result<Cell, Cutoff> {
        let next = (!position.is_open).then_some(Phase::OPENING);
        let sheet = self.states.intern(next, position);
        self.states.layout.cell(sheet, position).ok_or(Cutoff::TooWide(Culprit::Life))
    }

    pub fn bytes(&self) -> u64 {
        self.states.bytes() + self.shared_bytes
    }

    /// How many it has worked out.
    pub fn outcomes(&self) -> u64 {
        self.stepper.meter.spent
    }

    pub fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.stepper.meter
    }

    /// Whether the hero may play as it likes.
    pub fn is_free(&self) -> bool {
        self.strategy.is_none()
    }

    /// Whether the hero picks the branch on this sheet.
    pub fn is_choice(&self, sheet: SheetId) -> bool {
        self.is_free() && Layout::phase(self.states.row(sheet)).is_none()
    }

    pub fn trace(&mut self, sheet: SheetId, row: i32, columns: Range<i32>) -> Result<Stencil, Cutoff> {
        let next = self.states.layout.unpack(self.states.row(sheet), &mut self.from);
        let commands: Vec<Option<usize>> = if self.is_choice(sheet) {
            let hero = self.from.hero.species();
            hero.offered().map(|(place, _)| place).chain([hero.waiting()]).map(Some).collect()
        } else {
            vec![None]
        };
        let (branches, faults) = (Vec::new(), Vec::new());
        let everywhere = -FARTHEST..FARTHEST;
        let mut stencil = Stencil {
            rows: 0..=0,
            period: 1,
            row,
            columns: everywhere,
            branches,
            faults,
            reads_heros_life: false,
        };
        let mut foes = Leeway::ANY;
        for command in commands {
            let (mut taps, mut column, mut is_usable) = (Taps::default(), columns.start, false);
            while column < columns.end {
                self.states.layout.place(Cell { sheet, foe: row, hero: column }, &mut self.from);
                self.landings.clear();
                let result = self.run(next, command);
                let [hero, foe] = self.stepper.take_leeway();
                foes = foes.and(foe);
                stencil.reads_heros_life |= hero.is_read;
                let mut alike = self.columns_alike(column, hero);
                if column == columns.start {
                    stencil.columns.start = stencil.columns.start.max(alike.start);
                } else {
                    alike.start = column;
                }
                column = alike.end;
                is_usable |= !matches!(result, Ok(false));
                match result {
                    Ok(_) => taps.extend(alike, &mut self.landings),
                    Err(Cutoff::Fault(fault)) => stencil.faults.push((alike, fault)),
                    Err(cutoff) => return Err(cutoff),
                }
            }
            stencil.columns.end = stencil.columns.end.min(column);
            if is_usable {
                // There are fewer than 64 punctuation marks that can be keys.
                let (command, targets) = (command.unwrap_or(0) as u8, taps.targets.into_iter().collect());
                stencil.branches.push(Branch { command, targets, taps: self.share(taps.all) });
            }
        }
        stencil.branches.shrink_to_fit();
        let rows = i64::from(row).saturating_sub(foes.down)..=i64::from(row).saturating_add(foes.up);
        Ok(Stencil { rows, period: foes.period, ..stencil })
    }

    fn columns_alike(&self, column: i32, hero: Leeway) -> Range<i32> {
        let [down, up] = [hero.down, hero.up].map(|lives| match self.states.layout.lives {
            Lives::Dense { grain } if hero.period == 1 => (lives / grain).min(2 * i64::from(FARTHEST)) as i32,
            _ => 0,
        });
        (column - down).max(-FARTHEST).min(column)..(column + up).min(FARTHEST).max(column) + 1
    }

    fn share(&mut self, taps: Vec<Tap>) -> Arc<[Tap]> {
        self.shared.get(&taps[..]).cloned().unwrap_or_else(|| {
            self.shared_bytes += 64 + price::TAP * taps.len() as u64;
            let taps: Arc<[Tap]> = taps.into();
            self.shared.insert(taps.clone());
            taps
        })
    }

    /// Lists the landings from one cell. Gives whether the command can be used there: if not, it loses.
    fn run(&mut self, next: Option<Phase>, command: Option<usize>) -> Result<bool, Cutoff> {
        let phases = match (next, self.strategy) {
            (Some(_), _) => vec![(next, 1.0)],
            (None, Some(strategy)) => {
                let picks = self.stepper.picks(&self.from, strategy)?;
                picks.into_iter().map(|(command, chance)| (command.map(Phase::chosen), chance)).collect()
            }
            (None, None) => {
                let usable = self.stepper.usable(&self.from)?;
                vec![(command.filter(|command| usable.contains(command)).map(Phase::chosen), 1.0)]
            }
        };
        let Self { states, stepper, from, landings, .. } = self;
        for &(phase, picked) in &phases {
            let Some(phase) = phase else {
                landings.push((DEFEAT, picked));
                continue;
            };
            stepper.branch(from, phase, &mut |Transition { position, next, chance, .. }| {
                land(states, from, position, next, picked * chance, landings)
                    .ok_or(Cutoff::TooWide(Culprit::Life))
            })?;
        }
        Ok(self.strategy.is_some() || phases[0].0.is_some())
    }
}

/// Adds one outcome to the landings, unless a life is too large.
#[inline]
fn land(
    states: &mut States,
    from: &Position,
    to: &Position<Probe>,
    next: Option<Phase>,
    chance: f64,
    landings: &mut Vec<(Landing, f64)>,
) -> Option<()> {
    if next.is_none()
        && let Some(outcome) = to.outcome()
    {
        landings.push((if outcome == Outcome::Won { VICTORY } else { DEFEAT }, chance));
        return Some(());
    }
    let sheet = states.intern(next, to);
    let Lives::Dense { grain } = states.layout.lives else {
        landings.push(((sheet, Shift::To(1), Shift::To(1)), chance));
        return Some(());
    };
    // The shift in whole grains, and the life that is left over.
    let shift = |side: Side, grain: i64| {
        let (probe, before) = (to.side(side), from.side(side).life());
        let change = probe.peek().checked_sub(if probe.is_anchored { before } else { 1 })?;
        let grains = narrow(change.div_euclid(grain))?;
        Some((
            if probe.is_anchored { Shift::By(grains) } else { Shift::To(grains + 1) },
            change.rem_euclid(grain),
        ))
    };
    let ((foe, _), (hero, rest)) = (shift(Side::Enemy, 1)?, shift(Side::Hero, grain)?);
    // A life between two columns goes to each so often that its mean is kept.
    let upper = chance * rest as f64 / grain as f64;
    landings.push(((sheet, foe, hero), chance - upper));
    if rest > 0 {
        landings.push(((sheet, foe, hero.plus(1)), upper));
    }
    Some(())
}

/// Gathers the taps of a branch from left to right, joining those that are alike in neighbouring columns.
#[derive(Default)]
struct Taps {
    all: Vec<Tap>,
    targets: IndexSet<SheetId, FxBuildHasher>,
    latest: FxHashMap<(Landing, Stretch, u32), usize>,
}

impl Taps {
    /// A shorter stretch is no quicker than its outcomes one by one.
    const SHORTEST_STRETCH: usize = 8;

    fn extend(&mut self, columns: Range<i32>, landings: &mut Vec<(Landing, f64)>) {
        merge_equal(landings);
        let mut rest = &landings[..];
        while let Some(&(landing @ (target, foe, hero), chance)) = rest.first() {
            let length = |step: &dyn Fn(i32) -> Option<Landing>| {
                let is_next = |&(found, count): &(&(Landing, f64), i32)| {
                    Some(found.0) == step(count) && found.1 as f32 == chance as f32
                };
                rest.iter().zip(0..).take_while(is_next).count()
            };
            let across = length(&|count| {
                Some((target, foe, hero.plus(count))).filter(|_| matches!(hero, Shift::By(_)))
            });
            let down = length(&|count| {
                Some((target, foe.plus(count), hero)).filter(|it| matches!(it.1, Shift::By(..0)))
            });
            let (stretch, count) = match (across, down) {
                (Self::SHORTEST_STRETCH.., _) => (Stretch::Hero(across as i32), across),
                (_, Self::SHORTEST_STRETCH..) => (Stretch::Foe(down as i32), down),
                _ => (Stretch::One, 1),
            };
            let (place, chance) = (self.all.len(), (chance as f32).to_bits());
            let latest = self.latest.entry((landing, stretch, chance)).or_insert(place);
            match self.all.get_mut(*latest).filter(|tap| tap.columns.end == columns.start) {
                Some(tap) => tap.columns.end = columns.end,
                None => {
                    *latest = place;
                    let target = self.targets.insert_full(target).0 as u32;
                    self.all.push(Tap { columns: columns.clone(), target, foe, hero, stretch, chance });
                }
            }
            rest = &rest[count..];
        }
    }
}
