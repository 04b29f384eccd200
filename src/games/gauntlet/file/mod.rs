//! From TOML to a [`Course`], noting all that is wrong on the way.

mod act;
mod problem;
mod reward;
mod riddle;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::course::{Act, Contender, Course, Tier};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source};
use crate::document::{self, DocumentProblem, Node};
use crate::games::campaign::reading::{self, creatures, prose, texts, title};
use crate::games::campaign::{Bestiary, Index};
use crate::limits;
use crate::registry::{OtherFormat, Registry};
use problem::CourseProblem;

pub const BUILT_IN: &str = include_str!("../../../../gauntlets/the-short-way-up.toml");
const FORMAT: u32 = 1;
/// The keys that land in the wrong table when they are added at the end of a file.
const TOP_KEYS: [&str; 4] = ["format", "heroes", "opening", "ending"];

const KIND: OtherFormat = OtherFormat {
    keys: &["acts", "act", "heroes"],
    noun: "a gauntlet",
    help: "`gauntlet FILE` plays it",
    check,
};

inventory::submit!(KIND);

/// It knows only the built-in creatures, so nobody's overrides upset its balance.
pub fn built_in() -> Arc<Course> {
    static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
        let source = Source::named("the-short-way-up.toml", BUILT_IN);
        read(source, &Registry::built_in(), &mut Findings::default()).expect("a test checks it").into()
    });
    COURSE.clone()
}

pub fn is_built_in(course: &Course) -> bool {
    course.definitions.last().is_some_and(|(_, text)| is_built_in_text(text))
}

fn is_built_in_text(text: &str) -> bool {
    text.trim().lines().eq(BUILT_IN.trim().lines())
}

/// A copy of the built-in gauntlet, as a save holds, is that gauntlet.
pub fn parse(source: Source, registry: &Registry) -> Result<Arc<Course>, Error> {
    if is_built_in_text(&source.text) {
        return Ok(built_in());
    }
    let mut findings = Findings::default();
    Ok(read(source, registry, &mut findings).ok_or_else(|| Error::all(findings.into_sorted()))?.into())
}

/// The errors that keep a gauntlet from starting, and the warnings.
pub fn check(source: Source, registry: &Registry) -> Vec<Diagnostic> {
    let mut findings = Findings::default();
    read(source, registry, &mut findings);
    findings.into_sorted()
}

/// Gives nothing exactly when there are errors.
fn read(source: Source, registry: &Registry, findings: &mut Findings) -> Option<Course> {
    let root = findings.keep(document::parse(source).map_err(|unreadable| unreadable.error))?;
    let (top, is_named) = (root.span.clone(), root.get("name").is_some());
    let mut fields = reading::top(root, &KIND, FORMAT, findings)?;
    let title = fields.take("name", |node| title(&node));
    let (opening, ending) = (prose(&mut fields, "opening"), prose(&mut fields, "ending"));
    let heroes = fields.take("heroes", heroes).unwrap_or_else(|| vec![Passage::new("Rabbit", top.clone())]);
    let (creatures, items) = (creatures(&mut fields), fields.take("items", Node::into_table));
    let [acts, riddles] =
        ["acts", "riddles"].map(|key| fields.take(key, Node::into_list).unwrap_or_default());
    let meant = fields.finish(&[]);
    if !is_named && !meant.contains(&"name") {
        findings.add(Diagnostic::from(DocumentProblem::MissingName("gauntlet")).at(&top));
    }
    if acts.is_empty() && findings.errors() == 0 {
        findings.add(Diagnostic::from(CourseProblem::MissingActs).at(&top));
    }

    let pools = acts.iter().flat_map(|act| Tier::ALL.map(|tier| act.get(tier.name()))).flatten();
    let wanted = pools.flat_map(|node| texts(node.clone()).unwrap_or_default()).chain(heroes.clone());
    let mut bestiary = Bestiary::new(creatures, wanted, registry, findings);
    let (_, items) = Index::new("item", items.unwrap_or_default(), findings)?;
    let contenders = reward::contenders(&heroes, items, &mut bestiary, findings);
    let acts = act::read_all(acts, !riddles.is_empty(), &mut bestiary, findings);
    let riddles = riddles.into_iter().filter_map(|node| riddle::read(node, findings)).collect();
    let definitions = bestiary.finish(top.source(), findings);
    if findings.errors() == 0 {
        check_battles(&contenders, &acts, findings);
    }
    let course = Course { name: title?, opening, ending, contenders, acts, riddles, definitions };
    (findings.errors() == 0).then_some(course)
}

fn heroes(node: Node) -> Result<Vec<Passage>, Diagnostic> {
    let (none, heroes) = (node.blame(CourseProblem::MissingHeroes), texts(node)?);
    match heroes.get(limits::FLOORS) {
        Some(extra) => Err(extra.blame(CourseProblem::TooMany("heroes"))),
        None if heroes.is_empty() => Err(none),
        None => Ok(heroes),
    }
}

/// A battle that cannot begin would strand a run, perhaps on its last floor.
fn check_battles(contenders: &[Contender], acts: &[Act], findings: &mut Findings) {
    let mut said = HashSet::new();
    for contender in contenders {
        let foes = acts.iter().flat_map(|act| act.foes.iter().flatten());
        let errors = foes.filter_map(|foes| contender.ensure_can_face(foes).err());
        for error in errors.filter(|error| said.insert(error.to_string())).take(Findings::MOST_OF_A_KIND) {
            findings.keep::<()>(Err(error));
        }
    }
}
