//! Which path or reward to take. It plays out battles against foes that the player could know of, and
//! puts a price in life on everything else. The prices are rules of thumb.
//!
//! It is the one judge: `hint`, the outlook on a boss, `review` and the bots of `sim` all ask it, and so cannot disagree.

use std::ops::Range;

use super::course::{PathKind, Tier};
use super::floors::Path;
use super::run::{Run, Situation};
use crate::creature::Lineup;
use crate::crew;
use crate::diagnostic::Error;
use crate::games::campaign::{Hero, ItemId, Level};
use crate::odds::{Hindsight, Toll};
use crate::watch::Watch;

/// The share of its life that a common and a rare reward save the hero on each later floor.
const PRIZES: [f64; 2] = [0.018, 0.032];
/// For each wrong guess that a riddle allows.
const RIDDLES_SOLVED: f64 = 0.125;
/// What a point of full life adds on each later floor, since rests give more for it.
const FULL_LIFE: f64 = 0.1;
/// The share of the floors that are likely to be fights.
const FIGHTS: f64 = 0.6;
/// How many floors of a map are planned at once.
const FORESIGHT: usize = 4;

/// How hard to think.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For a move in a battle.
    pub close: Hindsight,
    /// For a whole battle.
    rough: Hindsight,
    /// How many of a pool's foes stand for it.
    sparring_partners: usize,
}

impl Effort {
    pub const HINT: Self = Self { close: Hindsight::CLOSE, rough: Hindsight::ROUGH, sparring_partners: 3 };
    /// For a figure that the player is shown.
    pub const FORECAST: Self = Self { rough: Hindsight::WIDE, ..Self::HINT };
    pub const CAREFUL: Self = Self { close: Hindsight::HASTY, rough: Hindsight::HASTY, sparring_partners: 1 };
}

/// One of the things on offer.
pub struct Weighed {
    /// In life. Only its difference from another's means anything.
    pub merit: f64,
    pub grounds: Grounds,
}

pub enum Grounds {
    Path {
        /// What it is likely to cost in life.
        cost: f64,
        /// The best way on from it, as far as the map shows: a place on each floor.
        onward: Vec<usize>,
    },
    Reward {
        /// The life that it saves in a fight, on average.
        saving: f64,
        /// The foe against whom it saves the most, and how much.
        best_against: Option<(String, f64)>,
        in_place_of: Option<ItemId>,
    },
}

/// How the hero would fare against the boss of its act, if nothing changed but its life.
pub struct BossOutlook<'a> {
    pub floor: usize,
    pub foes: &'a Lineup,
    /// Nothing, if all its life would not be enough.
    pub cost: Option<f64>,
    /// With every rest on the way, and no wound.
    pub most_life: i64,
}

pub struct Adviser<'a> {
    pub run: &'a Run,
    pub effort: Effort,
    pub watch: &'a dyn Watch,
}

/// The place of the first with the most merit.
pub fn best(weighed: &[Weighed]) -> usize {
    let best = weighed.iter().enumerate().min_by(|(_, one), (_, other)| other.merit.total_cmp(&one.merit));
    best.map_or(0, |(place, _)| place)
}

impl<'a> Adviser<'a> {
    /// Each path or reward that is on offer, or each command that could be given up.
    pub fn weigh(&self) -> Result<Vec<Weighed>, Error> {
        match &self.run.situation {
            Situation::Paths => self.paths(),
            Situation::Rewards(offer) => {
                let baseline = self.sparring(self.run)?;
                let weigh = |&item: &ItemId| {
                    let mut ways = self.ways_to_take(item, &baseline)?;
                    Ok(ways.swap_remove(best(&ways)))
                };
                offer.iter().map(weigh).collect()
            }
            &Situation::Crowded(item) => self.ways_to_take(item, &self.sparring(self.run)?),
            Situation::Heroes | Situation::Challenge(_) => Ok(Vec::new()),
        }
    }

