//! An adventure behind the prompt's trait.

use std::cell::RefCell;
use std::sync::Arc;

use super::challenge::Challenge;
use super::direction::Compass;
use super::hint;
use super::interpreter::{self, Discourse, Interpreter};
use super::journey::{Journey, Verdict};
use super::language::{Sentence, clauses};
use super::logic::{ActionId, PlaceId};
use super::moves::{GO_BACK, handling};
use super::problem::AdventureProblem;
use super::state::Whereabouts;
use super::view::{self, AdventureView, narration, refusals};
use super::world::World;
use crate::creature::Definition;
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::campaign::view::answer;
use crate::games::campaign::{Encounter, named};
use crate::games::common::{among, first_fingerprint};
use crate::games::puzzle::PuzzleGame;
use crate::games::records;
use crate::outcome::{Conclusion, Outcome};
use crate::page::{Line, Page};
use crate::session::scores::ScoreUpdate;
use crate::session::{Context, Game, MoveOption, Progress, PromptSettings, Recipe, Report, Topic, View};
use crate::text::count;
use crate::watch::{Unwatched, Watch};

/// In a test, the percent of the world that has been found.
const FOUND: &str = "found";
const OOPS: &str = "No harm done. `oops WORD` tries your last line again with that word at its end, and `back` retraces a step.";

#[derive(Clone)]
pub struct AdventureGame {
    pub(super) journey: Journey,
    /// The challenge that stands here, which is never one that is over.
    encounter: Option<Encounter>,
    seed: u64,
    /// Reading a line changes it, though that is no move.
    discourse: RefCell<Discourse>,
}

impl AdventureGame {
    pub(super) fn new(world: Arc<World>, seed: u64) -> Self {
        Self { journey: Journey::new(world), encounter: None, seed, discourse: RefCell::default() }
    }

    /// The challenge's game, if the line is for that.
    fn challenge_taking(&self, line: &str) -> Option<&dyn Game> {
        let encounter = self.encounter.as_ref()?;
        let could_be_a_guess =
            || encounter.game().read(line, &mut Context::new(Arc::new(Unwatched), 0)).is_ok();
        (!interpreter::is_for_the_adventure(line, &self.journey, encounter, could_be_a_guess))
            .then(|| encounter.game())
    }

    fn read_afresh(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        let (journey, encounter, discourse) =
            (&self.journey, self.encounter.as_ref(), &mut *self.discourse.borrow_mut());
        discourse.tried = Some(phrase.to_owned());
        let moves = match self.challenge_taking(phrase) {
            Some(inner) => inner.read(phrase, context)?,
            None => interpreter::read(phrase, Interpreter { journey, encounter, discourse, context })?,
        };
        discourse.last = Some(phrase.to_owned());
        Ok(moves)
    }

    /// A move that is not a challenge's.
    fn make(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        let (journey, sentence) = (&mut self.journey, Sentence::parse(played));
        let scene = journey.scene();
        let events = match (scene.action_for(&sentence.key), handling(played, &journey.world)) {
            (Some((action, _)), _) => return self.act(action, context),
            (_, Some(("drop", item))) if scene.has(item) => vec![journey.drop(item)],
            (_, Some(("take", item)))
                if scene.items_in_sight().contains(&item)
                    || journey.state.items[item] == Whereabouts::Dropped =>
            {
                journey.take(item)
            }
            _ => {
                let way = Compass::named(&sentence.whole).ok_or_else(|| refusals::stale(played))?;
                let exit = scene.place().exit(way).filter(|exit| scene.is_open(exit));
                let place = exit.ok_or_else(|| refusals::obstacle(way, journey))?.to;
                let encounter = self.encounter_in(place, &self.journey)?;
                self.enter(place, encounter, context);
                return Ok(());
            }
        };
        narration::tell(&events, &self.journey, &mut context.story);
        Ok(())
    }

    fn act(&mut self, action: ActionId, context: &mut Context) -> Result<(), Error> {
        let (to, mut encounter) = (self.journey.world.actions[action].to, None);
        if let Some(place) = to.filter(|&place| self.journey.challenge_in(place).is_some()) {
            // On a copy, since a battle may yet refuse to begin.
            let mut after = self.journey.clone();
            after.act(action)?;
            encounter = self.encounter_in(place, &after)?;
        }
        let events = self.journey.act(action)?;
        narration::action(action, &events, &self.journey, &mut context.story);
        to.into_iter().for_each(|place| self.enter(place, encounter.take(), context));
        Ok(())
    }

    fn encounter_in(&self, place: PlaceId, journey: &Journey) -> Result<Option<Encounter>, Error> {
        let seed = Stream::Challenge.seed(self.seed, journey.tally.ended());
        journey.challenge_in(place).map(|challenge| begin(challenge, journey, seed)).transpose()
    }

    fn enter(&mut self, place: PlaceId, encounter: Option<Encounter>, context: &mut Context) {
        let events = self.journey.arrive(place);
        narration::tell(&events, &self.journey, &mut context.story);
        self.encounter = encounter;
        if let Some(encounter) = &self.encounter {
            narration::beginning(&self.journey, encounter, &mut context.story);
            encounter.game().prologue(&mut context.story);
        }
        // A battle may be over before its first turn.
        self.conclude_if_over(context);
    }

