//! From drafts to definitions: finds each one's parent or members, and verifies it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::Registry;
use super::draft::{Draft, stem};
use super::folder::is_toml;
use super::inherit::{first_values, inherit, settle_values};
use super::problem::RegistryProblem;
use super::verify::verify;
use crate::creature::{CreatureFile, Definition, Form, Lineup, Member, Origin, name_and_count};
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::host::Folder;
use crate::limits;
use crate::text::{excerpt, fold};

/// With advice for every one, many files that miss their parents would take quadratic time.
const MOST_ADVICE: usize = 20;

impl Registry {
    /// Each name's draft, with its definition unless it is broken.
    pub(crate) fn all(&self) -> Vec<(&Draft, Option<Arc<Definition>>)> {
        let mut resolver = Resolver::new(self);
        self.winners().into_iter().map(|draft| (&**draft, resolver.resolve(draft).ok())).collect()
    }

    pub(crate) fn resolve(&self, draft: &Arc<Draft>) -> Result<Arc<Definition>, Error> {
        Resolver::new(self).resolve(draft).map_err(|broken| broken.error)
    }

    /// The same, for many drafts that are not all at hand at once.
    pub(crate) fn resolve_after(
        &self,
        earlier: &mut Resolved,
        draft: &Arc<Draft>,
    ) -> Result<Arc<Definition>, Error> {
        let mut resolver = Resolver { resolved: std::mem::take(earlier), ..Resolver::new(self) };
        let definition = resolver.resolve(draft).map_err(|broken| broken.error);
        *earlier = resolver.resolved;
        definition
    }

    pub(crate) fn resolve_each(&self, drafts: &[Arc<Draft>]) -> Vec<Result<Arc<Definition>, Error>> {
        let mut resolver = Resolver::new(self);
        drafts.iter().map(|draft| resolver.resolve(draft).map_err(|broken| broken.error)).collect()
    }

    /// Each alone, less the abstract ones.
    pub(crate) fn lineups_of<'a>(
        &self,
        drafts: impl Iterator<Item = &'a Arc<Draft>>,
    ) -> Vec<Result<Lineup, Error>> {
        let mut all = self.resolve_each(&drafts.cloned().collect::<Vec<_>>());
        all.retain(|it| !it.as_ref().is_ok_and(|definition| definition.is_abstract()));
        all.into_iter().map(|definition| definition.map(Lineup::of)).collect()
    }

    /// Names, paths and `Name:count`, with commas between. Paths start from `folder`.
    pub(crate) fn lineup(&self, text: &str, folder: Folder) -> Result<Lineup, Error> {
        Ok(Lineup::new(self.members(text, folder)?)?)
    }

    /// The same, as a party if that is asked for.
    pub(crate) fn side(&self, text: &str, as_a_party: bool, folder: Folder) -> Result<Lineup, Error> {
        Ok(self.lineup(text, folder)?.into_party_if(as_a_party)?)
    }

    /// One creature or group by its name or its path. It may be abstract.
    pub(crate) fn definition(&self, text: &str, folder: Folder) -> Result<Arc<Definition>, Error> {
        match &self.members(text, folder)?[..] {
            [Member { definition, count: 1 }] => Ok(definition.clone()),
            _ => Err(RegistryProblem::NotOneCreature.into()),
        }
    }

    fn members(&self, text: &str, folder: Folder) -> Result<Vec<Member>, Error> {
        let mut resolver = Resolver::new(self);
        let mut files = HashMap::new();
        let mut members = Vec::new();
        for member in text.split(',') {
            let (name, count) = name_and_count(&Passage::typed(member)).map_err(Diagnostic::without_span)?;
            let draft = if is_toml(Path::new(name.text())) {
                let path = folder.locate(name.text());
                files.entry(path).or_insert_with_key(|path| Arc::new(Draft::read(folder.host, path))).clone()
            } else {
                self.find(name.text()).ok_or_else(|| self.unknown(name.text(), true))?.clone()
            };
            let definition = resolver.resolve(&draft).map_err(|broken| broken.error)?;
            members.push(Member { definition, count });
        }
        Ok(members)
    }

    /// The error for a name that was not found. Advice costs a look at every creature.
    fn unknown(&self, name: &str, with_advice: bool) -> Diagnostic {
        let error = Diagnostic::from(RegistryProblem::UnknownCreature(excerpt(name)));
        if !with_advice {
            return error;
        }
        let is_its_file = |it: &Origin| matches!(it, Origin::File(path) if fold(&stem(path)) == fold(name));
        if let Some(draft) = self.drafts().find(|draft| is_its_file(&draft.origin)) {
            return error.help(format_args!("the creature in {} is named `{}`", draft.origin, draft.name));
        }
        let error = error.suggest(name, self.drafts().map(|draft| &draft.name));
        error.help("`list` shows them all; a command also takes a path that ends in .toml")
    }
}

/// Why a creature cannot be used.
pub struct Broken {
    pub error: Error,
    /// The file to mend: its own, or one that it needs.
    pub culprit: Arc<Draft>,
}

/// The definitions that have been made so far. They hold while the registry gains no namesake of one.
#[derive(Default)]
pub struct Resolved {
    /// The draft is kept so that its address stays its own.
    done: HashMap<*const Draft, (Arc<Draft>, Arc<Definition>)>,
    /// The drafts are built in, and a test has verified them.
    pub is_trusted: bool,
}

impl Resolved {
    /// For one that nothing else will need.
    pub fn forget(&mut self, draft: &Arc<Draft>) {
        self.done.remove(&Arc::as_ptr(draft));
    }
}

