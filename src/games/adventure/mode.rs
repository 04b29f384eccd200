//! An adventure behind the prompt's trait.

use std::sync::Arc;

use serde_json::Value;

use super::direction::Direction;
use super::encounter::Encounter;
use super::input::{GO_BACK, Request};
use super::journey::{Event, Journey, Verdict};
use super::view::{self, data, narration, refusals, things};
use super::world::{PlaceId, World};
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::Stream;
use crate::modes::{Context, Mode, Record, Report, Stage, Topic};
use crate::outcome::Outcome;
use crate::page::{Line, Page};
use crate::watch::Watch;

pub struct AdventureMode {
    journey: Journey,
    /// The challenge that stands here, which is never one that is over.
    encounter: Option<Encounter>,
    seed: u64,
    /// One to a line. Those of a challenge join them when it ends, as `undo` cannot reach them then.
    moves: String,
}

impl AdventureMode {
    pub(super) fn new(world: Arc<World>, seed: u64) -> Self {
        Self { journey: Journey::new(world), encounter: None, seed, moves: String::new() }
    }

    fn obey(&mut self, request: Request, context: &mut Context) -> Result<(), Error> {
        let (journey, encounter) = (&self.journey, self.encounter.as_ref());
        let (kind, page) = match request {
            Request::Look => ("look", view::look(journey, encounter)),
            Request::Inventory => ("inventory", view::inventory(journey, encounter)),
            Request::Map => ("map", view::map(journey, context.width)),
            Request::Examine(noun) => ("examine", things::examine(noun, journey, encounter)?),
            Request::Idle(reply) => ("idle", Line::from(reply).into()),
            _ if journey.is_won() => return Err(refusals::over()),
            Request::Back if encounter.is_some() => {
                context.spend_turn()?;
                self.conclude(Verdict::Fled, context);
                return Ok(());
            }
            _ if let Some(challenge) = journey.challenge() => return Err(refusals::barred(challenge)),
            Request::Go(direction) => return self.go(direction, context),
            Request::Back => return self.travel(journey.previous, context),
            Request::Travel(noun) => return self.travel(things::destination(noun, journey)?, context),
            Request::Take(noun) => return self.take(noun, context),
        };
        narration::answer(kind, page, &mut context.story);
        Ok(())
    }

    fn go(&mut self, direction: Direction, context: &mut Context) -> Result<(), Error> {
        // On a copy, since a battle may yet refuse to begin.
        let mut next = self.journey.clone();
        let events = next.go(direction).map_err(|obstacle| refusals::obstacle(obstacle, direction, &next))?;
        let seed = Stream::Challenge.seed(self.seed, next.tally.ended());
        let encounter = next.challenge().map(|it| Encounter::begin(it, &next, seed)).transpose()?;
        context.spend_turn()?;
        (self.journey, self.encounter) = (next, encounter);
        self.note(&format!("go {}", direction.name()), &events, context);
        if let Some(encounter) = &self.encounter {
            narration::beginning(&self.journey, encounter, &mut context.story);
        }
        Ok(())
    }

    fn travel(&mut self, goal: PlaceId, context: &mut Context) -> Result<(), Error> {
        let route = self.journey.route(goal).filter(|route| !route.is_empty());
        let route = route.ok_or_else(|| refusals::no_route(goal, &self.journey))?;
        route.into_iter().try_for_each(|direction| self.go(direction, context))
    }

    fn take(&mut self, noun: &str, context: &mut Context) -> Result<(), Error> {
        for item in things::takings(noun, &self.journey)? {
            context.spend_turn()?;
            let events = self.journey.take(item);
            self.note(&format!("take {}", self.journey.world.items[item].id.text()), &events, context);
        }
        Ok(())
    }

    fn conclude(&mut self, verdict: Verdict, context: &mut Context) {
        let Some(encounter) = self.encounter.take() else { return };
        self.moves += &encounter.game().record().moves;
        if verdict == Verdict::Fled {
            self.moves.extend([GO_BACK, "\n"]);
        }
        if let Encounter::Battle(battle) = &encounter {
            self.journey.hero.carry_over(&battle.position().hero);
        }
        narration::result(&encounter, &mut context.story);
        let events = self.journey.conclude(verdict);
        narration::tell(&events, &self.journey, &mut context.story);
    }

    fn note(&mut self, canonical: &str, events: &[Event], context: &mut Context) {
        self.moves.extend([canonical, "\n"]);
        narration::tell(events, &self.journey, &mut context.story);
    }
}

impl Mode for AdventureMode {
    fn play(&mut self, input: &str, context: &mut Context) -> Result<(), Error> {
        let line = input.trim();
        let is_claimed = line != GO_BACK && self.encounter.as_ref().is_some_and(|it| it.claims(line));
        let request = Request::parse(line).filter(|_| !is_claimed);
        match (request, &mut self.encounter) {
            (None | Some(Request::Idle(_)), Some(encounter)) => {
                // The moves before a mistake stand, and may have ended the challenge.
                let played = encounter.game_mut().play(line, context);
                match encounter.game().outcome() {
                    Some(Outcome::Won) => self.conclude(Verdict::Won, context),
                    Some(Outcome::Lost) => self.conclude(Verdict::Lost, context),
                    None => {}
                }
                played
            }
            (Some(request), _) => self.obey(request, context),
            (None, None) => Err(refusals::unknown(line, &self.journey)),
        }
    }

    fn undo(&mut self) -> Result<(), Error> {
        let refusal = || {
            Diagnostic::error("what is done is done: `undo` works only within a battle or a lock")
                .help("`back` retraces a step, and a defeat costs you nothing but the walk")
        };
        self.encounter.as_mut().ok_or_else(refusal)?.game_mut().undo()
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        match &mut self.encounter {
            Some(encounter) => encounter.game_mut().hint(watch),
            None if self.journey.is_won() => Err(refusals::over()),
            None => Ok(view::hint(&self.journey)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.journey.is_won().then_some(Outcome::Won)
    }

    fn stage(&self) -> Stage<'_> {
        self.encounter.as_ref().map_or(Stage::Other, |encounter| encounter.game().stage())
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        view::page(topic, &self.journey, self.encounter.as_ref(), width)
    }

    fn json(&self) -> Value {
        data::json(&self.journey, self.encounter.as_ref())
    }

    fn values(&self) -> Vec<(String, i64)> {
        data::values(&self.journey, self.encounter.as_ref())
    }

    fn vocabulary(&self) -> Vec<String> {
        things::vocabulary(&self.journey, self.encounter.as_ref())
    }

    fn record(&self) -> Record {
        let world = &self.journey.world;
        let unfinished = self.encounter.as_ref().map(|it| it.game().record().moves).unwrap_or_default();
        Record {
            definitions: world.definitions.clone(),
            command: vec!["adventure".to_owned(), world.name.clone()],
            moves: self.moves.clone() + &unfinished,
        }
    }
}
