//! Commands, hooks and strategies with their names linked to slots.

use super::place::Side;
use super::slots::{Bank, Read, Slot};
use crate::creature::{Exit, Step};
use crate::formula::{Formula, Template, Whose};

/// The steps of a command or of a hook.
#[derive(Debug)]
pub struct Action {
    /// It has no `when` and no cost.
    pub is_never_refused: bool,
    /// It does nothing before its blow, unless somebody is listening.
    pub has_no_steps: bool,
    pub when: Option<Formula<Read>>,
    /// In the order in which they run, so the costs come first.
    pub changes: Vec<Change>,
    /// How many of the changes are costs.
    pub cost_count: usize,
    pub rolls: Vec<Formula<Read>>,
    pub refuse: Option<Template<Read>>,
    pub say: LinkedSpeech,
    /// Each with its condition.
    pub exits: Vec<(Exit, Formula<Read>)>,
    pub blow: Option<Blow>,
    /// The effect whose hook it is, and the trait that must be above 0 for it to run.
    pub effect: Option<String>,
    pub bearer: Option<Slot>,
    pub sets_first_values: bool,
}

#[derive(Debug)]
pub struct Change {
    pub step: Step,
    /// That follows from the step, unless the actor is its own target.
    pub is_on_enemy: bool,
    pub slot: Slot,
    pub name: String,
    pub amount: Formula<Read>,
}

#[derive(Debug)]
#[repr(u8)]
pub enum Blow {
    /// By `fight`, with this weapon.
    Rolled(Formula<Read>),
    /// By `damage`.
    Exact(Formula<Read>),
}

#[derive(Debug, Default)]
pub struct LinkedSpeech {
    /// Each with its condition.
    pub lines: Vec<(Option<Formula<Read>>, Template<Read>)>,
    pub can_fail: bool,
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

/// Where in the workspace an `initiative` reads `command.KIND`. It is linked as an action without steps, so its
/// occasion begins at 0.
pub const INITIATIVE_KINDS: usize = 1;

impl Action {
    /// Its formulas keep numbers in a workspace: what each change moved, then its rolls, then, from
    /// this index, the damage and the kinds of the occasion.
    #[inline(always)]
    pub fn occasion_index(&self) -> usize {
        self.changes.len() + self.rolls.len()
    }

    pub fn refusal_depends_on_target(&self) -> bool {
        self.conditions().any(reads_the_enemy)
    }

    #[inline(always)]
    pub fn costs(&self) -> &[Change] {
        &self.changes[..self.cost_count]
    }

    /// The formulas that decide whether it is refused.
    pub fn conditions(&self) -> impl Iterator<Item = &Formula<Read>> {
        self.when.iter().chain(self.costs().iter().map(|cost| &cost.amount))
    }

    /// Whether it matters who the target is.
    pub fn concerns_its_target(&self) -> bool {
        self.blow.is_some()
            || self.changes.iter().any(|change| change.is_on_enemy)
            || self.exits.iter().any(|&(exit, _)| exit == Exit::Spare)
            || self.formulas().chain(self.say.formulas()).any(reads_the_enemy)
            || self.say.lines.iter().any(|(_, text)| text.names(Whose::Enemy))
    }

    /// All that may decide the course of a battle when it is taken.
    pub fn formulas(&self) -> impl Iterator<Item = &Formula<Read>> {
        let amounts = self.changes.iter().map(|change| &change.amount);
        let exits = self.exits.iter().map(|(_, condition)| condition);
        let rest = self.say.risks().chain(exits).chain(self.blow.as_ref().map(Blow::formula));
        self.when.iter().chain(&self.rolls).chain(amounts).chain(rest)
    }
}

fn reads_the_enemy(formula: &Formula<Read>) -> bool {
    formula.names().iter().any(|read| read.bank == Bank::Enemy)
}

impl Change {
    /// The side whose trait changes when `actor` takes this step.
    #[inline(always)]
    pub fn owner(&self, actor: Side) -> Side {
        if self.is_on_enemy { actor.other() } else { actor }
    }
}

impl Exit {
    /// The side that goes when `actor` takes this step.
    pub fn goer(self, actor: Side) -> Side {
        if self == Self::Spare { actor.other() } else { actor }
    }
}

impl Blow {
    pub fn formula(&self) -> &Formula<Read> {
        let (Self::Rolled(formula) | Self::Exact(formula)) = self;
        formula
    }
}

impl LinkedSpeech {
    pub fn formulas(&self) -> impl Iterator<Item = &Formula<Read>> {
        self.lines.iter().flat_map(|(condition, text)| condition.iter().chain(text.formulas()))
    }

    /// Words change nothing, unless working them out stops the turn.
    pub fn risks(&self) -> impl Iterator<Item = &Formula<Read>> {
        self.formulas().filter(|_| self.can_fail)
    }
}
