//! An adventure behind the prompt's trait.

use std::sync::Arc;

use serde_json::Value;

use super::challenge::Challenge;
use super::direction::Direction;
use super::input::{GO_BACK, Request, go, take};
use super::journey::{Journey, Verdict};
use super::problem::AdventureProblem;
use super::view::{self, data, narration, refusals, things};
use super::world::World;
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::answer;
use crate::games::common::{among, first_fingerprint};
use crate::games::puzzle::PuzzleGame;
use crate::outcome::Outcome;
use crate::page::{Line, Page};
use crate::session::{Context, Game, Progress, Recipe, Report, Topic};
use crate::text::count;
use crate::watch::Watch;

#[derive(Clone)]
pub struct AdventureGame {
    journey: Journey,
    /// The challenge that stands here, which is never one that is over.
    encounter: Option<Encounter>,
    seed: u64,
}

impl AdventureGame {
    pub(super) fn new(world: Arc<World>, seed: u64) -> Self {
        Self { journey: Journey::new(world), encounter: None, seed }
    }

    /// What a line asks of the adventure itself, unless it is for the challenge that stands here.
    fn request<'a>(&self, line: &'a str) -> Option<Request<'a>> {
        let request = Request::parse(line.trim())?;
        let is_claimed = |it: &Encounter| matches!(request, Request::Idle(_)) || it.claims(line.trim());
        Some(request).filter(|_| line == GO_BACK || !self.encounter.as_ref().is_some_and(is_claimed))
    }

    fn moves_for(&self, request: Request, context: &mut Context) -> Result<Vec<String>, Error> {
        let (journey, encounter) = (&self.journey, self.encounter.as_ref());
        let travel = |goal| match journey.route(goal).filter(|route| !route.is_empty()) {
            Some(route) => Ok(route.into_iter().map(go).collect()),
            None => Err(refusals::no_route(goal, journey)),
        };
        let (kind, page) = match request {
            Request::Look => ("look", view::look(journey, encounter)),
            Request::Inventory => ("inventory", view::inventory(journey, encounter)),
            Request::Map => ("map", view::map(journey, context.width)),
            Request::Examine(noun) => ("examine", things::examine(noun, journey, encounter)?),
            Request::Idle(reply) => ("idle", Line::from(reply).into()),
            _ if journey.is_won() => return Err(AdventureProblem::AdventureOver.into()),
            Request::Back if encounter.is_some() => return Ok(vec![GO_BACK.to_owned()]),
            _ if let Some(challenge) = journey.challenge() => return Err(refusals::barred(challenge)),
            Request::Go(direction) => return Ok(vec![go(direction)]),
            Request::Back => return travel(journey.previous),
            Request::Travel(noun) => return travel(things::destination(noun, journey)?),
            Request::Take(noun) => {
                return Ok(things::takings(noun, journey)?
                    .into_iter()
                    .map(|item| take(&journey.world, item))
                    .collect());
            }
        };
        answer(kind, page, &mut context.story);
        Ok(Vec::new())
    }

    fn go(&mut self, direction: Direction, context: &mut Context) -> Result<(), Error> {
        // On a copy, since a battle may yet refuse to begin.
        let mut next = self.journey.clone();
        let events = next.go(direction).map_err(|obstacle| refusals::obstacle(obstacle, direction, &next))?;
        let seed = Stream::Challenge.seed(self.seed, next.tally.ended());
        self.encounter = next.challenge().map(|it| begin(it, &next, seed)).transpose()?;
        self.journey = next;
        narration::tell(&events, &self.journey, &mut context.story);
        if let Some(encounter) = &self.encounter {
            narration::beginning(&self.journey, encounter, &mut context.story);
            encounter.game().prologue(&mut context.story);
        }
        // A battle may be over before its first turn.
        self.conclude_if_over(context);
        Ok(())
    }

    fn conclude_if_over(&mut self, context: &mut Context) {
        match self.inner().and_then(Game::outcome) {
            Some(Outcome::Won) => self.conclude(Verdict::Won, context),
            Some(Outcome::Lost) => self.conclude(Verdict::Lost, context),
            None => {}
        }
    }

    fn conclude(&mut self, verdict: Verdict, context: &mut Context) {
        let Some(encounter) = self.encounter.take() else { return };
        if let Encounter::Battle(battle) = &encounter {
            self.journey.hero.carry_over(&battle.position().hero);
        }
        narration::result(&encounter, &mut context.story);
        let events = self.journey.conclude(verdict);
        narration::tell(&events, &self.journey, &mut context.story);
    }
}

