//! Bounds for lives that can grow past any grid, from the battle that an immortal hero would have.
//!
//! Where no formula reads the hero's life, a mortal's battle is an immortal's until it dies. That leaves
//! one life to follow, the foe's, and it too may grow without limit. But from some point on its stencils
//! only repeat, and if they drift upwards, Lundberg's inequality bounds the chance ever to come down.

use indexmap::IndexMap;

use crate::combat::{Body, Creature, Position, Side, Stage};
use crate::creature::Trigger;
use crate::odds::budget::{Meter, OddsBudget};
use crate::odds::outcomes::{
    Branch, Cell, FARTHEST, LOST, Layout, Lives, SheetId, Shift, Stencil, Tracer, WON, least_common_multiple,
};
use crate::watch::Watch;

/// More life than any one phase takes.
const PLENTY: i32 = FARTHEST / 2;
const MOST_STENCILS: usize = 20_000;
/// Of the last foe: its sheets, times the lives that are followed.
const MOST_CELLS: usize = 400_000;
/// How many outcomes may be looked at, in all the sweeps.
const MOST_LOOKS: usize = 200_000_000;

/// What an immortal's battle proves of a mortal's.
#[derive(Clone, Copy, Debug)]
pub struct Immortal {
    /// Nobody beats the last foe more often.
    pub ceiling: f64,
    /// This much more life never makes the last foe easier, since best play against the larger life
    /// could be copied against the smaller, move for move.
    pub period: Option<i32>,
}

impl Immortal {
    pub const UNKNOWN: Self = Self { ceiling: 1.0, period: None };

    pub fn study(opening: &Position, budget: OddsBudget, watch: &dyn Watch) -> Self {
        let hero = &opening.hero;
        let dies_once =
            hero.rank() == hero.size() && hero.species().hooks[Trigger::Death as usize].is_empty();
        let mut tracer =
            Tracer::new(opening, Lives::EXACT, None, Meter::new(budget.outcomes / 16, None, watch));
        let Some(fight) = dies_once.then(|| LastFight::find(opening, &mut tracer)).flatten() else {
            return Self::UNKNOWN;
        };
        Self {
            ceiling: fight.solve(MOST_LOOKS.min((budget.work / 64) as usize), watch).unwrap_or(1.0),
            // A hook could make something of the death, or of the life before it.
            period: (opening.cast().is_plain && fight.threshold == 1).then_some(fight.period),
        }
    }
}

/// For each command, its outcomes: a sheet, what becomes of the foe's life, and a chance.
type Commands = Vec<Vec<(usize, Shift, f64)>>;

/// The immortal's fight with the last foe. Its sheets are numbered afresh, after the two ends.
struct LastFight {
    /// Stencils for every life of the foe.
    sheets: Vec<Vec<(Stencil, Commands)>>,
    /// Each way in which the fight can begin.
    entries: Vec<(usize, i32)>,
    /// From this life on, the stencils repeat with this period.
    threshold: i32,
    period: i32,
}

impl LastFight {
    /// Traces every sheet that the immortal could reach, at every life of the foe.
    fn find(opening: &Position, tracer: &mut Tracer) -> Option<Self> {
        let (start, last) = (tracer.locate(opening).ok()?, opening.enemy.size());
        let (mut all, mut room) = (Vec::new(), MOST_STENCILS);
        let mut id = WON + 1;
        while (id as usize) < tracer.states.len() {
            all.push((id, every_stencil(tracer, id, &mut room)?));
            id += 1;
        }
        all.sort_by_key(|&(id, _)| Layout::lateness(tracer.states.row(id)));
        let is_last = |id| id > WON && Layout::rank(tracer.states.row(id), Side::Enemy) == last;
        let (own, earlier): (IndexMap<_, _>, IndexMap<_, _>) =
            all.into_iter().partition(|&(id, _)| is_last(id));
        let numbers: IndexMap<SheetId, usize> =
            [LOST, WON].iter().chain(own.keys()).copied().zip(0..).collect();
        let mut entries = Vec::from_iter(is_last(start.sheet).then(|| (numbers[&start.sheet], start.foe)));
        for (target, tap) in earlier.values().flatten().flat_map(Stencil::taps) {
            match tap.foe {
                _ if target != WON && !is_last(target) => {}
                Shift::To(life) => entries.push((numbers[&target], life)),
                Shift::By(_) => return None,
            }
        }
        let (mut threshold, mut period) = (1, 1);
        for stencil in own.values().flatten().filter(|stencil| is_endless(stencil)) {
            threshold = threshold.max(*stencil.rows.start());
            period = least_common_multiple(period, stencil.period);
        }
        let sheets = own.into_values().map(|stencils| {
            let commands: Vec<_> = stencils.iter().map(|stencil| commands(stencil, &numbers)).collect();
            stencils.into_iter().zip(commands).collect()
        });
        let sheets: Vec<_> = [Vec::new(), Vec::new()].into_iter().chain(sheets).collect();
        let period =
            i32::try_from(period).ok().filter(|&period| period as usize * sheets.len() < MOST_CELLS / 100)?;
        Some(Self { sheets, entries, threshold: threshold.try_into().ok()?, period })
    }

