//! Simple ways to play, for battles that are too large to solve.

use crate::combat::{
    Action, Autopilot, Blow, Body, Creature, Order, Pick, Policy, Position, Referee, Side, Slot, SpeciesId,
};
use crate::creature::{Step, Target};
use crate::dice::Dice;
use crate::formula::Fault;
use crate::odds::guess::typical;

/// Plays its habit where that applies, and otherwise the hardest blow. It is stuck only when
/// every command is refused.
#[derive(Debug)]
pub struct Tactic {
    pub habit: Habit,
    /// Whether commands with a cost are kept for the last foe.
    pub is_thrifty: bool,
    /// What to call each rule of the habit.
    pub names: Vec<String>,
}

#[derive(Debug)]
pub enum Habit {
    None,
    /// The hero's own strategy.
    Innate(Autopilot),
    /// The same, but each command goes to the target that has the least life.
    Focused(Autopilot),
    Always(char),
    /// The same by name, since one key may mean something else to each hero.
    Named(String),
    Build(Build),
}

/// Plays a command while a trait that it raises is below a threshold: healing, training, poisoning.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    pub key: char,
    pub whose: Side,
    pub slot: Slot,
    pub below: i64,
    /// The one foe against which it is played, if not against all.
    pub against: Option<SpeciesId>,
}

impl Build {
    fn is_due(&self, position: &Position) -> bool {
        position.side(self.whose).get(self.slot) < self.below
            && self.against.is_none_or(|foe| foe == position.enemy.species_id())
    }
}

impl Tactic {
    fn hardest_blow(&self, referee: &mut Referee, position: &Position) -> Result<Option<Order>, Fault> {
        let is_saving = self.is_thrifty && position.enemy.rank() < position.enemy.size();
        let mut hardest = None;
        let hero = referee.species(&position.hero);
        for (number, command) in hero.offered() {
            let mut merit = (!is_saving || command.action.cost_count == 0, 0);
            for link in &command.chain {
                let link = &hero.commands[link.command];
                let victims = match link.written.target() {
                    Target::Enemy => 1,
                    Target::Enemies => position.standing(Side::Enemy).len() as i128,
                    Target::Ally | Target::Allies => 0,
                };
                merit.1 += victims * harm(&link.action, position);
            }
            if hardest.is_none_or(|(_, most)| merit > most)
                && let Some(order) = at_the_weakest(number, referee, position)?
            {
                hardest = Some((order, merit));
            }
        }
        Ok(hardest.map(|(order, _)| order))
    }
}

impl Policy for Tactic {
    #[inline]
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        let by_habit = match &self.habit {
            Habit::Innate(autopilot) => autopilot.choose(referee, position, dice)?,
            Habit::Focused(autopilot) => match autopilot.choose(referee, position, dice)? {
                Some(pick) => {
                    at_the_weakest(pick.order.command, referee, position)?.map(|order| Pick { order, ..pick })
                }
                None => None,
            },
            Habit::Always(key) => by_key(*key, referee, position)?,
            Habit::Named(name) => by_number(referee.species(&position.hero).find(name), referee, position)?,
            Habit::Build(build) if build.is_due(position) => by_key(build.key, referee, position)?,
            Habit::Build(_) | Habit::None => None,
        };
        if by_habit.is_some() {
            return Ok(by_habit);
        }
        Ok(self.hardest_blow(referee, position)?.map(|order| Pick { rule: self.names.len(), order }))
    }

    fn rules(&self) -> Vec<String> {
        let thrift = if self.is_thrifty { ", keeping supplies for the last foe" } else { "" };
        self.names.iter().cloned().chain([format!("hit hardest{thrift}")]).collect()
    }
}

#[inline]
fn by_key(key: char, referee: &mut Referee, position: &Position) -> Result<Option<Pick>, Fault> {
    let found = referee.species(&position.hero).offered().find(|(_, command)| command.key == key);
    by_number(found.map(|(number, _)| number), referee, position)
}

#[inline]
fn by_number(
    number: Option<usize>,
    referee: &mut Referee,
    position: &Position,
) -> Result<Option<Pick>, Fault> {
    let Some(number) = number else { return Ok(None) };
    Ok(at_the_weakest(number, referee, position)?.map(|order| Pick { rule: 0, order }))
}

/// Nothing, if the command would be refused.
#[inline(always)]
fn at_the_weakest(number: usize, referee: &mut Referee, position: &Position) -> Result<Option<Order>, Fault> {
    let command = &referee.species(&position.hero).commands[number];
    if position.is_a_duel() {
        return Ok(referee.refusal(position, Side::Hero, &command.action)?.is_none().then(|| number.into()));
    }
    let weakest = referee.targets(position, command)?.min_by_key(|&target| position.at(target).life());
    Ok(weakest.map(|target| command.order(number, target)))
}

/// A guess at twice the life that an action takes from the foe. It only ever ranks commands.
#[inline]
fn harm(action: &Action, position: &Position) -> i128 {
    let guess = |formula| i128::from(typical(formula, position));
    let strength = i128::from(position.hero.get(Slot::STRENGTH));
    let blow = match &action.blow {
        Some(Blow::Rolled(weapon)) => (strength + guess(weapon) - 1).max(0),
        Some(Blow::Exact(damage)) => 2 * guess(damage).max(0),
        None => 0,
    };
    let mut steps = 0;
    for change in &action.changes {
        match change.step {
            Step::Drain if change.slot == Slot::LIFE => steps += guess(&change.amount),
            Step::Inflict if change.slot == Slot::LIFE => steps -= guess(&change.amount),
            _ => {}
        }
    }
    blow + 2 * steps
}
