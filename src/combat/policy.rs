//! Who chooses the hero's commands when the player does not.

use super::action::LinkedRule;
use super::creature::{Body, Creature};
use super::event::Side;
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::{Pick, Referee};
use crate::creature::Reference;
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::dice::{Dice, Stream};
use crate::formula::{Fault, Formula, Name, Strategy};

pub trait Policy: Sync {
    /// The hero's next command, unless no rule applies. `dice` serve only `random`.
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault>;

    /// What to call each [`Pick::rule`].
    fn rules(&self) -> Vec<String>;
}

/// The dice of the hero's `random`. They follow from the seed and the turn alone, so they never
/// touch the game's dice, and `undo` and saves need not know of them.
pub struct HeroDice {
    pub seed: u64,
    /// How many turns have been played.
    pub turns: u64,
}

impl Dice for HeroDice {
    fn roll(&mut self, sides: i64) -> i64 {
        Stream::HeroRandom.dice(self.seed, self.turns).roll(sides)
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
        let (cast, heroes) = (position.cast(), position.hero.members());
        let (mut rules, mut names) = (vec![Vec::new(); cast.species.len()], Vec::new());
        for &hero in &heroes {
            let species = &cast.species[hero];
            let strategy = species.definition.strategy().unwrap_or(&random);
            rules[hero] = LinkedRule::link_all(strategy, &cast.slots, |typed| species.find(typed))?;
            rules[hero].iter_mut().for_each(|rule| rule.number += names.len());
            let whose = if heroes.len() > 1 { format!("{}: ", species.name) } else { String::new() };
            names.extend(strategy.rules.iter().map(|rule| format!("{whose}{}", rule.passage.text())));
        }
        Ok(Self { rules, names })
    }

    /// Every hero plays by a strategy that was typed, whose names somebody in the battle must have.
    pub fn typed(position: &Position, strategy: &Strategy) -> Result<Self, Error> {
        let (cast, heroes) = (position.cast(), position.hero.members());
        let commands = || heroes.iter().flat_map(|&hero| &cast.species[hero].commands);
        let mut findings = Findings::default();
        for typed in strategy.commands() {
            if !commands().any(|command| command.written.answers_to(command.key, typed.text())) {
                let problem = CombatProblem::NoSuchCommand(position.hero.name().into(), typed.text().into());
                findings.add(typed.blame(problem).suggest(typed.text(), commands().map(|it| &it.name)));
            }
        }
        for name in strategy.conditions().flat_map(Formula::names) {
            if !findings.is_full() {
                findings.keep(known_name(position, name));
            }
        }
        findings.into_result()?;
        let mut rules = vec![Vec::new(); cast.species.len()];
        for hero in heroes {
            rules[hero] = LinkedRule::link_all(strategy, &cast.slots, |it| cast.species[hero].find(it))?;
        }
        Ok(Self { rules, names: strategy.rules.iter().map(|rule| rule.passage.text().to_owned()).collect() })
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
        referee.pick(position, Side::Hero, &self.rules[position.hero.species_id()], dice)
    }

    fn rules(&self) -> Vec<String> {
        self.names.clone()
    }
}

fn known_name(position: &Position, name: &Name) -> Result<(), Diagnostic> {
    let slots = &position.cast().slots;
    match Reference::parse(name)? {
        Reference::Trait(_, wanted) | Reference::Start(_, wanted) if slots.get(wanted).is_none() => {
            let error = name.passage.blame(CombatProblem::NobodyHasTrait(wanted.into()));
            Err(error.suggest(wanted, slots.names().chain(["rank"])))
        }
        _ => Ok(()),
    }
}
