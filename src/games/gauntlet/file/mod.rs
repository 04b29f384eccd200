//! From TOML to a [`Course`], noting all that is wrong on the way.

mod act;
mod format;
mod outline;
mod problem;
mod reward;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::course::{Act, Contender, Course, Riddle};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source};
use crate::dice::split_mix;
use crate::document::Placed;
use crate::games::campaign::reading::{self, Names, Paragraphs, at};
use crate::games::campaign::{Bestiary, Encounter, Index};
use crate::limits;
use crate::registry::{OtherFormat, Registry};
use format::{FORMAT, GauntletFile, RiddleFile};
use problem::CourseProblem;

pub const BUILT_IN: &str = include_str!("../../../../gauntlets/the-short-way-up.toml");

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
    /// Of each released wording, which saves hold. Only the words differ from today's.
    const EARLIER: [u64; 1] = [0x9e0d_35ae_0beb_4dbf];
    let hash = || text.trim().lines().flat_map(str::bytes).fold(0, |hash, byte| split_mix(hash, byte.into()));
    text.trim().lines().eq(BUILT_IN.trim().lines()) || EARLIER.contains(&hash())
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
    let (file, top, _): (GauntletFile, _, _) = reading::file(source, (&KIND, FORMAT), findings)?;
    let heroes = file.heroes.and_then(|written| findings.keep(heroes(written)));
    let heroes = heroes.unwrap_or_else(|| vec![Passage::new("Rabbit", top.clone())]);
    let (acts, riddles) =
        (file.acts.map_or(Vec::new(), |it| it.0), file.riddles.map_or(Vec::new(), |it| it.0));
    if acts.is_empty() && findings.errors() == 0 {
        findings.add(Diagnostic::from(CourseProblem::MissingActs).at(&top));
    }

    let wanted = acts.iter().flat_map(|act| act.value.pools()).flatten().chain(&heroes).cloned();
    let mut bestiary = Bestiary::new(file.creatures.unwrap_or_default().0, wanted, registry, findings);
    let (_, items) = Index::new("item", file.items.map_or(Vec::new(), |it| it.0), findings)?;
    let contenders = reward::contenders(&heroes, items, &mut bestiary, findings);
    let acts = act::link_all(acts, !riddles.is_empty(), &mut bestiary, findings);
    let riddles = riddles.iter().map(|written| riddle(written, findings)).collect();
    let definitions = bestiary.finish(top.source(), findings);
    if findings.errors() == 0 {
        check_battles(&contenders, &acts, findings);
    }
    let [opening, ending] = [&file.opening, &file.ending].map(Paragraphs::or_empty);
    let course = Course { name: file.name?.0, opening, ending, contenders, acts, riddles, definitions };
    (findings.errors() == 0).then_some(course)
}

/// Each of its words must do for a game of hangman.
fn riddle(written: &Placed<RiddleFile>, findings: &mut Findings) -> Riddle {
    let (clue, words) = (Paragraphs::on_one_line(&written.value.clue), Names::of(&written.value.words));
    if written.is_sound && (clue.is_empty() || words.is_empty()) {
        findings.add(written.blame(CourseProblem::IncompleteRiddle));
    }
    for word in words {
        findings.keep(Encounter::riddle(word.text()).map_err(|error| at(word, error)));
    }
    Riddle { clue, words: words.iter().map(|word| word.text().to_owned()).collect() }
}

fn heroes(written: Placed<Names>) -> Result<Vec<Passage>, Diagnostic> {
    let (none, Names(heroes)) = (written.blame(CourseProblem::MissingHeroes), written.value);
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
