//! The order of a battle between parties. It decides only which two creatures meet: what then happens between
//! them is a piece of a duel, played by `turn.rs`.
//!
//! A turn is a **round**. Each member that stands works out its initiative, and the highest acts first; ties go by
//! place, heroes before foes. Then each runs `each_turn`, and the foes form their intents. All that is a list of
//! tasks, the **agenda**, so that a battle can stop for the player, or for a solver, between any two.

use std::cmp::Reverse;

use super::action::INITIATIVE_KINDS;
use super::array::DwemthysArray;
use super::creature::{Body, Creature};
use super::ending::Ending;
use super::event::{Deed, EventSink};
use super::melee::{Chore, Melee, Task};
use super::phase::Phase;
use super::place::{Order, Place, Places, Side};
use super::reactions::Occasion;
use super::slots::Slot;
use super::steps::Turn;
use crate::creature::Trigger;
use crate::dice::Dice;
use crate::formula::Fault;

const NO_MELEE: &str = "only parties play rounds";

impl<'c, D: Dice, S: EventSink> Turn<'_, 'c, DwemthysArray, D, S, true> {
    /// Plays all that comes before the hero's first choice, if that is still to be done.
    #[inline(always)]
    pub fn open(&mut self) -> Result<(), Fault> {
        match self.position.is_open {
            true => Ok(()),
            false if self.position.is_a_duel() => self.run(Phase::OPENING),
            false => self.play_on(None),
        }
    }

    /// Plays an order that would not be refused, and all that follows up to the next choice. After a fault the
    /// position is half changed, and must be thrown away.
    #[inline(always)]
    pub fn obey(&mut self, order: Order) -> Result<(), Fault> {
        if self.position.is_a_duel() { self.play(order.command) } else { self.play_on(Some(order)) }
    }

    /// Plays only the next task, which needs an order if it is a hero's move.
    pub fn take_one_step(&mut self, order: Option<Order>) -> Result<(), Fault> {
        self.do_next(order).map(|()| self.position.seat_for_the_next_move())
    }

    /// Plays only the action of this foe, whether or not its turn has come.
    pub fn rehearse(&mut self, foe: Place) -> Result<(), Fault> {
        self.answer_in_a_party(foe).map(|()| self.position.seat_for_the_next_move())
    }

    #[inline(never)]
    fn play_on(&mut self, mut order: Option<Order>) -> Result<(), Fault> {
        while order.is_some() || !self.melee().is_over() && self.melee().mover().is_none() {
            self.do_next(order.take())?;
        }
        self.position.seat_for_the_next_move();
        Ok(())
    }

    #[inline(never)]
    fn do_next(&mut self, order: Option<Order>) -> Result<(), Fault> {
        self.position.is_open = true;
        match (self.melee_mut().agenda.pop(), order) {
            (None, _) => self.begin_round()?,
            (Some(task @ Task(_, hero)), Some(order)) => {
                if self.referee.species(self.position.at(hero)).commands[order.command].is_free {
                    self.melee_mut().agenda.push(task);
                }
                self.attack(hero, order)?;
            }
            (Some(Task(Chore::Act, foe)), None) => self.answer_in_a_party(foe)?,
            (Some(Task(Chore::Emerge, place)), None) => self.run_hooks_of(place, Trigger::Emerge, None)?,
            (Some(Task(Chore::EachTurn, place)), None) => {
                self.run_hooks_of(place, Trigger::EachTurn, None)?
            }
            (Some(Task(Chore::FormIntent, foe)), None) => self.form_intent_of(foe)?,
        }
        // A solver would pay for stopping before each of these.
        while self.melee().agenda.last().is_some_and(|&task| self.is_idle(task)) {
            self.melee_mut().agenda.pop();
        }
        Ok(())
    }

    fn is_idle(&self, Task(chore, place): Task) -> bool {
        let species = || self.referee.species(self.position.at(place));
        match chore {
            Chore::Act => false,
            Chore::Emerge => species().hooks[Trigger::Emerge as usize].is_empty(),
            Chore::EachTurn => species().hooks[Trigger::EachTurn as usize].is_empty(),
            Chore::FormIntent => !species().shows_intent,
        }
    }

    fn begin_round(&mut self) -> Result<(), Fault> {
        let ([heroes, foes], cast) = (self.melee().standing.clone(), self.referee.cast);
        let everybody = heroes.chain(foes.clone());
        let mut speeds = std::mem::take(&mut self.referee.speeds);
        speeds.clear();
        for place in everybody.clone() {
            speeds.push((self.initiative_of(place)?, place));
        }
        speeds.sort_unstable_by_key(|&(speed, place)| (Reverse(speed), place));
        let Melee { agenda, rounds_begun, .. } = self.melee_mut();
        agenda.extend(speeds.iter().map(|&(_, place)| Task(Chore::Act, place)));
        if cast.has_each_turn_hooks {
            agenda.extend(everybody.map(|place| Task(Chore::EachTurn, place)));
        }
        if cast.slots.intent() != Slot::ZERO {
            agenda.extend(foes.map(|place| Task(Chore::FormIntent, place)));
        }
        agenda.reverse();
        *rounds_begun += 1;
        self.referee.speeds = speeds;
        Ok(())
    }

    /// A hero has yet to choose, so `command.KIND` holds only for a foe's intent.
    fn initiative_of(&mut self, place: Place) -> Result<i64, Fault> {
        let pair = self.position.between(place, self.melee().front(place.side().other()));
        let species = self.referee.species(pair.own);
        let Some(formula) = &species.initiative else { return Ok(0) };
        let intended = pair.own.intended();
        self.referee.workspace[INITIATIVE_KINDS] =
            intended.map_or(0, |command| species.commands[command].kinds);
        formula.evaluate_in_place(&self.referee.view_of(pair), self.dice)
    }

    fn form_intent_of(&mut self, foe: Place) -> Result<(), Fault> {
        let (species, slots) = (self.referee.species(self.position.at(foe)), &self.referee.cast.slots);
        if species.shows_intent {
            let (intent, target) =
                match self.referee.pick_in_a_party(self.position, foe, &species.answer, self.dice)? {
                    Some(pick) => (species.commands[pick.order.command].as_intent, pick.order.target),
                    None => (0, self.target_of_a_plain_blow(foe, None)?),
                };
            self.position.at_mut(foe).set(slots.intent(), intent);
            self.position.at_mut(foe).set(slots.intended_target(), Place::pack(target));
        }
        Ok(())
    }

    fn answer_in_a_party(&mut self, foe: Place) -> Result<(), Fault> {
        if self.referee.stuns_on(self.position.at(foe)).next().is_some() {
            self.seat(foe, foe);
            self.forfeit(Side::Enemy);
            return Ok(());
        }
        let species = self.referee.species(self.position.at(foe));
        let (order, intended_target) = if species.shows_intent {
            self.referee.intended_order(self.position, foe)?
        } else {
            (
                self.referee
                    .pick_in_a_party(self.position, foe, &species.answer, self.dice)?
                    .map(|pick| pick.order),
                None,
            )
        };
        if let Some(order) = order {
            return self.attack(foe, order);
        }
        let Some(target) = self.target_of_a_plain_blow(foe, intended_target)? else { return Ok(()) };
        let ranks = self.seat(foe, target);
        self.run(Phase {
            weapon: self.position.enemy.get(Slot::WEAPON),
            ..Phase::meeting(Side::Enemy, None)
        })?;
        self.end_meeting(ranks);
        Ok(())
    }

    fn target_of_a_plain_blow(&mut self, foe: Place, wanted: Option<Place>) -> Result<Option<Place>, Fault> {
        let (heroes, aim) =
            (self.melee().standing(Side::Hero), &self.referee.species(self.position.at(foe)).aim);
        match wanted.filter(|&it| heroes.has(it)) {
            None => self.referee.choose_among(heroes, self.position, foe, aim.as_ref(), self.dice),
            wanted => Ok(wanted),
        }
    }

    /// A command and all that follows it by `then`. Each keeps the target while that stands and suits.
    fn attack(&mut self, actor: Place, Order { command, mut target }: Order) -> Result<(), Fault> {
        let (commands, rank) =
            (&self.referee.species(self.position.at(actor)).commands, self.position.at(actor).rank());
        let mut next = 0;
        while let Some(link) = commands[command].chain.get(next).filter(|_| self.fights_on(actor, rank)) {
            // An effect that `skips` waits for the next move, and lets this one finish.
            if next > 0 && self.referee.stuns_on(self.position.at(actor)).any(|effect| !effect.skips) {
                break;
            }
            let command = &commands[link.command];
            let mut targets = self.referee.reach(self.position, actor, command)?;
            if targets.first().is_none() {
                next = link.next_if_skipped.into();
                continue;
            }
            if !command.written.target().is_several() {
                let mut chosen = target.filter(|&it| targets.has(it));
                if chosen.is_none() && command.is_aimed {
                    chosen = self.referee.choose_among(
                        targets.clone(),
                        self.position,
                        actor,
                        command.aim.as_ref(),
                        self.dice,
                    )?;
                    target = chosen;
                }
                targets = chosen.or(targets.first()).map_or(targets, Places::only);
            }
            self.use_on(targets, actor, link.command)?;
            if self.referee.cast.has_enemy_command_hooks && !command.is_waiting() {
                for watcher in self.melee().standing(actor.side().other()) {
                    if self.fights_on(actor, rank) {
                        self.run_hooks_of(watcher, Trigger::EnemyCommand, Some((actor, command.kinds)))?;
                    }
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Pays and rolls once, and then meets each target in turn.
    fn use_on(&mut self, targets: Places, actor: Place, number: usize) -> Result<(), Fault> {
        let (side, rank) = (actor.side(), self.position.at(actor).rank());
        let command = &self.referee.species(self.position.at(actor)).commands[number];
        for (done, target) in targets.clone().enumerate() {
            if done > 0 && !self.fights_on(actor, rank) {
                break;
            }
            let action = command.on_itself.as_ref().filter(|_| target == actor).unwrap_or(&command.action);
            let ranks = self.seat(actor, target);
            if done == 0 {
                self.announce(side, command);
                self.pay_and_roll(side, action)?;
            }
            // A blow's hooks use the same workspace.
            match (done, targets.are_several()) {
                (_, false) => {}
                (0, _) => self.referee.shared.clone_from(&self.referee.workspace),
                _ => self.referee.workspace.clone_from(&self.referee.shared),
            }
            self.take_effect(side, action)?;
            if let Some(next) = self.follow_through(Phase::meeting(side, Some(number)), command)? {
                self.run(next)?;
            }
            self.end_meeting(ranks);
        }
        Ok(())
    }

    /// Runs hooks for as long as their bearer fights on. Their enemy is whoever used the `command` that they react to,
    /// which comes with its kinds, or else the first that stands.
    fn run_hooks_of(
        &mut self,
        bearer: Place,
        trigger: Trigger,
        command: Option<(Place, i64)>,
    ) -> Result<(), Fault> {
        let (side, rank) = (bearer.side(), self.position.at(bearer).rank());
        let occasion = Occasion { damage: 0, kinds: command.map_or(0, |(_, kinds)| kinds) };
        for hook in &self.referee.species(self.position.at(bearer)).hooks[trigger as usize] {
            // Most hooks are those of effects that it does not have, and seating takes time.
            if hook.bearer.is_some_and(|slot| self.position.at(bearer).get(slot) <= 0) {
                continue;
            }
            let other = command.map_or(bearer, |(user, _)| user);
            if !self.fights_on(bearer, rank) || !self.melee().stands(other) {
                break;
            }
            let ranks = self.seat(bearer, other);
            if self.hook(side, hook, occasion)? {
                self.notice_deaths(side.other())?;
                self.end_meeting(ranks);
            }
        }
        Ok(())
    }

    /// Seats the actor on its own side, and gives both seats' ranks. One that has only itself to deal with faces
    /// the first of the other side.
    #[inline]
    fn seat(&mut self, actor: Place, other: Place) -> [usize; 2] {
        let other = if other == actor { self.melee().front(actor.side().other()) } else { other };
        self.position.seat(if actor.side() == Side::Hero { [actor, other] } else { [other, actor] });
        [self.position.hero.rank(), self.position.enemy.rank()]
    }

    /// What would have ended a duel only empties a place.
    fn end_meeting(&mut self, ranks: [usize; 2]) {
        let parting = self.position.parting.take();
        for seat in Side::BOTH {
            let (creature, parting) = (self.position.side(seat), parting.filter(|it| it.side() == seat));
            let (place, is_new) = (creature.place(), creature.rank() != ranks[seat as usize]);
            // `retire` turns it into the same fate for the creature's own side.
            if let Some(fate) = if creature.is_dead() { Some(Ending::HeroDied) } else { parting } {
                self.melee_mut().retire(place, fate);
                if self.melee().standing(place.side()).first().is_none() {
                    self.tell(seat, || Deed::Fall);
                }
            } else if is_new && place.side() == Side::Enemy {
                self.melee_mut().agenda.push(Task(Chore::FormIntent, place));
            }
        }
    }

    /// Whether the battle goes on, with the creature of this rank still in its place.
    #[inline]
    fn fights_on(&self, place: Place, rank: usize) -> bool {
        !self.melee().is_over() && self.melee().stands(place) && self.position.at(place).rank() == rank
    }

    #[inline(always)]
    fn melee(&self) -> &Melee {
        self.position.melee.as_deref().expect(NO_MELEE)
    }

    #[inline(always)]
    fn melee_mut(&mut self) -> &mut Melee {
        self.position.melee.as_deref_mut().expect(NO_MELEE)
    }
}