    pub fn boss(&self) -> Result<Option<BossOutlook<'a>>, Error> {
        let (run, mut rested) = (self.run, self.run.hero.clone());
        let Some((floor, foes)) = run.boss() else { return Ok(None) };
        rested.rest();
        let toll = self.toll(run, &rested, foes, Tier::Boss)?;
        let rests = self.most_rests(run.route.len()..floor, run.route.last().copied());
        let most_life =
            run.hero.life().now.saturating_add(run.share_of_life(run.act().rest.share).saturating_mul(rests));
        let cost = (!toll.is_fatal()).then_some(toll.life.min(rested.life().full as f64 - 1.0));
        Ok(Some(BossOutlook { floor, foes, cost, most_life: most_life.min(rested.life().full) }))
    }

    /// On any way up these floors from this place on the one below.
    fn most_rests(&self, floors: Range<usize>, from: Option<usize>) -> i64 {
        let mut reached = vec![(from, 0)];
        for floor in floors {
            let rests = |(lane, path): (usize, &Path)| {
                let leading_here =
                    reached.iter().filter(|(below, _)| self.run.lanes_from(*below, floor).contains(&lane));
                let before = leading_here.map(|&(_, rests)| rests).max()?;
                Some((Some(lane), before + i64::from(path.kind() == PathKind::Rest)))
            };
            reached = self.run.floors[floor].paths.iter().enumerate().filter_map(rests).collect();
        }
        reached.into_iter().map(|(_, rests)| rests).max().unwrap_or(0)
    }

    fn paths(&self) -> Result<Vec<Weighed>, Error> {
        let (run, known) = (self.run, self.run.known_floors());
        let boss = run.boss().filter(|&(floor, _)| floor > run.floor);
        let end = known.end.min(known.start + FORESIGHT).min(boss.map_or(usize::MAX, |(floor, _)| floor));
        let (mut tolls, mut lanes) = (Vec::new(), run.open_lanes());
        for floor in known.start..end {
            let toll = |(lane, path): (usize, &Path)| match path {
                Path::Fight(tier, foes) if lanes.contains(&lane) => {
                    self.toll(run, &run.hero, foes, *tier).map(Some)
                }
                _ => Ok(None),
            };
            let paths = run.floors[floor].paths.iter().enumerate();
            tolls.push(crew::map(paths, toll).into_iter().collect::<Result<_, Error>>()?);
            if floor + 1 < end {
                let [first, last] =
                    [lanes.start, lanes.end - 1].map(|it| run.lanes_from(Some(it), floor + 1));
                lanes = first.start..last.end;
            }
        }
        let full = run.hero.life().full as f64;
        let reserve = match boss.map(|_| self.boss()).transpose()?.flatten() {
            Some(boss) => boss.cost.unwrap_or(1.25 * full) + full * (0.2 + 0.05 * (boss.floor - end) as f64),
            None => 0.0,
        };
        let planner = Planner { run, tolls, reserve };
        Ok(run
            .open_lanes()
            .map(|lane| planner.by_way_of(run.floor, lane, run.hero.life().now as f64))
            .collect())
    }

    /// Where slots are full, there is a way for each command that could make room.
    fn ways_to_take(&self, item: ItemId, baseline: &[(&Lineup, f64)]) -> Result<Vec<Weighed>, Error> {
        let (run, rivals) = (self.run, self.run.rivals(item));
        let weigh = |in_place_of: Option<ItemId>| {
            let mut with = run.clone();
            with.receive(item, in_place_of);
            let savings = baseline.iter().zip(self.sparring(&with)?).map(|(old, new)| (old.0, old.1 - new.1));
            let savings: Vec<_> = savings.collect();
            let saving = savings.iter().map(|(_, saving)| saving).sum::<f64>() / savings.len().max(1) as f64;
            let most = savings.into_iter().max_by(|one, other| one.1.total_cmp(&other.1));
            let best_against = most.map(|(foes, saving)| (foes.to_string(), saving));
            let (floors_left, grown) =
                ((run.floors.len() - run.floor) as f64, with.hero.life().full - run.hero.life().full);
            let merit = saving * FIGHTS * floors_left + (1.0 + FULL_LIFE * floors_left) * grown as f64;
            Ok(Weighed { merit, grounds: Grounds::Reward { saving, best_against, in_place_of } })
        };
        if rivals.is_empty() {
            Ok(vec![weigh(None)?])
        } else {
            rivals.into_iter().map(Some).map(weigh).collect()
        }
    }

    /// What a few of the foes to come would each cost the hero of `build`. They change from floor to floor.
    fn sparring(&self, build: &Run) -> Result<Vec<(&'a Lineup, f64)>, Error> {
        let (run, few) = (self.run, self.effort.sparring_partners);
        let act = &run.course.acts[run.floors[run.floor + 1].act];
        let tier = if act.offers(PathKind::Fight(Tier::Hard)) { Tier::Hard } else { Tier::Easy };
        let some = |tier, most: usize| {
            let pool = act.pool(tier);
            let first = (run.seed as u32 as usize / 2 + run.floor * few) % pool.len().max(1);
            pool.iter().cycle().skip(first).take(most.min(pool.len())).map(move |foes| (foes, tier))
        };
        let boss = run.boss().map(|(_, boss)| (boss, Tier::Boss));
        let bosses = some(Tier::Boss, few.min(2)).filter(|_| boss.is_none()).chain(boss);
        // Wounded, so that healing counts.
        let (mut hero, Level { full, .. }) = (build.hero.clone(), build.hero.life());
        hero.set_life(full - full / 6);
        let toll = |(foes, tier)| Ok((foes, self.toll(build, &hero, foes, tier)?.life));
        crew::map(some(tier, few).chain(bosses), toll).into_iter().collect()
    }

    fn toll(&self, build: &Run, hero: &Hero, foes: &Lineup, tier: Tier) -> Result<Toll, Error> {
        let (position, _) = hero.facing(build.fighter(), foes)?;
        self.effort
            .rough
            .pricing_a_draw(build.price_of_a_draw(PathKind::Fight(tier)))
            .toll(&position, self.watch)
    }
}

