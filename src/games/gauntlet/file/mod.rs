//! From TOML to a [`Gauntlet`], noting all that is wrong on the way.

mod act;
mod format;
mod outline;
mod problem;
mod reward;
mod rule;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use super::course::{Course, Riddle, Terms};
use super::levels::{Gauntlet, Setup};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source, Span};
use crate::dice::split_mix;
use crate::document::{self, List, Placed};
use crate::games::campaign::reading::{self, Names, Paragraphs, at};
use crate::games::campaign::{Bestiary, Encounter, Index};
use crate::limits;
use crate::registry::{OtherFormat, Registry};
use crate::text::fold;
use act::Surroundings;
use format::{FORMAT, GauntletFile, RiddleFile};
use problem::CourseProblem;

pub const BUILT_IN: &str = include_str!("../../../../gauntlets/the-short-way-up.toml");

const KIND: OtherFormat = OtherFormat {
    keys: &["acts", "act", "heroes"],
    command: "gauntlet",
    noun: "a gauntlet",
    help: "`gauntlet FILE` plays it",
    check,
    schema: format::schema,
};

inventory::submit!(KIND);

/// It knows only the built-in creatures, so nobody's overrides upset its balance.
pub fn built_in() -> Arc<Gauntlet> {
    static GAUNTLET: LazyLock<Arc<Gauntlet>> = LazyLock::new(|| {
        let source = Source::named("the-short-way-up.toml", BUILT_IN);
        read(source, &Registry::built_in(), true, &mut Findings::default())
            .expect("a test checks it")
            .0
            .into()
    });
    GAUNTLET.clone()
}

/// Whether it is meant for a gauntlet, sound or not.
pub fn is_one(source: &Source) -> bool {
    let root = document::parse(source.clone()).map_or_else(|it| it.salvage.map(|root| *root), Some);
    root.as_ref().and_then(OtherFormat::of).is_some_and(|format| format.noun == KIND.noun)
}

pub fn is_built_in(gauntlet: &Gauntlet) -> bool {
    gauntlet.whole.definitions.last().is_some_and(|(_, text)| is_built_in_text(text))
}

fn is_built_in_text(text: &str) -> bool {
    /// Of each released wording, which saves hold. Its level 0 is the same as today's.
    const EARLIER: [u64; 2] = [0x9e0d_35ae_0beb_4dbf, 0x1b6f_498b_89de_24cc];
    let hash = || text.trim().lines().flat_map(str::bytes).fold(0, |hash, byte| split_mix(hash, byte.into()));
    text.trim().lines().eq(BUILT_IN.trim().lines()) || EARLIER.contains(&hash())
}

/// A copy of the built-in gauntlet, as a save holds, is that gauntlet.
pub fn parse(source: Source, registry: &Registry) -> Result<Arc<Gauntlet>, Error> {
    if is_built_in_text(&source.text) {
        return Ok(built_in());
    }
    let mut findings = Findings::default();
    Ok(read_and_try(source, registry, &mut findings)
        .ok_or_else(|| Error::all(findings.into_sorted()))?
        .into())
}

/// The errors that keep a gauntlet from starting, and the warnings.
pub fn check(source: Source, registry: &Registry) -> Vec<Diagnostic> {
    let mut findings = Findings::default();
    read_and_try(source, registry, &mut findings);
    findings.into_sorted()
}

/// Gives nothing exactly when there are errors.
fn read_and_try(source: Source, registry: &Registry, findings: &mut Findings) -> Option<Gauntlet> {
    let (gauntlet, places) = read(source, registry, false, findings)?;
    let mut tried = HashSet::new();
    let top = gauntlet.levels.len();
    let levels = (0..=top).map(|level| Setup { level: Some(level), twist: None });
    let twists =
        gauntlet.twists.iter().map(|it| Setup { level: Some(top), twist: Some(it.stated.name.clone()) });
    for (setup, place) in levels.chain(twists).zip(&places) {
        let Some(course) = findings.keep(gauntlet.course(&setup)) else { break };
        match rule::lack(&course) {
            Some(lack) => findings.add(lack.at(place)),
            None => check_battles(&course, &mut tried, findings),
        }
        if findings.errors() > 0 {
            return None;
        }
    }
    (findings.errors() == 0).then_some(gauntlet)
}

