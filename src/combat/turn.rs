//! The one copy of the rules of combat. Play, simulation and exact odds all run it, with
//! different dice and sinks.
//!
//! The hero takes the steps of a **command**. If the command fights, the hero deals a **blow** of
//! `rand(strength + weapon)`, the weapon being the command's, or of exactly its `damage`. The
//! striker's **hooks** may change the size, and then the victim's. The victim then rolls
//! `rand(charisma)`: if that leaves 7 when divided by 9, its **magick** gives it a quarter of the
//! roll in life. The command's `then` follows. The enemy **answers**, with its intent, one of its
//! own commands or a plain blow, and the hero has its magick in turn. Last come the `each_turn`
//! hooks, the hero's first, and the enemy forms its next **intent**.
//!
//! With **initiative** the enemy may answer first. A **free** command is followed by nothing, and
//! the hero chooses again.
//!
//! Deaths are noticed after a command's steps, after the magick that follows a blow, and after any
//! hook that is not about a blow. The turn goes on with whoever emerges, so a newcomer gives the
//! answer. It ends at once when a side has fallen. A hero that dies in its own attack draws no answer,
//! and one that dies before its moment loses the move.
//!
//! A creature may also **go** alive, by `leave`, `yield` or `spare`. That is noticed like a death, but at once, and
//! stops the attack in hand: a blow that has yet to land never does.
//!
//! A blow comes off before the magick is added. The sum is the same the other way round, and this
//! way no damage has to be carried from one phase to the next.
//!
//! Among parties, `round.rs` decides which two meet, and each meeting is one attack by these rules.
//!
//! A change to what a phase reads or writes must be made in `footprint.rs` too.

use std::cmp::Ordering;

use super::action::{Blow, INITIATIVE_KINDS};
use super::creature::Creature;
use super::event::{Deed, EventSink};
use super::phase::{Phase, Sequel, Stage};
use super::place::Side;
use super::place::Side::{Enemy, Hero};
use super::position::Position;
use super::problem::CombatProblem;
use super::reactions::{Deaths, Occasion};
use super::slots::Slot;
use super::species::KeyedCommand;
use super::steps::Turn;
use crate::creature::{Step, Trigger, is_bookkeeping};
use crate::diagnostic::Diagnostic;
use crate::dice::Dice;
use crate::formula::Fault;

/// The next phase, unless the hero is to choose or the battle is over.
type Next = Result<Option<Phase>, Fault>;

const CLOSING: Phase = Phase::new(Stage::EachTurn, Hero);

impl<'c, C: Creature, D: Dice, S: EventSink> Turn<'_, 'c, C, D, S, true> {
    /// All that follows from one choice in a duel. After a fault the position is half changed, and must be thrown away.
    #[inline(always)]
    pub fn play(&mut self, command: usize) -> Result<(), Fault> {
        if self.referee.cast.is_plain { self.play_plainly(command) } else { self.run(Phase::chosen(command)) }
    }

    /// [`Self::play`], for a caller that knows the cast to be plain.
    #[inline(always)]
    pub fn play_plainly(&mut self, command: usize) -> Result<(), Fault> {
        self.plain().play_in_a_line(command)
    }

    /// One phase.
    #[inline]
    pub fn step(&mut self, phase: Phase) -> Next {
        if self.referee.cast.is_plain { self.plain().advance(phase) } else { self.advance(phase) }
    }

    #[inline(never)]
    pub(super) fn run(&mut self, mut phase: Phase) -> Result<(), Fault> {
        while let Some(next) = self.advance(phase)? {
            phase = next;
        }
        Ok(())
    }
}

