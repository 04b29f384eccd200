//! A gauntlet with all its levels, and the course that it makes at any one of them.
//!
//! A level drops whoever is not there yet, strengthens the foes, and gives the heroes its rule as an item that they cannot
//! put down. So the rules of a `Run` know nothing of levels.

use std::collections::HashMap;
use std::sync::Arc;

use super::course::{Act, Contender, Course, StatedRule, Tenure, Terms, Tier};
use super::problem::GauntletProblem;
use crate::creature::{Definition, KEYS, Lineup, Table, mark};
use crate::diagnostic::{Diagnostic, Error, Passage};
use crate::formula::Formula;
use crate::games::campaign::Item;
use crate::text::fold;

pub struct Gauntlet {
    /// The rules of level 0, with the heroes, foes and rewards of every level.
    pub whole: Course,
    /// Of the creatures that do not appear at every level, by folded name.
    pub tenures: HashMap<String, Tenure>,
    /// From level 1, each with the acts as it leaves them.
    pub levels: Vec<(Rule, Vec<Act>)>,
    pub twists: Vec<Rule>,
}

/// What a level or a twist adds.
pub struct Rule {
    pub stated: StatedRule,
    pub terms: Terms,
    /// What it does to each of the heroes.
    pub burdens: Vec<Item>,
    /// What each foe gains, by [`Tier`]. The formulas read the foe's stats as they were written.
    pub foes: [Vec<(String, Formula)>; 3],
}

#[derive(Clone, Default, clap::Args)]
pub struct Setup {
    /// The level of a gauntlet; each adds a rule to those below it [default: 0]
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// One of a gauntlet's odd rules, on top of the level's
    #[arg(long, value_name = "NAME")]
    pub twist: Option<String>,
}

impl Gauntlet {
    pub fn course(&self, setup: &Setup) -> Result<Course, Error> {
        let level = setup.level.unwrap_or(0);
        let climbed =
            self.levels.get(..level).ok_or(GauntletProblem::NoSuchLevel(level, self.levels.len()))?;
        let twist = setup.twist.as_deref().map(|name| self.twist(name)).transpose()?;
        let rules: Vec<&Rule> = climbed.iter().map(|(rule, _)| rule).chain(twist).collect();
        let latest =
            |term: fn(&Terms) -> Option<usize>| rules.iter().rev().find_map(|rule| term(&rule.terms));
        let terms =
            Terms { slots: latest(|it| it.slots), lean: latest(|it| it.lean), lanes: latest(|it| it.lanes) };

        let mut course =
            Course { level, terms, twist: twist.map(|it| it.stated.clone()), ..self.whole.clone() };
        for (place, contender) in course.contenders.iter_mut().enumerate() {
            contender.burdens = rules.iter().map(|rule| rule.burdens[place].clone()).collect();
            contender.rewards.retain(|reward| reward.tenure.contains(&level));
            if terms.slots.is_some() {
                fix_keys(contender);
            }
        }
        course.contenders.retain(|contender| self.appears(&contender.definition, level));
        climbed.last().into_iter().for_each(|(_, acts)| course.acts.clone_from(acts));
        for act in &mut course.acts {
            for (tier, pool) in Tier::ALL.into_iter().zip(&mut act.foes) {
                pool.retain(|foes| self.appears(&foes.members()[0].definition, level));
                let gains: Vec<_> = rules.iter().flat_map(|rule| &rule.foes[tier as usize]).collect();
                for foes in pool.iter_mut().filter(|_| !gains.is_empty()) {
                    *foes = Lineup::rewritten(foes, &|foe| strengthened(foe, &gains))?;
                }
            }
        }
        Ok(course)
    }

    fn appears(&self, creature: &Definition, level: usize) -> bool {
        self.tenures.get(&fold(&creature.name)).is_none_or(|tenure| tenure.contains(&level))
    }

    fn twist(&self, name: &str) -> Result<&Rule, Diagnostic> {
        let names = || self.twists.iter().map(|twist| twist.stated.name.clone());
        let unknown = || Diagnostic::from(GauntletProblem::NoSuchTwist(name.into(), names().collect()));
        self.twists.iter().find(|twist| fold(&twist.stated.name) == fold(name)).ok_or_else(unknown)
    }
}

fn strengthened(foe: &Definition, gains: &[&(String, Formula)]) -> Result<Definition, Error> {
    let mut values: indexmap::IndexMap<_, _> = foe.values().map(|(name, it)| (name.to_owned(), it)).collect();
    for (name, gain) in gains {
        let gain = gain.compute(|stat| Ok(foe.value(&stat.path).unwrap_or(0)))?;
        let value = values.entry(name.clone()).or_default();
        *value = value.saturating_add(gain).max(if name == "life" { 1 } else { i64::MIN });
    }
    Ok(foe.grown(values, [].into_iter()))
}

/// Gives each command that can be learnt the key that it would have if all were, so that it is the same in every run.
fn fix_keys(contender: &mut Contender) {
    let written = contender.rewards.iter().flat_map(|reward| Table::keys(&reward.item.lesson.commands));
    let own = contender.definition.commands().into_iter().map(|(key, _)| key);
    let taken: Vec<char> = own.chain(written.filter_map(mark)).collect();
    let (mut free, mut keys) = (KEYS.chars().filter(|key| !taken.contains(key)), HashMap::new());
    let mut rewards = std::mem::take(&mut contender.rewards);
    for reward in rewards.iter_mut().filter(|reward| contender.needs_a_slot(reward)) {
        for (word, command) in Arc::make_mut(reward).item.lesson.commands.iter_mut().flat_map(|it| &mut it.0)
        {
            if mark(word.text()).is_none()
                && !command.is_hidden()
                && !contender.has_command(word.text())
                && let Some(key) = keys.entry(word.text().to_owned()).or_insert_with(|| free.next())
            {
                *word = Passage::new(key.to_string(), word.span());
            }
        }
    }
    contender.rewards = rewards;
}
