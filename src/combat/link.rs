//! Swaps the names in a creature's formulas for slots.

use super::action::{Action, Blow, Change, LinkedRule, LinkedSpeech};
use super::problem::CombatProblem;
use super::slots::{Bank, Read, Slot, Slots};
use crate::creature::{
    Aim, Command, Definition, HEAD_COUNTS, Reference, Routine, Speech, Step, Table, Trigger,
};
use crate::diagnostic::Diagnostic;
use crate::formula::{Formula, Name, Piece, Play, Strategy, Template, Term, Whose, die_named};

#[derive(Clone, Copy)]
pub struct Linker<'a> {
    slots: &'a Slots,
    /// Whose formula it is. A trait of its own wins over a die or a head count of that name.
    owner: Option<&'a Definition>,
    may_roll: bool,
    is_in_an_effect: bool,
    /// The creature is its own target, so `enemy` means itself.
    is_reflexive: bool,
    /// The command or hook that the formula is part of.
    command: Option<&'a Command>,
}

impl<'a> Linker<'a> {
    /// Without an owner, the formulas roll no dice.
    pub fn new(slots: &'a Slots, owner: Option<&'a Definition>) -> Self {
        Self {
            slots,
            owner,
            may_roll: owner.is_some(),
            is_in_an_effect: false,
            is_reflexive: false,
            command: None,
        }
    }

    pub fn reflexive(self) -> Self {
        Self { is_reflexive: true, ..self }
    }

    pub fn action(self, Routine { command, trigger, effect }: &'a Routine) -> Result<Action, Diagnostic> {
        let rolling = Self { command: Some(command), is_in_an_effect: effect.is_some(), ..self };
        let diceless = Self { may_roll: false, ..rolling };
        let changes = command.changes().map(|(step, name, amount)| {
            let amount = if step == Step::Cost { diceless } else { rolling }.formula(amount)?;
            let is_on_enemy = step.is_on_enemy() && !self.is_reflexive;
            Ok(Change { step, is_on_enemy, slot: self.slot(name.text()), name: name.text().into(), amount })
        });
        let rolled = command.fight.iter().map(|weapon| rolling.formula(weapon).map(Blow::Rolled));
        let exact = command.damage.iter().map(|damage| rolling.formula(damage).map(Blow::Exact));
        let say = diceless.speech(command.say.as_ref())?;
        let steps = command.changes().count() + Table::keys(&command.roll).count() + command.exits().count();
        Ok(Action {
            has_no_steps: steps == 0 && !say.can_fail,
            is_never_refused: command.when.is_none() && command.cost.is_none(),
            when: command.when.as_ref().map(|when| diceless.formula(when)).transpose()?,
            changes: changes.collect::<Result<_, Diagnostic>>()?,
            cost_count: Table::entries(&command.cost).count(),
            rolls: Table::entries(&command.roll)
                .map(|(_, roll)| rolling.formula(roll))
                .collect::<Result<_, _>>()?,
            refuse: command.refuse.as_ref().map(|refuse| diceless.template(refuse)).transpose()?,
            say,
            exits: command
                .exits()
                .map(|(exit, it)| Ok((exit, rolling.formula(it)?)))
                .collect::<Result<_, Diagnostic>>()?,
            blow: rolled.chain(exact).next().transpose()?,
            effect: effect.map(String::from),
            bearer: effect.map(|effect| self.slot(effect)),
            sets_first_values: *trigger == Some(Trigger::Emerge),
        })
    }

    /// It reads `command.KIND` as a hook without steps would.
    pub fn initiative(self, formula: &Formula) -> Result<Formula<Read>, Diagnostic> {
        Linker { command: Some(&Command::default()), ..self }.formula(formula)
    }

    pub fn aim(self, aim: &Aim) -> Result<Aim<Read>, Diagnostic> {
        aim.formula().map_or(Ok(Aim::Random), |formula| self.formula(formula).map(Aim::Highest))
    }

    pub fn speech(self, speech: Option<&Speech>) -> Result<LinkedSpeech, Diagnostic> {
        let diceless = Self { may_roll: false, ..self };
        let lines = speech.iter().flat_map(|speech| speech.lines()).map(|(condition, text)| {
            Ok((condition.map(|it| diceless.formula(it)).transpose()?, diceless.template(text)?))
        });
        let speech = LinkedSpeech { lines: lines.collect::<Result<_, Diagnostic>>()?, can_fail: false };
        let can_fail = speech.formulas().any(Formula::can_fail);
        Ok(LinkedSpeech { can_fail, ..speech })
    }