    fn commands(&self, sheet: usize, life: i32) -> Option<&Commands> {
        self.sheets[sheet].iter().find(|(stencil, _)| stencil.serves(life)).map(|(_, commands)| commands)
    }

    /// Value iteration, downwards from Lundberg's bound, which also serves beyond the lives followed.
    fn solve(&self, mut looks: usize, watch: &dyn Watch) -> Option<f64> {
        let (rate, weights) = self.steepest_decay()?;
        let bound = |sheet: usize, life: i32| match sheet as SheetId {
            LOST => 0.0,
            WON => 1.0,
            _ => (weights[self.residue(sheet, life)] * (rate * f64::from(self.threshold - life)).exp())
                .min(1.0),
        };
        let deepest = self.sheets.iter().flatten().flat_map(|(stencil, _)| stencil.taps());
        let lowest = deepest.map(|(_, tap)| tap.foe.of(1)).min()?.min(1);
        let highest = self.entries.iter().map(|&(_, life)| life).max()?.saturating_add((6.0 / rate) as i32);
        let width = (highest as usize).saturating_add(lowest.unsigned_abs() as usize + 1);
        let lives = lowest..if width * self.sheets.len() <= MOST_CELLS { highest } else { lowest };
        let cells = lives.clone().flat_map(|life| (0..self.sheets.len()).map(move |sheet| (sheet, life)));
        let (mut values, commands): (Vec<f64>, Vec<_>) =
            cells.clone().map(|(sheet, life)| (bound(sheet, life), self.commands(sheet, life))).unzip();
        let value = |values: &[f64], sheet: usize, life: i32| match lives.contains(&life) {
            true => values[(life - lowest) as usize * self.sheets.len() + sheet],
            false => bound(sheet, life),
        };
        let answer = |values: &[f64]| {
            self.entries.iter().map(|&(sheet, life)| value(values, sheet, life)).fold(0.0, f64::max)
        };
        let mut has_moved = true;
        while has_moved && looks > 0 && !watch.interrupted() {
            has_moved = false;
            for (place, ((_, life), commands)) in cells.clone().zip(&commands).enumerate() {
                let Some(commands) = commands else { continue };
                let worth = |outcomes: &Vec<(usize, Shift, f64)>| {
                    looks = looks.saturating_sub(outcomes.len());
                    outcomes
                        .iter()
                        .map(|&(next, foe, chance)| chance * value(&values, next, foe.of(life)))
                        .sum()
                };
                let best = commands.iter().map(worth).fold(0.0, f64::max);
                has_moved |= best < 0.999 * values[place];
                values[place] = values[place].min(best);
            }
        }
        Some(answer(&values))
    }

    fn residue(&self, sheet: usize, life: i32) -> usize {
        sheet * self.period as usize + life.rem_euclid(self.period) as usize
    }

    /// The highest rate for which [`Self::weights`] finds any, by bisection.
    fn steepest_decay(&self) -> Option<(f64, Vec<f64>)> {
        let (mut found, mut low, mut high) = (None, 1e-5_f64, 1.0);
        for _ in 0..10 {
            let rate = (low * high).sqrt();
            match self.weights(rate) {
                Some(weights) => (found, low) = (Some((rate, weights)), rate),
                None => high = rate,
            }
        }
        found
    }

