//! A battle in play: a position, its dice and how it came about.

use std::path::Path;

use super::array::DwemthysArray;
use super::creature::{Body, Creature};
use super::event::{Event, EventSink, Side, Silent};
use super::policy::{HeroDice, Policy};
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::{Referee, Refusal};
use super::turn::Turn;
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::SeededDice;
use crate::outcome::Outcome;
use crate::registry::Registry;

/// A battle between two lineups. One seed and the same commands give the same battle on every
/// platform and in every release.
#[derive(Clone, Debug)]
pub struct Battle {
    seed: u64,
    now: Moment,
    turns: u64,
    /// The key of each command played. `undo` replays these from the last checkpoint.
    keys: String,
    /// The opening, and the moment after every [`Self::CHECKPOINT`] turns.
    checkpoints: Vec<Moment>,
}

#[derive(Clone, Debug)]
struct Moment {
    position: Position,
    dice: SeededDice,
}

impl Battle {
    const CHECKPOINT: u64 = 2048;

    /// A lineup is a name, a path to a `.toml` file, `Name:1000` for many, or several of these
    /// with commas between.
    pub fn new(registry: &Registry, hero: &str, foe: &str, seed: u64) -> Result<Self, Error> {
        let here = Path::new("");
        Ok(Self::from_position(
            Position::opening(&registry.lineup(hero, here)?, &registry.lineup(foe, here)?)?,
            seed,
        ))
    }

    pub(crate) fn from_position(position: Position, seed: u64) -> Self {
        let now = Moment { position, dice: SeededDice::new(seed) };
        Self { seed, checkpoints: vec![now.clone()], now, turns: 0, keys: String::new() }
    }

    /// The side whose commands are played.
    pub fn hero(&self) -> &DwemthysArray {
        &self.now.position.hero
    }

    /// The side that answers.
    pub fn enemy(&self) -> &DwemthysArray {
        &self.now.position.enemy
    }

    /// How it ended for the hero, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.position.outcome()
    }

    /// How many turns have been played.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The key and the name of each of the hero's commands.
    pub fn commands(&self) -> impl Iterator<Item = (char, &str)> {
        self.hero().species().commands.iter().map(|command| (command.key, &*command.name))
    }

    /// Plays one turn, given a command's key or name. After an error (an unknown or refused
    /// command, or a formula that overflows) the battle is as it was, dice and all.
    pub fn play(&mut self, command: &str) -> Result<Vec<Event>, Error> {
        if self.outcome().is_some() {
            return Err(CombatProblem::BattleOver.into());
        }
        let Some(place) = self.hero().species().find(command) else {
            let error =
                Diagnostic::from(CombatProblem::NoSuchCommand(self.hero().name().into(), command.into()));
            return Err(error.suggest(command, self.commands().map(|(_, name)| name)).into());
        };
        if let Some(reason) = self.refusal(place)? {
            return Err(reason.into());
        }
        let (mut next, mut events) = (self.now.clone(), Vec::new());
        next.play(place, &mut events)?;
        self.keys.push(self.hero().species().commands[place].key);
        self.now = next;
        self.turns += 1;
        if self.turns.is_multiple_of(Self::CHECKPOINT) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(events)
    }

    /// Takes back the last turn and rewinds the dice. Gives whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.keys.pop().is_none() {
            return false;
        }
        self.turns -= 1;
        let checkpoint = (self.turns / Self::CHECKPOINT) as usize;
        self.checkpoints.truncate(checkpoint + 1);
        self.now = self.checkpoints[checkpoint].clone();
        let since: Vec<char> =
            self.keys.chars().rev().take((self.turns % Self::CHECKPOINT) as usize).collect();
        for key in since.into_iter().rev() {
            let place = self.hero().species().commands.iter().position(|command| command.key == key);
            let replayed = place.map(|place| self.now.play(place, &mut Silent));
            debug_assert!(matches!(replayed, Some(Ok(()))), "a turn that was played can be played again");
        }
        true
    }

    pub(crate) fn position(&self) -> &Position {
        &self.now.position
    }

    pub(crate) fn keys(&self) -> &str {
        &self.keys
    }

    /// The key that `policy` plays now, unless none of its rules applies.
    pub(crate) fn choose(&self, policy: &impl Policy) -> Result<Option<char>, Error> {
        let (position, dice) = (self.position(), &mut HeroDice { seed: self.seed, turns: self.turns });
        let pick = policy.choose(&mut Referee::new(position.cast()), position, dice)?;
        Ok(pick.map(|pick| self.hero().species().commands[pick.command].key))
    }

    /// Why the hero's command in this place would be refused, if it would.
    pub(crate) fn refusal(&self, place: usize) -> Result<Option<CombatProblem>, Error> {
        let (position, hero) = (self.position(), self.hero());
        let command = &hero.species().commands[place];
        let mut referee = Referee::new(position.cast());
        let Some(refusal) = referee.refusal(position, Side::Hero, &command.action)? else { return Ok(None) };
        let name = command.name.clone();
        Ok(Some(match (&command.action.refuse, refusal) {
            (Some(refuse), _) => CombatProblem::Refused(referee.fill(position, Side::Hero, refuse)?),
            (None, Refusal::Untimely(when)) => CombatProblem::Untimely(name, when.text().into()),
            (None, Refusal::Short { cost, price }) => {
                CombatProblem::Short(name, price, cost.name.clone(), hero.name().into(), hero.get(cost.slot))
            }
        }))
    }
}

impl Moment {
    fn play(&mut self, command: usize, sink: &mut impl EventSink) -> Result<(), Error> {
        let cast = self.position.cast().clone();
        let referee = &mut Referee::new(&cast);
        Ok(Turn { referee, position: &mut self.position, dice: &mut self.dice, sink }.play(command)?)
    }
}
