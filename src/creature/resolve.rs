//! From drafts to definitions: finds each one's parent or members, and verifies it.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;

use super::definition::{Definition, Form};
use super::draft::Draft;
use super::file::CreatureFile;
use super::inherit::{first_values, inherit, settle_values};
use super::lineup::{Lineup, Member, name_and_count};
use super::registry::Registry;
use super::verify::verify;
use crate::diagnostic::{Diagnostic, Error, Findings, Passage};
use crate::limits;

/// With advice for every one, many files that miss their parents would take quadratic time.
const MOST_ADVICE: usize = 20;

/// Why a creature cannot be used.
pub struct Broken {
    pub error: Error,
    /// The file to mend: its own, or one that it needs.
    pub culprit: Arc<Draft>,
}

/// Resolves each draft once, however many others need it.
pub struct Resolver<'a> {
    registry: &'a Registry,
    /// The draft is kept so that its address stays its own.
    done: HashMap<*const Draft, (Arc<Draft>, Arc<Definition>)>,
    /// The drafts that wait for the one in hand.
    waiting: Vec<Arc<Draft>>,
    /// How many names have not been found.
    misses: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, done: HashMap::new(), waiting: Vec::new(), misses: 0 }
    }

    pub fn resolve(&mut self, draft: &Arc<Draft>) -> Result<Arc<Definition>, Broken> {
        if let Some((_, definition)) = self.done.get(&Arc::as_ptr(draft)) {
            return Ok(definition.clone());
        }
        let mut findings = draft.findings.clone();
        self.waiting.push(draft.clone());
        let built = draft.file.clone().map_or(Ok(None), |file| self.build(draft, file, &mut findings));
        self.waiting.pop();
        match (built, findings.errors()) {
            (Ok(Some(definition)), 0) => {
                let definition = Arc::new(definition);
                self.done.insert(Arc::as_ptr(draft), (draft.clone(), definition.clone()));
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
        if let Some(members) = file.array.take() {
            refuse_creature_fields(&mut file, findings);
            return Ok(self.lineup(draft, &members, findings)?.map(|lineup| {
                let depth =
                    lineup.members().iter().map(|member| member.definition.depth + 1).max().unwrap_or(0);
                Definition {
                    name,
                    origin,
                    form: Form::Array(lineup),
                    parent: None,
                    inherited: IndexMap::new(),
                    file,
                    depth,
                }
            }));
        }
        let parent = match &file.extends {
            None => None,
            Some(name) => match self.parent(draft, name, findings)? {
                None => return Ok(None),
                parent => parent,
            },
        };
        let parent = parent.as_deref();
        settle_values(&mut file, parent, findings);
        let inherited = parent.map(|parent| inherit(&mut file, parent)).unwrap_or_default();
        let span = file.name.as_ref().map(Passage::span).or(draft.start.clone());
        let missing = |stat: &str| {
            let mut error = Diagnostic::error(format_args!("{name} has no `{stat}`"));
            error.span = span.clone();
            error
                .help(format_args!("add `{stat} = 10` above the first [table], or inherit it with `extends`"))
        };
        let form = Form::Creature(first_values(&mut file, missing, findings));
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        let parent = parent.map(|parent| parent.name.clone());
        let definition = Definition { name, origin, form, parent, inherited, file, depth };
        verify(&definition, findings);
        Ok(Some(definition))
    }

    fn parent(
        &mut self,
        draft: &Draft,
        name: &Passage,
        findings: &mut Findings,
    ) -> Result<Option<Arc<Definition>>, Broken> {
        let parent = self.needed(draft, name, findings)?;
        if parent.as_ref().is_some_and(|parent| matches!(parent.form, Form::Array(_))) {
            findings.add(
                name.error(format_args!(
                    "`{}` is an array, and only a creature can be extended",
                    name.text()
                )),
            );
            return Ok(None);
        }
        Ok(parent)
    }

    fn lineup(
        &mut self,
        draft: &Draft,
        written: &[Passage],
        findings: &mut Findings,
    ) -> Result<Option<Lineup>, Broken> {
        let mut members = Vec::new();
        for member in written {
            if findings.is_full() {
                break;
            }
            let Some((name, count)) = findings.keep(name_and_count(member)) else { continue };
            members
                .extend(self.needed(draft, &name, findings)?.map(|definition| Member { definition, count }));
        }
        let Some(last) = written.last() else { return Ok(None) };
        Ok(findings.keep(Lineup::new(members).map_err(|error| error.at(&last.span()))))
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
            let cycle: Vec<&str> =
                self.waiting[start..].iter().chain([needed]).map(|draft| draft.name.as_str()).collect();
            findings.add(name.error(format_args!("this makes a cycle: {}", cycle.join(" → "))));
            return Ok(None);
        }
        let definition = (self.waiting.len() <= limits::NESTING).then(|| self.resolve(needed)).transpose()?;
        let definition = definition.filter(|definition| definition.depth < limits::NESTING);
        if definition.is_none() {
            findings.add(name.error(format_args!("this nests deeper than the limit of {}", limits::NESTING)));
        }
        Ok(definition)
    }
}

fn refuse_creature_fields(file: &mut CreatureFile, findings: &mut Findings) {
    let stats: Vec<Passage> =
        file.stats_mut().into_iter().flatten().map(|stat| stat.passage().clone()).collect();
    let strategies = file.strategy.iter().chain(&file.answer).map(|strategy| &strategy.passage);
    let traits = file.traits.iter().filter_map(|table| Some(&table.0.first()?.0));
    let commands = file.commands.iter().filter_map(|table| Some(&table.0.first()?.0));
    let each_turn = file.each_turn.as_ref().and(file.name.as_ref());
    for field in
        stats.iter().chain(&file.extends).chain(strategies).chain(traits).chain(commands).chain(each_turn)
    {
        let error = field.error("an array has no stats, traits, commands or steps of its own");
        findings.add(error.help("beside `name` and `array`, it may have only `description` and `art`"));
    }
}
