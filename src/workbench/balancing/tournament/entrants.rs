//! Who takes part: the creatures that names, files and folders stand for.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::problem::TournamentProblem;
use crate::creature::{Lineup, Origin};
use crate::diagnostic::{Error, Findings};
use crate::limits;
use crate::registry::{Draft, Registry};
use crate::text::{fold, locate};

pub struct Entrant {
    /// Unlike any other's.
    pub name: String,
    pub lineup: Lineup,
}

impl Entrant {
    pub fn is_built_in(&self) -> bool {
        *identity(&self.lineup).1 == Origin::BuiltIn
    }
}

/// With nothing named, they are the user's own creatures, or else the built-in ones. Paths start from `folder`.
pub fn entrants(named: &[String], mut registry: Registry, folder: &Path) -> Result<Vec<Entrant>, Error> {
    let path_of = |text: &String, registry: &Registry| {
        let path = locate(folder, text);
        let is_a_name = !path.is_dir() && registry.find(text).is_some() || text.trim().is_empty();
        (!is_a_name && (path.exists() || text.contains('/') && !text.contains([',', ':']))).then_some(path)
    };
    let paths: Vec<_> = named.iter().map(|text| path_of(text, &registry)).collect();
    // One file may build on another, whichever is named first.
    paths.iter().flatten().try_for_each(|path| registry.load(path))?;
    let mut field = Roster::default();
    for (text, path) in named.iter().zip(paths) {
        let Some(path) = path else {
            field.admit(registry.lineup(text, folder));
            continue;
        };
        // It is loaded again so that, of two versions of a pack, each builds on its own creatures.
        let drafts = registry.load_creatures(&path)?;
        if drafts.is_empty() {
            return Err(TournamentProblem::NoCreatures(path).into());
        }
        field.admit_all(&drafts, &registry)?;
    }
    if named.is_empty() {
        let all = || registry.names().into_iter().filter_map(|name| registry.find(name).cloned());
        let own: Vec<_> = all().filter(|draft| draft.origin != Origin::BuiltIn).collect();
        field.admit_all(&if own.is_empty() { all().collect() } else { own }, &registry)?;
    }
    field.into_entrants()
}

#[derive(Default)]
struct Roster {
    lineups: Vec<Lineup>,
    /// Those of every broken file, each once.
    findings: Findings,
    complaints: HashSet<String>,
}

impl Roster {
    fn admit(&mut self, lineup: Result<Lineup, Error>) {
        match lineup {
            Ok(lineup) if self.lineups.iter().any(|known| identity(known) == identity(&lineup)) => {}
            Ok(lineup) => self.lineups.push(lineup),
            Err(error) if self.complaints.insert(error.to_string()) => {
                self.findings.keep::<()>(Err(error));
            }
            Err(_) => {}
        }
    }

    fn admit_all(&mut self, drafts: &[Arc<Draft>], registry: &Registry) -> Result<(), TournamentProblem> {
        ensure_room(drafts.len())?;
        for draft in drafts {
            self.admit(registry.resolve(draft).map(Lineup::of));
        }
        ensure_room(self.lineups.len())
    }

    fn into_entrants(self) -> Result<Vec<Entrant>, Error> {
        self.findings.into_result()?;
        ensure_room(self.lineups.len())?;
        if let [only] = &self.lineups[..] {
            return Err(TournamentProblem::Alone(only.to_string()).into());
        }
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        self.lineups.iter().for_each(|lineup| *namesakes.entry(fold(&lineup.to_string())).or_default() += 1);
        let entrant = |lineup: Lineup| match identity(&lineup) {
            (name, _) if namesakes[&fold(&name)] == 1 => Entrant { name, lineup },
            (name, origin) => Entrant { name: format!("{name} ({origin})"), lineup },
        };
        Ok(self.lineups.into_iter().map(entrant).collect())
    }
}

fn identity(lineup: &Lineup) -> (String, &Origin) {
    (lineup.to_string(), &lineup.members()[0].definition.origin)
}

fn ensure_room(size: usize) -> Result<(), TournamentProblem> {
    if size <= limits::ENTRANTS { Ok(()) } else { Err(TournamentProblem::Crowd(size)) }
}
