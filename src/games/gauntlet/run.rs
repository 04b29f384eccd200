//! The rules of a gauntlet: state and a choice in, events out.
//!
//! The player picks a hero, and then one **path** on each **floor**. A foe, a riddle or a lock that is beaten
//! gives points and one **reward** of three. A riddle or a lock that is not takes its **stake** in life.
//! Only wounds go from floor to floor: all else is as new in every battle. At 0 life the run is over.

use std::sync::Arc;

use super::course::{Act, Contender, Course, PathKind, Reward, RewardKind, Tier};
use super::floors::{Floor, Guest, Path, lay_out, shuffled};
use crate::combat::Creature;
use crate::combat::Ending;
use crate::creature::{Definition, Lineup};
use crate::diagnostic::Error;
use crate::dice::{SeededDice, Stream};
use crate::games::campaign::{Encounter, Hero, ItemId, Level};
use crate::games::puzzle::PuzzleGame;
use crate::games::puzzle::rules::shuffle;
use crate::outcome::Outcome;

/// For a win, with a point more for each percent of life that is left.
const POINTS_FOR_WINNING: u64 = 100;

#[derive(Clone)]
pub struct Run {
    pub course: Arc<Course>,
    pub floors: Arc<[Floor]>,
    pub seed: u64,
    /// Until the player has chosen, it is the first.
    pub contender: usize,
    pub hero: Hero,
    /// In the order taken.
    pub items: Vec<ItemId>,
    /// From 0.
    pub floor: usize,
    /// It stays as it was when the run ends.
    pub situation: Situation,
    /// The hero's life after each floor.
    pub trail: Vec<Level>,
    pub score: u64,
    pub outcome: Option<Outcome>,
}

#[derive(Clone)]
pub enum Situation {
    Heroes,
    Paths,
    /// On the floor's path in this place.
    Challenge(usize, Encounter),
    Rewards(Vec<ItemId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    Chose,
    Entered { act: usize },
    Rested { life: i64 },
    Recovered { life: i64 },
    LostStake { life: i64 },
    Received(ItemId),
}

impl Run {
    pub fn new(course: Arc<Course>, guests: &[Guest], seed: u64) -> Self {
        Self {
            floors: lay_out(&course, guests, seed).into(),
            seed,
            contender: 0,
            hero: Hero::new(&course.contenders[0].definition),
            items: Vec::new(),
            floor: 0,
            situation: Situation::Heroes,
            trail: Vec::new(),
            score: 0,
            outcome: None,
            course,
        }
    }

    /// Whether the hero has been chosen.
    pub fn has_begun(&self) -> bool {
        !matches!(self.situation, Situation::Heroes)
    }

    pub fn contender(&self) -> &Contender {
        &self.course.contenders[self.contender]
    }

    pub fn reward(&self, item: ItemId) -> &Reward {
        &self.contender().rewards[item]
    }

    pub fn act(&self) -> &Act {
        &self.course.acts[self.floors[self.floor].act]
    }

    pub fn paths(&self) -> &[Path] {
        &self.floors[self.floor].paths
    }

    pub fn challenge(&self) -> Option<(&Path, &Encounter)> {
        let Situation::Challenge(path, encounter) = &self.situation else { return None };
        Some((&self.paths()[*path], encounter))
    }

    /// The challenge that is taking the moves. The one that ended the run is not.
    pub fn encounter(&self) -> Option<&Encounter> {
        self.challenge().filter(|_| self.outcome.is_none()).map(|(_, encounter)| encounter)
    }

    /// The next boss of this act, which the player is told of, and its floor.
    pub fn boss(&self) -> Option<(usize, &Lineup)> {
        let act = self.floors[self.floor].act;
        let ahead = self.floors.iter().enumerate().skip(self.floor).take_while(|(_, floor)| floor.act == act);
        let mut paths = ahead.flat_map(|(number, floor)| floor.paths.iter().map(move |path| (number, path)));
        paths.find_map(|(number, path)| match path {
            Path::Fight(Tier::Boss, foes) => Some((number, foes)),
            _ => None,
        })
    }

    pub fn fighter(&self) -> Definition {
        self.hero
            .fighter(&self.contender().definition, self.items.iter().map(|&item| &self.reward(item).item))
    }

    /// What a path with no foe gives in life, or takes if it is lost.
    pub fn life_at_stake(&self, path: PathKind) -> i64 {
        let (act, Level { now, full }) = (self.act(), self.hero.life());
        match path {
            PathKind::Fight(_) => 0,
            PathKind::Rest => self.share_of_life(act.rest.share).min(full - now),
            PathKind::Riddle => self.share_of_life(act.riddle.share),
            PathKind::Lock => self.share_of_life(act.lock.share),
        }
    }

    /// In a lock.
    pub fn moves_left(&self) -> Option<usize> {
        let (_, Encounter::Lock(lock)) = self.challenge()? else { return None };
        Some(self.act().tiles.moves.saturating_sub(lock.moves()))
    }

    /// How the challenge has ended, if it has.
    pub fn verdict(&self) -> Option<Outcome> {
        let (_, encounter) = self.challenge()?;
        encounter.game().outcome().or((self.moves_left() == Some(0)).then_some(Outcome::Lost))
    }

