//! The rules of a gauntlet: state and a choice in, events out.
//!
//! The player picks a hero, and then one **path** on each **floor**. A foe, a riddle or a lock that is beaten
//! gives points and one **reward** of three. A riddle or a lock that is not takes its **stake** in life.
//! Where commands have **slots** and all are full, a new one takes the place of an old one. Where an act has
//! **lanes**, a path leads only to the one above it and the two beside that.
//! Only wounds go from floor to floor: all else is as new in every battle. At 0 life the run is over.

use std::ops::Range;
use std::sync::Arc;

use super::course::{Act, Contender, Course, PathKind, Reward, RewardKind, Stop, Tier};
use super::floors::{Floor, Guest, Path, lay_out, shuffled};
use crate::combat::Creature;
use crate::combat::Ending;
use crate::creature::{Definition, Lineup};
use crate::diagnostic::Error;
use crate::dice::{SeededDice, Stream};
use crate::games::battle::BattleGame;
use crate::games::campaign::{Encounter, Hero, ItemId, Level};
use crate::games::hangman::HangmanGame;
use crate::games::puzzle::PuzzleGame;
use crate::games::puzzle::rules::shuffle;
use crate::outcome::Outcome;
use crate::text::fold;

/// For a win, with a point more for each percent of life that is left.
const POINTS_FOR_WINNING: u64 = 100;
/// More for a win.
const POINTS_FOR_A_LEVEL: u64 = 50;
/// The share of its life that advice takes a prize to be worth, when a foe might get away with it.
const PRICE_OF_A_DRAW: f64 = 0.12;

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
    /// Those that made room for others, and are not offered again.
    pub given_up: Vec<ItemId>,
    pub offered: Vec<ItemId>,
    /// From 0.
    pub floor: usize,
    /// For each floor so far, the place among all its paths of the one that was taken.
    pub route: Vec<usize>,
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
    Challenge(Encounter),
    Rewards(Vec<ItemId>),
    /// This command needs a slot, and all are full.
    Crowded(ItemId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEvent {
    Chose,
    Entered { act: usize },
    Rested { life: i64 },
    Recovered { life: i64 },
    LostStake { life: i64 },
    Paid { life: i64 },
    Received(ItemId),
    GaveUp(ItemId),
}

impl Run {
    pub fn new(course: Arc<Course>, guests: &[Guest], seed: u64) -> Self {
        Self {
            floors: lay_out(&course, guests, seed).into(),
            seed,
            contender: 0,
            hero: course.contenders[0].hero(),
            items: Vec::new(),
            given_up: Vec::new(),
            offered: Vec::new(),
            route: Vec::new(),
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

    /// Those that the hero can take.
    pub fn paths(&self) -> &[Path] {
        &self.floors[self.floor].paths[self.open_lanes()]
    }

    pub fn open_lanes(&self) -> Range<usize> {
        self.lanes_from(self.floor.checked_sub(1).map(|below| self.route[below]), self.floor)
    }

    /// The places of the paths on this floor that can be reached from one on the floor below. A new act, or a floor of
    /// another width, is open to all.
    pub fn lanes_from(&self, lane: Option<usize>, floor: usize) -> Range<usize> {
        let (here, all) = (&self.floors[floor], self.floors[floor].paths.len());
        let is_in_line = |below: &Floor| (below.act, below.paths.len()) == (here.act, all);
        match lane {
            Some(lane) if self.course.terms.lanes.is_some() && is_in_line(&self.floors[floor - 1]) => {
                lane.saturating_sub(1)..all.min(lane + 2)
            }
            _ => 0..all,
        }
    }

    /// Those that the player can see, from this one up.
    pub fn known_floors(&self) -> Range<usize> {
        let in_this_act =
            self.floors[self.floor..].iter().take_while(|it| it.act == self.floors[self.floor].act);
        self.floor..self.floor + if self.course.terms.lanes.is_some() { in_this_act.count() } else { 1 }
    }

    /// The commands that fill its slots.
    pub fn slotted(&self) -> Vec<ItemId> {
        self.items.iter().copied().filter(|&item| self.contender().needs_a_slot(self.reward(item))).collect()
    }

    /// Those of which one would have to make room for this item. None, if there is room.
    pub fn rivals(&self, item: ItemId) -> Vec<ItemId> {
        let is_full = |held: &Vec<_>| self.course.terms.slots.is_some_and(|slots| held.len() >= slots);
        let held = self.contender().needs_a_slot(self.reward(item)).then(|| self.slotted());
        held.filter(is_full).unwrap_or_default()
    }

    pub fn challenge(&self) -> Option<(&Path, &Encounter)> {
        let Situation::Challenge(encounter) = &self.situation else { return None };
        Some((&self.floors[self.floor].paths[self.route[self.floor]], encounter))
    }

    /// The challenge that is taking the moves. The one that ended the run is not.
    pub fn encounter(&self) -> Option<&Encounter> {
        self.challenge().filter(|_| self.outcome.is_none()).map(|(_, encounter)| encounter)
    }

    /// The next boss of this act, which the player is told of, and its floor.
    pub fn boss(&self) -> Option<(usize, &Lineup)> {
        let (act, is_beaten) = (self.floors[self.floor].act, self.trail.len() > self.floor);
        let ahead = self
            .floors
            .iter()
            .enumerate()
            .skip(self.floor + usize::from(is_beaten))
            .take_while(|(_, floor)| floor.act == act);
        let mut paths = ahead.flat_map(|(number, floor)| floor.paths.iter().map(move |path| (number, path)));
        paths.find_map(|(number, path)| match path {
            Path::Fight(Tier::Boss, foes) => Some((number, foes)),
            _ => None,
        })
    }

    pub fn fighter(&self) -> Definition {
        self.contender().fighter(&self.hero, self.items.iter().map(|&item| &self.reward(item).item))
    }

    /// What a draw on this path is worth to advice. Nothing, where it would end the run.
    pub fn price_of_a_draw(&self, path: PathKind) -> Option<f64> {
        let must_be_won = path == PathKind::Fight(Tier::Boss) || self.floor + 1 == self.floors.len();
        (!must_be_won).then_some(PRICE_OF_A_DRAW)
    }

    fn stop(&self, path: PathKind) -> Option<&Stop> {
        match path {
            PathKind::Fight(_) => None,
            PathKind::Rest => Some(&self.act().rest),
            PathKind::Riddle => Some(&self.act().riddle),
            PathKind::Lock => Some(&self.act().lock),
        }
    }

    /// What it costs to try, which is never the last of the hero's life.
    pub fn fee(&self, path: PathKind) -> i64 {
        self.stop(path).map_or(0, |stop| self.share_of_life(stop.fee).min(self.hero.life().now - 1).max(0))
    }

    /// What a path with no foe gives in life, or takes if it is lost.
    pub fn life_at_stake(&self, path: PathKind) -> i64 {
        let (stake, Level { now, full }) =
            (self.stop(path).map_or(0, |it| self.share_of_life(it.share)), self.hero.life());
        if path == PathKind::Rest { stake.min(full - now) } else { stake }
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
        let must_be_won = self.price_of_a_draw(path.kind()).is_none();
        game.battle.ending().filter(|it| it.outcome() == Outcome::Lost && (must_be_won || !it.is_a_draw()))
    }

    /// How many things are on offer.
    pub fn choices(&self) -> usize {
        match &self.situation {
            Situation::Heroes => self.course.contenders.len(),
            Situation::Paths => self.paths().len(),
            Situation::Rewards(offer) => offer.len(),
            &Situation::Crowded(item) => self.rivals(item).len(),
            Situation::Challenge(_) => 0,
        }
    }

    /// Takes the hero, path or reward in this place among those on offer. A mistake changes nothing.
    pub fn choose(&mut self, place: usize) -> Result<Vec<RunEvent>, Error> {
        Ok(match &self.situation {
            Situation::Heroes => {
                (self.contender, self.situation) = (place, Situation::Paths);
                self.hero = self.contender().hero();
                vec![RunEvent::Chose, RunEvent::Entered { act: 0 }]
            }
            Situation::Paths => self.follow(place)?,
            Situation::Rewards(offer) => {
                let (item, offer) = (offer[place], offer.clone());
                self.offered.extend(offer);
                match self.rivals(item)[..] {
                    [_, _, ..] => {
                        self.situation = Situation::Crowded(item);
                        Vec::new()
                    }
                    ref rival => [self.receive(item, rival.first().copied()), self.climb()].concat(),
                }
            }
            &Situation::Crowded(item) => {
                [self.receive(item, Some(self.rivals(item)[place])), self.climb()].concat()
            }
            Situation::Challenge(..) => Vec::new(),
        })
    }

    pub fn receive(&mut self, item: ItemId, in_place_of: Option<ItemId>) -> Vec<RunEvent> {
        let rewards = &self.course.contenders[self.contender].rewards;
        if let Some(old) = in_place_of {
            self.items.retain(|&held| held != old);
            self.given_up.push(old);
            self.hero.give_up(&rewards[old].item);
        }
        self.items.push(item);
        self.hero.receive(&rewards[item].item);
        in_place_of.map(RunEvent::GaveUp).into_iter().chain([RunEvent::Received(item)]).collect()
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

    fn follow(&mut self, place: usize) -> Result<Vec<RunEvent>, Error> {
        let (seed, act) = (Stream::Challenge.seed(self.seed, self.floor as u64), self.act());
        let (path, lane) = (&self.paths()[place], self.open_lanes().start + place);
        let encounter = match path {
            Path::Fight(_, foes) => {
                let (position, matchup) = self.hero.facing(self.fighter(), foes)?;
                let mut game = BattleGame::new(position, matchup, seed)?;
                game.price_of_a_draw = self.price_of_a_draw(path.kind());
                Encounter::Battle(game.into())
            }
            Path::Riddle { word, .. } => Encounter::Riddle {
                game: HangmanGame::with_word(word)?.with_lives(act.guesses),
                word: fold(word),
            },
            Path::Lock => {
                let board = shuffle::walk(act.tiles.size, act.tiles.shuffle, &mut SeededDice::new(seed));
                Encounter::Lock(PuzzleGame::new(board))
            }
            Path::Rest => {
                let life = self.heal(self.act().rest.share);
                self.route.push(lane);
                self.trail.push(self.hero.life());
                return Ok([vec![RunEvent::Rested { life }], self.climb()].concat());
            }
        };
        let life = self.fee(path.kind());
        self.hero.set_life(self.hero.life().now - life);
        self.route.push(lane);
        self.situation = Situation::Challenge(encounter);
        Ok((life > 0).then_some(RunEvent::Paid { life }).into_iter().collect())
    }

    /// The rewards for this path: one of each kind that the hero lacks, unless this is the last floor. Where
    /// a kind has run out, another fills in.
    pub fn offer(&self, path: PathKind) -> Vec<ItemId> {
        let dice = &mut Stream::Reward.dice(self.seed, self.floor as u64);
        let (hero, lean) = (fold(&self.contender().definition.name), self.course.terms.lean.unwrap_or(1));
        let tickets =
            |item| std::iter::repeat_n(item, if self.reward(item).suits.contains(&hero) { lean } else { 1 });
        let mut left = shuffled((0..self.contender().rewards.len()).flat_map(tickets), dice);
        let is_new = |item: &ItemId| !self.items.contains(item) && !self.given_up.contains(item);
        left.retain(|item| is_new(item) && self.floor + 1 < self.floors.len());
        let pick = |kind: RewardKind| {
            let misfit = |&item: &ItemId| {
                let reward = self.reward(item);
                let is_stale = self.course.terms.lean.is_some() && self.offered.contains(&item);
                (reward.is_rare != path.has_rare_prize(), reward.kind() != kind, is_stale)
            };
            left.iter().copied().min_by_key(misfit).inspect(|picked| left.retain(|item| item != picked))
        };
        RewardKind::ALL.into_iter().filter_map(pick).collect()
    }

    fn climb(&mut self) -> Vec<RunEvent> {
        let Some(&Floor { act, .. }) = self.floors.get(self.floor + 1) else {
            let Level { now, full } = self.hero.life();
            self.score += POINTS_FOR_WINNING + (100 * i128::from(now) / i128::from(full)) as u64;
            self.score += POINTS_FOR_A_LEVEL * self.course.level as u64;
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
    pub fn share_of_life(&self, percent: i64) -> i64 {
        ((i128::from(self.hero.life().full) * i128::from(percent) + 50) / 100) as i64
    }
}
