//! Who chooses the hero's commands when the player does not.

use super::action::LinkedRule;
use super::creature::{Body, Creature};
use super::place::Side;
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::{Pick, Referee};
use super::species::KeyedCommand;
use crate::creature::{HEAD_COUNTS, Reference};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::dice::{Dice, Stream, split_mix};
use crate::formula::{Fault, Formula, Name, Strategy, Whose, die_named};
use crate::limits;

pub trait Policy: Sync {
    /// The hero's next order, unless no rule applies. `dice` serve only `random` and its aim.
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault>;

    /// A move that overrules the rest at the start of a simulated battle.
    #[inline(always)]
    fn first_move(&self) -> Option<Pick> {
        None
    }

    /// As [`Self::choose`], but a hero that can do nothing else waits.
    #[inline(always)]
    fn next_move(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        if referee.stun(position, Side::Hero).is_none()
            && let Some(pick) = self.choose(referee, position, dice)?
        {
            return Ok(Some(pick));
        }
        referee.last_resort(position)
    }

    /// What to call each [`Pick::rule`].
    fn rules(&self) -> Vec<String>;
}

/// How far a battle has come. It is also the dice of the hero's `random`, which follow from the seed
/// and the move alone, so that they never touch the game's dice, and `undo` and saves need not know of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub seed: u64,
    /// Free commands are moves, but not turns.
    pub moves: u64,
    pub turns: u64,
    free_in_a_row: u64,
}

impl Clock {
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Counts a move that is about to be made.
    #[inline(always)]
    pub fn tick(&mut self, command: &KeyedCommand) -> Result<(), Fault> {
        if !command.is_free {
            (self.moves, self.turns, self.free_in_a_row) = (self.moves + 1, self.turns + 1, 0);
            return Ok(());
        }
        (self.moves, self.free_in_a_row) = (self.moves + 1, self.free_in_a_row + 1);
        if self.free_in_a_row <= limits::FREE_MOVES { Ok(()) } else { Err(endless(command)) }
    }
}

#[cold]
fn endless(command: &KeyedCommand) -> Fault {
    Diagnostic::from(CombatProblem::EndlessFreeMoves(command.name.clone())).into()
}

impl Dice for Clock {
    #[inline(always)]
    fn lend<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        work(&mut { *self })
    }

    /// Only a copy that has been lent is rolled, so its seed is free to move on for the next roll.
    fn roll(&mut self, sides: i64) -> i64 {
        let roll = Stream::HeroRandom.dice(self.seed, self.moves).roll(sides);
        self.seed = split_mix(self.seed, 0);
        roll
    }
}

/// Plays by a strategy.
#[derive(Debug)]
pub struct Autopilot {
    /// The rules of each species, by its place in the cast.
    rules: Vec<Vec<LinkedRule>>,
    names: Vec<String>,
}

impl Autopilot {
    /// Each hero plays by the strategy in its own file, or else at random.
    pub fn innate(position: &Position) -> Result<Self, Error> {
        let random = Strategy::parse(Passage::typed("random"))?;
        let (cast, heroes) = (position.cast(), position.members(Side::Hero));
        let (mut rules, mut names) = (vec![Vec::new(); cast.species.len()], Vec::new());
        for &hero in &heroes {
            let species = &cast.species[hero];
            let strategy = species.definition.strategy().unwrap_or(&random);
            rules[hero] = species.rules(strategy, &cast.slots)?;
            rules[hero].iter_mut().for_each(|rule| rule.number += names.len());
            let whose = if heroes.len() > 1 { format!("{}: ", species.name) } else { String::new() };
            names.extend(strategy.rules.iter().map(|rule| format!("{whose}{}", rule.passage.text())));
        }
        Ok(Self { rules, names })
    }

