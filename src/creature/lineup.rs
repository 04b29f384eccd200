//! Who stands on one side of a battle, in order.

use std::sync::Arc;

use super::definition::{Definition, Form, Lineup, Member};
use super::problem::CreatureProblem;
use crate::diagnostic::{Diagnostic, Passage};
use crate::limits;
use crate::text::excerpt;

impl Lineup {
    /// One creature, or one array.
    pub fn of(definition: Arc<Definition>) -> Self {
        Self { size: definition.size(), members: vec![Member { definition, count: 1 }] }
    }

    pub fn new(members: Vec<Member>) -> Result<Self, Diagnostic> {
        let size: u128 =
            members.iter().map(|member| member.count as u128 * member.definition.size() as u128).sum();
        if size > limits::LINEUP as u128 {
            return Err(CreatureProblem::LineupTooLong(size).into());
        }
        Ok(Self { members, size: size as usize })
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// With nesting flattened.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Its one creature or named array, if that is all of it.
    pub fn only(&self) -> Option<&Arc<Definition>> {
        match self.members.as_slice() {
            [Member { definition, count: 1 }] => Some(definition),
            _ => None,
        }
    }

    /// Visits its creatures in order, a run of like ones at a time.
    pub fn for_each_run(&self, visit: &mut impl FnMut(&Arc<Definition>, usize)) {
        for Member { definition, count } in &self.members {
            match &definition.form {
                Form::Creature(_) => visit(definition, *count),
                Form::Array(lineup) => (0..*count).for_each(|_| lineup.for_each_run(visit)),
            }
        }
    }

    /// Each member as `Name` or `Name:count`, under the name that `name` gives it.
    pub fn spell(&self, mut name: impl FnMut(&Arc<Definition>) -> String) -> Vec<String> {
        let spell = |Member { definition, count }: &Member| match count {
            1 => name(definition),
            _ => format!("{}:{count}", name(definition)),
        };
        self.members.iter().map(spell).collect()
    }
}

impl std::fmt::Display for Lineup {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.spell(|definition| definition.name.clone()).join(","))
    }
}

/// Splits `Name:count`.
pub fn name_and_count(member: &Passage) -> Result<(Passage, usize), Diagnostic> {
    let member = member.trim();
    // A colon before a slash belongs to a Windows path.
    let colon = member.text().rfind(':').filter(|&colon| !member.text()[colon..].contains(['/', '\\']));
    let Some(colon) = colon else { return Ok((member, 1)) };
    let count = member.rest(colon + 1).trim();
    match count.text().replace('_', "").parse::<u128>() {
        Ok(number) if number > limits::LINEUP as u128 => {
            Err(count.blame(CreatureProblem::LineupTooLong(number)))
        }
        Ok(number @ 1..) => Ok((member.part(0..colon).trim(), number as usize)),
        _ => Err(count.blame(CreatureProblem::NotACount(excerpt(count.text())))),
    }
}
