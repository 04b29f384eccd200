//! A battle in play: a position, its dice and how it came about.

use super::array::DwemthysArray;
use super::creature::Body;
use super::ending::Ending;
use super::event::{Event, EventSink, Silent};
use super::place::{Order, Side};
use super::policy::{Clock, Policy};
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::Referee;
use super::steps::Turn;
use crate::diagnostic::Error;
use crate::dice::SeededDice;
use crate::history::History;
use crate::outcome::Outcome;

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
    pub(crate) fn with_history(opening: Position, seed: u64) -> Result<Self, Error> {
        let (battle, _) = Self::without_history(opening, seed)?;
        Ok(Self { history: Some(History::new(battle.now.clone())), ..battle })
    }

    /// Also gives the events of the opening.
    pub(crate) fn without_history(mut position: Position, seed: u64) -> Result<(Self, Vec<Event>), Error> {
        let (cast, mut dice, mut events) = (position.cast().clone(), SeededDice::new(seed), Vec::new());
        Turn::new(&mut Referee::new(&cast), &mut position, &mut dice, &mut events).open()?;
        Ok((Self { now: Moment { position, dice, clock: Clock::new(seed) }, history: None }, events))
    }

    /// The side whose commands are played. In a party, it is the member who is to move.
    pub fn hero(&self) -> &DwemthysArray {
        &self.now.position.hero
    }

    /// The side that answers. In a party, it is the first member that stands.
    pub fn enemy(&self) -> &DwemthysArray {
        &self.now.position.enemy
    }

    /// Whoever is in each place on this side, and whether they still stand. A duel has one place a side.
    pub fn places(&self, side: Side) -> impl Iterator<Item = (&DwemthysArray, bool)> {
        let position = self.position();
        let is_beaten = position.ending().is_some_and(|ending| ending.side() == side);
        let stands =
            move |place| !is_beaten && position.standing(side).has(place) && !position.at(place).is_dead();
        position.places(side).map(move |place| (position.at(place), stands(place)))
    }

    /// How it ended for the hero, once it has. A draw is `Lost`, and [`Self::ending`] tells more.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.position.outcome()
    }

    /// What became of the last creature to go, once it is over.
    ///
    /// ```
    /// use dwemthy::{Battle, Ending, Outcome, Registry};
    ///
    /// let mut registry = Registry::built_in();
    /// registry.define("name = 'Hare'\nextends = 'Rabbit'\ncommands.bolt.leave = true")?;
    /// let mut battle = Battle::new(&registry, "Hare", "Dragon", 1)?;
    /// battle.play("bolt")?;
    /// assert_eq!((battle.ending(), battle.outcome()), (Some(Ending::HeroLeft), Some(Outcome::Lost)));
    /// assert!(Ending::HeroLeft.is_a_draw());
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        self.now.position.ending()
    }

    /// How many turns have been played. A free command is none. Among parties, a turn is a whole round.
    pub fn turns(&self) -> u64 {
        self.position().melee.as_ref().map_or(self.now.clock.turns, |melee| melee.rounds_played())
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
        let mut orders = Referee::new(self.position().cast()).orders(self.position())?;
        orders.dedup_by_key(|order| order.command);
        let commands = orders.into_iter().map(|order| self.position().command(order));
        Ok(commands.map(|command| (command.key, &*command.name)).collect())
    }

    /// Plays one move, given a command's key or name, and all that follows up to the hero's next choice. Among
    /// parties a target may follow, as in `mend Porter` or `hit 2`. After an error (an unknown or refused
    /// command, or a formula that overflows) the battle is as it was, dice and all.
    pub fn play(&mut self, command: &str) -> Result<Vec<Event>, Error> {
        if self.outcome().is_some() {
            return Err(CombatProblem::BattleOver.into());
        }
        let order = self.position().read(command)?;
        if let Some(reason) = self.position().refusal(order)? {
            return Err(reason.into());
        }
        let (mut next, mut events) = (self.now.clone(), Vec::new());
        next.play(order, &mut events)?;
        self.history
            .iter_mut()
            .for_each(|history| history.push(&self.now.position.spell(order), false, &next));
        self.now = next;
        Ok(events)
    }

    /// Takes back the last move and rewinds the dice. Gives whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((mut moment, lines)) = self.history.as_mut().and_then(History::take_back) else {
            return false;
        };
        for line in lines {
            let replayed = moment.position.read(line).and_then(|order| moment.play(order, &mut Silent));
            assert!(replayed.is_ok(), "a turn that was played can be played again");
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

    /// What `policy` orders now, unless none of its rules applies.
    pub(crate) fn choose(&self, policy: &impl Policy) -> Result<Option<Order>, Error> {
        let (position, dice) = (self.position(), &mut { self.now.clock });
        Ok(policy.next_move(&mut Referee::new(position.cast()), position, dice)?.map(|pick| pick.order))
    }
}

impl Moment {
    fn play(&mut self, order: Order, sink: &mut impl EventSink) -> Result<(), Error> {
        self.clock.tick(self.position.command(order))?;
        let cast = self.position.cast().clone();
        let referee = &mut Referee::new(&cast);
        Ok(Turn::new(referee, &mut self.position, &mut self.dice, sink).obey(order)?)
    }
}
