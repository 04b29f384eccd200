//! Swaps the names in a creature's formulas for slots.

use super::action::{Action, Blow, Change, LinkedRule, LinkedSpeech};
use super::problem::CombatProblem;
use super::slots::{Bank, Read, Slot, Slots};
use crate::creature::{Command, Definition, Reference, Routine, Speech, Step, Table, Trigger};
use crate::diagnostic::Diagnostic;
use crate::formula::{Formula, Name, Play, Strategy, Template, Term, Whose, die_named};

#[derive(Clone, Copy)]
pub struct Linker<'a> {
    slots: &'a Slots,
    /// Whose formula it is, if it may roll dice. A trait of its own wins over a die of that name.
    roller: Option<&'a Definition>,
    /// The command or hook that the formula is part of.
    command: Option<&'a Command>,
}

impl<'a> Linker<'a> {
    pub fn new(slots: &'a Slots, roller: Option<&'a Definition>) -> Self {
        Self { slots, roller, command: None }
    }

    pub fn action(self, Routine { command, trigger, effect }: &'a Routine) -> Result<Action, Diagnostic> {
        let rolling = Self { command: Some(command), ..self };
        let diceless = Self { roller: None, ..rolling };
        let changes = command.changes().map(|(step, name, amount)| {
            let amount = if step == Step::Cost { diceless } else { rolling }.formula(amount)?;
            Ok(Change { step, slot: self.slot(name.text()), name: name.text().into(), amount })
        });
        let rolled = command.fight.iter().map(|weapon| rolling.formula(weapon).map(Blow::Rolled));
        let exact = command.damage.iter().map(|damage| rolling.formula(damage).map(Blow::Exact));
        Ok(Action {
            is_never_refused: command.when.is_none() && command.cost.is_none(),
            when: command.when.as_ref().map(|when| diceless.formula(when)).transpose()?,
            changes: changes.collect::<Result<_, Diagnostic>>()?,
            costs: Table::entries(&command.cost).count(),
            rolls: Table::entries(&command.roll)
                .map(|(_, roll)| rolling.formula(roll))
                .collect::<Result<_, _>>()?,
            refuse: command.refuse.as_ref().map(|refuse| diceless.template(refuse)).transpose()?,
            say: diceless.speech(command.say.as_ref())?,
            blow: rolled.chain(exact).next().transpose()?,
            effect: effect.map(String::from),
            bearer: effect.map(|effect| self.slot(effect)),
            sets_first_values: *trigger == Some(Trigger::Emerge),
        })
    }

    pub fn speech(self, speech: Option<&Speech>) -> Result<LinkedSpeech, Diagnostic> {
        let diceless = Self { roller: None, ..self };
        let lines = speech.iter().flat_map(|speech| speech.lines()).map(|(condition, text)| {
            Ok((condition.map(|it| diceless.formula(it)).transpose()?, diceless.template(text)?))
        });
        let speech = LinkedSpeech { lines: lines.collect::<Result<_, Diagnostic>>()?, can_fail: false };
        let can_fail = speech.formulas().any(Formula::can_fail);
        Ok(LinkedSpeech { can_fail, ..speech })
    }

    /// Leaves out the rules whose command `find` does not find, since they can never play.
    pub fn rules(
        self,
        strategy: &Strategy,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Result<Vec<LinkedRule>, Diagnostic> {
        let rules = strategy.rules.iter().enumerate().filter_map(|(number, rule)| {
            let command = match &rule.play {
                Play::Random => None,
                Play::Command(typed) => Some(find(typed.text())?),
            };
            let condition = rule.condition.as_ref().map(|condition| self.formula(condition));
            Some(condition.transpose().map(|condition| LinkedRule { condition, command, number }))
        });
        rules.collect()
    }

    pub fn formula(self, formula: &Formula) -> Result<Formula<Read>, Diagnostic> {
        formula.link(&mut |name| self.term(name))
    }

    fn template(self, template: &Template) -> Result<Template<Read>, Diagnostic> {
        template.link(&mut |name| self.term(name))
    }

    fn slot(self, name: &str) -> Slot {
        self.slots.get(name).unwrap_or(Slot::ZERO)
    }

    fn term(self, name: &Name) -> Result<Term<Read>, Diagnostic> {
        let read = |whose, slot| Read::new(if whose == Whose::Own { Bank::Own } else { Bank::Enemy }, slot);
        let misplaced = || name.passage.blame(CombatProblem::ReadBeforeItsStep);
        let command = || self.command.ok_or_else(misplaced);
        let workspace = |index: Option<usize>| {
            Ok::<_, Diagnostic>(Read { bank: Bank::Moved, index: index.ok_or_else(misplaced)? as u16 })
        };
        let after_changes = |place| workspace(Some(command()?.changes().count() + place));
        let occasion = |place| after_changes(Table::entries(&command()?.roll).count() + place);
        Ok(match Reference::parse(name)? {
            Reference::Trait(Whose::Own, name)
                if let Some(sides) =
                    die_named(name).filter(|_| self.roller.is_some_and(|it| !it.has_trait(name))) =>
            {
                Term::Die(sides)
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