impl<'c, C: Creature, D: Dice, S: EventSink, const RICH: bool> Turn<'_, 'c, C, D, S, RICH> {
    /// A plain turn's phases only go forward, and a straight line through them is much quicker than a loop.
    #[inline(always)]
    fn play_in_a_line(&mut self, command: usize) -> Result<(), Fault> {
        let mut next = self.advance(Phase::chosen(command))?;
        next = self.advance_if(Stage::Blow, Hero, Sequel::Answer, next)?;
        next = self.advance_if(Stage::Magick, Hero, Sequel::Answer, next)?;
        next = self.advance_if(Stage::Answer, Enemy, Sequel::Closing, next)?;
        next = self.advance_if(Stage::Blow, Enemy, Sequel::Closing, next)?;
        next = self.advance_if(Stage::Magick, Enemy, Sequel::Closing, next)?;
        if self.referee.cast.has_each_turn_hooks {
            next = self.advance_if(Stage::EachTurn, Hero, Sequel::Closing, next)?;
            self.advance_if(Stage::EachTurn, Enemy, Sequel::Closing, next)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn advance_if(&mut self, stage: Stage, side: Side, sequel: Sequel, next: Option<Phase>) -> Next {
        match next {
            Some(Phase { stage: due, weapon, .. }) if due == stage => {
                self.advance(Phase { sequel, weapon, ..Phase::new(stage, side) })
            }
            _ => Ok(next),
        }
    }

    #[inline(always)]
    fn advance(&mut self, phase: Phase) -> Next {
        match phase.stage {
            Stage::Opening => self.opening().map(|()| None),
            Stage::Chosen => self.chosen(phase),
            Stage::Command => self.follow(phase),
            Stage::Blow => {
                let damage = self.dice.roll(blow_die(self.position, phase.side, phase.weapon)?);
                self.land(phase, damage)
            }
            Stage::Magick => self.magick(phase),
            Stage::Answer => self.answer(phase),
            Stage::EachTurn => self.each_turn(phase.side),
        }
    }

    #[inline(always)]
    fn chosen(&mut self, phase: Phase) -> Next {
        let number = phase.command.unwrap_or_default();
        let command = &self.commands(Hero)[usize::from(number)];
        if RICH && command.is_free {
            return self.command(Phase { sequel: Sequel::Choice, ..phase }, command);
        }
        let ahead = Phase { sequel: Sequel::Answer, ..phase };
        match if RICH { self.quicker(command)? } else { None } {
            None => self.command(ahead, command),
            Some(Hero) => Ok(Some(Phase { stage: Stage::Command, ..ahead })),
            Some(Enemy) => {
                Ok(Some(Phase { sequel: Sequel::Hero(number), ..Phase::new(Stage::Answer, Enemy) }))
            }
        }
    }

    /// Who acts first, if either has an initiative.
    fn quicker(&mut self, chosen: &KeyedCommand) -> Result<Option<Side>, Fault> {
        let formula = |side| &self.referee.species(self.position.side(side)).initiative;
        let formulas = [formula(Hero), formula(Enemy)];
        if formulas[0].is_none() && formulas[1].is_none() {
            return Ok(None);
        }
        let intended = self.position.enemy.intended();
        let kinds = [chosen.kinds, intended.map_or(0, |number| self.commands(Enemy)[number].kinds)];
        let mut speed = |side: Side| {
            self.referee.workspace[INITIATIVE_KINDS] = kinds[side as usize];
            formulas[side as usize].as_ref().map_or(Ok(0), |it| self.evaluate(side, it))
        };
        Ok(Some(match speed(Hero)?.cmp(&speed(Enemy)?) {
            Ordering::Greater => Hero,
            Ordering::Less => Enemy,
            Ordering::Equal => Side::BOTH[self.dice.roll(2) as usize],
        }))
    }

    /// Plays the first command from this link on that is not refused by now.
    #[inline(always)]
    fn follow(&mut self, mut phase: Phase) -> Next {
        let (side, commands) = (phase.side, self.commands(phase.side));
        let first = &commands[usize::from(phase.command.unwrap_or_default())];
        let is_first = phase.link == 0;
        // An effect that `skips` waits for the next move, and lets this one finish.
        let is_stunned =
            self.referee.stuns_on(self.position.side(side)).any(|effect| is_first || !effect.skips);
        while let Some(link) =
            first.chain.get(usize::from(phase.link)).filter(|_| !is_stunned || first.is_waiting())
        {
            let command = &commands[link.command];
            if self.referee.refusal(self.position, side, &command.action)?.is_none() {
                return self.command(phase, command);
            }
            phase.link = link.next_if_skipped;
        }
        if is_first {
            self.forfeit(side);
        }
        Ok(sequel(phase))
    }

    #[inline(always)]
    fn command(&mut self, phase: Phase, command: &'c KeyedCommand) -> Next {
        self.announce(phase.side, command);
        self.take_steps(phase.side, &command.action)?;
        self.follow_through(phase, command)
    }

    #[inline(always)]
    pub(super) fn announce(&mut self, actor: Side, command: &KeyedCommand) {
        self.tell(actor, || Deed::Command { key: command.key, command: command.name.clone() });
        if RICH && command.is_waiting() {
            self.serve_skips(actor);
        }
    }

    /// What follows a command's steps: deaths, and then its blow.
    #[inline(always)]
    pub(super) fn follow_through(&mut self, mut phase: Phase, command: &'c KeyedCommand) -> Next {
        let actor = phase.side;
        if self.somebody_is_going() {
            return self.break_off(phase);
        }
        if !command.action.changes.is_empty() && self.position.has_a_death() {
            std::hint::cold_path();
            let deaths = self.notice_deaths(actor.other())?;
            if let Some(next) = self.interruption(&mut phase, deaths) {
                return Ok(next);
            }
        }
        if !RICH || !self.matters_later(phase, command) {
            (phase.command, phase.link) = (None, 0);
        }
        match &command.action.blow {
            None => self.conclude(phase),
            Some(Blow::Rolled(weapon)) => {
                Ok(Some(Phase { stage: Stage::Blow, weapon: self.evaluate(actor, weapon)?, ..phase }))
            }
            Some(Blow::Exact(_)) if !RICH => unreachable!("a plain cast has no `damage`"),
            Some(Blow::Exact(damage)) => match self.evaluate(actor, damage)? {
                damage @ 1.. => self.land(phase, damage),
                _ => {
                    self.tell(actor.other(), || Deed::Hit { damage: 0, blocked: 0 });
                    self.conclude(phase)
                }
            },
        }
    }

    /// Whether the rest of the turn depends on which command this was. Where it does not, the phase
    /// forgets it, and the solver can merge the blows of different commands.
    #[inline(always)]
    fn matters_later(&self, phase: Phase, command: &KeyedCommand) -> bool {
        let is_watched = self.has_hooks(phase.side.other(), Trigger::EnemyCommand) && !command.is_waiting();
        is_watched || command.kinds != 0 || self.chain_goes_on(phase)
    }

    #[inline(always)]
    fn commands(&self, side: Side) -> &'c [KeyedCommand] {
        &self.referee.species(self.position.side(side)).commands
    }

    #[inline(always)]
    fn chain_goes_on(&self, phase: Phase) -> bool {
        let Some(first) = phase.command else { return false };
        usize::from(phase.link) + 1 < self.commands(phase.side)[usize::from(first)].chain.len()
    }

    /// The kinds of the command in hand.
    #[inline(always)]
    fn kinds(&self, phase: Phase) -> i64 {
        let commands = self.commands(phase.side);
        phase.command.map_or(0, |first| {
            commands[commands[usize::from(first)].chain[usize::from(phase.link)].command].kinds
        })
    }

    #[inline(always)]
    fn land(&mut self, phase: Phase, mut damage: i64) -> Next {
        let (victim, mut blocked, mut landed) = (phase.side.other(), 0, None);
        if RICH && damage > 0 {
            let kinds = self.kinds(phase);
            let struck = self.resize(phase.side, Trigger::Strike, Occasion { damage, kinds })?;
            damage = if struck > 0 {
                self.resize(victim, Trigger::Hit, Occasion { damage: struck, kinds })?
            } else {
                0
            };
            if self.somebody_is_going() {
                return self.break_off(phase);
            }
            (blocked, landed) =
                ((struck - damage).max(0), (struck > 0).then_some(Occasion { damage, kinds }));
        }
        let creature = self.position.side_mut(victim);
        // Only a hook can have left the victim with so little life that this could overflow.
        if !RICH {
            creature.subtract(Slot::LIFE, damage);
        } else if creature.add(Slot::LIFE, -damage).is_none() {
            creature.set(Slot::LIFE, i64::MIN);
        }
        self.note_harm(victim, damage);
        self.tell(victim, || Deed::Hit { damage, blocked });
        let next = Phase { stage: Stage::Magick, weapon: 0, ..phase };
        if RICH && let Some(blow) = landed {
            self.resize(phase.side, Trigger::Dealt, blow)?;
            if self.somebody_is_going() {
                return self.magick_apart(next);
            }
        }
        Ok(Some(next))
    }

    /// Somebody is going, so nothing more comes of the attack in hand.
    #[cold]
    fn break_off(&mut self, mut phase: Phase) -> Next {
        let deaths = self.notice_deaths(phase.side.other())?;
        Ok(self.interruption(&mut phase, deaths).unwrap_or_else(|| sequel(phase)))
    }

    #[cold]
    #[inline(never)]
    fn magick_apart(&mut self, phase: Phase) -> Next {
        self.magick(phase)
    }

    #[inline(always)]
    fn magick(&mut self, mut phase: Phase) -> Next {
        let victim = phase.side.other();
        let charisma = self.position.side(victim).get(Slot::CHARISMA);
        let healing = self.dice.roll_for(charisma, |roll| if roll % 9 == 7 { roll / 4 } else { 0 });
        let healed = self.position.side_mut(victim).add(Slot::LIFE, healing);
        healed.ok_or_else(|| overflow(self.position.side(victim), "life + magick"))?;
        if healing > 0 {
            self.tell(victim, || Deed::Magick { life: healing });
        }
        if RICH || self.position.side(victim).is_dead() {
            let deaths = self.notice_deaths(victim)?;
            if let Some(next) = self.interruption(&mut phase, deaths) {
                return Ok(next);
            }
        }
        self.conclude(phase)
    }

    /// A command and its blow are done: the other side reacts, and the chain goes on.
    #[inline(always)]
    fn conclude(&mut self, mut phase: Phase) -> Next {
        if RICH && phase.command.is_some() && !phase.is_cut_short {
            if self.has_hooks(phase.side.other(), Trigger::EnemyCommand) {
                let occasion = Occasion { damage: 0, kinds: self.kinds(phase) };
                let deaths = self.react(phase.side.other(), Trigger::EnemyCommand, occasion)?;
                if let Some(next) = self.interruption(&mut phase, deaths) {
                    return Ok(next);
                }
            }
            if !phase.is_cut_short && self.chain_goes_on(phase) {
                return Ok(Some(Phase { stage: Stage::Command, link: phase.link + 1, ..phase }));
            }
        }
        Ok(sequel(phase))
    }

    /// Where the turn goes if these deaths put an end to the attack at once.
    #[inline(always)]
    fn interruption(&self, phase: &mut Phase, deaths: Deaths) -> Option<Option<Phase>> {
        if self.is_over() {
            return Some(None);
        }
        if RICH && deaths[phase.side.other() as usize] {
            phase.is_cut_short = true;
            if let Sequel::Hero(_) = phase.sequel {
                phase.sequel = Sequel::Closing;
            }
        }
        if deaths[phase.side as usize] {
            return Some(if phase.sequel == Sequel::Answer { Some(CLOSING) } else { sequel(*phase) });
        }
        None
    }

    #[inline(always)]
    fn answer(&mut self, phase: Phase) -> Next {
        if RICH && self.referee.stun(self.position, Enemy).is_some() {
            self.forfeit(Enemy);
            return Ok(sequel(phase));
        }
        let species = self.referee.species(&self.position.enemy);
        let place = if RICH && species.shows_intent {
            self.referee.intended_answer(self.position)?
        } else {
            self.referee
                .pick(self.position, Enemy, &species.answer, self.dice)?
                .map(|pick| pick.order.command)
        };
        match place {
            Some(place) => {
                self.command(Phase { command: Some(place as u8), ..phase }, &species.commands[place])
            }
            None => {
                Ok(Some(Phase { stage: Stage::Blow, weapon: self.position.enemy.get(Slot::WEAPON), ..phase }))
            }
        }
    }

    #[inline(always)]
    fn each_turn(&mut self, side: Side) -> Next {
        self.react(side, Trigger::EachTurn, Occasion::default())?;
        match side {
            _ if self.is_over() => Ok(None),
            Hero => Ok(Some(Phase::new(Stage::EachTurn, Enemy))),
            Enemy => self.form_intent().map(|()| None),
        }
    }

    pub(super) fn forfeit(&mut self, side: Side) {
        let stun = self.referee.stun(self.position, side);
        self.tell(side, || Deed::Forfeit { effect: stun.map(|effect| effect.name.clone()) });
        self.serve_skips(side);
    }

    /// It has lost a move, which lowers each effect that `skips`.
    #[inline(never)]
    fn serve_skips(&mut self, side: Side) {
        for effect in self.referee.cast.effects.iter().filter(|effect| effect.skips) {
            let left @ 0.. = self.position.side(side).get(effect.slot).saturating_sub(1) else { continue };
            self.position.side_mut(side).set(effect.slot, left);
            if !is_bookkeeping(&effect.name) {
                let name = || effect.name.clone();
                self.tell(side, || Deed::Change {
                    step: Step::Gain,
                    what: name(),
                    by: -1,
                    value: left,
                    effect: Some(name()),
                });
            }
        }
    }
}

#[inline(always)]
fn sequel(phase: Phase) -> Option<Phase> {
    match phase.sequel {
        Sequel::Closing => Some(CLOSING),
        Sequel::Answer => Some(Phase::new(Stage::Answer, Enemy)),
        Sequel::Choice => None,
        Sequel::Hero(command) => Some(Phase { command: Some(command), ..Phase::new(Stage::Command, Hero) }),
    }
}

/// The sides of a blow's die. It is the first that the phase rolls, and the weapon has no other
/// effect, so two blows that show the same face go on alike.
#[inline(always)]
pub fn blow_die(position: &Position<impl Creature>, attacker: Side, weapon: i64) -> Result<i64, Fault> {
    let attacker = position.side(attacker);
    attacker.get(Slot::STRENGTH).checked_add(weapon).ok_or_else(|| overflow(attacker, "strength + weapon"))
}

#[cold]
fn overflow(creature: &impl Creature, sum: &'static str) -> Fault {
    Diagnostic::from(CombatProblem::SumOverflows(sum, creature.name().into())).into()
}