/// Resolves each draft once, however many others need it.
pub struct Resolver<'a> {
    registry: &'a Registry,
    resolved: Resolved,
    /// The drafts that wait for the one in hand.
    waiting: Vec<Arc<Draft>>,
    /// How many names have not been found.
    misses: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, resolved: Resolved::default(), waiting: Vec::new(), misses: 0 }
    }

    pub fn resolve(&mut self, draft: &Arc<Draft>) -> Result<Arc<Definition>, Broken> {
        if let Some((_, definition)) = self.resolved.done.get(&Arc::as_ptr(draft)) {
            return Ok(definition.clone());
        }
        let mut findings = draft.findings.clone();
        self.waiting.push(draft.clone());
        let built = draft.file.clone().map_or(Ok(None), |file| self.build(draft, file, &mut findings));
        self.waiting.pop();
        match (built, findings.errors()) {
            (Ok(Some(definition)), 0) => {
                let definition = Arc::new(definition);
                self.resolved.done.insert(Arc::as_ptr(draft), (draft.clone(), definition.clone()));
                Ok(definition)
            }
            (Err(beneath), 0) => Err(beneath),
            _ => Err(Broken { error: Error::all(findings.into_sorted()), culprit: draft.clone() }),
        }
    }

    /// Its own faults go to `findings`, and those of a file that it needs are the error.
    fn build(
        &mut self,
        draft: &Draft,
        mut file: CreatureFile,
        findings: &mut Findings,
    ) -> Result<Option<Definition>, Broken> {
        let name = file.name.as_ref().map_or(&*draft.name, Passage::text).to_owned();
        let origin = draft.origin.clone();
        let (array, party) = (file.array.take(), file.party.take());
        if let Some(first) = array.as_ref().and(party.as_ref()).and_then(|party| party.first()) {
            findings.add(first.blame(RegistryProblem::OneOrTheOther("array", "party")));
        }
        let is_a_party = party.is_some();
        if let Some(members) = party.or(array) {
            refuse_creature_fields(&file, findings);
            let Some(lineup) = self.lineup(draft, &members, is_a_party, findings)? else { return Ok(None) };
            let depth = lineup.members().iter().map(|member| member.definition.depth + 1).max().unwrap_or(0);
            let array = Definition::new(name, origin, Form::Group(lineup), file);
            return Ok(Some(Definition { depth, ..array }));
        }
        let mut parent = None;
        if let Some(name) = &file.extends {
            let Some(needed) = self.needed(draft, name, findings)? else { return Ok(None) };
            if let Form::Group(_) = needed.form {
                findings.add(name.blame(RegistryProblem::ArrayAsParent(name.text().into())));
                return Ok(None);
            }
            parent = Some(needed);
        }
        let parent = parent.as_deref();
        settle_values(&mut file, parent, findings);
        let inherited = parent.map(|parent| inherit(&mut file, parent)).unwrap_or_default();
        if file.r#abstract != Some(true)
            && let Some(span) = &file.name.as_ref().map(Passage::span).or(draft.start.clone())
        {
            for (stat, _) in file.stats_mut().filter(|(_, value)| value.is_none()) {
                findings.add(Diagnostic::from(RegistryProblem::MissingStat(name.clone(), stat)).at(span));
            }
        }
        let form = Form::Creature(first_values(&mut file));
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        let parent = parent.map(|parent| parent.name.clone());
        let definition = Definition { name, origin, form, parent, inherited, file, depth };
        if !self.resolved.is_trusted {
            verify(&definition, findings);
        }
        Ok(Some(definition))
    }

    fn lineup(
        &mut self,
        draft: &Draft,
        written: &[Passage],
        is_a_party: bool,
        findings: &mut Findings,
    ) -> Result<Option<Lineup>, Broken> {
        let mut members = Vec::new();
        for member in written {
            if findings.is_full() {
                break;
            }
            let Some((name, count)) = findings.keep(name_and_count(member)) else { continue };
            let Some(definition) = self.needed(draft, &name, findings)? else { continue };
            if definition.is_a_party() && !is_a_party {
                findings.add(name.blame(RegistryProblem::PartyInArray(definition.name.clone())));
            }
            members.push(Member { definition, count });
        }
        let Some(last) = written.last() else { return Ok(None) };
        let lineup = Lineup::new(members).and_then(|it| it.into_party_if(is_a_party));
        Ok(findings.keep(lineup.map_err(|error| error.at(&last.span()))))
    }

    /// The creature that `draft` calls `name`.
    fn needed(
        &mut self,
        draft: &Draft,
        name: &Passage,
        findings: &mut Findings,
    ) -> Result<Option<Arc<Definition>>, Broken> {
        let Some(needed) = self.registry.find_for(draft, name.text()) else {
            self.misses += 1;
            findings.add(self.registry.unknown(name.text(), self.misses <= MOST_ADVICE).at(&name.span()));
            return Ok(None);
        };
        if let Some(start) = self.waiting.iter().position(|waiting| Arc::ptr_eq(waiting, needed)) {
            let cycle = self.waiting[start..].iter().chain([needed]).map(|draft| draft.name.clone());
            findings.add(name.blame(RegistryProblem::Cycle(cycle.collect())));
            return Ok(None);
        }
        let definition = (self.waiting.len() <= limits::NESTING).then(|| self.resolve(needed)).transpose()?;
        let definition = definition.filter(|definition| definition.depth < limits::NESTING);
        if definition.is_none() {
            findings.add(name.blame(RegistryProblem::NestedTooDeep));
        }
        Ok(definition)
    }
}

fn refuse_creature_fields(array: &CreatureFile, findings: &mut Findings) {
    for (key, place) in array.places(array.name.as_ref()) {
        if !CreatureFile::IDENTITY.contains(&key) && !["description", "art", "notes"].contains(&key) {
            findings.add(place.blame(RegistryProblem::FieldInArray));
        }
    }
}