    /// Weights of at least 1, by sheet and residue, such that no command raises the mean of
    /// `weight * exp(-rate * life)`. That then bounds the chance to bring the life below the threshold.
    fn weights(&self, rate: f64) -> Option<Vec<f64>> {
        const ROUNDS: usize = 200;
        // The overshoot brings the weights past their limit, which they would otherwise never reach.
        const OVERSHOOT: f64 = 1.0001;
        let mut cells = Vec::new();
        for sheet in WON as usize + 1..self.sheets.len() {
            for life in self.threshold..self.threshold + self.period {
                let tilted = |&(next, foe, chance): &(usize, Shift, f64)| match foe {
                    Shift::By(change) => {
                        Some((self.residue(next, life + change), chance * (-rate * f64::from(change)).exp()))
                    }
                    Shift::To(_) => None,
                };
                let commands =
                    self.commands(sheet, life)?.iter().map(|outcomes| outcomes.iter().map(tilted).collect());
                cells.push((self.residue(sheet, life), commands.collect::<Option<Vec<Vec<_>>>>()?));
            }
        }
        let mut weights = vec![1.0; self.sheets.len() * self.period as usize];
        for _ in 0..ROUNDS {
            let mut hold = true;
            for (place, commands) in &cells {
                let mean = |outcomes: &Vec<(usize, f64)>| {
                    outcomes.iter().map(|&(next, tilt)| tilt * weights[next]).sum()
                };
                let most = commands.iter().map(mean).fold(0.0, f64::max);
                if most > weights[*place] {
                    (weights[*place], hold) = (most * OVERSHOOT, false);
                }
            }
            if hold {
                return weights.iter().all(|weight| weight.is_finite()).then_some(weights);
            }
        }
        None
    }
}

/// Stencils that between them serve every life of the foe. Nothing if the hero's life matters.
fn every_stencil(tracer: &mut Tracer, sheet: SheetId, room: &mut usize) -> Option<Vec<Stencil>> {
    // Only between a blow and its magick can a life be below 1, and without hooks only the victim's.
    let is_plain = tracer.states.layout.opening.cast().is_plain;
    let is_magick = Layout::phase(tracer.states.row(sheet))
        .is_some_and(|phase| phase.stage == Stage::Magick && (phase.side == Side::Hero || !is_plain));
    let (mut life, mut stencils) = (if is_magick { -PLENTY } else { 1 }, Vec::new());
    let (mut endless_in_a_row, mut period) = (0, 1);
    while endless_in_a_row < period {
        *room = room.checked_sub(1)?;
        let stencil = tracer.trace(sheet, life, PLENTY..PLENTY + 1).ok()?;
        let sets_life = stencil.taps().any(|(target, tap)| target > WON && matches!(tap.hero, Shift::To(_)));
        if stencil.reads_heros_life || sets_life || !stencil.faults.is_empty() {
            return None;
        }
        endless_in_a_row = if is_endless(&stencil) { endless_in_a_row + 1 } else { 0 };
        period = least_common_multiple(period, stencil.period);
        life = if stencil.period > 1 || is_endless(&stencil) { life } else { *stencil.rows.end() as i32 } + 1;
        stencils.push(stencil);
    }
    Some(stencils)
}

fn is_endless(stencil: &Stencil) -> bool {
    *stencil.rows.end() >= PLENTY.into()
}

/// Less the hero's life, which leaves many outcomes alike.
fn commands(stencil: &Stencil, numbers: &IndexMap<SheetId, usize>) -> Commands {
    let from = Cell { sheet: LOST, foe: 0, hero: PLENTY };
    let outcomes = |branch: &Branch| {
        let mut merged: IndexMap<(usize, Shift), f64> = IndexMap::new();
        for (target, tap) in branch.taps() {
            for (next, chance) in tap.outcomes(from) {
                let foe = if let Shift::By(_) = tap.foe { Shift::By(next.foe) } else { tap.foe };
                *merged.entry((numbers[&target], foe)).or_default() += chance;
            }
        }
        merged.into_iter().map(|((sheet, foe), chance)| (sheet, foe, chance)).collect()
    };
    stencil.branches.iter().map(outcomes).collect()
}
