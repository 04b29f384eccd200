//! Which path or reward to take. It plays out battles against foes that the player could know of, and
//! puts a price in life on everything else. The prices are rules of thumb.

use super::course::{PathKind, Tier};
use super::floors::Path;
use super::run::Run;
use crate::creature::Lineup;
use crate::crew;
use crate::diagnostic::Error;
use crate::games::campaign::{Hero, ItemId, Level};
use crate::odds::{Hindsight, Toll};
use crate::watch::Watch;

/// The share of its life that a common and a rare reward save the hero on each later floor.
const PRIZES: [f64; 2] = [0.018, 0.032];
const RIDDLES_SOLVED: f64 = 0.75;
/// What a point of full life is worth, since rests give more for it too.
const FULL_LIFE: f64 = 1.5;
/// How many of a pool's foes stand for it.
const SPARRING_PARTNERS: usize = 4;

/// The place of the best path, and the life that it is likely to cost.
pub fn path(run: &Run, watch: &dyn Watch) -> Result<(usize, f64), Error> {
    let Level { now, full } = run.hero.life();
    let (now, full, floors_left) = (now as f64, full as f64, (run.floors.len() - run.floor - 1) as f64);
    let mut rested = run.hero.clone();
    rested.rest();
    let reserve = match run.boss().filter(|&(floor, _)| floor > run.floor) {
        Some((floor, boss)) => {
            toll(run, &rested, boss, watch)?.life + full * (0.15 + 0.05 * (floor - run.floor) as f64)
        }
        None => 0.0,
    };
    // Life that the boss will need counts three times.
    let comfort = |life: f64| life - 2.0 * (reserve - life).max(0.0) - if life < 1.0 { full } else { 0.0 };
    let weigh = |path: &Path| {
        let kind = path.kind();
        let (prize, stake) =
            (PRIZES[usize::from(kind.has_rare_prize())] * full * floors_left, run.life_at_stake(kind) as f64);
        Ok(match path {
            Path::Fight(_, foes) => {
                let Toll { life, deaths } = toll(run, &run.hero, foes, watch)?;
                (comfort(now - life) + prize - deaths * full, life)
            }
            Path::Rest => (comfort(now + stake), -stake),
            Path::Riddle { .. } => {
                (RIDDLES_SOLVED * (comfort(now) + prize) + (1.0 - RIDDLES_SOLVED) * comfort(now - stake), 0.0)
            }
            Path::Lock => (comfort(now) + prize, 0.0),
        })
    };
    best(run.paths().iter().map(weigh).collect())
}

/// The place of the best reward, and the life that it is likely to save in a hard fight.
pub fn reward(run: &Run, offer: &[ItemId], watch: &dyn Watch) -> Result<(usize, f64), Error> {
    let act = &run.course.acts[run.floors[run.floor + 1].act];
    let easy = act.pool(Tier::Easy).iter().filter(|_| !act.offers(PathKind::Fight(Tier::Hard)));
    let hard = easy.chain(act.pool(Tier::Hard)).take(SPARRING_PARTNERS);
    let foes: Vec<&Lineup> = hard.chain(act.pool(Tier::Boss).iter().take(SPARRING_PARTNERS)).collect();
    let mean_toll = |run: &Run| {
        // Wounded, so that healing counts.
        let mut hero = run.hero.clone();
        hero.set_life(hero.life().full - hero.life().full / 6);
        let tolls = crew::map(&foes, |foes| Ok(toll(run, &hero, foes, watch)?.life));
        Ok::<_, Error>(tolls.into_iter().sum::<Result<f64, Error>>()? / foes.len().max(1) as f64)
    };
    let (without, fights_left) = (mean_toll(run)?, 0.6 * (run.floors.len() - run.floor) as f64);
    let weigh = |&item: &ItemId| {
        let mut with = run.clone();
        with.receive(item);
        let (saved, grown) = (without - mean_toll(&with)?, with.hero.life().full - run.hero.life().full);
        Ok((saved * fights_left + FULL_LIFE * grown as f64, saved))
    };
    best(offer.iter().map(weigh).collect())
}

fn toll(run: &Run, hero: &Hero, foes: &Lineup, watch: &dyn Watch) -> Result<Toll, Error> {
    let (position, _) = hero.facing(run.fighter(), foes)?;
    Hindsight::ROUGH.toll(&position, watch)
}

/// The place of the first with the most merit, and the figure beside it.
fn best(weighed: Result<Vec<(f64, f64)>, Error>) -> Result<(usize, f64), Error> {
    let best = weighed?.into_iter().enumerate().min_by(|(_, one), (_, other)| other.0.total_cmp(&one.0));
    Ok(best.map_or((0, 0.0), |(place, (_, figure))| (place, figure)))
}
