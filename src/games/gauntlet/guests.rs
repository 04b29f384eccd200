//! Finds the depth at which a player's own creatures belong: among the foes that cost the heroes about
//! as much life.

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

use super::course::{Course, PathKind, Tier};
use super::floors::Guest;
use super::problem::GauntletProblem;
use crate::combat::{Body, Slot};
use crate::creature::{Definition, Form, Lineup};
use crate::diagnostic::{Diagnostic, Error};
use crate::host::Folder;
use crate::odds::Hindsight;
use crate::registry::{Called, Registry};
use crate::text::fold;
use crate::watch::Watch;
use crate::{crew, limits};

/// Heroes are measured without rewards, so they get this many times their life, to see late foes through.
const STAMINA: i64 = 10;
/// Past this many times the toll of the hardest pool, the player is warned.
const OUTCLASSING: f64 = 2.0;
/// How many heroes, and foes of each pool, stand for them all.
const SAMPLE: usize = 6;

/// The single creatures in these files and folders. Of two with one name, the later counts.
pub fn find(paths: &[PathBuf], registry: Registry, folder: Folder) -> Result<Vec<Arc<Definition>>, Error> {
    let called: Vec<Called> = paths.iter().map(|path| Called::Files(folder.locate(path))).collect();
    let mut found = IndexMap::new();
    for (path, lineups) in paths.iter().zip(registry.muster(&called, folder)?) {
        let lineups = lineups.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut creatures: Vec<_> = lineups.iter().filter_map(Lineup::only).cloned().collect();
        creatures.retain(|creature| matches!(creature.form, Form::Creature(_)));
        if creatures.is_empty() {
            return Err(GauntletProblem::NoGuests(folder.locate(path)).into());
        }
        found.extend(creatures.into_iter().map(|creature| (fold(&creature.name), creature)));
    }
    if found.len() > limits::FLOORS {
        return Err(GauntletProblem::TooManyGuests(found.len()).into());
    }
    Ok(found.into_values().collect())
}

/// Also gives the warnings. A creature that cannot fight here is left out.
pub fn place(
    creatures: Vec<Arc<Definition>>,
    course: &Course,
    watch: &dyn Watch,
) -> Result<(Vec<Guest>, Vec<Diagnostic>), Error> {
    let mut ladder = Vec::new();
    for (number, act) in course.acts.iter().enumerate() {
        for tier in [Tier::Easy, Tier::Hard].into_iter().filter(|&tier| act.offers(PathKind::Fight(tier))) {
            ladder.push((number, tier, mean(act.pool(tier).iter().map(|foes| toll(foes, course, watch)))?));
        }
    }
    let hardest =
        ladder.iter().map(|&(.., toll)| toll).reduce(f64::max).ok_or(GauntletProblem::NoRoomForGuests)?;
    let measure = |definition: &Arc<Definition>| {
        let foes = Lineup::of(definition.clone());
        course.contenders.iter().try_for_each(|contender| contender.ensure_can_face(&foes))?;
        toll(&foes, course, watch)
    };
    let tolls: Vec<Result<f64, Error>> = crew::map(&creatures, measure);
    watch.check()?;
    let (mut guests, mut warnings) = (Vec::new(), Vec::new());
    for (definition, toll) in creatures.into_iter().zip(tolls) {
        let name = definition.name.clone();
        match toll {
            Err(why) => warnings.push(GauntletProblem::LeftOut(name, why.message()).into()),
            Ok(toll) => {
                warnings.extend(
                    (toll > OUTCLASSING * hardest).then(|| GauntletProblem::Outclassing(name).into()),
                );
                let nearest = ladder
                    .iter()
                    .min_by(|one, other| (one.2 - toll).abs().total_cmp(&(other.2 - toll).abs()));
                guests.extend(nearest.map(|&(act, tier, _)| Guest { definition, act, tier }));
            }
        }
    }
    Ok((guests, warnings))
}

/// As a share of the hero's life.
fn toll(foes: &Lineup, course: &Course, watch: &dyn Watch) -> Result<f64, Error> {
    mean(course.contenders.iter().map(|contender| {
        let hero = contender.hero();
        let (mut position, _) = hero.facing(contender.fighter(&hero, [].into_iter()), foes)?;
        for slot in [Slot::LIFE, Slot::LIFE.start()] {
            position.hero.set(slot, hero.life().full.saturating_mul(STAMINA));
        }
        Ok(Hindsight::ROUGH.toll(&position, watch)?.life / hero.life().full as f64)
    }))
}

fn mean(tolls: impl Iterator<Item = Result<f64, Error>>) -> Result<f64, Error> {
    let tolls = tolls.take(SAMPLE).collect::<Result<Vec<f64>, _>>()?;
    Ok(tolls.iter().sum::<f64>() / tolls.len() as f64)
}
