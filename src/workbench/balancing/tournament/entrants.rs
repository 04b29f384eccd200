//! Who takes part: the creatures that names, files and folders stand for.

use std::collections::{HashMap, HashSet};

use super::problem::TournamentProblem;
use crate::creature::{Lineup, Origin};
use crate::diagnostic::{Error, Findings};
use crate::host::Folder;
use crate::limits;
use crate::registry::{Called, Registry};
use crate::text::fold;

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
pub fn entrants(named: &[String], registry: &Registry, folder: Folder) -> Result<Vec<Entrant>, Error> {
    let called: Vec<Called> = named.iter().map(|text| name_or_path(text, registry, folder)).collect();
    let mut mustered = registry.clone().muster(&called, folder)?;
    for (called, lineups) in called.into_iter().zip(&mustered) {
        if let (Called::Files(path), []) = (called, &lineups[..]) {
            return Err(TournamentProblem::NoCreatures(path).into());
        }
    }
    if named.is_empty() {
        let all = || registry.names().into_iter().filter_map(|name| registry.find(name));
        let has_own = all().any(|draft| draft.origin != Origin::BuiltIn);
        mustered.push(registry.lineups_of(all().filter(|draft| !has_own || draft.origin != Origin::BuiltIn)));
    }
    let (mut field, mut findings, mut complaints) = (Vec::new(), Findings::default(), HashSet::new());
    for lineups in mustered {
        ensure_room(lineups.len())?;
        for lineup in lineups {
            match lineup {
                Ok(lineup) if field.iter().any(|known| identity(known) == identity(&lineup)) => {}
                Ok(lineup) => field.push(lineup),
                Err(error) if complaints.insert(error.to_string()) => _ = findings.keep::<()>(Err(error)),
                Err(_) => {}
            }
        }
        ensure_room(field.len())?;
    }
    findings.into_result()?;
    if let [only] = &field[..] {
        return Err(TournamentProblem::Alone(only.to_string()).into());
    }
    Ok(told_apart(field))
}

fn name_or_path<'a>(text: &'a str, registry: &Registry, folder: Folder) -> Called<'a> {
    let path = folder.locate(text);
    let is_a_name = !folder.host.has_folder(&path) && registry.find(text).is_some() || text.trim().is_empty();
    let is_a_path = folder.host.has(&path) || text.contains('/') && !text.contains([',', ':']);
    if is_a_path && !is_a_name { Called::Files(path) } else { Called::Lineup(text) }
}

fn told_apart(field: Vec<Lineup>) -> Vec<Entrant> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    field.iter().for_each(|lineup| *namesakes.entry(fold(&lineup.to_string())).or_default() += 1);
    let entrant = |lineup: Lineup| match identity(&lineup) {
        (name, _) if namesakes[&fold(&name)] == 1 => Entrant { name, lineup },
        (name, origin) => Entrant { name: format!("{name} ({origin})"), lineup },
    };
    field.into_iter().map(entrant).collect()
}

fn identity(lineup: &Lineup) -> (String, &Origin) {
    (lineup.to_string(), &lineup.members()[0].definition.origin)
}

fn ensure_room(size: usize) -> Result<(), TournamentProblem> {
    if size <= limits::ENTRANTS { Ok(()) } else { Err(TournamentProblem::Crowd(size)) }
}
