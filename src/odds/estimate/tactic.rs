//! Simple ways to play, for battles that are too large to solve.

use crate::combat::{
    Action, Autopilot, Blow, Body, Creature, Pick, Policy, Position, Referee, Side, Slot, SpeciesId,
};
use crate::creature::Step;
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
    Always(char),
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
    fn hardest_blow(&self, referee: &mut Referee, position: &Position) -> Result<Option<usize>, Fault> {
        let is_saving = self.is_thrifty && position.enemy.rank() < position.enemy.size();
        let mut hardest = None;
        let hero = referee.species(&position.hero);
        for (place, command) in hero.offered() {
            let harm: i128 =
                command.chain.iter().map(|link| harm(&hero.commands[link.command].action, position)).sum();
            let merit = (!is_saving || command.action.costs == 0, harm);
            if hardest.is_none_or(|(_, most)| merit > most)
                && referee.refusal(position, Side::Hero, &command.action)?.is_none()
            {
                hardest = Some((place, merit));
            }
        }
        Ok(hardest.map(|(place, _)| place))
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
            Habit::Always(key) => by_key(*key, referee, position)?,
            Habit::Build(build) if build.is_due(position) => by_key(build.key, referee, position)?,
            Habit::Build(_) | Habit::None => None,
        };
        if by_habit.is_some() {
            return Ok(by_habit);
        }
        Ok(self.hardest_blow(referee, position)?.map(|command| Pick { rule: self.names.len(), command }))
    }

    fn rules(&self) -> Vec<String> {
        let thrift = if self.is_thrifty { ", keeping supplies for the last foe" } else { "" };
        self.names.iter().cloned().chain([format!("hit hardest{thrift}")]).collect()
    }
}

#[inline]
fn by_key(key: char, referee: &mut Referee, position: &Position) -> Result<Option<Pick>, Fault> {
    let commands = &referee.species(&position.hero).commands;
    let Some(command) =
        commands.iter().position(|command| command.key == key && !command.written.is_hidden())
    else {
        return Ok(None);
    };
    let refusal = referee.refusal(position, Side::Hero, &commands[command].action)?;
    Ok(refusal.is_none().then_some(Pick { rule: 0, command }))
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
    let steps =
        action.changes.iter().filter(|change| change.slot == Slot::LIFE).map(|change| match change.step {
            Step::Drain => guess(&change.amount),
            Step::Inflict => -guess(&change.amount),
            Step::Cost | Step::Gain | Step::Set => 0,
        });
    blow + 2 * steps.sum::<i128>()
}