    /// Leaves out the rules whose command `find` does not find, since they can never play.
    pub fn rules<'c>(
        self,
        strategy: &Strategy,
        find: impl Fn(&str) -> Option<(usize, &'c Command)>,
    ) -> Result<Vec<LinkedRule>, Diagnostic> {
        let rules = strategy.rules.iter().enumerate().filter_map(|(number, rule)| {
            let (command, written) = match &rule.play {
                Play::Random => None,
                Play::Command(typed) => Some(find(typed.text())?),
            }
            .unzip();
            let is_reflexive = self.slots.is_a_duel && written.is_some_and(Command::reaches_itself);
            let condition = rule.condition.as_ref().map(|it| Self { is_reflexive, ..self }.formula(it));
            Some(condition.transpose().map(|condition| LinkedRule { condition, command, number }))
        });
        rules.collect()
    }

    pub fn formula(self, formula: &Formula) -> Result<Formula<Read>, Diagnostic> {
        formula.link(&mut |name| self.term(name))
    }

    fn template(self, template: &Template) -> Result<Template<Read>, Diagnostic> {
        let mut linked = template.link(&mut |name| self.term(name))?;
        for piece in &mut linked.pieces {
            if let Piece::Name(whose) = piece {
                *whose = self.really(*whose);
            }
        }
        Ok(linked)
    }

    fn really(self, whose: Whose) -> Whose {
        if self.is_reflexive { Whose::Own } else { whose }
    }

    /// An effect or a typed rule may read a trait that is anybody's.
    fn is_a_trait(self, name: &str) -> bool {
        match self.owner {
            Some(owner) if !self.is_in_an_effect => owner.has_trait(name),
            _ => self.slots.get(name).is_some(),
        }
    }

    fn slot(self, name: &str) -> Slot {
        self.slots.get(name).unwrap_or(Slot::ZERO)
    }

    fn term(self, name: &Name) -> Result<Term<Read>, Diagnostic> {
        let read = |whose, slot| {
            Read::new(if self.really(whose) == Whose::Own { Bank::Own } else { Bank::Enemy }, slot)
        };
        let misplaced = || name.passage.blame(CombatProblem::ReadBeforeItsStep);
        let command = || self.command.ok_or_else(misplaced);
        let workspace = |index: Option<usize>| {
            Ok::<_, Diagnostic>(Read { bank: Bank::Workspace, index: index.ok_or_else(misplaced)? as u16 })
        };
        let after_changes = |place| workspace(Some(command()?.changes().count() + place));
        let occasion = |place| after_changes(Table::entries(&command()?.roll).count() + place);
        Ok(match Reference::parse(name)? {
            Reference::Trait(Whose::Own, name)
                if let Some(die) = die_named(name)
                    .filter(|_| self.may_roll && self.owner.is_some_and(|it| !it.has_trait(name))) =>
            {
                Term::Dice(die)
            }
            Reference::Trait(Whose::Own, name)
                if let Some(index) =
                    HEAD_COUNTS.iter().position(|&it| it == name && !self.is_a_trait(name)) =>
            {
                Term::Name(Read::HEAD_COUNTS[index])
            }
            Reference::Trait(whose, name) => Term::Name(read(whose, self.slot(name))),
            Reference::Start(whose, name) => Term::Name(read(whose, self.slot(name).start())),
            Reference::Rank(whose) => Term::Name(read(whose, Slot::RANK)),
            Reference::Intent(whose, name) => self
                .slots
                .intent_named(name)
                .map_or(Term::Number(0), |it| Term::Equals(read(whose, self.slots.intent()), it)),
            Reference::Moved(step, what) => Term::Name(workspace(
                command()?.changes().position(|(done, name, _)| (done, name.text()) == (step, what)),
            )?),
            Reference::Roll(name) => Term::Name(after_changes(
                Table::keys(&command()?.roll).position(|it| it == name).ok_or_else(misplaced)?,
            )?),
            Reference::HitDamage => Term::Name(occasion(0)?),
            Reference::HitKind(kind) | Reference::CommandKind(kind) => match self.slots.kind_named(kind) {
                Some(bit) => Term::Bit(occasion(1)?, bit),
                None => Term::Number(0),
            },
        })
    }
}
