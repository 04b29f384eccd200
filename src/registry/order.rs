//! Finds steps that are written in an order other than the one they run in, where that matters.

use super::problem::RegistryProblem;
use crate::creature::{Command, Part, Reference, Step};
use crate::diagnostic::Diagnostic;
use crate::formula::{Formula, Whose};

/// At most one warning for a command. Its `aim`, its `when` and its words may stand anywhere.
pub fn misleading_order(command: &Command) -> Option<Diagnostic> {
    let mut parts = command.parts();
    parts.retain(|(part, _)| !matches!(part, Part::Aim | Part::When | Part::Words));
    let parts: Vec<_> =
        parts.into_iter().map(|(part, it)| (part, it, it.passage().span(), reads(part, it))).collect();
    for (index, (first, formula, first_span, first_reads)) in parts.iter().enumerate() {
        // An heir's steps and its parent's were not written in any order.
        let above = parts[index + 1..].iter().filter(|(.., span, _)| {
            std::ptr::eq(span.source(), first_span.source()) && span.range().start < first_span.range().start
        });
        for (second, _, _, second_reads) in above {
            let (first_writes, second_writes) = (writes(*first), writes(*second));
            let is_overwritten =
                matches!(second, Part::Change(Step::Set, _)) && first_writes == second_writes;
            let stale = second_writes.filter(|it| first_reads.contains(it));
            let early = first_writes.filter(|it| is_overwritten || second_reads.contains(it));
            let (first, second) = (first.key(), second.key());
            let problem = match (stale, early) {
                (Some((_, name)), _) => RegistryProblem::ReadsTheOldValue(first, second, name.into()),
                (_, Some((_, name))) => RegistryProblem::RunsEarlier(first, second, name.into()),
                _ => continue,
            };
            return Some(formula.passage().blame(problem));
        }
    }
    None
}

fn writes<'a>(part: Part<'a>) -> Option<(Whose, &'a str)> {
    let Part::Change(step, name) = part else { return None };
    Some((if step.is_on_enemy() { Whose::Enemy } else { Whose::Own }, name.text()))
}

fn reads<'a>(part: Part, formula: &'a Formula) -> Vec<(Whose, &'a str)> {
    let named = formula.names().into_iter().filter_map(|name| match Reference::parse(name) {
        Ok(Reference::Trait(whose, name)) => Some((whose, name)),
        _ => None,
    });
    named.chain(matches!(part, Part::Blow("fight")).then_some((Whose::Own, "strength"))).collect()
}
