//! `extends`: fills in all that a file does not set.

use indexmap::IndexMap;

use super::problem::RegistryProblem;
use crate::creature::{CreatureFile, Definition, STATS, Table};
use crate::diagnostic::Findings;
use crate::formula::{Formula, Name};
use crate::sorting::Arrange;
use crate::text::excerpt;

/// Works each stat and trait of `file` out to a number, from the parent's where it is a formula.
pub fn settle_values(file: &mut CreatureFile, parent: Option<&Definition>, findings: &mut Findings) {
    let parents_value = |Name { path, passage }: &Name| {
        let parent =
            parent.ok_or_else(|| passage.blame(RegistryProblem::NameWithoutParent(excerpt(path))))?;
        parent.value(path).filter(|_| !parent.leaves_open(path)).ok_or_else(|| {
            let error = passage.blame(RegistryProblem::UnknownInParent(parent.name.clone(), excerpt(path)));
            error.suggest(path, parent.values().map(|(known, _)| known))
        })
    };
    let mut settle = |formula: &mut Formula| {
        let value = findings.keep(formula.compute(parents_value)).unwrap_or(1);
        *formula = Formula::number(value, formula.passage().span());
    };
    file.stats_mut().flat_map(|(_, stat)| stat).for_each(|stat| settle(&mut stat.0));
    file.traits.iter_mut().flat_map(|traits| &mut traits.0).for_each(|(_, value)| settle(&mut value.0));
}

/// Completes `file` from its parent, and says which ancestor gave each thing that it took.
pub fn inherit(file: &mut CreatureFile, parent: &Definition) -> IndexMap<String, String> {
    // Either way of answering takes the place of the other.
    let answers: &[&str] =
        if file.answer.is_some() || file.intent.is_some() { &["answer", "intent"] } else { &[] };
    let own_traits: Vec<String> = Table::keys(&file.traits).map(String::from).collect();
    let mut taken =
        file.inherit_all(&parent.file, &[&CreatureFile::IDENTITY, &["abstract"][..], answers].concat());
    // A parent's effect may share its name with a trait that is the heir's own.
    taken.retain(|name| !own_traits.contains(name));
    // `show --json` gives the stats, then the other fields, then the traits and commands.
    taken.arrange_by_key(|name| {
        (!STATS.contains(&&**name), CreatureFile::KEYS.iter().all(|(key, _)| key != name))
    });
    let giver = |name: &String| parent.inherited.get(name).unwrap_or(&parent.name).clone();
    taken.iter().map(|name| (name.clone(), giver(name))).collect()
}

/// The numbers of a file that is settled and complete. A missing stat reads as 1.
pub fn first_values(file: &mut CreatureFile) -> IndexMap<String, i64> {
    let stats: Vec<_> =
        file.stats_mut().map(|(key, it)| (key, it.as_ref().and_then(|it| it.constant()))).collect();
    let traits = Table::entries(&file.traits).map(|(key, value)| (key.text(), value.constant()));
    stats.into_iter().chain(traits).map(|(key, value)| (key.to_owned(), value.unwrap_or(1))).collect()
}
