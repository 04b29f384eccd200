//! Lists the outcomes of one phase by running it on every sequence of rolls.

use super::probe::{Leeway, Probe};
use crate::combat::{Autopilot, Creature, Harm, Phase, Position, Referee, Side, Stage, Turn, blow_die};
use crate::dice::{Dice, Spread};
use crate::every_roll::{EveryRoll, WIDEST};
use crate::formula::Fault;
use crate::odds::budget::{Culprit, Cutoff, Meter};

/// One way for a phase to go.
pub struct Transition<'a> {
    pub position: &'a mut Position<Probe>,
    /// There is no next phase once the turn is over.
    pub next: Option<Phase>,
    pub chance: f64,
    /// What the hero took off the foe.
    pub damage: i64,
}

pub trait Visit: FnMut(Transition) -> Result<(), Cutoff> {}

impl<F: FnMut(Transition) -> Result<(), Cutoff>> Visit for F {}

pub struct Stepper<'a> {
    pub meter: Meter<'a>,
    referee: Referee<'a>,
    dice: EveryRoll,
    scratch: Position<Probe>,
    volley: Volley,
    /// What one outcome costs on the meter. Creatures with hundreds of traits take longer to copy.
    price: u64,
}

/// Blows that start from one position and differ only in their weapon.
struct Volley {
    from: Position<Probe>,
    landing: Position<Probe>,
    /// The blow, less its weapon.
    phase: Phase,
    /// For what the hooks roll once the blow has its face.
    later_dice: EveryRoll,
    /// Each weapon with its chance.
    blows: Vec<(i64, f64)>,
    /// The sides of each blow's die, and the chance of each face.
    dice: Vec<(i64, f64)>,
}

impl<'a> Stepper<'a> {
    pub fn new(opening: &'a Position, meter: Meter<'a>) -> Self {
        let scratch = Position::probing(opening);
        let (from, landing) = (scratch.clone(), scratch.clone());
        Self {
            meter,
            referee: Referee::new(opening.cast()),
            dice: EveryRoll::default(),
            scratch,
            volley: Volley {
                from,
                landing,
                phase: Phase::chosen(0),
                later_dice: EveryRoll::default(),
                blows: Vec::new(),
                dice: Vec::new(),
            },
            price: 1 + opening.cast().slots.width() as u64 / 64,
        }
    }

    /// What has been asked about each side's life since the last call.
    pub fn take_leeway(&mut self) -> [Leeway; 2] {
        Side::BOTH.map(|side| self.scratch.side(side).take_leeway())
    }

    pub fn usable(&mut self, position: &Position) -> Result<Vec<usize>, Cutoff> {
        self.scratch.start_from(position);
        let usable = self.referee.usable(&self.scratch)?;
        self.meter.spend(usable.len() as u64)?;
        Ok(usable)
    }

    /// Each command that the strategy may pick, with its chance. No command means that it is stuck.
    pub fn picks(
        &mut self,
        position: &Position,
        strategy: &Autopilot,
    ) -> Result<Vec<(Option<usize>, f64)>, Cutoff> {
        let mut picks = Vec::new();
        self.dice.rewind();
        self.scratch.start_from(position);
        loop {
            let command = strategy.command(&mut self.referee, &self.scratch, &mut self.dice)?;
            self.meter.spend(1)?;
            picks.push((command, self.meter.settle(&self.dice)?));
            if !self.dice.advance() {
                return Ok(picks);
            }
        }
    }

    /// Visits each outcome, perhaps going on through the blow that follows. The chances add up to 1.
    pub fn branch(&mut self, from: &Position, phase: Phase, visit: &mut impl Visit) -> Result<(), Cutoff> {
        self.dice.rewind();
        self.volley.blows.clear();
        loop {
            self.scratch.start_from(from);
            let result = stride(&mut self.referee, &mut self.scratch, phase, &mut self.dice);
            // A sequence that is too wide ends on made-up values, so its faults mean nothing.
            let (chance, (next, damage)) = (self.meter.settle(&self.dice)?, result?);
            self.meter.spend(self.price)?;
            if let Some(mut blow) = next.filter(|next| next.stage == Stage::Blow && damage == 0) {
                // The weapon is rolled last, so the blows of one volley come one after another.
                let weapon = std::mem::take(&mut blow.weapon);
                if self.scratch != self.volley.from || blow != self.volley.phase {
                    self.release(visit)?;
                    self.volley.from.go_on_from(&self.scratch);
                    self.volley.phase = blow;
                }
                self.volley.blows.push((weapon, chance));
            } else {
                visit(Transition { position: &mut self.scratch, next, chance, damage })?;
            }
            if !self.dice.advance() {
                return self.release(visit);
            }
        }
    }