    fn conclude_if_over(&mut self, context: &mut Context) {
        match self.inner().and_then(Game::conclusion) {
            Some(Conclusion::Won) => self.conclude(Verdict::Won, context),
            Some(Conclusion::Drawn) => self.conclude(Verdict::Fled, context),
            Some(Conclusion::Lost) => self.conclude(Verdict::Lost, context),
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
        let world = &self.journey.world;
        let is_one_move = || {
            handling(line, world).is_some()
                || interpreter::addressed(line, &self.journey).is_some()
                || self.journey.scene().action_for(&Sentence::parse(line).key).is_some()
        };
        match self.challenge_taking(line) {
            Some(inner) => inner.phrases(line),
            None => {
                let clauses = clauses(
                    line,
                    |word| interpreter::is_verb(word, world),
                    |words| interpreter::is_in_a_name(words, &self.journey),
                );
                Ok(if clauses.len() > 1 && is_one_move() { vec![line] } else { clauses })
            }
        }
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        let (sentence, last) = (Sentence::parse(phrase), self.discourse.borrow().last.clone());
        let is_ours = || self.challenge_taking(phrase).is_none();
        if sentence.key == "again " && is_ours() {
            return self.read_afresh(&last.ok_or(AdventureProblem::NothingToRepeat)?, context);
        }
        if sentence.verb == "oops" && !self.journey.world.verbs.contains("oops") && is_ours() {
            // It mends the last word of the last phrase, understood or not.
            let tried = self.discourse.borrow().tried.clone().filter(|_| !sentence.whole.is_empty());
            let Some(tried) = tried else {
                answer("idle", Line::from(OOPS).into(), &mut context.story);
                return Ok(Vec::new());
            };
            let kept = tried.rsplit_once(' ').map_or("", |(kept, _)| kept);
            return self.read_afresh(format!("{kept} {}", sentence.whole).trim(), context);
        }
        self.read_afresh(phrase, context)
    }

    fn takes_over(&self, line: &str) -> bool {
        interpreter::takes_over(line, &self.journey)
    }

    fn could_mean(&self, line: &str) -> bool {
        let names_a_file = line.trim_end_matches('.').contains(['.', '/', '\\']) || line.contains("--");
        !names_a_file
            && line.contains(' ')
            && interpreter::is_verb(&Sentence::parse(line).verb, &self.journey.world)
    }

    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        match &mut self.encounter {
            Some(_) if played == GO_BACK => self.conclude(Verdict::Fled, context),
            Some(encounter) => {
                encounter.game_mut().apply(played, context)?;
                self.conclude_if_over(context);
            }
            None => {
                refusals::ensure_free(&self.journey)?;
                self.make(played, context)?;
            }
        }
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        match &mut self.encounter {
            Some(encounter) => encounter.game_mut().hint(watch),
            None => refusals::ensure_free(&self.journey).map(|()| hint::hint(&self.journey)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.journey.is_won().then_some(Outcome::Won)
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        view::page(topic, &self.journey, self.encounter.as_ref(), width)
    }

    fn view(&self) -> Box<dyn View + '_> {
        Box::new(AdventureView::new(&self.journey, self.encounter.as_ref()))
    }

    fn options(&self) -> Vec<MoveOption> {
        let Some(inner) = self.inner() else { return view::options(&self.journey) };
        inner
            .options()
            .into_iter()
            .chain([MoveOption::new(GO_BACK, "flee", "back out of this challenge")])
            .collect()
    }

    fn values(&self) -> Vec<(String, i64)> {
        let scene = self.journey.scene();
        let facts = self.journey.world.facts.iter().map(|(name, fact)| (name.clone(), scene.value(fact)));
        let found = (FOUND.to_owned(), self.journey.found().percent() as i64);
        view::values(&self.journey, self.encounter.as_ref()).into_iter().chain([found]).chain(facts).collect()
    }

    fn value(&self, name: &str) -> Option<i64> {
        let found = || (name == FOUND).then(|| self.journey.found().percent() as i64);
        let fact = || Some(self.journey.scene().value(self.journey.world.facts.get(name)?));
        among(view::values(&self.journey, self.encounter.as_ref()))(name).or_else(fact).or_else(found)
    }

    fn vocabulary(&self) -> Vec<String> {
        interpreter::vocabulary(&self.journey, self.encounter.as_ref())
    }

    fn recipe(&self) -> Recipe {
        let world = &self.journey.world;
        Recipe {
            definitions: world.definitions.clone(),
            command: vec![self.name().to_owned(), world.name.clone()],
        }
    }

    fn fingerprint(&self) -> Vec<i64> {
        first_fingerprint(among(view::values(&self.journey, self.encounter.as_ref())))
    }

    fn score(&self) -> Option<ScoreUpdate> {
        let journey = &self.journey;
        let (end, found) = (journey.place().id.text().to_owned(), journey.found().percent() as u64);
        Some(records::adventure(journey.world.name.clone(), end, found))
    }

    fn creature(&self, name: &str) -> Option<Arc<Definition>> {
        let challenges = self.journey.world.places.iter().filter_map(|place| place.challenge.as_ref());
        named(
            name,
            challenges.filter_map(|it| if let Challenge::Battle(foes) = it { Some(foes) } else { None }),
        )
    }

    fn prompt_settings(&self) -> PromptSettings {
        PromptSettings {
            synonyms: &[("q", "quit"), ("restore", "load"), ("about", "help"), ("info", "help")],
            has_own_suggestions: true,
            counts_any_finish: true,
            ..PromptSettings::default()
        }
    }

    fn allow_undo(&self) -> Result<(), Error> {
        self.inner().ok_or(AdventureProblem::NoUndo)?.allow_undo()
    }

    fn inner(&self) -> Option<&dyn Game> {
        self.encounter.as_ref().map(Encounter::game)
    }

    fn progress(&self) -> Option<Progress> {
        let Journey { world, tally, deeds, .. } = &self.journey;
        let summary = format!("{}, {} won", self.journey.place().name, count(tally.wins, "challenge"));
        let milestones = tally.ended() + tally.choices + deeds;
        Some(Progress { title: world.name.clone(), milestones, summary, is_a_run: false })
    }
}
