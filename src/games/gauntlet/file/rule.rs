//! From `[[levels]]` and `[[twists]]` as they are written to their rules, and the check that each can be played.

use std::collections::HashMap;

use super::act;
use super::format::{LevelNumber, RuleFile, Whole, tenure};
use super::problem::CourseProblem;
use crate::creature::{STATS, word};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::document::{self, Entries, Node, Placed};
use crate::formula::Formula;
use crate::games::campaign::Bestiary;
use crate::games::campaign::item::{self, NamedHero};
use crate::games::campaign::reading::Paragraphs;
use crate::games::gauntlet::course::{Act, Course, PathKind, StatedRule, Tenure, Terms, Tier};
use crate::games::gauntlet::levels::Rule;
use crate::limits;
use crate::text::fold;

/// Takes `level` and `until` out of the creatures, since only a gauntlet has a use for them.
pub fn take_tenures(creatures: &mut [Node], findings: &mut Findings) -> HashMap<String, Tenure> {
    let mut tenures = HashMap::new();
    for creature in creatures {
        let [first, last] =
            ["level", "until"].map(|key| document::decode::<LevelNumber>(creature.remove(key)?, findings));
        tenures.extend(creature.name().map(|name| (fold(&name), tenure(&first, &last))));
    }
    tenures
}

pub fn levels(
    written: &[Placed<RuleFile>],
    (heroes, mut acts): (&[NamedHero], Vec<Act>),
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<(Rule, Vec<Act>)> {
    let mut levels = Vec::new();
    for (number, level) in (1..).zip(within_the_limit(written, "levels", findings)) {
        let in_order = level.value.acts.as_ref().map_or(&[][..], |list| &list.0);
        in_order
            .get(acts.len())
            .into_iter()
            .for_each(|extra| findings.add(extra.blame(CourseProblem::NoSuchAct(acts.len()))));
        for (place, act) in acts.iter_mut().enumerate() {
            for change in level.value.every_act.iter().chain(in_order.get(place)) {
                act::amend(act, &change.value, bestiary, findings);
            }
        }
        levels.push((rule(level, format!("Level {number}"), heroes, bestiary, findings), acts.clone()));
    }
    levels
}

pub fn twists(
    written: &[Placed<RuleFile>],
    heroes: &[NamedHero],
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Rule> {
    let mut twists = Vec::new();
    for (number, twist) in (1..).zip(within_the_limit(written, "twists", findings)) {
        if twist.value.every_act.is_some() || twist.value.acts.is_some() {
            findings.add(twist.blame(CourseProblem::TwistedActs));
        }
        twists.push(rule(twist, format!("Twist {number}"), heroes, bestiary, findings));
    }
    twists
}

fn within_the_limit<'a>(
    rules: &'a [Placed<RuleFile>],
    what: &'static str,
    findings: &mut Findings,
) -> &'a [Placed<RuleFile>] {
    rules
        .get(limits::FLOORS)
        .into_iter()
        .for_each(|extra| findings.add(extra.blame(CourseProblem::TooMany(what))));
    &rules[..rules.len().min(limits::FLOORS)]
}

fn rule(
    written: &Placed<RuleFile>,
    usual_name: String,
    heroes: &[NamedHero],
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Rule {
    let file = &written.value;
    let stated = StatedRule {
        name: file.common().name.unwrap_or(usual_name),
        rule: Paragraphs::on_one_line(&file.rule),
    };
    if written.is_sound && stated.rule.is_empty() {
        findings.add(written.blame(CourseProblem::UnstatedRule));
    }
    let (id, errors) = (Passage::new(&stated.name, written.span.clone()), findings.errors());
    // Its mistakes are likely to be the same for the next hero.
    let burden = |hero| {
        item::read(
            id.clone(),
            file.common(),
            Some(hero).filter(|_| findings.errors() == errors),
            bestiary,
            findings,
        )
    };
    let burdens = heroes.iter().map(burden).collect();
    let all = gains(&file.foes, findings);
    let foes = [&file.easy, &file.hard, &file.boss].map(|own| [all.clone(), gains(own, findings)].concat());
    let terms = Terms { slots: count(&file.slots), lean: count(&file.lean), lanes: count(&file.lanes) };
    Rule { stated, terms, burdens, foes }
}

fn count<const LEAST: i64, const MOST: i64>(written: &Option<Whole<LEAST, MOST>>) -> Option<usize> {
    written.as_ref().map(|it| it.0 as usize)
}

fn gains(written: &Option<Entries<Node>>, findings: &mut Findings) -> Vec<(String, Formula)> {
    let gain = |(key, node): &(Passage, Node)| -> Result<_, Error> {
        let formula = Formula::parse_without_dice(node.number_or_text()?, "what a foe gains")?;
        formula.compute(|name| match STATS.contains(&&*name.path) {
            true => Ok(100),
            false => Err(name.passage.blame(CourseProblem::NotAStat(name.path.clone()))),
        })?;
        Ok((word(key, "a trait")?.text().to_owned(), formula))
    };
    written
        .iter()
        .flat_map(|it| &it.0)
        .take(limits::TRAITS)
        .filter_map(|it| findings.keep(gain(it)))
        .collect()
}

/// What would strand a run at this level, though the file as a whole has what it needs.
pub fn lack(course: &Course) -> Option<Diagnostic> {
    let lacks = |what: String| Some(CourseProblem::Lacking(course.level, what).into());
    if course.contenders.is_empty() {
        return lacks("no hero".into());
    }
    if course.acts.iter().map(|act| act.floors.len()).sum::<usize>() > limits::FLOORS {
        return Some(CourseProblem::TooMany("floors").into());
    }
    for act in &course.acts {
        let unmanned = Tier::ALL
            .into_iter()
            .find(|&tier| act.offers(PathKind::Fight(tier)) && act.pool(tier).is_empty());
        match unmanned {
            Some(tier) => return lacks(format!("no `{}` foe in {}", tier.name(), act.name)),
            None if act.floors.is_empty() => return lacks(format!("no floors in {}", act.name)),
            None if act.offers(PathKind::Riddle) && course.riddles.is_empty() => {
                return lacks("no riddles".into());
            }
            None => {}
        }
    }
    None
}
