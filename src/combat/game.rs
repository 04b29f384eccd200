//! A battle in play: a position, its dice and how it came about.

use std::path::Path;

use super::array::DwemthysArray;
use super::creature::{Body, Creature};
use super::event::{Event, EventSink, Side, Silent};
use super::policy::{Clock, Policy};
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::{Referee, Refusal};
use super::steps::Turn;
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::SeededDice;
use crate::history::History;
use crate::outcome::Outcome;
use crate::registry::Registry;

/// A battle between two lineups. One seed and the same commands give the same battle on every
/// platform and in every release.
#[derive(Clone, Debug)]
pub struct Battle {
    now: Moment,
    /// Nothing, for a caller that keeps its own.
    history: Option<History<Moment>>,
}

#[derive(Clone, Debug)]
struct Moment {
    position: Position,
    dice: SeededDice,
    clock: Clock,
}

impl Battle {
    /// A lineup is a name, a path to a `.toml` file, `Name:1000` for many, or several of these
    /// with commas between.
    pub fn new(registry: &Registry, hero: &str, foe: &str, seed: u64) -> Result<Self, Error> {
        let here = Path::new("");
        let opening = Position::opening(&registry.lineup(hero, here)?, &registry.lineup(foe, here)?)?;
        let (battle, _) = Self::without_history(opening, seed)?;
        Ok(Self { history: Some(History::new(battle.now.clone())), ..battle })
    }

    /// Also gives the events of the opening.
    pub(crate) fn without_history(mut position: Position, seed: u64) -> Result<(Self, Vec<Event>), Error> {
        let (cast, mut dice, mut events) = (position.cast().clone(), SeededDice::new(seed), Vec::new());
        Turn::new(&mut Referee::new(&cast), &mut position, &mut dice, &mut events).open()?;
        Ok((Self { now: Moment { position, dice, clock: Clock::new(seed) }, history: None }, events))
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

    /// How many turns have been played. A free command is none.
    pub fn turns(&self) -> u64 {
        self.now.clock.turns
    }

    /// The key and the name of each of the hero's commands. One that can use none of them plays `wait`.
    pub fn commands(&self) -> impl Iterator<Item = (char, &str)> {
        self.hero().species().offered().map(|(_, command)| (command.key, &*command.name))
    }

    /// The key and the name of each command that would not be refused now. That is `wait` for a hero
    /// that can do nothing else, and none once the battle is over.
    ///
    /// ```
    /// use dwemthy::{Battle, Registry};
    ///
    /// let mut registry = Registry::built_in();
    /// registry.define("name = 'Pacifist'\nextends = 'Rabbit'\ntraits.bombs = 0")?;
    /// let battle = Battle::new(&registry, "Pacifist", "Dragon", 1)?;
    /// assert_eq!(battle.usable()?, [('^', "boomerang"), ('/', "sword"), ('%', "lettuce")]);
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn usable(&self) -> Result<Vec<(char, &str)>, Error> {
        if self.outcome().is_some() {
            return Ok(Vec::new());
        }
        let places = Referee::new(self.position().cast()).usable(self.position())?;
        let commands = places.into_iter().map(|place| &self.hero().species().commands[place]);
        Ok(commands.map(|command| (command.key, &*command.name)).collect())
    }

    /// Plays one turn, given a command's key or name. After an error (an unknown or refused
    /// command, or a formula that overflows) the battle is as it was, dice and all.
    pub fn play(&mut self, command: &str) -> Result<Vec<Event>, Error> {
        if self.outcome().is_some() {
            return Err(CombatProblem::BattleOver.into());
        }
        let Some(place) = self.find(command)? else {
            let error =
                Diagnostic::from(CombatProblem::NoSuchCommand(self.hero().name().into(), command.into()));
            return Err(error.suggest(command, self.commands().map(|(_, name)| name)).into());
        };
        if let Some(reason) = self.refusal(place)? {
            return Err(reason.into());
        }
        let (mut next, mut events) = (self.now.clone(), Vec::new());
        next.play(place, &mut events)?;
        let key = self.hero().species().commands[place].key;
        self.history.iter_mut().for_each(|history| history.push(&key.to_string(), false, &next));
        self.now = next;
        Ok(events)
    }

    /// Takes back the last turn and rewinds the dice. Gives whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((mut moment, keys)) = self.history.as_mut().and_then(History::take_back) else {
            return false;
        };
        for key in keys {
            let replayed = moment
                .position
                .hero
                .species()
                .commands
                .iter()
                .position(|it| key.starts_with(it.key))
                .map(|place| moment.play(place, &mut Silent));
            debug_assert!(matches!(replayed, Some(Ok(()))), "a turn that was played can be played again");
        }
        self.now = moment;
        true
    }

    pub(crate) fn position(&self) -> &Position {
        &self.now.position
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.now.clock.moves == 0
    }

    pub(crate) fn must_wait(&self) -> Result<bool, Error> {
        Ok(Referee::new(self.position().cast()).must_wait(self.position())?)
    }

    /// The place of the hero's move with this key or name. A command of its own that is called `wait`
    /// is meant unless the hero can use none.
    pub(crate) fn find(&self, typed: &str) -> Result<Option<usize>, Error> {
        let hero = self.hero().species();
        let (own, waiting) = (hero.find(typed), &hero.commands[hero.waiting()]);
        let is_waiting =
            waiting.written.answers_to(waiting.key, typed) && (own.is_none() || self.must_wait()?);
        Ok(if is_waiting { Some(hero.waiting()) } else { own })
    }

    /// The key that `policy` plays now, unless none of its rules applies.
    pub(crate) fn choose(&self, policy: &impl Policy) -> Result<Option<char>, Error> {
        let (position, dice) = (self.position(), &mut { self.now.clock });
        let pick = policy.next_move(&mut Referee::new(position.cast()), position, dice)?;
        Ok(pick.map(|pick| self.hero().species().commands[pick.command].key))
    }

    /// Why the hero's command in this place would be refused, if it would.
    pub(crate) fn refusal(&self, place: usize) -> Result<Option<CombatProblem>, Error> {
        let (position, hero) = (self.position(), self.hero());
        let command = &hero.species().commands[place];
        let mut referee = Referee::new(position.cast());
        if command.is_waiting() {
            return Ok((!self.must_wait()?).then(|| CombatProblem::NoNeedToWait(hero.name().into())));
        }
        if let Some(effect) = referee.stun(position, Side::Hero) {
            return Ok(Some(CombatProblem::Stunned(hero.name().into(), effect.name.clone())));
        }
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
        self.clock.tick(&self.position.hero.species().commands[command])?;
        let cast = self.position.cast().clone();
        let referee = &mut Referee::new(&cast);
        Ok(Turn::new(referee, &mut self.position, &mut self.dice, sink).play(command)?)
    }
}
