//! Who stands on one side of a battle, in order.

use std::collections::HashMap;
use std::sync::Arc;

use super::definition::{Definition, Form, Lineup, Member};
use super::problem::CreatureProblem;
use crate::diagnostic::{Diagnostic, Error, Passage};
use crate::limits;
use crate::text::excerpt;

type Rewrite<'a> = &'a dyn Fn(&Definition) -> Result<Definition, Error>;

impl Lineup {
    /// One creature, array or party.
    pub fn of(definition: Arc<Definition>) -> Self {
        let (size, is_a_party) = (definition.size(), definition.is_a_party());
        Self { size, is_a_party, members: vec![Member { definition, count: 1 }] }
    }

    /// A party cannot wait in a queue, so with one among them they all fight at once.
    pub fn new(members: Vec<Member>) -> Result<Self, Diagnostic> {
        if let Some(member) = members.iter().find(|member| member.definition.is_abstract()) {
            return Err(CreatureProblem::Abstract(member.definition.name.clone()).into());
        }
        let size: u128 =
            members.iter().map(|member| member.count as u128 * member.definition.size() as u128).sum();
        if size > limits::LINEUP as u128 {
            return Err(CreatureProblem::LineupTooLong(size).into());
        }
        let lineup = Self { members, size: size as usize, is_a_party: false };
        let holds_a_party = lineup.holds_a_party();
        lineup.into_party_if(holds_a_party)
    }

    pub fn into_party_if(self, is_wanted: bool) -> Result<Self, Diagnostic> {
        if !is_wanted {
            return Ok(self);
        }
        let party = Self { is_a_party: true, ..self };
        match party.place_count() {
            ..=limits::PARTY => Ok(party),
            places => Err(CreatureProblem::PartyTooLarge(places).into()),
        }
    }

    pub fn is_a_party(&self) -> bool {
        self.is_a_party
    }

    pub fn holds_a_party(&self) -> bool {
        self.members.iter().any(|member| member.definition.is_a_party())
    }

    /// Who fills each of its places: a creature or a queue. A party within a party adds its own places.
    pub fn places(&self) -> Vec<Self> {
        if !self.is_a_party {
            return vec![self.clone()];
        }
        let each =
            self.members.iter().flat_map(|member| std::iter::repeat_n(&member.definition, member.count));
        each.flat_map(|definition| match &definition.form {
            Form::Group(inner) if inner.is_a_party => inner.places(),
            _ => vec![Self::of(definition.clone())],
        })
        .collect()
    }

    fn place_count(&self) -> usize {
        let places = |Member { definition, count }: &Member| match &definition.form {
            Form::Group(inner) if inner.is_a_party => count * inner.place_count(),
            _ => *count,
        };
        self.members.iter().map(places).sum()
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// With nesting flattened.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Its one creature or named group, if that is all of it.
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
                Form::Group(lineup) => (0..*count).for_each(|_| lineup.for_each_run(visit)),
            }
        }
    }

    /// The same lineup with each creature rewritten, once however often it comes.
    pub fn rewritten(&self, rewrite: Rewrite) -> Result<Self, Error> {
        self.rewritten_sharing(&mut HashMap::new(), rewrite)
    }

    fn rewritten_sharing(
        &self,
        done: &mut HashMap<*const Definition, Arc<Definition>>,
        rewrite: Rewrite,
    ) -> Result<Self, Error> {
        let mut lineup = self.clone();
        for Member { definition, .. } in &mut lineup.members {
            let old = Arc::as_ptr(definition);
            *definition = match (done.get(&old), &definition.form) {
                (Some(new), _) => new.clone(),
                (None, Form::Creature(_)) => rewrite(definition)?.into(),
                (None, Form::Group(inner)) => {
                    let form = Form::Group(inner.rewritten_sharing(done, rewrite)?);
                    Definition { form, ..Definition::clone(definition) }.into()
                }
            };
            done.insert(old, definition.clone());
        }
        Ok(lineup)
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
