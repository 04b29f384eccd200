//! `extends`: fills in all that a file does not set.

use indexmap::IndexMap;

use super::definition::{Definition, STATS};
use super::file::{Command, CreatureFile, Effects, Table};
use crate::diagnostic::{Diagnostic, Findings};
use crate::formula::{Formula, Name};
use crate::text::excerpt;

/// Works each stat and trait of `file` out to a number, from the parent's where it is a formula.
pub fn settle_values(file: &mut CreatureFile, parent: Option<&Definition>, findings: &mut Findings) {
    let parents_value = |name: &Name| {
        let unknown = excerpt(&name.path);
        let Some(parent) = parent else {
            let error = name.passage.error(format_args!("expected a whole number, found `{unknown}`"));
            return Err(
                error.help("a first value may be a formula only over the values of a parent, with `extends`")
            );
        };
        parent.value(&name.path).ok_or_else(|| {
            let error = name.passage.error(format_args!("{} has no `{unknown}`", parent.name));
            error.suggest(&name.path, parent.values().map(|(known, _)| known))
        })
    };
    let mut settle = |formula: &mut Formula| {
        let value = findings.keep(formula.compute(parents_value)).unwrap_or(1);
        *formula = Formula::number(value, formula.passage().span());
    };
    file.stats_mut().into_iter().flatten().for_each(&mut settle);
    file.traits.iter_mut().flat_map(|traits| &mut traits.0).for_each(|(_, value)| settle(value));
}

/// Completes `file` from its parent, and says which ancestor gave each thing that it took.
pub fn inherit(file: &mut CreatureFile, parent: &Definition) -> IndexMap<String, String> {
    let mut taken: Vec<&str> = Vec::new();
    let mut above = parent.file.clone();
    let mut note = |name, was_taken| taken.extend(Some(name).filter(|_| was_taken));
    for ((name, own), theirs) in STATS.into_iter().zip(file.stats_mut()).zip(above.stats_mut()) {
        note(name, fill(own, theirs.take()));
    }
    note("description", fill(&mut file.description, above.description));
    note("art", fill(&mut file.art, above.art));
    note("strategy", fill(&mut file.strategy, above.strategy));
    note("answer", fill(&mut file.answer, above.answer));
    note("each_turn", fill(&mut file.each_turn, above.each_turn));
    taken.extend(untouched(&parent.file.traits, &file.traits));
    taken.extend(untouched(&parent.file.commands, &file.commands));

    for (name, value) in
        std::mem::replace(&mut file.traits, above.traits).into_iter().flat_map(|table| table.0)
    {
        Table::put(&mut file.traits, name, value);
    }
    for (key, own) in
        std::mem::replace(&mut file.commands, above.commands).into_iter().flat_map(|table| table.0)
    {
        let theirs = Table::entries(&file.commands).find(|(other, _)| other.text() == key.text());
        let command = match theirs {
            Some((_, theirs)) if own.name.is_none() => amend(theirs.clone(), own),
            _ => own,
        };
        Table::put(&mut file.commands, key, command);
    }

    let giver = |name| parent.inherited.get(name).unwrap_or(&parent.name).clone();
    taken.into_iter().map(|name| (name.to_owned(), giver(name))).collect()
}

/// Whether `theirs` was needed.
fn fill<T>(own: &mut Option<T>, theirs: Option<T>) -> bool {
    let is_needed = own.is_none() && theirs.is_some();
    if is_needed {
        *own = theirs;
    }
    is_needed
}

fn untouched<'a, T>(theirs: &'a Option<Table<T>>, own: &Option<Table<T>>) -> Vec<&'a str> {
    let keys = Table::entries(theirs).map(|(key, _)| key.text());
    keys.filter(|key| Table::entries(own).all(|(other, _)| other.text() != *key)).collect()
}

/// A command without a name changes only the steps that it mentions.
fn amend(theirs: Command, own: Command) -> Command {
    Command {
        name: theirs.name,
        help: own.help.or(theirs.help),
        when: own.when.or(theirs.when),
        cost: own.cost.or(theirs.cost),
        refuse: own.refuse.or(theirs.refuse),
        effects: Effects {
            drain: own.effects.drain.or(theirs.effects.drain),
            inflict: own.effects.inflict.or(theirs.effects.inflict),
            gain: own.effects.gain.or(theirs.effects.gain),
            set: own.effects.set.or(theirs.effects.set),
            say: own.effects.say.or(theirs.effects.say),
        },
        fight: own.fight.or(theirs.fight),
    }
}

/// The first values of a file that is settled and complete. A missing stat is noted.
pub fn first_values(
    file: &mut CreatureFile,
    missing: impl Fn(&str) -> Diagnostic,
    findings: &mut Findings,
) -> IndexMap<String, i64> {
    let mut values = IndexMap::new();
    for (name, stat) in STATS.into_iter().zip(file.stats_mut()) {
        let value = findings.keep(stat.as_ref().ok_or_else(|| missing(name))).and_then(Formula::constant);
        values.insert(name.to_owned(), value.unwrap_or(1));
    }
    let traits = Table::entries(&file.traits);
    values.extend(traits.map(|(name, value)| (name.text().to_owned(), value.constant().unwrap_or(1))));
    values
}