/// Also gives the places of the top of the file, of each level and of each twist.
fn read(
    source: Source,
    registry: &Registry,
    is_trusted: bool,
    findings: &mut Findings,
) -> Option<(Gauntlet, Vec<Span>)> {
    let (file, top, _): (GauntletFile, _, _) = reading::file(source, (&KIND, FORMAT), findings)?;
    let names = file.heroes.and_then(|written| findings.keep(heroes(written)));
    let names = names.unwrap_or_else(|| vec![Passage::new("Rabbit", top.clone())]);
    let (acts, riddles, levels, twists) =
        (all(file.acts), all(file.riddles), all(file.levels), all(file.twists));
    if acts.is_empty() && findings.errors() == 0 {
        findings.add(Diagnostic::from(CourseProblem::MissingActs).at(&top));
    }

    let changes =
        levels.iter().flat_map(|it| it.value.acts.iter().flat_map(|acts| &acts.0).chain(&it.value.every_act));
    let wanted =
        acts.iter().chain(changes).flat_map(|act| act.value.pools()).flatten().chain(&names).cloned();
    let mut creatures = file.creatures.unwrap_or_default().0;
    let tenures = rule::take_tenures(&mut creatures, findings);
    let creature_names = creatures.iter().filter_map(|creature| creature.get("name")?.text().ok());
    let mut cast: Vec<_> =
        creature_names.filter_map(|it| Some((tenures.get(&fold(it.text()))?.clone(), it))).collect();
    let mut bestiary = Bestiary::new(creatures, wanted, registry, findings);
    if is_trusted {
        bestiary.trust();
    }
    let (_, items) = Index::new("item", file.items.map_or(Vec::new(), |it| it.0), findings)?;
    cast.extend(items.iter().map(|(id, item)| (format::tenure(&item.level, &item.until), id.clone())));
    for (_, name) in cast.iter().filter(|(tenure, _)| tenure.is_empty() || *tenure.start() > levels.len()) {
        findings.add(name.blame(CourseProblem::NeverAppears(name.text().into(), levels.len())));
    }

    let heroes =
        Vec::from_iter(names.iter().filter_map(|name| Some((name.clone(), bestiary.hero(name, findings)?))));
    let contenders = reward::contenders((&names, &heroes), items, &mut bestiary, findings);
    let surroundings = Surroundings { has_riddles: !riddles.is_empty(), has_levels: !levels.is_empty() };
    let acts = act::link_all(&acts, surroundings, &mut bestiary, findings);
    let riddles = riddles.iter().map(|written| riddle(written, findings)).collect();
    let places =
        [top.clone()].into_iter().chain(levels.iter().chain(&twists).map(|it| it.span.clone())).collect();
    let levels = rule::levels(&levels, (&heroes, acts.clone()), &mut bestiary, findings);
    let twists = rule::twists(&twists, &heroes, &mut bestiary, findings);
    let definitions = bestiary.finish(top.source(), findings).into();
    let [opening, ending] = [&file.opening, &file.ending].map(Paragraphs::or_empty);
    let whole = Course {
        name: file.name?.0,
        opening,
        ending,
        contenders,
        acts,
        riddles,
        definitions,
        terms: Terms::default(),
        level: 0,
        rules: levels.iter().map(|(rule, _)| rule.stated.clone()).collect(),
        twist: None,
    };
    (findings.errors() == 0).then_some((Gauntlet { whole, tenures, levels, twists }, places))
}

fn all<T>(list: Option<List<T>>) -> Vec<T> {
    list.map_or(Vec::new(), |List(items)| items)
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

/// A battle that cannot begin would strand a run, perhaps on its last floor. Only effects can stand in its
/// way, so `tried` has the heroes and foes that have met, with all that had brought effects to the hero.
fn check_battles(course: &Course, tried: &mut HashSet<(Vec<String>, String)>, findings: &mut Findings) {
    let mut said = HashSet::new();
    for contender in &course.contenders {
        let items = contender.rewards.iter().map(|reward| &reward.item).chain(&contender.burdens);
        let bringers =
            items.filter(|item| item.lesson.effects.is_some()).map(|item| item.id.text().to_owned());
        let hero: Vec<String> = bringers.chain([contender.definition.name.clone()]).collect();
        let foes = course.acts.iter().flat_map(|act| act.foes.iter().flatten());
        let foes = foes.filter(|foes| tried.insert((hero.clone(), foes.to_string())));
        let errors = foes.filter_map(|foes| contender.ensure_can_face(foes).err());
        for error in errors.filter(|error| said.insert(error.to_string())).take(Findings::MOST_OF_A_KIND) {
            findings.keep::<()>(Err(error));
        }
    }
}