    /// Visits the outcomes of the volley. A weapon only sets the [`blow_die`], so it is enough to run
    /// each face of the largest die once. That spares the Rabbit's sword 20 outcomes in 21.
    fn release(&mut self, visit: &mut impl Visit) -> Result<(), Cutoff> {
        let Volley { from, landing, phase, later_dice, blows, dice } = &mut self.volley;
        if let [(weapon, chance @ ..1.0)] = blows[..] {
            // Other states may lead to the same blow, and will share its outcomes.
            blows.clear();
            landing.go_on_from(from);
            let mut next = *phase;
            next.weapon = weapon;
            return visit(Transition { position: landing, next: Some(next), chance, damage: 0 });
        }
        dice.clear();
        for (weapon, chance) in blows.drain(..) {
            let sides = blow_die(from, phase.side, weapon)?.max(1);
            dice.push((sides, chance / sides as f64));
        }
        dice.sort_by_key(|&(sides, _)| sides);
        let Some(&(sides, _)) = dice.last() else { return Ok(()) };
        if sides > WIDEST {
            return Err(Cutoff::TooWide(Culprit::Die(sides)));
        }
        let mut chance = 0.0;
        for face in (0..sides).rev() {
            while let Some((_, share)) = dice.pop_if(|(sides, _)| *sides > face) {
                chance += share;
            }
            later_dice.rewind();
            loop {
                landing.go_on_from(from);
                let mut loaded = LoadedDice { first: Some(face), rest: later_dice };
                let result = stride(&mut self.referee, landing, *phase, &mut loaded);
                let (chance, (next, damage)) = (chance * self.meter.settle(later_dice)?, result?);
                self.meter.spend(self.price)?;
                visit(Transition { position: landing, next, chance, damage })?;
                if !later_dice.advance() {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// A [`step`], and the magick too after a blow that is far more than enough.
#[inline]
fn stride(
    referee: &mut Referee,
    position: &mut Position<Probe>,
    phase: Phase,
    dice: &mut impl Dice,
) -> Result<(Option<Phase>, i64), Fault> {
    match step(referee, position, phase, dice)? {
        (Some(next), damage)
            if next.stage == Stage::Magick && position.side(next.side.other()).is_overkilled() =>
        {
            Ok((step(referee, position, next, dice)?.0, damage))
        }
        done => Ok(done),
    }
}

/// Runs one phase, and after it those that do nothing, which spares a sheet for each. Gives
/// the next, and the life that the hero's attack took off the foe.
#[inline]
pub fn step(
    referee: &mut Referee,
    position: &mut Position<impl Creature>,
    phase: Phase,
    dice: &mut impl Dice,
) -> Result<(Option<Phase>, i64), Fault> {
    let mut harm = Harm::default();
    let mut next = Turn::new(referee, position, dice, &mut harm).step(phase)?;
    let is_heros_attack =
        phase.side == Side::Hero && matches!(phase.stage, Stage::Chosen | Stage::Command | Stage::Blow);
    let damage = if is_heros_attack { harm.0[Side::Enemy as usize] } else { 0 };
    while let Some(phase) = next.filter(|&next| referee.is_uneventful(position, next)) {
        next = Turn::new(referee, position, dice, &mut harm).step(phase)?;
    }
    Ok((next, damage))
}

/// Shows a given face first, and then leaves the rolling to other dice.
struct LoadedDice<'a> {
    first: Option<i64>,
    rest: &'a mut EveryRoll,
}

impl Dice for LoadedDice<'_> {
    const DRAWS: bool = true;

    fn roll(&mut self, sides: i64) -> i64 {
        self.first.take().unwrap_or_else(|| self.rest.roll(sides))
    }

    fn roll_for(&mut self, sides: i64, result: fn(i64) -> i64) -> i64 {
        self.rest.roll_for(sides, result)
    }

    fn draw<E>(
        &mut self,
        formula: &str,
        spread: impl FnOnce() -> Result<Option<Spread>, E>,
    ) -> Result<i64, E> {
        self.rest.draw(formula, spread)
    }
}
