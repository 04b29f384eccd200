//! Warnings for what nothing ever brings about: the end of a stun, or the use of a hidden command.

use std::collections::HashSet;

use super::Registry;
use super::problem::RegistryProblem;
use crate::creature::{CreatureFile, Definition, Origin, Routine, Step, Table};
use crate::diagnostic::{Diagnostic, Passage};
use crate::formula::{Interval, spell_word};
use crate::text::fold;

/// What the author's other creatures may do about it.
#[derive(Default)]
pub struct DeadEnds {
    lowered: HashSet<String>,
    /// By folded name.
    parents: HashSet<String>,
    played_by_heirs: HashSet<String>,
}

impl DeadEnds {
    pub fn new(registry: &Registry) -> Self {
        let mut all = Self::default();
        for file in
            registry.drafts().filter(|it| it.origin != Origin::BuiltIn).filter_map(|it| it.file.as_ref())
        {
            all.lowered.extend(lowered(file, false));
            if let Some(parent) = &file.extends {
                all.parents.insert(fold(parent.text()));
                all.played_by_heirs.extend(played(file).map(|typed| spell_word(typed.text())));
            }
        }
        all
    }

    pub fn of(&self, definition: &Definition) -> Vec<Diagnostic> {
        let (file, mut warnings) = (&definition.file, Vec::new());
        for (name, effect) in Table::entries(&file.effects) {
            if effect.stuns == Some(true)
                && effect.skips != Some(true)
                && !self.lowered.contains(name.text())
                && !lowered(file, true).iter().any(|it| it == name.text())
            {
                warnings.push(name.blame(RegistryProblem::EndlessStun(name.text().into())));
            }
        }
        let is_a_parent = self.parents.contains(&fold(&definition.name));
        for ((key, command), under) in definition.commands().into_iter().zip(Table::entries(&file.commands)) {
            // An heir need not use all that its parent offers, nor a parent all that it offers its heirs.
            let is_offered = definition.is_abstract() || definition.inherited.contains_key(under.0.text());
            let is_played = played(file).any(|typed| command.answers_to(key, typed.text()))
                || is_a_parent && self.played_by_heirs.contains(&command.name_or(key));
            if command.is_hidden() && !is_offered && !is_played {
                warnings.push(under.0.blame(RegistryProblem::NeverPlayed(command.name_or(key))));
            }
        }
        warnings
    }
}

/// The commands that it names in a `then`, an `answer` or an `intent`.
fn played(file: &CreatureFile) -> impl Iterator<Item = &Passage> {
    let followers =
        Table::entries(&file.commands).flat_map(|(_, command)| &command.then).flat_map(|then| &then.0);
    followers.chain(file.answer.iter().chain(&file.intent).flat_map(|rules| rules.commands()))
}

/// The traits that it may lower in somebody who is stunned, and so can use no command. Another creature's
/// effect of the same name would be another effect, so it counts only `with_their_own_hooks`.
fn lowered(file: &CreatureFile, with_their_own_hooks: bool) -> Vec<String> {
    let mut names = Vec::new();
    for Routine { command, trigger, effect } in file.routines() {
        for (step, name, amount) in command.changes() {
            let least = amount.interval(&|_| Interval::ANY).least;
            let may_lower = match step {
                Step::Cost | Step::Drain => true,
                Step::Gain | Step::Inflict => least < 0,
                Step::Set => least <= 0,
            };
            let can_run = trigger.is_some() || step.is_on_enemy();
            if may_lower && can_run && (with_their_own_hooks || effect != Some(name.text())) {
                names.push(name.text().to_owned());
            }
        }
    }
    names
}
