//! Bots play whole runs, for an author who wants to know how hard a gauntlet is.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Serialize;

use super::advice::{Adviser, Effort, best};
use super::course::Course;
use super::floors::Path;
use super::game::GauntletGame;
use super::run::{Run, Situation};
use crate::combat::Referee;
use crate::crew;
use crate::diagnostic::Error;
use crate::dice::{SeededDice, Stream};
use crate::games::campaign::Encounter;
use crate::outcome::Outcome;
use crate::session::{Context, Game};
use crate::sim::Rate;
use crate::watch::Watch;

/// For each floor. A bot that only ever hides may never die.
const MOST_MOVES: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Bot {
    /// Thinks as `hint` does, but far less.
    #[default]
    Careful,
    Hint,
    Random,
}

#[derive(Serialize)]
pub struct Survey {
    pub heroes: Vec<HeroTally>,
    /// How many runs were lost on each floor.
    pub deaths: Vec<u64>,
    /// Those of them that were given up, since a floor went on and on.
    pub unfinished: u64,
    #[serde(serialize_with = "in_a_list")]
    pub rewards: IndexMap<String, RewardTally>,
    #[serde(serialize_with = "in_a_list")]
    pub foes: IndexMap<String, FoeTally>,
}

#[derive(Default, Serialize)]
pub struct HeroTally {
    pub name: String,
    pub runs: u64,
    pub wins: u64,
}

#[derive(Default, Serialize)]
pub struct RewardTally {
    pub name: String,
    pub offered: u64,
    pub taken: u64,
    /// Of the runs that took it.
    pub wins: u64,
    /// The runs that were offered it and never took it.
    pub passed: u64,
    pub wins_without: u64,
}

#[derive(Default, Serialize)]
pub struct FoeTally {
    pub name: String,
    pub fights: u64,
    /// The runs that it ended.
    pub kills: u64,
    /// In all its fights together.
    pub life_taken: i64,
}

fn in_a_list<S: serde::Serializer>(
    map: &IndexMap<String, impl Serialize>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(map.values())
}

/// One run as it ended, and what happened on the way.
struct Record {
    run: Run,
    /// Each foe with the life that it took.
    fights: Vec<(String, i64)>,
}

impl Survey {
    /// Each run has a seed of its own. If it is interrupted, it has the runs that were finished.
    pub fn take(
        course: &Arc<Course>,
        bot: Bot,
        runs: u64,
        seed: u64,
        watch: &Arc<dyn Watch>,
    ) -> Result<Self, Error> {
        let hero = |name: &String| HeroTally { name: name.clone(), ..HeroTally::default() };
        let rewards =
            course.contenders.iter().flat_map(|it| &it.rewards).map(|it| it.item.id.text().to_owned());
        let mut survey = Self {
            heroes: course.contenders.iter().map(|it| hero(&it.definition.name)).collect(),
            deaths: vec![0; course.acts.iter().map(|act| act.floors.len()).sum()],
            unfinished: 0,
            rewards: rewards
                .map(|name| (name.clone(), RewardTally { name, ..RewardTally::default() }))
                .collect(),
            foes: IndexMap::new(),
        };
        let (heroes, task) = (course.contenders.len(), format!("{} plays", bot.name()));
        let total = usize::try_from(runs).unwrap_or(usize::MAX).saturating_mul(heroes);
        let job = |number: usize| {
            bot.play(course, number % heroes, Stream::Simulation.seed(seed, number as u64), watch)
        };
        let done = crew::in_order(total, job, |number, record| {
            survey.add(&record?);
            watch.progress(&task, number as u64 + 1, Some(total as u64));
            watch.preview(&format!("Win rate so far: {}", survey.win_rate()));
            Ok::<_, Error>(())
        });
        match done {
            Err(error) if !watch.interrupted() || survey.win_rate().trials == 0 => Err(error),
            _ => Ok(survey),
        }
    }

    pub fn win_rate(&self) -> Rate {
        let sum = |figure: fn(&HeroTally) -> u64| self.heroes.iter().map(figure).sum();
        Rate { hits: sum(|hero| hero.wins), trials: sum(|hero| hero.runs) }
    }