    /// Every hero plays by a strategy that was typed, whose names somebody in the battle must have.
    /// The word `own` means [`Self::innate`], unless a hero has a command of that name.
    pub fn typed(position: &Position, strategy: &Strategy) -> Result<Self, Error> {
        const OWN: &str = "own";
        if strategy.to_string().eq_ignore_ascii_case(OWN)
            && position.species(Side::Hero).all(|hero| hero.find(OWN).is_none())
        {
            return Self::innate(position);
        }
        let (cast, heroes) = (position.cast(), position.members(Side::Hero));
        vet(position, Side::Hero, strategy)?;
        let mut rules = vec![Vec::new(); cast.species.len()];
        for hero in heroes {
            rules[hero] = cast.species[hero].rules(strategy, &cast.slots)?;
        }
        Ok(Self { rules, names: strategy.rules.iter().map(|rule| rule.passage.text().to_owned()).collect() })
    }

    /// [`Policy::next_move`] in a duel, for any kind of creature.
    pub fn command(
        &self,
        referee: &mut Referee,
        position: &Position<impl Creature>,
        dice: &mut impl Dice,
    ) -> Result<Option<usize>, Fault> {
        let rules = &self.rules[position.hero.species_id()];
        if referee.stun(position, Side::Hero).is_none()
            && let Some(pick) = referee.pick(position, Side::Hero, rules, dice)?
        {
            return Ok(Some(pick.order.command));
        }
        Ok(referee.must_wait_in_a_duel(position)?.then(|| referee.species(&position.hero).waiting()))
    }
}

impl Policy for Autopilot {
    #[inline(always)]
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        let rules = &self.rules[position.hero.species_id()];
        if position.is_a_duel() {
            return referee.pick(position, Side::Hero, rules, dice);
        }
        std::hint::cold_path();
        let pick =
            dice.lend(move |dice| referee.pick_in_a_party(position, position.hero.place(), rules, dice))?;
        Ok(pick.map(Pick::repacked))
    }

    fn rules(&self) -> Vec<String> {
        self.names.clone()
    }
}

impl Position {
    /// The same position, with every foe answering by a strategy that was typed.
    pub fn answered_by(&self, strategy: &Strategy) -> Result<Self, Error> {
        vet(self, Side::Enemy, strategy)?;
        self.recast(Side::Enemy, |foe| foe.answering_by(strategy))
    }
}

/// Somebody on this side must have each command of a typed strategy, and somebody in the battle each name.
fn vet(position: &Position, side: Side, strategy: &Strategy) -> Result<(), Error> {
    // Every hero waits when it must, so a rule that says so is harmless.
    let can_play = |command: &&KeyedCommand| match side {
        Side::Hero => !command.written.is_hidden() || command.is_waiting(),
        Side::Enemy => !command.is_waiting(),
    };
    let commands = || position.species(side).flat_map(|species| &species.commands).filter(can_play);
    let mut findings = Findings::default();
    for typed in strategy.commands() {
        if !commands().any(|command| command.written.answers_to(command.key, typed.text())) {
            let problem =
                CombatProblem::NoSuchCommand(position.side(side).name().into(), typed.text().into());
            let names = commands().filter(|it| !it.is_waiting()).map(|it| &it.name);
            findings.add(typed.blame(problem).suggest(typed.text(), names));
        }
    }
    for name in strategy.conditions().flat_map(Formula::names) {
        let is_a_die = side == Side::Enemy && die_named(&name.path).is_some();
        if !is_a_die && !findings.is_full() {
            findings.keep(known_name(position, name));
        }
    }
    findings.into_result()
}

fn known_name(position: &Position, name: &Name) -> Result<(), Diagnostic> {
    let slots = &position.cast().slots;
    match Reference::parse(name)? {
        Reference::Trait(Whose::Own, count) if HEAD_COUNTS.contains(&count) => Ok(()),
        Reference::Trait(_, wanted) | Reference::Start(_, wanted) if slots.get(wanted).is_none() => {
            let error = name.passage.blame(CombatProblem::NobodyHasTrait(wanted.into()));
            Err(error.suggest(wanted, slots.names().chain(["rank"])))
        }
        Reference::Intent(_, wanted) if slots.intent_named(wanted).is_none() => {
            let error = name.passage.blame(CombatProblem::NobodyHasTrait(name.path.clone()));
            Err(error.suggest(wanted, slots.intents().map(|(known, _)| known)))
        }
        Reference::HitKind(_) | Reference::CommandKind(_) => {
            Err(name.passage.blame(CombatProblem::ReadBeforeItsStep))
        }
        _ => Ok(()),
    }
}