/// Tries every way up the floors that it has tolls for.
struct Planner<'a> {
    run: &'a Run,
    /// For each path on each floor from the hero's, if it is a fight.
    tolls: Vec<Vec<Option<Toll>>>,
    /// The life to have in hand after them.
    reserve: f64,
}

impl Planner<'_> {
    fn by_way_of(&self, floor: usize, lane: usize, life: f64) -> Weighed {
        let (run, kind) = (self.run, self.run.floors[floor].paths[lane].kind());
        let (full, floors_left) = (run.hero.life().full as f64, (run.floors.len() - floor - 1) as f64);
        let prize = PRIZES[usize::from(kind.has_rare_prize())] * full * floors_left;
        let (fee, stake) = (run.fee(kind) as f64, run.life_at_stake(kind) as f64);
        let (cost, gain) = match (kind, self.tolls[floor - run.floor][lane]) {
            (_, Some(toll)) => (toll.life, prize - toll.deaths * full),
            (PathKind::Rest, _) => (-(run.share_of_life(run.act().rest.share) as f64).min(full - life), 0.0),
            (PathKind::Riddle, _) => {
                let solved = RIDDLES_SOLVED * run.act().guesses as f64;
                let peril = if life - fee - stake < 1.0 { full } else { 0.0 };
                (fee + (1.0 - solved) * stake, solved * prize - (1.0 - solved) * peril)
            }
            _ => (fee, prize),
        };
        let life = life - cost;
        let (mut merit, mut onward) = (gain - if life < 1.0 { full } else { 0.0 }, Vec::new());
        if floor + 1 - run.floor < self.tolls.len() {
            let lanes = run.lanes_from(Some(lane), floor + 1);
            let mut ways = Vec::from_iter(lanes.clone().map(|lane| self.by_way_of(floor + 1, lane, life)));
            let place = best(&ways);
            let way = ways.swap_remove(place);
            (merit, onward) = (merit + way.merit, vec![lanes.start + place]);
            if let Grounds::Path { onward: rest, .. } = way.grounds {
                onward.extend(rest);
            }
        } else {
            // Life that the boss will need counts three times.
            merit += life - 2.0 * (self.reserve - life).max(0.0);
        }
        Weighed { merit, grounds: Grounds::Path { cost, onward } }
    }
}
