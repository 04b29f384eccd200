//! A battle behind the prompt's trait.

use std::sync::Arc;

use serde_json::{Value, json};

use super::matchup::Matchup;
use super::problem::BattleProblem;
use super::sheet::portrait;
use super::wording::{self, Wording};
use super::{intent, narration, pages, score, sides};
use crate::combat::{Battle, Body, Creature, DwemthysArray, Event, Position, Slot, SpeciesId};
use crate::creature::STATS;
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::common::first_fingerprint;
use crate::odds::Memory;
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone};
use crate::session::scores::Feat;
use crate::session::{
    Context, Game, Manners, Recipe, Report, SessionProblem, Story, Topic, Weight, ensure_open,
};
use crate::text::thousands;
use crate::watch::Watch;

#[derive(Clone)]
pub struct BattleGame {
    matchup: Arc<Matchup>,
    pub battle: Battle,
    pub solution: Memory,
    /// What happened before the first turn, and who stood there.
    opening: Arc<(Vec<Event>, [SpeciesId; 2])>,
    /// Chooses the wording, and nothing else.
    seed: u64,
}

impl BattleGame {
    /// The position may differ from the matchup's opening, in ways that its recipe then leaves out.
    pub fn new(position: Position, matchup: Matchup, seed: u64) -> Result<Self, Error> {
        let standing = [&position.hero, &position.enemy].map(Body::species_id);
        let (battle, events) = Battle::without_history(position, seed)?;
        Ok(Self {
            battle,
            solution: Memory::default(),
            matchup: matchup.into(),
            opening: (events, standing).into(),
            seed,
        })
    }

    pub fn position(&self) -> &Position {
        self.battle.position()
    }

    /// Its numbers as they are now, and how it fights.
    pub fn foe_page(&self) -> Page {
        pages::foe(&self.battle)
    }

    /// Who stands first against the hero, with its picture.
    pub fn introduction(&self) -> Page {
        let enemy = self.battle.enemy();
        let rest = match enemy.size() {
            1 => String::new(),
            size => format!(", the first of {}", thousands(size)),
        };
        let mut page = portrait(&enemy.species().definition);
        page.say(Line::from("You face ").and(Tone::Strong, enemy.name()).plain(rest + "."));
        page
    }
}