    /// How the fight in hand has ended, if that stops the run. A draw gets the hero past any foe but a boss, or
    /// that of the last floor.
    pub fn stopper(&self) -> Option<Ending> {
        let (path, Encounter::Battle(game)) = self.challenge()? else { return None };
        let must_be_won = path.kind() == PathKind::Fight(Tier::Boss) || self.floor + 1 == self.floors.len();
        game.battle.ending().filter(|it| it.outcome() == Outcome::Lost && (must_be_won || !it.is_a_draw()))
    }

    /// Takes the hero, path or reward in this place among those on offer. A mistake changes nothing.
    pub fn choose(&mut self, place: usize) -> Result<Vec<RunEvent>, Error> {
        Ok(match &self.situation {
            Situation::Heroes => {
                (self.contender, self.situation) = (place, Situation::Paths);
                self.hero = Hero::new(&self.contender().definition);
                vec![RunEvent::Chose, RunEvent::Entered { act: 0 }]
            }
            Situation::Paths => self.follow(place)?,
            Situation::Rewards(offer) => {
                let item = offer[place];
                self.receive(item);
                [vec![RunEvent::Received(item)], self.climb()].concat()
            }
            Situation::Challenge(..) => Vec::new(),
        })
    }

    pub fn receive(&mut self, item: ItemId) {
        self.items.push(item);
        self.hero.receive(&self.course.contenders[self.contender].rewards[item].item);
    }

    /// Ends the challenge.
    pub fn conclude(&mut self, verdict: Outcome) -> Vec<RunEvent> {
        let Some((path, encounter)) = self.challenge() else { return Vec::new() };
        let (kind, mut events, is_final) = (path.kind(), Vec::new(), self.stopper().is_some());
        let life = match (encounter, verdict) {
            (Encounter::Battle(battle), _) => battle.position().hero.life(),
            (_, Outcome::Won) => self.hero.life().now,
            (_, Outcome::Lost) => {
                events.push(RunEvent::LostStake { life: self.life_at_stake(kind) });
                self.hero.life().now - self.life_at_stake(kind)
            }
        };
        self.hero.set_life(life);
        self.trail.push(self.hero.life());
        if life <= 0 || is_final {
            self.outcome = Some(Outcome::Lost);
            return events;
        }
        if verdict == Outcome::Won {
            self.score += kind.points();
            let offer = self.offer(kind);
            if !offer.is_empty() {
                self.situation = Situation::Rewards(offer);
                return events;
            }
        }
        [events, self.climb()].concat()
    }

    fn follow(&mut self, path: usize) -> Result<Vec<RunEvent>, Error> {
        let (seed, tiles) = (Stream::Challenge.seed(self.seed, self.floor as u64), self.act().tiles);
        let encounter = match &self.paths()[path] {
            Path::Fight(_, foes) => Encounter::battle(self.hero.facing(self.fighter(), foes)?, seed)?,
            Path::Riddle { word, .. } => Encounter::riddle(word)?,
            Path::Lock => Encounter::Lock(PuzzleGame::new(shuffle::walk(
                tiles.size,
                tiles.shuffle,
                &mut SeededDice::new(seed),
            ))),
            Path::Rest => {
                let life = self.heal(self.act().rest.share);
                self.trail.push(self.hero.life());
                return Ok([vec![RunEvent::Rested { life }], self.climb()].concat());
            }
        };
        self.situation = Situation::Challenge(path, encounter);
        Ok(Vec::new())
    }

    /// The rewards for this path: one of each kind that the hero lacks, unless this is the last floor. Where
    /// a kind has run out, another fills in.
    pub fn offer(&self, path: PathKind) -> Vec<ItemId> {
        let dice = &mut Stream::Reward.dice(self.seed, self.floor as u64);
        let mut left = shuffled(0..self.contender().rewards.len(), dice);
        left.retain(|item| !self.items.contains(item) && self.floor + 1 < self.floors.len());
        let pick = |kind: RewardKind| {
            let misfit = |&place: &usize| {
                let reward = self.reward(left[place]);
                (reward.is_rare != path.has_rare_prize(), reward.kind() != kind)
            };
            (0..left.len()).min_by_key(misfit).map(|place| left.remove(place))
        };
        RewardKind::ALL.into_iter().filter_map(pick).collect()
    }

    fn climb(&mut self) -> Vec<RunEvent> {
        let Some(&Floor { act, .. }) = self.floors.get(self.floor + 1) else {
            let Level { now, full } = self.hero.life();
            self.score += POINTS_FOR_WINNING + (100 * i128::from(now) / i128::from(full)) as u64;
            self.outcome = Some(Outcome::Won);
            return Vec::new();
        };
        let mut events = Vec::new();
        if act != self.floors[self.floor].act {
            events =
                vec![RunEvent::Recovered { life: self.heal(self.act().recovery) }, RunEvent::Entered { act }];
        }
        (self.floor, self.situation) = (self.floor + 1, Situation::Paths);
        events
    }

    /// Gives the life that it gained.
    fn heal(&mut self, share: i64) -> i64 {
        let before = self.hero.life().now;
        self.hero.set_life(before.saturating_add(self.share_of_life(share)));
        self.hero.life().now - before
    }

    /// To the nearest point.
    fn share_of_life(&self, percent: i64) -> i64 {
        ((i128::from(self.hero.life().full) * i128::from(percent) + 50) / 100) as i64
    }
}