pub(super) fn begin(challenge: &Challenge, journey: &Journey, seed: u64) -> Result<Encounter, Error> {
    match challenge {
        Challenge::Battle(foes) => Encounter::battle(journey.hero.facing(journey.fighter(), foes)?, seed),
        Challenge::Riddle { word, .. } => Encounter::riddle(word),
        Challenge::Lock(lock) => Ok(Encounter::Lock(PuzzleGame::new(lock.board(seed)))),
    }
}

impl Game for AdventureGame {
    fn name(&self) -> &'static str {
        "adventure"
    }

    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        self.inner()
            .filter(|_| self.request(line).is_none())
            .map_or(Ok(vec![line]), |inner| inner.phrases(line))
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        match (self.request(phrase), self.inner()) {
            (Some(request), _) => self.moves_for(request, context),
            (None, Some(inner)) => inner.read(phrase, context),
            (None, None) => Err(refusals::unknown(phrase, &self.journey)),
        }
    }

    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        match (&mut self.encounter, Request::parse(played)) {
            (Some(_), _) if played == GO_BACK => self.conclude(Verdict::Fled, context),
            (Some(encounter), _) => {
                encounter.game_mut().apply(played, context)?;
                self.conclude_if_over(context);
            }
            (None, Some(Request::Go(direction))) => self.go(direction, context)?,
            (None, Some(Request::Take(id))) => {
                for item in things::takings(id, &self.journey)? {
                    narration::tell(&self.journey.take(item), &self.journey, &mut context.story);
                }
            }
            (None, _) => return Err(refusals::unknown(played, &self.journey)),
        }
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        match &mut self.encounter {
            Some(encounter) => encounter.game_mut().hint(watch),
            None if self.journey.is_won() => Err(AdventureProblem::AdventureOver.into()),
            None => Ok(view::hint(&self.journey)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.journey.is_won().then_some(Outcome::Won)
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        view::page(topic, &self.journey, self.encounter.as_ref(), width)
    }

    fn json(&self) -> Value {
        data::json(&self.journey, self.encounter.as_ref())
    }

    fn legal(&self) -> Vec<String> {
        let journey = &self.journey;
        if let Some(inner) = self.inner() {
            return inner.legal().into_iter().chain([GO_BACK.to_owned()]).collect();
        }
        let exits = journey.place().exits.iter().filter(|exit| journey.is_open(exit));
        let items = journey.loose_items().into_iter().chain(journey.offer().iter().copied());
        exits.map(|exit| go(exit.direction)).chain(items.map(|item| take(&journey.world, item))).collect()
    }

    fn values(&self) -> Vec<(String, i64)> {
        data::values(&self.journey, self.encounter.as_ref())
    }

    fn vocabulary(&self) -> Vec<String> {
        things::vocabulary(&self.journey, self.encounter.as_ref())
    }

    fn recipe(&self) -> Recipe {
        let world = &self.journey.world;
        Recipe {
            definitions: world.definitions.clone(),
            command: vec![self.name().to_owned(), world.name.clone()],
        }
    }

    fn fingerprint(&self) -> Vec<i64> {
        first_fingerprint(among(self.values()))
    }

    fn allow_undo(&self) -> Result<(), Error> {
        self.inner().ok_or(AdventureProblem::NoUndo)?.allow_undo()
    }

    fn inner(&self) -> Option<&dyn Game> {
        self.encounter.as_ref().map(Encounter::game)
    }

    fn progress(&self) -> Option<Progress> {
        let Journey { world, tally, .. } = &self.journey;
        let summary = format!("{}, {} won", self.journey.place().name, count(tally.wins, "challenge"));
        let milestones = tally.ended() + tally.choices;
        Some(Progress { title: world.name.clone(), milestones, summary, is_a_run: false })
    }
}
