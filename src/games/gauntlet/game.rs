//! A gauntlet behind the prompt's trait.

use std::sync::Arc;

use super::course::Course;
use super::file;
use super::floors::Guest;
use super::levels::Setup;
use super::problem::GauntletProblem;
use super::run::{Run, Situation};
use super::view::{self, GauntletView, narration};
use crate::creature::Definition;
use crate::diagnostic::{Diagnostic, Error};
use crate::dice::Stream;
use crate::games::campaign::view::answer;
use crate::games::campaign::{Encounter, named};
use crate::games::records;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::session::scores::ScoreUpdate;
use crate::session::{
    Context, Game, MoveOption, Progress, PromptSettings, Recipe, Report, Topic, View, ensure_open,
};
use crate::text::{count, fold};
use crate::watch::Watch;

/// Ends the run.
const RETIRE: &str = "retire";
/// Leaves a lock, and its stake.
const GIVE_UP: &str = "give up";
const BUILD: &str = "build";
/// A daily twist is at a level from 1 to this.
const HIGHEST_TWISTED: usize = 4;

#[derive(Clone)]
pub struct GauntletGame {
    pub(super) run: Run,
    guests: Arc<[Guest]>,
}

/// A line for the gauntlet itself, and not for its challenge or its choices.
enum OwnLine {
    Build,
    Move(&'static str),
}

impl GauntletGame {
    pub(super) fn new(course: Arc<Course>, guests: Arc<[Guest]>, seed: u64) -> Self {
        Self { run: Run::new(course, &guests, seed), guests }
    }

    pub fn built_in(seed: u64) -> Self {
        let course = file::built_in().course(&Setup::default()).expect("a test checks it");
        Self::new(course.into(), Arc::default(), seed)
    }

    /// The built-in gauntlet with the hero, the level and the twist that follow from the seed.
    pub fn twisted(seed: u64) -> Result<Self, Error> {
        let (gauntlet, mut dice) = (file::built_in(), Stream::Twist.dice(seed, 0));
        let twist = &gauntlet.twists[dice.index(gauntlet.twists.len())];
        let setup =
            Setup { level: Some(1 + dice.index(HIGHEST_TWISTED)), twist: Some(twist.stated.name.clone()) };
        let mut course = gauntlet.course(&setup)?;
        course.contenders = vec![course.contenders.swap_remove(dice.index(course.contenders.len()))];
        Ok(Self::new(course.into(), Arc::default(), seed))
    }

    fn own_line(&self, line: &str) -> Option<OwnLine> {
        let own_line = match (&*fold(line), self.run.encounter()) {
            (BUILD | "inventory" | "i", _) => OwnLine::Build,
            // There it could be a wrong guess, which should not cost the run.
            (RETIRE, Some(Encounter::Riddle { .. })) => return None,
            (RETIRE, _) => OwnLine::Move(RETIRE),
            ("giveup", Some(Encounter::Lock(_))) => OwnLine::Move(GIVE_UP),
            _ => return None,
        };
        let is_claimed = self.run.encounter().is_some_and(|it| it.claims(line.trim()));
        (!is_claimed).then_some(own_line)
    }

    /// The place of the choice with this number, kind or name.
    fn find(&self, typed: &str) -> Result<usize, Error> {
        let choices = view::choices(&self.run);
        let (whole, rest) =
            (fold(typed), typed.trim().split_once(' ').map(|(verb, rest)| (fold(verb), fold(rest))));
        let bare = rest
            .filter(|(verb, _)| ["take", "go", "choose", "fight", "drop"].contains(&&**verb))
            .map(|(_, rest)| rest);
        let number = |typed: &String| (1..=choices.len()).position(|number| number.to_string() == *typed);
        let name = |typed: &String| choices.iter().position(|it| fold(&it.name) == *typed);
        let kind = |typed: &String| choices.iter().position(|it| it.kind == typed && it.kind != "hero");
        let found = [Some(whole), bare]
            .iter()
            .flatten()
            .find_map(|it| number(it).or_else(|| name(it)).or_else(|| kind(it)));
        let unknown = || {
            let (last, names) =
                (typed.split_whitespace().next_back(), choices.iter().map(|it| it.name.as_str()));
            Diagnostic::from(GauntletProblem::NotOnOffer(typed.into(), choices.len()))
                .suggest_instead(last.unwrap_or_default(), names)
        };
        Ok(found.filter(|_| !typed.trim().starts_with('-')).ok_or_else(unknown)?)
    }

    fn choose(&mut self, place: usize, context: &mut Context) -> Result<(), Error> {
        let events = self.run.choose(place)?;
        narration::tell(&events, &self.run, &mut context.story);
        narration::beginning(&self.run, &mut context.story);
        Ok(())
    }

