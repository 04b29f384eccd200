//! Orders in words: reading one, spelling one, and saying why one is refused.

use super::aim::candidates;
use super::creature::{Body, Creature};
use super::event::Event;
use super::place::{Order, Place, Side};
use super::position::Position;
use super::problem::CombatProblem;
use super::referee::{Referee, Refusal};
use super::species::KeyedCommand;
use crate::diagnostic::{Diagnostic, Error};
use crate::text::fold;

/// They may stand between a command and its target.
const FILLERS: [&str; 4] = ["at", "on", "to", "the"];
/// The shortest part of a name that stands for it.
const SHORTEST_PART: usize = 3;

impl Position {
    pub fn command(&self, order: Order) -> &KeyedCommand {
        &self.hero.species().commands[order.command]
    }

    pub fn name_at(&self, place: Place) -> String {
        self.label(self.at(place).figure())
    }

    /// As a save holds it.
    pub fn spell(&self, order: Order) -> String {
        with_target(self.command(order).key.into(), order)
    }

    /// What a player types for it.
    pub fn line(&self, order: Order) -> String {
        with_target(self.command(order).line(), order)
    }

    /// Its command's name, and its target's.
    pub fn describe(&self, order: Order) -> String {
        let name = &self.command(order).name;
        order.target.map_or_else(|| name.clone(), |target| format!("{name} {}", self.name_at(target)))
    }

    /// This order, with the target that it took, which shows in the `first` event that came of it.
    pub fn target_in(&self, order: Order, first: &Event) -> Order {
        let (command, other) = (self.command(order), first.scene.other.place);
        let is_reflexive = command.side_reached(Side::Hero) != other.side();
        command.order(order.command, if is_reflexive { self.hero.place() } else { other })
    }

    pub fn must_wait(&self) -> Result<bool, Error> {
        Ok(Referee::new(self.cast()).must_wait(self)?)
    }

    /// The hero's command with this key or name. One of its own that is called `wait` is meant unless the hero can
    /// use none.
    pub fn find(&self, typed: &str) -> Result<Option<usize>, Error> {
        let hero = self.hero.species();
        let (own, waiting) = (hero.find(typed), &hero.commands[hero.waiting()]);
        let is_waiting =
            waiting.written.answers_to(waiting.key, typed) && (own.is_none() || self.must_wait()?);
        Ok(if is_waiting { Some(hero.waiting()) } else { own })
    }

    /// A command's key or name. Among parties a target may follow, by its number or its name.
    pub fn read(&self, typed: &str) -> Result<Order, Error> {
        let (word, whom) = if self.is_a_duel() { (typed, "") } else { split_off_command(typed.trim()) };
        let Some(command) = self.find(word)? else {
            let error =
                Diagnostic::from(CombatProblem::NoSuchCommand(self.name_at(self.hero.place()), word.into()));
            return Err(error.suggest(word, self.hero.species().offered().map(|(_, it)| &it.name)).into());
        };
        if whom.is_empty() {
            return Ok(command.into());
        }
        let keyed = self.command(command.into());
        let side = keyed.side_reached(Side::Hero);
        let (called, reached) = (self.called(whom, side), Referee::new(self.cast()).targets(self, keyed)?);
        // Of several namesakes, it is the first that will do.
        let fitness = |place: &&Place| (!reached.has(**place), !self.standing(side).has(**place));
        match (called.iter().min_by_key(fitness), self.called(whom, side.other()).first()) {
            (Some(&target), _) => Ok(keyed.order(command, target)),
            (None, Some(_)) if !keyed.is_aimed && !keyed.written.target().is_several() => Ok(command.into()),
            (None, Some(&other)) if whom.parse::<usize>().is_err() => {
                let meant = if side == Side::Hero { "an ally" } else { "a foe" };
                Err(CombatProblem::WrongSide(keyed.name.clone(), meant, self.name_at(other)).into())
            }
            (None, _) => Err(self.nobody_called(whom, side).into()),
        }
    }

    pub fn nobody_called(&self, whom: &str, side: Side) -> CombatProblem {
        let choices =
            self.standing(side).map(|place| format!("{} ({})", place.number(), self.at(place).name()));
        CombatProblem::NobodyCalled(whom.into(), choices.collect())
    }

    /// Those on this side whom the words name most closely.
    pub fn called(&self, words: &str, side: Side) -> Vec<Place> {
        let is_filler = |word: &&str| FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word));
        let [whole, rest] =
            [fold(words), fold(&String::from_iter(words.split_whitespace().skip_while(is_filler)))];
        let distance = |place: Place| {
            let (name, number) = (fold(self.at(place).name()), place.number().to_string());
            let exact = [fold(&self.name_at(place)), format!("{name}{number}"), number];
            let is_a_part = rest.chars().count() >= SHORTEST_PART && name.contains(&rest);
            let fits =
                [exact.contains(&whole) || exact.contains(&rest), name == whole || name == rest, is_a_part];
            fits.iter().position(|&fits| fits)
        };
        let least = self.places(side).filter_map(distance).min();
        self.places(side).filter(|&place| least.is_some() && distance(place) == least).collect()
    }

    /// Why the hero's order would be refused, if it would.
    pub fn refusal(&self, order: Order) -> Result<Option<CombatProblem>, Error> {
        let (command, actor, mut referee) =
            (self.command(order), self.hero.place(), Referee::new(self.cast()));
        let (name, hero) = (command.name.clone(), self.name_at(actor));
        if command.is_waiting() {
            return Ok((!self.must_wait()?).then_some(CombatProblem::NoNeedToWait(hero)));
        }
        if let Some(effect) = referee.stun(self, Side::Hero) {
            return Ok(Some(CombatProblem::Stunned(hero, effect.name.clone())));
        }
        let reached = referee.targets(self, command)?;
        if order.target.map_or(reached.len() > 0, |target| reached.has(target)) {
            return Ok(None);
        }
        let candidates = candidates(self, actor, command);
        let pair = match order.target.or(candidates.first()) {
            _ if self.is_a_duel() => self.pair(Side::Hero),
            Some(target) if candidates.has(target) => self.between(actor, target),
            Some(target) if target != actor => return Ok(Some(CombatProblem::IsOut(self.name_at(target)))),
            _ => return Ok(Some(CombatProblem::NeedsAnother(name))),
        };
        let Some(refusal) = referee.refusal_for(pair, &command.action)? else { return Ok(None) };
        Ok(Some(match (&command.action.refuse, refusal) {
            (Some(refuse), _) => CombatProblem::Refused(referee.fill(self, pair, refuse)?),
            (None, Refusal::Untimely(when)) => CombatProblem::Untimely(name, when.text().into()),
            (None, Refusal::Short { cost, price }) => {
                CombatProblem::Short(name, price, cost.name.clone(), hero, self.hero.get(cost.slot))
            }
        }))
    }
}

/// A name or a key, and the rest. A key needs no space after it.
pub fn split_off_command(typed: &str) -> (&str, &str) {
    let end = match typed.chars().next() {
        Some(key) if key.is_ascii_punctuation() => 1,
        _ => typed.find(char::is_whitespace).unwrap_or(typed.len()),
    };
    (&typed[..end], typed[end..].trim_start())
}

fn with_target(command: String, order: Order) -> String {
    match order.target {
        Some(target) => format!("{command} {}", target.number()),
        None => command,
    }
}