    fn add(&mut self, Record { run, fights }: &Record) {
        let won = u64::from(run.outcome == Some(Outcome::Won));
        let hero = &mut self.heroes[run.contender];
        (hero.runs, hero.wins) = (hero.runs + 1, hero.wins + won);
        self.deaths[run.floor] += 1 - won;
        self.unfinished += u64::from(run.outcome.is_none());
        for (number, &item) in run.offered.iter().enumerate() {
            let tally = &mut self.rewards[run.reward(item).item.id.text()];
            tally.offered += 1;
            if run.offered[..number].contains(&item) {
                continue;
            }
            let is_taken = run.items.contains(&item) || run.given_up.contains(&item);
            let (runs, wins) = if is_taken {
                (&mut tally.taken, &mut tally.wins)
            } else {
                (&mut tally.passed, &mut tally.wins_without)
            };
            (*runs, *wins) = (*runs + 1, *wins + won);
        }
        for (number, (name, life)) in (1..).zip(fights) {
            let foe = self
                .foes
                .entry(name.clone())
                .or_insert_with(|| FoeTally { name: name.clone(), ..FoeTally::default() });
            (foe.fights, foe.life_taken) = (foe.fights + 1, foe.life_taken.saturating_add(*life));
            foe.kills += u64::from(number == fights.len() && won == 0 && run.stopper().is_some());
        }
    }
}

impl Bot {
    pub fn name(self) -> &'static str {
        ["careful", "hint", "random"][self as usize]
    }

    fn play(
        self,
        course: &Arc<Course>,
        hero: usize,
        seed: u64,
        watch: &Arc<dyn Watch>,
    ) -> Result<Record, Error> {
        let mut game = GauntletGame::new(course.clone(), Arc::default(), seed);
        let (mut context, mut dice) =
            (Context::new(watch.clone(), u64::MAX).muted(), Stream::HeroRandom.dice(seed, hero as u64));
        let mut fights = Vec::new();
        game.apply(&(hero + 1).to_string(), &mut context)?;
        while game.outcome().is_none() {
            let (floor, life) = (game.run.floor, game.run.hero.life().now);
            for _ in 0..MOST_MOVES {
                watch.check()?;
                let line = self.choose(&mut game.run, &mut dice, &**watch)?;
                game.read(&line, &mut context)?
                    .iter()
                    .try_for_each(|played| game.apply(played, &mut context))?;
                if game.run.floor > floor || game.outcome().is_some() {
                    break;
                }
            }
            let Some(after) = game.run.trail.get(floor) else { break };
            if let Path::Fight(_, foes) = &game.run.floors[floor].paths[game.run.route[floor]] {
                fights.push((foes.to_string(), life - after.now));
            }
        }
        Ok(Record { run: game.run, fights })
    }

    /// A line to type.
    fn choose(self, run: &mut Run, dice: &mut SeededDice, watch: &dyn Watch) -> Result<String, Error> {
        let effort = [Some(Effort::CAREFUL), Some(Effort::HINT), None][self as usize];
        Ok(match (&mut run.situation, effort) {
            (Situation::Challenge(Encounter::Battle(game)), effort) => {
                let (position, turn) = (game.position(), game.battle.turns());
                position.spell(match effort {
                    Some(effort) => {
                        effort.close.pricing_a_draw(game.price_of_a_draw).choose(position, turn, watch)?
                    }
                    None => any(Referee::new(position.cast()).orders(position)?, dice),
                })
            }
            (Situation::Challenge(encounter), Some(_)) => {
                encounter.game_mut().hint(watch)?.json["move"].as_str().unwrap_or_default().to_owned()
            }
            (Situation::Challenge(encounter), None) => {
                any(encounter.game().options().into_iter().filter(|it| it.refused.is_none()).collect(), dice)
                    .line
            }
            (_, Some(effort)) => (best(&Adviser { run, effort, watch }.weigh()?) + 1).to_string(),
            (_, None) => (dice.index(run.choices()) + 1).to_string(),
        })
    }
}

fn any<T>(mut items: Vec<T>, dice: &mut SeededDice) -> T {
    items.swap_remove(dice.index(items.len()))
}