    fn conclude(&mut self, verdict: Outcome, context: &mut Context) {
        narration::result(&self.run, verdict, &mut context.story);
        let events = self.run.conclude(verdict);
        narration::tell(&events, &self.run, &mut context.story);
    }
}

impl Game for GauntletGame {
    fn name(&self) -> &'static str {
        "gauntlet"
    }

    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        self.inner()
            .filter(|_| self.own_line(line).is_none())
            .map_or(Ok(vec![line]), |inner| inner.phrases(line))
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        let own_line = self.own_line(phrase);
        if let Some(OwnLine::Build) = own_line {
            answer(BUILD, view::build(&self.run)?, &mut context.story);
            return Ok(Vec::new());
        }
        ensure_open(self.outcome())?;
        match (own_line, self.inner()) {
            (Some(OwnLine::Move(played)), _) => Ok(vec![played.to_owned()]),
            // A push may be of more tiles than the lock has moves left for.
            (_, Some(inner)) => Ok(inner
                .read(phrase, context)?
                .into_iter()
                .take(self.run.moves_left().unwrap_or(usize::MAX))
                .collect()),
            (_, None) => Ok(vec![(self.find(phrase)? + 1).to_string()]),
        }
    }

    fn second_thoughts(&self, line: &str) -> Option<&'static str> {
        let is_under_way = self.run.has_begun() && self.outcome().is_none();
        (is_under_way && matches!(self.own_line(line), Some(OwnLine::Move(RETIRE))))
            .then_some("Retire, and end this run for good?")
    }

    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error> {
        match (played, &mut self.run.situation) {
            (RETIRE, _) => self.run.outcome = Some(Outcome::Lost),
            (GIVE_UP, Situation::Challenge(Encounter::Lock(_))) => self.conclude(Outcome::Lost, context),
            (_, Situation::Challenge(encounter)) => encounter.game_mut().apply(played, context)?,
            _ => self.choose(self.find(played)?, context)?,
        }
        // A battle may be over before its first turn.
        if let Some(verdict) = self.run.verdict().filter(|_| self.run.outcome.is_none()) {
            self.conclude(verdict, context);
        }
        Ok(())
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        view::hint(&mut self.run, watch)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.run.outcome
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        view::page(topic, &self.run, &self.guests, width)
    }

    fn view(&self) -> Box<dyn View + '_> {
        Box::new(GauntletView::new(&self.run))
    }

    fn options(&self) -> Vec<MoveOption> {
        let choices = (1_usize..).zip(view::choices(&self.run));
        let choices =
            choices.map(|(number, offer)| MoveOption::new(number.to_string(), offer.name, offer.facts));
        self.inner().map_or_else(|| choices.collect(), Game::options)
    }

    fn values(&self) -> Vec<(String, i64)> {
        view::values(&self.run)
    }

    fn vocabulary(&self) -> Vec<String> {
        let choices =
            view::choices(&self.run).into_iter().flat_map(|it| [it.kind.to_owned(), it.name.to_lowercase()]);
        let inner = self.inner().into_iter().flat_map(Game::vocabulary);
        let own_lines =
            [BUILD, RETIRE].into_iter().filter(|word| self.own_line(word).is_some()).map(String::from);
        choices.filter(|word| word != "hero").chain(inner).chain(own_lines).collect()
    }

    fn recipe(&self) -> Recipe {
        let course = &self.run.course;
        let mut definitions = course.definitions.to_vec();
        // The name comes last, so that a link to the built-in gauntlet can stop short of it.
        let mut command = vec![self.name().to_owned()];
        command.extend((course.level > 0).then(|| format!("--level={}", course.level)));
        command.extend(course.twist.as_ref().map(|twist| format!("--twist={}", twist.name)));
        command.push(course.name.clone());
        for (number, Guest { definition, act, tier }) in (1..).zip(&*self.guests) {
            // Its own name may be that of a creature that the gauntlet needs.
            let alias = format!("Guest~{number}");
            command.push(format!("--placed={alias}:{}:{}", act + 1, tier.name()));
            definitions.push((Some(alias), definition.to_toml(None)));
        }
        Recipe { definitions, command }
    }

    fn fingerprint(&self) -> Vec<i64> {
        let run = &self.run;
        let own = [run.floor, run.contender, run.score as usize].into_iter().chain(run.items.iter().copied());
        let inner = self.inner().into_iter().flat_map(Game::fingerprint);
        own.map(|number| number as i64).chain([run.hero.life().now]).chain(inner).collect()
    }

    fn score(&self) -> Option<ScoreUpdate> {
        let run = &self.run;
        let (hero, won) = (run.contender().definition.name.clone(), run.outcome == Some(Outcome::Won));
        let (floor, level) = (run.floor as u64 + 1, run.course.level as u64);
        let result = records::RunResult { score: run.score, hero, floor, seed: run.seed, level };
        run.has_begun().then(|| records::gauntlet(run.course.name.clone(), result, won))
    }

    fn boast(&self) -> String {
        view::digest(&self.run)
    }

    fn allow_undo(&self) -> Result<(), Error> {
        match self.run.challenge() {
            Some((_, Encounter::Riddle { game, .. })) => game.allow_undo(),
            _ => Ok(()),
        }
    }

    fn creature(&self, name: &str) -> Option<Arc<Definition>> {
        let course = &self.run.course;
        let foes = course.acts.iter().flat_map(|act| act.foes.iter().flatten());
        let heroes = course.contenders.iter().map(|contender| &contender.definition);
        let guests = self.guests.iter().map(|guest| &guest.definition);
        named(name, foes).or_else(|| heroes.chain(guests).find(|it| fold(&it.name) == fold(name)).cloned())
    }

    fn prompt_settings(&self) -> PromptSettings {
        PromptSettings {
            redraws: matches!(self.run.encounter(), Some(Encounter::Battle(_))),
            synonyms: &[("q", "quit")],
            consolation: (!self.run.trail.is_empty()).then_some("`review` goes over the run."),
            ..PromptSettings::default()
        }
    }

    fn inner(&self) -> Option<&dyn Game> {
        self.run.encounter().map(Encounter::game)
    }

    fn progress(&self) -> Option<Progress> {
        let run = &self.run;
        let company = if self.guests.is_empty() { "" } else { " with guests" };
        let (hero, score) = (&run.contender().definition.name, count(run.score, "point"));
        let level =
            if run.course.level > 0 { format!("level {}, ", run.course.level) } else { String::new() };
        Some(Progress {
            title: format!("{}{company}", run.course.name),
            milestones: (usize::from(run.has_begun())
                + run.trail.len()
                + run.items.len()
                + run.given_up.len()) as u64,
            summary: format!("{hero}, {level}floor {}, {score}", run.floor + 1),
            is_a_run: true,
        })
    }
}
