//! `gauntlet`

use std::path::PathBuf;
use std::sync::Arc;

use super::course::{Course, PathKind, Tier};
use super::floors::Guest;
use super::game::GauntletGame;
use super::levels::{Gauntlet, Setup};
use super::problem::GauntletProblem;
use super::{file, guests};
use crate::diagnostic::Error;
use crate::games::campaign::reading;
use crate::host::Folder;
use crate::registry::Registry;
use crate::session::{Deal, Dealer, Done, Entry, Group, Notes, Role, Runnable, Seeds, Session, start};

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((8, "Gauntlet", "twelve floors, one life")),
    variants: &[("Level 0", "the run as it was built", "gauntlet"), ("Level 1", "a map, builds and a fourth hero; each win leads to the next of ten", "gauntlet --level 1")],
    ..Entry::new::<StartGauntlet>("gauntlet", Group::Games).scriptable()
}}

/// Climb twelve floors on one life, choosing paths and rewards
#[derive(clap::Args)]
struct StartGauntlet {
    /// A gauntlet in TOML [default: the built-in one]
    file: Option<String>,

    #[command(flatten)]
    setup: Setup,

    /// Mix in the creatures of a file or folder, each at the depth where it belongs
    #[arg(long, value_name = "PATH")]
    with: Vec<PathBuf>,

    /// Where a saved run has such a creature
    #[arg(long, value_name = "NAME:ACT:TIER", hide = true)]
    placed: Vec<String>,
}

impl Runnable for StartGauntlet {
    fn run(&self, session: &mut Session) -> Done {
        let gauntlet = match &self.file {
            Some(name) => {
                let (source, registry) = reading::source(name, session)?;
                file::parse(source, &registry)?
            }
            None => file::built_in(),
        };
        let course = Arc::new(gauntlet.course(&self.setup)?);
        let placed = self.placed.iter().map(|placing| placed(placing, &course, &session.registry));
        let mut guests = placed.collect::<Result<Vec<_>, _>>()?;
        if !self.with.is_empty() {
            let creatures = guests::find(&self.with, session.registry.clone(), session.folder())?;
            let (mixed_in, warnings) = guests::place(creatures, &course, &*session.context.watch)?;
            warnings.into_iter().for_each(|warning| session.warn_of_line(warning));
            guests.extend(mixed_in);
        }
        start::start(session, GauntletDealer { gauntlet, course, guests: guests.into() })
    }
}

/// The gauntlet that a word stands for where a creature was expected, if it stands for one.
pub fn named(name: &str, session: &mut Session) -> Option<Result<Arc<Gauntlet>, Error>> {
    if session.registry.find(name).is_some_and(|draft| draft.other.is_none()) {
        return None;
    }
    match reading::source(name, session) {
        Ok((source, registry)) => file::is_one(&source).then(|| file::parse(source, &registry)),
        Err(_) => name.eq_ignore_ascii_case("gauntlet").then(|| Ok(file::built_in())),
    }
}

/// A save says where each guest is, since a later simulation might say otherwise.
fn placed(placing: &str, course: &Course, registry: &Registry) -> Result<Guest, Error> {
    let malformed = || GauntletProblem::BadPlacing(placing.into());
    let [name, act, tier] = placing.split(':').collect::<Vec<_>>()[..] else { Err(malformed())? };
    let definition = registry.lineup(name, Folder::default())?.only().cloned();
    let guest = || {
        let (act, tier) =
            (act.parse::<usize>().ok()?.checked_sub(1)?, Tier::ALL.into_iter().find(|it| it.name() == tier)?);
        course.acts.get(act)?.offers(PathKind::Fight(tier)).then_some(Guest {
            definition: definition?,
            act,
            tier,
        })
    };
    Ok(guest().ok_or_else(malformed)?)
}

struct GauntletDealer {
    gauntlet: Arc<Gauntlet>,
    course: Arc<Course>,
    guests: Arc<[Guest]>,
}

impl Dealer for GauntletDealer {
    fn deal(&mut self, Seeds { next: seed, .. }: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        let is_fair =
            self.guests.is_empty() && self.course.twist.is_none() && file::is_built_in(&self.gauntlet);
        Ok(Deal::new(GauntletGame::new(self.course.clone(), self.guests.clone(), seed), seed, is_fair))
    }

    fn after_a_win(&self) -> Result<Box<dyn Dealer>, Error> {
        self.course.next_rule().ok_or(GauntletProblem::TopLevel)?;
        at_level(self.gauntlet.clone(), self.course.level + 1, self.guests.clone())
    }
}

/// What follows a win in the daily gauntlet.
pub fn first_level() -> Result<Box<dyn Dealer>, Error> {
    at_level(file::built_in(), 1, Arc::default())
}

fn at_level(gauntlet: Arc<Gauntlet>, level: usize, guests: Arc<[Guest]>) -> Result<Box<dyn Dealer>, Error> {
    let course = gauntlet.course(&Setup { level: Some(level), twist: None })?.into();
    Ok(Box::new(GauntletDealer { gauntlet, course, guests }))
}