impl Game for BattleGame {
    fn name(&self) -> &'static str {
        "battle"
    }

    /// The keys and names on a line. All must be known to some hero before any is played.
    fn phrases<'a>(&self, input: &'a str) -> Result<Vec<&'a str>, Error> {
        let hero = self.battle.hero();
        let is_known = |typed: &str| {
            self.battle.find(typed).is_ok_and(|place| place.is_some())
                || hero.members().iter().any(|&member| hero.cast().species[member].find(typed).is_some())
        };
        let commands = input.split_whitespace().flat_map(|word| {
            let is_name = word.contains(char::is_alphanumeric);
            word.split_inclusive(move |_| !is_name)
        });
        let commands: Vec<&str> = commands.collect();
        let distinct: indexmap::IndexSet<&str> = commands.iter().copied().collect();
        let Some(unknown) = distinct.into_iter().find(|typed| !is_known(typed)) else { return Ok(commands) };
        match wording::read(input, &self.battle) {
            Some(Wording::Command(word)) => Ok(vec![word]),
            Some(Wording::LookAtFoe) => Ok(vec![input]),
            Some(Wording::Unarmed) => Err(BattleProblem::WithWhat(
                self.battle.commands().map(|(_, name)| format!("`{name}`")).collect(),
            )
            .into()),
            None => {
                let keys = self.battle.commands().map(|(key, _)| key.to_string()).collect();
                Err(BattleProblem::NotACommand(unknown.into(), hero.name().into(), keys).into())
            }
        }
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        if phrase.contains(' ')
            && let Some(Wording::LookAtFoe) = wording::read(phrase, &self.battle)
        {
            context.story.tell(Weight::Milestone, || (json!({ "type": "examine" }), self.foe_page()));
            return Ok(Vec::new());
        }
        ensure_open(self.outcome())?;
        let hero = self.battle.hero().species();
        Ok(vec![
            self.battle.find(phrase)?.map_or_else(|| phrase.into(), |place| hero.commands[place].key.into()),
        ])
    }

    fn apply(&mut self, key: &str, context: &mut Context) -> Result<(), Error> {
        let standing = [self.battle.hero(), self.battle.enemy()].map(Body::species_id);
        let events = self.battle.play(key)?;
        narration::tell(&events, standing, &self.battle, self.seed, &mut context.story);
        Ok(())
    }

    fn prologue(&self, story: &mut Story) {
        narration::tell(&self.opening.0, self.opening.1, &self.battle, self.seed, story);
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        let mut report = super::hint::hint(self.battle.position(), &self.solution, watch)?;
        if self.matchup.has_the_classic_names() && self.battle.enemy().rank() == 1 && self.battle.turns() < 10
        {
            report.page.say(Tone::Dim.of("The Array is a famous joke: lettuce, in absurd amounts, is the only way through it. `gauntlet` is a fair fight."));
        }
        Ok(report)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    fn page(&self, topic: Topic, width: usize) -> Page {
        match topic {
            Topic::Opening => pages::opening(&self.matchup, &self.battle),
            Topic::Recap => Page::default(),
            Topic::Position => sides::page(&self.battle, width),
            Topic::Ending => {
                pages::ending(&self.battle, Stream::Flavour.dice(self.seed, self.battle.turns()))
            }
            Topic::Status => sides::explanations(self.battle.position()),
            Topic::Help => pages::help(&self.battle),
            Topic::Rules => pages::rules(),
        }
    }

    fn json(&self) -> Value {
        let (hero, mut enemy) = (side_json(self.battle.hero()), side_json(self.battle.enemy()));
        if self.battle.enemy().species().shows_intent {
            enemy["intent"] = intent::command(self.position()).map(|command| command.name.as_str()).into();
        }
        json!({ "turns": self.battle.turns(), "hero": hero, "enemy": enemy })
    }

    fn legal(&self) -> Vec<String> {
        // One by one, so that a command whose `when` has no answer does not hide the rest.
        let hero = self.battle.hero().species();
        let places = hero.offered().map(|(place, _)| place).chain([hero.waiting()]);
        let usable = places.filter(|&place| matches!(self.battle.refusal(place), Ok(None)));
        usable.map(|place| hero.commands[place].line()).collect()
    }

    fn values(&self) -> Vec<(String, i64)> {
        let mut values = vec![("turns".to_owned(), self.battle.turns() as i64)];
        for (prefix, side) in [("", self.battle.hero()), ("enemy.", self.battle.enemy())] {
            values.push(([prefix, "rank"].concat(), side.rank() as i64));
            for (name, slot) in side.cast().slots.iter() {
                values.push(([prefix, name].concat(), side.get(slot)));
                values.push(([prefix, "start.", name].concat(), side.get(slot.start())));
            }
        }
        let (enemy, slots) = (self.battle.enemy(), &self.position().cast().slots);
        let intents = slots
            .intents()
            .map(|(name, it)| (format!("enemy.intent.{name}"), (enemy.get(slots.intent()) == it).into()));
        values.into_iter().chain(intents).collect()
    }

    fn vocabulary(&self) -> Vec<String> {
        let wait = self.battle.must_wait().is_ok_and(|must| must).then_some("wait");
        self.battle.commands().map(|(_, name)| name).chain(wait).map(String::from).collect()
    }

    fn recipe(&self) -> Recipe {
        self.matchup.recipe()
    }

    fn fingerprint(&self) -> Vec<i64> {
        first_fingerprint(|path| {
            let (hero, enemy) = (self.battle.hero(), self.battle.enemy());
            let (side, name) = path.strip_prefix("enemy.").map_or((hero, path), |name| (enemy, name));
            if name == "rank" { Some(side.rank() as i64) } else { side.value(name) }
        })
    }

    fn score(&self) -> Option<Feat> {
        let (won, rank) = (self.outcome()? == Outcome::Won, self.battle.enemy().rank() as u64);
        self.matchup.is_classic().then(|| score::feat(won, rank))
    }

    fn allow_undo(&self) -> Result<(), Error> {
        if self.battle.is_untouched() { Err(SessionProblem::NothingToUndo.into()) } else { Ok(()) }
    }

    fn manners(&self) -> Manners {
        let is_the_joke = self.matchup.has_the_classic_names();
        Manners {
            phrase: Some("key"),
            welcome: (!is_the_joke).then_some("`menu` has the other games."),
            consolation: Some("`review` explains, `undo` cheats death, `menu` has more."),
            sequels: is_the_joke.then_some((
                "That is the joke, and a famous one. These can be won:",
                &["gauntlet", "adventure"],
            )),
            ..Manners::default()
        }
    }
}

fn side_json(side: &DwemthysArray) -> Value {
    let mut json = json!({ "name": side.name(), "rank": side.rank(), "size": side.size() });
    for stat in STATS {
        json[stat] = side.value(stat).into();
    }
    json["start_life"] = side.get(Slot::LIFE.start()).into();
    json["traits"] = side.traits().into_iter().collect();
    if !side.cast().effects.is_empty() {
        json["effects"] = sides::effects(side).map(|effect| effect.name.as_str()).collect();
    }
    json
}
