//! Lists the outcomes of one phase by running it on every sequence of rolls.

use super::every_roll::{EveryRoll, WIDEST};
use crate::combat::{Creature, Phase, Policy, Position, Referee, Side, Silent, Turn, blow_die};
use crate::dice::Dice;
use crate::formula::Fault;
use crate::odds::budget::{Cutoff, Meter};

/// One way for a phase to go.
pub struct Transition<'a> {
    pub position: &'a mut Position,
    /// There is no next phase once the turn is over.
    pub next: Option<Phase>,
    pub chance: f64,
    /// What the hero's blow dealt, or 0 in any other phase.
    pub damage: i64,
}

pub trait Visit: FnMut(Transition) -> Result<(), Cutoff> {}

impl<F: FnMut(Transition) -> Result<(), Cutoff>> Visit for F {}

pub struct Stepper<'a> {
    pub meter: Meter<'a>,
    referee: Referee<'a>,
    dice: EveryRoll,
    scratch: Position,
    volley: Volley,
    /// What one outcome costs on the meter. Creatures with hundreds of traits take longer to copy.
    price: u64,
}

/// Blows that start from one position and differ only in their weapon.
struct Volley {
    from: Position,
    landing: Position,
    /// The attacker, the weapon and the chance of each blow.
    blows: Vec<(Side, i64, f64)>,
    /// The sides of each blow's die, the blow, and the chance of each face.
    dice: Vec<(i64, Phase, f64)>,
}

impl<'a> Stepper<'a> {
    pub fn new(opening: &'a Position, meter: Meter<'a>) -> Self {
        let [scratch, from, landing] = std::array::from_fn(|_| opening.clone());
        Self {
            meter,
            referee: Referee::new(opening.cast()),
            dice: EveryRoll::default(),
            scratch,
            volley: Volley { from, landing, blows: Vec::new(), dice: Vec::new() },
            price: 1 + opening.cast().slots.width() as u64 / 64,
        }
    }

    pub fn usable(&mut self, position: &Position) -> Result<Vec<usize>, Cutoff> {
        let usable = self.referee.usable(position)?;
        self.meter.spend(usable.len() as u64)?;
        Ok(usable)
    }

    /// Each command that the policy may pick, with its chance. No command means that it is stuck.
    pub fn picks(
        &mut self,
        position: &Position,
        policy: &impl Policy,
    ) -> Result<Vec<(Option<usize>, f64)>, Cutoff> {
        let mut picks = Vec::new();
        self.dice.rewind();
        loop {
            let pick = policy.choose(&mut self.referee, position, &mut self.dice)?;
            self.meter.spend(1)?;
            picks.push((pick.map(|pick| pick.command), self.dice.settle(&mut self.meter)?));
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
            self.scratch.restore(from);
            let (next, damage) = step(&mut self.referee, &mut self.scratch, phase, &mut self.dice)?;
            let chance = self.dice.settle(&mut self.meter)?;
            self.meter.spend(self.price)?;
            if let Some(Phase::Blow { attacker, weapon }) = next {
                // The weapon is rolled last, so the blows of one volley come one after another.
                if self.scratch != self.volley.from {
                    self.release(visit)?;
                    self.volley.from.restore(&self.scratch);
                }
                self.volley.blows.push((attacker, weapon, chance));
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
        let Volley { from, landing, blows, dice } = &mut self.volley;
        if let [(attacker, weapon, chance @ ..1.0)] = blows[..] {
            // Other states may lead to the same blow, and will share its outcomes.
            blows.clear();
            landing.restore(from);
            let next = Some(Phase::Blow { attacker, weapon });
            return visit(Transition { position: landing, next, chance, damage: 0 });
        }
        dice.clear();
        for (attacker, weapon, chance) in blows.drain(..) {
            let sides = blow_die(from, attacker, weapon)?.max(1);
            dice.push((sides, Phase::Blow { attacker, weapon }, chance / sides as f64));
        }
        dice.sort_by_key(|&(sides, ..)| sides);
        let Some(&(sides, largest, _)) = dice.last() else { return Ok(()) };
        if sides > WIDEST {
            return Err(Cutoff::Spent);
        }
        let mut chance = 0.0;
        for face in (0..sides).rev() {
            while let Some((.., share)) = dice.pop_if(|(sides, ..)| *sides > face) {
                chance += share;
            }
            landing.restore(from);
            let (next, damage) = step(&mut self.referee, landing, largest, &mut LoadedDie(face))?;
            self.meter.spend(self.price)?;
            visit(Transition { position: landing, next, chance, damage })?;
        }
        Ok(())
    }
}

/// Runs one phase, and the empty `each_turn` phases after it. Gives the next, and the damage if
/// this was the hero's blow.
#[inline]
pub fn step(
    referee: &mut Referee,
    position: &mut Position,
    phase: Phase,
    dice: &mut impl Dice,
) -> Result<(Option<Phase>, i64), Fault> {
    let life = position.enemy.life();
    let mut turn = Turn { referee, position, dice, sink: &mut Silent };
    let mut next = turn.step(phase)?;
    let is_heros_blow = matches!(phase, Phase::Blow { attacker: Side::Hero, .. });
    let damage = if is_heros_blow { life - turn.position.enemy.life() } else { 0 };
    while let Some(Phase::EachTurn(side)) = next
        && turn.referee.species(turn.position.side(side)).each_turn.is_none()
    {
        next = turn.step(Phase::EachTurn(side))?;
    }
    Ok((next, damage))
}

/// Always shows this face.
struct LoadedDie(i64);

impl Dice for LoadedDie {
    fn roll(&mut self, _: i64) -> i64 {
        self.0
    }
}
