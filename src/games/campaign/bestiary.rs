//! The creatures of one file.
//!
//! Those from outside are written out flat, as a save holds them, and read back into an empty
//! registry, which the file's own then join. So a game and its save cannot differ.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use super::problem::CampaignProblem;
use crate::creature::{Definition, Form, Lineup, Member, Origin, name_and_count};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage, Source, Span};
use crate::document::Node;
use crate::host::Folder;
use crate::registry::{Draft, Registry, Resolved};
use crate::session::Recipe;
use crate::text::{excerpt, fold};

pub struct Bestiary {
    registry: Registry,
    resolved: Resolved,
    /// The outside creatures.
    definitions: Vec<(Option<String>, String)>,
    /// Those still to be checked.
    drafts: Vec<Arc<Draft>>,
    /// Each folded name that the file may use, with its definition once that has been sought.
    known: HashMap<String, Option<Option<Arc<Definition>>>>,
    /// Where the names start that have been reported as unusable.
    blamed: HashSet<usize>,
}

impl Bestiary {
    /// `wanted` are the members of the file's lineups.
    pub fn new(
        creatures: Vec<Node>,
        wanted: impl Iterator<Item = Passage>,
        outside: &Registry,
        findings: &mut Findings,
    ) -> Self {
        let own = own_drafts(creatures, findings);
        // In a creature, its own name means the outside one that it overrides.
        let needs = own.iter().flat_map(|(own_name, draft)| {
            draft.needs().into_iter().filter(|need| {
                let need = fold(need.text());
                need == *own_name || !own.contains_key(&need)
            })
        });
        let wanted =
            wanted.map(|member| name_in(&member)).filter(|name| !own.contains_key(&fold(name.text())));

        let names = outside.names();
        let available: HashSet<String> = names.iter().map(|name| fold(name)).collect();
        let (mut imports, mut blamed) = (IndexMap::new(), HashSet::new());
        for name in needs.chain(wanted) {
            let folded = fold(name.text());
            let is_available = available.contains(&folded);
            let import = || {
                Some((
                    name.text().to_owned(),
                    findings.keep(outside.definition(name.text(), Folder::default()))?,
                ))
            };
            if is_available && imports.entry(folded).or_insert_with(import).is_some() {
                continue;
            }
            if findings.is_full() {
                break;
            }
            blamed.insert(name.span().range().start);
            findings.add(if is_available {
                name.blame(CampaignProblem::BrokenCreature(name.text().into()))
            } else {
                name.blame(CampaignProblem::UndefinedCreature(excerpt(name.text())))
                    .suggest(name.text(), own.values().map(|draft| &*draft.name).chain(names.iter().copied()))
            });
        }

        let imports: Vec<_> = imports.into_values().flatten().collect();
        let definitions = Recipe::archive(&imports, own.keys().map(String::as_str));
        let mut registry = Registry::default();
        let imported = definitions.iter().map(|(alias, toml)| {
            Draft::parse(Source::typed(toml), Origin::Defined).known_as(alias.as_deref())
        });
        let known = imports.iter().map(|(name, _)| fold(name)).chain(own.keys().cloned());
        let known = known.map(|name| (name, None)).collect();
        let drafts = imported.chain(own.into_values()).map(|draft| registry.admit(draft)).collect();
        Self { registry, resolved: Resolved::default(), definitions, drafts, known, blamed }
    }

    /// Skips the checks, which take most of the time. It is for a built-in file, which a test checks.
    pub fn trust(&mut self) {
        self.resolved.is_trusted = true;
    }

    pub fn hero(&mut self, name: &Passage, findings: &mut Findings) -> Option<Arc<Definition>> {
        let lineup = self.lineup(std::slice::from_ref(name), findings)?;
        let hero = lineup.only().filter(|only| matches!(only.form, Form::Creature(_))).cloned();
        findings.keep(hero.ok_or_else(|| name.blame(CampaignProblem::ArrayAsHero)))
    }

    /// Nothing, if a member is unknown or broken, which is reported once and not here.
    pub fn lineup(&mut self, written: &[Passage], findings: &mut Findings) -> Option<Lineup> {
        let members: Vec<_> = written.iter().map(|member| self.member(member, findings)).collect();
        let (members, span) = (members.into_iter().collect::<Option<_>>()?, written.last()?.span());
        findings.keep(Lineup::new(members).map_err(|error| error.at(&span)))
    }

    fn member(&mut self, written: &Passage, findings: &mut Findings) -> Option<Member> {
        let name = name_in(written);
        let resolve =
            || self.registry.resolve_after(&mut self.resolved, self.registry.find(name.text())?).ok();
        let definition = self.known.get_mut(&fold(name.text()))?.get_or_insert_with(resolve).clone()?;
        let (_, count) = findings.keep(name_and_count(written).map_err(|error| error.at(&written.span())))?;
        Some(Member { definition, count })
    }

    /// A creature that nothing can name. If it is sound, its warnings come with the others'.
    pub fn add_nameless(&mut self, creature: Node) -> Result<Arc<Definition>, Error> {
        let alias = format!(":{}", creature.span.range().start);
        let draft = Draft::from_node(creature).known_as(Some(&alias));
        let is_checked = !self.resolved.is_trusted;
        let draft = if is_checked { self.registry.admit(draft) } else { Arc::new(draft) };
        let definition = self.registry.resolve_after(&mut self.resolved, &draft)?;
        self.resolved.forget(&draft);
        self.drafts.extend(is_checked.then_some(draft));
        Ok(definition)
    }

    /// Reports what is wrong with the creatures, and gives what a save must define: the outside ones, then `file`.
    pub fn finish(mut self, file: &Source, findings: &mut Findings) -> Vec<(Option<String>, String)> {
        let is_trusted = std::mem::take(&mut self.resolved).is_trusted;
        let checked = (!is_trusted).then(|| self.registry.check_creatures(self.drafts.iter()));
        for diagnostic in checked.into_iter().flatten() {
            // A warning about an outside creature belongs to the check of its own file.
            let is_ours = |span: &Span| self.definitions.iter().all(|(_, text)| *text != span.source().text);
            let is_news = match &diagnostic.span {
                Some(span) if is_ours(span) => !self.blamed.contains(&span.range().start),
                _ => diagnostic.is_error(),
            };
            if is_news {
                findings.add(diagnostic);
            }
        }
        self.definitions.push((None, file.text.clone()));
        self.definitions
    }
}

/// The member of these lineups that has this name.
pub fn named<'a>(name: &str, lineups: impl Iterator<Item = &'a Lineup>) -> Option<Arc<Definition>> {
    let mut members = lineups.flat_map(Lineup::members).map(|member| &member.definition);
    members.find(|member| fold(&member.name) == fold(name)).cloned()
}

/// By folded name.
fn own_drafts(creatures: Vec<Node>, findings: &mut Findings) -> IndexMap<String, Draft> {
    let mut drafts = IndexMap::new();
    for node in creatures {
        let span = node.get("name").unwrap_or(&node).span.clone();
        let draft = Draft::from_node(node);
        let twin = drafts.insert(fold(&draft.name), draft);
        if let Some(twin) = twin.filter(|twin| !twin.name.is_empty()) {
            findings.add(Diagnostic::from(CampaignProblem::DuplicateCreature(twin.name)).at(&span));
        }
    }
    drafts
}

/// Less any `:count`.
fn name_in(member: &Passage) -> Passage {
    member.part(0..member.text().rfind(':').unwrap_or(member.text().len())).trim()
}
