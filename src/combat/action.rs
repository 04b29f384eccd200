//! Commands and strategies with their names linked to slots.

use super::event::Side;
use super::problem::CombatProblem;
use super::slots::{Bank, Read, Slot, Slots};
use crate::creature::{Command, Reference, Step};
use crate::diagnostic::Diagnostic;
use crate::formula::{Formula, Name, Play, Strategy, Template, Whose};

/// The steps of a command, or of `each_turn`.
#[derive(Debug)]
pub struct Action {
    /// It has no `when` and no cost, so it is never refused.
    pub is_free: bool,
    pub when: Option<Formula<Read>>,
    /// In the order in which they run, so the costs come first.
    pub changes: Vec<Change>,
    /// How many of the changes are costs.
    pub costs: usize,
    pub refuse: Option<Template<Read>>,
    pub say: Option<Template<Read>>,
    /// The formulas in `say` that could fail.
    pub risky_blanks: Vec<Formula<Read>>,
    pub fight: Option<Formula<Read>>,
}

#[derive(Debug)]
pub struct Change {
    pub step: Step,
    pub slot: Slot,
    pub name: String,
    pub amount: Formula<Read>,
}

impl Change {
    /// The side whose trait changes when `actor` takes this step.
    #[inline(always)]
    pub fn owner(&self, actor: Side) -> Side {
        if self.step.is_on_enemy() { actor.other() } else { actor }
    }
}

impl Action {
    pub fn link(command: &Command, slots: &Slots) -> Result<Self, Diagnostic> {
        let moved: Vec<(Step, &str)> = command.changes().map(|(step, name, _)| (step, name.text())).collect();
        let resolve = &mut |name: &Name| read(name, slots, &moved);
        let say = command.say.as_ref().map(|say| say.link(resolve)).transpose()?;
        let changes = command.changes().map(|(step, name, amount)| {
            let slot = slots.get(name.text()).unwrap_or(Slot::ZERO);
            Ok(Change { step, slot, name: name.text().into(), amount: amount.link(resolve)? })
        });
        let blanks = say.iter().flat_map(Template::formulas);
        Ok(Self {
            changes: changes.collect::<Result<_, Diagnostic>>()?,
            costs: moved.iter().filter(|(step, _)| *step == Step::Cost).count(),
            is_free: command.when.is_none() && command.cost.is_none(),
            when: command.when.as_ref().map(|when| when.link(resolve)).transpose()?,
            refuse: command.refuse.as_ref().map(|refuse| refuse.link(resolve)).transpose()?,
            risky_blanks: blanks.filter(|blank| blank.can_fail()).cloned().collect(),
            say,
            fight: command.fight.as_ref().map(|fight| fight.link(resolve)).transpose()?,
        })
    }

    /// Every formula that may be evaluated when the action is taken.
    pub fn formulas(&self) -> impl Iterator<Item = &Formula<Read>> {
        let amounts = self.changes.iter().map(|change| &change.amount);
        let blanks = self.say.iter().flat_map(Template::formulas);
        self.when.iter().chain(amounts).chain(blanks).chain(&self.fight)
    }
}

/// One rule of a strategy, for one species.
#[derive(Clone, Debug)]
pub struct LinkedRule {
    pub condition: Option<Formula<Read>>,
    /// The command's place among the species' own, or nothing for `random`.
    pub command: Option<usize>,
    /// The rule's place in its strategy.
    pub number: usize,
}

impl LinkedRule {
    /// Leaves out the rules whose command `find` does not find, since they can never play.
    pub fn link_all(
        strategy: &Strategy,
        slots: &Slots,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Result<Vec<Self>, Diagnostic> {
        let rules = strategy.rules.iter().enumerate().filter_map(|(number, rule)| {
            let command = match &rule.play {
                Play::Random => None,
                Play::Command(typed) => Some(find(typed.text())?),
            };
            let condition =
                rule.condition.as_ref().map(|condition| condition.link(&mut |name| read(name, slots, &[])));
            Some(condition.transpose().map(|condition| Self { condition, command, number }))
        });
        rules.collect()
    }
}

fn read(name: &Name, slots: &Slots, moved: &[(Step, &str)]) -> Result<Read, Diagnostic> {
    let slot = |name| slots.get(name).unwrap_or(Slot::ZERO);
    let (whose, slot) = match Reference::parse(name)? {
        Reference::Trait(whose, name) => (whose, slot(name)),
        Reference::Start(whose, name) => (whose, slot(name).start()),
        Reference::Rank(whose) => (whose, Slot::RANK),
        Reference::Moved(step, what) => {
            let index = moved.iter().position(|&earlier| earlier == (step, what));
            let index = index.ok_or_else(|| name.passage.blame(CombatProblem::ReadBeforeItsStep))?;
            return Ok(Read { bank: Bank::Moved, index: index as u16 });
        }
    };
    Ok(Read::new(if whose == Whose::Own { Bank::Own } else { Bank::Enemy }, slot))
}
